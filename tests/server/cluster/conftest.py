import asyncio
from contextlib import AsyncExitStack

import pytest

from clashgrid.rules.files.encounter import read_encounter
from clashgrid.server.app import make_app
from clashgrid.server.base.settings import Settings
from clashgrid.server.cli.links import links_of
from clashgrid.server.files.new_tables import create_from_encounter
from support.server.databases import Redis
from support.server.forked import ForkedServer
from support.server.yard import YARD


@pytest.fixture(scope="session")
def redis():
    with Redis() as redis:
        yield redis


class Member:
    """One node, in the test's own process."""

    def __init__(self, node, links, visitor):
        self.node, self._visitor = node, visitor
        self.links = {"gm": links.gm, "watch": links.watch, "host": links.host, **links.players}

    def visit(self, who):
        """`who` is a seat's name, or a link to any node."""
        key = self.links.get(who, who).partition("#")[2]
        return self._visitor(f"{self.links['gm'].partition('#')[0]}#{key}")

    async def join(self, who):
        return await self.visit(who).connect()


@pytest.fixture
async def add_node(postgres, redis, aiohttp_server, visitor, caplog):
    """Starts a node on the test's database, whose first table is the yard."""
    from clashgrid.server.cluster.node import open_node

    async def add_node(database=postgres.url):
        node = await stack.enter_async_context(open_node(database, redis.url))
        if not await node.store.tables():
            await create_from_encounter(node, read_encounter(YARD.encode(), "toml"))
        server = await aiohttp_server(make_app(node, Settings(rate_limit=False)))
        stack.push_async_callback(server.close)
        seats = await node.store.seats((await node.store.tables())[0].id)
        return Member(node, links_of(str(server.make_url("/")), node.host_key, seats), visitor)

    await postgres.empty()
    async with AsyncExitStack() as stack:
        yield add_node
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
async def pair(add_node):
    return await add_node(), await add_node()


@pytest.fixture
def without_checks(monkeypatch):
    """Only Redis can bring news. Ask for it before the nodes."""
    monkeypatch.setattr("clashgrid.server.cluster.node.CHECK_SECONDS", 3600)


@pytest.fixture
async def serve_pair(postgres, redis, tmp_path):
    """Starts two processes at the same moment, on an empty database."""
    servers = []

    async def serve_pair(*options, encounter=YARD, ports=(0, 0)):
        options = "--database", postgres.url, "--redis", redis.url, "--no-rate-limit", *options
        for name, port in zip("ab", ports, strict=True):
            servers.append(ForkedServer(tmp_path / name, *options, encounter=encounter, port=port))
        return await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))

    await postgres.empty()
    yield serve_pair
    for server in servers:
        server.stop()
        assert "Traceback" not in server.output
