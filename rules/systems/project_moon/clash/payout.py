"""Paying out a rolled clash: extra Ammo, damage and bursts, Clash effects, then Stagger and defeat."""

from typing import NamedTuple

from msgspec.structs import replace

from clashgrid.rules.base.data import Data, Part
from clashgrid.rules.core.effects.gear import Bound
from clashgrid.rules.core.sides import are_foes
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.triggers.outcomes import burst, status_given
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Payout, Strike
from clashgrid.rules.model.basics import Result
from clashgrid.rules.model.effects.outcomes import Give, OfferAmmo
from clashgrid.rules.systems.project_moon.clash.attacking import conclude
from clashgrid.rules.systems.project_moon.clash.choices import may_have
from clashgrid.rules.systems.project_moon.clash.damage import HitFormula, Verdict, hit_formulas, judge, rebound
from clashgrid.rules.systems.project_moon.clash.paying import pay_extra, spare_ammo
from clashgrid.rules.systems.project_moon.clash.rolling import Sides, break_off, face_off
from clashgrid.rules.systems.project_moon.clash.striking import current_action, roll_strike
from clashgrid.rules.systems.project_moon.combat.walking import halt


class Decided(Data):
    winner: Scope
    loser: Scope
    verdict: Verdict
    winning_total: int
    losing_total: int


class Paid(Data):
    """A clash that is over, with the sum that gave its hit's HP damage, if it had a hit."""

    clash: Decided
    hit: HitFormula | None


class AmmoOffer(NamedTuple):
    cause: str
    most: int
    each: int


def decide(tx: Transaction, step: Payout, sides: Sides | None = None) -> Decided:
    winner, loser = sides or face_off(tx, current_action(tx), step.strike, step.defence)
    high, low = step.attack_roll.total, step.defence_roll.total if step.defence_roll else 0
    if not step.attacker_won:
        winner, loser, high, low = loser, winner, low, high
    winner.rolled, loser.rolled = high, low
    return Decided(winner, loser, judge(winner, loser), high, low)


def may_offer_ammo(tx: Transaction, step: Payout) -> bool:
    """Whether the winner has any rule that might, which is far quicker to tell than to `decide` the clash."""
    use = current_action(tx).use if step.attacker_won else step.defence
    return use is not None and may_have(tx, use, OfferAmmo)


def ammo_offer(clash: Decided) -> AmmoOffer | None:
    winner = clash.winner
    for bound, offer in winner.standing(OfferAmmo) if clash.verdict.kind == "hit" else ():
        most = min(winner.value(offer.amount, bound), spare_ammo(winner))
        if most > 0:
            return AmmoOffer(bound.name, most, offer.each)
    return None


def strike_now(tx: Transaction, strike: Strike) -> None:
    """Most clashes are paid out at once, between the sides that have just rolled. The rest take a step for that."""
    if (rolled := roll_strike(tx, strike)) is None:
        return
    step, sides = rolled
    if step.strike is strike and not may_offer_ammo(tx, step):
        pay_out(tx, step, sides)
    else:
        tx.then(step)
        break_off(sides[0])


def pay_out(tx: Transaction, step: Payout, sides: Sides | None = None) -> None:
    since = len(tx.events)
    break_off(play_out(tx, step, sides).clash.winner)
    tx.file_under("last", since)


def play_out(tx: Transaction, step: Payout, sides: Sides | None = None) -> Paid:
    """Previews run this too, on scratch copies."""
    clash = decide(tx, step, sides)
    winner, loser = clash.winner, clash.loser
    winner.at_clash, loser.at_clash = replace(winner.me), replace(loser.me)
    attacker, defender = sides = (winner, loser) if step.attacker_won else (loser, winner)
    if step.step_after:
        tx.then(step.step_after)
    added = []
    if step.extra and (offer := ammo_offer(clash)):
        extra = min(step.extra, offer.most)
        pay_extra(winner, extra, offer.cause)
        tx.note("burst", f"{{who}} keeps firing at {{other}}: {offer.cause}.", winner.me, loser.me)
        added.append(Part(offer.cause, extra * offer.each))
    was_standing = loser.me.hp > 0
    _clash_effects(sides, ("instant", "early"))
    hit = _resolve(tx, clash, added)
    downed = was_standing and loser.me.hp <= 0 and clash.verdict.kind == "hit"
    if step.defence and step.defence.kind == "evade":
        defender.me.evades_won = defender.me.evades_won + 1 if defender is winner else 0
    _clash_effects(sides, ("normal", "late"))
    at_rest = not vitals.settle(tx)
    if downed and loser.me.defeated:
        _credit_kill(winner, loser)
        at_rest = False

    action = current_action(tx)
    if attacker.use and attacker.use.receipt is not action.use.receipt:
        tx.state.action = replace(action, use=replace(action.use, receipt=attacker.use.receipt))
    if defender.use:
        conclude(tx, defender.use, at_rest=at_rest)
        if action.opportunity and step.attacker_won and not step.strike.protector:
            halt(tx, defender.me)
    return Paid(clash, hit)


def _resolve(tx: Transaction, clash: Decided, added: list[Part]) -> HitFormula | None:
    winner, loser = clash.winner, clash.loser
    if clash.verdict.kind == "hit":
        blocked = [Part("Blocked", -clash.losing_total)] if clash.verdict.blocked else []
        return _hit(tx, winner, loser, [Part("Roll", clash.winning_total), *blocked, *added])
    if clash.verdict.kind == "evade":
        vitals.gain(tx, winner.me, "st", clash.winning_total, "Evade")
    elif clash.verdict.kind == "out-of-reach":
        tx.note("action", "{who}'s Counter stops the Attack, but cannot reach {other}.", winner.me, loser.me)
    elif parts := rebound(winner, loser, clash.winning_total, clash.losing_total):
        vitals.hurt(tx, loser.me, "st", parts, "Block rebound", winner.me)
    return None


def _hit(tx: Transaction, hitter: Scope, victim: Scope, clash: list[Part]) -> HitFormula:
    hp, st = hit_formulas(hitter, victim)
    tx.pool_read = False  # What was read until now was the same for every roll.
    vitals.hurt(tx, victim.me, "hp", hp.parts(clash), "", hitter.me, hitter.damage_type, hp.shown)
    vitals.hurt(tx, victim.me, "st", st.parts(clash), "", hitter.me, hitter.damage_type, st.shown)
    # Found first and set off last, so that neither a burst nor a Ruin check feeds the other.
    due = _bursts(hitter, victim)
    hitter.fire("hit")
    victim.fire("struck")
    for rules in due.values():
        burst(hitter, victim, rules)
    return hp


def _bursts(hitter: Scope, victim: Scope) -> dict[str, list[Bound]]:
    """The victim's statuses that this hit sets off, with their rules."""
    found: dict[str, list[Bound]] = {}
    for bound in victim.bounds("burst"):
        if bound.name not in hitter.me.preferences.spared and hitter.total("spares", bound.name) <= 0:
            found.setdefault(bound.name, []).append(bound)
    return found


def _clash_effects(sides: Sides, phases: tuple[str, str]) -> None:
    """A rule that gives a status which an effect makes instant goes first, whatever its timing."""
    for phase in phases:
        for scope in sides:
            result = scope.result
            if result and (scope.may_change("instant") if phase == "instant" else (result, phase) in scope.kit.words):
                _run_phase(scope, result, phase)


def _run_phase(scope: Scope, result: Result, phase: str) -> None:
    scope.phase = phase
    for bound in scope.bounds(result):
        if phase == ("instant" if scope.may_change("instant") and _is_instant(scope, bound) else bound.rule.timing):
            scope.run(bound)
    scope.phase = "normal"


def _is_instant(scope: Scope, bound: Bound) -> bool:
    gives = (outcome for outcome in bound.rule.then if isinstance(outcome, Give))
    return any(scope.total("instant", status_given(scope, give)) > 0 for give in gives)


def _credit_kill(winner: Scope, loser: Scope) -> None:
    """Once for each enemy, even one that is put back on its feet."""
    downed = winner.me.memory.downed
    if are_foes(winner.me, loser.me) and loser.me.id not in downed:
        winner.me.remember(downed=downed | {loser.me.id})
        winner.fire("kill")
        vitals.settle(winner.tx)
