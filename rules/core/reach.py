"""How far apart two bodies are, and whether one can strike the other."""

from collections.abc import Iterable, Sequence
from weakref import ref

from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.grid import Body, Square, Terrain, distance, gap, squares_of
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.model.state import Character

# In squares from a token's edge. Imported doors lie off the grid, so touching one would be too strict.
DOOR_REACH = 0.75
_MOST_RECALLED_SQUARES = 1_000
_in_reach = Recall[tuple[Square, ...]](64)


def apart(tx: Transaction, one: Character, other: Character) -> int:
    return gap(one.at, one.sheet.size, other.at, other.sheet.size, tx.state.options.diagonals)


def those_within(tx: Transaction, one: Character, others: Iterable[Character], reach: int) -> list[Character]:
    """Whatever stands between."""
    at, size, diagonals, near = one.at, one.sheet.size, tx.state.options.diagonals, []
    for other in others:
        if gap(at, size, other.at, other.sheet.size, diagonals) <= reach:
            near.append(other)
    return near


def squares_under(character: Character) -> Sequence[Square]:
    return (character.at,) if character.sheet.size == 1 else squares_of(character.body)


def reaches(tx: Transaction, origin: Body, target: Body, reach: int) -> bool:
    (at, size), (target_at, target_size) = origin, target
    away = gap(at, size, target_at, target_size, tx.state.options.diagonals)
    return away <= reach and tx.terrain.clear_shot(origin, target)


def squares_in_reach(ground: Terrain, origin: Body, reach: int) -> tuple[Square, ...]:
    """Each target that is pointed at asks for the same ones again."""
    question = ref(ground), origin, reach
    if (known := _in_reach.get(question)) is not None:
        return known
    squares = tuple(ground.squares_in_range(origin, reach)) if ground.fits(origin) else ()
    return _in_reach.keep(question, squares) if len(squares) <= _MOST_RECALLED_SQUARES else squares


def require_reach(
    tx: Transaction,
    origin: Body,
    targets: Sequence[tuple[str, Body]],
    reach: int | None,
    limit: str = "the reach is",
    ground: Terrain | None = None,
) -> None:
    """Range is checked for every named target before any wall is. `limit` words the reach, which may be endless."""
    for name, body in targets if reach is not None else ():
        away = distance(origin, body, tx.state.options.diagonals)
        if away > (reach or 0):
            tx.refuse("out-of-range", f"{name} is {away} squares away, and {limit} {reach}.")
    for name, body in targets:
        if not (ground or tx.terrain).clear_shot(origin, body):
            tx.refuse("obstructed", f"{name} is behind a wall.")
