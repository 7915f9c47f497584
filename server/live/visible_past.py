"""The past as one viewer is told it. Snapshots, pages of the log, downloads and replays all go through here.

`now` is the table's present state.
"""

from collections.abc import Iterable, Iterator

from clashgrid import rules
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.events import Entry
from clashgrid.rules.model.state import State
from clashgrid.rules.model.views import LogEntry, Update, View
from clashgrid.rules.views.last_seen import LastSeen
from clashgrid.rules.views.pictures import Pictures


def visible_log(entries: Iterable[Entry], viewer: Viewer, now: State) -> Iterator[LogEntry]:
    return (seen for entry in entries if (seen := rules.log_entry(entry, viewer, now)))


def past_view(state: State, viewer: Viewer, now: State) -> View:
    return rules.view(rules.recalled(state, now, viewer), viewer)


def past_update(
    before: State, after: State, entry: Entry, viewer: Viewer, now: State, last: LastSeen | None = None
) -> Update:
    return rules.update(before, after, entry, viewer, now, last)


def past_pictures(state: State, viewer: Viewer, now: State) -> Pictures:
    return rules.masked_pictures(rules.recalled(state, now, viewer), viewer)


def is_empty(update: Update) -> bool:
    return update == Update(update.base, update.rev)
