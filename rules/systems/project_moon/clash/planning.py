"""Working out an Attack or a reaction in full before anything is paid. Previews and play share these plans."""

from collections.abc import Callable, Hashable
from operator import itemgetter

from msgspec.structs import astuple, replace

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.knowledge import as_known
from clashgrid.rules.core.permissions import present
from clashgrid.rules.core.reach import reaches
from clashgrid.rules.core.recalling import BySupplies, Given
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.core.walking import Route, find_route
from clashgrid.rules.grid import Body
from clashgrid.rules.model.agenda import Choices, FreeMove, Reply, Use
from clashgrid.rules.model.basics import ThrowKind, UseKind
from clashgrid.rules.model.commands import Attack
from clashgrid.rules.model.effects.outcomes import Forbid, Replace, Sidestep
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash.aiming import Aim, Shape, aim, picked_targets, plain_shape, shape_of
from clashgrid.rules.systems.project_moon.clash.choices import declare, kit_for, scope_of
from clashgrid.rules.systems.project_moon.clash.off_hand import off_hand_weapon, require_price
from clashgrid.rules.systems.project_moon.clash.paying import Bill, quote
from clashgrid.rules.systems.project_moon.clash.stepping import allowance_of, closes_in
from clashgrid.rules.systems.project_moon.combat.economy import actor_of, require_reaction
from clashgrid.rules.systems.project_moon.combat.held import require_free
from clashgrid.rules.systems.project_moon.combat.reach import held_weapons, is_ranged, opportunity_reach
from clashgrid.rules.systems.project_moon.combat.throwing import require_throwable

_NO_AIM = Aim([])
_GEAR_CHOICES = ("weapon", "kind", "skill", "tools")
_FIELDS = Choices.__struct_fields__
_gear_choices = itemgetter(*map(_FIELDS.index, _GEAR_CHOICES))
_other_choices = itemgetter(*(place for place, name in enumerate(_FIELDS) if name not in _GEAR_CHOICES))


class Plan(Data):
    """`step` is the free move on offer, and `route` the way there if it comes before the roll.

    So many of its squares are `closing`: they are only for coming nearer the target, before the roll.
    """

    scope: Scope
    shape: Shape
    bill: Bill
    step: FreeMove | None
    route: Route | None = None
    aim: Aim = _NO_AIM
    closing: int = 0


class _Terms(Data):
    """A draft, without the transaction that it was made in."""

    use: Use
    fires_ammo: bool
    shape: Shape
    bill: Bill
    step: FreeMove | None
    closing: int


_drafts = BySupplies[_Terms](4096)


def _recalled(
    tx: Transaction, me: Character, choices: Choices, how: Hashable, work_out: Callable[[*Given], Plan], *given: *Given
) -> Plan:
    """A draft for which only gear is chosen is seldom new. `how` is all else that tells it from another."""
    chosen = astuple(choices)  # A command or a reply has these fields first.
    if any(_other_choices(chosen)):
        tx.circumstances_read += 1
        return work_out(*given)
    terms = _drafts.recall(tx, me, (how, _gear_choices(chosen)), _terms_of, work_out, given)
    scope = Scope(tx, tx.edit(me.id), kit_for(tx, me, terms.use.choices), terms.use)
    scope.fires_ammo = terms.fires_ammo
    return Plan(scope, terms.shape, terms.bill, terms.step, None, _NO_AIM, terms.closing)


def _terms_of(work_out: Callable[[*Given], Plan], given: tuple[*Given]) -> _Terms:
    plan = work_out(*given)
    assert plan.scope.use
    return _Terms(plan.scope.use, plan.scope.fires_ammo, plan.shape, plan.bill, plan.step, plan.closing)


def draft(scope: Scope, shape: Shape) -> Plan:
    """Price a declared use. Whether it can be paid is left to `require_payment`, as that refusal comes last."""
    assert scope.use
    for bound, forbid in scope.standing(Forbid):
        scope.tx.require(False, "invalid", f"{bound.name}: {forbid.reason}")
    bill = quote(scope, scope.use, shape.ammo if is_ranged(scope) else 0)
    allowed = allowance_of(scope_of(scope.tx, bill.use)) if scope.carried(Sidestep) else None
    if allowed is None:
        return Plan(scope, shape, bill, None)
    step = FreeMove(scope.me.id, allowed.free + allowed.closing, allowed.cause, bill.use.choices.move_after)
    return Plan(scope, shape, bill, step, closing=allowed.closing)


def declare_attack(tx: Transaction, me: Character, command: Attack) -> Scope:
    scope = declare(tx, me, "attack", command)
    if command.off_hand and scope.use:
        scope.use = replace(scope.use, off_hand=True)
    if command.thrown and scope.use:
        require_throwable(tx, me, scope.use)
        scope.use, scope.fires_ammo = replace(scope.use, thrown=True), False
        aimed = command.target or next(iter(command.targets), None)
        scope.target = present(tx, aimed) if aimed else None  # How far it flies may depend on the run-up to it.
    return scope


def draft_attack(tx: Transaction, command: Attack) -> Plan:
    me = actor_of(tx, command)
    if command.off_hand:
        command = replace(command, weapon=off_hand_weapon(tx, me, command.weapon))
    first = command.target or (command.targets[0] if command.targets else "")
    aimed_at = tx.state.characters[first] if first in tx.state.characters and tx.sees(first) else None
    if command.thrown:
        tx.circumstances_read += 1
        return _draft_attack(tx, me, command, aimed_at)
    how = command.automatic_fire, command.off_hand
    plan = _recalled(tx, me, command, how, _draft_attack, tx, me, command, aimed_at)
    plan.scope.aimed_at = aimed_at
    return plan


def _draft_attack(tx: Transaction, me: Character, command: Attack, aimed_at: Character | None) -> Plan:
    scope = declare_attack(tx, me, command)
    scope.aimed_at = aimed_at
    return draft(scope, shape_of(scope, command.automatic_fire))


def plan_attack(tx: Transaction, command: Attack) -> Plan:
    """Refusals come in this order: turn, choices, Action, step, range, obstruction, Light, Ammo."""
    plan = draft_attack(tx, command)
    me = plan.scope.me
    picked = picked_targets(tx, me, plan.shape, command)
    _require_dice(plan, dice_of(plan.shape, len(picked)))
    require_price(tx, me, command)
    if command.move_before or command.move_after:
        plan = _with_route(plan, picked[0].body if picked else Body(command.toward or me.at))
    plan = replace(plan, aim=_aim_after_step(plan, picked, command))
    require_payment(plan)
    return plan


def _aim_after_step(plan: Plan, picked: list[Character], command: Attack) -> Aim:
    tx, me = plan.scope.tx, plan.scope.me
    origin = Body(command.move_before, me.sheet.size) if command.move_before else me.body
    if (stopped := _stopped_at(plan)) is None:
        return aim(plan.scope, origin, plan.shape, picked, command.toward)
    # It is refused only for what the sender could foresee.
    aim(scope_of(as_known(tx, tx.forced), plan.bill.use), origin, plan.shape, picked, command.toward)
    try:
        return aim(plan.scope, stopped, plan.shape, picked, command.toward)
    except Refused:
        return Aim([])


def dice_of(shape: Shape, targets: int) -> int:
    """How many dice can take an Ammo Tool. A line or an area takes one, for its main target."""
    return shape.strikes if shape.kind == "volley" else targets if shape.kind == "spread" else 1


def draft_single(tx: Transaction, me: Character, kind: ThrowKind, choices: Choices) -> Plan:
    """A use of one die, which no effect replaces: a reaction, an Opportunity Attack or an extra Attack."""
    if kind == "dodge":
        raise Refused("invalid", "There is no Dodge in this game. Evade instead.")
    recycled = kind == "evade" and me.evades_won > 0
    return _recalled(tx, me, choices, (kind, recycled), _draft_single, tx, me, kind, choices, recycled)


def _draft_single(tx: Transaction, me: Character, kind: UseKind, choices: Choices, recycled: bool) -> Plan:
    scope = declare(tx, me, kind, choices, recycled=recycled)
    for gear in scope.kit.by_word.get(Replace, ()):
        if gear.origin == "skill":
            raise Refused("invalid", f"{gear.name} is only for an Attack on your own turn.")
    plan = draft(scope, plain_shape(scope))
    _require_dice(plan, 1)
    return plan


def plan_reaction(tx: Transaction, me: Character, reply: Reply, *, may_counter: bool) -> Plan | None:
    """None stands for leaving the Attack unanswered."""
    if reply.with_ == "none":
        return None
    if reply.with_ == "attack" or (reply.with_ == "counter" and not may_counter):
        raise Refused("invalid", f"{me.name} cannot {reply.with_.title()} here.")
    plan = draft_single(tx, me, reply.with_, reply)
    if not plan.bill.use.recycled:
        require_reaction(tx, me, reply.with_, plan.bill.use.choices.weapon)
    plan = _with_route(plan)
    require_payment(plan)
    return plan


def plan_opportunity(tx: Transaction, me: Character, target: Character, reply: Reply) -> Plan | None:
    if reply.with_ == "none":
        return None
    if reply.with_ not in ("attack", "counter"):
        raise Refused("invalid", "Take the Opportunity Attack, or decline it.")
    if reply.weapon is None:
        bare = (one for one in held_weapons(tx, me) if reaches(tx, me.body, target.body, opportunity_reach(one)))
        reply = replace(reply, weapon=next((one.use.choices.weapon for one in bare if one.use), None))
    plan = draft_single(tx, me, "attack", reply)
    require_reaction(tx, me, "any")
    plan = _with_route(plan, target.body)
    origin = Body(reply.move_before or me.at, me.sheet.size)
    stopped = _stopped_at(plan)
    within = reaches(as_known(tx, tx.forced) if stopped else tx, origin, target.body, opportunity_reach(plan.scope))
    tx.require(within, "out-of-range", f"{target.name} is not within that weapon's reach.")
    require_payment(plan)
    falls_short = stopped and not reaches(tx, stopped, target.body, opportunity_reach(plan.scope))
    return replace(plan, aim=Aim([] if falls_short else [target]))


def _stopped_at(plan: Plan) -> Body | None:
    """Where a step before the roll ends, if ground that has changed unseen cuts it short.

    The Attack is then made from there, even if it can strike nobody: to refuse would tell of the change for free.
    """
    if plan.route is None or not plan.route.stopped:
        return None
    me = plan.scope.me
    return Body((me.at, *plan.route.squares)[-1], me.sheet.size)


def require_payment(plan: Plan) -> None:
    if plan.bill.shortfall:
        plan.scope.tx.require(False, *plan.bill.shortfall)


def _require_dice(plan: Plan, dice: int) -> None:
    tools = plan.bill.use.choices.tools
    if tools and any(tools[dice:]):
        raise Refused("invalid", f"Each die takes one Ammo Tool, and this roll has {dice} for them.")


def _with_route(plan: Plan, goal: Body | None = None) -> Plan:
    tx, me, choices = plan.scope.tx, plan.scope.me, plan.bill.use.choices
    to = choices.move_before or choices.move_after
    if to is None or (plan.step is None and plan.bill.shortfall):
        return plan
    require_free(tx, me, "no-movement")
    takes_ammo = not all(sidestep.closing for _, sidestep in plan.scope.carried(Sidestep))
    tx.require(
        plan.step, "no-movement", f"{me.name} has no {'Ammo left over' if takes_ammo else 'squares'} for the step."
    )
    budget = None if tx.forced or plan.step is None else plan.step.squares
    if budget and plan.closing and not (choices.move_before and goal and closes_in(plan.scope, to, goal)):
        budget -= plan.closing
        tx.require(budget, "no-movement", "That step must come before the Attack, and end nearer its target.")
    # A shot is aimed from the end of a step before it. From unexplored squares, its refusals would sound out walls.
    route = find_route(tx, me, [to], budget, explored_only=bool(choices.move_before))
    return replace(plan, route=route) if choices.move_before else plan
