"""What a snowball fight saves and sends."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from clashgrid.rules.base.limits import MAX_ITEMS, Count, Id, Small
from clashgrid.rules.model.additions import Addition
from clashgrid.rules.model.bases import GameEvent, GameItem, GameStep

if TYPE_CHECKING:
    from clashgrid.rules.model.agenda import Reply
    from clashgrid.rules.model.options import Options
    from clashgrid.rules.model.sheet import Sheet
    from clashgrid.rules.model.state import Character
    from clashgrid.rules.model.views import Numbers


class Scarf(GameItem):
    padding: Count = 1

    noun = "scarf"


class SnowSheet(Addition["Sheet"]):
    arm: Annotated[Small, Meta(title="Throwing arm")] = 0
    mittens: bool = False
    scarves: Annotated[tuple[Scarf, ...], Meta(max_length=MAX_ITEMS)] = ()


class SnowOptions(Addition["Options"]):
    ducking: Annotated[bool, Meta(description="A target may spend 1 Snow to duck.")] = False


class SnowCharacter(Addition["Character"]):
    splats: int = 0


class SnowNumbers(Addition["Numbers"]):
    splats: int = 0


class SnowReply(Addition["Reply"]):
    taunt: Id = ""


class Flying(GameStep, tag="flying"):
    """A snowball on its way."""

    target: str
    force: int
    choice: str | None = None
    taunt: str = ""


class Ducked(GameEvent, tag="ducked"):
    """`who` ducked a snowball from `other`."""

    taunt: str

    audience = "all"

    def narrated(self, who: str, other: str) -> str:
        return f"{who} ducks under {other}'s snowball. {self.taunt}".strip()
