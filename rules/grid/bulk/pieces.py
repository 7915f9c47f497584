"""Walls cut at the grid, and which of the pieces can be made out from a set of squares.

Seeing a square shows the pieces on it and along its edges. A wall that is off the grid often stands in a square whose
centre it hides, so a piece also shows from the next square if it is on the near side of its own, with nothing between.
Squares are numbered row by row, on the map with a margin round it.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from clashgrid.rules.grid.bulk.table import Array, as_flags, spread
from clashgrid.rules.grid.lanes import Lane, Span
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.grid.segments import SCALE

_MARGIN = 2
_AROUND = np.array([(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)])
_SLACK = 1e-4
_THICKET = 100  # Pieces in one square that are taken to hide whatever lies in or past it, which bounds the work.
_BLOCK = 2_048
_FEW_LINES = 500  # Of sight, whose four squares are searched at once.
_SHIFT = 32  # Two numbers are sorted as one, with the second in this many low bits.


class Region:
    """A set of squares, as a flag for each number."""

    def __init__(self, squares: int, size: Square) -> None:
        width, height = size
        flags = np.zeros((height + 2 * _MARGIN, width + 2 * _MARGIN), np.bool_)
        flags[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = as_flags(squares, size)
        rows = flags.copy()
        rows[1:] |= flags[:-1]
        rows[:-1] |= flags[1:]
        near = rows.copy()
        near[:, 1:] |= rows[:, :-1]
        near[:, :-1] |= rows[:, 1:]
        self.holds, self.borders = flags.ravel(), (near & ~flags).ravel()


class Spots:
    """Things that each take up a square."""

    def __init__(self, squares: Sequence[Square], size: Square) -> None:
        self._squares = [(x, y) for x, y in sorted(set(squares)) if 0 <= x < size[0] and 0 <= y < size[1]]
        x, y = np.fromiter(chain.from_iterable(self._squares), np.intp).reshape(-1, 2).T
        self._numbers = _numbers(x, y, size)

    def within(self, region: Region) -> list[Square]:
        return [self._squares[index] for index in region.holds[self._numbers].nonzero()[0].tolist()]

    def facing(self, region: Region, walls: "Pieces") -> list[Square]:
        """Those within a region, or with a side that can be seen from it."""
        found = region.holds[self._numbers]
        near = region.borders[self._numbers].nonzero()[0]
        which, eyes = walls.neighbours(self._numbers[near], region, 4)
        squares = self._numbers[near[which]]
        sides = (walls.centres(eyes) + walls.centres(squares)) / 2
        found[near[which[walls.clear(eyes, squares, sides, 1 + _SLACK)]]] = True
        return [self._squares[index] for index in found.nonzero()[0].tolist()]


def _numbers(x: Array, y: Array, size: Square) -> Array:
    numbers: Array = (y + _MARGIN) * (size[0] + 2 * _MARGIN) + x + _MARGIN
    return numbers


def _cuts(table: Array, size: Square) -> tuple[Array, Array]:
    """Where stretches end or cross the grid, in order: which stretch, and how far along. Only its lane decides."""
    steep, slope, intercept, start, end = table
    long_side, short_side = np.where(steep, size[1], size[0]), np.where(steep, size[0], size[1])
    start, end = start.clip(-SCALE, (long_side + 1) * SCALE), end.clip(-SCALE, (long_side + 1) * SCALE)
    stretches = np.arange(len(start))
    lines, counts = spread(np.ceil(start / SCALE), np.floor(end / SCALE))
    ends = (np.array([start, end]) * slope + intercept) / SCALE
    first, last = np.ceil(ends.min(axis=0)).clip(-1, None), np.minimum(np.floor(ends.max(axis=0)), short_side + 1)
    sides, side_counts = spread(first, np.where(slope == 0, first - 1, last))
    slanted = stretches.repeat(side_counts)
    crossings = np.rint((sides * SCALE - intercept[slanted]) / slope[slanted]).clip(start[slanted], end[slanted])
    owners = np.concatenate([stretches, stretches, stretches.repeat(counts), slanted]).astype(np.int64)
    alongs = np.concatenate([start, end, lines * SCALE, crossings]).astype(np.int64)
    owners, alongs = _sorted_pairs(owners, alongs + SCALE)
    return owners, alongs - SCALE


def _sorted_pairs(firsts: Array, seconds: Array) -> tuple[Array, Array]:
    keys = firsts << _SHIFT | seconds
    keys.sort()
    return keys >> _SHIFT, keys & (1 << _SHIFT) - 1


def _table(lanes: Sequence[Lane], spans: Sequence[Span]) -> Array:
    """Five rows: whether each stretch is steep, its slope, its intercept, its start and its end."""
    steep = np.array([lane.steep for lane in lanes], np.bool_)
    slope, intercept = [lane.rise / lane.run for lane in lanes], [lane.offset / lane.run for lane in lanes]
    ends = np.fromiter(chain.from_iterable(spans), np.float64, 2 * len(spans)).reshape(-1, 2).T
    return np.vstack([steep, slope, intercept, ends])


class Pieces:
    """Some stretches of wall, each a lane and a span, cut so that each piece lies in one square or between two."""

    def __init__(self, lanes: Sequence[Lane], spans: Sequence[Span], size: Square) -> None:
        self._stride = size[0] + 2 * _MARGIN
        table = _table(lanes, spans)
        owners, alongs = _cuts(table, size)
        kept = ((owners[:-1] == owners[1:]) & (alongs[:-1] < alongs[1:])).nonzero()[0]
        self._owner, self._along = owners.take(kept), np.array([alongs.take(kept), alongs.take(kept + 1)])
        steep, (slope, intercept) = (table[0] != 0).take(self._owner), table[1:3].take(self._owner, axis=1)
        along, across = self._along / SCALE, (self._along * slope + intercept) / SCALE
        ends = np.empty(along.shape, np.complex128)
        ends.real, ends.imag = xs, ys = np.where(steep, across, along), np.where(steep, along, across)
        self._from, self._to = ends
        x, y = np.floor((xs[0] + xs[1]) / 2), np.floor((ys[0] + ys[1]) / 2)
        on_edge = ((table[1] == 0) & (table[2] % SCALE == 0)).take(self._owner)
        near_map = (x >= -1) & (x <= size[0]) & (y >= -1) & (y <= size[1])
        self._square = np.where(near_map, _numbers(x, y, size), 0).astype(np.intp)
        self._beside = self._square - (on_edge & near_map) * np.where(steep, 1, self._stride)
        self._loose = (near_map & ~on_edge).nonzero()[0]
        opaque = np.array([lane.sight for lane in lanes], np.bool_).take(self._owner) & near_map
        blockers, twice = opaque.nonzero()[0], (opaque & on_edge).nonzero()[0]
        squares = np.concatenate([self._square.take(blockers), self._beside.take(twice)])
        self._blocked, self._blockers = _sorted_pairs(squares, np.concatenate([blockers, twice]))

    def shown(self, region: Region, walls: "Pieces") -> list[tuple[int, int, int]]:
        """The parts that show from a region, past `walls`: the place of each one's stretch, its start and its end."""
        shows = region.holds[self._square] | region.holds[self._beside]
        near = self._loose[region.borders[self._square[self._loose]]]
        for start in range(0, len(near), _BLOCK):
            shows[self._glimpsed(near[start : start + _BLOCK], region, walls)] = True
        found = shows.nonzero()[0]
        if not len(found):
            return []
        owners, (starts, ends) = self._owner[found], self._along[:, found]
        breaks = (owners[1:] != owners[:-1]) | (starts[1:] != ends[:-1])
        firsts, lasts = np.append(True, breaks), np.append(breaks, True)
        return list(zip(owners[firsts].tolist(), starts[firsts].tolist(), ends[lasts].tolist(), strict=True))

    def _glimpsed(self, pieces: Array, region: Region, walls: "Pieces") -> Array:
        """Those that a neighbour sees: at their middle, if that is on its side, or where they bar its step."""
        which, eyes = self.neighbours(self._square[pieces], region, 8)
        pieces = pieces[which]
        squares, start, end = self._square[pieces], self._from[pieces], self._to[pieces]
        eye, middle = self.centres(eyes), (start + end) / 2
        step = self.centres(squares) - eye
        is_near = np.maximum(abs((middle - eye).real), abs((middle - eye).imag)) < 1 - _SLACK
        way, part = _meeting(eye, step, start, end - start)
        bars = (way <= 1 + _SLACK) & (part > _SLACK) & (part < 1 - _SLACK)
        tried = np.concatenate([is_near.nonzero()[0], bars.nonzero()[0]])
        if not len(tried):
            return tried
        points = np.concatenate([middle[is_near], eye[bars] + step[bars] * way[bars]])
        glimpsed: Array = pieces[tried[walls.clear(eyes[tried], squares[tried], points, 1 - _SLACK)]]
        return glimpsed

    def neighbours(self, squares: Array, region: Region, ways: int) -> tuple[Array, Array]:
        """Each pair of a square, by its place, and a neighbour that is in a region, in 4 `ways` or in 8."""
        around = squares[:, None] + (_AROUND[:ways, 1] * self._stride + _AROUND[:ways, 0])
        inside = region.holds[around]
        return inside.nonzero()[0], around[inside]

    def centres(self, squares: Array) -> Array:
        """Points are complex numbers: x and y."""
        centres: Array = squares % self._stride + 1j * (squares // self._stride) + (0.5 - _MARGIN) * (1 + 1j)
        return centres

    def clear(self, eyes: Array, squares: Array, points: Array, reach: float) -> Array:
        """Whether no piece stops sight from each eye, for `reach` of the way to a point in a neighbouring square."""
        clear, eye = np.ones(len(eyes), np.bool_), self.centres(eyes)
        shift = squares % self._stride - eyes % self._stride
        on_the_way = np.array([eyes, squares, eyes + shift, squares - shift])
        for crossed in [on_the_way] if len(eyes) <= _FEW_LINES else on_the_way[:, None]:
            first, last = self._blocked.searchsorted(crossed), self._blocked.searchsorted(crossed, "right")
            clear &= (last - first <= _THICKET).all(axis=0)
            places, counts = spread(first.ravel(), np.where(clear, last, first).ravel() - 1)
            lines, blockers = (np.arange(crossed.size) % len(eyes)).repeat(counts), self._blockers[places]
            start = self._from[blockers]
            way, part = _meeting(eye[lines], (points - eye)[lines], start, self._to[blockers] - start)
            clear[lines[(way >= 0) & (way <= reach) & (part >= -_SLACK) & (part <= 1 + _SLACK)]] = False
        return clear


def _meeting(origin: Array, step: Array, other_origin: Array, other_step: Array) -> tuple[Array, Array]:
    """How many of its own steps take each of two lines to where they cross. Parallel lines get -1."""
    apart, turn = other_origin - origin, (step.conj() * other_step).imag
    crosses = abs(turn) > 1e-12
    turn = np.where(crosses, turn, 1)
    way, part = (apart.conj() * other_step).imag / turn, (apart.conj() * step).imag / turn
    return np.where(crosses, way, -1), np.where(crosses, part, -1)
