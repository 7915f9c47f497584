"""Which steps from centre to centre the walls cut."""

from collections.abc import Iterator

import numpy as np

from clashgrid.rules.grid.bulk.table import Array, members, spread, table_of
from clashgrid.rules.grid.directions import BIT
from clashgrid.rules.grid.segments import SCALE, Segments

_BLOCK = 50_000  # Squares of wall at a time, which bounds memory.


def _blocks(walls: Segments, among: int) -> list[Array]:
    table = table_of(walls).take(members(among), axis=1)
    lengths = (abs(table[2:4] - table[:2]).sum(axis=0) / SCALE + 1).cumsum()
    if not len(lengths) or lengths[-1] <= _BLOCK:
        return [table]
    return np.split(table, lengths.searchsorted(np.arange(_BLOCK, lengths[-1], _BLOCK)), axis=1)


def cut_steps(walls: Segments, among: int) -> int:
    """A byte for each square, with the bits of the steps from it that touch one of a set of segments."""
    width, height = walls.size
    cut = np.zeros((height + 2, width + 2), np.uint8)
    for block in _blocks(walls, among):
        px, py, qx, qy, low, high = block
        for slope in (-1, 0, 1):
            _cut_lanes(cut, block, slope, BIT[1, slope], BIT[-1, -slope])
        _cut_lanes(cut.T, np.array([py, px, qy, qx, -high, -low]), 0, BIT[0, 1], BIT[0, -1])
    return int.from_bytes(cut[1:-1, 1:-1].tobytes(), "little")


def touched_centres(walls: Segments, among: int) -> int:
    """A byte for each square, which is 1 where its centre lies on one of a set of segments."""
    width, height = walls.size
    touched = np.zeros((height, width), np.uint8)
    for block in _blocks(walls, among):
        px, py, qx, qy, low, high = block[:, block[4] == block[5]]
        steep = np.abs(qy - py) >= np.abs(qx - px)
        _touch_rows(touched, np.array([px, py, qx, qy, low])[:, steep])
        _touch_rows(touched.T, np.array([py, px, qy, qx, -high])[:, ~steep])
    return int.from_bytes(touched.tobytes(), "little")


def _touch_rows(touched: Array, table: Array) -> None:
    px, py, qx, qy, level = table
    first = np.maximum(np.ceil(np.minimum(py, qy) / SCALE), 0)
    y, counts = spread(first, np.minimum(np.floor(np.maximum(py, qy) / SCALE), touched.shape[0] - 1))
    x, rest = np.divmod(level.repeat(counts) + y * (qx - px).repeat(counts), (qy - py).repeat(counts))
    hit = (rest == 0) & (x >= 0) & (x < touched.shape[1])
    touched[y[hit].astype(np.intp), x[hit].astype(np.intp)] = 1


def _cut_lanes(cut: Array, table: Array, slope: int, forward: int, back: int) -> None:
    height, width = cut.shape[0] - 2, cut.shape[1] - 2
    squares, (down, across) = cut.ravel("K"), cut.strides  # One index is quicker than two.
    for x, lane in _crossings(table, slope, width, height):
        y = lane + slope * x
        inside = (x >= 0) & (x < width - 1) & (y >= 0) & (y < height)
        places = (y * down + x * across)[inside].astype(np.intp) + (down + across)
        squares[places] |= forward
        squares[places + (slope * down + across)] |= back


def _crossings(table: Array, slope: int, width: int, height: int) -> Iterator[tuple[Array, Array]]:
    """The x and lane of each touched step to x + 1. A lane is the line of centres y = lane + slope * x."""
    px, py, qx, qy, low, high = table
    p_lane, q_lane = py - slope * px, qy - slope * qx
    first = np.maximum(np.ceil(np.minimum(p_lane, q_lane) / SCALE), -width)
    last = np.minimum(np.floor(np.maximum(p_lane, q_lane) / SCALE), width + height)
    parallel = p_lane == q_lane

    lanes, counts = spread(first, np.where(parallel, first - 1, last))
    shift, rate = lanes * (qx - px).repeat(counts), (q_lane - p_lane).repeat(counts)
    # The crossing is at one of these two, or between them, where there is no whole number.
    one, other = (low.repeat(counts) + shift) / rate, (high.repeat(counts) + shift) / rate
    x = np.floor(np.minimum(one, other))
    yield x, lanes
    on_centre = x == np.maximum(one, other)
    if on_centre.any():
        yield x[on_centre] - 1, lanes[on_centre]

    along = parallel & (first == last)
    if along.any():
        left, right = np.minimum(px, qx)[along] / SCALE, np.maximum(px, qx)[along] / SCALE
        x, counts = spread(np.maximum(np.ceil(left) - 1, 0), np.minimum(np.floor(right), width))
        yield x, first[along].repeat(counts)
