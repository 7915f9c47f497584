"""One strike: who answers it, and rolling the clash."""

from msgspec.structs import asdict, replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.reach import reaches
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.sides import are_allies
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.marks import fire_marks_of
from clashgrid.rules.core.triggers.scope import Scope, own_total
from clashgrid.rules.core.walking import Route, find_route, sidestep, stops_within
from clashgrid.rules.grid import Body, Square, centre_gap
from clashgrid.rules.model.agenda import Action, Glimpse, Payout, Reply, Strike, Use
from clashgrid.rules.model.basics import Roll
from clashgrid.rules.model.effects.outcomes import Reroll
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash.attacking import commit, step_after
from clashgrid.rules.systems.project_moon.clash.late_skills import has_late_skills, late_plans
from clashgrid.rules.systems.project_moon.clash.planning import Plan, plan_reaction
from clashgrid.rules.systems.project_moon.clash.rerolls import announce, hold_for_rerolls
from clashgrid.rules.systems.project_moon.clash.rolling import (
    Sides,
    attack_die,
    break_off,
    die_of,
    face_off,
    own_modifiers,
    roll_off,
    throw,
)
from clashgrid.rules.systems.project_moon.combat.economy import spend_reaction
from clashgrid.rules.systems.project_moon.combat.reminders import remind
from clashgrid.rules.systems.project_moon.combat.riders import spend_riders
from clashgrid.rules.systems.project_moon.combat.walking import movement_left, pay_movement

PROTECTIVE_STEP_COST = 2


def current_action(tx: Transaction) -> Action:
    assert tx.state.action, "a strike is always followed by its action's Finish"
    return tx.state.action


def is_lost(tx: Transaction, strike: Strike) -> bool:
    action, characters = current_action(tx), tx.state.characters
    attacker = characters[action.use.who]
    return characters[strike.target].defeated or (attacker.defeated if action.despite_stagger else not attacker.able)


def next_protector(tx: Transaction, strike: Strike) -> Character | None:
    """The next ally to be asked whether it steps in front of this strike."""
    state = tx.state
    target = state.characters[strike.target]
    for other in state.characters.values():
        if not other.protecting or other.id in (target.id, current_action(tx).use.who, *strike.declined):
            continue
        knows = are_allies(other, target) and not is_concealed(state, other) and not is_concealed(state, target)
        if knows and other.able and _route_to_protect(tx, tx.edit(other.id), target) is not None:
            return other
    return None


def _route_to_protect(tx: Transaction, protector: Character, target: Character) -> Route | None:
    if reaches(tx, protector.body, target.body, 1):
        return Route((), None)
    if own_total(tx, protector, "protects-on-the-move") <= 0:
        return None
    budget = movement_left(tx, protector) // PROTECTIVE_STEP_COST
    costs = stops_within(tx, protector, budget)
    marks = (tx.state.characters[current_action(tx).use.who].body, protector.body, target.body)

    def preference(square: Square) -> list[int]:
        return [costs[square], *(centre_gap(Body(square, protector.sheet.size), mark) for mark in marks)]

    for square in sorted(costs, key=preference):
        if reaches(tx, Body(square, protector.sheet.size), target.body, 1):
            route = find_route(tx, protector, [square], budget)
            return None if route.stopped else route
    return None


def plan_answer(tx: Transaction, strike: Strike, who: str, reply: Reply) -> Plan | None:
    """An answer that is given on the spot is planned once, to be chosen, checked and made."""
    may_counter = who == strike.target and not current_action(tx).opportunity
    asked = who, reply, may_counter, tx.forced
    plan: Plan | None
    if tx.prepared and tx.prepared[0] == asked:
        plan = tx.prepared[1]
    else:
        plan = plan_reaction(tx, tx.edit(who), reply, may_counter=may_counter)
        tx.prepared = (asked, plan) if tx.respond else None
    return plan


def defend(tx: Transaction, plan: Plan) -> Use | None:
    """Pay for a reaction. None if its own Bleed defeats the defender first."""
    me, use = plan.scope.me, plan.bill.use
    if not use.recycled:
        spend_reaction(tx, me, use.kind, use.choices.weapon)
        me.evades_won = 0
    return commit(tx, plan, sets_off_bleed=not use.recycled)


def roll_strike(tx: Transaction, strike: Strike) -> tuple[Payout, Sides] | None:
    """The clash that is now to be paid out. None if there is none, or if a question comes first."""
    if is_lost(tx, strike):
        return None
    since = len(tx.events)
    plan = _standing_plan(tx, strike)
    if plan and strike.glimpsed is None and has_late_skills(tx, plan.scope.me) and any(late_plans(tx, strike)):
        tx.then(_glimpse(tx, strike, plan))
        return None
    if plan and strike.protector:
        _step_in(tx, plan.scope.me, tx.edit(strike.target))
        strike = replace(strike, target=strike.protector, ward=strike.target)
    defence = plan and defend(tx, plan)
    if defence and strike.ward and not defence.recycled:
        fire_marks_of(tx, tx.edit(strike.target), tx.edit(strike.ward), "protect")
    if plan and is_lost(tx, strike):
        return None
    action = current_action(tx)
    attacker, defender = sides = face_off(tx, action, strike, defence or None)
    die, tx.state.action = attack_die(action, attacker)
    defence_roll: Roll | None = None
    ties: tuple[int, ...] = ()
    if defender.use:
        attack_roll, defence_roll, ties = roll_off(tx, die, die_of(defender, own_modifiers(defender)), strike.glimpsed)
    else:
        attack_roll = throw(tx, die, strike.glimpsed)
        remind(defender)
    _spend_riders(tx, attacker, defender)
    payout = Payout(strike, defender.use, attack_roll, defence_roll, step_after=step_after(plan) if plan else None)
    tx.file_under("next", since)
    if attacker.carried(Reroll) or defender.carried(Reroll):
        hold_for_rerolls(tx, payout, ties)
        break_off(attacker)
        return None
    announce(tx, payout, ties)
    return payout, sides


def _glimpse(tx: Transaction, strike: Strike, plan: Plan) -> Glimpse:
    """Roll the attacker's die ahead, against the answer as it stands."""
    attacker, _ = face_off(tx, current_action(tx), replace(strike, target=plan.scope.me.id), plan.bill.use)
    die, _ = attack_die(current_action(tx), attacker)
    return Glimpse(**asdict(replace(strike, glimpsed=throw(tx, die))))


def _spend_riders(tx: Transaction, attacker: Scope, defender: Scope) -> None:
    """The party keeps its own through a strike on someone unseen, as their going would give that one away."""
    if defender.use:
        spend_riders(defender.me)
    me, target = attacker.me, defender.me
    if me.checks.riders and not (me.side == "players" and target.side != "players" and tx.conceals(target)):
        spend_riders(me)


def _standing_plan(tx: Transaction, strike: Strike) -> Plan | None:
    """The answer that was given, if it can still be made: an earlier clash of this Attack may have changed that."""
    who = strike.protector or strike.target
    if strike.reply is None or not tx.state.characters[who].able:
        return None
    tx.forced = strike.forced
    try:
        return plan_answer(tx, strike, who, strike.reply)
    except Refused:
        return None
    finally:
        tx.forced = False


def _step_in(tx: Transaction, protector: Character, target: Character) -> None:
    if route := _route_to_protect(tx, protector, target):
        for _ in range(PROTECTIVE_STEP_COST):
            pay_movement(tx, protector, route.squares)
        sidestep(tx, protector, route, "Protect")
    tx.note("action", "{who} steps in front of {other}.", protector, target)
