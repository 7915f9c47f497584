"""Where so many steps can lead, whatever they cost: far quicker to tell than any one walk is to find."""

from weakref import ref

from clashgrid.rules.grid.bitmaps import having
from clashgrid.rules.grid.directions import BIT
from clashgrid.rules.grid.ground import Terrain
from clashgrid.rules.grid.layout import Body
from clashgrid.rules.grid.recall import Recall

_known = Recall[list[tuple[int, int]]](16)


def within_steps(ground: Terrain, body: Body, steps: int) -> int:
    """A bit for each anchor, row by row. Each step costs time in proportion to the map's area."""
    (x, y), size = body
    question = ref(ground), size
    ways = _known.get(question) or _known.keep(question, _ways(ground, size))
    reached = wave = 1 << y * ground.size[0] + x
    for _ in range(steps):
        ahead = 0
        for leaving, change in ways:
            ahead |= (wave & leaving) << change if change > 0 else (wave & leaving) >> -change
        if not (wave := ahead & ~reached):
            break
        reached |= wave
    return reached


def _ways(ground: Terrain, size: int) -> list[tuple[int, int]]:
    """For each direction, the anchors that can be left by it, and how that changes an anchor's number."""
    exits, width = ground.exits(size), ground.size[0]
    return [(having(exits, bit), dx + dy * width) for (dx, dy), bit in BIT.items()]
