"""python-socketio, set up for this server: it does the handshake, the heartbeat, polling and acknowledgements."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import socketio
from aiohttp import web
from msgspec import Raw

from clashgrid.server.base.errors import Failure, rejection
from clashgrid.server.base.limits import MAX_TRANSPORT_MESSAGE
from clashgrid.server.base.protocol import Rejected, Role
from clashgrid.server.transport.channel import Channel
from clashgrid.server.transport.keepalive import KeepAlive
from clashgrid.server.transport.library_log import LibraryLog
from clashgrid.server.transport.packets import UNREADABLE, LazyPacket
from clashgrid.server.transport.socket_limit import SocketLimit

Join = Callable[[str, Channel, bytes], Awaitable[None]]
"""Takes a client's id, its channel and the JSON that it offers. It raises to refuse."""
EventHandler = Callable[[str, Raw], Awaitable[object]]
"""Takes a client's id and the JSON that it sent, and returns the acknowledgement."""


class Transport(ABC):
    """What the stock libraries and the patched ones have in common. `handle` is the route."""

    def __init__(self, socket_limit: SocketLimit) -> None:
        logger = LibraryLog()
        self._sio = socketio.AsyncServer(
            async_mode="aiohttp",
            async_handlers=False,  # One client's commands are applied in the order sent.
            serializer=LazyPacket,
            cors_allowed_origins=[],  # The HTTP guard checks origins, for every route alike.
            max_http_buffer_size=MAX_TRANSPORT_MESSAGE,
            logger=logger,
            engineio_logger=logger,
        )
        self._engine = self._sio.eio
        self._socket_limit = socket_limit
        self._handlers: Mapping[str, EventHandler] = {}
        self._stopping = False
        self.keepalive = KeepAlive()

    def listen(self, join: Join, leave: Callable[[str], None], handlers: Mapping[str, EventHandler]) -> None:
        async def connect(sid: str, environ: dict[str, Any], offered: object) -> None:
            # Each disconnection searches every room, so with a room for each client a crowd would leave in O(n²).
            await self._sio.leave_room(sid, sid)
            try:
                await join(sid, self._channel_of(sid, environ), bytes(offered) if isinstance(offered, Raw) else b"{}")
            except Exception as error:
                refusal = rejection(error)
                raise socketio.exceptions.ConnectionRefusedError(refusal.message, refusal) from None
            if self._engine_sid(sid) is None:  # It left while it was being let in.
                leave(sid)

        *others, last = handlers
        unknown = Rejected(False, "invalid", f"The events are {', '.join(others)} and {last}.")
        self._sio.on("connect", connect)
        self._sio.on("disconnect", lambda sid, _reason=None: leave(sid))
        self._sio.on(UNREADABLE, lambda _sid, refusal: rejection(refusal))
        self._sio.on("*", lambda *_: unknown)
        self._handlers = handlers
        for event, handler in handlers.items():
            self._sio.on(event, handler)

    def set_heartbeat(self, seconds: int) -> None:
        """Either end gives up on a line that has been silent for this long: half until a ping, half for its answer."""
        self._engine.ping_interval = self._engine.ping_timeout = seconds // 2

    @abstractmethod
    async def handle(self, request: web.Request) -> web.StreamResponse: ...

    @abstractmethod
    def admit(self, channel: Channel, role: Role) -> None:
        """Count in a client that has shown a key, or refuse a spectator who would take the room kept for seats."""

    def dismiss(self, channel: Channel) -> None:
        """A client has left its table, and is a stranger again."""
        self.keepalive.discard(channel)
        channel.expect_key(True)

    async def disconnect(self, sid: str) -> None:
        """Hang up, after whatever has been sent."""
        await self._sio.disconnect(sid)

    async def stop(self) -> None:
        self._stopping = True
        self.keepalive.stop()
        self._drop_all()
        await self._sio.shutdown()

    @abstractmethod
    def _channel_of(self, sid: str, environ: dict[str, Any]) -> Channel: ...

    @abstractmethod
    def _drop_all(self) -> None: ...

    def _engine_sid(self, sid: str) -> str | None:
        engine_sid: str | None = self._sio.manager.eio_sid_from_sid(sid, "/")
        return engine_sid

    def _check_room(self, role: Role, admitted: int) -> None:
        if role == "spectator" and admitted >= self._socket_limit.room_for_spectators:
            raise Failure("unavailable", "The server has no room for more spectators just now.")

    def _check_running(self) -> None:
        if self._stopping:
            raise Failure("unavailable", "The server is stopping.")

    async def _pass_on(self, request: web.Request) -> web.StreamResponse:
        try:
            response: web.StreamResponse | None = await self._engine.handle_request(request)
        except (ValueError, RecursionError):
            if "Upgrade" in request.headers and request.transport:
                request.transport.abort()
            raise web.HTTPBadRequest(text="That is not an Engine.IO packet.") from None
        return web.Response() if response is None else response
