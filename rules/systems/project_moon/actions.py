"""The Actions that roll nothing."""

from msgspec.structs import replace

from clashgrid.rules.base.names import named
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.permissions import has_turn, present, require_turn, standing_ally, why_unable
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import statuses
from clashgrid.rules.core.triggers.scope import own_scope, own_total
from clashgrid.rules.model.effects.outcomes import Forbid, Spend
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash.paying import lacking_stacks, stacks_due
from clashgrid.rules.systems.project_moon.combat.economy import (
    act,
    actor_of,
    require_reaction,
    spend_action,
    spend_reaction,
)
from clashgrid.rules.systems.project_moon.combat.held import require_free
from clashgrid.rules.systems.project_moon.combat.reducing import (
    first_stacks,
    holding_statuses,
    is_hampered,
    reducible_stacks,
    tends,
    usual_allowance,
)
from clashgrid.rules.systems.project_moon.combat.walking import movement_left
from clashgrid.rules.systems.project_moon.commands import (
    Activate,
    Convert,
    Dash,
    Disengage,
    Protect,
    ReduceStatus,
    TakeCover,
)

BASE_DASH = 3


def _ally(tx: Transaction, me: Character, target_id: str | None, within: int) -> Character:
    target = standing_ally(tx, me, me.id if target_id is None else target_id)
    tx.require(apart(tx, me, target) <= within, "out-of-range", f"{target.name} is too far away.")
    return target


def dash(tx: Transaction, command: Dash) -> None:
    me = actor_of(tx, command)
    require_free(tx, me, "no-movement")
    spend_action(tx, me)
    if not (has_turn(tx, me) or me.memory.turn.runs_off_turn or tx.forced):
        me.halted = False
        me.moved += movement_left(tx, me)  # What its turn left over is gone.
        me.remember_turn(runs_off_turn=True)
    tx.require(not me.halted, "no-movement", f"{me.name}'s movement has ended for this turn.")
    me.halted = False
    me.dashed += max(0, BASE_DASH + me.sheet.stats.justice + own_total(tx, me, "dash"))
    tx.note("action", "{who} Dashes.", me)


def disengage(tx: Transaction, command: Disengage) -> None:
    me = actor_of(tx, command)
    require_free(tx, me, "no-movement")
    tx.require(not me.disengaged, "invalid", f"{me.name} has already Disengaged.")
    spend_action(tx, me)
    me.disengaged = True
    tx.note("action", "{who} Disengages.", me)


def convert(tx: Transaction, command: Convert) -> None:
    me = actor_of(tx, command)
    spend_action(tx, me, command.actions)
    me.reactions = replace(me.reactions, any=me.reactions.any + command.actions)
    turned = "an Action into a Reaction" if command.actions == 1 else f"{command.actions} Actions into Reactions"
    tx.note("action", f"{{who}} Converts {turned}.", me)


def protect(tx: Transaction, command: Protect) -> None:
    me = actor_of(tx, command)
    require_free(tx, me)
    tx.require(not me.protecting, "invalid", f"{me.name} is already Protecting.")
    spend_action(tx, me)
    tx.note("action", "{who} Protects the allies beside them.", me)
    me.protecting = act(tx, me)


def take_cover(tx: Transaction, command: TakeCover) -> None:
    me = actor_of(tx, command)
    if me.cover == command.cover:
        raise Refused("invalid", f"{me.name} is {'not in' if me.cover == 'none' else 'already in that'} cover.")
    if command.cover == "none":
        tx.note("action", "{who} leaves cover.", me)
    else:
        spend_action(tx, me)
        tx.note("action", f"{{who}} takes {command.cover} cover.", me)
        if not act(tx, me):
            return
    me.cover = command.cover


def reduce_status(tx: Transaction, command: ReduceStatus) -> None:
    """Up to 2 x (Justice + Rank) stacks in all or, instead, half Justice of one status that holds another."""
    me = actor_of(tx, command)
    target = present(tx, command.target or me.id)
    tended = tends(tx, me, target) and has_turn(tx, me)
    for_a_reaction = tended and (me.reactions.any > 0 or apart(tx, me, target) > 1 or not me.actions)
    if not for_a_reaction:
        _ally(tx, me, command.target, 1)
    rulebook, justice = tx.rulebook, me.sheet.stats.justice
    holds, reducible, ordinary = holding_statuses(tx), reducible_stacks(tx, target), usual_allowance(tx, me)
    if is_hampered(tx, me):
        ordinary, reducible = max(1, ordinary // 2), {name: n for name, n in reducible.items() if name not in holds}
    wanted = {rulebook.status(name).name: count for name, count in command.statuses.items() if count}
    if not wanted:
        plain = {name: stacks for name, stacks in reducible.items() if name not in holds}
        wanted = first_stacks(plain, ordinary) or first_stacks(dict(list(reducible.items())[:1]), justice // 2)
    most = justice // 2 if holds.keys() & wanted.keys() else ordinary
    if not wanted or not wanted.keys() <= reducible.keys():
        raise Refused("invalid", f"{target.name} has nothing of the kind to reduce.")
    if len(wanted) > 1 and holds.keys() & wanted.keys():
        raise Refused("invalid", "A status that holds another is reduced on its own.")
    tx.require(sum(wanted.values()) <= most, "invalid", f"{me.name} can remove at most {max(0, most)} stacks.")
    if for_a_reaction:
        require_reaction(tx, me, "any")
        spend_reaction(tx, me, "any")
    else:
        spend_action(tx, me)
    tx.note("action", "{who} uses Reduce Status" + (" on {other}." if target is not me else "."), me, target)
    for name, count in wanted.items():
        statuses.remove(tx, target, name, count, "Reduce Status")


def activate(tx: Transaction, command: Activate) -> None:
    me = present(tx, command.by)
    scope = own_scope(tx, me)
    abilities = {ability.label: (ability, rules) for gear in scope.gear for ability, _, rules in gear.abilities}
    ability, rules = abilities[named(me.name, "ability", command.ability, abilities)]
    if ability.own_turn and ability.cost == "action":
        actor_of(tx, command)
    elif ability.own_turn or tx.state.combat is None:
        require_turn(tx, me)
    within = scope.value(ability.ally_within, rules[0]) if ability.ally_within is not None and rules else 0
    scope.target = _ally(tx, me, command.target, within)
    due = [(bound, outcome) for bound in rules if scope.applies(bound) for outcome in bound.rule.then]
    for _, forbid in due:
        if isinstance(forbid, Forbid):
            tx.require(False, "invalid", forbid.reason)
    tx.require(me.able, "no-action", why_unable(me))
    if ability.cost == "action":
        spend_action(tx, me)
    elif ability.cost == "reaction":
        require_reaction(tx, me, "any")
        spend_reaction(tx, me, "any")
    prices = [(spend.status, scope.value(spend.amount, bound)) for bound, spend in due if isinstance(spend, Spend)]
    for code, message in lacking_stacks(me, stacks_due(scope, prices)):
        tx.require(False, code, message)
    tx.note(
        "action",
        f"{{who}} uses {ability.label}" + (" on {other}." if scope.target is not me else "."),
        me,
        scope.target,
    )
    for bound in rules:
        scope.run(bound)
