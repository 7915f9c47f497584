"""Segments as columns of numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from clashgrid.rules.base.fixed import while_it_lives
from clashgrid.rules.grid.bitmaps import to_bitmap
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.grid.segments import SCALE, Box, Segments

Array = NDArray[Any]


@while_it_lives
def table_of(walls: Segments) -> Array:
    """Six rows: px, py, qx, qy, and cross(p, q) / SCALE rounded down and up. All are whole and below 2 ** 53.

    The centre of square s is on a segment's line when cross(s, q - p) equals both of the last two.
    """
    px, py, qx, qy = np.frombuffer(walls.packed(), np.int64).reshape(-1, 4).T
    # In two parts, because the whole product can pass 64 bits.
    coarse = px // SCALE * qy - py // SCALE * qx
    fine = px % SCALE * qy - py % SCALE * qx
    return np.array([px, py, qx, qy, coarse + fine // SCALE, coarse - (-fine // SCALE)], np.float64)


@while_it_lives
def _boxes_of(walls: Segments) -> Array:
    """Four rows: the left, top, right and bottom of the centres that each segment spans, kept on the map."""
    table = table_of(walls)
    boxes = np.empty((4, table.shape[1]), np.int16)
    for axis, side in enumerate(walls.size):
        boxes[axis] = np.ceil(np.minimum(table[axis], table[axis + 2]) / SCALE).clip(0, side - 1)
        boxes[axis + 2] = np.floor(np.maximum(table[axis], table[axis + 2]) / SCALE).clip(0, side - 1)
    return boxes


def extents_of(walls: Segments, band: int) -> list[list[int]]:
    """The index of `Walls`, in which each `band` of columns or rows shares one set."""
    extents = []
    for axis, side in enumerate(walls.size):
        first, last = _boxes_of(walls)[axis::2]
        starts = [as_int(first < lane + band) for lane in range(0, side, band)]
        ends = [as_int(last >= lane) for lane in range(0, side, band)]
        extents += [[sets[lane // band] for lane in range(side)] for sets in (starts, ends)]
    return extents


def reaching(walls: Segments, band: int, box: Box) -> int:
    """What that index gives for one box."""
    left, top, right, bottom = (lane - lane % band for lane in box)
    west, north, east, south = _boxes_of(walls)
    return as_int((west < right + band) & (east >= left) & (north < bottom + band) & (south >= top))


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
