"""A real `clashgrid serve --share`, with the stand-in for cloudflared.

with SharedServer(tmp_path) as server:
    page.goto(server.through(server.links["gm"]))  # The links name trycloudflare.com: never open one as it is.
    server.cut()  # The tunnel dies. Returns once `links` are the new ones.
"""

import json
import os
import shlex
import signal
import sys
import time
from pathlib import Path

from support.server.forked import ForkedServer


def wait_for(holds):
    deadline = time.monotonic() + 30
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class SharedServer(ForkedServer):
    """`url` is the server's own, on loopback. The first `failures` runs of cloudflared open no tunnel."""

    def __init__(self, folder, *arguments, failures=0, **options):
        super().__init__(folder, "--share", *arguments, **options)
        self.stand_in = self.folder / "stand-in"
        (self.stand_in / "runs").mkdir(parents=True)
        (self.stand_in / "failures").write_text(str(failures))
        command = shlex.join(
            [sys.executable, "-I", str(Path(__file__).with_name("cloudflared.py")), str(self.stand_in)]
        )
        (self.stand_in / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (self.stand_in / "cloudflared").chmod(0o700)

    def launch(self, arguments):
        return super().launch(arguments, PATH=str(self.stand_in))  # Alone there, so that no real one can run.

    def start(self):
        super().start()
        self.url = f"http://127.0.0.1:{self.port}/"
        return self

    @property
    def runs(self):
        """Each run of the stand-in so far: its `pid`, `host`, `arguments`, and the `port` that is its way in."""
        return [json.loads(path.read_text()) for path in sorted((self.stand_in / "runs").iterdir())]

    def through(self, link):
        """The same link, by way of the stand-in that reported its address."""
        _, _, host, rest = link.split("/", 3)
        (port,) = (run["port"] for run in self.runs if run["host"] == host)
        return f"http://127.0.0.1:{port}/{rest}"

    def say(self, line):
        """Have the stand-in log an error."""
        (self.stand_in / "saying").write_text(line)
        (self.stand_in / "saying").replace(self.stand_in / "say")
        wait_for(lambda: not (self.stand_in / "say").exists())

    def cut(self):
        os.kill(self.runs[-1]["pid"], signal.SIGKILL)
        self.await_new_links()

    def await_new_links(self):
        def written():
            links = json.loads((self.folder / "links.json").read_text(encoding="utf-8"))
            return links != self.links and links

        self.links = wait_for(written)
