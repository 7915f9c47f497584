"""The outcomes that move a target: a push, a pull, a push whose way is chosen, and trading places."""

from clashgrid.rules.core.agenda import StepRule
from clashgrid.rules.core.choosing import Dilemma, Option, choosing
from clashgrid.rules.core.effects.gear import Bound
from clashgrid.rules.core.holds import grip_on
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.outcomes import after_the_attack
from clashgrid.rules.core.triggers.scope import Scope, own_total
from clashgrid.rules.core.triggers.vitals import settle
from clashgrid.rules.core.walking import travel
from clashgrid.rules.grid import MAX_WALK, Body, Square, distance, overlaps
from clashgrid.rules.model.agenda import Shove
from clashgrid.rules.model.effects import outcomes
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.shoving import Flight, flight, fly, heading_between, push

_WAYS: dict[str, Square] = {
    "Up": (0, -1), "Up and right": (1, -1), "Right": (1, 0), "Down and right": (1, 1),
    "Down": (0, 1), "Down and left": (-1, 1), "Left": (-1, 0), "Up and left": (-1, -1),
}  # fmt: skip


def push_target(scope: Scope, bound: Bound, outcome: outcomes.Push) -> None:
    tx, me, target = scope.tx, scope.me, scope.target
    squares = scope.value(outcome.amount, bound)
    if target is None or target is me or target.part_of or squares <= 0:
        return
    if outcome.way == "away":
        push(tx, me, target, squares, bound.name, harmless=outcome.harmless)
    elif outcome.way == "toward":
        way = _pull(tx, me, target, squares)
        fly(tx, me, target, Flight(way.path) if outcome.harmless else way, bound.name)
    elif not tx.conceals(target) or me.side != "players":  # To be asked would tell of one that a line has struck.
        after_the_attack(scope, Shove(me.id, target.id, squares, bound.name, outcome.harmless))


def _pull(tx: Transaction, me: Character, target: Character, squares: int) -> Flight:
    """No further than beside the puller."""
    squares = min(squares + own_total(tx, target, "pushed"), distance(me.body, target.body, "one") - 1)
    return flight(tx, target, heading_between(target.body, me.body), squares)


def _which_way(tx: Transaction, step: Shove) -> Dilemma | None:
    me, target = tx.state.characters[step.who], tx.state.characters[step.target]
    if not me.able or target.defeated:
        return None
    title = f"{step.cause}: push {tx.name_of(target.id)} {step.squares} square{'s' * (step.squares != 1)}. Which way?"
    return Dilemma(me.id, step.cause, title, [Option(way) for way in _WAYS], "Straight away", target.id)


def _shove(tx: Transaction, step: Shove) -> None:
    if _which_way(tx, step):
        me, target, way = tx.edit(step.who), tx.edit(step.target), _WAYS.get(step.choice or "")
        push(tx, me, target, step.squares, step.cause, way, harmless=step.harmless)
        settle(tx)


SHOVE = StepRule(_shove, choosing(_which_way))


def trade_places(scope: Scope, bound: Bound, outcome: outcomes.TradePlaces) -> None:
    """Nothing happens to one who is held or a part, nor across a wall, nor where either would not fit."""
    tx, me, target = scope.tx, scope.me, scope.target
    if target is None or target is me or me.part_of or target.part_of or grip_on(tx.state, me):
        return
    mine, theirs = _in_place_of(me, target), _in_place_of(target, me)
    standing = (other for other in tx.state.present() if not other.defeated)
    others = [other.body for other in standing if not (other.moves_with(me) or other.moves_with(target))]
    tx.count_work(len(others))
    crowded = overlaps(mine, theirs) or any(overlaps(body, other) for body in (mine, theirs) for other in others)
    ground = tx.terrain
    if crowded or not (ground.stands(mine) and ground.stands(theirs) and _has_a_way(tx, me, target)):
        tx.note("action", f"{bound.name}: {{who}} has no room to trade places with {{other}}.", me, target)
        return
    travel(tx, me, [mine.at], bound.name)
    travel(tx, target, [theirs.at], bound.name)


def _in_place_of(one: Character, other: Character) -> Body:
    """Where they differ in size, the two keep the same stretch of ground between them, each at the other's end."""

    def along(axis: int) -> int:
        start, own, their = one.at[axis], one.sheet.size, other.sheet.size
        low, high = min(start, other.at[axis]), max(start + own, other.at[axis] + their)
        return low + high - start - own

    return Body((along(0), along(1)), one.sheet.size)


def _has_a_way(tx: Transaction, me: Character, target: Character) -> bool:
    """A window lets a blow through, but not a body."""
    steps = distance(Body(me.at), Body(target.at), "one")
    return steps <= MAX_WALK // 2 and tx.terrain.path(Body(me.at), target.at, set(), 2 * steps) is not None
