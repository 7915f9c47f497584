"""Nodes as a host runs them: `clashgrid serve --database ... --redis ...`, behind nginx."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

from clashgrid.server.base.errors import Failure
from clashgrid.server.store.migrations.versions import current_version
from support.server.clients import Client, board_of, said
from support.server.databases import PASSWORD
from support.server.forked import clashgrid
from support.server.nginx import documented, documented_site, nginx
from support.server.ports import free_port
from support.server.process import key_of
from support.server.yard import shoot

PAGE = Path(__file__).parents[3] / "docs" / "cluster.md"


async def test_two_nodes_that_start_at_once_make_one_demo_and_print_the_same_keys_but_no_password(serve_pair, visitor):
    a, b = await serve_pair(encounter=None)
    for link in ("gm", "watch", "host"):
        assert key_of(a.links[link]) == key_of(b.links[link])
    assert len(await visitor(b.links["host"]).api("GET", "tables")) == 1
    for server in (a, b):
        assert server.stop() == 0
        assert "in PostgreSQL at 127.0.0.1" in server.output
        assert PASSWORD not in server.output
        assert not server.data.exists()


async def test_a_clash_is_finished_on_another_node_when_its_own_is_killed(serve_pair, visitor):
    a, b = await serve_pair()
    gm, ann = [await visitor(link).connect() for link in (a.links["gm"], a.links["players"]["Ann"])]
    bea = await visitor(b.links["players"]["Bea"]).connect()
    await gm.do("start")
    shot = {"id": "shot", "do": "attack", "by": ann.id_of("Ann"), "target": ann.id_of("Bea")}
    first = await ann.call("command", shot)
    a.kill()

    ann = await visitor(b.links["players"]["Ann"]).connect()
    assert await ann.call("command", shot) == first == {"ok": True, "rev": 2}
    await bea.reach(2)
    await ann.reach(await bea.do("answer", prompt=bea.view["questions"][0]["id"], **{"with": "block"}))
    assert (ann.view["rev"], ann.character("Ann")["numbers"]["ammo"]) == (3, 4)
    await asyncio.to_thread(a.start)
    assert a.summary() == b.summary()


async def test_the_documented_nginx_keeps_polling_on_one_node_and_moves_it_when_that_dies(serve_pair, tmp_path):
    port, ports = free_port(), (free_port(), free_port())
    upstreams, passing = documented("cluster.md")
    text = upstreams + re.sub(r"proxy_pass .*", passing, documented_site(port))
    for number, upstream in enumerate(ports, 1):
        text = text.replace(f"10.0.0.{number}:8765", f"127.0.0.1:{upstream}")
    assert "10.0.0." not in text
    a, _ = await serve_pair("--public-url", f"http://127.0.0.1:{port}/game/", ports=ports)
    ways = [["polling"], ["polling", "websocket"], ["websocket"]] * 8
    clients = [Client(a.links["gm"], source=f"127.0.0.{number + 2}") for number in range(len(ways))]

    async def everyone_speaks():
        await asyncio.gather(*map(Client.connect, clients, ways))
        revs = await asyncio.gather(*(client.do("say", text="hello") for client in clients))
        await asyncio.gather(*(client.reach(max(revs)) for client in clients))
        assert all(board_of(client.view) == board_of(clients[0].view) for client in clients)

    with nginx(tmp_path, text):
        try:
            await everyone_speaks()
            for upstream in ports:
                host = Client(f"http://127.0.0.1:{upstream}/#{key_of(a.links['host'])}")
                metrics = (await host.fetch("GET", "metrics")).data.decode()
                await host.close()
                assert re.search(r'clashgrid_connections\{role="gm"\} [1-9]', metrics)
            await clients[0].do("start")
            question = await shoot(clients[0], "Ann", "Bea")
            a.kill()
            await everyone_speaks()
            await clients[1].do("answer", prompt=question)
        finally:
            await asyncio.gather(*(client.close() for client in clients))


@pytest.mark.parametrize(
    ("database", "redis_url", "words"),
    [
        (
            "postgresql://clashgrid:{password}@127.0.0.1:{closed}/x",
            "{redis}",
            "PostgreSQL at 127.0.0.1:{closed}/x: Conn",
        ),
        (
            "postgresql://clashgrid:not-{password}@127.0.0.1:{port}/postgres",
            "{redis}",
            "password authentication failed",
        ),
        ("postgresql://clashgrid@127.0.0.1:{port}/postgres", "{redis}", "password"),
        ("postgresql://clashgrid@127.0.0.1:{port}/none?password={password}", "{redis}", '"none" does not exist'),
        ("postgresql://clashgrid:{password}/x@127.0.0.1:{port}/postgres", "{redis}", "--database takes an address"),
        ("postgresql://clashgrid:x@{password}@127.0.0.1:{port}/postgres", "{redis}", "%40"),
        ("{postgres}?sslmode={password}", "{redis}", "`sslmode` parameter must be one of"),
        ("{postgres}?password=x&{password}", "{redis}", "--database takes an address"),
        ("{redis}", "{redis}", "--database takes an address"),
        ("{postgres}", "{postgres}", "--redis takes an address"),
        ("{postgres}", "redis://:{password}@127.0.0.1:{closed}", "Redis at 127.0.0.1:{closed}: Connection refused"),
        ("{postgres}", "redis://:not-{password}@127.0.0.1:{redis_port}", "password is wrong or missing"),
        ("{postgres}", "redis://127.0.0.1:{redis_port}", "password is wrong or missing"),
        ("{postgres}", "redis://:{password}#@127.0.0.1:{redis_port}", "--redis takes an address"),
        ("{postgres}", "{redis}?{password}=1", "--redis takes an address"),
    ],
)
async def test_a_bad_address_is_explained_without_its_password(postgres, redis, database, redis_url, words):
    from clashgrid.server.cluster.node import open_node

    known = {"postgres": postgres.url, "redis": redis.url, "port": postgres.port, "redis_port": redis.port}
    known |= {"password": PASSWORD, "closed": free_port()}
    with pytest.raises(Failure) as failure:
        async with open_node(database.format(**known), redis_url.format(**known)):
            pass
    assert words.format(**known) in failure.value.message
    assert PASSWORD not in failure.value.message


async def test_a_database_of_a_newer_format_is_refused_untouched(add_node, postgres, redis):
    await add_node()
    newer = str(current_version() + 1)
    await postgres.run(f"UPDATE clashgrid.settings SET value = '{newer}' WHERE name = 'format'")
    done = clashgrid("serve", "--port", 0, "--database", postgres.url, "--redis", redis.url)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "newer Clashgrid" in done.stderr
    assert (await postgres.run("SELECT value FROM clashgrid.settings WHERE name = 'format'"))[0][0] == newer


async def test_the_documented_dump_and_restore_bring_a_table_back(add_node, postgres, tmp_path):
    def run(program):
        command = re.search(rf"^{program} [^#]*", PAGE.read_text(encoding="utf-8"), re.MULTILINE)[0]
        arguments = re.sub(r"(?<=--dbname=)clashgrid", postgres.url, command).split()[1:]
        subprocess.run([postgres.programs / program, *arguments], cwd=tmp_path, check=True)

    gm = await (await add_node()).join("gm")
    await gm.do("say", text="kept")
    run("pg_dump")
    await gm.do("say", text="too late")
    run("pg_restore")
    restored = await (await add_node()).join(gm.link)
    await restored.do("say", text="anew")
    assert said(restored.view["log"]) == ["kept", "anew"]


async def test_only_what_has_long_been_unfinished_is_cleared_away(add_node, postgres):
    store = (await add_node()).node.store
    await store.create_table("abandoned")
    await postgres.run("UPDATE clashgrid.tables SET begun = now() - interval '2 days'")
    await store.create_table("under way")
    await add_node()
    assert [row[0] for row in await postgres.run("SELECT id FROM clashgrid.tables WHERE name IS NULL")] == ["under way"]
    assert len(await store.tables()) == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["serve", "--port", "0", "--database", "{address}"], "both --database and --redis"),
        (["serve", "--port", "0", "--redis", "{address}"], "both --database and --redis"),
        (["serve", "--port", "0", "--database", "{address}", "--redis", "{address}"], 'pip install ".[cluster]"'),
        (["backup", "out", "--database", "{address}"], "pg_dump"),
        (["backup", "out", "--data", "{address}"], "use --database"),
    ],
)
def test_without_the_extra_the_command_line_still_says_what_is_needed(tmp_path, arguments, words):
    bare = "import sys; sys.modules.update(asyncpg=None, redis=None); from clashgrid.server.cli import main; main()"
    address = f"postgresql://clashgrid:{PASSWORD}@127.0.0.1:{free_port()}/clashgrid"
    command = [sys.executable, "-c", bare, *(argument.format(address=address) for argument in arguments)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=60)
    assert done.returncode != 0
    assert words in done.stderr
    assert PASSWORD not in done.stderr
    assert "Traceback" not in done.stderr
