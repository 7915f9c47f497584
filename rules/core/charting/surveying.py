"""Bringing a chart up to date with what shows from some squares, at the cost of the squares that are new to it.

A second look at the same map changes nothing. So the notes kept on a chart only save work, and no answer needs them.
"""

from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from clashgrid.rules.core.charting.alterations import changed_lanes, near_doors, near_walls
from clashgrid.rules.core.charting.features import NOTHING, Features, Ground, Plan, lacking
from clashgrid.rules.core.charting.plain_view import plain_view
from clashgrid.rules.grid import Body, Door, Lamp, Line, Square, sees
from clashgrid.rules.grid.bitmaps import from_bitmap, full_bitmap, to_bitmap
from clashgrid.rules.grid.lanes import Lanes, Trace, by_lane, joined, minus, place_of_trace, trace_on, wall_order
from clashgrid.rules.model.chart import Chart
from clashgrid.rules.model.state import Scene

T = TypeVar("T")


class _Notes(NamedTuple):
    plan: Plan
    """The map that the chart was last held against, with the next two."""
    doors: tuple[Door, ...]
    lamps: tuple[Lamp, ...]
    checked: int
    """The squares from which they look the same."""
    gone: Plan | None
    """What the chart may have and the map does not."""
    walls: Lanes
    """The chart's own."""


def blank_chart(size: Square) -> Chart:
    return Chart(size, bytes(len(full_bitmap(size))))


def surveyed(chart: Chart, scene: Scene, squares: int) -> Chart:
    """The chart after a look at some squares: the same object, if that shows nothing new."""
    if not squares:
        return chart
    view = plain_view(scene)
    notes = _notes(chart, view.masonry.plan)
    checked = notes.checked if notes.lamps is scene.lamps else 0
    if checked and notes.doors is not view.doors:
        checked &= ~near_doors(notes.doors, view.doors, chart.size)
    if not (squares := squares & ~checked):
        chart.__dict__["notes"] = notes._replace(doors=view.doors, lamps=scene.lamps, checked=checked)
        return chart
    there = notes.plan.shown(squares)
    gone = notes.gone.shown(squares, notes.plan) if notes.gone else NOTHING
    lanes, walls = _walls(chart.walls, notes.walls, there.walls, gone.walls)
    new = replace(
        chart,
        explored=to_bitmap(from_bitmap(chart.explored) | squares, chart.size),
        walls=walls,
        doors=_doors(chart.doors, view.doors, there.doors, gone.doors),
        solids=_amended(chart.solids, there.solids, gone.solids),
        terrain=_terrain(chart.terrain, there.terrain, gone.terrain),
        lamps=_lamps(chart, scene.lamps, squares),
    )
    new = chart if new == chart else new
    new.__dict__["notes"] = _Notes(notes.plan, view.doors, scene.lamps, checked | squares, notes.gone, lanes)
    same_layout = (new.walls, new.solids, new.terrain) == (chart.walls, chart.solids, chart.terrain)
    if same_layout and "layout" in chart.__dict__:
        new.__dict__["layout"] = chart.__dict__["layout"]
    return new


def narrowed(chart: Chart, size: Square, squares: int) -> Chart:
    """A chart of this size that has only some explored squares, and what shows of the old one from them."""
    if not squares:
        return blank_chart(size)
    kept, bitmap = Plan(_features(chart), size).shown(squares), to_bitmap(squares, size)
    traces, lines = [trace_on(lane, span) for lane, spans in kept.walls.items() for span in spans], set(kept.doors)
    terrain = {
        kind: replace(patch, squares=_only(patch.squares, kept.terrain[kind].squares))
        for kind, patch in chart.terrain.items()
        if kind in kept.terrain
    }
    return Chart(
        size,
        bitmap,
        walls=_only(chart.walls, _in_order(traces)),
        doors=tuple([door for door in chart.doors if door.line in lines]),
        solids=_only(chart.solids, kept.solids),
        terrain=terrain,
        lamps=tuple([lamp for lamp in chart.lamps if sees(bitmap, size[0], Body(lamp.at))]),
    )


def _features(chart: Chart) -> Features:
    notes = chart.__dict__.get("notes")
    walls = notes.walls if notes else by_lane(sorted(map(place_of_trace, chart.walls)))
    return Features(walls, [door.line for door in chart.doors], chart.solids, chart.terrain)


def _notes(chart: Chart, plan: Plan) -> _Notes:
    notes: _Notes | None = chart.__dict__.get("notes")
    if notes and notes.plan is plan:
        return notes
    known = doubtful = _features(chart)
    fresh = _Notes(plan, (), (), 0, None, known.walls)
    if notes and notes.plan.size == plan.size:
        was, now = notes.plan.features, plan.features
        lanes = changed_lanes(was, now)
        checked = notes.checked & ~near_walls(was, now, lanes, plan.size)
        fresh = fresh._replace(doors=notes.doors, lamps=notes.lamps, checked=checked)
        if not notes.gone:  # All were on the last map, so those in a lane that the two maps share are on this one.
            doubtful = known._replace(walls={lane: known.walls[lane] for lane in sorted(lanes & known.walls.keys())})
    gone = doubtful.without(plan.features)
    return fresh._replace(gone=Plan(gone, chart.size)) if any(gone) else fresh


def _amended(old: tuple[T, ...], there: Sequence[T], gone: Sequence[T]) -> tuple[T, ...]:
    new = (lacking(old, gone) if gone else old) + lacking(there, old)
    return old if new == old else new


def _only(old: tuple[T, ...], wanted: Sequence[T]) -> tuple[T, ...]:
    """The wanted items, with those that were there already left in their places."""
    return _amended(old, wanted, lacking(old, wanted))


def _in_order(traces: Iterable[Trace]) -> list[Trace]:
    return sorted(traces, key=lambda trace: wall_order(trace.wall))


def _walls(traces: tuple[Trace, ...], known: Lanes, there: Lanes, gone: Lanes) -> tuple[Lanes, tuple[Trace, ...]]:
    changed, added, dropped = {}, [], set()
    for lane in there.keys() | gone.keys():
        old = known.get(lane, ())
        new = joined([*(minus(old, gone[lane]) if lane in gone else old), *there.get(lane, ())])
        if new != old:
            changed[lane] = new
            added += [trace_on(lane, span) for span in lacking(new, old)]
            dropped.update([trace_on(lane, span) for span in lacking(old, new)])
    if not changed:
        return known, traces
    kept = filterfalse(dropped.__contains__, traces) if dropped else traces
    return known | changed, (*kept, *_in_order(added))


def _doors(
    known: tuple[Door, ...], real: tuple[Door, ...], there: Sequence[Line], gone: Sequence[Line]
) -> tuple[Door, ...]:
    if not (there or gone):
        return known
    doors, by_line = {door.line: door for door in known}, {door.line: door for door in real}
    for line in gone:
        doors.pop(line, None)
    new = tuple((doors | {line: by_line[line] for line in there}).values())
    return known if new == known else new


def _terrain(known: Ground, there: Ground, gone: Ground) -> Ground:
    terrain = dict(known)
    for kind in {**there, **gone}:
        found, lost, old = (ground[kind].squares if kind in ground else () for ground in (there, gone, known))
        if not (squares := _amended(old, found, lost)):
            terrain.pop(kind, None)
        elif squares is not old:
            terrain[kind] = replace(known.get(kind) or there[kind], squares=squares)
    return known if terrain == known else terrain


def _lamps(chart: Chart, real: tuple[Lamp, ...], squares: int) -> tuple[Lamp, ...]:
    if not (real or chart.lamps):
        return chart.lamps
    bitmap, width = to_bitmap(squares, chart.size), chart.size[0]
    there, listed = ([lamp for lamp in lamps if sees(bitmap, width, Body(lamp.at))] for lamps in (real, chart.lamps))
    there = sorted(set(there), key=lambda lamp: (lamp.at, lamp.radius, lamp.colour or ""))
    return _amended(chart.lamps, there, lacking(listed, there))
