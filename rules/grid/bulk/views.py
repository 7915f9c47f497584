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
from clashgrid.rules.grid.bulk.table import Array, all_pairs, as_flags, members, table_of
from clashgrid.rules.grid.eyes import is_enough
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.grid.segments import Box, Segments

# How much is worked on at a time, which bounds memory: pairs of an eye and a segment, a sector, a square or a shadow.
_PAIRS = 300_000
_SECTORS = 40_000
_SQUARES = 500_000
_SHADOWS = 2_000
_VAST = 8_192  # Segments among which eyes look one at a time, as any may be the last that there is time for.
_FEW_ROWS = 8_000  # Of all the shadows together. So few are drawn sooner than horizons are found.


def views(walls: Segments, among: int, doors: int, eyes: Sequence[Square], box: Box) -> Iterator[tuple[int, int, int]]:
    """For each eye in the box: the clear squares, the doors that could change them, and the work.

    `among` are the segments in the way. The first `doors` segments are watched, whether in the way or not.
    """
    watch = (1 << doors) - 1
    numbers, height = members(among | watch), box[3] - box[1] + 1
    if 0 < len(eyes) * walls.size[0] * height <= _SQUARES and len(eyes) * len(numbers) * height <= _FEW_ROWS:
        bitmaps = _plainly(table_of(walls).take(members(among), axis=1), eyes, box, walls.size[0])
        yield from ((clear, watch, len(numbers) * height) for clear in _ints(bitmaps))
        return
    opaque = np.ones(len(numbers), np.bool_)
    opaque[members(watch & ~among)] = False
    obstacles = Obstacles(table_of(walls).take(numbers, axis=1), opaque, box, len(eyes))
    pairs = _PAIRS if len(numbers) <= _VAST else 0
    most = max(1, min(pairs // (len(numbers) + 1), _SECTORS // obstacles.compass.sectors))
    batches = -(-len(eyes) // most)
    for number in range(batches):
        batch = eyes[number * len(eyes) // batches : (number + 1) * len(eyes) // batches]
        horizons = Horizons(obstacles, *np.array(batch, np.float64).T)
        exposed = horizons.exposed
        watched = np.zeros((len(batch), doors + 1), np.bool_)
        watched[exposed.eyes, np.minimum(exposed.segments, doors)] = True
        work = np.bincount(exposed.eyes, minlength=len(batch)) * height
        bitmaps = _within_horizons(horizons, walls.size[0])
        yield from zip(_ints(bitmaps), _ints(_packed(watched[:, :doors])), work.tolist(), strict=True)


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


def _plainly(table: Array, eyes: Sequence[Square], box: Box, width: int) -> Array:
    """A row of bytes for each eye, with every shadow drawn."""
    x, y = np.array(eyes, np.float64).T
    owners, segments = all_pairs(len(eyes), np.arange(table.shape[1]))
    flags = draw(table.take(segments, axis=1), owners, x, y, box, (box[1] - y, box[3] - y))
    return _with_own(_as_rows(flags, box, width), x, y - box[1], width)


def _within_horizons(horizons: Horizons, width: int) -> Array:
    """A row of bytes for each eye."""
    box, x, y = horizons.obstacles.box, horizons.x, horizons.y
    squares = width * (box[3] - box[1] + 1)
    bitmaps, probe = np.zeros((len(x), (squares + 7) // 8), np.uint8), Probe(horizons)
    if probe.is_short.any():
        eyes, columns, rows = probe.clear_squares()
        places = (rows - box[1]).astype(np.intp) * width + columns
        # No square comes twice, so adding sets its bit.
        np.add.at(bitmaps.ravel(), eyes * bitmaps.shape[1] + (places >> 3), 1 << (places & 7).astype(np.uint8))
    far_seeing = (~probe.is_short).nonzero()[0]
    at_once = max(1, min(_SQUARES // squares, _SHADOWS * len(x) // (len(horizons.shading.eyes) + 1)))
    for start in range(0, len(far_seeing), at_once):
        eyes, renumbered = far_seeing[start : start + at_once], np.full(len(x), -1)
        renumbered[eyes] = np.arange(len(eyes))
        drawn = horizons.shading.only(renumbered.take(horizons.shading.eyes) >= 0)
        table = horizons.obstacles.table.take(drawn.segments, axis=1)
        flags = draw(table, renumbered.take(drawn.eyes), x[eyes], y[eyes], box, horizons.rows(eyes))
        bitmaps[eyes] = _as_rows(flags, box, width)
    return _with_own(bitmaps, x, y - box[1], width)


def _as_rows(flags: Array, box: Box, width: int) -> Array:
    if flags.shape[2] < width:
        in_box, flags = flags, np.zeros((*flags.shape[:2], width), np.bool_)
        flags[:, :, box[0] : box[2] + 1] = in_box
    return _packed(flags.reshape(len(flags), -1))


def _with_own(bitmaps: Array, columns: Array, rows: Array, width: int) -> Array:
    """An eye always sees its own square."""
    own = (rows * width + columns).astype(np.intp)
    bitmaps[np.arange(len(own)), own >> 3] |= 1 << (own & 7).astype(np.uint8)
    return bitmaps


def _packed(flags: Array) -> Array:
    return np.packbits(flags, axis=1, bitorder="little")


def _ints(bitmaps: Array) -> list[int]:
    return [int.from_bytes(bitmap.tobytes(), "little") for bitmap in bitmaps]
