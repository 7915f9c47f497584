"""What the party has come to know of the map, brought up to date after every command."""

from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from clashgrid.rules.core.charting.surveying import blank_chart, narrowed, surveyed
from clashgrid.rules.core.fog import chart_of, explored_squares, known_scene
from clashgrid.rules.core.notices import announce_as
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.vision import limits_sight, party_sight, sight_along
from clashgrid.rules.grid.bitmaps import every_square, from_bitmap, resized, to_bitmap
from clashgrid.rules.model.chart import Chart
from clashgrid.rules.model.events import AnyEvent, Moved
from clashgrid.rules.model.state import Scene, State

_MOST_WALKS = 12
"""Of one command, along which the party looks. From the end of every walk it always does."""


def explore(tx: Transaction) -> bytes | None:
    """Returns the squares that were in sight along the command's walks, if it had any and sight is limited."""
    state = tx.state
    _follow_scenes(tx.before, state)
    if not limits_sight(state):
        return None
    passed = 0
    for walk in _walks(state, tx.events):
        passed |= from_bitmap(sight_along(state, state.characters[walk.who or ""], walk.path[1:]) or b"")
    look_around(state, passed)
    return to_bitmap(passed, state.scene.layout.size) if passed else None


def look_around(state: State, passed: int = 0) -> None:
    """Chart the squares `passed` on a walk, which include those in sight now, or else only those."""
    if (chart := chart_of(state, state.active)) is None:
        return
    squares = passed or from_bitmap(party_sight(state) or b"")
    if (new := surveyed(chart, state.scene, squares)) is not chart:
        state.charts = {**state.charts, state.active: new}


def _walks(state: State, events: Iterable[AnyEvent]) -> list[Moved]:
    """Those on which something may show that does not from either end."""
    moves = (event for event in events if isinstance(event, Moved) and len(event.path) > 2)
    movers = ((move, state.characters.get(move.who or "")) for move in moves)
    walks = [
        move
        for move, mover in movers
        if mover and mover.scene == state.active and (mover.side == "players" or mover.lamp)
    ]
    return walks[:_MOST_WALKS]


def _follow_scenes(before: State, state: State) -> None:
    if state.scenes is before.scenes or not state.charts:
        return
    charts = {
        id: _refitted(chart, before.scenes.get(id, state.scenes[id]), state.scenes[id])
        for id, chart in state.charts.items()
        if id in state.scenes
    }
    if charts != state.charts:
        state.charts = charts


def _refitted(chart: Chart, old: Scene, new: Scene) -> Chart:
    was, size = old.layout.size, new.layout.size
    if chart.whole:
        if (old.layout, old.doors, old.lamps) == (new.layout, new.doors, new.lamps):
            return chart
        chart = surveyed(blank_chart(was), old, every_square(was))
    is_stretched = new.picture is not None and old.layout.picture_frame != new.layout.picture_frame
    has_slid = is_stretched or new.layout.is_regridded_from(old.layout)
    if was == size and not has_slid:
        return chart
    # Once the map has slid under the grid, an explored square would show another part of it.
    kept = narrowed(chart, size, 0 if has_slid else resized(from_bitmap(chart.explored), was, size))
    if not chart.veiled:
        return kept
    return replace(kept, veiled=to_bitmap(every_square(size) & ~from_bitmap(kept.explored), size))


def is_noticed(tx: Transaction) -> bool:
    """Whether what a command has done so far changes the map that the party is shown."""
    before, state = tx.before, copy(tx.state)
    _follow_scenes(before, state)
    look_around(state)
    return _shown(before) != _shown(state)


def _shown(state: State) -> object:
    return party_sight(state), explored_squares(state, state.active), known_scene(state)


def announce_map(tx: Transaction, scene_id: str, text: str, party_text: str = "The GM changes the map.") -> None:
    announce_as(tx, text, party_text if scene_id == tx.state.active and is_noticed(tx) else None)
