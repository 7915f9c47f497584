"""Loopback ports that no other test process is given, so that a server can stop and come back on the same one."""

import socket
from functools import cache
from itertools import cycle

_BLOCK = 100
_BLOCKS = range(20_000, 32_000, _BLOCK)  # Below those that the system gives to outgoing connections.
_USUAL = 2
_claims = []


def _listening_on(port):
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        return None


@cache
def _own_ports():
    """A block belongs to the process that listens on its first port."""
    for first in _BLOCKS:
        if claim := _listening_on(first):
            _claims.append(claim)
            return range(first + 1, first + _BLOCK)
    raise RuntimeError("Every block of ports is taken.")


@cache
def _turns():
    return cycle(_own_ports()[_USUAL:])


def usual_port(which=0):
    """The same for each test, as a browser keeps compiled scripts by their address. `free_port` never gives it."""
    return _own_ports()[:_USUAL][which]


def free_port():
    for _ in range(_BLOCK):
        port = next(_turns())
        if probe := _listening_on(port):
            probe.close()
            return port
    raise RuntimeError("Every port of this process's block is taken.")
