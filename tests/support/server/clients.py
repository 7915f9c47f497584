"""The holder of a link, on the stock python-socketio client, keeping its view up to date as a page would."""

import asyncio
import json
import secrets
from urllib.parse import urlsplit

import aiohttp
import socketio

from support.views import applied

PATIENCE = 20


def updated(view, update):
    """The view after an update, which must follow on from it."""
    assert update["base"] == view["rev"], f"a gap between {view['rev']} and {update['base']}"
    log = {"log": [*view.get("log", ()), *update["log"]]} if "log" in update else {}
    return applied(view, update) | log


def board_of(view):
    """A view without what belongs to one connection."""
    return {name: value for name, value in view.items() if name not in ("log", "you", "protocol", "earlier")}


def logged(entries, kind):
    return [line["event"] for entry in entries for line in entry["lines"] if line["event"]["type"] == kind]


def said(entries):
    return [event["text"] for event in logged(entries, "said")]


async def eventually(holds):
    pause = 0.005
    async with asyncio.timeout(PATIENCE):
        while not (found := holds()):
            await asyncio.sleep(pause)
            pause = min(1.1 * pause, 0.03)  # A long wait need not wake the loop so often.
    return found


class Client:
    """`heard` is every event and acknowledgement so far, as (name, data). HTTP works without connecting.

    `source` is the loopback address to come from, and `trust` the TLS settings for a test's own certificate.
    """

    def __init__(self, link, source=None, trust=True):
        self.link = link
        self.url, _, self.key = link.partition("#")
        self.heard = []
        self.view = self.sio = self.problem = None
        self._http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=source and (source, 0), ssl=trust))

    async def connect(self, transports=("websocket",), **auth):
        """Returns once the snapshot is in. A refusal raises, and is left in `heard` as "connect_error"."""
        await self.disconnect()
        self.view = None
        self.sio = socketio.AsyncClient(
            reconnection=False,
            handle_sigint=False,
            http_session=self._http,
            websocket_extra_options={"max_msg_size": 0},
        )
        self.sio.on("*", self._hear)
        self.sio.on("connect_error", lambda data: self.heard.append(("connect_error", data)))
        path = f"{urlsplit(self.url).path}socket.io"
        auth, refusals = {"key": self.key, **auth}, len(self.events("connect_error"))
        await self.sio.connect(self.url, auth=auth, transports=transports, socketio_path=path, wait=False)
        await self.until(lambda: self.view or len(self.events("connect_error")) > refusals)
        if not self.view:  # Older releases of the library would wait out their time before they said so.
            await self.sio.eio.disconnect()
            raise socketio.exceptions.ConnectionError(self.events("connect_error")[-1])
        return self

    def _hear(self, event, data):
        self.heard.append((event, data))
        try:
            if event == "snapshot":
                self._replaced, self.view = self.view, data
            elif event == "update":
                self.view = updated(self.view, data)
        except (AssertionError, TypeError) as problem:
            self.problem = problem

    async def disconnect(self):
        if self.sio:
            await self.sio.disconnect()

    async def close(self):
        await self.disconnect()
        await self._http.close()

    async def until(self, holds):
        found = await eventually(lambda: self.problem or holds())
        assert self.problem is None, self.problem
        return found

    async def catch_up(self, rev):
        """Like `reach`, for a revision that may hold nothing for this seat. Its updates must have left nothing out."""
        async with asyncio.timeout(PATIENCE):
            while self.view["rev"] < rev:
                await asyncio.sleep(0.1)
                if self.view["rev"] < rev:
                    await self.call("resync")
                    assert board_of(self._replaced) | {"rev": 0} == board_of(self.view) | {"rev": 0}

    async def reach(self, rev):
        await self.until(lambda: self.view["rev"] >= rev)

    async def call(self, event, data=None):
        answer = await self.sio.call(event, data, timeout=PATIENCE)
        self.heard.append(("ack", answer))
        return answer

    async def send(self, do, **fields):
        """Send a command and return its acknowledgement."""
        return await self.call("command", {"id": secrets.token_hex(6), "do": do, **fields})

    async def do(self, do, **fields):
        """Send a command that must be accepted, and return its revision."""
        answer = await self.send(do, **fields)
        assert answer["ok"], answer
        await self.reach(answer["rev"])
        return answer["rev"]

    async def ask(self, ask, **fields):
        answer = await self.call("query", {"ask": ask, **fields})
        assert answer["ok"], answer
        return answer["reply"]

    def events(self, name):
        return [data for event, data in self.heard if event == name]

    def id_of(self, name):
        return next(key for key, character in self.view["characters"].items() if character["name"] == name)

    def character(self, name):
        return self.view["characters"][self.id_of(name)]

    async def fetch(self, method, path, headers=(), **options):
        """Returns the response, with its bytes as `data`."""
        headers = {"Authorization": f"Bearer {self.key}", **dict(headers)}
        async with self._http.request(method, self.url + path, headers=headers, **options) as response:
            response.data = await response.read()
        return response

    async def api(self, method, path, status=200, **options):
        """Call `api/path`, check the status, and return the JSON or the bytes."""
        response = await self.fetch(method, f"api/{path}", **options)
        assert response.status == status, (response.status, response.data[:300])
        return json.loads(response.data) if response.content_type == "application/json" else response.data
