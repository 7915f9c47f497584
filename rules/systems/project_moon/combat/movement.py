"""A move on one's own turn, and the Opportunity Attacks that it provokes."""

from collections.abc import Sequence
from itertools import pairwise

from clashgrid.rules.core.dragging import can_drag_along, drag, drag_surcharge
from clashgrid.rules.core.holds import grip_on, held_by
from clashgrid.rules.core.placing import taken_by
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.sides import are_foes, known_foes
from clashgrid.rules.core.threats import Threat, reaches_left, slipped_by
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.walking import Route, note_own_move, pull_up, travel
from clashgrid.rules.grid import Body, Square, Vacancies, squares_of
from clashgrid.rules.model.agenda import Opportunity, Walk
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.reach import opportunity_reaches
from clashgrid.rules.systems.project_moon.combat.walking import pay_movement

_WATCH_RADIUS = 12


def start_walk(tx: Transaction, mover: Character, route: Route) -> None:
    tx.then(Walk(mover.id, route.squares, bumps=route.bumps, stopped=route.stopped))


def walk(tx: Transaction, step: Walk) -> None:
    """Go as far as the next Opportunity Attack."""
    mover = tx.edit(step.who)
    path = step.path if mover.able and _still_open(tx, mover, step) else ()
    waiting = [threat for threat in threats(tx, mover, len(path)) if threat.who not in step.offered]
    pouncing = reaches_left(tx, mover, path, waiting)
    slipped = slipped_by(tx, mover, pouncing)
    for watcher in slipped:
        del pouncing[watcher]
        mover.remember_turn(slipped_by=mover.memory.turn.slipped_by + 1)
        tx.note("action", "{who} is too quick for {other}'s Opportunity Attack.", mover, tx.state.characters[watcher])
    steps = min(pouncing.values()) if pouncing else len(path)
    walked = path[:steps]
    behind = (*step.behind, mover.at, *walked)
    pay_movement(tx, mover, walked)
    _note_run(mover, walked)
    if held_by(tx.state, mover) and can_drag_along(tx, mover, walked):  # A forced move may leave them behind.
        mover.moved += drag_surcharge(tx, mover, walked)
        drag(tx, mover, walked)
    else:
        travel(tx, mover, walked)
    if steps:
        note_own_move(tx, mover)
    if pouncing:
        watchers = [watcher for watcher, at in pouncing.items() if at == steps]
        rest = Walk(mover.id, path[steps:], (*step.offered, *slipped, *watchers), step.bumps, behind, step.stopped)
        tx.then(*(Opportunity(watcher, mover.id) for watcher in watchers), rest)
        return
    if path == step.path:
        pull_up(tx, mover, step.bumps, step.stopped)
    if step.offered:
        _step_off_others(tx, mover, behind)


def _still_open(tx: Transaction, mover: Character, step: Walk) -> bool:
    """An Opportunity Attack may have pushed the mover off its path, or put someone on it."""
    if not step.offered or not step.path:
        return True
    if held_by(tx.state, mover):
        return can_drag_along(tx, mover, step.path)
    foes = taken_by(other for other in tx.state.present() if are_foes(mover, other))
    in_the_way = any(not foes.isdisjoint(squares_of(Body(square, mover.sheet.size))) for square in step.path)
    adjacent = max(abs(mover.at[0] - step.path[0][0]), abs(mover.at[1] - step.path[0][1])) == 1
    return adjacent and not in_the_way and tx.terrain.can_step(mover.body, step.path[0])


def _step_off_others(tx: Transaction, mover: Character, behind: Sequence[Square]) -> None:
    taken = taken_by(tx.state.present(), but=mover)
    free = (at for at in (mover.at, *reversed(behind)) if taken.isdisjoint(squares_of(Body(at, mover.sheet.size))))
    others = (other.body for other in tx.state.present() if other is not mover and not other.defeated)
    stop = next(free, None) or Vacancies(tx.terrain, others).nearest(mover.body)
    if stop and stop != mover.at:
        travel(tx, mover, [stop])


def threats(tx: Transaction, mover: Character, steps: int) -> list[Threat]:
    """Who might pounce on a walk of so many steps. The concealed neither provoke nor pounce."""
    state = tx.state
    if mover.disengaged or not steps or is_concealed(state, mover):
        return []
    # The most that it can close in, and have a step left to leave by.
    closing = (steps - 1) * (1 if state.options.diagonals == "one" else 2)
    found = []
    for other in known_foes(state, mover):
        away = apart(tx, mover, other)
        if away <= 2 * steps + _WATCH_RADIUS:
            for reach in opportunity_reaches(tx, other):
                if away <= reach + closing and other.able and not grip_on(state, other):
                    found.append(Threat(other.id, other.body, reach))
    return found


def _note_run(mover: Character, squares: Sequence[Square]) -> None:
    turn = mover.memory.turn
    run, heading = turn.run, turn.heading
    for (x, y), (next_x, next_y) in pairwise((mover.at, *squares)):
        direction = 3 * (next_y - y) + next_x - x
        run, heading = (run + 1 if direction == heading else 1), direction
    if squares:
        mover.remember_turn(run=run, heading=heading, off_hand=None)
