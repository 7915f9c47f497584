"""One list told in terms of another, so that a small change to a long one is short."""

from itertools import chain
from typing import Any

# The old list is indexed only once more items than these have been dropped: in a row, or in all.
_NEARBY = 8
_FEW = 1_000


def pieces_of(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[list[Any]]:
    """The new list as runs of the old one, [start, stop], and new items, [item]."""
    if new[: len(old)] == old:
        return [[0, len(old)], *([item] for item in new[len(old) :])]
    places: dict[Any, int] | None = None
    passed_over: list[int] = []
    pieces: list[list[Any]] = []
    start, stop, end = 0, 0, len(old)
    for item in new:
        if stop < end and (old[stop] is item or old[stop] == item):
            stop += 1
            continue
        if start < stop:
            pieces.append([start, stop])
        place: int | None
        if places is None and len(passed_over) < _FEW and item in old[stop : stop + _NEARBY]:
            place = old.index(item, stop)
            passed_over += range(stop, place)
        else:
            if places is None:  # Of a list that only loses items and grows at its end, little is left by now.
                places = {old[index]: index for index in chain(passed_over, range(stop, end))}
            place = places.get(item)
        if place is None:
            pieces.append([item])
            start = stop
        else:
            start, stop = place, place + 1
    return [*pieces, [start, stop]] if start < stop else pieces
