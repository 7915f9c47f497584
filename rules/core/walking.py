"""Finding a way across the board and going along it, without giving away who is hidden there, or what is unexplored."""

from collections.abc import Sequence, Set
from contextlib import suppress
from weakref import ref

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.hazards import hazards_ahead, suffer
from clashgrid.rules.core.known_ground import ground_nearby, knows_all, planning_ground
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.sides import OPPOSED, are_foes
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.triggers.scope import own_scope
from clashgrid.rules.grid import MAX_WALK, Body, Path, Square, Terrain, gap, squares_of
from clashgrid.rules.grid.layout import body_at
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.model.events import Moved
from clashgrid.rules.model.state import Character

MOST_OFFERED = 60
"""Squares. Places to stop are listed no further off than this."""
_SHORT_WALK = 20  # Squares.
LONGEST_RECALLED = 40
"""Squares of a way that is remembered."""
_NOBODY: frozenset[Square] = frozenset()
_open_paths = Recall[Path](4096)
_costs = Recall[Sequence[tuple[int, bool]]](2048)


class Crowd(Data):
    """The standing characters around a mover, by square. It walks into the `unknown` ones without knowing."""

    blocked: set[Square]
    occupied: set[Square]
    unknown: dict[Square, Character]


class Route(Data):
    """It may end early: where it `bumps` into someone, or is `stopped` by ground that the party did not know."""

    squares: tuple[Square, ...]
    bumps: str | None
    stopped: bool = False


def is_unknown_to(tx: Transaction, mover: Character, other: Character) -> bool:
    """The party does not know of anyone concealed from it, and enemies do not know of hidden player characters."""
    is_told = tx.viewer.role == "gm" and "players" not in (mover.side, other.side)
    return is_concealed(tx.state, other) and not is_told


def crowd_around(tx: Transaction, mover: Character) -> Crowd:
    state = tx.state
    blocked: set[Square] = set()
    occupied: set[Square] = set()
    unknown: dict[Square, Character] = {}
    active, unseen, own, opposed = state.active, state.unseen, mover.id, OPPOSED[mover.side]
    for other in state.characters.values():
        if other.defeated or other.scene != active or other.id == own or (other.part_of and other.moves_with(mover)):
            continue
        taken = blocked if other.side == opposed else occupied
        if (other.hidden or other.id in unseen) and is_unknown_to(tx, mover, other):
            unknown.update(dict.fromkeys(squares_of(other.body), other))
        elif other.sheet.size == 1:
            taken.add(other.at)
        else:
            taken.update(squares_of(other.body))
    return Crowd(blocked, occupied, unknown)


def can_stop(crowd: Crowd, body: Body) -> bool:
    squares = squares_of(body)
    return crowd.occupied.isdisjoint(squares) and crowd.blocked.isdisjoint(squares)


def stops_among(crowd: Crowd, squares: Sequence[Square], size: int) -> list[Square]:
    if size == 1:
        return [at for at in squares if at not in crowd.occupied and at not in crowd.blocked]
    return [at for at in squares if can_stop(crowd, Body(at, size))]


def path_past(
    ground: Terrain, body: Body, to: Square, blocked: Set[Square], budget: int | None, odd: bool = False
) -> Path | None:
    """`Terrain.path`. Most walks meet nobody, and the one over empty ground is remembered wherever others go."""
    if body.size == 1 and gap(body.at, 1, to, 1, "one") <= LONGEST_RECALLED:
        question = ref(ground), body.at, to, budget, odd
        path = _open_paths.get(question)
        if path is None and (path := ground.path(body, to, _NOBODY, budget, odd)) and path.cost <= LONGEST_RECALLED:
            _open_paths.keep(question, path)
        if path is None or blocked.isdisjoint(path.squares):
            return path
    return ground.path(body, to, blocked, budget, odd)


def costs_along(ground: Terrain, body: Body, squares: Sequence[Square], odd: bool) -> Sequence[tuple[int, bool]]:
    """`Terrain.costs`. Those of a short walk are remembered, as the walk is."""
    if len(squares) > _SHORT_WALK:
        return ground.costs(body, squares, odd)
    question = ref(ground), body, odd, *squares
    return _costs.get(question) or _costs.keep(question, ground.costs(body, squares, odd))


def stops_within(tx: Transaction, mover: Character, budget: int, *, odd: bool = False) -> dict[Square, int]:
    """Each square on which a move can end, with its cost."""
    if mover.part_of:
        return {}
    crowd = crowd_around(tx, mover)
    size, ground = mover.sheet.size, planning_ground(tx, mover)
    reachable = ground.reachable(mover.body, crowd.blocked, min(budget, MOST_OFFERED), odd)
    if size == 1:
        return {square: cost for square, cost in reachable.items() if square not in crowd.occupied}
    width, barred = ground.size[0], ground.barred(crowd.occupied, size)
    return {at: cost for at, cost in reachable.items() if at[1] * width + at[0] not in barred}


def find_route(
    tx: Transaction,
    mover: Character,
    waypoints: Sequence[Square],
    budget: int | None,
    *,
    odd: bool = False,
    crowd: Crowd | None = None,
    explored_only: bool = False,
) -> Route:
    """The cheapest way through the waypoints that the mover knows of, cut short by whatever it did not know of."""
    crowd, planned = crowd or crowd_around(tx, mover), None
    if nearby := ground_nearby(tx, mover, waypoints):
        ground, within = nearby
        with suppress(Refused):
            planned = _plan(ground, mover, waypoints, crowd, within if budget is None else min(within, budget), odd)
    if planned is None:
        ground = planning_ground(tx, mover)
        planned = _plan(ground, mover, waypoints, crowd, budget, odd)
    if explored_only and not knows_all(tx, mover, planned):
        raise Refused("no-movement", f"{mover.name} cannot take this step onto ground that the party has not seen.")
    squares = planned if ground is tx.terrain else planned[: _walkable(tx.terrain, mover, planned, budget, odd)]
    route = _cut_short(crowd, mover, squares) if crowd.unknown else Route(squares, None)
    if route.bumps is None and len(squares) < len(planned):
        return Route(_back_to_room(crowd, mover, squares), None, stopped=True)
    return route


def _plan(
    ground: Terrain, mover: Character, waypoints: Sequence[Square], crowd: Crowd, budget: int | None, odd: bool
) -> tuple[Square, ...]:
    at, size = mover.at, mover.sheet.size
    if not can_stop(crowd, body_at(waypoints[-1], size)):
        raise Refused("no-movement", "Someone is standing there.")
    squares: tuple[Square, ...] = ()
    left = MAX_WALK if budget is None else min(budget, MAX_WALK)
    for waypoint in waypoints:
        if waypoint == at:
            continue
        path = path_past(ground, body_at(at, size), waypoint, crowd.blocked, left, odd)
        if path is None:
            limit = "" if budget is None else f" within {budget} square{'s' * (budget != 1)}"
            raise Refused("no-movement", f"{mover.name} has no way there{limit}.")
        squares += path.squares
        at, odd = waypoint, path.odd
        left -= path.cost
    return squares


def _walkable(ground: Terrain, mover: Character, squares: Sequence[Square], budget: int | None, odd: bool) -> int:
    """How many steps come before the first obstacle, and within the budget."""
    at, size = mover.body
    for steps, (to, (cost, _)) in enumerate(zip(squares, ground.costs(mover.body, squares, odd), strict=True)):
        if not ground.can_step(Body(at, size), to) or (budget is not None and cost > budget):
            return steps
        at = to
    return len(squares)


def _met(crowd: Crowd, body: Body) -> list[Character]:
    return [crowd.unknown[part] for part in squares_of(body) if part in crowd.unknown]


def _cut_short(crowd: Crowd, mover: Character, squares: tuple[Square, ...]) -> Route:
    for index, square in enumerate(squares):
        for other in _met(crowd, Body(square, mover.sheet.size)):
            if are_foes(mover, other) or index == len(squares) - 1:
                return Route(_back_to_room(crowd, mover, squares[:index]), other.id)
    return Route(squares, None)


def _back_to_room(crowd: Crowd, mover: Character, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """Without the last steps, for as long as they end on someone."""
    for steps in range(len(squares), 0, -1):
        body = Body(squares[steps - 1], mover.sheet.size)
        if can_stop(crowd, body) and not _met(crowd, body):
            return squares[:steps]
    return ()


def travel(tx: Transaction, mover: Character, squares: Sequence[Square], cause: str = "") -> None:
    """Move the token along squares that are known to be legal. A part goes nowhere without its body."""
    if squares and (tx.forced or not mover.part_of):
        hazards = hazards_ahead(tx, mover, squares)
        tx.log(Moved((mover.at, *squares), cause, who=mover.id))
        mover.at = squares[-1]
        mover.cover = "none"
        suffer(tx, mover, hazards)


def pull_up(tx: Transaction, mover: Character, bumped: str | None, stopped: bool) -> None:
    """Tell why a move has ended early, if it has."""
    if stopped:
        tx.note("action", "{who} can get no further.", mover)
    if bumped is not None:
        other = tx.edit(bumped)
        other.hidden = False
        if not is_concealed(tx.state, mover):
            tx.note("revealed", "{other} runs into {who}.", other, mover)


def note_own_move(tx: Transaction, mover: Character) -> None:
    """Fire the rules on a move that the character has made of its own will."""
    if tx.state.combat and tx.has_rule(mover, "move"):
        own_scope(tx, mover).fire("move")
        vitals.settle(tx)


def sidestep(tx: Transaction, mover: Character, route: Route, cause: str) -> None:
    travel(tx, mover, route.squares, cause)
    pull_up(tx, mover, route.bumps, route.stopped)
    if cause and route.squares:  # With no cause, the GM has moved it.
        note_own_move(tx, mover)
