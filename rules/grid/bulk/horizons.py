"""A rough look round some eyes: how deep each may see in each sector, and which segments may show.

It errs only by keeping too much, and what it finds for one eye does not depend on the others.
"""

from typing import NamedTuple

import numpy as np

from clashgrid.rules.grid.bulk.compass import SKEW, Runs, turn_of
from clashgrid.rules.grid.bulk.obstacles import BEARINGS, Obstacles
from clashgrid.rules.grid.bulk.table import Array, spread
from clashgrid.rules.grid.segments import SCALE

GRAIN = 64  # Depths are whole numbers, with this many to a square.
_DEEPEST = 65_000
_BLOCK = 16_384  # Pairs of an eye and a segment at a time, which bounds memory.
_SLACK = 0.01  # Of a sector: more than rounding can move an angle.
_SLACKS = np.array([[[-_SLACK], [_SLACK]], [[1 + _SLACK], [-1 - _SLACK]]], np.float32)
"""From a segment's two ends: to the sectors that it may touch, and to those that it surely covers."""
_NEARLY_HALF = 0.49999  # Of a turn.
_LONG = 6 * GRAIN  # A segment that runs further into the depth hides what is behind it fan by fan.
_FANS = 64  # To a turn.
_LONG_BLOCK = 512


class Sweeps(NamedTuple):
    """Pairs of an eye and a segment, with the run of sectors that the segment may touch, and its least depth."""

    eyes: Array
    segments: Array
    first: Array
    last: Array
    near: Array

    def only(self, flags: Array) -> "Sweeps":
        places = flags.nonzero()[0]
        return Sweeps(*[column.take(places) for column in self])


class Horizons:
    """Of some eyes in the box. A segment is left out of `exposed` only if others hide all of it from that eye."""

    def __init__(self, obstacles: Obstacles, x: Array, y: Array) -> None:
        self.obstacles, self.x, self.y = obstacles, x, y
        self.compass, self._runs = obstacles.compass, Runs(obstacles.compass, len(x))
        self._places = np.array([x, y]) * SCALE
        self.depths = self._to_edge()
        """By eye and sector: all that is deeper is hidden, or out of the box."""
        found = self._take_in(*obstacles.nearest(x, y))
        for ring, depth in enumerate(obstacles.rings, 1):
            if (gaps := self._gaps(depth)).any():
                found += self._take_in(*obstacles.beyond(ring, x, y, gaps))
        self._runs.fill(self.depths)
        shown = [each.only(each.near <= self._runs.greatest(each.first, each.last)) for each in found]
        self.exposed = shown[0] if len(shown) == 1 else Sweeps(*map(np.concatenate, zip(*shown, strict=True)))
        self.shading = self.exposed.only(obstacles.opaque.take(self.exposed.segments))
        """Those of them that cast a shadow."""

    def rows(self, eyes: Array) -> tuple[Array, Array]:
        """The least and the greatest dy at which each of some eyes may see something."""
        reach, edges = self.depths[eyes] * (1.001 / GRAIN), self.compass.y[: self.compass.sectors + 1]
        least, most = reach * np.minimum(edges[:-1], edges[1:]), reach * np.maximum(edges[:-1], edges[1:])
        return np.floor(least.min(axis=1)), np.ceil(most.max(axis=1))

    def _to_edge(self) -> Array:
        left, top, right, bottom = self.obstacles.box
        room = np.array([self.x - left, self.y - top, right - self.x, bottom - self.y], np.float32)
        depths: Array = (((room + 0.25) * GRAIN)[:, :, None] * self.compass.to_sides[:, None]).min(axis=0)
        return depths.astype(np.uint16)

    def _gaps(self, depth: int) -> Array:
        """For each eye, the set of bearings in which it may see as deep as this."""
        is_open = self.depths >= depth * GRAIN
        eights = is_open.view(np.uint64).reshape(len(self.x), BEARINGS, -1)
        return np.packbits(eights.any(axis=2), axis=1, bitorder="little").view("<u8").ravel()

    def _take_in(self, eyes: Array, segments: Array) -> list[Sweeps]:
        """Draw the horizons in to some segments."""
        starts = range(0, len(eyes) or 1, _BLOCK)
        found = [self._sweep(eyes[start : start + _BLOCK], segments[start : start + _BLOCK]) for start in starts]
        np.minimum(self.depths, self._runs.least(), out=self.depths)
        return found

    def _sweep(self, eyes: Array, segments: Array) -> Sweeps:
        sectors, ends = self.compass.sectors, self.obstacles.table[:4].take(segments, axis=1).reshape(2, 2, -1)
        ends -= self._places.take(eyes, axis=1)
        # Measured from the eye, single precision is enough.
        x, y = np.multiply(ends.swapaxes(0, 1), GRAIN / SCALE, dtype=np.float32)
        near, far = _depths(x, y)
        one, other = turn_of(x, y)
        sweep = other - one
        sweep -= np.rint(sweep)
        # A turn is added, to stay above 0.
        begin, sweep = (one + np.minimum(sweep, 0)) * sectors + (sectors + SKEW), abs(sweep)
        edges = np.array([begin, begin + sweep * sectors]) + _SLACKS
        (first, last), (first_covered, last_covered) = runs = edges.astype(np.intp)
        laps = eyes * self.compass.lap
        runs += laps - (first & -sectors)
        hides = (first_covered <= last_covered) & self.obstacles.opaque.take(segments)
        # So near the eye, a segment's angles cannot be trusted. It hides nothing, and may lie in any sector.
        if len(unsure := ((near == 0) | (sweep > _NEARLY_HALF)).nonzero()[0]):
            first[unsure], last[unsure], hides[unsure] = laps[unsure], laps[unsure] + sectors - 1, False
        hiding = hides.nonzero()[0]
        self._runs.lower(first_covered.take(hiding), last_covered.take(hiding), far.take(hiding))
        all_long = (hides & (far - near > _LONG)).nonzero()[0]
        for start in range(0, len(all_long), _LONG_BLOCK):
            long = all_long[start : start + _LONG_BLOCK]
            self._hide_by_fans(laps[long], first_covered[long], last_covered[long], ends.take(long, axis=2))
        return Sweeps(eyes, segments, first, last, near)

    def _hide_by_fans(self, laps: Array, first: Array, last: Array, ends: Array) -> None:
        """Within a fan, a segment is deepest at one of the two edges."""
        compass, width = self.compass, self.compass.sectors // _FANS
        first, last = first - laps, last - laps
        fans, counts = spread(first // width, last // width)
        first = np.maximum(fans * width, first.repeat(counts))
        last = np.minimum(fans * width + width - 1, last.repeat(counts))
        (px, py), (qx, qy) = ends
        per_cross = SCALE / GRAIN / (px * qy - py * qx)
        ex, ey = ((qx - px) * per_cross).repeat(counts), ((qy - py) * per_cross).repeat(counts)
        before, after = (compass.x.take(edge) * ey - compass.y.take(edge) * ex for edge in (first, last + 1))
        laps = laps.repeat(counts)
        self._runs.lower(first + laps, last + laps, _whole(1 / np.minimum(before, after) + 1.5))


def _depths(x: Array, y: Array) -> tuple[Array, Array]:
    """Of segments whose ends are measured from their eyes: no more than the least, and more than the greatest."""
    (px, qx), (py, qy) = x, y
    ex, ey = qx - px, qy - py
    length, height, across, down = abs(ex), abs(ey), abs(px + qx), abs(py + qy)
    to_line = abs(px * ey - py * ex) / (length + height + 1e-9)
    near = np.maximum(np.maximum(across - length, down - height) * 0.5, to_line)
    return _whole(near - 0.25), _whole(np.maximum(across + length, down + height) * 0.5 + 1.5)


def _whole(depths: Array) -> Array:
    whole: Array = np.minimum(depths, _DEEPEST).astype(np.uint16)
    return whole
