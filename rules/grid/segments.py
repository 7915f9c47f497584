"""Segments in whole millionths of a square, counted from the centre of square (0, 0).

So every centre is a multiple of SCALE, and no test of touching is left to rounding.
"""

from struct import Struct
from typing import Protocol

from clashgrid.rules.grid.layout import Square

SCALE = 1_000_000
Segment = tuple[int, int, int, int]
Box = tuple[int, int, int, int]  # Left, top, right and bottom squares, all included.
pack_segment = Struct("=4q").pack


class Segments(Protocol):
    """What the work on arrays needs of a map's `Walls`."""

    @property
    def size(self) -> Square: ...

    def packed(self) -> bytearray:
        """Each segment in turn, by `pack_segment`."""
