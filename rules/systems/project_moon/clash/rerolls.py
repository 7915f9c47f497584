"""A clash's dice, from their fall until they stand: an effect may pay to have one rolled again."""

from typing import NamedTuple

from msgspec.structs import replace

from clashgrid.rules.core.agenda import lurks
from clashgrid.rules.core.choosing import DECLINED, Dilemma, Option
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Payout, Unsettled, Use
from clashgrid.rules.model.basics import Roll
from clashgrid.rules.model.effects.outcomes import Reroll
from clashgrid.rules.model.events import Clashed, Throw, item_label
from clashgrid.rules.systems.project_moon.clash.rolling import face_off, roll_off, stands, throw
from clashgrid.rules.systems.project_moon.combat.economy import spend_reaction

OWN, THEIRS = "Reroll my die", "Reroll their die"


class Chance(NamedTuple):
    """A reroll that one side can pay for."""

    scope: Scope
    is_attacker: bool
    cause: str
    sp: int
    is_losing: bool
    options: list[Option]


def announce(tx: Transaction, clash: Payout, ties: tuple[int, ...]) -> None:
    """Log a clash whose dice stand."""
    assert tx.state.action
    if tx.visibility:  # Otherwise nobody reads it.
        tx.log(_card(tx.state.action.use, clash, ties))


def _card(attack: Use, clash: Payout, ties: tuple[int, ...]) -> Clashed:
    defence, defence_roll = clash.defence, clash.defence_roll
    return Clashed(
        _throw(attack, clash.attack_roll),
        _throw(defence, defence_roll) if defence and defence_roll else None,
        "attacker" if clash.attacker_won else "defender",
        ties,
        who=attack.who,
        other=clash.strike.target,
    )


def _throw(use: Use, roll: Roll) -> Throw:
    return Throw(use.kind, item_label(use.choices.weapon, use.choices.skill), roll)


def hold_for_rerolls(tx: Transaction, clash: Payout, ties: tuple[int, ...]) -> None:
    rolls = clash.attack_roll, clash.defence_roll
    tx.then(Unsettled(clash.strike, clash.defence, *rolls, step_after=clash.step_after, ties=ties))


def _chance(tx: Transaction, step: Unsettled) -> Chance | None:
    """The loser's comes first. A winner has one only with a poor die, so that not every clash waits."""
    assert tx.state.action
    attacker, defender = face_off(tx, tx.state.action, step.strike, step.defence)
    if lurks(tx, defender.me.id):  # The question would give it away.
        return None
    for scope in (defender, attacker) if step.attacker_won else (attacker, defender):
        me, is_attacker = scope.me, scope is attacker
        own, theirs = (step.attack_roll, step.defence_roll) if is_attacker else (step.defence_roll, step.attack_roll)
        is_losing = is_attacker != step.attacker_won
        if me.id in step.asked or not me.able or not (is_losing or (own and _is_poor(own))):
            continue
        for bound, reroll in scope.standing(Reroll):
            sp = max(0, scope.value(reroll.amount, bound))
            options = [Option(OWN, f"{sp} SP")] if own and is_attacker not in step.final else []
            if theirs and me.reactions.any and (not is_attacker) not in step.final:
                options.append(Option(THEIRS, f"{sp} SP · 1 Reaction"))
            if options and me.sp >= sp:
                return Chance(scope, is_attacker, bound.name, sp, is_losing, options)
    return None


def _is_poor(roll: Roll) -> bool:
    return 2 * (roll.total - roll.die.bonus) <= roll.die.sides


def reroll_dilemma(tx: Transaction, step: Unsettled) -> Dilemma | None:
    chance = _chance(tx, step)
    if chance is None or chance.scope.target is None:
        return None
    me, other = chance.scope.me, chance.scope.target
    own, theirs = (step.attack_roll, step.defence_roll)[:: 1 if chance.is_attacker else -1]
    rolled = [f"{tx.name_of(one.id)} rolls {_told(roll)}" for one, roll in ((me, own), (other, theirs)) if roll]
    is_worth_it = chance.is_losing and own and _is_poor(own) and me.sp > 2 * chance.sp
    return Dilemma(
        me.id,
        chance.cause,
        f"{', and '.join(rolled)}. {chance.cause}?",
        chance.options,
        "Let it stand",
        other.id,
        "The new roll is final." + " It takes the last SP, which means Panic." * (me.sp == chance.sp),
        chance.options[0].name if is_worth_it else DECLINED,
    )


def _told(roll: Roll) -> str:
    return f"{roll.total} on 1d{roll.die.sides}{f'{roll.die.bonus:+}' if roll.die.bonus else ''}"


def settle_dice(tx: Transaction, step: Unsettled) -> None:
    """Each side is asked once."""
    chance = None if step.choice is None else _chance(tx, step)
    if chance is None:
        rolls = step.attack_roll, step.defence_roll
        payout = Payout(step.strike, step.defence, *rolls, step_after=step.step_after)
        announce(tx, payout, step.ties)
        tx.then(payout)
        return
    if step.choice in [option.name for option in chance.options]:
        since = len(tx.events)
        step = _rerolled(tx, step, chance)
        tx.file_under("next", since)
    tx.then(replace(step, choice=None, asked=(*step.asked, chance.scope.me.id)))


def _rerolled(tx: Transaction, step: Unsettled, chance: Chance) -> Unsettled:
    me, is_own = chance.scope.me, step.choice == OWN
    vitals.spend(tx, me, "sp", chance.sp, chance.cause)
    if not is_own:
        spend_reaction(tx, me, "any")
    of_attack = chance.is_attacker == is_own
    old = step.attack_roll if of_attack else step.defence_roll
    assert old
    new = throw(tx, old.die)
    whose = "their own" if is_own else "{other}'s"
    tx.note("action", f"{{who}} rerolls {whose} {old.total}, for {new.total}.", me, chance.scope.target)
    attack, defence = (new, step.defence_roll) if of_attack else (step.attack_roll, new)
    ties = step.ties
    if defence and not stands(attack.die, attack.total, defence.die, defence.total):
        attack, defence, more = roll_off(tx, attack.die, defence.die)
        ties = (*ties, new.total, *more)
    return replace(step, attack_roll=attack, defence_roll=defence, ties=ties, final=(*step.final, of_attack))
