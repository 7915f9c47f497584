"""The full turn round an eye, cut into sectors.

A direction is measured by where it leaves a square about the eye, which needs no trigonometry. Likewise the depth of a
point is the greater of its dx and its dy.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from clashgrid.rules.grid.bulk.table import Array

LISTED_DEPTH = 127
SKEW = 0.3183  # Of a sector. It keeps their edges off the grid's own directions.


def turn_of(x: Array, y: Array) -> Array:
    """From 0 to 1, clockwise from the upper right corner. Opposite directions are half a turn apart."""
    along = (y - x) / np.maximum(np.maximum(abs(x), abs(y)), 1e-9)
    turn: Array = 0.5 - np.copysign(0.25 - 0.125 * along, x + y)
    return turn


class Listing(NamedTuple):
    """The squares round an eye, out to `LISTED_DEPTH`, by sector and then by depth."""

    dx: Array
    dy: Array
    depths: Array
    starts: Array
    """By sector: the place of its first square, less the eye's own."""
    ends: Array
    """By sector and depth, in one run: the place after the sector's last square that is no deeper."""
    rows: Array
    """Where each sector begins in `ends`."""


class Compass:
    """A run of sectors begins in the first turn, and may go on for half a turn or be that whole turn.

    So each eye has a `lap` of a turn and a half, and the sectors of several eyes are numbered lap after lap.
    """

    def __init__(self, sectors: int) -> None:
        self.sectors = sectors
        self.lap = sectors * 3 // 2 + 2
        eighths = (np.arange(self.lap + 1) - SKEW) * 8 / sectors
        self.x, self.y = (np.clip(abs((eighths + lead) % 8 - 4) - 2, -1, 1) for lead in (7, 5))
        """Each edge between sectors, at a depth of 1."""
        self.levels = np.log2(np.arange(sectors) + 1.5).astype(np.intp)
        """By a run's last sector less its first: the greatest power of two within its length."""
        self.spans = (1 << self.levels) - 1
        ways = np.array([-self.x, -self.y, self.x, self.y])
        self.to_sides = 1 / np.maximum(np.minimum(ways[:, :sectors], ways[:, 1 : sectors + 1]), 1e-9, dtype=np.float32)
        """By side of a box, and by sector: the greatest depth at which it comes a square nearer to that side."""

    @cached_property
    def listing(self) -> Listing:
        steps = np.arange(-LISTED_DEPTH, LISTED_DEPTH + 1, dtype=np.int16)
        dx, dy = np.tile(steps, len(steps)), steps.repeat(len(steps))
        rows, depths = np.arange(self.sectors) * (LISTED_DEPTH + 1), np.maximum(abs(dx), abs(dy))
        sectors = (turn_of(dx.astype(np.float64), dy) * self.sectors + SKEW).astype(np.intp)
        keys = rows.take(sectors, mode="wrap") + depths
        order, ends = keys.argsort(), np.bincount(keys, minlength=len(rows) * (LISTED_DEPTH + 1)).cumsum(dtype=np.int32)
        return Listing(dx[order], dy[order], depths[order].astype(np.uint16), ends[rows], ends, rows)


class Runs:
    """A depth for every run of sectors that is a power of two long, round each of some eyes.

    With it, drawing a horizon in or reading it costs the same for a run of any length.
    """

    def __init__(self, compass: Compass, count: int) -> None:
        self._sectors, self._lap, self._count = compass.sectors, compass.lap, count
        self._starts = compass.levels * (count * self._lap)
        self._ends = self._starts - compass.spans
        self._longest = 0
        self._depths = np.full((compass.sectors.bit_length(), count * self._lap), np.iinfo(np.uint16).max, np.uint16)

    def lower(self, first: Array, last: Array, depths: Array) -> None:
        self._longest = max(self._longest, (last - first).max(initial=0))
        for places in self._halves(first, last):
            np.minimum.at(self._depths.ravel(), places, depths)

    def least(self) -> Array:
        """By eye and sector, the least depth to which any run over it has been lowered."""
        depths = self._depths
        for level in range(int(self._longest + 1).bit_length() - 1, 0, -1):
            half, longer, shorter = 1 << level - 1, depths[level], depths[level - 1]
            np.minimum(shorter, longer, out=shorter)
            np.minimum(shorter[half:], longer[:-half], out=shorter[half:])
        self._longest = 0
        laps = depths[0].reshape(self._count, self._lap)
        least: Array = laps[:, : self._sectors].copy()
        again = laps[:, self._sectors :]
        np.minimum(least[:, : again.shape[1]], again, out=least[:, : again.shape[1]])
        return least

    def fill(self, by_sector: Array) -> None:
        """Give each run the greatest of its sectors' depths."""
        depths = self._depths
        laps = depths[0].reshape(self._count, self._lap)
        laps[:, : self._sectors], laps[:, self._sectors :] = by_sector, by_sector[:, : self._lap - self._sectors]
        for level in range(1, len(depths)):
            half = 1 << level - 1
            np.maximum(depths[level - 1, :-half], depths[level - 1, half:], out=depths[level, :-half])

    def greatest(self, first: Array, last: Array) -> Array:
        one, other = self._halves(first, last)
        greatest: Array = np.maximum(self._depths.take(one), self._depths.take(other))
        return greatest

    def _halves(self, first: Array, last: Array) -> tuple[Array, Array]:
        """The places of two runs that cover each of those given."""
        lengths = last - first
        return self._starts.take(lengths) + first, self._ends.take(lengths) + last
