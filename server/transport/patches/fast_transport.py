"""The patched libraries: no task for each message, a bound on strangers, and crowds that come and go in turn."""

import asyncio
import re
from collections import OrderedDict
from contextlib import suppress
from functools import partial
from typing import Any, cast

from aiohttp import web
from engineio.async_drivers.aiohttp import WebSocket
from engineio.exceptions import EngineIOError
from engineio.packet import Packet
from msgspec import Raw

from clashgrid.server.base.errors import Failure
from clashgrid.server.base.limits import BULKY_BYTES, MAX_TRANSPORT_MESSAGE
from clashgrid.server.base.protocol import Role
from clashgrid.server.transport.channel import Channel
from clashgrid.server.transport.library_log import report
from clashgrid.server.transport.message import Acknowledgement
from clashgrid.server.transport.packets import read_event
from clashgrid.server.transport.patches.fast_channel import FastChannel
from clashgrid.server.transport.server import Transport
from clashgrid.server.transport.socket_limit import SocketLimit
from clashgrid.server.transport.turnstile import Turnstile

_NUMBERED_EVENT = re.compile(r"2([0-9]{1,15})(?=\[)")


class _ReadRequest:
    """A request with its body in hand. The library reads only once, and would take the first part for the whole."""

    def __init__(self, request: web.Request, body: bytes) -> None:
        self._request = request
        self.headers = {"Content-Length": str(len(body))}
        self.content = asyncio.StreamReader()
        self.content.feed_data(body)
        self.content.feed_eof()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._request, name)


class _WebSocket(WebSocket):  # type: ignore[misc]
    """Hands messages straight on, where the library would make a task and a timer for each. It still gets the rest."""

    def __init__(self, transport: "FastTransport", handler: Any, engine: Any) -> None:
        super().__init__(handler, engine)
        self._transport = transport
        self._socket = handler.__self__

    async def __call__(self, environ: dict[str, Any]) -> web.WebSocketResponse:
        # Compression would be paid for once for each client.
        self._sock = web.WebSocketResponse(max_msg_size=MAX_TRANSPORT_MESSAGE, compress=False)
        await self._sock.prepare(environ["aiohttp.request"])
        environ.clear()  # A second copy of the headers, which would last as long as the connection.
        await (self.handler(self) if self._socket.connected else self._converse())
        return self._sock

    async def _converse(self) -> None:
        """A session that was never on polling needs neither of the tasks that the library would keep for it."""
        socket = self._socket
        socket.connected = socket.upgraded = True
        socket.queue.skip_queue()
        try:
            while not socket.closed:
                packet = Packet(encoded_packet=await self.wait())
                with suppress(EngineIOError, IndexError):  # It is of no known type.
                    await socket.receive(packet)
                await asyncio.sleep(0)
        except OSError:
            return
        finally:
            await socket.close(wait=False, abort=True)

    async def wait(self) -> str | bytes:
        while True:
            try:
                packet: str | bytes = await super().wait()
            except OSError:
                await self._transport.turnstile.wait()  # A crowd leaves in turn too.
                raise
            if not (isinstance(packet, str) and packet[:1] == "4" and self._socket.upgraded) or self._socket.closed:
                return packet
            await self._transport.receive(self._socket.sid, packet[1:])


class FastTransport(Transport):
    def __init__(self, socket_limit: SocketLimit) -> None:
        super().__init__(socket_limit)
        self._engine.create_queue = FastChannel
        self._accept = self._engine.handlers["connect"]
        self._engine.on("connect", self._opened)
        self._dispatch = self._engine.handlers["message"]
        self._engine.on("message", self.receive)
        self._engine._async = {**self._engine._async, "websocket": partial(_WebSocket, self)}
        self._depart = self._engine.handlers["disconnect"]
        self._engine.on("disconnect", self._closed)
        self.turnstile = Turnstile()
        self._strangers: OrderedDict[str, FastChannel] = OrderedDict()
        self._spectators: set[FastChannel] = set()

    async def _opened(self, engine_sid: str, environ: dict[str, Any]) -> None:
        socket = self._engine.sockets[engine_sid]
        channel: FastChannel = socket.queue
        channel.socket, socket.poll = socket, channel.poll
        channel.expect_key(True)
        self._strangers[engine_sid] = channel
        if environ["aiohttp.request"].query.get("transport") == "websocket":
            self._take_websocket(channel, environ["aiohttp.request"])
        await self._accept(engine_sid, {"channel": channel})

    async def _closed(self, engine_sid: str, reason: object) -> None:
        try:
            await self._depart(engine_sid, reason)
        finally:
            self._strangers.pop(engine_sid, None)
            if socket := self._engine.sockets.pop(engine_sid, None):  # The library would go on counting it.
                socket.queue.end_poll()

    def _take_websocket(self, channel: FastChannel, request: web.Request) -> None:
        channel.websocket = request
        self._socket_limit.vouch(request, lambda: channel.role is not None and channel.websocket is request)

    def _channel_of(self, sid: str, environ: dict[str, Any]) -> Channel:
        channel: Channel = environ["channel"]
        return channel

    def admit(self, channel: Channel, role: Role) -> None:
        assert isinstance(channel, FastChannel)
        self._check_room(role, len(self._engine.sockets) - len(self._strangers))
        if role == "spectator":
            self._spectators.add(channel)
        channel.role = role
        self._strangers.pop(channel.socket.sid, None)

    def dismiss(self, channel: Channel) -> None:
        assert isinstance(channel, FastChannel)
        super().dismiss(channel)
        self._spectators.discard(channel)
        channel.end_poll()
        channel.role = None
        if channel.socket.sid in self._engine.sockets:  # It may have closed while it was being let in.
            self._strangers[channel.socket.sid] = channel

    def _make_room(self) -> None:
        """The stranger who has had longest to show a key makes way for a newcomer, or else a spectator does."""
        if len(self._engine.sockets) < self._socket_limit.capacity:
            return
        if not (self._strangers or self._spectators):
            raise Failure("unavailable", f"The server is full: it takes {self._socket_limit.capacity:,} connections.")
        channel = self._strangers.popitem(last=False)[1] if self._strangers else self._spectators.pop()
        channel.drop()
        self._engine.sockets.pop(channel.socket.sid, None)

    async def receive(self, engine_sid: str, packet: object) -> None:
        """Handle one Socket.IO packet, and then give way, however many more this client has sent."""
        if not isinstance(packet, str):  # Binary, or what the library took for JSON: no Socket.IO packet is either.
            return
        if len(packet) > BULKY_BYTES and (stranger := self._strangers.get(engine_sid)):
            stranger.drop()  # Nobody could be charged for reading it.
            return
        if packet[:1] != "2":  # Not an event, so it joins or leaves.
            await self.turnstile.wait()
            if engine_sid not in self._sio.environ:
                return
        try:
            if not await self._answer(engine_sid, packet):
                await self._dispatch(engine_sid, packet)
        except Exception as error:
            report(error)
        await asyncio.sleep(0)

    async def _answer(self, engine_sid: str, packet: str) -> bool:
        """Answer a seated client's ordinary event without the library's many layers, or say that it is no such one."""
        socket, numbered = self._engine.sockets.get(engine_sid), _NUMBERED_EVENT.match(packet)
        if not (numbered and socket and socket.queue.role) or len(packet) > BULKY_BYTES:
            return False
        sid = self._sio.manager.sid_from_eio_sid(engine_sid, "/")
        event, argument = read_event(packet[numbered.end() :].encode())
        if event not in self._handlers or not self._sio.manager.is_connected(sid, "/"):
            return False
        answer = await self._handlers[event](sid, cast(Raw, argument))
        socket.queue.send(Acknowledgement(int(numbered[1]), answer))
        return True

    async def handle(self, request: web.Request) -> web.StreamResponse:
        engine_sid = request.query.get("sid")
        if engine_sid is None:
            await self.turnstile.wait()
            self._make_room()
        self._check_running()
        socket = self._engine.sockets.get(engine_sid)
        if socket and socket.queue.role in ("gm", "player"):
            self._socket_limit.vouch(request)
        if request.method == "POST" and socket:
            body = await request.clone(client_max_size=MAX_TRANSPORT_MESSAGE).read()
            return await self._pass_on(cast(web.Request, _ReadRequest(request, body)))
        if "Upgrade" in request.headers and socket and not socket.upgraded:
            self._take_websocket(socket.queue, request)
        return await self._pass_on(request)

    def _drop_all(self) -> None:
        for socket in list(self._engine.sockets.values()):
            socket.queue.drop()
