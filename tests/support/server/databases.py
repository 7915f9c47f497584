"""A real PostgreSQL and a real Redis of one's own, each on a free loopback port with a temporary folder.

with Postgres() as postgres, Redis() as redis:
    Server(folder, "--database", postgres.url, "--redis", redis.url)
"""

import hashlib
import hmac
import os
import shutil
import signal
import subprocess
import tempfile
import time
from base64 import b64encode
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from support.needs import need
from support.server.ports import free_port

PASSWORD = "open-sesame"


def _scram_secret(password):
    """As PostgreSQL stores it, but with one round of hashing, since each connection works through them all."""
    salt = b"clashgrid"
    salted = hashlib.pbkdf2_hmac("sha256", password.encode(), salt, 1)
    client, server = (hmac.digest(salted, key, "sha256") for key in (b"Client Key", b"Server Key"))
    parts = (b64encode(part).decode() for part in (salt, hashlib.sha256(client).digest(), server))
    return "SCRAM-SHA-256$1:{}${}:{}".format(*parts)


class _Service:
    """`stop` is abrupt, and `start` brings it back on the same port with the same data."""

    user = process = None

    def __enter__(self):
        need(find_spec("asyncpg") and find_spec("redis"), "The cluster extra")
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="clashgrid-"))
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("wb") as output:
            self.process = subprocess.Popen(self.command, stdout=output, stderr=output, cwd=self.folder, user=self.user)
        deadline = time.monotonic() + 60
        while b"eady to accept connections" not in log.read_bytes():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.01)

    def stop(self):
        if self.process:
            self.process.send_signal(self.crash)
            self.process.wait()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class Postgres(_Service):
    """Unless `durable`, it does not wait for the disk: that loses nothing when only the server crashes."""

    crash = signal.SIGQUIT  # It writes nothing more, and has to recover when it starts.

    def __init__(self, durable=False):
        self._durable = durable
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.programs = Path(need(installed[-1] if installed else shutil.which("initdb"), "PostgreSQL")).parent

    def _prepare(self):
        (self.folder / "password").write_text(_scram_secret(PASSWORD))
        if os.geteuid() == 0:  # It refuses to run as root.
            self.user = "postgres"
            shutil.chown(self.folder, self.user)
            shutil.chown(self.folder / "password", self.user)
        command = [self.programs / "initdb", "--pgdata=data", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command += ["--username=clashgrid", "--pwfile=password", "--auth=scram-sha-256"]
        subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, check=True)
        self.command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.command += [] if self._durable else ["-F"]
        self.url = f"postgresql://clashgrid:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    async def run(self, sql):
        import asyncpg

        connection = await asyncpg.connect(self.url)
        try:
            return await connection.fetch(sql)
        finally:
            await connection.close()

    async def open_store(self):
        from clashgrid.server.cluster.postgres import PostgresStore

        return await PostgresStore.open(self.url)

    async def empty(self):
        await self.run("DROP SCHEMA IF EXISTS clashgrid CASCADE")


class Redis(_Service):
    crash = signal.SIGKILL

    def __init__(self):
        self._program = need(shutil.which("redis-server"), "Redis")

    def _prepare(self):
        self.command = [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.command += ["--requirepass", PASSWORD]
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}"
