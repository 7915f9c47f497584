"""How far a lamp shines, or an eye sees in the dark. A set of squares is an int, with the bits of `sight.py`."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from clashgrid.rules.grid.eyes import most_eyes
from clashgrid.rules.grid.layout import Body, Diagonals, Square
from clashgrid.rules.grid.measure import span
from clashgrid.rules.grid.segments import Box
from clashgrid.rules.grid.sight import Sight, View, Views, lookouts
from clashgrid.rules.grid.walls import Walls

_MOST_GLOWS = 2048  # More than one scene can hold, or each would push out the next to be needed.
_BIG_GLOWS = 24  # A big body shines from as many of its squares as would let this many share one job's eyes.


class Glow(NamedTuple):
    """It covers the squares within `radius` of a body to which that body has clear sight."""

    body: Body
    radius: int


class _Disc(NamedTuple):
    """A glow with no walls. `squares` starts at the map's bit `offset`, which keeps it short."""

    box: Box
    offset: int
    squares: int


class Light:
    """The glows of one map."""

    def __init__(self, walls: Walls, sight: Sight) -> None:
        self._walls, self._sight = walls, sight
        self._known = Views[Glow](_MOST_GLOWS)
        self._latest: tuple[tuple[object, bytes], ...] = ()
        """An update compares the sight before a command with that after it."""

    def inherit(self, old: "Light") -> None:
        """Keep what is known of the same map with fewer walls, for each glow that the new ones are too far to shade."""
        walls = self._walls
        added = walls.sight ^ old._walls.sight
        for glow, view in old._known.items():
            if not walls.near(added, _box(glow, walls.size)):
                self._known.keep(glow, view)

    def seen(
        self, eyes: list[Glow], glows: list[Glow], shut: int, diagonals: Diagonals, in_line: Callable[[], bytes]
    ) -> bytes:
        """What the eyes cover, and what the glows cover of the squares `in_line` of sight."""
        question = eyes, glows, shut, diagonals
        for asked, answer in self._latest:
            if asked == question:
                return answer
        lit = self._covered(glows, shut, diagonals, int.from_bytes(in_line(), "little")) if glows else 0
        width, height = self._walls.size
        bitmap = (lit | self._covered(eyes, shut, diagonals)).to_bytes((width * height + 7) // 8, "little")
        self._latest = ((question, bitmap), *self._latest[:2])
        return bitmap

    def _covered(self, glows: Iterable[Glow], shut: int, diagonals: Diagonals, among: int | None = None) -> int:
        """The squares that any glow covers. With `among`, only those: a glow far from them is never worked out."""
        squares = 0
        for glow in glows:
            disc = _disc(glow, self._walls.size, diagonals)
            if among is None or among >> disc.offset & disc.squares:
                squares |= (self._clear(glow, disc, shut) & disc.squares) << disc.offset
        return squares if among is None else squares & among

    def _clear(self, glow: Glow, disc: _Disc, shut: int) -> int:
        if known := self._known.recall(glow, shut):
            return known.squares
        if not disc.squares or not (near := self._walls.near(self._walls.sight | shut, disc.box)):
            return disc.squares
        if glow.body.size == 1 and (whole := self._sight.remembered(glow.body.at, shut)):
            return whole.squares >> disc.offset
        from clashgrid.rules.grid.bulk.views import short_view

        walls = self._walls
        squares = short_view(walls, near, self._eyes(glow.body, near, disc.box), disc.box)
        doors = walls.near((1 << len(walls.doors)) - 1, disc.box)
        return self._known.keep(glow, View(squares, doors, doors & shut)).squares

    def _eyes(self, body: Body, near: int, box: Box) -> list[Square]:
        (x, y), size = body
        left, top, right, bottom = box
        columns, rows = range(max(x, left), min(x + size, right + 1)), range(max(y, top), min(y + size, bottom + 1))
        most = most_eyes(near.bit_count(), (right - left + 1) * (bottom - top + 1)) // _BIG_GLOWS
        return lookouts([[(column, row) for row in rows for column in columns]])[: max(most, 4)]


@lru_cache(maxsize=_MOST_GLOWS)
def _disc(glow: Glow, map_size: Square, diagonals: Diagonals) -> _Disc:
    ((x, y), size), radius = glow
    width, height = map_size
    last_x, last_y = x + size - 1, y + size - 1
    if last_x < 0 or last_y < 0 or x >= width or y >= height:
        return _Disc((0, 0, 0, 0), 0, 0)
    _, top, _, bottom = box = _box(glow, map_size)
    squares, reaches = 0, _reaches(radius, diagonals)
    for row in range(top, bottom + 1):
        reach = reaches[max(y - row, 0, row - last_y)]
        first, last = max(x - reach, 0), min(last_x + reach, width - 1)
        squares |= ((1 << last - first + 1) - 1) << (row - top) * width + first
    return _Disc(box, top * width, squares)


def _box(glow: Glow, map_size: Square) -> Box:
    ((x, y), size), radius = glow
    width, height = map_size
    return max(x - radius, 0), max(y - radius, 0), min(x + size + radius, width) - 1, min(y + size + radius, height) - 1


@lru_cache(maxsize=256)
def _reaches(radius: int, diagonals: Diagonals) -> list[int]:
    """How far across a radius reaches, for each number of rows down."""
    steps = range(radius + 1)
    return [max(across for across in steps if span(across, down, diagonals) <= radius) for down in steps]
