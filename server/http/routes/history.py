"""A table's present and past, as one seat may see them."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct, json

from clashgrid import rules
from clashgrid.server.base.errors import Failure
from clashgrid.server.base.limits import LOG_PAGE
from clashgrid.server.base.protocol import CombatInfo, LogPage
from clashgrid.server.http.app_keys import SETTINGS
from clashgrid.server.http.auth import seated
from clashgrid.server.http.downloads import downloading
from clashgrid.server.http.markdown import Transcript
from clashgrid.server.http.replies import attachment, reply
from clashgrid.server.http.requests import query
from clashgrid.server.live.history_reader import HistoryReader
from clashgrid.server.store.seats import viewer_of

routes = web.RouteTableDef()
_JSON = {"Content-Type": "application/json"}
_MARKDOWN = {"Content-Type": "text/markdown; charset=utf-8"}


class _LogQuery(Struct):
    format: Literal["json", "md"] = "json"


class _PageQuery(Struct):
    before: Annotated[int, Meta(ge=0)]


async def _json_array(pieces: AsyncIterator[list[bytes]], opening: bytes, closing: bytes) -> AsyncIterator[bytes]:
    yield opening
    comma = b""
    async for piece in pieces:
        yield comma + b",".join(piece)
        comma = b","
    yield closing


async def _markdown(reader: HistoryReader) -> AsyncIterator[bytes]:
    """The log is read twice, since an entry is struck out by a later one."""
    transcript = Transcript(await reader.undone())
    yield transcript.title(reader.now.name).encode()
    async for piece in reader.log(transcript.entry):
        yield "".join(piece).encode()


@routes.get("/api/summary")
async def summary(request: web.Request) -> web.Response:
    table, seat = await seated(request)
    state = table.state_for(seat)
    account = table.cpu_accounts.account(seat, "queries", request.app[SETTINGS].rate_limit)
    return await account.run_or_refuse(lambda: reply(rules.summary(state, viewer_of(seat))), rules.is_heavy(state))


@routes.get("/api/log", allow_head=False)
async def log(request: web.Request) -> web.StreamResponse:
    async with downloading(request, light=True) as (download, reader):
        wanted = query(request, _LogQuery).format
        named = attachment(f"{reader.now.name}.{wanted}")
        if wanted == "md":
            return await download.send(_markdown(reader), _MARKDOWN | named)
        return await download.send(_json_array(reader.log(json.encode), b"[", b"]"), _JSON | named)


@routes.get("/api/log/page", allow_head=False)
async def log_page(request: web.Request) -> web.StreamResponse:
    async with downloading(request) as (download, reader):
        entries = await reader.latest(LOG_PAGE + 1, 0, query(request, _PageQuery).before - 1)

        async def page() -> AsyncIterator[bytes]:
            found = LogPage(tuple(reversed(entries[:LOG_PAGE])), len(entries) > LOG_PAGE)
            yield await reader.work(lambda: json.encode(found))

        return await download.send(page(), _JSON)


@routes.get("/api/combats")
async def combats(request: web.Request) -> web.Response:
    async with downloading(request) as (_, reader):
        return reply(await reader.combats())


async def _combat_asked_for(request: web.Request, reader: HistoryReader) -> CombatInfo:
    by_start = {str(combat.start): combat for combat in await reader.combats()}
    if (combat := by_start.get(request.match_info["start"])) is None:
        raise Failure("not-found", "No combat began at that revision.")
    return combat


@routes.get("/api/combats/{start}/report", allow_head=False)
async def report(request: web.Request) -> web.Response:
    async with downloading(request) as (_, reader):
        combat = await _combat_asked_for(request, reader)
        made = await reader.report(combat.start, combat.end) if combat.end else None
        if made is None:
            raise Failure("not-found", "That combat has no report, as it has not been finished.")
        return reply(made)


@routes.get("/api/combats/{start}", allow_head=False)
async def replay(request: web.Request) -> web.StreamResponse:
    async with downloading(request) as (download, reader):
        combat = await _combat_asked_for(request, reader)
        view, updates = await reader.replay(combat.start, combat.end or reader.now.rev)
        return await download.send(_json_array(updates, b'{"view":%b,"updates":[' % view, b"]}"), _JSON)
