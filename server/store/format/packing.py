"""MessagePack and deflate, a piece at a time.

One call to msgspec keeps the interpreter to itself, in a thread too. Many small calls let the event loop in between.
"""

import zlib
from collections.abc import Iterator
from typing import Any

from msgspec import DecodeError, Raw, msgpack

UNREADABLE = (zlib.error, DecodeError, LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What reading damaged bytes may raise."""

_WORTH_DEFLATING = 512
_LEVEL = 3
_SHORT = 4_096
_LITTLE_MEMORY = 4
_ZLIB_HEADER = 0x78  # No MessagePack array or map begins with it.
_MAP, _ARRAY = b"\xdf", b"\xdd"
_MAPS = frozenset({*range(0x80, 0x90), 0xDE, 0xDF})
_ARRAYS = frozenset({*range(0x90, 0xA0), 0xDC, 0xDD})
_PIECE = 64 * 1024
_LONGEST_LIST_OPENED = 8

encode = msgpack.Encoder().encode
split_map = msgpack.Decoder(dict[str, Raw]).decode
split_array = msgpack.Decoder(list[Raw]).decode


def deflate(data: bytes) -> bytes:
    if len(data) < _WORTH_DEFLATING:
        return data
    # Clearing zlib's usual tables costs more than deflating a short record, and empties the processor's cache.
    deflater = zlib.compressobj(_LEVEL, memLevel=_LITTLE_MEMORY if len(data) < _SHORT else zlib.DEF_MEM_LEVEL)
    return deflater.compress(data) + deflater.flush()


def inflate(data: bytes, most: int = 0) -> bytes:
    """With `most`, what would be longer is unreadable."""
    if data[0] != _ZLIB_HEADER:
        return data
    inflater = zlib.decompressobj()
    inflated = inflater.decompress(data, most and most + 1)
    if not inflater.eof:
        raise ValueError("cut short, or too long")
    return inflated


def is_bulky(data: bytes) -> bool:
    """Whether reading it is work for a thread."""
    if len(data) > _PIECE or data[:1] != bytes([_ZLIB_HEADER]):
        return len(data) > _PIECE
    return len(zlib.decompressobj().decompress(data, _PIECE)) == _PIECE


def pack(value: object) -> tuple[bytes, int]:
    """A value encoded and deflated, and how long it is when inflated."""
    deflater, parts, size = zlib.compressobj(_LEVEL), [], 0
    for piece in _pieces(value):
        size += len(piece)
        parts.append(deflater.compress(piece))
    return b"".join([*parts, deflater.flush()]), size


def _pieces(value: object) -> Iterator[bytes]:
    if isinstance(value, dict):
        yield _MAP + len(value).to_bytes(4)
        for key, inner in value.items():
            yield encode(key)
            yield from _pieces(inner) if _is_worth_opening(inner) else [encode(inner)]
    elif isinstance(value, list | tuple):
        yield _ARRAY + len(value).to_bytes(4)
        for inner in value:
            yield from _pieces(inner) if _is_worth_opening(inner) else [encode(inner)]
    else:
        yield encode(value)


def _is_worth_opening(value: object) -> bool:
    if isinstance(value, list) and len(value) <= _LONGEST_LIST_OPENED:
        return any(isinstance(inner, dict) for inner in value)
    return isinstance(value, dict) and any(not isinstance(inner, str | int | None) for inner in value.values())


def unpack(data: bytes | Raw) -> Any:
    """Inflated bytes as plain data."""
    if len(data) > _PIECE:
        first = memoryview(data)[0]
        if first in _MAPS:
            return {key: unpack(inner) for key, inner in split_map(data).items()}
        if first in _ARRAYS:
            return [unpack(inner) for inner in split_array(data)]
    return msgpack.decode(data)
