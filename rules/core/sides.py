"""Who is on whose side. A neutral is nobody's ally or enemy, not even another neutral's."""

from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.model.basics import Team
from clashgrid.rules.model.state import Character, State

OPPOSED: dict[Team, Team | None] = {"players": "enemies", "enemies": "players", "neutral": None}


def are_foes(one: Character, other: Character) -> bool:
    return other.side == OPPOSED[one.side]


def are_allies(one: Character, other: Character) -> bool:
    """Anyone is on its own side."""
    return one.side == other.side and (one.side != "neutral" or one.id == other.id)


def is_spared(attacker: Character, target: Character) -> bool:
    """Whether a strike is likely to be a mistake, and so is worth a warning."""
    return target.side in (attacker.side, "neutral")


def is_known_foe(state: State, me: Character, other: Character) -> bool:
    return are_foes(me, other) and not other.defeated and not is_concealed(state, other)


def known_foes(state: State, me: Character) -> list[Character]:
    side, foes = OPPOSED[me.side], []
    for other in state.characters.values():
        if other.side == side and not other.defeated and not is_concealed(state, other):
            foes.append(other)
    return foes
