"""Which centres have a clear line to an eye, for a whole box of squares at once.

A rough pass finds each eye's horizon, and drops the segments past it. The rest is exact: a short view is tested square
by square, and a long one is drawn row by row. A view is a bitmap of whole rows of the map, from the box's top.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from clashgrid.rules.grid.bulk.horizons import Horizons
from clashgrid.rules.grid.bulk.obstacles import Obstacles
from clashgrid.rules.grid.bulk.probing import Probe
from clashgrid.rules.grid.bulk.shadows import draw
from clashgrid.rules.grid.bulk.table import Array, as_flags, members, table_of
from clashgrid.rules.grid.eyes import is_enough
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.grid.segments import Box, Segments

# How much is worked on at a time, which bounds memory: pairs of an eye and a segment, a sector or a square.
_PAIRS = 200_000
_SECTORS = 24_000
_SQUARES = 500_000


def views(walls: Segments, among: int, doors: int, eyes: Sequence[Square], box: Box) -> Iterator[tuple[int, int, int]]:
    """For each eye in the box: the clear squares, the doors that could change them, and the work.

    `among` are the segments in the way. The first `doors` segments are watched, whether in the way or not.
    """
    watch = (1 << doors) - 1
    numbers = members(among | watch)
    opaque = np.ones(len(numbers), np.bool_)
    opaque[members(watch & ~among)] = False
    obstacles = Obstacles(table_of(walls).take(numbers, axis=1), opaque, box, len(eyes))
    most = max(1, min(_PAIRS // (len(numbers) + 1), _SECTORS // obstacles.compass.sectors))
    batches = -(-len(eyes) // most)
    for number in range(batches):
        batch = np.array(eyes[number * len(eyes) // batches : (number + 1) * len(eyes) // batches], np.float64)
        horizons = Horizons(obstacles, *batch.T)
        exposed = horizons.exposed
        watched = np.zeros((len(batch), doors + 1), np.bool_)
        watched[exposed.eyes, np.minimum(exposed.segments, doors)] = True
        work = np.bincount(exposed.eyes, minlength=len(batch)) * (box[3] - box[1] + 1)
        in_view = np.packbits(watched[:, :doors], axis=1, bitorder="little")
        yield from zip(_ints(_bitmaps(horizons, walls.size[0])), _ints(in_view), work.tolist(), strict=True)


def clear_flags(walls: Segments, among: int, eyes: Sequence[Square], box: Box) -> bytes:
    """For each square of the box, row by row, whether it is clear to any of the eyes."""
    left, top, right, bottom = box
    squares = spent = 0
    for done, (clear, _, work) in enumerate(views(walls, among, 0, eyes, box), 1):
        squares |= clear
        spent += work
        if is_enough(done, spent):
            break
    return as_flags(squares, (walls.size[0], bottom - top + 1))[:, left : right + 1].tobytes()


def short_view(walls: Segments, among: int, eyes: Sequence[Square], box: Box) -> int:
    """What is clear to any of the eyes."""
    squares = 0
    for clear, _, _ in views(walls, among, 0, eyes, box):
        squares |= clear
    return squares


def _bitmaps(horizons: Horizons, width: int) -> Array:
    """A row of bytes for each eye."""
    left, top, right, bottom = horizons.obstacles.box
    count, height = len(horizons.x), bottom - top + 1
    bitmaps, probe = np.zeros((count, (width * height + 7) // 8), np.uint8), Probe(horizons)
    if probe.is_short.any():
        eyes, columns, rows = probe.clear_squares()
        places = (rows - top).astype(np.intp) * width + columns
        # No square comes twice, so adding sets its bit.
        np.add.at(bitmaps.ravel(), eyes * bitmaps.shape[1] + (places >> 3), 1 << (places & 7).astype(np.uint8))
    far_seeing, at_once = (~probe.is_short).nonzero()[0], max(1, _SQUARES // (width * height))
    for start in range(0, len(far_seeing), at_once):
        eyes = far_seeing[start : start + at_once]
        flags = draw(horizons, eyes)
        if right - left + 1 < width:
            flags = np.pad(flags, ((0, 0), (0, 0), (left, width - 1 - right)))
        bitmaps[eyes] = np.packbits(flags.reshape(len(eyes), -1), axis=1, bitorder="little")
    own = ((horizons.y - top) * width + horizons.x).astype(np.intp)
    bitmaps[np.arange(count), own >> 3] |= 1 << (own & 7).astype(np.uint8)
    return bitmaps


def _ints(bitmaps: Array) -> list[int]:
    return [int.from_bytes(bitmap.tobytes(), "little") for bitmap in bitmaps]
