"""For autopilot: getting to where an opponent is within reach."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from operator import itemgetter
from weakref import ref

from clashgrid.rules.base.data import Data
from clashgrid.rules.core.hazards import hazards_ahead
from clashgrid.rules.core.known_ground import planning_ground
from clashgrid.rules.core.placing import opened_ground_of
from clashgrid.rules.core.reach import DOOR_REACH
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.walking import (
    LONGEST_RECALLED,
    MOST_OFFERED,
    Crowd,
    costs_along,
    crowd_around,
    find_route,
    path_past,
    stops_among,
    stops_within,
)
from clashgrid.rules.grid import (
    Body,
    Line,
    Path,
    Square,
    Terrain,
    distance,
    distance_to_line,
    gap,
    overlaps,
    squares_of,
)
from clashgrid.rules.grid.layout import body_at
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.grid.ripples import within_steps
from clashgrid.rules.model.commands import Move, SomeCommand, UseDoor
from clashgrid.rules.model.state import Character

MOST_QUARRIES = 4
MOST_TRIES = 3_000
"""Lines of fire tried in the search for a place to shoot from. One to or from a big body counts for several."""
_VAST = 10_000  # Squares. On a larger map, a search that fails costs more than finding out beforehand that it would.
FAR = 30
"""Squares. Once there is a way to someone, no shorter one is sought to anyone further off: it costs too much."""
_FEW_STEPS = 3  # A way so short is found as quickly as it is ruled out.
QUEUE_PENALTY = 4
"""Squares added to the way to an opponent that allies already surround."""
Quarry = tuple[int, Body]
"""An opponent, after its distance. Lists of them have the nearest first."""
_MOST_RECALLED_SIZES = 4  # Of two bodies together. Larger ones have many places to meet, of which few are tried.
_MOST_RECALLED_SQUARES = 16  # That others stand on.
_places = Recall[tuple[Body, ...]](8192)

_OpenPart = tuple[tuple[Square, ...], int | None]
_doors = Recall[_OpenPart](2048)


class _Advance(Data):
    """A `door` to open or a square to go `to`. With neither, it may be that only the budget is lacking."""

    door: int | None = None
    to: Square | None = None
    lacks_budget: bool = False


_advances = Recall[_Advance](8192)


def approach(
    tx: Transaction, me: Character, foes: list[Character], reach: int, budget: int, hurry: SomeCommand | None = None
) -> SomeCommand | None:
    """None when there is no way to get closer this turn. `hurry` is what to do if only the `budget` is lacking."""
    if me.halted:
        return None
    crowd = crowd_around(tx, me)
    advance = _recalled_advance(tx, me, foes, crowd, reach, budget)
    if advance.door is not None:
        return UseDoor(advance.door, True, by=me.id)
    if advance.to is not None:
        return Move(advance.to, by=me.id) if _gets_anywhere(tx, me, crowd, advance.to) else None
    return hurry if advance.lacks_budget else None


def _recalled_advance(
    tx: Transaction, me: Character, foes: list[Character], crowd: Crowd, reach: int, budget: int
) -> _Advance:
    """Where no hazard lies, it follows from the map and where everyone stands, and a small fight often repeats that."""
    ground, bodies = tx.terrain, tuple([foe.body for foe in foes])
    squares_taken = len(crowd.blocked) + len(crowd.occupied)
    if ground.footing.hazards or squares_taken > _MOST_RECALLED_SQUARES or planning_ground(tx, me) is not ground:
        return _advance(tx, me, bodies, crowd, reach, budget)
    mover = me.body, me.odd_diagonals, me.part_of, reach, budget
    question = ref(ground), mover, bodies, tuple(crowd.blocked), tuple(crowd.occupied)
    return _advances.get(question) or _advances.keep(question, _advance(tx, me, bodies, crowd, reach, budget))


def _advance(tx: Transaction, me: Character, foes: Sequence[Body], crowd: Crowd, reach: int, budget: int) -> _Advance:
    body, diagonals = me.body, tx.state.options.diagonals
    quarries = sorted([(distance(body, foe, diagonals), foe) for foe in foes], key=itemgetter(0))
    if _has_shot(tx, body, quarries, reach):
        return _Advance()
    shut = [(index, door.line) for index, door in enumerate(tx.state.scene.doors) if door.can_be_opened]
    ground = opened_ground_of(tx.state, tx.state.active) if shut else tx.terrain
    way = _shortest_way(tx, ground, body, quarries, crowd)
    walkable, door = _up_to_a_door(tx, me, way, shut) if shut else (way, None)
    if door is not None:
        return _Advance(door=door)
    near = [foe for away, foe in quarries if away <= reach + budget]
    in_budget = stops_among(crowd, _paid_for(tx, me, walkable, budget), body.size)
    to = _first_with_a_shot(tx, me, in_budget, near, reach)
    if to and hazards_ahead(tx, me, walkable[: walkable.index(to) + 1]):
        to = _first_with_a_shot(tx, me, _safest_first(tx, me, crowd, budget), near, reach) or to
    if to is None and budget and (near or not way):
        everywhere = _safest_first(tx, me, crowd, budget)
        to = _first_with_a_shot(tx, me, everywhere, near, reach)
        if to is None and not way:
            to = _closest(tx, me, everywhere, quarries[0][1])
    if to is None and in_budget:
        to = in_budget[-1]
    return _Advance(to=to) if to else _Advance(lacks_budget=bool(stops_among(crowd, walkable, body.size)))


def _paid_for(tx: Transaction, me: Character, walk: tuple[Square, ...], budget: int) -> tuple[Square, ...]:
    costs = costs_along(tx.terrain, me.body, walk[: max(0, budget)], me.odd_diagonals)  # No step is free.
    return walk[: bisect_right(costs, budget, key=itemgetter(0))]


def _safest_first(tx: Transaction, me: Character, crowd: Crowd, budget: int) -> list[Square]:
    """The places to stop: cheapest first, but for those past a hazard."""
    perilous = tx.terrain.past_hazards(me.body, crowd.blocked, min(budget, MOST_OFFERED), me.odd_diagonals)
    return sorted(stops_within(tx, me, budget, odd=me.odd_diagonals), key=perilous.__contains__)


def _has_shot(tx: Transaction, body: Body, quarries: list[Quarry], reach: int) -> bool:
    for away, foe in quarries:
        if away > reach:
            break
        if tx.terrain.clear_shot(body, foe):
            return True
    return False


def _first_with_a_shot(
    tx: Transaction, me: Character, squares: list[Square], foes: list[Body], reach: int
) -> Square | None:
    if not foes:
        return None
    size, ground, nearest = me.sheet.size, tx.terrain, foes[: 4 * MOST_QUARRIES]
    tries = MOST_TRIES // (size * max([foe.size for foe in nearest]))
    for at in squares:
        for foe in nearest:
            if gap(at, size, foe.at, foe.size, ground.diagonals) <= reach:
                if not tries:
                    return None
                if ground.clear_shot(body_at(at, size), foe):
                    return at
                tries -= 1
    return None


def _closest(tx: Transaction, me: Character, squares: list[Square], quarry: Body) -> Square | None:
    """As the crow flies, for when no path leads to anyone: a window may yet give a shot."""
    diagonals = tx.state.options.diagonals
    best = min((me.at, *squares), key=lambda at: distance(Body(at, me.sheet.size), quarry, diagonals))
    return None if best == me.at else best


def _shortest_way(
    tx: Transaction, ground: Terrain, me: Body, quarries: list[Quarry], crowd: Crowd
) -> tuple[Square, ...]:
    """To the side of an opponent, over `ground` on which every door that it can work is open."""
    leads_to = _leads_to(ground, me)
    best: Path | None = None
    may_be_nearer: Callable[[Square], bool] | None = None
    for away, foe in quarries[:MOST_QUARRIES]:
        if best and (best.cost < away or away > FAR):
            break
        if leads_to and not any(leads_to(place.at) for place in _around(me, foe)):
            continue
        goal, penalty = _goal_beside(ground, me, foe, crowd)
        if best and best.cost > _FEW_STEPS and not leads_to:
            may_be_nearer = may_be_nearer or _within(ground, me, best.cost - 1)
            if not (may_be_nearer(foe.at) or (goal and may_be_nearer(goal.at))):
                continue
        path = _way_to(tx, ground, me, foe, crowd, goal, penalty)
        if path and (best is None or path.cost < best.cost):
            best, may_be_nearer = path, None
    return best.squares if best else ()


def _within(ground: Terrain, body: Body, cost: int) -> Callable[[Square], bool]:
    """False only for an anchor to which every walk costs more. That saves a search for one who is behind a wall."""
    reached, width = within_steps(ground, body, cost), ground.size[0]
    return lambda at: bool(reached >> at[1] * width + at[0] & 1)


def _leads_to(ground: Terrain, body: Body) -> Callable[[Square], bool] | None:
    """False only for an anchor that is walled off from the body. None on a map where that is not worth asking."""
    width, height = ground.size
    if width * height <= _VAST:
        return None
    regions = ground.regions(body.size)
    own = regions[body.at[1] * width + body.at[0]]
    return lambda at: 0 <= at[0] < width and 0 <= at[1] < height and bool(regions[at[1] * width + at[0]] == own)


def _around(me: Body, foe: Body) -> list[Body]:
    """The places at which I would touch or overlap an opponent."""
    anchors = squares_of(Body((foe.at[0] - me.size, foe.at[1] - me.size), foe.size + me.size + 1))
    return [body_at(at, me.size) for at in anchors]


def _way_to(
    tx: Transaction, ground: Terrain, me: Body, foe: Body, crowd: Crowd, goal: Body | None, penalty: int
) -> Path | None:
    """It may end with a step onto the opponent. That one is never taken, but shows which door to open."""
    if goal and (path := path_past(ground, me, goal.at, crowd.blocked, None)):
        squares = path.squares if tx.terrain.clear_shot(goal, foe) else (*path.squares, foe.at)
        return Path(squares, path.cost + penalty, path.odd)
    # The nearest place may be behind the opponent, in a passage that it fills.
    path = ground.path(me, foe.at, crowd.blocked.difference(squares_of(foe)), None)
    if path is None:
        return None
    short_of_it = takewhile(lambda at: not overlaps(Body(at, me.size), foe), path.squares)
    return path._replace(squares=path.squares[: len(list(short_of_it)) + 1])


def _goal_beside(ground: Terrain, me: Body, foe: Body, crowd: Crowd) -> tuple[Body | None, int]:
    """The nearest free place, or failing that the nearest that an ally has taken, with the penalty for that."""
    taken = None
    for place in _places_beside(ground, me, foe):
        squares = squares_of(place)
        if crowd.blocked.isdisjoint(squares):
            if crowd.occupied.isdisjoint(squares):
                return place, 0
            taken = taken or place
    return taken, QUEUE_PENALTY


def _places_beside(ground: Terrain, me: Body, foe: Body) -> Iterable[Body]:
    """Those from which the map lets me strike it, nearest first."""
    if me.size + foe.size > _MOST_RECALLED_SIZES:
        return _fit_to_strike(ground, _nearest_first(me, _around(me, foe)), foe)
    question = ref(ground), me, foe
    return _places.get(question) or _places.keep(question, tuple(_nearest_first(me, _all_places(ground, me, foe))))


def _all_places(ground: Terrain, me: Body, foe: Body) -> tuple[Body, ...]:
    """They are the same from wherever I come."""
    question = ref(ground), me.size, foe
    return _places.get(question) or _places.keep(question, tuple(_fit_to_strike(ground, _around(me, foe), foe)))


def _nearest_first(me: Body, places: Iterable[Body]) -> list[Body]:
    x, y = me.at
    return sorted(places, key=lambda place: (place[0][0] - x) ** 2 + (place[0][1] - y) ** 2)


def _fit_to_strike(ground: Terrain, places: Iterable[Body], foe: Body) -> Iterator[Body]:
    return (one for one in places if not overlaps(one, foe) and ground.stands(one) and ground.clear_shot(one, foe))


def _up_to_a_door(tx: Transaction, me: Character, way: tuple[Square, ...], shut: list[tuple[int, Line]]) -> _OpenPart:
    """The part of the way that is open now, and the door that ends it if that is within arm's reach."""
    if len(way) > LONGEST_RECALLED:
        return _first_door(tx.terrain, me.body, way, shut)
    question = ref(tx.terrain), me.body, way
    return _doors.get(question) or _doors.keep(question, _first_door(tx.terrain, me.body, way, shut))


def _first_door(ground: Terrain, start: Body, way: tuple[Square, ...], shut: list[tuple[int, Line]]) -> _OpenPart:
    body = start
    for walked, at in enumerate(way):
        ahead = body_at(at, body.size)
        if not ground.can_step(body, at):
            index, line = min(shut, key=lambda door: distance_to_line(body, door[1]) + distance_to_line(ahead, door[1]))
            return way[:walked], index if distance_to_line(start, line) <= DOOR_REACH else None
        body = ahead
    return way, None


def _gets_anywhere(tx: Transaction, me: Character, crowd: Crowd, to: Square) -> bool:
    """Walking into someone who is out of sight but not hidden changes nothing, and would be tried for ever."""
    if not crowd.unknown:
        return True
    route = find_route(tx, me, [to], None, odd=me.odd_diagonals)
    return bool(route.squares) or tx.state.characters[route.bumps or me.id].hidden
