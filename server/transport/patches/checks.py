"""What the patches take for granted, tried on the installed libraries. A check raises to say what has changed."""

import dis
from collections.abc import Iterator
from inspect import iscoroutinefunction, isfunction, signature
from itertools import pairwise
from types import CodeType
from typing import Any

import socketio
from aiohttp import web


class Changed(Exception):
    """A library is no longer as a patch needs it."""


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise Changed(f"expected that {what}")


def _expect_attributes(thing: object, *names: str) -> None:
    for name in names:
        _expect(hasattr(thing, name), f"{type(thing).__name__} has `{name}`")


def _expect_parameters(function: Any, count: int) -> None:
    _expect(len(signature(function).parameters) == count, f"{function.__qualname__} takes {count} arguments")


def _uses(code: CodeType, attribute: str) -> Iterator[str]:
    """Each NAME in `something.attribute.NAME`, in a function and those inside it."""
    if attribute in code.co_names:
        loads = (
            step.argval if step.opname in ("LOAD_ATTR", "LOAD_METHOD") else None for step in dis.get_instructions(code)
        )
        yield from (name for owner, name in pairwise(loads) if owner == attribute and name)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _uses(inner, attribute)


def check_socketio() -> None:
    # Imported here, as a missing module is one of the changes to report.
    from engineio.async_drivers.aiohttp import WebSocket, translate_request
    from engineio.async_socket import AsyncSocket
    from engineio.payload import Payload

    sio = socketio.AsyncServer(async_mode="aiohttp")
    engine, queue = sio.eio, object()
    _expect_attributes(sio, "environ")
    _expect_attributes(sio.manager, "sid_from_eio_sid", "is_connected")
    _expect_attributes(engine, "sockets", "ping_interval", "ping_timeout")
    _expect_attributes(Payload(), "max_decode_packets")
    for event in ("connect", "message", "disconnect"):
        _expect(iscoroutinefunction(engine.handlers.get(event)), f"Engine.IO's `{event}` has an async handler")
        _expect_parameters(engine.handlers[event], 2)
    _expect({"content", "headers"} <= {*translate_request.__code__.co_names}, "a body is read from `request.content`")

    engine.create_queue = lambda: queue
    socket = AsyncSocket(engine, "trial")
    _expect(socket.queue is queue, "a socket's queue comes from `create_queue`")
    _expect_attributes(socket, "sid", "server", "connected", "upgraded", "closed", "poll", "receive")
    _expect({"wait", "abort"} <= signature(socket.close).parameters.keys(), "a socket closes with `wait` and `abort`")
    for name, method in vars(AsyncSocket).items():
        if isfunction(method) and name != "poll":
            others = set(_uses(method.__code__, "queue")) - {"put", "join"}
            _expect(not others, f"a socket's `{name}` does not use its queue's {', '.join(sorted(others))}")

    _expect(engine._async["websocket"] is WebSocket, "the engine finds its WebSocket in `_async`")
    _expect_attributes(WebSocket(None, engine), "handler", "_sock", "wait")


def check_aiohttp() -> None:
    _expect_parameters(web.Server.connection_made, 3)
    told = _uses(web.RequestHandler.connection_made.__code__, "_manager")
    _expect("connection_made" in told, "a request handler tells its server of `connection_made`")
    _expect_parameters(web.RequestHandler.connection_lost, 2)
