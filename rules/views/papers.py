"""The handouts and belongings that a viewer is sent. Unlike the rest of a view, they differ from seat to seat."""

from collections.abc import Collection, Iterable, Mapping

from clashgrid.rules.core.secrecy import can_see
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.belongings import NOTHING, Belongings
from clashgrid.rules.model.handouts import Handout
from clashgrid.rules.model.state import State
from clashgrid.rules.model.views import Update


def handouts(state: State, viewer: Viewer) -> Mapping[str, Handout]:
    if viewer.role == "gm":
        return state.handouts
    had = ((id, handout) for id, handout in state.handouts.items() if handout.is_for(viewer))
    return {id: Handout(handout.name, handout.text, handout.picture) for id, handout in had}


def belongings(state: State, viewer: Viewer, among: Iterable[str]) -> dict[str, Belongings]:
    """Those who have nothing are left out."""
    return {id: had for id in among if (had := _belongings_of(state, viewer, id))}


def _belongings_of(state: State, viewer: Viewer, character_id: str) -> Belongings | None:
    one = state.characters.get(character_id)
    if one is None or one.belongings == NOTHING or not viewer.commands(character_id):
        return None
    return one.belongings if can_see(state, viewer, one) else None


def _changed_belongings(
    before: State, after: State, viewer: Viewer, among: Iterable[str]
) -> dict[str, Belongings | None]:
    return {id: new for id in among if (new := _belongings_of(after, viewer, id)) != _belongings_of(before, viewer, id)}


def add_changes(change: Update, before: State, after: State, viewer: Viewer, touched: Collection[str]) -> None:
    if before.handouts is not after.handouts:
        change.handouts = _changes(handouts(before, viewer), handouts(after, viewer))
    if touched and viewer.role != "spectator":
        change.belongings = _changed_belongings(before, after, viewer, touched)


def concern(before: State, after: State, viewer: Viewer) -> bool:
    """Whether a player's update may differ in these from the spectators'."""
    return before.handouts is not after.handouts or bool(_changed_belongings(before, after, viewer, viewer.characters))


def _changes(old: Mapping[str, Handout], new: Mapping[str, Handout]) -> dict[str, Handout | None]:
    return {id: new.get(id) for id in {**old, **new} if new.get(id) != old.get(id)}
