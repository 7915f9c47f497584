"""What one revision means to each viewer."""

from collections.abc import Iterable, Mapping

from msgspec import Raw, json

from clashgrid import rules
from clashgrid.rules.model.basics import SPECTATOR, Viewer
from clashgrid.rules.model.events import Entry
from clashgrid.rules.model.state import State
from clashgrid.rules.model.views import Update
from clashgrid.rules.views.last_seen import LastSeen
from clashgrid.server.live.visible_past import is_empty
from clashgrid.server.transport.message import Message


class EncodedUpdate:
    """An update, encoded once. Only its `base` differs between clients, as each was last told of another revision."""

    __slots__ = ("_after_base", "_messages", "empty", "update")

    def __init__(self, update: Update) -> None:
        self.update = update
        self.empty = is_empty(update)
        self._after_base = json.encode(update).partition(b",")[2]
        self._messages: dict[int, Message] = {}

    def since(self, base: int) -> Message:
        if base not in self._messages:
            self._messages[base] = Message("update", Raw(b'{"base":%d,%b' % (base, self._after_base)))
        return self._messages[base]


class RevisionUpdates:
    """One revision's update for each viewer, worked out once for all who see the same. `sender` is a seat's id.

    Given what the revision before left as `seen`, it does not project the state before again.
    """

    __slots__ = ("_made", "_seen_before", "after", "before", "entry", "seen", "sender")

    def __init__(
        self,
        before: State,
        after: State,
        entry: Entry,
        sender: str | None = None,
        seen: Mapping[Viewer, LastSeen] | None = None,
    ) -> None:
        self.before, self.after, self.entry, self.sender = before, after, entry, sender
        self._seen_before = seen or {}
        self.seen: dict[Viewer, LastSeen] = {}
        self._made: dict[Viewer, EncodedUpdate] = {}

    def prepare(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            self.of(viewer)

    def of(self, viewer: Viewer) -> EncodedUpdate:
        made = self._made.get(viewer)
        if made is None:
            if viewer.role == "player" and rules.sees_as_public(self.before, self.after, self.entry, viewer):
                made = self.of(SPECTATOR)
            else:
                last = self.seen[viewer] = self._seen_before.get(viewer) or LastSeen()
                made = EncodedUpdate(rules.update(self.before, self.after, self.entry, viewer, last=last))
            self._made[viewer] = made
        return made

    def concerns(self, viewer: Viewer) -> bool:
        """Whether a viewer is sent even an empty update. To anyone else, one would give a secret away."""
        if viewer.role == "gm" or viewer.seat == self.sender:
            return True
        # Preferences are in no view, but they change the controls, for which the page then asks again.
        old, new = self.before.characters, self.after.characters
        return any(
            old[own].preferences != new[own].preferences for own in viewer.characters if own in old and own in new
        )
