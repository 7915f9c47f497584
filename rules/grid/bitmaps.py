"""Sets of squares. Square (x, y) is bit y * width + x: of an int to work on, and of bytes, lowest first, to keep."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from clashgrid.rules.base.limits import MAX_SCENES
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.grid.segments import Box

_AS_DIGITS = {1 << place: bytes(b"01"[flags >> place & 1] for flags in range(256)) for place in range(8)}


def from_bitmap(bitmap: bytes) -> int:
    return int.from_bytes(bitmap, "little")


def to_bitmap(squares: int, size: Square) -> bytes:
    return squares.to_bytes((size[0] * size[1] + 7) // 8, "little")


def having(flags: bytes, flag: int) -> int:
    """The set of the places whose byte has this bit."""
    return int(flags.translate(_AS_DIGITS[flag])[::-1] or b"0", 2)


def every_square(size: Square) -> int:
    return (1 << size[0] * size[1]) - 1


@lru_cache(maxsize=MAX_SCENES)
def full_bitmap(size: Square) -> bytes:
    return to_bitmap(every_square(size), size)


def is_bitmap(data: bytes, size: Square) -> bool:
    return len(data) == len(to_bitmap(0, size)) and from_bitmap(data) <= every_square(size)


def of_squares(squares: Iterable[Square], size: Square) -> int:
    """Those off the map are left out, here and below."""
    (width, height), bitmap = size, bytearray(to_bitmap(0, size))
    for x, y in squares:
        if 0 <= x < width and 0 <= y < height:
            place = y * width + x
            bitmap[place >> 3] |= 1 << (place & 7)
    return int.from_bytes(bitmap, "little")


def of_box(box: Box, size: Square) -> int:
    left, top, right, bottom = max(box[0], 0), max(box[1], 0), min(box[2], size[0] - 1), min(box[3], size[1] - 1)
    if left > right or top > bottom:
        return 0
    squares, rows, height = (1 << right + 1) - (1 << left), 1, bottom - top + 1
    while rows < height:
        more = min(rows, height - rows)
        squares, rows = squares | squares << more * size[0], rows + more
    return squares << top * size[0]


def resized(squares: int, old: Square, new: Square) -> int:
    """The same squares, on a map of another size."""
    row = (1 << min(old[0], new[0])) - 1
    return sum((squares >> y * old[0] & row) << y * new[0] for y in range(min(old[1], new[1])))


@lru_cache(maxsize=4)  # The record and each viewer's update ask the same.
def flips(old: bytes, new: bytes) -> tuple[int, ...]:
    """Where two bitmaps of one length differ: how many bits to pass over, how many to flip, and so on."""
    differing = from_bitmap(old) ^ from_bitmap(new)
    if not differing:
        return ()
    skipped = (differing & -differing).bit_length() - 1
    runs: list[int] = []
    digits, reached, start = f"0{differing >> skipped:b}"[::-1], -skipped, 0
    while start >= 0:
        end = digits.find("0", start)
        runs += (start - reached, end - start)
        reached, start = end, digits.find("1", end)
    return tuple(runs)


def flipped(bitmap: bytes, runs: Sequence[int]) -> bytes:
    """A bitmap after some `flips`."""
    if min(runs, default=0) < 0 or sum(runs) > 8 * len(bitmap):
        raise ValueError("past the end of the bitmap")
    digits = "".join(["01"[place & 1] * length for place, length in enumerate(runs)])
    return (from_bitmap(bitmap) ^ int(digits[::-1] or "0", 2)).to_bytes(len(bitmap), "little")
