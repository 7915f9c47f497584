"""The one way in which a stat check is rolled, whatever calls for it: `make_check`. `odds.py` has its chances."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.core.effects.gear import RESULTS
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope, own_scope
from clashgrid.rules.model.agenda import Modifier
from clashgrid.rules.model.basics import Edge
from clashgrid.rules.model.checks import Band, CheckMade, StatName
from clashgrid.rules.model.effects.outcomes import Stat
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.events import Audience, Rolled
from clashgrid.rules.model.sheet import Skill
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat import riders
from clashgrid.rules.systems.project_moon.combat.reminders import remind

SIDES = 6
LEAST_PARTIAL = 7
LEAST_SUCCESS = 10
_ON_ONESELF: tuple[Stat, ...] = ("challenge-power", "challenge-advantage", "challenge-disadvantage")
_ON_THE_OPPONENT: tuple[Stat, ...] = ("enemy-challenge-power", "enemy-challenge-disadvantage")


class Trial(NamedTuple):
    """A check that is about to be made. The characters are the transaction's own copies.

    `modifiers` are on "power", "advantage" or "disadvantage". With `resisted_by`, that stat of `other` comes off the
    total. With `opposed_by`, `other` rolls it too, and wins a tie. `purpose` names it on the card.
    """

    me: Character
    stat: StatName
    modifiers: tuple[Modifier, ...] = ()
    other: Character | None = None
    resisted_by: StatName | None = None
    opposed_by: StatName | None = None
    purpose: str = ""
    assisted: bool = False
    secret: bool = False
    skill: Skill | None = None
    """A Stat skill that has been paid for."""


class Pair(NamedTuple):
    """What one side rolls: 2d6 and its `power`. `causes` names what gave it the edge, or cancelled out."""

    power: tuple[Part, ...]
    edge: Edge | None
    causes: tuple[str, ...]

    @property
    def bonus(self) -> int:
        return sum(part.value for part in self.power)


def stat_of(character: Character, stat: StatName) -> int:
    value: int = getattr(character.sheet.stats, stat)
    return value


def better_stat(character: Character, *stats: StatName) -> StatName:
    return max(stats, key=lambda stat: stat_of(character, stat))


def band_of(total: int, opposed_total: int | None = None) -> Band:
    if opposed_total is not None:
        return "success" if total > opposed_total else "failure"
    return "success" if total >= LEAST_SUCCESS else "partial" if total >= LEAST_PARTIAL else "failure"


def pairs_of(tx: Transaction, trial: Trial) -> tuple[Pair, Pair | None]:
    """The actor's dice and, in an opposed check, the other side's."""
    me, other = trial.me, trial.other
    mine = _scope(tx, trial)
    own = [*_standing(trial, mine, trial.stat), *trial.modifiers]
    if trial.assisted:
        riders.require_assist(tx, me)
        own += riders.modifiers_of(riders.ASSISTED)
    if other and trial.resisted_by:
        own.append(Modifier("power", f"resisted by {trial.resisted_by.title()}", -stat_of(other, trial.resisted_by)))
    if other is None or trial.opposed_by is None:
        return _pair(own), None
    theirs = own_scope(tx, other)
    theirs.target = me
    answer = _standing(trial, theirs, trial.opposed_by)
    return _pair(own + _read(theirs, _ON_THE_OPPONENT)), _pair(answer + _read(mine, _ON_THE_OPPONENT))


def _scope(tx: Transaction, trial: Trial, *, skill_alone: bool = False) -> Scope:
    """Effects reach the other side only in an opposed check."""
    loadout = tx.loadout(trial.me)
    skill = (loadout.skills[trial.skill.name][1],) if trial.skill else ()
    besides = () if skill_alone else loadout.kit(trial.me.held).gear
    scope = Scope(tx, trial.me, loadout.kit_of(*skill, *besides))
    scope.target = trial.other if trial.opposed_by else None
    return scope


def _read(scope: Scope, stats: Iterable[Stat]) -> list[Modifier]:
    return [replace(found, stat=stat.rpartition("-")[2]) for stat in stats for found in scope.modifiers(stat)]


def check_modifiers(scope: Scope) -> list[Modifier]:
    """What effects do to their holder's own check."""
    return _read(scope, _ON_ONESELF)


def _standing(trial: Trial, scope: Scope, stat: StatName) -> list[Modifier]:
    """A secret check leaves riders alone, as their going would give it away."""
    riding = [] if trial.secret else riders.modifiers_of(*scope.me.checks.riders)
    return [Modifier("power", stat.title(), stat_of(scope.me, stat)), *check_modifiers(scope), *riding]


def _pair(modifiers: Iterable[Modifier]) -> Pair:
    counted = [modifier for modifier in modifiers if modifier.value]
    edges = [modifier for modifier in counted if modifier.stat != "power" and modifier.value > 0]
    better, worse = (any(modifier.stat == edge for modifier in edges) for edge in ("advantage", "disadvantage"))
    return Pair(
        tuple(Part(modifier.label, modifier.value) for modifier in counted if modifier.stat == "power"),
        None if better == worse else "advantage" if better else "disadvantage",
        tuple(dict.fromkeys(modifier.label for modifier in edges if modifier.label)),
    )


def make_check(tx: Transaction, trial: Trial) -> CheckMade:
    """Roll it, the actor's dice first, and put it in the log. Grants and a chosen Assist are used up."""
    me, other = trial.me, trial.other
    _fire_skill(tx, trial, "use")
    own, theirs = pairs_of(tx, trial)
    about = ", ".join(filter(None, (trial.purpose, trial.skill.name if trial.skill else "")))
    title = f"{trial.stat.title()} check" + (f" ({about})" if about else "")
    rolled = _throw(tx, own, title, me, other)
    answer = None
    if theirs and other and trial.opposed_by:
        answer = _throw(tx, theirs, f"{trial.opposed_by.title()} check", other, me)
    made = CheckMade(rolled.total, band_of(rolled.total, answer.total if answer else None))
    audience = Audience() if trial.secret else None
    verdict = f"{made.result} against {answer.total}" if answer else made.result
    tx.log(replace(rolled, verdict=verdict + ", in secret" * trial.secret, result=made.result), audience)
    if answer:
        tx.log(answer, audience)
    _record(tx, trial, made)
    _fire_skill(tx, trial, "win" if made.passed else "lose")
    _fire_skill(tx, trial, "after-use")
    if not trial.secret:
        _scope(tx, trial).fire("challenge")
    return made


def _fire_skill(tx: Transaction, trial: Trial, trigger: Trigger) -> None:
    """Only the skill takes a check for a clash: weapons, outfits and statuses do not."""
    if trial.skill:
        scope = _scope(tx, trial, skill_alone=True)
        scope.result = trigger if trigger in RESULTS else None
        for bound in scope.gear[0].triggers.get(trigger, ()):
            scope.run(bound)
        if trigger == "use":
            remind(scope)


def _throw(tx: Transaction, pair: Pair, title: str, who: Character, other: Character | None) -> Rolled:
    throws = [(tx.roll(SIDES), tx.roll(SIDES)) for _ in range(2 if pair.edge else 1)]
    kept = (min if pair.edge == "disadvantage" else max)(map(sum, throws))
    label = "2d6 " + " and ".join(f"[{first}+{second}]" for first, second in throws)
    causes = ", ".join(pair.causes)
    if pair.edge:
        label += f", {pair.edge.title()}" + (f" from {causes}" if causes else "")
    elif causes:
        label += f", {causes} cancelled out"
    parts = (Part(label, kept), *pair.power)
    return Rolled(title, "2d6", parts, kept + pair.bonus, who=who.id, other=other.id if other else None)


def _record(tx: Transaction, trial: Trial, made: CheckMade) -> None:
    me, other = trial.me, trial.other
    unwitnessed = (other and tx.conceals(other)) or (me.side != "players" and tx.conceals(me))
    if trial.secret or unwitnessed:
        me.checks = replace(me.checks, secret=made)
    else:
        me.checks = replace(me.checks, latest=made, secret=None)
    if trial.assisted:
        riders.take_assist(me)
    if not trial.secret:
        riders.spend_riders(me)
        if other and trial.opposed_by:
            riders.spend_riders(other)
