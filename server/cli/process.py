"""A server's process: its event loop, its start and a clean stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from clashgrid import rules
from clashgrid.rules.files.encounter import blank_table
from clashgrid.rules.grid import bulk
from clashgrid.rules.views.queries import AskCatalogue
from clashgrid.server.base.errors import log
from clashgrid.server.base.limits import MAX_CONNECTIONS
from clashgrid.server.base.tasks import spawn
from clashgrid.server.cli.network import BACKLOG, accept_forever
from clashgrid.server.http.app_keys import SOCKET_LIMIT
from clashgrid.server.transport.patches.applying import limit_sockets


def _is_our_fault(record: logging.LogRecord) -> bool:
    # aiohttp's report of a malformed request quotes it, key and all.
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _warm_up() -> None:
    """What the rules load on first use, numpy above all, would otherwise hold up somebody's first move."""
    for module in iter_modules(bulk.__path__):
        import_module(f"{bulk.__name__}.{module.name}")
    rules.ask(blank_table("Warm-up"), AskCatalogue(), rules.GM)


@asynccontextmanager
async def serving(app: web.Application, listener: socket.socket) -> AsyncIterator[asyncio.Event]:
    """Serve until the block ends. The event is set when the process is asked to stop."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    if sys.platform != "win32":  # There, Ctrl+C cancels the task instead.
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # The terminal is closed, and this is not under nohup.
            loop.add_signal_handler(signal.SIGHUP, stop.set)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2, auto_decompress=False)
    await runner.setup()
    if runner.server:
        limit_sockets(runner.server, app[SOCKET_LIMIT])
    accepting: asyncio.Task[None] | None = None
    try:
        if sys.platform == "win32" and runner.server:
            accepting = spawn(accept_forever(listener, runner.server))
        else:
            await web.SockSite(runner, listener, backlog=BACKLOG).start()
        _warm_up()
        # What has been imported lives for ever, so the collector need not walk it again.
        gc.freeze()
        # Small young generations keep its pauses short while a crowd comes and goes, and full passes stay rare.
        gc.set_threshold(700, 1, 1_000)
        yield stop
    finally:
        if accepting:
            accepting.cancel()
        await runner.cleanup()


def run(main: Coroutine[Any, Any, None]) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # A commit or an upload on another thread must not wait the default 5 ms for the interpreter, nor keep it so long.
    sys.setswitchinterval(0.000_5)
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import resource

        import uvloop

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_CONNECTIONS if hard == resource.RLIM_INFINITY else min(hard, 2 * MAX_CONNECTIONS)
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        except (ValueError, OSError) as error:
            log.info("The limit on open files stays at %d: %s", soft, error)
        uvloop.run(main)
