"""What an Attack or an answer would do. The real code plans and pays for it, on a copy of what the viewer knows."""

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.agenda import answered, open_question, place_of
from clashgrid.rules.core.knowledge import as_known, dossier_of
from clashgrid.rules.core.reach import squares_in_reach
from clashgrid.rules.core.secrecy import can_read
from clashgrid.rules.core.sides import is_spared
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.walking import stops_within
from clashgrid.rules.grid import Body, Square
from clashgrid.rules.model.agenda import Opportunity, Payout, Question, Reply, Strike
from clashgrid.rules.model.commands import Answer, Attack
from clashgrid.rules.model.replies import Aimed, Preview
from clashgrid.rules.model.state import State
from clashgrid.rules.systems.project_moon.catalogue.index import AMMO_SUBSTITUTE
from clashgrid.rules.systems.project_moon.clash.attacking import launch
from clashgrid.rules.systems.project_moon.clash.off_hand import price_of
from clashgrid.rules.systems.project_moon.clash.paying import extra_price
from clashgrid.rules.systems.project_moon.clash.payout import decide
from clashgrid.rules.systems.project_moon.clash.planning import (
    Plan,
    draft_attack,
    draft_single,
    plan_attack,
    plan_opportunity,
)
from clashgrid.rules.systems.project_moon.clash.striking import current_action, plan_answer
from clashgrid.rules.systems.project_moon.previews.offers import cost_of
from clashgrid.rules.systems.project_moon.previews.strikes import answer_odds, strike_odds


def preview_attack(real: Transaction, command: Attack) -> Preview:
    try:
        shown = _attack(as_known(real, command.force), real.before, command)
    except Refused as refusal:
        shown = Preview(refusal.code, refusal.message)
    if shown.code and real.viewer.role == "gm":
        return replace(shown, strikes=_struck_if_forced(real, command))
    return replace(shown, caveat=_caveat(real.before, shown))


def _struck_if_forced(real: Transaction, command: Attack) -> tuple[Aimed, ...]:
    """With no odds. The GM is offered to force a refused Attack, and so must be warned of an ally in its way."""
    try:
        plan = plan_attack(as_known(real, forced=True), command)
    except Refused:
        return ()
    me, targets = plan.scope.me, enumerate(plan.aim.targets)
    return tuple(
        Aimed(one.id, is_spared(me, one), plan.shape.is_main(index), None, (), False) for index, one in targets
    )


def preview_answer(real: Transaction, command: Answer) -> Preview:
    shown = _answer(real, command)
    return replace(shown, caveat=_caveat(real.before, shown))


def _caveat(state: State, shown: Preview) -> str | None:
    unread = {strike.id for strike in shown.strikes if strike.assumed and strike.odds}
    notes = []
    if unread:
        enemies = [state.characters[id] for id in unread]
        whom = enemies[0].name if len(enemies) == 1 else "each enemy"
        if any(dossier.dice or dossier.resistances for dossier in map(dossier_of, enemies)):
            notes.append(f"These odds use what the party has seen of {whom}, and a plain Rank 1 sheet for the rest.")
        else:
            notes.append(f"These odds assume a plain Rank 1 sheet for {whom}. The real ones may be much worse.")
    if len({strike.id for strike in shown.strikes}) < len(shown.strikes):
        notes.append("Later strikes assume that the earlier ones hit, with their lowest roll.")
    if any(strike.die and not strike.odds for strike in shown.strikes):
        notes.append("Some odds are left out: they would take too long to work out.")
    return " ".join(notes) or None


def _steps(tx: Transaction, plan: Plan) -> tuple[Square, ...]:
    return tuple(stops_within(tx, plan.scope.me, plan.step.squares)) if plan.step else ()


def _attack(tx: Transaction, real: State, command: Attack) -> Preview:
    plan = draft_attack(tx, command)
    me = plan.scope.me
    origin = Body(command.move_before or me.at, me.sheet.size)
    in_range = squares_in_reach(tx.terrain, origin, plan.shape.reach)
    cost, steps = cost_of(plan, price_of(me, command)), _steps(tx, plan)
    try:
        plan = plan_attack(tx, command)
    except Refused as refusal:
        return Preview(refusal.code, refusal.message, cost, in_range, steps=steps)
    launch(tx, plan)
    return Preview(None, None, cost, in_range, plan.aim.squares, steps, tuple(strike_odds(tx, real)))


def _answer(real: Transaction, command: Answer) -> Preview:
    """Whether an answer is accepted depends only on its own character, so that much is checked on the real state."""
    state, real.forced = real.before, command.force
    question = open_question(real, command.prompt)
    step = state.agenda[place_of(real, question)]
    steps: tuple[Square, ...] = ()
    try:
        if command.with_ != "none" and isinstance(step, Strike | Opportunity):
            steps = _steps(real, draft_single(real, real.edit(question.who), command.with_, command))
        answered(real, step, question, command)
    except Refused as refusal:
        return Preview(refusal.code, refusal.message, steps=steps)
    if question.kind in ("choice", "square"):
        return Preview()
    if isinstance(step, Payout):
        prices = zip(("Ammo", AMMO_SUBSTITUTE), extra_price(decide(real, step).winner, command.ammo), strict=True)
        return Preview(cost=tuple(Part(label, price) for label, price in prices if price))
    tx = as_known(real, command.force)
    if isinstance(step, Opportunity) and (
        plan := plan_opportunity(tx, tx.edit(step.who), tx.edit(step.target), command)
    ):
        launch(tx, plan, opportunity=True)
        return Preview(cost=cost_of(plan, "Reaction"), steps=steps, strikes=tuple(strike_odds(tx, state)))
    return _reaction(tx, state, step, question, command, steps) if isinstance(step, Strike) else Preview()


def _reaction(
    tx: Transaction, real: State, strike: Strike, question: Question, reply: Reply, steps: tuple[Square, ...]
) -> Preview:
    plan = plan_answer(tx, strike, question.who, reply)
    cost = cost_of(plan, None if plan.bill.use.recycled else "Reaction") if plan else ()
    attacker = current_action(tx).use.who
    if attacker not in tx.state.characters or (plan is None and question.kind == "protect"):
        return Preview(cost=cost, steps=steps)
    assumed = not can_read(tx.viewer, real.characters[attacker])
    # Its true place in the line would tell of anyone hidden earlier in it.
    index = 0 if assumed else strike.index - (0 if tx.viewer.role == "gm" else strike.unseen_before)
    die, odds = answer_odds(tx, Strike(question.who, index, strike.main or index == 0), plan)
    return Preview(cost=cost, steps=steps, strikes=(Aimed(attacker, False, True, die, odds, assumed),))
