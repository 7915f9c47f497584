"""Party vision: the squares that the player characters can see, and the enemies outside them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clashgrid.rules.core.light import glow_at, glow_of, glow_on_the_move, glows_in
from clashgrid.rules.grid import Body, Glow, Square, Terrain, sees, terrain
from clashgrid.rules.grid.bitmaps import from_bitmap, full_bitmap, to_bitmap
from clashgrid.rules.model.state import Character, Scene, State

_MOST_STEPS = 400
"""From how many of its squares a walk is looked along. A longer one skips evenly."""


def goes_by_sight(state: State, scene: Scene) -> bool:
    """Whether walls or darkness keep the party from seeing all of a scene."""
    return (state.options.party_vision or scene.dark) and not scene.picture_only


def limits_sight(state: State, scene_id: str | None = None) -> bool:
    """Whether the party sees only part of a scene: by default, the active one."""
    scene_id = scene_id or state.active
    return goes_by_sight(state, state.scenes[scene_id]) or bool(state.charts and _veiled(state, scene_id))


def _veiled(state: State, scene_id: str) -> bytes:
    return state.charts[scene_id].veiled if scene_id in state.charts else b""


class Outlook(NamedTuple):
    """All that the party's sight follows from. Outside the dark, `glows` is None."""

    ground: Terrain
    eyes: list[Glow]
    glows: list[Glow] | None
    veiled: bytes = b""
    ignores_walls: bool = False

    def sight(self) -> bytes:
        if self.glows is None:
            return self.in_line()
        return self._unveiled(self.ground.seen_in_the_dark(self.eyes, self.glows))

    def in_line(self) -> bytes:
        """What it would see if all were lit."""
        if self.ignores_walls:
            return self._unveiled(full_bitmap(self.ground.size))
        return self._unveiled(self.ground.seen([eye.body for eye in self.eyes]))

    def _unveiled(self, sight: bytes) -> bytes:
        return to_bitmap(from_bitmap(sight) & ~from_bitmap(self.veiled), self.ground.size) if self.veiled else sight


def outlook_of(state: State) -> Outlook:
    scene = state.scene
    eyes = [glow_at(member.at, member.sheet.size, member.sheet.dark_sight) for member in _lookers(state)]
    ground = terrain(scene.layout, scene.doors, state.options.diagonals)
    glows = glows_in(state) if scene.dark else None
    return Outlook(ground, eyes, glows, _veiled(state, state.active), not goes_by_sight(state, scene))


def party_sight(state: State) -> bytes | None:
    """A bitmap of the squares in sight, or None when that is all of them."""
    return outlook_of(state).sight() if limits_sight(state) else None


def sight_along(state: State, mover: Character, path: Sequence[Square]) -> bytes | None:
    """`party_sight`, with all that is in it at any step of a walk: seen by the mover, or by the light of its lamp."""
    if not limits_sight(state):
        return None
    now = outlook_of(state)
    size = mover.sheet.size
    steps = [Body(square, size) for square in path[:: 1 + len(path) * size // _MOST_STEPS]]
    if any(member.id == mover.id for member in _lookers(state)):
        # Whatever its own lamp lights, it sees.
        eyes = [Glow(body, max(mover.sheet.dark_sight, mover.lamp)) for body in steps]
        passing = now._replace(eyes=eyes, glows=glows_in(state, but=mover.id) if state.scene.dark else None)
    elif state.scene.dark and (glow := glow_on_the_move(state, mover)):
        passing = now._replace(glows=[Glow(body, glow.radius) for body in steps])
    else:
        return now.sight()
    sight = passing.sight()  # First, so that the walk's end is looked from together with its other steps.
    return (int.from_bytes(sight) | int.from_bytes(now.sight())).to_bytes(len(sight))


def _lookers(state: State) -> list[Character]:
    """Those through whose eyes the party looks. One that is all down still sees."""
    active = state.active
    party = [
        one for one in state.characters.values() if one.side == "players" and one.scene == active and not one.hidden
    ]
    return [character for character in party if not character.defeated] or party


def has_same_outlook(before: State, after: State, touched: Iterable[str]) -> bool:
    """Whether the party looks from the same places at the same map, given who may differ between two states."""
    old, new = before.characters, after.characters
    return before.scene is after.scene and all(_part_in(old.get(id)) == _part_in(new.get(id)) for id in touched)


def _part_in(character: Character | None) -> object:
    """All that `outlook_of` reads of a character."""
    if character is None:
        return None
    glow = glow_of(character)
    if character.side != "players":
        return glow and (character.scene, glow)
    return character.scene, character.hidden, character.defeated, character.body, character.sheet.dark_sight, glow


def unseen_enemies(state: State) -> frozenset[str]:
    sight = party_sight(state)
    if sight is None:
        return frozenset()
    width = state.scene.layout.size[0]
    return frozenset([one.id for one in state.present() if one.side != "players" and not sees(sight, width, one.body)])
