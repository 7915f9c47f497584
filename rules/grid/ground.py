"""A map with its doors as they stand: every question that the rules ask about it."""

from collections.abc import Iterable, Sequence, Set
from itertools import compress, count, product
from typing import TYPE_CHECKING

from clashgrid.rules.grid.bitmaps import having
from clashgrid.rules.grid.directions import BIT
from clashgrid.rules.grid.eyes import most_eyes
from clashgrid.rules.grid.footing import Footing
from clashgrid.rules.grid.indexes import Indexes
from clashgrid.rules.grid.layout import Body, Diagonals, Doors, Square
from clashgrid.rules.grid.light import Glow
from clashgrid.rules.grid.measure import STRAIGHT, carried, span, squares_of, step_costs
from clashgrid.rules.grid.paths import Path, Search, straight_walk, waves, without
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.grid.segments import Box
from clashgrid.rules.grid.sight import lookouts
from clashgrid.rules.grid.steps import for_size, uncut_anchors
from clashgrid.rules.grid.walls import first_touch

if TYPE_CHECKING:
    from clashgrid.rules.grid.bulk.table import Array

MAX_WALK = 2_000  # Squares. It bounds the search through a maze.
_SHORT = 200  # Half squares. Within this, a search counts every hazard that the largest body enters.
_FEW_STEPS = 200  # So many are not worth working out the exits of the whole map.
_MOST_RECALLED = 24  # Squares: of a line or a path, or in the way of one.
_clear_shots = Recall[bool](8192)
_paths = Recall[Path](2048)
_lines = Recall[tuple[Square, ...]](1024)


class Terrain:
    """Get one from `terrain`. A square off the map is never seen, hit or walked on."""

    def __init__(self, indexes: Indexes, doors: Doors, diagonals: Diagonals, footing: Footing) -> None:
        self.indexes, self.doors, self.footing = indexes, doors, footing
        self.diagonals: Diagonals = diagonals
        self._walls = walls = indexes.walls
        self.size = walls.size
        self._shut = having(bytes([not door.open for door in doors]), 1) & walls.with_length
        self._shots, self._sight = walls.shots | self._shut, walls.sight | self._shut
        self._movement = walls.movement | self._shut
        self._token = object()
        """Stands for it in what is recalled, which must not keep it alive."""
        self._exits_by_size: dict[int, bytes] = {}
        self._steps_tried = count()
        self._anchors_by_size: dict[int, bytes] = {}
        self._last_search: tuple[object, list[Square] | None] = None, None

    def fits(self, body: Body) -> bool:
        """On the map and off solid squares."""
        return self._on_map(*body) and not any(map(self._is_solid, squares_of(body)))

    def stands(self, body: Body) -> bool:
        """It fits, and nothing that stops movement touches one of its centres or comes between two of them."""
        (x, y), size = body
        walls, in_the_way = self._walls, self._movement
        if size == 1:
            return self._on_map(body.at, 1) and not (self._is_solid(body.at) or walls.touch_centre(in_the_way, body.at))
        if not self.fits(body):
            return False
        return not walls.near(in_the_way, self._around(body, 0)) or self.anchors(size)[y * self.size[0] + x] == 1

    def anchors(self, size: int) -> bytes:
        """A byte for each square, row by row, which is 1 where a body of this size `stands`."""
        if size not in self._anchors_by_size:
            width, height = self.size
            if size > 1:
                anchors = uncut_anchors(int.from_bytes(self.exits(1), "little"), size, width, height)
            else:
                anchors = int.from_bytes(b"\1" * (width * height)) & ~int.from_bytes(self._walls.solid, "little")
                if self._movement:
                    from clashgrid.rules.grid.bulk.crossings import touched_centres

                    anchors &= ~touched_centres(self._walls, self._movement)
            self._anchors_by_size[size] = anchors.to_bytes(width * height, "little")
        return self._anchors_by_size[size]

    def exits(self, size: int) -> bytes:
        if size not in self._exits_by_size:
            exits = self.indexes.exits(self._shut) if size == 1 else int.from_bytes(self.exits(1), "little")
            self._exits_by_size[size] = for_size(exits, size, *self.size)
        return self._exits_by_size[size]

    def regions(self, size: int) -> "Array":
        """A number for each anchor, row by row. No walk leads from one number to another."""
        from clashgrid.rules.grid.bulk.regions import regions

        return regions(self.exits(size), self.size[0])

    def clear_shot(self, a: Body, b: Body) -> bool:
        question = self._token, a, b
        if (known := _clear_shots.get(question)) is not None:
            return known
        return _clear_shots.keep(question, self._walls.any_clear(self._shots, self._squares(a), self._squares(b)))

    def clear_sight(self, a: Body, b: Body) -> bool:
        return self._walls.any_clear(self._sight, self._squares(a), self._squares(b))

    def seen(self, bodies: Iterable[Body]) -> bytes:
        """The squares of which any of the bodies has clear sight, as a bitmap for `sees`."""
        return self.indexes.sight.seen([self._squares(body) for body in bodies], self._shut)

    def seen_in_the_dark(self, eyes: list[Glow], glows: list[Glow]) -> bytes:
        """The part of `seen` that is lit by one of the glows, or within the radius of an eye that sees it."""
        bodies = [eye.body for eye in eyes]
        return self.indexes.light.seen(eyes, glows, self._shut, self.diagonals, lambda: self.seen(bodies))

    def squares_in_range(self, body: Body, reach: int) -> list[Square]:
        """The open squares, other than its own, that are within reach and a clear shot; row by row.

        Where `most_eyes` is too few for a big body, a square that only its other eyes have in view is left out.
        """
        own = self._squares(body)
        if not own or reach < 1:
            return []
        left, top, right, bottom = box = self._around(body, reach)
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        places: Iterable[Square] = product(rows, columns)
        if near := self._walls.near(self._shots, box):
            from clashgrid.rules.grid.bulk.views import clear_flags

            eyes = lookouts([own])[: most_eyes(near.bit_count(), len(rows) * len(columns))]
            places = compress(places, clear_flags(self._walls, near, eyes, box))
        (x, y), size = body
        across = {column: max(x - column, 0, column - x - size + 1) for column in columns}
        down = {row: max(y - row, 0, row - y - size + 1) for row in rows}
        solid, width, round_ = self._walls.solid, self.size[0], span(reach, reach, self.diagonals) > reach
        return [
            (column, row)
            for row, column in places
            if (across[column] or down[row])
            and not solid[row * width + column]
            and not (round_ and span(across[column], down[row], self.diagonals) > reach)
        ]

    def line(self, shooter: Body, toward: Square, length: int) -> list[Square]:
        """The squares that a piercing shot through the centre of `toward` strikes, nearest first."""
        question = self._token, shooter, toward, length
        if (known := _lines.get(question)) is not None:
            return list(known)
        squares = self._trace_line(shooter, toward, length)
        if len(squares) <= _MOST_RECALLED:
            _lines.keep(question, tuple(squares))
        return squares

    def _trace_line(self, shooter: Body, toward: Square, length: int) -> list[Square]:
        (left, top), size = shooter
        x, y = min(max(toward[0], left), left + size - 1), min(max(toward[1], top), top + size - 1)
        dx, dy = toward[0] - x, toward[1] - y
        steps = max(abs(dx), abs(dy))
        if not steps or length < 1 or not self._on_map((x, y), 1):
            return []
        last = min(length, max(self.size))
        west, north, east, south = self._around(Body((x, y)), last)
        quarter = (west if dx < 0 else x, north if dy < 0 else y, east if dx > 0 else x, south if dy > 0 else y)
        beside = self._walls.along(self._shots, (x, y), toward, 2 * size)
        for segment in self._walls.each(self._walls.near(beside, quarter)):
            touch = first_touch(segment, x, y, dx, dy, steps)
            if touch is not None:
                last = min(last, touch - 1)
        if last < 1:
            return []
        # The nearest square first, as it is the likeliest to have a clear shot.
        muzzles = [[(x, y)]] if size == 1 else [[(x, y)], self._squares(shooter)]
        in_the_way = self._walls.near(beside, self._around(shooter, last))
        squares = []
        for step in range(1, last + 1):
            # Rounding halves down and then up gives two squares on a tie, and otherwise the same one twice.
            for across, down in dict.fromkeys(
                ((2 * step * abs(dx) + half) // (2 * steps), (2 * step * abs(dy) + half) // (2 * steps))
                for half in (steps - 1, steps)
            ):
                square = x + (across if dx > 0 else -across), y + (down if dy > 0 else -down)
                if span(across, down, self.diagonals) > length or not self.fits(Body(square)):
                    continue
                if not in_the_way or any(self._walls.any_clear(in_the_way, muzzle, [square]) for muzzle in muzzles):
                    squares.append(square)
        return squares

    def can_step(self, body: Body, to: Square) -> bool:
        """Whether `to` is a neighbouring anchor, and nothing on the map stops the step there."""
        (x, y), size = body
        bit = BIT.get((to[0] - x, to[1] - y), 0)
        if not (bit and self._on_map(body.at, size) and self._on_map(to, size)):
            return False
        if size == 1 and not self._exits_by_size and next(self._steps_tried) < _FEW_STEPS:
            return not (self._is_solid(body.at) or self._walls.touch_step(self._movement, body.at, to))
        return self.exits(size)[y * self.size[0] + x] & bit != 0

    def path(self, body: Body, to: Square, blocked: Set[Square], budget: int | None, odd: bool = False) -> Path | None:
        """The cheapest walk that never overlaps `blocked`, then with the fewest hazards, then the straightest.

        None costs over MAX_WALK.
        """
        if len(blocked) > _MOST_RECALLED:
            return self._find_path(body, to, blocked, budget, odd)
        question = self._token, body, to, tuple(blocked), budget, odd
        if known := _paths.get(question):
            return known
        path = self._find_path(body, to, blocked, budget, odd)
        return _paths.keep(question, path) if path and len(path.squares) <= _MOST_RECALLED else path

    def _find_path(self, body: Body, to: Square, blocked: Set[Square], budget: int | None, odd: bool) -> Path | None:
        start, size = body
        if not (self._on_map(start, size) and self._on_map(to, size)):
            return None
        exits, width, most = self.exits(size), self.size[0], self._most(budget, odd)
        squares = straight_walk(exits, width, start, to)
        if squares == []:
            return Path((), 0, odd)
        if squares and (any(self.footing.slow_steps(body, squares)) or self.footing.hazards_on(body, squares)):
            squares = None
        if squares is None or not blocked.isdisjoint(
            squares if size == 1 else [square for at in squares for square in squares_of(Body(at, size))]
        ):
            goal = Body(to, size)
            if not (self.fits(goal) and blocked.isdisjoint(squares_of(goal))):
                return None
            squares = self._search(body, to, self.barred(blocked, size), most)
            if squares is None:
                return None
        cost, ends_odd = self.costs(body, squares, odd)[-1]
        if size > 1 and most > max(self._most(cost, odd), _SHORT) and self.footing.hazards_on(body, squares):
            return self.path(body, to, blocked, cost, odd)  # A search counts hazards finely only on a short budget.
        return Path(tuple(squares), cost, ends_odd) if budget is None or cost <= budget else None

    def _search(self, body: Body, to: Square, barred: set[int], most: int) -> list[Square] | None:
        """The last is remembered: a move follows its own preview."""
        question, (asked, squares) = (body, to, barred, most), self._last_search
        if asked != question:
            exits, tolls = self.exits(body.size), self.footing.tolls(body.size)
            squares = Search(exits, self.size[0], body.at, to, barred, self.diagonals, most, tolls).run()
            self._last_search = question, squares
        return squares

    def costs(self, body: Body, squares: Sequence[Square], odd: bool) -> list[tuple[int, bool]]:
        """`step_costs` over this terrain."""
        return step_costs(body.at, squares, self.diagonals, odd, self.footing.slow_steps(body, squares))

    def reachable(self, body: Body, blocked: Set[Square], budget: int, odd: bool = False) -> dict[Square, int]:
        """The cost of every other anchor to which `path` finds a walk, cheapest first."""
        width, unpaid = self.size[0], carried(self.diagonals, odd)
        return {
            (square % width, square // width): (price + unpaid) // STRAIGHT
            for price, wave in self._waves(body, self.exits(body.size), blocked, budget, odd)
            if price
            for square in sorted(wave)
        }

    def past_hazards(self, body: Body, blocked: Set[Square], budget: int, odd: bool = False) -> set[Square]:
        """Those of `reachable` to which every cheapest walk enters a hazard."""
        tolls = self.footing.tolls(body.size)
        if tolls is None or not self.footing.hazards:
            return set()
        exits, width = self.exits(body.size), self.size[0]
        safe = dict(self._waves(body, without(exits, tolls.perilous), blocked, budget, odd))
        return {
            (square % width, square // width)
            for price, wave in self._waves(body, exits, blocked, budget, odd)
            for square in wave.difference(safe.get(price, ()))
        }

    def _is_solid(self, square: Square) -> bool:
        return self._walls.solid[square[1] * self.size[0] + square[0]] == 1

    def _on_map(self, at: Square, size: int) -> bool:
        width, height = self.size
        return 0 <= at[0] <= width - size and 0 <= at[1] <= height - size

    def _squares(self, body: Body) -> list[Square]:
        squares = squares_of(body)
        return squares if self._on_map(*body) else [square for square in squares if self._on_map(square, 1)]

    def _around(self, body: Body, reach: int) -> Box:
        (x, y), size = body
        width, height = self.size
        return max(x - reach, 0), max(y - reach, 0), min(x + size + reach, width) - 1, min(y + size + reach, height) - 1

    def _most(self, budget: int | None, odd: bool) -> int:
        """The greatest price, in half squares, that a budget pays for."""
        squares = MAX_WALK if budget is None or budget > MAX_WALK else budget
        return (squares + 1) * STRAIGHT - 1 - carried(self.diagonals, odd)

    def barred(self, squares: Set[Square], size: int) -> set[int]:
        """The numbers of the anchors at which a body would overlap one of the squares."""
        width, height = self.size
        barred = {y * width + x for x, y in squares if 0 <= x < width and 0 <= y < height}
        edge = barred
        for _ in range(size - 1):
            edge = {square - 1 for square in edge if square % width} - barred
            barred |= edge
        edge = barred
        for _ in range(size - 1):
            edge = {square - width for square in edge if square >= width} - barred
            barred |= edge
        return barred

    def _waves(
        self, body: Body, exits: bytes, blocked: Set[Square], budget: int, odd: bool
    ) -> Iterable[tuple[int, set[int]]]:
        (x, y), size = body
        if not self._on_map(body.at, size):
            return ()
        left, top, right, bottom = self._around(body, budget)
        barred = self.barred({at for at in blocked if left <= at[0] <= right and top <= at[1] <= bottom}, size)
        width, tolls = self.size[0], self.footing.tolls(size) if self.footing.difficult else None
        slow = tolls.slow if tolls else None
        return waves(exits, width, y * width + x, barred, self.diagonals, self._most(budget, odd), slow)
