"""The bases of steps and events, and those from which a game derives its own items, steps and events."""

from typing import ClassVar, Literal

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import Id, Name

WhichClash = Literal["next", "last"]
Readers = Literal["all", "sheet", "gm"]


class Step(Data, tag_field="step"):
    pass


class Event(Data, gc=False, tag_field="type", kw_only=True):
    """`who` and `other` are character ids. For a viewer who cannot see one, the event is dropped or the id is null."""

    who: str | None = None
    other: str | None = None
    clash: WhichClash | None = None
    """The card that it belongs in: that of the next `clashed` event, or of the last one, even in an earlier entry."""


class _Named(Data):
    name: Name


class GameItem(_Named, kw_only=True):
    """An entry of a list that a game adds to the sheet. It is given an id, which stays through a rename."""

    id: Id = ""

    noun: ClassVar[str] = "item"
    """What a refusal calls it. No two with the same noun may share a name."""

    @property
    def traits(self) -> object:
        """What tells that it is an earlier one renamed and changed, where no id does."""
        return self.noun


class GameStep(Step):
    """It leaves the agenda if `who` leaves the table, or its `target` does, if it has that field."""

    who: str


class GameEvent(Event):
    audience: ClassVar[Readers] = "gm"
    """As that of a `Note`."""

    def narrated(self, who: str, other: str) -> str:
        """Its line in the log, given the two names."""
        raise NotImplementedError
