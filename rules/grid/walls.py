"""A map's doors, walls and solid outlines as exact segments, indexed by place.

A set of segments is an int with one bit for each.
"""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter, or_

from clashgrid.rules.base.limits import MAX_DOORS, MAX_WALLS
from clashgrid.rules.grid.bitmaps import having
from clashgrid.rules.grid.layout import Layout, Line, Square, Wall
from clashgrid.rules.grid.segments import SCALE, Box, Segment, pack_segment

_RUN = re.compile(b"\1+")
_FEW = 2_000  # Segments that are indexed without arrays.
_PER_BAND = 8_000  # With each such number of segments, the index gives up a square of precision to stay small.
_FEW_TESTS = 400  # Pairs of a line and a segment that are tried one by one.
_PER_SEARCH = 25  # Indexing so many segments takes as long as one search with no index.
_SMALL = 100  # Segments that are indexed at once.
_TRAITS = _HAS_LENGTH, _MOVEMENT, _SHOTS, _SIGHT = 1, 2, 4, 8


def _exact(coordinate: float) -> int:
    # The first rounding removes float noise, which would otherwise decide ties in the second.
    return round(round(coordinate * 1e9) / 1e3) - SCALE // 2


@lru_cache(maxsize=MAX_WALLS + MAX_DOORS)
def _read(wall: Wall) -> tuple[Segment, bytes, int]:
    """Its segment, the same packed, and its traits. Remembered, as one new wall makes a layout of all the others."""
    x1, y1, x2, y2 = map(_exact, wall.line)
    traits = _HAS_LENGTH | wall.movement * _MOVEMENT | wall.shots * _SHOTS | wall.sight * _SIGHT
    return (x1, y1, x2, y2), pack_segment(x1, y1, x2, y2), traits if (x1, y1) != (x2, y2) else 0


def first_touch(segment: Segment, x: int, y: int, dx: int, dy: int, steps: int) -> int | None:
    """How many steps a ray from the centre of (x, y) has begun when it touches a segment; `steps` make (dx, dy)."""
    px, py, qx, qy = segment
    x *= SCALE
    y *= SCALE
    px, py, qx, qy = px - x, py - y, qx - x, qy - y
    p_side, q_side = dx * py - dy * px, dx * qy - dy * qx
    if p_side * q_side > 0:
        return None
    if p_side == q_side:
        near, far = sorted((dx * px + dy * py, dx * qx + dy * qy))
        along, whole = (max(near, 0) if far >= 0 else far), dx * dx + dy * dy
    else:
        along, whole = px * qy - py * qx, q_side - p_side
    return None if along * whole < 0 else -(-along * steps // (whole * SCALE))


def _outline(solid: bytes, width: int, height: int) -> Iterator[Segment]:
    """The edges between solid and open squares, joined into runs."""
    corners = [number * SCALE - SCALE // 2 for number in range(max(width, height) + 1)]
    for x, top, bottom in _edges([solid[x::width] for x in range(width)]):
        yield corners[x], corners[top], corners[x], corners[bottom]
    for y, left, right in _edges([solid[y * width : (y + 1) * width] for y in range(height)]):
        yield corners[left], corners[y], corners[right], corners[y]


def _edges(lanes: list[bytes]) -> Iterator[tuple[int, int, int]]:
    """Each stretch along which a lane differs from the one before: the lane's number, a start and an end."""
    before, length = 0, len(lanes[0])
    for number, lane in enumerate([*map(int.from_bytes, lanes), 0]):
        for run in _RUN.finditer((lane ^ before).to_bytes(length)):
            yield number, run.start(), run.end()
        before = lane


class Walls:
    """Everything that can be in the way. Doors come first and are in none of the sets: the caller adds shut ones."""

    def __init__(self, layout: Layout, doors: tuple[Line, ...]) -> None:
        self.size = width, height = layout.size
        self.doors = doors
        solid = bytearray(width * height)
        for x, y in layout.solids:
            if 0 <= x < width and 0 <= y < height:
                solid[y * width + x] = 1
        self.solid = bytes(solid)
        """A byte for each square, row by row, which is 1 where it is solid."""
        outline = list(_outline(self.solid, width, height)) if layout.solids else []
        read = [*[_read(Wall(line, False, False, False)) for line in doors], *map(_read, layout.walls)]
        self.segments: list[Segment] = [*map(itemgetter(0), read), *outline]
        self._packed, self._count_packed = b"".join(map(itemgetter(1), read)), len(read)
        self._band = 1 + len(self.segments) // _PER_BAND
        self._extents: list[list[int]] = []
        self._searches = 0
        traits = bytes(map(itemgetter(2), read)) + bytes([sum(_TRAITS)]) * len(outline)
        self.with_length, self.movement, self.shots, self.sight = (having(traits, trait) for trait in _TRAITS)

    def packed(self) -> bytearray:
        """Only the walls are kept so, as an outline may be ten times as long."""
        packed = bytearray(self._packed)
        for segment in self.segments[self._count_packed :]:
            packed += pack_segment(*segment)
        return packed

    def can_extend(self, count: int) -> bool:
        """Past this size the order of the segments counts, and a map must not depend on how it was drawn."""
        return len(self.segments) + count < _PER_BAND

    def extended(self, added: Sequence[Wall]) -> "Walls":
        """The same with more walls, which take the next numbers."""
        walls, more, count = copy(self), Walls(Layout(self.size, tuple(added)), ()), len(self.segments)
        walls.segments = self.segments + more.segments
        walls.with_length |= more.with_length << count
        walls.movement |= more.movement << count
        walls.shots |= more.shots << count
        walls.sight |= more.sight << count
        if walls._extents:
            walls._extents = [
                [old | new << count for old, new in zip(olds, news, strict=True)]
                for olds, news in zip(walls._extents, more._index(), strict=True)
            ]
        return walls

    def _index(self) -> list[list[int]]:
        """For each column, the segments that start by its centre and those that end from it on; then for each row."""
        if len(self.segments) > _FEW:
            from clashgrid.rules.grid.bulk.table import extents_of

            return extents_of(self, self._band)
        extents = []
        for axis, side in enumerate(self.size):
            starts, ends = [0] * side, [0] * side
            for number, segment in enumerate(self.segments):
                low, high = segment[axis], segment[axis + 2]
                if low > high:
                    low, high = high, low
                first, last, bit = -(-low // SCALE), high // SCALE, 1 << number
                starts[0 if first < 0 else first if first < side else -1] |= bit
                ends[0 if last < 0 else last if last < side else -1] |= bit
            extents += [list(accumulate(starts, or_)), list(accumulate(reversed(ends), or_))[::-1]]
        return extents

    def near(self, among: int, box: Box) -> int:
        """Those of a set of segments that might reach a box of centres. At the map's edge it has no end."""
        if not among:
            return 0
        if not self._extents:
            self._searches += 1
            # The party's map is mostly replaced before an index would pay.
            if self._searches * _PER_SEARCH < len(self.segments) - _SMALL:
                from clashgrid.rules.grid.bulk.table import reaching

                return among & reaching(self, self._band, box)
            self._extents = self._index()
        left, top, right, bottom = box
        x_starts, x_ends, y_starts, y_ends = self._extents
        return among & x_starts[right] & x_ends[left] & y_starts[bottom] & y_ends[top]

    def along(self, among: int, start: Square, end: Square, margin: int) -> int:
        """Those of a set of segments that might come within `margin` squares of the line through two centres."""
        if among.bit_count() <= _FEW_TESTS:
            return among
        from clashgrid.rules.grid.bulk.lines import along

        return along(self, among, start, end, margin)

    def touch_centre(self, among: int, square: Square) -> bool:
        x, y = square
        near = self.near(among, (x, y, x, y))
        return near != 0 and any(first_touch(segment, x, y, 1, 0, 1) == 0 for segment in self.each(near))

    def touch_step(self, among: int, start: Square, end: Square) -> bool:
        (x, y), (to_x, to_y) = start, end
        near = self.near(among, (min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)))
        return near != 0 and not self.any_clear(near, [start], [end])

    def each(self, among: int) -> Iterator[Segment]:
        while among:
            number = among.bit_length() - 1
            among ^= 1 << number
            yield self.segments[number]

    def any_clear(self, among: int, sources: list[Square], targets: list[Square]) -> bool:
        """Whether some line from a source's centre to a target's touches none of a set of segments.

        Sources and targets each fill a box, row by row.
        """
        if not (sources and targets):
            return False
        xs, ys = zip(sources[0], sources[-1], targets[0], targets[-1], strict=True)
        among = self.near(among, (min(xs), min(ys), max(xs), max(ys)))
        if not among:
            return True
        if among.bit_count() * len(sources) * len(targets) > _FEW_TESTS:
            from clashgrid.rules.grid.bulk.lines import any_clear

            return any_clear(self, among, sources, targets)
        blocker = None
        for x, y in sources:
            for to_x, to_y in targets:
                dx, dy = to_x - x, to_y - y
                if not (dx or dy):
                    return True
                # What stopped one line between two big bodies usually stops the next.
                if blocker and first_touch(blocker, x, y, dx, dy, 1) in (0, 1):
                    continue
                for blocker in self.each(among):
                    if first_touch(blocker, x, y, dx, dy, 1) in (0, 1):
                        break
                else:
                    return True
        return False
