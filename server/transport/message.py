"""An event that is encoded and framed once, however many clients it goes to."""

import struct
from typing import Any

from msgspec import json

_encode = json.Encoder().encode


def text_frame(text: bytes) -> bytes:
    """As a WebSocket carries it."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    return (struct.pack("!BBH", 0x81, 126, size) if size < 65536 else struct.pack("!BBQ", 0x81, 127, size)) + text


class Message:
    """`packet` is for a channel to keep the library's form of it in, for other channels to share."""

    __slots__ = ("_text", "frame", "packet")

    def __init__(self, event: str, payload: object) -> None:
        self._frame(b"42" + _encode((event, payload)))

    def _frame(self, text: bytes) -> None:
        self._text = text
        self.frame = text_frame(text)
        self.packet: Any = None

    def text(self) -> str:
        """The Socket.IO packet."""
        return self._text[1:].decode()


class Acknowledgement(Message):
    """The answer to the event that a client gave this number."""

    __slots__ = ()

    def __init__(self, number: int, answer: object) -> None:
        self._frame(b"43%d[%b]" % (number, _encode(answer)))
