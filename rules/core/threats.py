"""Which walks leave an enemy's reach, in a game where that provokes an attack."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from clashgrid.rules.base.data import Data
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import own_total
from clashgrid.rules.core.walking import crowd_around, find_route
from clashgrid.rules.grid import Body, Square, distance, gap
from clashgrid.rules.grid.layout import body_at
from clashgrid.rules.model.state import Character

_MOST_SURVEYED = 6_500
"""A route costs about the square of its length to find, once for each threat. This pays for a move of 6 beside one."""


class Threat(Data):
    """`who` may attack a mover that leaves its `reach`."""

    who: str
    body: Body
    reach: int


class Survey(NamedTuple):
    """The stops on the way to which each enemy is provoked, and those that there was no time to check."""

    provoking: dict[str, list[Square]]
    unchecked: list[Square]


def provoked(tx: Transaction, mover: Character, path: Sequence[Square], threats: Iterable[Threat]) -> dict[str, int]:
    """Each enemy who may attack on that path, and after how many steps."""
    left = reaches_left(tx, mover, path, threats)
    spared = slipped_by(tx, mover, left)
    return {who: steps for who, steps in left.items() if who not in spared}


def slipped_by(tx: Transaction, mover: Character, left: Mapping[str, int]) -> list[str]:
    """The first of those whose reach it leaves, as many as its effects still let it get away from this turn."""
    uses = own_total(tx, mover, "unprovoking") - mover.memory.turn.slipped_by if left else 0
    return sorted(left, key=left.__getitem__)[:uses] if uses > 0 else []


def reaches_left(
    tx: Transaction, mover: Character, path: Sequence[Square], threats: Iterable[Threat]
) -> dict[str, int]:
    """Each enemy whose reach the path leaves, and after how many steps."""
    places = (mover.at, *path)
    found: dict[str, int] = {}
    for threat in threats:
        if (index := _leaves_reach(tx, threat, places, mover.sheet.size)) is not None:
            found[threat.who] = min(index, found.get(threat.who, index))
    return found


def survey(tx: Transaction, mover: Character, stops: Mapping[Square, int], threats: Iterable[Threat]) -> Survey:
    """What a move to each of the stops would provoke. They come with their costs, cheapest first."""
    found, work, budget = Survey({}, []), 0, max(stops.values(), default=0)
    near = [(threat, steps) for threat in threats if (steps := max(0, _steps_beyond(threat, mover.body))) < budget]
    if not near:
        return found
    crowd, size = crowd_around(tx, mover), mover.sheet.size
    for stop, cost in stops.items():
        if work > _MOST_SURVEYED:
            found.unchecked.append(stop)
            continue
        body = Body(stop, size)
        # To provoke, a walk must be long enough to go into the reach and out again.
        met = [threat for threat, steps in near if steps < cost and steps + _steps_beyond(threat, body) <= cost]
        work += len(near) + len(met) * (cost * cost + size * size)
        if met:
            route = find_route(tx, mover, [stop], budget, odd=mover.odd_diagonals, crowd=crowd)
            for who in provoked(tx, mover, route.squares, met):
                found.provoking.setdefault(who, []).append(stop)
    return found


def _steps_beyond(threat: Threat, body: Body) -> int:
    """No walk between the reach and this place is shorter."""
    return distance(threat.body, body, "one") - threat.reach


def _leaves_reach(tx: Transaction, threat: Threat, places: Sequence[Square], size: int) -> int | None:
    """The first of a walk's places that is within reach while the next is not."""
    (at, its_size), reach, diagonals = threat.body, threat.reach, tx.state.options.diagonals
    index, inside = 0, False
    while index < len(places):
        beyond = gap(at, its_size, places[index], size, diagonals) - reach
        was_inside, inside = inside, beyond <= 0 and tx.terrain.clear_shot(threat.body, body_at(places[index], size))
        if was_inside and not inside:
            return index - 1
        index += beyond // 2 if beyond > 1 else 1  # No step comes more than two squares closer.
    return None
