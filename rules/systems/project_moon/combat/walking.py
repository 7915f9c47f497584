"""A turn's movement: how much is left, paying it, and losing it."""

from collections.abc import Sequence

from msgspec.structs import replace

from clashgrid.rules.core.holds import grip_on
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import own_total
from clashgrid.rules.core.walking import costs_along
from clashgrid.rules.grid import Square
from clashgrid.rules.model.agenda import Walk
from clashgrid.rules.model.state import Character

BASE_MOVEMENT = 6


def movement_left(tx: Transaction, character: Character) -> int:
    if character.part_of or character.halted or grip_on(tx.state, character):
        return 0
    allowance = max(0, BASE_MOVEMENT + own_total(tx, character, "movement"))
    return max(0, allowance + character.dashed - character.moved)


def pay_movement(tx: Transaction, mover: Character, squares: Sequence[Square]) -> None:
    if squares:
        cost, mover.odd_diagonals = costs_along(tx.terrain, mover.body, squares, mover.odd_diagonals)[-1]
        mover.moved += cost


def halt(tx: Transaction, mover: Character) -> None:
    """Stop a walk that an Opportunity Attack has beaten, and end the mover's movement."""
    tx.state.agenda = tuple(
        replace(step, path=(), bumps=None, stopped=False) if isinstance(step, Walk) else step
        for step in tx.state.agenda
    )
    left = movement_left(tx, mover)
    kept = max(0, min(left, own_total(tx, mover, "slips")))
    mover.moved += left - kept
    mover.halted = not kept
    tx.note("action", "{who} is halted.", mover)
