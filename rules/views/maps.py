"""The scenes and the fog in a view, and their part of an update."""

from collections.abc import Callable
from typing import Any

from clashgrid.rules.core.fog import chart_of, explored_squares, known_scene
from clashgrid.rules.grid import Layout
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.state import Scene, State
from clashgrid.rules.model.views import Amendment, SceneView, Update
from clashgrid.rules.views import amendments

Amender = Callable[[amendments.Path, Any, Any], list[Amendment] | None]


def shown_to(state: State, viewer: Viewer) -> tuple[dict[str, SceneView], dict[str, Layout]]:
    scenes = state.scenes if viewer.role == "gm" else {state.active: known_scene(state)}
    views = {
        id: _view(scene, None if id == state.active else explored_squares(state, id)) for id, scene in scenes.items()
    }
    return views, {id: scene.layout for id, scene in scenes.items()}


def _view(scene: Scene, explored: bytes | None) -> SceneView:
    return SceneView(
        scene.name, scene.picture, scene.doors, scene.dark, scene.lamps, scene.arrival, explored, scene.picture_only
    )


def add_maps(change: Update, before: State, after: State, viewer: Viewer) -> None:
    add_bitmap(change, "explored", explored_squares(before, before.active), explored_squares(after, after.active))
    (old_scenes, old_layouts), (scenes, layouts) = shown_to(before, viewer), shown_to(after, viewer)
    is_charted = viewer.role != "gm" and chart_of(after, after.active) is not None
    of_scene = amendments.of_known_scene if is_charted else amendments.of_prepared_scene
    _add_mapping(change, "scenes", old_scenes, scenes, of_scene)
    _add_mapping(change, "layouts", old_layouts, layouts, amendments.of_known_layout if is_charted else None)


def add_bitmap(change: Update, field: str, old: bytes | None, new: bytes | None) -> None:
    if old == new:
        return
    if amended := amendments.of_bitmap((field,), old, new):
        change.amend += tuple(amended)
    else:
        setattr(change, field, new)


def _add_mapping(change: Update, field: str, old: dict[str, Any], new: dict[str, Any], amend: Amender | None) -> None:
    replaced = dict.fromkeys(id for id in old if id not in new)
    for id, value in new.items():
        if old.get(id) == value:
            continue
        if amend and id in old and (amended := amend((field, id), old[id], value)):
            change.amend += tuple(amended)
        else:
            replaced[id] = value
    setattr(change, field, replaced)
