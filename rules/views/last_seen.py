"""What a viewer's latest update left it with, so that the next one projects only the state after a command."""

from collections.abc import Callable
from typing import Any, TypeVar

from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.state import State

Part = TypeVar("Part")


class LastSeen:
    """For one viewer. A part that an update passes over has not changed, so what is known of it still holds."""

    __slots__ = ("characters", "parts", "state")

    def __init__(self) -> None:
        self.state: State | None = None
        self.parts: dict[str, Any] = {}
        self.characters: dict[str, Any] = {}

    def leave(self, state: State) -> None:
        """Begin an update from a state. Until `state` is set again, nothing is trusted, as the update may fail."""
        if self.state is not state:
            self.parts, self.characters = {}, {}
        self.state = None

    def both(
        self, field: str, project: Callable[[State, Viewer], Part], before: State, after: State, viewer: Viewer
    ) -> tuple[Part, Part]:
        """One field of the view, before and after."""
        old = self.parts[field] if field in self.parts else project(before, viewer)
        new = self.parts[field] = project(after, viewer)
        return old, new
