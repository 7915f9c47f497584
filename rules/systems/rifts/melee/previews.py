"""The odds of a shot and of a dodge, as far as the viewer may know them."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.core.agenda import answered, open_question
from clashgrid.rules.core.knowledge import as_known, dossier_of
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.secrecy import can_read
from clashgrid.rules.core.transaction import Transaction, middle_face
from clashgrid.rules.model.basics import Die
from clashgrid.rules.model.commands import Answer
from clashgrid.rules.model.replies import Aimed, Caution, Odds, Preview
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.commands import Fire
from clashgrid.rules.systems.rifts.melee.actions import can_act
from clashgrid.rules.systems.rifts.melee.dodging import DODGE_COST, chance_to_dodge, knows_the_gun
from clashgrid.rules.systems.rifts.melee.firing import check_turns_shot, plan_shot, shot_cost
from clashgrid.rules.systems.rifts.melee.rolls import (
    Fall,
    Striking,
    chance_to_land,
    dodge_die,
    is_on_target,
    strike_of,
    threshold_at,
)
from clashgrid.rules.systems.rifts.melee.wounds import CRITICAL, can_harm, is_armoured, is_mega, mean_damage
from clashgrid.rules.systems.rifts.model import Incoming, RiftsSheet
from clashgrid.rules.systems.rifts.offers import preview_of
from clashgrid.rules.systems.rifts.shots import Shot


def preview_fire(real: Transaction, command: Fire) -> Preview:
    tx = as_known(real, command.force)
    shot = plan_shot(tx, command)
    shown = preview_of(tx, shot, partial(check_turns_shot, command.aimed))
    shown = replace(shown, cost=(_actions(shot_cost(command.aimed)), *shown.cost))
    if shot.target is None:
        return shown
    # The real one is read only for what its token and its dossier show.
    target, striking = real.state.characters[shot.target.id], Striking.with_gun(shot.gun, command.aimed)
    readable = can_read(real.viewer, target)
    seen = next((die.bonus for die in dossier_of(target).dice if die.kind == "dodge"), None)
    dodge = dodge_die(RiftsSheet.of(target.sheet).dodge if readable else seen or 0, apart(tx, shot.shooter, target))
    may_dodge = can_act(target) if readable else target.able
    rows = _odds(tx, striking, dodge if may_dodge else None, mean_damage(shot.damage, target))
    odds = tuple(replace(row, pool="mdc" if is_mega(shot.damage or "") else "sdc") for row in rows)
    strike = replace(shown.strikes[0], die=striking.roll(middle_face).die, odds=odds, assumed=not readable)
    caveat = None if readable or seen is not None else "Its dodge bonus is not known yet, and is taken as 0."
    if not odds:
        caveat = "These dice have too many outcomes to count."
    warnings = tuple(_warnings(shot, target))
    outcome = f"Needs {threshold_at(tx.state)} to hit. {_outcome(shot, target)}".strip()
    return replace(shown, strikes=(strike,), caveat=caveat, warnings=warnings, outcome=outcome)


def _actions(count: int) -> Part:
    return Part("action" if count == 1 else "actions", count)


def _odds(tx: Transaction, striking: Striking, dodge: Die | None, mean: float | None) -> Iterator[Odds]:
    falls = striking.falls()
    if falls is None or mean is None:
        return
    hits = [(fall, chance) for fall, chance in falls if is_on_target(fall, threshold_at(tx.state))]
    yield Odds("none", *_payout(hits, mean), 0)
    if dodge:
        yield Odds("dodge", *_payout([(fall, chance * chance_to_land(fall, dodge)) for fall, chance in hits], mean), 0)


def _payout(hits: list[tuple[Fall, float]], mean: float) -> tuple[float, float]:
    """The chance of any of these hits, and the damage to expect of them."""
    weight = sum(chance * (CRITICAL if fall.critical else 1) for fall, chance in hits)
    return round(sum(chance for _, chance in hits), 9), mean * weight


def _warnings(shot: Shot, target: Character) -> Iterator[Caution]:
    if shot.damage and not can_harm(shot.damage, target):
        yield Caution("futile", target.id, f"{target.name} has M.D.C. left, which only mega-damage harms.")


def _outcome(shot: Shot, target: Character) -> str:
    if not shot.damage:
        return "It has no damage formula, so a hit deals nothing."
    if not can_harm(shot.damage, target):
        return ""
    if is_armoured(target):
        return f"A hit deals {shot.damage} to M.D.C."
    return f"A hit deals {shot.damage} to S.D.C., then Hit Points{', a hundredfold' * is_mega(shot.damage)}."


def preview_dodge(real: Transaction, command: Answer) -> Preview:
    question, shot = open_question(real, command.prompt), real.state.agenda[0]
    decided = answered(real, shot, question, command)
    if not isinstance(decided, Incoming):
        return Preview()
    known, target = knows_the_gun(real, decided), real.state.characters[decided.target]
    chance = chance_to_dodge(decided) if decided.dodges else 0.0
    mean = (mean_damage(decided.damage, target) or 0) if known else 0
    _, taken = _payout([(strike_of(decided), 1 - chance)], mean)
    odds = Odds("dodge" if decided.dodges else "none", round(chance, 9), 0, taken)
    strike = Aimed(target.id, False, True, decided.dodge if decided.dodges else None, (odds,), not known)
    return Preview(cost=(_actions(DODGE_COST),) if decided.dodges else (), strikes=(strike,))
