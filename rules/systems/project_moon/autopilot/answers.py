"""How to answer a question: with the first of a few replies that the rules accept."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.agenda import DECLINE, accepts, place_of
from clashgrid.rules.core.movement import free_squares
from clashgrid.rules.core.reach import reaches
from clashgrid.rules.core.recalling import BySupplies
from clashgrid.rules.core.sides import is_known_foe, known_foes
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.grid import Body, distance
from clashgrid.rules.model.agenda import FreeMove, Payout, Question, Reply, Strike
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.autopilot.judging import (
    RESERVE,
    fighting_skills,
    reloading_skills,
)
from clashgrid.rules.systems.project_moon.clash.choices import most_ammo_chosen
from clashgrid.rules.systems.project_moon.clash.paying import spare_ammo
from clashgrid.rules.systems.project_moon.clash.payout import decide
from clashgrid.rules.systems.project_moon.clash.planning import Plan
from clashgrid.rules.systems.project_moon.clash.questions import first_accepted, plain_replies
from clashgrid.rules.systems.project_moon.clash.rolling import break_off
from clashgrid.rules.systems.project_moon.clash.striking import plan_answer
from clashgrid.rules.systems.project_moon.combat.reach import is_ranged

Defence = Literal["block", "evade"]
_ranked = BySupplies[tuple[Reply, ...]](2048)


def respond(tx: Transaction, question: Question) -> Reply:
    me = tx.state.characters[question.who]
    step = tx.state.agenda[place_of(tx, question)]
    if (asking := tx.system.steps[type(step)].asking) and asking.advice:
        return asking.advice(tx, step)
    if isinstance(step, Strike):
        return _react(tx, me, step, question) if me.reactions.total or me.evades_won else DECLINE
    if isinstance(step, Payout):
        winner = decide(tx, step).winner
        ammo = max(0, min(question.most, spare_ammo(winner) - RESERVE))
        break_off(winner)
        return Reply(ammo=ammo)
    if isinstance(step, FreeMove):
        return _fall_back(tx, me, step)
    replies = plain_replies(tx, question) if me.reactions.total or me.evades_won else []
    return first_accepted(tx, step, question, replies) or DECLINE


def _react(tx: Transaction, me: Character, strike: Strike, question: Question) -> Reply:
    attacker = tx.state.characters[question.against or me.id]
    may_counter, has_evaded = is_known_foe(tx.state, me, attacker), me.evades_won > 0
    ranked = _ranked.recall(tx, me, (may_counter, has_evaded), _rank, tx, me, may_counter, has_evaded)
    for reply in ranked:
        try:
            plan = plan_answer(tx, strike, me.id, reply)
        except Refused:
            continue
        assert plan
        if reply.with_ != "counter":
            extra = min(most_ammo_chosen(plan.scope), me.ammo - RESERVE) if reply.skill else 0
            if extra > 0 and accepts(tx, strike, question, with_ammo := replace(reply, ammo=extra)):
                return with_ammo
            return reply
        if _is_worth_countering(tx, plan, attacker):
            return reply
    return DECLINE


def _rank(tx: Transaction, me: Character, may_counter: bool, has_evaded: bool) -> tuple[Reply, ...]:
    return tuple(_reactions(tx, me, may_counter, has_evaded))


def _reactions(tx: Transaction, me: Character, may_counter: bool, has_evaded: bool) -> Iterator[Reply]:
    stats = me.sheet.stats
    nimble = has_evaded or stats.insight > stats.temperance
    defences: tuple[Defence, ...] = ("evade", "block") if nimble else ("block", "evade")
    for kind in defences:
        for skill in reloading_skills(tx, me, (kind,)):
            yield Reply(with_=kind, skill=skill)
    for weapon in me.held if may_counter else ():
        yield Reply(with_="counter", weapon=weapon)
    for kind in defences:
        for skill in fighting_skills(tx, me, kind):
            yield Reply(with_=kind, skill=skill)
    for kind in defences:
        yield Reply(with_=kind)


def _is_worth_countering(tx: Transaction, plan: Plan, attacker: Character) -> bool:
    scope = plan.scope
    if is_ranged(scope) and spare_ammo(scope) <= RESERVE:
        return False
    return reaches(tx, scope.me.body, attacker.body, plan.shape.reach)


def _fall_back(tx: Transaction, me: Character, step: FreeMove) -> Reply:
    """With a gun in hand, a free move goes as far from the nearest opponent as it can. Otherwise it is declined."""
    foes, weapons = known_foes(tx.state, me), tx.loadout(me).weapons
    if not foes or all(weapons[name][0].kind == "melee" for name in me.held):
        return DECLINE
    size, diagonals = me.sheet.size, tx.state.options.diagonals
    squares = (me.at, *free_squares(tx, step))
    return Reply(to=max(squares, key=lambda at: min(distance(Body(at, size), foe.body, diagonals) for foe in foes)))
