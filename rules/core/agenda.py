"""Running the agenda up to the next question, and taking answers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from clashgrid.rules.base.refusal import Refused, why_refused
from clashgrid.rules.core.secrecy import is_lurking
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.visibility import Visibility
from clashgrid.rules.model.agenda import AnyStep, Payout, Question, Reply, Strike
from clashgrid.rules.model.commands import Answer
from clashgrid.rules.model.replies import Prompt

DECLINE = Reply()


class Asking(NamedTuple):
    """How a kind of step asks its question. Each function is given the step."""

    question: Callable[[Transaction, Any], Question | None]
    """What must be decided before it is performed, if anything still must. The id is left empty."""
    answered: Callable[[Transaction, Any, Question, Reply], AnyStep]
    """The step with its answer filled in. An answer that is not on offer is refused."""
    prompt: Callable[[Transaction, Any, Question], Prompt]
    standing_reply: Callable[[Transaction, Any, Question], Reply | None] = lambda tx, step, question: None
    """The answer that is given without asking, if there is one."""
    along_with: Callable[[Transaction, Question], Sequence[Question]] = lambda tx, question: ()
    """The questions of later steps that are asked at the same time."""
    advice: Callable[[Transaction, Any], Reply] | None = None
    """What autopilot answers, where the step knows best."""


class StepRule(NamedTuple):
    perform: Callable[[Transaction, Any], None]
    asking: Asking | None = None


def resume(tx: Transaction) -> None:
    """Run steps until none is left, or the first one waits for an answer."""
    state, tx.prepared = tx.state, None
    while state.agenda:
        tx.count_work()
        step = state.agenda[0]
        perform, asking = tx.system.steps[type(step)]
        if asking is None or (question := asking.question(tx, step)) is None:
            state.agenda = state.agenda[1:]
            if tx.visibility is None:
                perform(tx, step)
            else:
                _perform_in_view(tx, tx.visibility, perform, step)
            tx.prepared = None
            continue
        if lurks(tx, question.who):
            reply: Reply | None = DECLINE
        else:
            reply = tx.respond(tx, question) if tx.respond else asking.standing_reply(tx, step, question)
        if reply is None:
            _open(tx, (question, *asking.along_with(tx, question)))
            return
        state.agenda = (asking.answered(tx, step, question, reply), *state.agenda[1:])
    state.questions = ()


def _open(tx: Transaction, asked: Sequence[Question]) -> None:
    tx.state.questions = tuple(_identified(tx, each, tx.state.questions) for each in asked)


def _perform_in_view(
    tx: Transaction, visibility: Visibility, perform: Callable[[Transaction, Any], None], step: AnyStep
) -> None:
    strike = step.strike if isinstance(step, Payout) else step
    visibility.striking = strike if isinstance(strike, Strike) else None
    perform(tx, step)
    visibility.striking = None


def lurks(tx: Transaction, character_id: str | None) -> bool:
    return character_id is not None and is_lurking(tx.state, tx.state.characters[character_id])


def _asking(tx: Transaction, step: AnyStep) -> Asking:
    asking = tx.system.steps[type(step)].asking
    assert asking, "only a step that asks has a question"
    return asking


def answered(tx: Transaction, step: AnyStep, question: Question, reply: Reply) -> AnyStep:
    return _asking(tx, step).answered(tx, step, question, reply)


def prompt_for(tx: Transaction, question: Question) -> Prompt:
    step = tx.state.agenda[place_of(tx, question)]
    return _asking(tx, step).prompt(tx, step, question)


def answer(tx: Transaction, command: Answer) -> None:
    question = open_question(tx, command.prompt)
    state = tx.state
    if command.timed_out:
        if tx.viewer.role != "gm":
            raise Refused("forbidden", "Only the clock can say that time is up.")
        tx.note("timeout", "Time is up: {who} gives no answer.", state.characters[question.who])
    place = place_of(tx, question)
    fields = {name: value for name, value in asdict(command).items() if name in Reply.__struct_fields__}
    step = answered(tx, state.agenda[place], question, Reply(**fields))
    state.agenda = (*state.agenda[:place], step, *state.agenda[place + 1 :])
    state.questions = tuple(other for other in state.questions if other is not question)


def open_question(tx: Transaction, prompt: str) -> Question:
    """Someone else's question about a character that the viewer cannot see is refused like one that is closed."""
    for question in tx.state.questions:
        if question.id == prompt:
            if tx.viewer.commands(question.who):
                return question
            if tx.sees(question.who):
                raise Refused("forbidden", "That question is not yours to answer.")
    raise Refused("stale", "That question is no longer open.")


def place_of(tx: Transaction, question: Question) -> int:
    """Where on the agenda the step is that asked. Only strikes ask from further down than the top."""
    for place, step in enumerate(tx.state.agenda) if question.kind == "reaction" else ():
        if isinstance(step, Strike) and step.target == question.who and step.reply is None:
            return place
    return 0


def accepts(tx: Transaction, step: AnyStep, question: Question, reply: Reply) -> bool:
    return why_refused(answered, tx, step, question, reply) is None


def _identified(tx: Transaction, question: Question, still_open: Sequence[Question]) -> Question:
    """A question keeps its id while it stays open. A new id is made from the revision, so none is ever used twice."""
    kept = (open_ for open_ in still_open if replace(question, id=open_.id) == open_)
    return next(kept, None) or replace(question, id=f"{tx.state.rev}-{question.who}")


def ask_again(tx: Transaction, but: Sequence[Question]) -> None:
    """Give the open questions new ids, so that no answer that was meant for the old ones counts."""
    tx.state.questions = tuple(_identified(tx, question, but) for question in tx.state.questions)
