"""How far a weapon reaches."""

from clashgrid.rules.base.limits import MAX_SIDE
from clashgrid.rules.core.recalling import by_gear
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Choices, Use
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.throwing import is_thrown, throw_range

BASE_RANGE = {"melee": 1, "ranged": 10}


def weapon_range(scope: Scope) -> int:
    if is_thrown(scope):
        return throw_range(scope)
    kind = scope.use and scope.use.choices.kind
    return max(1, min(BASE_RANGE[kind] + scope.total("range"), 2 * MAX_SIDE)) if kind else 0


def held_weapons(tx: Transaction, character: Character) -> list[Scope]:
    """A bare Attack with each held weapon, for asking about its reach."""
    loadout = tx.loadout(character)
    scopes = []
    for name in character.held:
        weapon = loadout.weapons[name][0]
        use = Use(character.id, "attack", Choices(weapon=name, kind=weapon.kind))
        scopes.append(Scope(tx, character, loadout.kit((name,)), use))
    return scopes


def is_ranged(scope: Scope) -> bool:
    return scope.use is not None and scope.use.choices.kind == "ranged"


def is_missile(scope: Scope) -> bool:
    """Shot or thrown: cover counts against it, and a Block cannot rebound on it."""
    return is_ranged(scope) or is_thrown(scope)


def melee_range(tx: Transaction, character: Character) -> int:
    return max((weapon_range(scope) for scope in held_weapons(tx, character) if not is_ranged(scope)), default=0)


def opportunity_reach(scope: Scope) -> int:
    return scope.total("opportunity-reach") if is_ranged(scope) else weapon_range(scope)


def opportunity_reaches(tx: Transaction, character: Character) -> tuple[int, ...]:
    """Of its held weapons, each once."""
    return by_gear(tx, character, _opportunity_reaches)


def _opportunity_reaches(tx: Transaction, character: Character) -> tuple[int, ...]:
    return tuple({opportunity_reach(weapon) for weapon in held_weapons(tx, character)} - {0})
