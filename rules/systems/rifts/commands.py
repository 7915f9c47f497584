"""The commands of this game."""

from typing import Annotated

from msgspec import Meta

from clashgrid.rules.base.limits import Id
from clashgrid.rules.model.commands import Deed

MOST_TIMES = 1000


class Fire(Deed, tag="fire"):
    """Rifts: fire `times` shots or bursts. In the melee round it is one, which may be `aimed`."""

    weapon: Id
    mode: Id | None = None
    times: Annotated[int, Meta(ge=1, le=MOST_TIMES)] = 1
    target: Id | None = None
    aimed: bool = False


class Reload(Deed, tag="reload"):
    """Rifts: put in a spare clip."""

    weapon: Id
