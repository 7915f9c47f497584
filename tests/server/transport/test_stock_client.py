"""The stock JavaScript client, on every transport, straight to the server and through a real nginx."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from support.needs import need
from support.server.forked import ForkedServer
from support.server.nginx import documented_site, nginx
from support.server.ports import free_port
from support.server.yard import YARD, picture

ROOT = Path(__file__).parents[3]


def play_in_node(server, **environment):
    node = need(shutil.which("node"), "Node")
    need((ROOT / "node_modules" / "socket.io-client").exists(), "socket.io-client (npm ci)")
    command = [node, Path(__file__).with_name("stock_client.mjs"), server.links["gm"], server.links["watch"]]
    done = subprocess.run(command, capture_output=True, text=True, timeout=90, env={**os.environ, **environment})
    assert done.returncode == 0, done.stderr
    heard = json.loads(done.stdout)
    for name, report in heard.items():
        assert (report["snapshots"], report["gaps"], report["acksBeforeUpdate"]) == (1, 0, 0), name
    return heard


def test_the_stock_client_hears_every_update_in_order_on_each_transport_and_across_an_upgrade(tmp_path):
    with ForkedServer(tmp_path, "--no-rate-limit", encounter=YARD) as server:
        heard = play_in_node(server)
    for role in ("gm", "watch"):
        assert heard[f"{role} polling"]["transport"] == "polling"
        assert heard[f"{role} websocket"]["updatesOnPolling"] == 0
        assert heard[f"{role} upgrade"]["transport"] == "websocket"
        assert heard[f"{role} upgrade"]["updatesOnPolling"] > 20
    assert "Traceback" not in server.output


@contextmanager
def behind_nginx(folder, upgrade):
    port, upstream = free_port(), free_port()
    site = documented_site(port).replace("127.0.0.1:8765", f"127.0.0.1:{upstream}")
    assert f":{upstream}/" in site
    options = "--no-rate-limit", "--public-url", f"http://127.0.0.1:{port}/game"
    with (
        nginx(folder, site if upgrade else re.sub(r"proxy_set_header .*", "", site)),
        ForkedServer(folder, *options, encounter=YARD, port=upstream) as server,
    ):
        yield server


@pytest.mark.parametrize("upgrade", [True, False], ids=["with upgrade", "without upgrade"])
async def test_everything_works_at_a_subpath_behind_nginx(tmp_path, visitor, upgrade):
    with behind_nginx(tmp_path, upgrade) as server:
        assert server.url.endswith("/game/")
        heard = play_in_node(server, UPGRADE="on" if upgrade else "off")
        assert ("websocket" in {report["transport"] for report in heard.values()}) == upgrade

        gm, origin = visitor(server.links["gm"]), {"Origin": server.url.removesuffix("/game/")}
        for path in ("", "?overlay=board", "module/core/index.js", "healthz"):
            assert (await gm.fetch("GET", path, headers=origin)).status == 200, path
        image = picture()
        assert await gm.api("GET", f"pictures/{(await gm.api('POST', 'pictures', data=image))['id']}") == image
        invite = await gm.api("POST", "seats", json={"name": "Cy"}, headers=origin)
        assert invite["link"].startswith(f"{server.url}#")
        guest = await visitor(invite["link"]).connect(["polling", "websocket"])
        await guest.do("say", text="hello")
        await guest.close()
    assert gm.key not in (tmp_path / "access.log").read_text()
