"""A snowball fight: a throw costs 1 Snow and deals 1d6 and the arm's bonus, and each turn packs more."""

from collections.abc import Mapping
from importlib.resources import files

from clashgrid.rules.base.limits import Id
from clashgrid.rules.core.effects.rulebook import BuiltIns
from clashgrid.rules.core.knowledge import as_known
from clashgrid.rules.core.permissions import present, require_turn
from clashgrid.rules.core.reach import require_reach, squares_in_reach
from clashgrid.rules.core.system import Sheets, System, Turns, plain_numbers
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.model.commands import Deed
from clashgrid.rules.model.replies import Offer, Preview
from clashgrid.rules.model.state import Character
from clashgrid.rules.model.views import HP, Figure, Numbers, SystemView
from clashgrid.rules.systems.snowballs.flight import FLYING
from clashgrid.rules.systems.snowballs.model import Flying, SnowCharacter, SnowNumbers, SnowSheet

SNOW = Figure("snow", "Snow")
REACH = 6


class ThrowSnow(Deed, tag="throw-snow"):
    """Throw a snowball."""

    target: Id | None = None


def _thrower_and_target(tx: Transaction, command: ThrowSnow) -> tuple[Character, Character]:
    me, target = present(tx, command.by), present(tx, command.target or "")
    require_turn(tx, me)
    require_reach(tx, me.body, [(target.name, target.body)], REACH)
    tx.require(me.level("snow"), "no-ammo", f"{me.name} has no Snow.")
    return me, target


def throw_snow(tx: Transaction, command: ThrowSnow) -> None:
    me, target = _thrower_and_target(tx, command)
    vitals.spend(tx, me, "snow", min(1, me.level("snow")), "a throw")
    tx.then(Flying(me.id, target.id, tx.roll(6) + SnowSheet.of(me.sheet).arm))


def _preview(real: Transaction, command: ThrowSnow) -> Preview:
    tx = as_known(real, command.force)
    if command.target:
        _thrower_and_target(tx, command)
    return Preview(in_range=squares_in_reach(tx.terrain, present(tx, command.by).body, REACH))


def _pack(tx: Transaction, character: Character) -> None:
    vitals.gain(tx, character, "snow", 2 if SnowSheet.of(character.sheet).mittens else 1, "packing")


def _numbers(tx: Transaction, character: Character, maxima: Mapping[str, int]) -> Numbers:
    return SnowNumbers(SnowCharacter.of(character).splats).onto(plain_numbers(tx, character, maxima))


SYSTEM = System(
    name="snowballs",
    title="Snowballs",
    built_ins=BuiltIns(maxima=lambda sheet, worn: {"hp": sheet.max_hp or 30, "snow": 2}),
    display=SystemView(pools=(HP, SNOW), bars=(HP, SNOW), counts=(Figure("splats", "Splats"),)),
    options=("ducking",),
    sheets=Sheets(fields=("arm", "mittens", "scarves")),
    handlers={ThrowSnow: throw_snow},
    steps={Flying: FLYING},
    numbers=_numbers,
    turns=Turns(refill=_pack),
    offers=lambda tx, me: ([Offer("Snowball", ThrowSnow(by=me.id), "1 Snow", None, aim="target")], []),
    previews={ThrowSnow: _preview},
    demo=(files(__package__) / "demo.toml",),
)
