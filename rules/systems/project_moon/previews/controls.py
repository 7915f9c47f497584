"""Everything that a character can do now. Each offer is tried on a scratch copy, so what is offered is accepted."""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.refusal import Refused, why_refused
from clashgrid.rules.core.permissions import authorize
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import own_scope
from clashgrid.rules.model import commands
from clashgrid.rules.model.replies import Offer, Tip
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash.aiming import shape_of
from clashgrid.rules.systems.project_moon.clash.off_hand import price_of, require_price, waiting_weapon
from clashgrid.rules.systems.project_moon.clash.planning import Plan, declare_attack, draft, require_payment
from clashgrid.rules.systems.project_moon.combat.economy import actions_in_hand, actor_of
from clashgrid.rules.systems.project_moon.combat.reducing import tends
from clashgrid.rules.systems.project_moon.commands import (
    Activate,
    Convert,
    Dash,
    Disengage,
    Hold,
    Protect,
    ReduceStatus,
    TakeCover,
)
from clashgrid.rules.systems.project_moon.grappling.offers import grapple_offers
from clashgrid.rules.systems.project_moon.marks.sources import placed_by
from clashgrid.rules.systems.project_moon.previews.assists import assist_offers
from clashgrid.rules.systems.project_moon.previews.gear import change_candidates, dressed, tool_candidates
from clashgrid.rules.systems.project_moon.previews.headings import under_headings
from clashgrid.rules.systems.project_moon.previews.marks import mark_offers
from clashgrid.rules.systems.project_moon.previews.offers import (
    additions_for,
    can_try_another,
    offer_of,
    price_text,
    tip_text,
)
from clashgrid.rules.systems.project_moon.previews.timing import timing_offers

MOST_ABILITIES = 30
NEARBY_ALLIES = 8
_AIMS = {"volley": "target", "spread": "targets", "ricochet": "targets", "line": "toward", "area": "toward"}


def offers_for(tx: Transaction, me: Character) -> tuple[list[Offer], list[Offer]]:
    """Attacks and other Actions each have their own allowance of work."""
    return list(_attacks(tx, me)), under_headings(_actions(tx.scratch(tx.before), me))


def _attacks(tx: Transaction, me: Character) -> Iterator[Offer]:
    off_hand = commands.Attack(by=me.id, weapon=waiting_weapon(me), off_hand=True)
    if off_hand.weapon and why_refused(require_price, tx, me, off_hand) is None:
        for added in additions_for(me, "attack"):
            offer = _attack(tx, me, structs.replace(off_hand, skill=added.skill, tools=added.tools))
            title = f"Off-hand: {added.name or off_hand.weapon}"
            yield structs.replace(offer, label=f"Off-hand · {offer.label}", pressing=True, title=title, verb="Attack")
    for weapon in me.held:
        for added in additions_for(me, "attack"):
            offer = _attack(tx, me, commands.Attack(by=me.id, weapon=weapon, skill=added.skill, tools=added.tools))
            yield structs.replace(offer, group=weapon, title=added.name or "Plain attack", verb="Attack")


def _attack(tx: Transaction, me: Character, command: commands.Attack) -> Offer:
    label = " · ".join(filter(None, (command.weapon, command.skill, *command.tools)))
    if not can_try_another(tx):
        return Offer(label, command, "", None, aim="target")
    try:
        scope = declare_attack(tx, me, command)
        plan = draft(scope, shape_of(scope, False))
        offer = offer_of(label, command, plan, price_of(me, command), why_refused(_check_attack, tx, command, plan))
    except Refused as refusal:
        return Offer(label, command, "", refusal.message, aim="target")
    most = plan.shape.strikes if _AIMS[plan.shape.kind] == "targets" else 1
    return structs.replace(offer, aim=_AIMS[plan.shape.kind], most_targets=most)


def _check_attack(tx: Transaction, command: commands.Attack, plan: Plan) -> None:
    authorize(tx.state, command, tx.viewer)
    require_price(tx, actor_of(tx, command), command)
    require_payment(plan)


def _actions(tx: Transaction, me: Character) -> Iterator[Offer]:
    yield from grapple_offers(tx, me)
    yield from mark_offers(tx, me)
    yield from timing_offers(tx, me)
    yield from assist_offers(tx, me)
    for label, command, text in _candidates(tx, me):
        if not can_try_another(tx):
            yield Offer(label, command, "", None, (Tip(label, text),))
            continue
        scratch = tx.scratch(tx.state)
        refusal = None
        cost = "1 Action"
        try:
            authorize(tx.state, command, tx.viewer)
            tx.system.handlers[type(command)](scratch, command)
            after = scratch.edit(me.id)
            spent = (actions_in_hand(me) - actions_in_hand(after), me.reactions.total - after.reactions.total)
            cost = price_text([Part(what, n) for what, n in zip(("Action", "Reaction"), spent, strict=True) if n > 0])
        except Refused as refused:
            refusal = refused.message
            cost = "" if isinstance(command, Activate | Hold) else cost
        tx.work += scratch.work
        yield dressed(tx, Offer(label, command, cost, refusal, (Tip(label, text),)))


def _candidates(tx: Transaction, me: Character) -> Iterator[tuple[str, commands.SomeCommand, str]]:
    by = me.id
    allies = sorted(
        (ally for ally in tx.state.allies_of(me) if not ally.defeated), key=lambda ally: apart(tx, me, ally)
    )
    yield from tool_candidates(tx, me)
    yield "Dash", Dash(by=by), "Gain 3 + Justice squares of movement."
    yield "Disengage", Disengage(by=by), "Your movement provokes nothing for the rest of this turn."
    yield "Convert", Convert(by=by), "Turn an Action into a Reaction."
    yield "Protect", Protect(by=by), "Until your next turn, Block or Evade for allies beside you."
    yield "Half cover", TakeCover(by=by), "Add your Rank to Block and Evade against shots, until you move."
    yield "Full cover", TakeCover("full", by=by), "Shots cannot target you, until you move or attack."
    if me.cover != "none":
        yield "Leave cover", TakeCover("none", by=by), "Step out of cover."
    reducing = "Remove up to 2 × (Justice + Rank) stacks of harmful statuses, the largest first."
    yield "Reduce Status", ReduceStatus(by=by), reducing
    beside = {ally.id: ally for ally in allies if apart(tx, me, ally) <= 1}
    tended = {one.id: one for _, one in placed_by(tx, me) if one.id != by and tends(tx, me, one)}
    for other in (tended | beside).values():
        if other.statuses:
            yield f"Reduce Status: {other.name}", ReduceStatus(other.id, by=by), reducing
    yield from change_candidates(tx, me)
    abilities = {one.label: (one, effect) for gear in own_scope(tx, me).gear for one, effect, _ in gear.abilities}
    for ability, effect in islice(abilities.values(), MOST_ABILITIES):
        text = tip_text(effect)
        yield ability.label, Activate(ability.label, by=by), text
        for ally in allies[:NEARBY_ALLIES] if ability.ally_within is not None else ():
            yield f"{ability.label}: {ally.name}", Activate(ability.label, ally.id, by=by), text
