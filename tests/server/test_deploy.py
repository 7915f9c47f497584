"""What is in deploy/: the Caddy configuration in a real Caddy, and the image's files without Docker."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import tomllib
from contextlib import contextmanager

from support import ROOT
from support.needs import need
from support.server.clients import Client
from support.server.forked import ForkedServer
from support.server.ports import free_port
from support.server.tunnel import wait_for
from support.server.yard import YARD, picture

DEPLOY = ROOT / "deploy"
# Caddy signs its own certificate, trusts it nowhere, and listens on one loopback port.
ON_LOOPBACK = f"""{{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    auto_https disable_redirects
}}
import "{DEPLOY / "Caddyfile"}"
"""


@contextmanager
def caddy(folder, port, upstream):
    """Yields the TLS settings of a client that trusts it."""
    program = need(shutil.which("caddy"), "Caddy")
    (folder / "Caddyfile").write_text(ON_LOOPBACK)
    env = {name: str(folder) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    env |= {"DOMAIN": f"127.0.0.1:{port}", "UPSTREAM": f"127.0.0.1:{upstream}"}
    root = folder / "caddy/pki/authorities/local/root.crt"

    def trusting():
        assert process.poll() is None
        try:
            trust = ssl.create_default_context(cafile=root)
            with trust.wrap_socket(socket.socket(), server_hostname="127.0.0.1") as probe:
                probe.connect(("127.0.0.1", port))
        except OSError:
            return None
        return trust

    with subprocess.Popen([program, "run", "--config", "Caddyfile"], cwd=folder, env=env) as process:
        try:
            yield wait_for(trusting)
        finally:
            process.kill()


async def test_a_table_plays_over_https_through_the_caddyfile(tmp_path):
    port = free_port()
    command = json.loads(re.search(r"command: (.*)", (DEPLOY / "compose.yaml").read_text())[1])
    options = [part.replace("${DOMAIN}", f"127.0.0.1:{port}").replace("0.0.0.0", "127.0.0.1") for part in command[1:]]
    with ForkedServer(tmp_path, *options, encounter=YARD) as server, caddy(tmp_path, port, server.port) as trust:
        assert server.url == f"https://127.0.0.1:{port}/"
        gm, ann = Client(server.links["gm"], trust=trust), Client(server.links["players"]["Ann"], trust=trust)
        try:
            await gm.connect()
            await ann.connect(transports=["polling"])
            await gm.reach(await ann.do("say", text="Over TLS"))
            assert b"<title>" in (await ann.fetch("GET", "")).data
            seats = await gm.api("GET", "seats", headers={"Origin": server.url.rstrip("/")})
            assert ann.link in [seat["link"] for seat in seats]
            await gm.api("GET", "seats", 403, headers={"Origin": "https://example.org"})
            large = picture(size=(1200, 1200))
            assert len(large) > 2_000_000
            assert (await gm.api("POST", "pictures", data=large))["width"] == 1200
        finally:
            await gm.close()
            await ann.close()


def test_the_image_is_given_all_that_the_package_is_built_from():
    lines = re.findall(r"^COPY (?!--)(.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)
    copied = {name for line in lines for name in line.split()}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert copied >= {
        "pyproject.toml",
        project["project"]["readme"],
        *project["tool"]["setuptools"]["package-dir"].values(),
    }
    assert all((ROOT / name).exists() for name in copied)
    assert copied == set(re.findall(r"^!(.*)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.MULTILINE))
