"""Distances and footprints: everything that needs no map."""

from collections.abc import Iterable
from itertools import chain, repeat
from math import hypot

from clashgrid.rules.grid.layout import Body, Diagonals, Line, Square

# Prices are in half squares. Rounding their total down is what makes alternating diagonals cost 1, 2, 1, ...
STRAIGHT = 2
DIAGONAL: dict[Diagonals, int] = {"one": 2, "alternating": 3}
DIFFICULT = 2


def span(across: int, down: int, diagonals: Diagonals) -> int:
    """The distance covered by going so many squares across and down, neither of them negative."""
    if across < down:
        across, down = down, across
    return across + down * (DIAGONAL[diagonals] - STRAIGHT) // STRAIGHT


def distance(a: Body, b: Body, diagonals: Diagonals) -> int:
    """Between the nearest occupied squares."""
    return gap(a[0], a[1], b[0], b[1], diagonals)


def gap(a: Square, a_size: int, b: Square, b_size: int, diagonals: Diagonals) -> int:
    """`distance`, for a caller that has no bodies at hand."""
    (ax, ay), (bx, by) = a, b
    across = bx - ax - a_size + 1 if bx > ax else ax - bx - b_size + 1
    down = by - ay - a_size + 1 if by > ay else ay - by - b_size + 1
    if diagonals != "one" and across > 0 and down > 0:
        return span(across, down, diagonals)
    longer = across if across > down else down
    return longer if longer > 0 else 0


def squares_of(body: Body) -> list[Square]:
    (x, y), size = body
    if size == 1:
        return [(x, y)]
    return [(x + across, y + down) for down in range(size) for across in range(size)]


def overlaps(a: Body, b: Body) -> bool:
    (ax, ay), a_size = a
    (bx, by), b_size = b
    return -b_size < bx - ax < a_size and -b_size < by - ay < a_size


def clip(line: Line, left: float, top: float, right: float, bottom: float) -> Line | None:
    """The part of a line that lies in a box or on its edge."""
    x1, y1, x2, y2 = line
    enter, leave = 0.0, 1.0
    for start, change, low, high in ((x1, x2 - x1, left, right), (y1, y2 - y1, top, bottom)):
        if change:
            near, far = sorted(((low - start) / change, (high - start) / change))
            enter, leave = max(enter, near), min(leave, far)
        elif not low <= start <= high:
            return None
    if enter > leave:
        return None
    return x1 + (x2 - x1) * enter, y1 + (y2 - y1) * enter, x1 + (x2 - x1) * leave, y1 + (y2 - y1) * leave


def distance_to_line(body: Body, line: Line) -> float:
    """In squares as the crow flies, from the footprint's edge."""
    (left, top), size = body
    right, bottom = left + size, top + size
    if clip(line, left, top, right, bottom):
        return 0.0
    ends = (hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) for x, y in (line[:2], line[2:]))
    corners = (_point_to_line(x, y, line) for x in (left, right) for y in (top, bottom))
    # Rounded, so that noise in the last digit cannot put a mirrored door on the other side of a threshold.
    return round(min(*ends, *corners), 9)


def _point_to_line(x: float, y: float, line: Line) -> float:
    x1, y1, x2, y2 = line
    dx, dy = x2 - x1, y2 - y1
    along = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)))
    return hypot(x1 + along * dx - x, y1 + along * dy - y)


def step_costs(
    start: Square, squares: Iterable[Square], diagonals: Diagonals, odd: bool, slow: Iterable[bool] = ()
) -> list[tuple[int, bool]]:
    """After each step of a walk: its cost so far, and whether the turn's count of diagonals is odd.

    `slow` says of each step whether it enters difficult terrain.
    """
    diagonal = DIAGONAL[diagonals]
    halves = carried(diagonals, odd)
    x, y = start
    costs = []
    for (next_x, next_y), is_slow in zip(squares, chain(slow, repeat(False)), strict=False):
        halves += DIFFICULT * is_slow
        if next_x != x and next_y != y:
            halves += diagonal
            odd = not odd and diagonal != STRAIGHT
        else:
            halves += STRAIGHT
        costs.append((halves // STRAIGHT, odd))
        x, y = next_x, next_y
    return costs


def carried(diagonals: Diagonals, odd: bool) -> int:
    """The half square that an earlier diagonal of this turn left unpaid."""
    return DIAGONAL[diagonals] - STRAIGHT if odd else 0


def centre_gap(a: Body, b: Body) -> int:
    """Grows with the straight distance between two centres, to break ties alike however the map is turned."""
    return sum((2 * (a.at[axis] - b.at[axis]) + a.size - b.size) ** 2 for axis in (0, 1))
