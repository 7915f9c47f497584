"""Making the record of a command, and refusing one that there is no room for or that could not be read again."""

from time import time

import msgspec

from clashgrid.rules.base.decoding_errors import decoding_error
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.engine import AnyCommand, Applied
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.commands import (
    Damage,
    EndCombat,
    EndRound,
    GmCommand,
    Move,
    Pause,
    Place,
    Reorder,
    Set,
    SetSheet,
    Spring,
    Start,
    Undo,
)
from clashgrid.rules.model.state import State
from clashgrid.rules.model.story_commands import Bookkeeping
from clashgrid.server.base.limits import MAX_RECORD
from clashgrid.server.store.format.checking import check_change
from clashgrid.server.store.format.records import Stamp, read_record, write_large_record, write_record
from clashgrid.server.store.history_usage import HistoryUsage
from clashgrid.server.store.interface import Record
from clashgrid.server.store.size_limits import SizeLimits, changes_contents

_PLAY = (Start, EndRound, EndCombat, Spring, Reorder, Pause, Damage, Place)


def may_be_large(command: AnyCommand) -> bool:
    """Whether recording it may be work for a thread, however short the command itself is."""
    if isinstance(command, Set):
        return command.notes is not None or command.edit is not None
    return isinstance(command, (GmCommand, Bookkeeping, SetSheet, Undo)) and not isinstance(command, _PLAY)


class Recorder:
    """For one table, whose `usage` is kept up to date by its history."""

    def __init__(self, usage: HistoryUsage) -> None:
        self._usage = usage
        self._size_limits = SizeLimits()

    def record(
        self, before: State, applied: Applied, command: AnyCommand, viewer: Viewer, receipt: str, shown: int = 0
    ) -> Record:
        """`shown` is the revision that delayed spectators have reached. The one that begins a delay is not delayed."""
        stamp = Stamp(time(), shown) if before.options.watch_delay else None
        facts = before, applied.state, applied.entry, command, applied.rolls, receipt, stamp
        makes_room = False
        if may_be_large(command) and changes_contents(before, applied.state):
            if not isinstance(command, Undo):  # It brings back only what the table has held.
                makes_room = self._size_limits.check(before, applied.state, viewer)
            record, size = write_large_record(*facts)
            if size > MAX_RECORD:
                raise Refused("limit", "That changes too much of the table at once.")
        else:
            record = write_record(*facts)
        self._usage.check(record, makes_room=makes_room)
        if not isinstance(command, Move):  # The commonest command, and one that can take nothing out of bounds.
            _check_readable(before, record)
        return record


def _check_readable(before: State, record: Record) -> None:
    """Limits are enforced on reading, so a state that breaks one must never be saved."""
    try:
        revision = read_record(record)
        check_change(before, revision.change)
        revision.read_entry()
    except msgspec.ValidationError as error:
        reason = decoding_error(error, "the table").message
        raise Refused("limit", f"That would take the table past one of its limits. {reason}") from None
