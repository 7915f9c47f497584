"""One table in play. Under its lock each command is applied, committed, and only then shown and acknowledged."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from time import monotonic
from typing import Self
from weakref import proxy

from clashgrid import rules
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.model.basics import GM, Viewer
from clashgrid.rules.model.commands import Say, SetSheet
from clashgrid.rules.model.proposal_commands import Propose
from clashgrid.rules.model.state import State
from clashgrid.rules.model.story_commands import ShowHandout
from clashgrid.rules.queries.workload import Scales
from clashgrid.rules.views.last_seen import LastSeen
from clashgrid.server.base.errors import Failure, rejection
from clashgrid.server.base.protocol import Accepted, Point, Rejected
from clashgrid.server.live.clock import Clock
from clashgrid.server.live.connection import Connection
from clashgrid.server.live.cpu_budget import CpuAccount, CpuAccounts
from clashgrid.server.live.delay import Delayed, revision_shown
from clashgrid.server.live.fanout.audience import Audience
from clashgrid.server.live.fanout.snapshots import Snapshots
from clashgrid.server.live.fanout.updates import RevisionUpdates
from clashgrid.server.live.visible_pictures import check_picture, check_proposed_pictures
from clashgrid.server.store.format.changes import advance, diff
from clashgrid.server.store.format.packing import is_bulky
from clashgrid.server.store.history import LATEST, History
from clashgrid.server.store.interface import Conflict, Listing, Record, Seat, Store, if_the_store_can
from clashgrid.server.store.recording import Recorder, may_be_large
from clashgrid.server.store.seats import viewer_of
from clashgrid.server.store.size_limits import changes_contents
from clashgrid.server.transport.message import Message

_STATES_KEPT = 32
_ADDRESSED = (ShowHandout, Say)


def _roll(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def _receipt(viewer: Viewer, command_id: str) -> str:
    return f"{viewer.seat}:{command_id}"


def _is_heavy(state: State, command: AnyCommand, earlier: State | None, scales: Scales) -> bool:
    if earlier is None:
        return may_be_large(command) or rules.is_heavy(state, command, scales)
    return changes_contents(state, earlier) or any(rules.is_heavy(each, None, scales) for each in (state, earlier))


def _deleted() -> Failure:
    return Failure("not-found", "This table has been deleted.")


class Table:
    def __init__(self, history: History, snapshots: Snapshots, seats: Iterable[Seat]) -> None:
        self.id = history.table
        self.store = history.store
        self.history = history
        self.state = state = snapshots.state
        """The present. Whatever answers a seat reads `state_for`, as spectators may be behind."""
        self.seats = {seat.id: seat for seat in seats}
        self.audience = Audience()
        self.snapshots = snapshots
        self._delayed: Delayed | None = None
        self.cpu_accounts = CpuAccounts()
        self.lock = asyncio.Lock()
        self.used_at = monotonic()
        self._recorder = Recorder(history.usage)
        self._recent = deque([state], maxlen=_STATES_KEPT)
        self.scales = Scales()
        self._seen: Mapping[Viewer, LastSeen] = {}
        table = proxy(self)  # With no cycle, a table's memory is free as soon as it is unloaded.
        self.clock = Clock(
            lambda command, rev: table.submit(command, GM, only_at=rev),
            self.audience.count_down,
            self.cpu_accounts.autopilot,
        )
        self.clock.review(state)

    @classmethod
    async def load(cls, store: Store, table_id: str) -> Self:
        history = History(store, table_id)
        state = await history.load()
        snapshots, earlier = await Snapshots.load(history, state), None
        if state.options.watch_delay:
            head = await history.cursor_at(await revision_shown(history, state))
            earlier = await Snapshots.load(history, head.state())
        table = cls(history, snapshots, await store.seats(table_id))
        if earlier:
            table._delayed = Delayed(history, earlier, state, table.audience)
        return table

    def close(self) -> None:
        self.clock.stop()
        if self._delayed:
            self._delayed.stop()

    def _source_for(self, seat: Seat) -> "Table | Delayed":
        delayed = self._delayed
        return delayed if delayed and not delayed.over and seat.role == "spectator" else self

    def state_for(self, seat: Seat) -> State:
        """The latest state that a seat may know anything of."""
        return self._source_for(seat).state

    async def snapshot_for(self, connection: Connection) -> tuple[Message, State]:
        """With the state that it is of. Send it before giving way."""
        while True:
            source = self._source_for(connection.seat)
            snapshot = await source.snapshots.take(connection, source.lock)
            if source is self._source_for(connection.seat):  # Or a delay has begun or ended meanwhile.
                return snapshot, source.state

    async def submit(
        self,
        command: AnyCommand,
        viewer: Viewer,
        *,
        only_at: int | None = None,
        account: CpuAccount | None = None,
        bulky: bool = False,
    ) -> Accepted | Rejected:
        """Every command gets an answer, and a repeated id gets the first one. The work is charged to `account`."""
        receipt, seats, account = _receipt(viewer, command.id), self.seats, account or self.cpu_accounts.house
        async with self.lock:
            try:
                account.check()
                while True:
                    if only_at is not None and only_at != self.state.rev:
                        return Rejected(False, "stale", "The table has moved on.")
                    if self.seats is not seats and self.seats.get(viewer.seat) != seats.get(viewer.seat):
                        raise Failure("unavailable", "Your seat has just been changed. Try again.")
                    try:
                        return await self._commit(command, viewer, receipt, account, bulky)
                    except Refused as refusal:
                        if not await self._catch_up():
                            return await self.refuse(command.id, viewer, refusal)
                    except Conflict:
                        behind = await self._catch_up()
                        if first := await self.store.answer(self.id, receipt):
                            return first
                        if not behind:
                            raise _deleted() from None
            except Exception as error:
                failed = rejection(error)  # First, so that a bug is logged even if the command was saved before it.
                return await self._first_answer(receipt) or failed

    async def perform(self, command: AnyCommand, viewer: Viewer) -> tuple[State, State]:
        """Apply a command that the server made itself. It raises a refusal, or returns the states on either side."""
        async with self.lock:
            while True:
                before = self.state
                try:
                    receipt = _receipt(viewer, secrets.token_hex(8))
                    await self._commit(command, viewer, receipt, self.cpu_accounts.house, bulky=True)
                except Conflict:
                    if not await self._catch_up():
                        raise _deleted() from None
                else:
                    return before, self.state

    async def refuse(self, command_id: str, viewer: Viewer, refusal: Refused) -> Accepted | Rejected:
        receipt = _receipt(viewer, command_id)
        with if_the_store_can("keep a refusal"):
            return await self.store.refuse(self.id, receipt, rejection(refusal))
        return await self._first_answer(receipt) or rejection(refusal)

    async def _first_answer(self, receipt: str) -> Accepted | Rejected | None:
        with if_the_store_can("look up a command's first answer"):
            return await self.store.answer(self.id, receipt)
        return None

    async def _commit(
        self, command: AnyCommand, viewer: Viewer, receipt: str, account: CpuAccount, bulky: bool
    ) -> Accepted:
        before = self.state
        if isinstance(command, SetSheet) and viewer.role != "gm":
            await check_picture(self.history, before, command, viewer)
        if isinstance(command, Propose):
            await check_proposed_pictures(self.history, before, command, viewer)
        needed = rules.revision_needed(before, command, viewer)
        earlier = None if needed is None else await self._state_at(needed)
        heavy = bulky or _is_heavy(before, command, earlier, self.scales)
        job = partial(self._work_out, before, command, viewer, receipt, earlier, self.audience.viewers())
        record, updates = await account.run(job, heavy)
        await self._save(record)
        self.history.committed(record, updates.after)
        if heavy and is_bulky(record.body):  # Or the states kept for Undo could hold many tables' worth.
            self._recent = deque([before], maxlen=_STATES_KEPT)
        await self._advance(updates)
        if self.state.name != before.name:
            await self.store.list_table(Listing(self.id, self.state.name, self.state.game))
        return Accepted(True, record.rev)

    def _work_out(
        self,
        before: State,
        command: AnyCommand,
        viewer: Viewer,
        receipt: str,
        earlier: State | None,
        viewers: list[Viewer],
    ) -> tuple[Record, RevisionUpdates]:
        """All of a command's work. The updates come before the commit, so that what cannot be shown is never saved."""
        seats = [viewer_of(seat) for seat in self.seats.values()] if isinstance(command, _ADDRESSED) else []
        applied = rules.apply(before, command, viewer, _roll, earlier=earlier, seats=seats)
        shown = self._delayed.shown if self._delayed else before.rev
        record = self._recorder.record(before, applied, command, viewer, receipt, shown)
        updates = RevisionUpdates(before, applied.state, applied.entry, viewer.seat, self._seen)
        updates.prepare(viewers)
        return record, updates

    def _save(self, record: Record) -> Awaitable[None]:
        return self.store.commit(self.id, record)

    async def _advance(self, updates: RevisionUpdates) -> None:
        self.state, self._seen = updates.after, updates.seen
        self._recent.append(self.state)
        self.snapshots.advance(self.state, updates.entry)
        self.clock.review(self.state)
        self.audience.publish(updates)
        if self._delayed and not self._delayed.over:
            self._delayed.follow(self.state)
        elif self.state.options.watch_delay:
            self._delayed = Delayed(self.history, self.snapshots.fork(), self.state, self.audience)
        else:
            self._delayed = None
        if rules.rewrites_past(updates.before, updates.after):
            await self._start_afresh([each for each in self.audience.everyone() if each.viewer.role != "gm"])

    async def _start_afresh(self, connections: Iterable[Connection]) -> None:
        """Send new snapshots, under the lock."""
        live = [each for each in connections if self._source_for(each.seat) is self]
        await self.audience.start_afresh(live, self.snapshots)

    async def _state_at(self, rev: int) -> State:
        if 0 <= self.state.rev - rev < len(self._recent):
            return self._recent[rev - self.state.rev - 1]
        head, state = await self.history.cursor_at(rev), self.state
        # Rebuilt on today's state, so that only what really differs is sent out again.
        return await self.cpu_accounts.house.run(lambda: advance(state, diff(state, head.state())), heavy=True)

    async def _catch_up(self) -> bool:
        """Take in what was done elsewhere, and say whether there was anything."""
        return await self._take_in(LATEST)

    async def _take_in(self, until: int) -> bool:
        rev = self.state.rev
        async for state, entry in self.history.news(self.state, until):
            updates, heavy = (
                RevisionUpdates(self.state, state, entry),
                rules.is_heavy(self.state) or rules.is_heavy(state),
            )
            await self.cpu_accounts.house.run(partial(updates.prepare, self.audience.viewers()), heavy)
            await self._advance(updates)
        return self.state.rev != rev

    def point(self, point: Point) -> None:
        tell = self.audience.tell_gm if point.scene else self.audience.tell
        tell(Message("point", point))

    @asynccontextmanager
    async def editing_seats(self) -> AsyncIterator[None]:
        """One change at a time, or a rename could write back a key that has just been revoked."""
        async with self.lock:
            yield
            await self.seats_changed()

    async def seats_changed(self) -> None:
        """The one place where a change of seats takes effect, wherever it was made. A deleted table has none."""
        self.seats = {seat.id: seat for seat in await self.store.seats(self.id)}
        await self._start_afresh(self.audience.reseat(self.seats))
