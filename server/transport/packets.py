"""Socket.IO packets as this server reads and writes them."""

import msgspec
import socketio
from engineio.payload import Payload

from clashgrid.rules.base.refusal import Refused
from clashgrid.server.base.decoding import check_size, decode
from clashgrid.server.base.limits import BULKY_BYTES, MAX_MESSAGE

UNREADABLE = "\0unreadable"
"""The event that stands in for one that could not be read. Its argument is the refusal."""


class _Event(msgspec.Struct, array_like=True):
    name: msgspec.Raw
    argument: msgspec.Raw = msgspec.Raw(b"null")


_EVENT = msgspec.json.Decoder(_Event)
_EVENT_NAME = msgspec.json.Decoder(str)
_encode = msgspec.json.Encoder().encode

# Above the default of 16, the rest of what a polling client sent at once would be dropped without a word.
Payload.max_decode_packets = 4096


def _split(data: bytes) -> tuple[msgspec.Raw, msgspec.Raw]:
    try:
        event = decode(_EVENT, data)
    except RecursionError:
        raise Refused("limit", "That message is nested too deep.") from None
    return event.name, event.argument


def read_event(data: bytes) -> tuple[str, object]:
    """An event's name and its unparsed argument, or else `UNREADABLE` and the refusal."""
    try:
        if not BULKY_BYTES < len(data) <= MAX_MESSAGE:  # Its handler checks a bulky one, at the sender's cost.
            check_size(data)
        name, argument = _split(data)
        event = decode(_EVENT_NAME, name)
        if event in ("connect", "disconnect", UNREADABLE):
            raise Refused("invalid", "There is no such event.")
    except Refused as refusal:
        return UNREADABLE, refusal
    return event, argument


class _Json:
    """Leaves what a client sends unparsed, for its handler to decode straight into the right type."""

    @staticmethod
    def dumps(value: object, **_options: object) -> str:
        return _encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        data = text.encode()
        if not data.startswith(b"["):
            return msgspec.Raw(data)  # Not as bytes, which the library would take for an event's arguments.
        return list(read_event(data))


class LazyPacket(socketio.packet.Packet):  # type: ignore[misc]
    json = _Json
    uses_binary_events = False
    allow_binary_packets = False
