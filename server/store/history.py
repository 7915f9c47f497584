"""A table's past, as checkpoints and stored changes. No rule is ever run again, and large work is left to a thread."""

import asyncio
from collections.abc import AsyncIterator, Callable
from time import perf_counter
from typing import TypeVar

from clashgrid.rules.model.events import Entry
from clashgrid.rules.model.state import State
from clashgrid.server.base.errors import Failure, log
from clashgrid.server.base.protocol import CombatInfo
from clashgrid.server.base.tasks import spawn
from clashgrid.server.store.format.checkpoints import CheckpointWriter, HistoryCursor
from clashgrid.server.store.format.packing import UNREADABLE, is_bulky
from clashgrid.server.store.format.records import read_record
from clashgrid.server.store.history_usage import HistoryUsage, cost_of
from clashgrid.server.store.interface import PAGE_BYTES, Checkpoint, Record, Store, StoreError
from clashgrid.server.store.migrations.versions import current_version

T = TypeVar("T")
CHECKPOINT_EVERY = 200
LATEST = 2**31 - 1
_SECONDS_PER_TURN = 0.002
_CHECKPOINT_BYTES_PER_RECORD_BYTE = 2


def _damaged(what: str, cause: Exception | None = None) -> StoreError:
    log.warning("A table's history is damaged: %s cannot be read%s.", what, f" ({cause!r})" if cause else "")
    return StoreError(f"This table's saved history is damaged: {what} cannot be read. Restore it from a backup.")


class History:
    def __init__(self, store: Store, table: str) -> None:
        self.store = store
        self.table = table
        self.usage = HistoryUsage()
        self._writer = CheckpointWriter()
        self._saving = asyncio.Lock()
        self._bytes_until_checkpoint = 0

    async def pages(self, after: int, until: int = LATEST) -> AsyncIterator[list[Record]]:
        """The records, as many at a time as are safe to hold."""
        while after < until:
            last = min(until, after + CHECKPOINT_EVERY)
            page = await self.store.records(self.table, after, last)
            if not page:
                return
            yield page
            after = page[-1].rev
            if after < last and sum(len(record.body) for record in page) < PAGE_BYTES:
                return

    async def records(self, after: int, until: int = LATEST) -> AsyncIterator[Record]:
        """Lets other work in as it goes, so that a long history holds up nobody."""
        async for page in self.pages(after, until):
            began = perf_counter()
            for record in page:
                yield record
                if perf_counter() - began > _SECONDS_PER_TURN:
                    await asyncio.sleep(0)
                    began = perf_counter()

    async def load(self) -> State:
        """The latest state, to play on from."""
        head, checkpoint = await self._start(LATEST)
        is_current = head.version == current_version()
        played = await self._wind(head, LATEST)
        self.usage = head.usage
        if is_current:
            self._bytes_until_checkpoint = len(checkpoint.body) // _CHECKPOINT_BYTES_PER_RECORD_BYTE - played
        return head.state()

    async def cursor_at(self, rev: int = LATEST) -> HistoryCursor:
        head, _ = await self._start(rev)
        await self._wind(head, rev)
        return head

    async def _start(self, rev: int) -> tuple[HistoryCursor, Checkpoint]:
        """The latest checkpoint that can be read."""
        checkpoint = await self.store.checkpoint(self.table, rev)
        if checkpoint is None:
            raise Failure("not-found", "There is no such table.")
        while checkpoint:
            try:
                return await self._open(checkpoint), checkpoint
            except UNREADABLE as error:
                log.warning("Table %s: its checkpoint %d cannot be read (%r).", self.table, checkpoint.rev, error)
            checkpoint = await self.store.checkpoint(self.table, checkpoint.rev - 1)
        raise _damaged("its beginning")

    async def _open(self, checkpoint: Checkpoint) -> HistoryCursor:
        head = await asyncio.to_thread(HistoryCursor.at, checkpoint)
        layouts = {digest: await self.store.layout(self.table, digest) for digest in head.layouts_needed()}

        def fill() -> int:
            head.fill_layouts(layouts)
            return head.state().rev

        if await asyncio.to_thread(fill) != checkpoint.rev:
            raise ValueError("another revision")
        return head

    async def _wind(self, head: HistoryCursor, until: int) -> int:
        """Returns the bytes that were played."""
        played = 0
        async for page in self.pages(head.rev, until):
            await asyncio.to_thread(_play_all, head, page)
            played += sum(map(cost_of, page))
        return played

    async def follow(self, head: HistoryCursor, after: int, until: int = LATEST) -> AsyncIterator[tuple[State, Entry]]:
        """Each state that comes after the one under the cursor, with what was logged on the way to it."""

        def step(record: Record) -> tuple[State, Entry]:
            revision = head.play_record(record)
            return head.state(), revision.read_entry()

        async for record in self.records(after, until):
            try:
                reached = await _read(step, record)
            except UNREADABLE as error:
                raise _damaged(f"revision {record.rev}", error) from None
            yield reached

    def news(self, state: State, until: int) -> AsyncIterator[tuple[State, Entry]]:
        """What others have added since the latest state that is known here."""
        return self.follow(HistoryCursor(current_version(), state, self.usage), state.rev, until)

    async def entries(self, after: int, until: int) -> AsyncIterator[Entry]:
        async for record in self.records(after, until):
            try:
                entry = await _read(_entry_of, record)
            except UNREADABLE as error:
                log.warning("Table %s: revision %d is left out of the log (%r).", self.table, record.rev, error)
                continue
            if entry.events:
                yield entry

    async def combats(self, until: int = LATEST) -> list[CombatInfo]:
        """As they stood at the revision `until`."""
        combats: list[CombatInfo] = []
        for rev, mark in await self.store.marks(self.table):
            if rev > until:
                break
            if mark == "start":
                combats.append(CombatInfo(rev, None))
            elif combats:
                start = combats.pop().start
                if mark != "start-undone":
                    combats.append(CombatInfo(start, rev if mark == "end" else None))
        return combats

    def committed(self, record: Record, state: State) -> None:
        """Count a record that has been saved, and save a checkpoint in the background when one is due."""
        self.usage.add(record)
        if self.earns_checkpoint(cost_of(record)) and record.rev % CHECKPOINT_EVERY == 0:
            spawn(self.save_cursor(HistoryCursor(current_version(), state, self.usage.copy())))

    def earns_checkpoint(self, recorded: int) -> bool:
        """A large table's checkpoints come seldom, or small commands would fill the disk with them."""
        self._bytes_until_checkpoint -= recorded
        return self._bytes_until_checkpoint <= 0

    async def save_checkpoint(self, state: State) -> None:
        await self.save_cursor(HistoryCursor(current_version(), state))

    async def save_cursor(self, head: HistoryCursor) -> None:
        async with self._saving:  # Each relies on the layouts of the one before.
            if self._bytes_until_checkpoint > 0:
                return
            try:
                checkpoint, layouts = await asyncio.to_thread(self._writer.write, head)
                await self.store.save_checkpoint(self.table, checkpoint, layouts)
            except BaseException:
                self._writer = CheckpointWriter()  # Its layouts were not saved after all.
                raise
            self._bytes_until_checkpoint = len(checkpoint.body) // _CHECKPOINT_BYTES_PER_RECORD_BYTE


def _play_all(head: HistoryCursor, page: list[Record]) -> None:
    if head.skip_over(page):
        return
    try:
        for record in page:
            head.play_record(record)
        head.state()
    except UNREADABLE as error:
        raise _damaged(f"revision {record.rev}", error) from None


def _entry_of(record: Record) -> Entry:
    return read_record(record).read_entry()


async def _read(reader: Callable[[Record], T], record: Record) -> T:
    return await asyncio.to_thread(reader, record) if is_bulky(record.body) else reader(record)
