"""The shape of an Attack, and whom it strikes."""

from typing import Literal

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import MAX_ITEMS, MAX_SIDE
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.known_ground import planning_ground
from clashgrid.rules.core.permissions import present
from clashgrid.rules.core.reach import reaches, require_reach, squares_under
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.grid import Body, Square, centre_gap, distance, overlaps, squares_of
from clashgrid.rules.model.commands import Attack
from clashgrid.rules.model.effects.outcomes import Replace
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.reach import is_missile, weapon_range
from clashgrid.rules.systems.project_moon.combat.throwing import is_thrown

MOST_STACKED_STRIKES = 3


class Shape(Data):
    """A `Replace` with its amounts worked out. A plain Attack is a volley of one, with no name."""

    kind: Literal["volley", "spread", "line", "ricochet", "area"]
    reach: int
    name: str | None = None
    strikes: int = 1
    power: int = 0
    ammo: int = 1
    effects_on_all: bool = False
    then_move: bool = False

    def is_main(self, index: int) -> bool:
        """Whether the attacker's Clash effects belong to that strike."""
        return index == 0 or self.effects_on_all


class Aim(Data):
    """The target of each strike in order, and the squares of a line or an area."""

    targets: list[Character]
    squares: tuple[Square, ...] = ()
    foreseen: tuple[Square, ...] = ()
    """A line as it would run on the map that the party knows, where that is not the real one."""


def plain_shape(scope: Scope) -> Shape:
    return Shape("volley", weapon_range(scope))


def shape_of(scope: Scope, opted_in: bool) -> Shape:
    found = scope.standing(Replace)
    if found and not opted_in:
        found = [(bound, rule) for bound, rule in found if not rule.opt_in]
    if opted_in and not any(rule.opt_in for _, rule in found):
        raise Refused("invalid", "This weapon has no Automatic Fire.")
    if is_thrown(scope):
        # What the weapon always does gives way. What was picked for this Attack must not be paid for in vain.
        for bound, rule in found:
            if rule.opt_in or bound.origin in ("skill", "tool"):
                raise Refused("invalid", f"A thrown weapon strikes once, so it cannot go with {bound.name}.")
    if not found or is_thrown(scope):
        return plain_shape(scope)
    bound, rule = found[0]
    count = max(1, min(scope.value(rule.count, bound), MAX_ITEMS))
    for other_bound, other in found[1:]:
        if not (rule.shape == other.shape == "volley" and rule.opt_in == other.opt_in):
            raise Refused("invalid", f"{bound.name} and {other_bound.name} cannot be combined.")
        count = min(MOST_STACKED_STRIKES, count + max(0, scope.value(other.count, other_bound) - 1))
    reach = max(0, min(scope.value(rule.reach, bound), 4 * MAX_SIDE))
    ammo = max(0, scope.value(rule.ammo, bound))
    return Shape(rule.shape, reach, bound.name, count, rule.power, ammo, rule.effects_on_all, rule.then_move)


def picked_targets(tx: Transaction, me: Character, shape: Shape, command: Attack) -> list[Character]:
    """The characters that the command names, once they are known to be a choice that the shape offers."""
    ids = (command.target, *command.targets) if command.target else command.targets
    most = shape.strikes if shape.kind in ("spread", "ricochet") else 1
    if command.toward is not None:
        if shape.kind in ("volley", "spread"):
            raise Refused("invalid", "This Attack is aimed at a character, not a square.")
        if ids:
            raise Refused("invalid", "Aim at a square or a character, not both.")
        _check_square(tx, me, shape, command)
    elif not ids:
        raise Refused("invalid", "Pick a target.")
    if len(ids) > most:
        raise Refused("invalid", f"This Attack takes at most {most} target{'s' * (most != 1)}.")
    if len(ids) > 1 and len(set(ids)) < len(ids):
        raise Refused("invalid", "Pick each target only once.")
    targets = [present(tx, target) for target in ids]
    for target in targets:
        if target is me and shape.kind != "area":
            raise Refused("invalid", f"{me.name} cannot be their own target.")
        if target.defeated:
            raise Refused("invalid", f"{target.name} is already defeated.")
    return targets


def _check_square(tx: Transaction, me: Character, shape: Shape, command: Attack) -> None:
    x, y = toward = command.toward or me.at
    width, height = tx.terrain.size
    if not (0 <= x < width and 0 <= y < height):
        raise Refused("invalid", "That square is off the map.")
    if shape.kind != "area" and overlaps(Body(command.move_before or me.at, me.sheet.size), Body(toward)):
        raise Refused("invalid", "Aim at a square other than your own.")


def aim(scope: Scope, origin: Body, shape: Shape, picked: list[Character], toward: Square | None) -> Aim:
    """Check range and then obstruction, and find everyone who is struck, hidden or not."""
    tx = scope.tx
    if shape.kind in ("volley", "spread"):
        for target in picked:
            if not is_open_to(scope, origin, target, shape.reach):
                _refuse_targets(scope, origin, picked, shape.reach)
        return Aim(picked * shape.strikes if shape.kind == "volley" else picked)
    if shape.kind == "area":
        return _area(scope, origin, toward or nearest_square(origin, picked[0].body), shape.reach)
    if toward is not None or len(picked) == 1:
        toward = toward or nearest_square(origin, picked[0].body)
        squares, known = tx.terrain.line(origin, toward, shape.reach), planning_ground(tx, scope.me)
        foreseen = () if known is tx.terrain else tuple(known.line(origin, toward, shape.reach))
        return Aim(_standing_on(scope, origin, squares), tuple(squares), foreseen)
    return _ricochet(scope, origin, picked, shape.reach)


def is_open_to(scope: Scope, origin: Body, target: Character, reach: int) -> bool:
    """Whether a volley or a spread can strike it."""
    return reaches(scope.tx, origin, target.body, reach) and not _sheltered(scope, target)


def _refuse_targets(scope: Scope, origin: Body, picked: list[Character], reach: int) -> None:
    require_reach(scope.tx, origin, [(target.name, target.body) for target in picked], reach)
    for target in picked:
        if _sheltered(scope, target):
            scope.tx.refuse("obstructed", f"{target.name} is in full cover.")


def _sheltered(scope: Scope, target: Character) -> bool:
    return target.cover == "full" and is_missile(scope)


def nearest_square(origin: Body, target: Body) -> Square:
    """The target's square that is nearest the origin's centre."""
    if target.size == 1:
        return target.at
    return min(squares_of(target), key=lambda square: centre_gap(origin, Body(square)))


def _standing_on(scope: Scope, origin: Body, squares: list[Square]) -> list[Character]:
    """Nearest first; at equal distance, in the order added."""
    covered = set(squares)
    own, diagonals = scope.me.id, scope.tx.state.options.diagonals
    on_them = [other for other in scope.tx.state.present() if not covered.isdisjoint(squares_under(other))]
    struck = [other for other in on_them if not (other.id == own or other.defeated or _sheltered(scope, other))]
    return sorted(struck, key=lambda other: distance(origin, other.body, diagonals))


def _area(scope: Scope, origin: Body, centre: Square, reach: int) -> Aim:
    tx, terrain = scope.tx, scope.tx.terrain
    if not overlaps(origin, Body(centre)):
        known = planning_ground(tx, scope.me)
        require_reach(tx, origin, [("That square", Body(centre))], reach, ground=known)
        if known is not terrain and not terrain.clear_shot(origin, Body(centre)):
            # It bursts against a wall that the party did not know of. To refuse would tell of that wall for free.
            flight = terrain.line(origin, centre, distance(origin, Body(centre), terrain.diagonals))
            centre = flight[-1] if flight else nearest_square(Body(centre), origin)
    around = [Body(square) for square in squares_of(Body((centre[0] - 1, centre[1] - 1), 3))]
    squares = [body.at for body in around if terrain.fits(body) and terrain.clear_shot(Body(centre), body)]
    return Aim(_standing_on(scope, Body(centre), squares), tuple(squares))


def _ricochet(scope: Scope, origin: Body, picked: list[Character], length: int) -> Aim:
    """A line to each target in turn, which runs on past the last one."""
    tx = scope.tx
    diagonals = tx.state.options.diagonals
    struck: dict[str, Character] = {}
    covered: list[Square] = []
    for target in picked:
        turn = Body(nearest_square(origin, target.body))
        require_reach(scope.tx, origin, [(target.name, turn)], length)
        leg = distance(origin, turn, diagonals)
        squares = tx.terrain.line(origin, turn.at, max(0, length if target is picked[-1] else leg))
        for other in _standing_on(scope, origin, squares):
            struck.setdefault(other.id, other)
        covered += squares
        origin, length = turn, length - leg
    return Aim(list(struck.values()), tuple(covered))
