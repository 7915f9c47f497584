"""What each event that a client sends does at its table."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import perf_counter
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from clashgrid import rules
from clashgrid.rules.base.limits import Id
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.placing import scene_meant
from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.model.commands import Undo
from clashgrid.rules.model.proposal_commands import Admit
from clashgrid.rules.views.queries import AnyQuery, AskControls
from clashgrid.server.base.decoding import check_size, decode
from clashgrid.server.base.errors import Failure
from clashgrid.server.base.limits import BULKY_BYTES
from clashgrid.server.base.metrics import COMMAND_SECONDS
from clashgrid.server.base.protocol import Accepted, Answered, Point, Rejected
from clashgrid.server.live.admissions import seat_newcomer
from clashgrid.server.live.connection import Connection
from clashgrid.server.live.cpu_budget import CpuAccount
from clashgrid.server.live.table import Table

T = TypeVar("T")
Handler = Callable[[Table, Connection, Raw], Awaitable[Accepted | Rejected | Raw]]


class _Identified(Struct):
    id: Id = ""


_COMMAND: msgspec.json.Decoder[AnyCommand] = msgspec.json.Decoder(AnyCommand)
_IDENTIFIED = msgspec.json.Decoder(_Identified)
_QUERY: msgspec.json.Decoder[AnyQuery] = msgspec.json.Decoder(AnyQuery)
_POINT = msgspec.json.Decoder(Point)


def _check_may_act(connection: Connection) -> None:
    if connection.read_only or connection.seat.role == "spectator":
        raise Refused("forbidden", "This view is read-only.")


async def _read(decoder: msgspec.json.Decoder[T], data: Raw, account: CpuAccount) -> T:
    """A short message has been checked on its way in. Checking a bulky one is work, and so is done here."""
    if len(data) <= BULKY_BYTES:
        return decode(decoder, data)

    def read() -> T:
        check_size(bytes(data))
        return decode(decoder, data)

    return await account.run_or_refuse(read, heavy=True)


async def _command(table: Table, connection: Connection, data: Raw) -> Accepted | Rejected:
    began = perf_counter()
    _check_may_act(connection)
    try:
        command = await _read(_COMMAND, data, connection.asking)
    except Refused as refusal:
        with suppress(Refused):  # Its id cannot be read either, so the first refusal is raised.
            # One that was past a limit has not been read, and may fare better when it is sent again.
            if refusal.code != "limit" and (command_id := decode(_IDENTIFIED, data).id):
                return await table.refuse(command_id, connection.viewer, refusal)
        raise
    if not command.id:
        raise Refused("invalid", "A command needs an `id`: any string that this seat has not used before.")
    if isinstance(command, Undo) and command.rev is not None and command.rev >= connection.rev:
        command = replace(command, rev=table.state.rev)  # It has seen all that it was told of.
    answer = await table.submit(command, connection.viewer, account=connection.playing, bulky=len(data) > BULKY_BYTES)
    if isinstance(command, Admit) and answer.ok:
        await seat_newcomer(table, command.seat)
    COMMAND_SECONDS.observe(perf_counter() - began)
    return answer


async def _query(table: Table, connection: Connection, data: Raw) -> Raw:
    query = await _read(_QUERY, data, connection.asking)
    state, viewer = table.state_for(connection.seat), connection.viewer
    if connection.controls and isinstance(query, AskControls):
        connection.controls.chosen = query.by

    def answer() -> Raw:
        return Raw(msgspec.json.encode(Answered(True, rules.ask(state, query, viewer))))

    heavy = len(data) > BULKY_BYTES or rules.is_heavy(state, query, table.scales)
    return await connection.asking.run_or_refuse(answer, heavy)


async def _point(table: Table, connection: Connection, data: Raw) -> Accepted:
    _check_may_act(connection)
    point = await _read(_POINT, data, connection.asking)
    if point.pull and connection.viewer.role != "gm":
        raise Refused("forbidden", "Only the GM can pull everyone's view.")
    state, at = table.state, point.at
    scene = scene_meant(state, connection.viewer, point.scene or None)
    if not all(0 <= part < side for part, side in zip(at, state.scenes[scene].layout.size, strict=True)):
        raise Refused("invalid", "That square is off the map.")
    if connection.points:
        connection.points.spend()
    table.point(
        Point(at, connection.seat.name, msgspec.UNSET if scene == state.active else scene, point.pull or msgspec.UNSET)
    )
    return Accepted(True, table.state.rev)


async def _resync(table: Table, connection: Connection, _data: Raw) -> Accepted:
    snapshot, state = await table.snapshot_for(connection)
    if not table.audience.holds(connection):
        raise Failure("unavailable", "This connection is not at the table just now.")
    table.audience.send_snapshot(connection, snapshot, state)
    return Accepted(True, state.rev)


async def _probe(_table: Table, connection: Connection, _data: Raw) -> Accepted:
    return Accepted(True, connection.rev)


HANDLERS: dict[str, Handler] = {
    "command": _command,
    "query": _query,
    "point": _point,
    "probe": _probe,
    "resync": _resync,
}
