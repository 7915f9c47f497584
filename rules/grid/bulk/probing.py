"""Short views, from the few squares within each horizon. Only those that may lie behind a segment are tested."""

import numpy as np

from clashgrid.rules.grid.bulk.compass import LISTED_DEPTH
from clashgrid.rules.grid.bulk.horizons import GRAIN, Horizons
from clashgrid.rules.grid.bulk.shadows import shadows_of
from clashgrid.rules.grid.bulk.table import Array, spread

_MOST_WORK = 8_000  # Squares and tests for one eye, which bounds memory.
_PER_SHADOW = 100  # So many of them take about as long as drawing one shadow.


class Probe:
    """The squares within the horizons of the eyes whose view `is_short` are numbered by eye, sector and depth."""

    def __init__(self, horizons: Horizons) -> None:
        self._horizons = horizons
        depths = horizons.depths // GRAIN
        self.is_short: Array = depths.max(axis=1) <= LISTED_DEPTH
        if not self.is_short.any():
            return
        listing = horizons.compass.listing
        self._counts = listing.ends.take(listing.rows + np.minimum(depths, LISTED_DEPTH)) - listing.starts
        self._number()
        eyes = horizons.shading.eyes
        work = self._sizes + np.bincount(eyes.take(self._shades), self._stops - self._firsts, len(depths))
        most = np.minimum(np.bincount(eyes, minlength=len(depths)) * _PER_SHADOW, _MOST_WORK)
        self.is_short &= work <= most
        if self.is_short.any() and not self.is_short.all():
            self._counts[~self.is_short] = 0
            self._number()

    def clear_squares(self) -> tuple[Array, Array, Array]:
        """The eye, column and row of each, but for the eyes' own."""
        horizons, listing, sizes = self._horizons, self._horizons.compass.listing, self._sizes
        listed = (listing.starts - self._begins.reshape(self._counts.shape)).repeat(self._counts.ravel())
        listed += np.arange(len(listed))
        dx, dy = listing.dx.take(listed), listing.dy.take(listed)
        shaded = self._shaded(dx, dy, listing.depths.take(listed))
        left, top, right, bottom = horizons.obstacles.box
        columns, rows = dx + horizons.x.astype(np.int16).repeat(sizes), dy + horizons.y.astype(np.int16).repeat(sizes)
        # The last square of a sector may lie just out of the box.
        is_clear = (columns >= left) & (columns <= right) & (rows >= top) & (rows <= bottom)
        is_clear[shaded] = False
        clear = is_clear.nonzero()[0]
        return np.arange(len(sizes)).repeat(sizes).take(clear), columns.take(clear), rows.take(clear)

    def _number(self) -> None:
        """Find the range of squares in the sectors of each segment. One that goes on into a second turn has two."""
        shading, compass = self._horizons.shading, self._horizons.compass
        ends = self._counts.cumsum()
        self._begins = ends - self._counts.ravel()
        self._sizes = ends[compass.sectors - 1 :: compass.sectors] - self._begins[:: compass.sectors]
        laps, origins = shading.eyes * compass.lap, shading.eyes * compass.sectors
        first, last = shading.first - laps, shading.last - laps
        again = (last >= compass.sectors).nonzero()[0]
        self._shades = np.concatenate((np.arange(len(laps)), again))
        self._firsts = self._begins.take(np.concatenate((origins + first, origins.take(again))))
        lasts = origins + np.minimum(last, compass.sectors - 1), (origins + last).take(again) - compass.sectors
        self._stops = ends.take(np.concatenate(lasts))

    def _shaded(self, dx: Array, dy: Array, depths: Array) -> Array:
        horizons, shading = self._horizons, self._horizons.shading
        squares, counts = spread(self._firsts, self._stops - 1)
        near = (shading.near.take(self._shades) + (GRAIN - 1)) // GRAIN
        behind = (depths.take(squares) >= near.repeat(counts)).nonzero()[0]
        squares, shades = squares.take(behind), self._shades.repeat(counts).take(behind)
        segments = horizons.obstacles.table.take(shading.segments, axis=1)
        a, b, c = shadows_of(segments, horizons.x.take(shading.eyes), horizons.y.take(shading.eyes)).take(
            shades, axis=2
        )
        a *= dx.take(squares).astype(np.float64)
        b *= dy.take(squares).astype(np.float64)
        a += b
        shaded: Array = squares[(a >= c).all(axis=0)]
        return shaded
