"""What the melee round adds to a sheet."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.effects.gear import Gear
from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.core.system import Sheets, Stock
from clashgrid.rules.model.replies import ItemReport
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Account, Character
from clashgrid.rules.systems.rifts.melee.rolls import Striking
from clashgrid.rules.systems.rifts.model import Gun, RiftsSheet
from clashgrid.rules.systems.rifts.sheets import DEFAULT_HP, maxima_of

_RIFLE = Gun("Rifle", "NEMA standard", spares=3, strike="d20+2", damage="3d6 M.D.")
_TROOPER = RiftsSheet(guns=(_RIFLE,), max_mdc=50, max_sdc=30, dodge=2).onto(Sheet("Trooper"))
_WORDING = {
    "Sheet.max_hp": {"title": "Hit Points"},
    "SheetForm.max_hp": {"title": "Hit Points"},
    "Gun.strike": {"unset": "d20", "description": "With its bonus, as in d20+2."},
    "Gun.damage": {"description": "End it in M.D. for mega-damage."},
}


def maxima(sheet: Sheet, worn: tuple[Gear, ...]) -> dict[str, int]:
    own = RiftsSheet.of(sheet)
    return {"mdc": own.max_mdc or 0, "sdc": own.max_sdc or 0, **maxima_of(sheet, worn)}


def _with_hit_points(sheet: Sheet, hp: int | None) -> Sheet:
    return sheet if sheet.max_hp else replace(sheet, max_hp=hp or DEFAULT_HP)


def _review(plain: Sheets, sheet: Sheet, rulebook: Rulebook) -> tuple[Sequence[ItemReport], list[str]]:
    items, warnings = plain.review(sheet, rulebook)
    guns = RiftsSheet.of(sheet).guns
    try:
        return items, [*warnings, *(f"{gun.name}: {text}" for gun in guns for text in _doubts(gun))]
    except Refused:  # That is among the errors.
        return items, list(warnings)


def _doubts(gun: Gun) -> Iterator[str]:
    if not Striking.with_gun(gun, aimed=False).is_natural:
        yield "its strike rolls no d20. Write a bonus of 2 as d20+2."
    if not (gun.damage or gun.mode_damage):
        yield "it has no damage, so a hit deals nothing."


def _stocks(plain: Sheets, character: Character) -> list[Stock]:
    return [*plain.stocks(character), Stock(Account("mdc"), "M.D.C.", character.level("mdc"))]


def for_the_melee_round(plain: Sheets) -> Sheets:
    return dataclasses.replace(
        plain,
        fields=(*plain.fields, "max_mdc", "max_sdc", "attacks", "dodge"),
        wording={**plain.wording, **_WORDING},
        starters=(_TROOPER, Sheet("Blank")),
        with_defaults=_with_hit_points,
        stocks=partial(_stocks, plain),
        review=partial(_review, plain),
    )
