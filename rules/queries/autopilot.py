"""What a character on autopilot does next."""

from msgspec.structs import asdict

from clashgrid.rules.core.secrecy import is_lurking
from clashgrid.rules.model.basics import GM
from clashgrid.rules.model.commands import Answer, SomeCommand
from clashgrid.rules.model.state import State
from clashgrid.rules.systems.registry import reading, system_of

ROUND_LIMIT = 50
"""A fight that no person takes part in stops after this round, since it may never end."""


def automatic_command(state: State) -> SomeCommand | None:
    """The next command or answer of a character on autopilot, to be sent as the GM."""
    combat, characters, autopilot = state.combat, state.characters, system_of(state).autopilot
    if combat is None or state.paused or state.autopilot_held or autopilot is None:
        return None
    if state.questions:
        for question in state.questions:
            if characters[question.who].preferences.autopilot:
                return Answer(prompt=question.id, **asdict(autopilot.respond(reading(state, GM), question)))
        return None
    if combat.turn is None or not characters[combat.turn].preferences.autopilot:
        return None
    if len(standing_sides(state) | {characters[combat.turn].side} - {"neutral"}) < 2:
        return None
    if combat.round > ROUND_LIMIT and all(other.preferences.autopilot or other.defeated for other in state.present()):
        return None
    return autopilot.next_command(reading(state, GM))


def standing_sides(state: State) -> set[str]:
    """Lurkers do not count: they are not in the fight yet. Nor do neutrals."""
    sides = {"neutral"}
    for other in state.characters.values():
        if not (other.side in sides or other.defeated or other.scene != state.active or is_lurking(state, other)):
            sides.add(other.side)
    sides.remove("neutral")
    return sides
