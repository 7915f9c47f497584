"""The questions that a clash asks, and the answers that they take."""

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.agenda import DECLINE, accepts, lurks
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.agenda import (
    AnyStep,
    Opportunity,
    Payout,
    Question,
    Reply,
    Strike,
    Walk,
)
from clashgrid.rules.systems.project_moon.clash.payout import ammo_offer, decide, may_offer_ammo
from clashgrid.rules.systems.project_moon.clash.planning import plan_opportunity
from clashgrid.rules.systems.project_moon.clash.rolling import break_off
from clashgrid.rules.systems.project_moon.clash.striking import (
    current_action,
    is_lost,
    next_protector,
    plan_answer,
)


def plain_replies(tx: Transaction, question: Question) -> list[Reply]:
    """Each kind of reaction or Opportunity Attack with each held weapon, whether or not it can be paid for."""
    held = tx.state.characters[question.who].held
    if question.kind == "opportunity":
        return [Reply(with_="attack", weapon=weapon) for weapon in held]
    may_counter = question.kind == "reaction" and not current_action(tx).opportunity
    return [
        Reply(with_="block"),
        Reply(with_="evade"),
        *(Reply(with_="counter", weapon=w) for w in held if may_counter),
    ]


def strike_question(tx: Transaction, step: Strike) -> Question | None:
    if step.protector is not None or is_lost(tx, step):
        return None
    if protector := next_protector(tx, step):
        return Question("", "protect", protector.id, current_action(tx).use.who, step.target)
    if step.reply is None and tx.state.characters[step.target].able:
        return Question("", "reaction", step.target, current_action(tx).use.who)
    return None


def strike_answered(tx: Transaction, step: Strike, question: Question, reply: Reply) -> Strike:
    plan = plan_answer(tx, step, question.who, reply)
    if question.kind == "reaction":
        return replace(step, reply=reply, forced=tx.forced)
    if plan is None:
        return replace(step, declined=(*step.declined, question.who))
    return replace(step, reply=reply, protector=question.who, forced=tx.forced)


def amount_question(tx: Transaction, step: Payout) -> Question | None:
    if step.extra is not None or not may_offer_ammo(tx, step):
        return None
    clash = decide(tx, step)
    offer = ammo_offer(clash)
    break_off(clash.winner)
    return Question("", "amount", clash.winner.me.id, clash.loser.me.id, offer.cause, offer.most) if offer else None


def amount_answered(tx: Transaction, step: Payout, question: Question, reply: Reply) -> Payout:
    if reply.ammo > question.most:
        raise Refused("invalid", f"{question.cause} can take at most {question.most} Ammo.")
    return replace(step, extra=reply.ammo)


def opportunity_question(tx: Transaction, step: Opportunity) -> Question | None:
    if step.reply is not None or not _still_moving(tx, step):
        return None
    question = Question("", "opportunity", step.who, step.target)
    return question if first_accepted(tx, step, question, plain_replies(tx, question)) else None


def opportunity_answered(tx: Transaction, step: Opportunity, question: Question, reply: Reply) -> Opportunity:
    forced, tx.forced = tx.forced, False
    plan_opportunity(tx, tx.edit(step.who), tx.edit(step.target), reply)
    tx.forced = forced
    return replace(step, reply=reply)


def _still_moving(tx: Transaction, step: Opportunity) -> bool:
    walking = any(isinstance(later, Walk) and later.path for later in tx.state.agenda)
    return walking and tx.state.characters[step.target].able


def first_accepted(tx: Transaction, step: AnyStep, question: Question, replies: list[Reply]) -> Reply | None:
    return next((reply for reply in replies if accepts(tx, step, question, reply)), None)


def standing_reply(tx: Transaction, step: AnyStep, question: Question) -> Reply | None:
    """A character's standing answer where it can be given, or declining when it has nothing to answer with."""
    # An offer of Burst Fire would tell the shooter that a line has struck someone.
    if lurks(tx, question.who) or (question.kind == "amount" and lurks(tx, question.against)):
        return DECLINE
    if question.kind == "amount":
        return None
    me = tx.state.characters[question.who]
    replies = plain_replies(tx, question)
    standing = me.preferences.standing
    if standing == "none":
        return DECLINE
    if standing != "ask":
        wanted = "attack" if question.kind == "opportunity" and standing == "counter" else standing
        if given := first_accepted(tx, step, question, [reply for reply in replies if reply.with_ == wanted]):
            return given
    return None if me.reactions.total or me.evades_won else DECLINE


def later_defenders(tx: Transaction, first: Question) -> list[Question]:
    """Everyone else that this Attack strikes is asked at once, so that the table waits only for the slowest.

    One who has a protector waits until that protector has been asked.
    """
    if tx.state.action is None:
        return []
    questions = []
    seen = {first.who}
    for step in tx.state.agenda:
        if isinstance(step, Strike) and step.target not in seen:
            seen.add(step.target)
            question = Question("", "reaction", step.target, current_action(tx).use.who)
            unanswered = step.reply is None and tx.state.characters[step.target].able and not is_lost(tx, step)
            in_turn = first.kind != "amount" or not current_action(tx).same_die
            if unanswered and in_turn and not next_protector(tx, step) and standing_reply(tx, step, question) is None:
                questions.append(question)
    return questions
