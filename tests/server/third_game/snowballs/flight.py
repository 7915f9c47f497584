"""A snowball in the air: the question whether to duck it, and how it lands."""

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.core.agenda import StepRule
from clashgrid.rules.core.choosing import Dilemma, Option, choosing
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.model.agenda import AnyStep, Question, Reply
from clashgrid.rules.systems.snowballs.model import Ducked, Flying, SnowCharacter, SnowOptions, SnowReply, SnowSheet

DUCK = Option("Duck", "1 Snow")


def _dilemma(tx: Transaction, ball: Flying) -> Dilemma | None:
    if not (SnowOptions.of(tx.state.options).ducking and tx.state.characters[ball.target].level("snow")):
        return None
    return Dilemma(ball.target, "A snowball", f"{tx.name_of(ball.who)} throws", [DUCK], "Take it", against=ball.who)


_CHOOSING = choosing(_dilemma)


def _answered(tx: Transaction, ball: Flying, question: Question, reply: Reply) -> AnyStep:
    return _CHOOSING.answered(tx, replace(ball, taunt=SnowReply.of(reply).taunt), question, reply)


def _land(tx: Transaction, ball: Flying) -> None:
    thrower, target = tx.edit(ball.who), tx.edit(ball.target)
    if ball.choice == DUCK.name:
        vitals.spend(tx, target, "snow", 1, "ducking")
        tx.log(Ducked(ball.taunt, who=target.id, other=thrower.id))
        return
    SnowCharacter.of(target).splats += 1
    padding = [Part(scarf.name, -scarf.padding) for scarf in SnowSheet.of(target.sheet).scarves]
    vitals.hurt(tx, target, "hp", vitals.floored([Part("Throw", ball.force), *padding]), "snowball", thrower)
    vitals.settle(tx)


FLYING = StepRule(_land, _CHOOSING._replace(answered=_answered))
