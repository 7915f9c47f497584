"""The shadows of segments, exactly.

Floats here hold only whole numbers and halves below 2 ** 52, so that even a quotient rounds to the right side.
"""

import numpy as np

from clashgrid.rules.grid.bulk.table import Array, spread
from clashgrid.rules.grid.segments import SCALE, Box

_SHADOWS = 256  # Drawn at a time, which keeps the work in the processor's cache.


def draw(table: Array, eyes: Array, x: Array, y: Array, box: Box, reach: tuple[Array, Array]) -> Array:
    """For each eye, rows of flags for the squares that no shadow covers, between its least and greatest dy.

    `table` has a column for each shadow, and `eyes` says whose it is.
    """
    left, top, right, bottom = box
    width, height = right - left + 1, bottom - top + 1
    firsts, lasts = np.maximum(y + reach[0] - top, 0), np.minimum(y + reach[1] - top, height - 1)
    # The squares of all the eyes are numbered in one run. The rows out of reach are the first shadows.
    origins = np.arange(len(x)) * height
    dark = np.append(0, origins + lasts + 1) * width, np.append(origins + firsts, len(x) * height) * width
    begins, ends = (edges.astype(np.int32) for edges in dark)
    for start in range(0, len(eyes), _SHADOWS):
        eye = eyes[start : start + _SHADOWS]
        eye_x, eye_y = x[eye], y[eye]
        block = table[:, start : start + _SHADOWS]
        a, b, c = conditions = shadows_of(block, eye_x, eye_y)
        above, below = _rows_of(block, eye_y, conditions)
        rows, counts = spread(np.maximum(above + eye_y - top, firsts[eye]), np.minimum(below + eye_y - top, lasts[eye]))
        # Counted from the box's corner. The half keeps bounds off whole numbers, and lets a tiny `a` stand in for 0.
        c += a * (eye_x - left) + b * (eye_y - top) - 0.5
        a[a == 0] = 1e-4
        begin, end = np.zeros(len(rows)), np.full(len(rows), float(width))
        for across, down, least in zip(a, b, c, strict=True):
            divisor = across.repeat(counts)
            bound, is_lower = (least.repeat(counts) - down.repeat(counts) * rows) / divisor, divisor > 0
            np.maximum(begin, bound, out=begin, where=is_lower)
            np.minimum(end, bound, out=end, where=~is_lower)
        some = (np.ceil(begin, out=begin) < np.ceil(end, out=end)).nonzero()[0]
        row_start = (rows + origins[eye].repeat(counts)).take(some) * width
        begins, ends = _merged(
            np.concatenate((begins, row_start + begin.take(some)), dtype=np.int32, casting="unsafe"),
            np.concatenate((ends, row_start + end.take(some)), dtype=np.int32, casting="unsafe"),
        )
    edges = np.array([begins, ends]).T.ravel()
    is_gap = np.arange(len(edges) - 1) % 2 == 1
    clear: Array = is_gap.repeat(edges[1:] - edges[:-1])
    return clear.reshape(len(x), height, width)


def _merged(begins: Array, ends: Array) -> tuple[Array, Array]:
    """Stretches in order, with those that touch or overlap made one."""
    begins.sort()
    ends.sort()
    gaps = (ends[:-1] < begins[1:]).nonzero()[0]
    return np.concatenate((begins[:1], begins.take(gaps + 1))), np.concatenate((ends.take(gaps), ends[-1:]))


def shadows_of(table: Array, x: Array, y: Array) -> Array:
    """Each shadow as three conditions a * dx + b * dy >= c on offsets from its eye."""
    px, py, qx, qy, low, high = table
    ex, ey = qx - px, qy - py
    px, py = px - x * SCALE, py - y * SCALE
    qx, qy = px + ex, py + ey
    offset = x * ey - y * ex
    low, high = low - offset, high - offset
    zero, is_clockwise = np.zeros(len(x)), high > 0
    # Between the rays through the two ends, and on or past the segment.
    conditions = np.array([[-py, qy, ey], [px, -qx, -ex], [zero, zero, np.where(is_clockwise, high, low)]])
    conditions *= np.where(is_clockwise, 1.0, -1.0)
    edge_on = (low == 0) & (high == 0)
    if edge_on.any():
        nearer = np.minimum(np.abs(px) + np.abs(py), np.abs(qx) + np.abs(qy))
        conditions[:, 2, edge_on] = np.array([np.sign(px), np.sign(py), np.ceil(nearer / SCALE)])[:, edge_on]
        conditions[:, :, edge_on & (px * qx + py * qy <= 0)] = 0
    return conditions


def _rows_of(table: Array, y: Array, conditions: Array) -> tuple[Array, Array]:
    """The least and the greatest dy of each shadow. A segment through its eye's centre shades everything."""
    ends = table[1:4:2] - y * SCALE
    above, below, is_blind = ends.min(axis=0) / SCALE, ends.max(axis=0) / SCALE, ~conditions.any(axis=(0, 1))
    goes_up, goes_down = (above < 0) | is_blind, (below > 0) | is_blind
    return np.where(goes_up, -np.inf, np.ceil(above)), np.where(goes_down, np.inf, np.floor(below))
