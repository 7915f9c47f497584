"""Forced movement and Force damage."""

from typing import NamedTuple

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_DICE
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.triggers.scope import own_total
from clashgrid.rules.core.walking import travel
from clashgrid.rules.grid import Body, Square, overlaps
from clashgrid.rules.model.state import Character

FORCE_DIE = 8


def force_damage(tx: Transaction, victim: Character, dice: int, cause: str, source: Character) -> None:
    if dice > 0:
        sides = max(1, FORCE_DIE + own_total(tx, victim, "force-die"))
        parts = [Part(f"on d{sides}", face) for face in tx.roll_damage(min(dice, MAX_DICE), sides)]
        vitals.hurt(tx, victim, "hp", parts, cause, source)


class Flight(NamedTuple):
    """The squares that a forced move passes, and how many more it had to go when it hit a wall."""

    path: tuple[Square, ...]
    short: int = 0


def heading_between(start: Body, end: Body) -> Square:
    """From centre to centre, in half squares."""
    dx, dy = (2 * (end.at[axis] - start.at[axis]) + end.size - start.size for axis in (0, 1))
    return dx, dy


def heading_to(start: Body, square: Square) -> Square:
    return heading_between(start, Body(square))


def compass(heading: Square) -> Square:
    """The nearest of the eight directions."""
    dx, dy = heading
    return _leaning(dx, dy), _leaning(dy, dx)


def flight(tx: Transaction, victim: Character, heading: Square, squares: int, over: Character | None = None) -> Flight:
    """A straight line, which another character just stops. It may pass `over` one, but not end there."""
    if victim.part_of:
        return Flight(())
    size, longer, squares = victim.sheet.size, max(map(abs, heading)), min(squares, MAX_DICE)
    standing = (other for other in tx.state.present() if not (other.defeated or other.moves_with(victim)))
    others = [other.body for other in standing if over is None or other.id != over.id]
    path: list[Square] = []
    at, short = victim.at, 0
    while len(path) < squares and longer:
        tx.count_work(size * size + len(others))
        across, down = (_rounded((len(path) + 1) * part, longer) for part in heading)
        ahead = victim.at[0] + across, victim.at[1] + down
        if not tx.terrain.can_step(Body(at, size), ahead):
            short = squares - len(path)
            break
        if any(overlaps(Body(ahead, size), other) for other in others):
            break
        path.append(at := ahead)
    while over and path and overlaps(Body(path[-1], size), over.body):
        path.pop()
    return Flight(tuple(path), short)


def fly(tx: Transaction, source: Character, victim: Character, way: Flight, cause: str) -> None:
    travel(tx, victim, way.path, cause)
    force_damage(tx, victim, way.short, cause, source)


def push(
    tx: Transaction,
    pusher: Character,
    victim: Character,
    squares: int,
    cause: str,
    heading: Square | None = None,
    *,
    harmless: bool = False,
) -> None:
    """With no `heading`, in whichever of the eight directions is most nearly straight away."""
    if squares > 0 and not victim.part_of:
        heading = compass(heading or heading_between(pusher.body, victim.body))
        way = flight(tx, victim, heading, squares + own_total(tx, victim, "pushed"))
        fly(tx, pusher, victim, Flight(way.path) if harmless else way, cause)


def _rounded(dividend: int, divisor: int) -> int:
    """Halves go away from 0, so that a mirrored map gives the mirrored line."""
    whole = (2 * abs(dividend) + divisor) // (2 * divisor)
    return whole if dividend > 0 else -whole


def _leaning(along: int, across: int) -> int:
    return 0 if 2 * abs(along) <= abs(across) else 1 if along > 0 else -1
