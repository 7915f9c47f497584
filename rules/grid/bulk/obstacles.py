"""The segments round a box, and which of them an eye need look at: the near ones, then those beyond its gaps."""

from functools import cache

import numpy as np

from clashgrid.rules.grid.bulk.compass import Compass, turn_of
from clashgrid.rules.grid.bulk.table import Array, all_pairs
from clashgrid.rules.grid.segments import SCALE, Box

BEARINGS = 64  # A set of them is one number.

# Finer sectors let far, short segments hide others. They pay among many segments that leave long views between them.
_SPARSE = 0.15  # Length of wall for each square.
_SECTORS, _FINE_SECTORS = 512, 4096
_MANY = 1_500  # Segments among which it pays to look near first, and further only through the gaps.
_MANY_PAIRS = 9_000  # Of an eye and a segment. Fewer are quicker to take in all at once.
_CELLS = 128  # To a side of the box, at most. The next three are in cells.
_RINGS = (0, 12, 30, 2 * _CELLS)
_SHORT = 3
_BLUR = 3  # How far a short segment may reach from its cell, with the eye anywhere in its own.

_compass = cache(Compass)


@cache
def _surroundings() -> list[Array]:
    """For each ring, and each cell round an eye, row by row: the bearings in which a short segment there may lie."""
    steps = np.arange(-_CELLS, _CELLS + 1)
    x, y = np.tile(steps, len(steps)), steps.repeat(len(steps))
    # Each direction is turned both ways by its blur. The slack covers the skew of a compass.
    sine = np.minimum(_BLUR / np.sqrt(x * x + y * y + 1e-9) + 0.01, 1)
    cosine, sines = np.sqrt(1 - sine * sine), np.array([-sine, sine])
    first, last = (turn_of(x * cosine - y * sines, y * cosine + x * sines) * BEARINGS).astype(np.uint64) % BEARINGS
    run = (2 << (last - first) % BEARINGS) - 1
    bearings = run << first | run >> (BEARINGS - first) % BEARINGS
    rings = np.digitize(np.maximum(abs(x), abs(y)), _RINGS) - 1
    return [bearings * (rings == ring) for ring in range(len(_RINGS) - 1)]


class Obstacles:
    """As columns of `table_of`. Only the `opaque` ones hide others."""

    def __init__(self, table: Array, opaque: Array, box: Box, eyes: int) -> None:
        self.table, self.opaque, self.box = table, opaque, box
        self.compass = _compass(_SECTORS)
        self.rings: list[int] = []
        """For each ring past the first, the least depth at which a segment of it may lie."""
        if len(opaque) <= _MANY:
            return
        width, height = box[2] - box[0] + 1, box[3] - box[1] + 1
        across, down = np.abs(table[2:4] - table[:2]) / SCALE
        if across.sum() + down.sum() < _SPARSE * width * height:
            self.compass = _compass(_FINE_SECTORS)
        if eyes * len(opaque) <= _MANY_PAIRS:
            return
        self._cell = -(-max(width, height) // _CELLS)
        self.rings = [(start - _BLUR) * self._cell for start in _RINGS[1:-1]]
        x, y = (table[:2] + table[2:4]) / (2 * SCALE)
        inside = (x >= box[0]) & (x <= box[2]) & (y >= box[1]) & (y <= box[3])
        self._is_placed = inside & (across * across + down * down <= (_SHORT * self._cell) ** 2)
        self._columns, self._rows = self._cell_of(x, y)

    def nearest(self, x: Array, y: Array) -> tuple[Array, Array]:
        """Each pair of an eye and a segment in its first ring. That has every long one, and those outside the box."""
        if not self.rings:
            return all_pairs(len(x), np.arange(len(self.opaque)))
        eyes, segments = self.beyond(0, x, y, np.full(len(x), 2**BEARINGS - 1, np.uint64))
        more_eyes, more = all_pairs(len(x), (~self._is_placed).nonzero()[0])
        return np.concatenate((eyes, more_eyes)), np.concatenate((segments, more))

    def beyond(self, ring: int, x: Array, y: Array, gaps: Array) -> tuple[Array, Array]:
        """Each pair of an eye and a segment of a ring that may lie in one of that eye's bearings."""
        eyes, reach, side = gaps.nonzero()[0], _RINGS[ring + 1], 2 * _CELLS + 1
        columns, rows = self._cell_of(x.take(eyes), y.take(eyes))
        is_near = self._is_placed
        for own, others in ((columns, self._columns), (rows, self._rows)):
            is_near = is_near & (others > own.min() - reach) & (others < own.max() + reach)
        segments = is_near.nonzero()[0]
        cells = self._rows.take(segments) * side + self._columns.take(segments)
        bearings = _surroundings()[ring].take(cells + (side * side // 2 - rows * side - columns)[:, None])
        bearings &= gaps.take(eyes)[:, None]
        pairs = (bearings != 0).ravel().nonzero()[0]
        eye = (pairs / max(len(segments), 1)).astype(np.intp)
        return eyes.take(eye), segments.take(pairs - eye * len(segments))

    def _cell_of(self, x: Array, y: Array) -> tuple[Array, Array]:
        return ((x - self.box[0]) / self._cell).astype(np.intp), ((y - self.box[1]) / self._cell).astype(np.intp)
