"""Party vision, as a bitmap: square (x, y) is bit y * width + x, counted from the lowest bit of the first byte."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

from clashgrid.rules.grid.eyes import is_enough, most_eyes
from clashgrid.rules.grid.layout import Body, Square
from clashgrid.rules.grid.measure import squares_of
from clashgrid.rules.grid.walls import Walls

SHORT_SIGHT = 12
"""Squares that a body sees if a party has more of them than `most_eyes`."""

_MOST_VIEWS = 1024
_MOST_BITS = 32_000_000
_MOST_INHERITED = 24

Eye = TypeVar("Eye", bound=Hashable)


def lookouts(bodies: Sequence[list[Square]]) -> list[Square]:
    """The squares of some bodies, those that add most to a view first: a corner of each, then the other corners."""
    ranked = [squares if len(squares) <= 4 else _outermost_first(squares) for squares in bodies]
    return list(dict.fromkeys([eye for rank in zip_longest(*ranked) for eye in rank if eye]))


def _outermost_first(squares: list[Square]) -> list[Square]:
    (left, top), (right, bottom) = squares[0], squares[-1]

    def rank(square: Square) -> tuple[int, int]:
        nearer, further = sorted((min(square[0] - left, right - square[0]), min(square[1] - top, bottom - square[1])))
        return nearer, further % 2 * len(squares) + further

    return sorted(squares, key=rank)


class View(NamedTuple):
    squares: int
    doors: int  # Those that are not hidden from the eye: no other door can change the view.
    shut: int
    work: int | None = 0  # None if it was not worked out on this map, but made from the view of an earlier one.


class Views(Generic[Eye]):
    """Views by their eye, remembered while the doors that matter to them stay as they were."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._views: dict[Eye, View] = {}
        self._lock = Lock()

    def recall(self, eye: Eye, shut: int) -> View | None:
        with self._lock:
            # Taken out and put back, so that the longest unused is always first.
            view = self._views.pop(eye, None)
            if view is None or view.doors & shut != view.shut:
                return None
            self._views[eye] = view
            return view

    def items(self) -> list[tuple[Eye, View]]:
        with self._lock:
            return list(self._views.items())

    def keep(self, eye: Eye, view: View) -> View:
        with self._lock:
            self._views[eye] = view
            if len(self._views) > self._room:
                del self._views[next(iter(self._views))]
        return view


class Sight:
    """What can be seen from the squares of a map."""

    def __init__(self, walls: Walls) -> None:
        self._walls = walls
        self._long = Views[Square](min(_MOST_VIEWS, _MOST_BITS // (walls.size[0] * walls.size[1])))
        self._short = Views[Square](_MOST_VIEWS)
        self._latest: tuple[tuple[list[list[Square]], int, bytes], ...] = ()
        """An update compares the sight before a command with that after it."""

    def inherit(self, old: "Sight") -> None:
        """Keep the views that were last asked of the same map with fewer walls, less the shadows of the new ones."""
        walls, known = self._walls, dict(old._long.items())
        eyes = [eye for bodies, _, _ in old._latest[:1] for eye in lookouts(bodies)[:_MOST_INHERITED]]
        latest = {eye: known[eye] for eye in eyes if eye in known}
        if latest:
            shaded = self._cast(walls.sight ^ old._walls.sight, 0, list(latest))
            for (eye, view), (clear, _, _) in zip(latest.items(), shaded, strict=True):
                self._long.keep(eye, view._replace(squares=view.squares & clear, work=None))

    def seen(self, bodies: list[list[Square]], shut: int) -> bytes:
        for known in (latest := self._latest):
            if known[:2] == (bodies, shut):
                if known is not latest[0]:
                    self._latest = known, latest[0]
                return known[2]
        walls = self._walls
        area = walls.size[0] * walls.size[1]
        eyes, most = lookouts(bodies), most_eyes(len(walls.segments), area)
        if eyes and not walls.sight | shut:
            squares = (1 << area) - 1
        else:
            squares = done = spent = 0
            for view in self._long_views(eyes[:most], shut):
                squares, done, spent = squares | view.squares, done + 1, spent + (view.work or 0)
                if is_enough(done, spent):
                    break
            for eye in eyes[done : len(bodies)]:
                squares |= self._short_sight(eye, shut)
        bitmap = squares.to_bytes((area + 7) // 8, "little")
        self._latest = ((bodies, shut, bitmap), *self._latest[:1])
        return bitmap

    def remembered(self, eye: Square, shut: int) -> View | None:
        return self._long.recall(eye, shut)

    def _long_views(self, eyes: list[Square], shut: int) -> Iterator[View]:
        """In the order given, whichever are remembered, so that memory never changes what is seen."""
        known = {eye: self._long.recall(eye, shut) for eye in eyes}
        if is_enough(len(eyes), len(eyes) * len(self._walls.segments) * self._walls.size[1]):
            # The work of each may decide how many look.
            known = {eye: view if view and view.work is not None else None for eye, view in known.items()}
        fresh = self._fresh_views([eye for eye in eyes if known[eye] is None], shut)
        return (known[eye] or next(fresh) for eye in eyes)

    def _fresh_views(self, eyes: list[Square], shut: int) -> Iterator[View]:
        found = self._cast(self._walls.sight | shut, len(self._walls.doors), eyes)
        for eye, (clear, doors, work) in zip(eyes, found, strict=True):
            yield self._long.keep(eye, View(clear, doors, doors & shut, work))

    def _cast(self, among: int, doors: int, eyes: list[Square]) -> Iterator[tuple[int, int, int]]:
        """`views` over the whole map."""
        from clashgrid.rules.grid.bulk.views import views

        width, height = self._walls.size
        return views(self._walls, among, doors, eyes, (0, 0, width - 1, height - 1))

    def _short_sight(self, eye: Square, shut: int) -> int:
        walls, (x, y), (width, height) = self._walls, eye, self._walls.size
        top = max(y - SHORT_SIGHT, 0)
        if (view := self._short.recall(eye, shut)) is None:
            from clashgrid.rules.grid.bulk.views import short_view

            box = max(x - SHORT_SIGHT, 0), top, min(x + SHORT_SIGHT, width - 1), min(y + SHORT_SIGHT, height - 1)
            doors = walls.near((1 << len(walls.doors)) - 1, box)
            squares = short_view(walls, walls.near(walls.sight | shut, box), [eye], box)
            view = self._short.keep(eye, View(squares, doors, doors & shut))
        return view.squares << top * width


def sees(bitmap: bytes, width: int, body: Body) -> bool:
    """Whether any of a body's squares is set."""
    for x, y in (body.at,) if body.size == 1 else squares_of(body):
        bit = y * width + x
        if 0 <= x < width and 0 <= bit < 8 * len(bitmap) and bitmap[bit >> 3] >> (bit & 7) & 1:
            return True
    return False
