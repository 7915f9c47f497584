"""Committing to an Attack or a reaction, and what follows when it is over."""

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.light import flash
from clashgrid.rules.core.permissions import has_turn
from clashgrid.rules.core.reach import reaches
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.walking import sidestep
from clashgrid.rules.model.agenda import (
    Action,
    AnyStep,
    Choices,
    ExtraAttack,
    Finish,
    FreeMove,
    Opportunity,
    Reply,
    Strike,
    Use,
)
from clashgrid.rules.model.commands import Attack
from clashgrid.rules.model.events import Attacked, AttackShape
from clashgrid.rules.systems.project_moon.clash.aiming import Aim, nearest_square
from clashgrid.rules.systems.project_moon.clash.choices import may_have, scope_of
from clashgrid.rules.systems.project_moon.clash.off_hand import pay_price
from clashgrid.rules.systems.project_moon.clash.paying import pay
from clashgrid.rules.systems.project_moon.clash.planning import Plan, draft_single, plan_attack, plan_opportunity
from clashgrid.rules.systems.project_moon.combat.economy import spend_reaction
from clashgrid.rules.systems.project_moon.combat.reach import is_ranged
from clashgrid.rules.systems.project_moon.combat.reminders import remind
from clashgrid.rules.systems.project_moon.combat.throwing import THROWN, let_fly


def attack(tx: Transaction, command: Attack) -> None:
    plan = plan_attack(tx, command)
    me = plan.scope.me
    pay_price(tx, me, command, plan.bill.use.choices.weapon)
    if is_ranged(plan.scope) and has_turn(tx, me) and plan.scope.total("keeps-moving") <= 0:
        me.halted = True
    launch(tx, plan)


def take_opportunity(tx: Transaction, step: Opportunity) -> None:
    me, target = tx.edit(step.who), tx.edit(step.target)
    if plan := plan_opportunity(tx, me, target, step.reply or Reply()):
        spend_reaction(tx, me, "any")
        launch(tx, replace(plan, shape=replace(plan.shape, name="Opportunity Attack")), opportunity=True)


def take_extra_attack(tx: Transaction, step: ExtraAttack) -> None:
    me, target = tx.edit(step.who), tx.edit(step.target)
    try:
        plan = draft_single(tx, me, "attack", Choices(weapon=step.weapon))
    except Refused:
        return
    possible = me.able and not target.defeated and not plan.bill.shortfall
    if possible and reaches(tx, me.body, target.body, plan.shape.reach):
        shape = replace(plan.shape, name=step.penalty.label, power=step.penalty.value)
        launch(tx, replace(plan, shape=shape, aim=Aim([target])), is_paid_action=False)


def launch(tx: Transaction, plan: Plan, *, opportunity: bool = False, is_paid_action: bool = True) -> None:
    """Pay for an Attack, and put its strikes on the agenda."""
    me, shape, weapon = plan.scope.me, plan.shape, plan.bill.use.choices.weapon
    if me.cover == "full":
        me.cover = "half"
    targets = tuple([target.id for target in plan.aim.targets])
    declared = _declaration(plan, targets) if tx.visibility else None  # Otherwise nobody reads it.
    use = commit(tx, plan, declared, sets_off_bleed=is_paid_action)
    if use is None:
        return
    if use.thrown and weapon:
        struck = next(iter(plan.aim.targets), me)
        let_fly(me, weapon, nearest_square(me.body, struck.body), unseen=struck is not me and tx.conceals(struck))
    if tx.state.combat:
        me.remember(attacked={**me.memory.attacked, **dict.fromkeys(targets, tx.state.combat.round)})
    penalty = Part(shape.name, shape.power) if shape.name and shape.power else None
    same_die = shape.kind == "volley" and shape.strikes > 1
    tx.state.action = Action(use, penalty, same_die, opportunity=opportunity, despite_stagger=me.staggered)
    steps: list[AnyStep] = [*_strikes(tx, plan), Finish()]
    if after := step_after(plan):
        steps.append(after)
    if shape.then_move and (line := plan.aim.foreseen or plan.aim.squares):
        steps.append(FreeMove(me.id, 2 * shape.reach + 2, shape.name or "", within=line))
    tx.then(*steps)


def _declaration(plan: Plan, targets: tuple[str, ...]) -> Attacked:
    use, shape, style = plan.bill.use, plan.shape, plan.shape.name or None
    if use.off_hand or use.thrown:
        style = ", ".join(filter(None, ("Off-hand" * use.off_hand, THROWN * use.thrown, style)))
    look: AttackShape = "single" if shape.kind == "volley" and shape.strikes == 1 else shape.kind
    choices = use.choices
    return Attacked(
        choices.weapon or "", is_ranged(plan.scope), targets, choices.skill, style, plan.aim.squares, look, who=use.who
    )


def _strikes(tx: Transaction, plan: Plan) -> list[Strike]:
    strikes, unseen = [], 0
    for index, target in enumerate(plan.aim.targets):
        strikes.append(Strike(target.id, index, plan.shape.is_main(index), unseen_before=unseen))
        if plan.shape.kind != "volley":  # Its earlier strikes are no secret from its one target.
            unseen += target.side != "players" and is_concealed(tx.state, target)
    return strikes


def commit(tx: Transaction, plan: Plan, declared: Attacked | None = None, *, sets_off_bleed: bool = True) -> Use | None:
    """Step, pay, and fire what comes before the dice. None if the character does not survive that to roll."""
    me = plan.scope.me
    if plan.route:
        sidestep(tx, me, plan.route, plan.step.cause if plan.step else "")
    if plan.bill.use.kind in ("attack", "counter") and is_ranged(plan.scope):
        flash(tx.state, me)
    if declared:
        tx.log(declared)
    pay(tx, plan.bill)
    was_able = me.able
    use = _set_off(tx, plan, sets_off_bleed)
    vitals.settle(tx)
    if me.defeated or (was_able and not me.able):
        return None
    remind(plan.scope)
    return use


def _set_off(tx: Transaction, plan: Plan, sets_off_bleed: bool) -> Use | None:
    """The use, with what its triggers have fixed for the rest of it."""
    if not (plan.scope.sources("act") or plan.scope.sources("use")):
        return plan.bill.use
    scope = scope_of(tx, plan.bill.use)
    if sets_off_bleed:
        scope.fire("act")
    if scope.me.hp > 0:
        scope.fire("use")
    return scope.use


def step_after(plan: Plan) -> FreeMove | None:
    step = plan.step if plan.bill.use.choices.move_before is None else None
    return replace(step, squares=step.squares - plan.closing) if step and step.squares > plan.closing else None


def finish(tx: Transaction, step: Finish) -> None:
    action, tx.state.action = tx.state.action, None
    if action:
        conclude(tx, action.use)
        me = tx.edit(action.use.who)
        if me.memory.turn.run:
            me.remember_turn(run=0)


def conclude(tx: Transaction, use: Use, *, at_rest: bool = False) -> None:
    """`at_rest` if everyone has just been found so."""
    if not tx.edit(use.who).defeated:
        if follows := may_have(tx, use, "after-use"):
            scope_of(tx, use).fire("after-use")
        if follows or not at_rest:
            vitals.settle(tx)
