"""Telling beforehand which jobs may take long, so that the server can run them beside its event loop."""

from collections.abc import Mapping
from operator import attrgetter, mul

from clashgrid.rules.core.form_sheets import form_alone
from clashgrid.rules.core.vision import limits_sight
from clashgrid.rules.model.commands import (
    AddCharacter,
    AddScene,
    AlignGrid,
    Duplicate,
    EditScene,
    Fog,
    Move,
    SetRoster,
    SetSheet,
    SetTable,
    ShowScene,
)
from clashgrid.rules.model.group_commands import Paste, ScaleGroup
from clashgrid.rules.model.proposal_commands import Admit, Propose
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.sheet_commands import Transform
from clashgrid.rules.model.state import Scene, State
from clashgrid.rules.queries.catalogue import is_catalogued
from clashgrid.rules.systems.registry import system_of
from clashgrid.rules.views.queries import AskCatalogue, AskEnemy, AskHomebrew, AskMerge, AskSheet

_MOST_SQUARES = 10_000
_MOST_OBSTACLES = 1_000
_MOST_CHARACTERS = 60
_MOST_FOOTPRINT = 150  # Squares that all the tokens cover: each is an eye, and an end of a line of fire.
_MOST_DRAWINGS = 60
_LARGEST_TOKEN = 4
_MOST_GLOWS = 30  # Lamps and characters in a dark scene: each may need shadows of its own.
_MOST_BULK = 300  # Statuses, items and worn effects, over all characters: what a round or a line has to go through.
_MOST_TOOLS = 8  # On one sheet: each is tried out on everyone nearby.
_MOST_SPARE_OUTFITS = 3  # On one sheet: trying one on compiles the sheet again.
_ALWAYS = {
    AddCharacter,
    AddScene,
    AlignGrid,
    Duplicate,
    EditScene,
    Fog,
    SetTable,
    ShowScene,
    AskEnemy,
    AskHomebrew,
    AskSheet,
    AskMerge,
    SetSheet,
    SetRoster,
    Paste,
    ScaleGroup,
    Propose,
    Admit,
    Transform,
}
# It is asked before every command, so the characters are gone through without a loop in Python.
_SHEET, _STATUSES, _SIZE, _EFFECTS = map(attrgetter, ("sheet", "statuses", "size", "effects"))
_FORMS = attrgetter("forms")
_WEAPONS, _SKILLS, _OUTFIT, _AUGMENT = map(attrgetter, ("weapons", "skills", "outfit", "augment"))
_TOOLS, _SPARE_OUTFITS = map(attrgetter, ("tools", "spare_outfits"))


class Scales:
    """For one table, whose scenes and sheets are weighed again only when they change."""

    __slots__ = ("_last",)

    def __init__(self) -> None:
        self._last: tuple[object, list[Sheet], int] = None, [], 0

    def room_for_statuses(self, state: State) -> int:
        """Below 0 if the table is heavy without any."""
        sheets, (scenes, weighed, room) = list(map(_SHEET, state.characters.values())), self._last
        if scenes is not state.scenes or weighed != sheets:
            room = _room_for_statuses(state.scenes, sheets)
            self._last = state.scenes, sheets, room
        return room


def is_heavy(state: State, job: object = None, scales: Scales | None = None) -> bool:
    """Whether a command or query may take over some 10 ms with cold caches. With no job: a view, or autopilot."""
    if type(job) in _ALWAYS or len(state.characters) > _MOST_CHARACTERS or len(state.drawings) > _MOST_DRAWINGS:
        return True
    if state.homebrew.effects or state.homebrew.statuses or _is_long_look(state, job):
        return True
    if type(job) is AskCatalogue and not is_catalogued(state):
        return True
    if state.charts and any(len(chart.walls) > _MOST_OBSTACLES for chart in state.charts.values()):
        return True
    return sum(map(len, map(_STATUSES, state.characters.values()))) > (scales or Scales()).room_for_statuses(state)


def _room_for_statuses(scenes: Mapping[str, Scene], sheets: list[Sheet]) -> int:
    if any(_is_large(scene) or _is_lamplit(scene, len(sheets)) for scene in scenes.values()):
        return -1
    if any(map(_FORMS, sheets)):  # Any blow may bring one on, at a size and with items of its own.
        sheets = sheets + [form_alone(form) for sheet in sheets for form in sheet.forms]
    for slot, most in ((_TOOLS, _MOST_TOOLS), (_SPARE_OUTFITS, _MOST_SPARE_OUTFITS)):
        if max(map(len, map(slot, sheets)), default=0) > most:
            return -1
    sizes = list(map(_SIZE, sheets))
    if max(sizes, default=0) > _LARGEST_TOKEN or sum(map(mul, sizes, sizes)) > _MOST_FOOTPRINT:
        return -1
    worn = filter(None, [*map(_OUTFIT, sheets), *map(_AUGMENT, sheets)])
    return _MOST_BULK - sum(map(len, [*map(_WEAPONS, sheets), *map(_SKILLS, sheets), *map(_EFFECTS, worn)]))


def _is_long_look(state: State, job: object) -> bool:
    """Whether it is a walk of any length, from each step of which the party may look."""
    if not isinstance(job, Move) or not limits_sight(state):
        return False
    return job.force or state.combat is None or system_of(state).movement is None


def _is_lamplit(scene: Scene, characters: int) -> bool:
    return scene.dark and len(scene.lamps) + characters > _MOST_GLOWS


def _is_large(scene: Scene) -> bool:
    layout = scene.layout
    obstacles = len(layout.walls) + len(layout.solids) + len(scene.doors)
    obstacles += sum([len(patch.squares) for patch in layout.terrain])
    return layout.size[0] * layout.size[1] > _MOST_SQUARES or obstacles > _MOST_OBSTACLES
