"""Segments as columns of numbers."""

from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from clashgrid.rules.grid.bitmaps import to_bitmap
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.grid.segments import SCALE, Segment, Segments

Array = NDArray[Any]

_BLOCK = 8192  # Segments read in one call, during which no other thread runs.
_tables: WeakKeyDictionary[Segments, Array] = WeakKeyDictionary()


def table_of(walls: Segments) -> Array:
    """Six rows: px, py, qx, qy, and cross(p, q) / SCALE rounded down and up. All are whole and below 2 ** 53.

    The centre of square s is on a segment's line when cross(s, q - p) equals both of the last two.
    """
    if walls not in _tables:
        px, py, qx, qy = _as_array(walls.segments).T
        # In two parts, because the whole product can pass 64 bits.
        coarse = px // SCALE * qy - py // SCALE * qx
        fine = px % SCALE * qy - py % SCALE * qx
        _tables[walls] = np.array([px, py, qx, qy, coarse + fine // SCALE, coarse - (-fine // SCALE)], np.float64)
    return _tables[walls]


def _as_array(segments: list[Segment]) -> Array:
    blocks = (segments[start : start + _BLOCK] for start in range(0, len(segments) + 1, _BLOCK))
    return np.concatenate([np.fromiter(chain.from_iterable(block), np.int64) for block in blocks]).reshape(-1, 4)


def extents_of(walls: Segments, band: int) -> list[list[int]]:
    """The index of `Walls`, in which each `band` of columns or rows shares one set."""
    table, extents = table_of(walls), []
    for axis, side in enumerate(walls.size):
        first = np.ceil(np.minimum(table[axis], table[axis + 2]) / SCALE).clip(0, side - 1)
        last = np.floor(np.maximum(table[axis], table[axis + 2]) / SCALE).clip(0, side - 1)
        starts = [as_int(first < lane + band) for lane in range(0, side, band)]
        ends = [as_int(last >= lane) for lane in range(0, side, band)]
        extents += [[sets[lane // band] for lane in range(side)] for sets in (starts, ends)]
    return extents


def members(among: int) -> Array:
    """The numbers of the segments in a set."""
    packed = np.frombuffer(among.to_bytes((among.bit_length() + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(np.bool_).nonzero()[0]


def as_int(flags: Array) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def as_flags(squares: int, size: Square) -> Array:
    """Rows of flags."""
    width, height = size
    bits = np.unpackbits(np.frombuffer(to_bitmap(squares, size), np.uint8), count=width * height, bitorder="little")
    return bits.view(np.bool_).reshape(height, width)


def all_pairs(count: int, items: Array) -> tuple[Array, Array]:
    """Each number below `count` with each of the items."""
    return np.arange(count).repeat(len(items)), items[None].repeat(count, axis=0).ravel()


def spread(first: Array, last: Array) -> tuple[Array, Array]:
    """Every whole number of every range first..last in one array, and how many each range gave."""
    counts = np.maximum(last - first + 1, 0).astype(np.intp)
    values = (first - counts.cumsum() + counts).repeat(counts)
    values += np.arange(len(values))
    return values, counts
