"""What gives light in a dark scene: lamps, and the muzzle flash of a shot."""

from functools import lru_cache

from clashgrid.rules.grid import Body, Glow, Lamp, Square
from clashgrid.rules.model.state import Character, State


@lru_cache(maxsize=1024)
def glow_at(at: Square, size: int, radius: int) -> Glow:
    """Remembered, as every event of a command asks for them all again."""
    return Glow(Body(at, size), radius)


@lru_cache(maxsize=16)
def _hung(lamps: tuple[Lamp, ...]) -> tuple[Glow, ...]:
    return tuple([Glow(Body(lamp.at), lamp.radius) for lamp in lamps])


def glow_of(character: Character) -> Glow | None:
    """The hidden give no light, since it would show where they are."""
    if character.hidden or not (character.lamp or character.memory.flash):
        return None
    return glow_at(character.at, character.sheet.size, character.lamp)


def glows_in(state: State, but: str | None = None) -> list[Glow]:
    """All that shines in the active scene, `but` for one character."""
    bearers = [character for character in state.characters.values() if character.sheet.lamp or character.memory.flash]
    carried = [glow_of(bearer) for bearer in bearers if bearer.scene == state.active and bearer.id != but]
    return [*_hung(state.scene.lamps), *filter(None, carried)]


def glow_on_the_move(state: State, mover: Character) -> Glow | None:
    return glow_of(mover) if state.combat or mover.lamp else None


def flash(state: State, shooter: Character) -> None:
    """A shot lights its shooter until its next turn. Outside combat, where none comes, that is until it moves."""
    if not shooter.memory.flash and (state.combat or state.scene.dark):
        shooter.remember(flash=True)


def end_flash(character: Character) -> None:
    if character.memory.flash:
        character.remember(flash=False)
