"""One viewer's reading of a table's stored history, a small piece at a time and off the event loop."""

from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from time import thread_time
from typing import TypeVar

from msgspec import json

from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.reports import CombatReport
from clashgrid.rules.model.state import State
from clashgrid.rules.model.views import LogEntry
from clashgrid.rules.views.last_seen import LastSeen
from clashgrid.rules.views.pictures import Pictures
from clashgrid.rules.views.report import Reporter
from clashgrid.server.base.protocol import CombatInfo
from clashgrid.server.live import visible_past
from clashgrid.server.live.cpu_budget import CpuAccount
from clashgrid.server.store.format.records import read_record
from clashgrid.server.store.history import History
from clashgrid.server.store.interface import Record

T = TypeVar("T")
_REVISIONS_A_READ = 100
_SECONDS_A_PIECE = 0.01


def _piece(records: deque[Record], tell: Callable[[Record], Iterator[T]]) -> list[T]:
    """What the next few records tell. They are taken out of `records`."""
    found: list[T] = []
    until = thread_time() + _SECONDS_A_PIECE
    while records and thread_time() < until:
        found += tell(records.popleft())
    return found


class HistoryReader:
    """It reads no further than `now`, however long that takes."""

    def __init__(
        self, history: History, now: State, viewer: Viewer, account: CpuAccount, *, rests: bool = True
    ) -> None:
        self.history, self.now, self.viewer = history, now, viewer
        self._account, self._rests = account, rests

    async def work(self, job: Callable[[], T]) -> T:
        if self._rests:
            await self._account.rest()
        return await self._account.run(job, heavy=True)

    async def _pieces(
        self, after: int, until: int, tell: Callable[[Record], Iterator[T]], *, backwards: bool = False
    ) -> AsyncIterator[list[T]]:
        for passed in range(0, until - after, _REVISIONS_A_READ):
            start = until - passed - _REVISIONS_A_READ if backwards else after + passed
            read = self.history.records(max(after, start), min(until, start + _REVISIONS_A_READ))
            records = deque([record async for record in read])
            if backwards:
                records.reverse()
            while records:
                if found := await self.work(partial(_piece, records, tell)):
                    yield found

    def _entry(self, record: Record) -> Iterator[LogEntry]:
        return visible_past.visible_log([read_record(record).read_entry()], self.viewer, self.now)

    def log(self, write: Callable[[LogEntry], T], after: int = 0, until: int | None = None) -> AsyncIterator[list[T]]:
        """The log, or a stretch of it, each entry as `write` turns it out."""
        return self._pieces(after, until or self.now.rev, lambda record: map(write, self._entry(record)))

    async def undone(self, after: int = 0, until: int | None = None) -> set[int]:
        """The steps that the `log` says were undone. Its other entries are not put into words."""

        def steps(record: Record) -> Iterator[int]:
            entry = read_record(record).read_entry()
            if entry.undoes is not None and any(visible_past.visible_log([entry], self.viewer, self.now)):
                yield entry.undoes

        return {step async for piece in self._pieces(after, until or self.now.rev, steps) for step in piece}

    async def latest(self, count: int, after: int, until: int) -> list[LogEntry]:
        """The last `count` entries between two revisions, newest first."""
        entries: list[LogEntry] = []
        async for piece in self._pieces(after, min(until, self.now.rev), self._entry, backwards=True):
            entries += piece
            if len(entries) >= count:
                break
        return entries[:count]

    async def combats(self) -> list[CombatInfo]:
        return await self.history.combats(self.now.rev)

    async def report(self, start: int, end: int) -> CombatReport | None:
        """The log is read twice, since a step is undone by a later one."""
        reporter = Reporter(self.now, await self.undone(start - 1, end))
        async for _ in self.log(reporter.read, start - 1, end):
            pass
        return await self.work(reporter.report)

    async def pictures_at(self, rev: int) -> Pictures:
        head = await self.history.cursor_at(rev)
        return await self.work(lambda: visible_past.past_pictures(head.state(), self.viewer, self.now))

    async def replay(self, start: int, end: int) -> tuple[bytes, AsyncIterator[list[bytes]]]:
        """The view before the revision `start` and the updates from there, as JSON. Each follows on from the last."""
        head = await self.history.cursor_at(start - 1)
        before = await self.work(head.state)
        view = await self.work(lambda: json.encode(visible_past.past_view(before, self.viewer, self.now)))
        base, last = before.rev, LastSeen()

        def update(record: Record) -> Iterator[bytes]:
            nonlocal before, base
            revision = read_record(record)
            head.play(revision)
            after = head.state()
            change = visible_past.past_update(before, after, revision.read_entry(), self.viewer, self.now, last)
            before = after
            if not visible_past.is_empty(change):
                change.base, base = base, change.rev
                yield json.encode(change)

        return view, self._pieces(start - 1, end, update)
