"""From which squares a map may look different after a change. From all others, a second look shows nothing new."""

from collections.abc import Collection, Sequence
from math import floor

from clashgrid.rules.core.charting.features import Features
from clashgrid.rules.grid import Door, Line, Square
from clashgrid.rules.grid.bitmaps import every_square, of_box
from clashgrid.rules.grid.lanes import Lane, minus, trace_on

_MOST_CHANGES = 16  # After more, every square is looked at again.
_REACH = 2  # Squares. A wall shows, or hides another, only from its own squares and their neighbours.


def changed_lanes(old: Features, new: Features) -> set[Lane]:
    return {lane for lane, _ in old.walls.items() ^ new.walls.items()}


def near_walls(old: Features, new: Features, lanes: Collection[Lane], size: Square) -> int:
    """Given the `changed_lanes`."""
    if len(lanes) > _MOST_CHANGES or (old.solids, old.terrain, old.doors) != (new.solids, new.terrain, new.doors):
        return every_square(size)
    lines = []
    for lane in lanes:
        was, now = old.walls.get(lane, ()), new.walls.get(lane, ())
        lines += [trace_on(lane, span).wall.line for span in (*minus(was, now), *minus(now, was))]
    return _near(lines, size)


def near_doors(old: Sequence[Door], new: Sequence[Door], size: Square) -> int:
    if len(old) != len(new):
        return every_square(size)
    return _near([door.line for pair in zip(old, new, strict=True) if pair[0] != pair[1] for door in pair], size)


def _near(lines: Sequence[Line], size: Square) -> int:
    if len(lines) > _MOST_CHANGES:
        return every_square(size)
    squares = 0
    for line in lines:
        (left, right), (top, bottom) = sorted(map(floor, line[::2])), sorted(map(floor, line[1::2]))
        squares |= of_box((left - _REACH, top - _REACH, right + _REACH, bottom + _REACH), size)
    return squares
