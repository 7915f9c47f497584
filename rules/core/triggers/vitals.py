"""Pools: damage and healing, and the defeat that follows. Nothing happens to a pool that the game lacks."""

from collections.abc import Iterable, Sequence

from clashgrid.rules.base.data import Part, sum_of
from clashgrid.rules.base.limits import MAX_NUMBER
from clashgrid.rules.core.holds import review_holds
from clashgrid.rules.core.scores import tally
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import fire_own, own_scope
from clashgrid.rules.model.basics import DamageType, with_count
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.events import Changed, Damaged
from clashgrid.rules.model.sheet import Resistance
from clashgrid.rules.model.state import Character

THROUGH_A_PART = "Through a part"
_HEALING: dict[str, Trigger] = {"hp": "heal-hp", "st": "heal-st", "sp": "heal-sp"}


def floored(parts: Sequence[Part]) -> list[Part]:
    """The parts of a damage figure, with one more if they would add up to less than nothing."""
    total = sum_of(parts)
    return [*parts, Part("Not below 0", -total)] if total < 0 else list(parts)


def hurt(
    tx: Transaction,
    character: Character,
    pool: str,
    parts: Sequence[Part],
    cause: str,
    source: Character | None = None,
    damage_type: DamageType | None = None,
    resistance: Resistance | None = None,
) -> None:
    """Deal the sum of the parts, to temporary points first."""
    if pool != "hp" and not tx.loadout(character).maxima.get(pool):
        return
    amount = sum_of(parts)
    if amount < 0:
        parts, amount = floored(parts), 0
    dealer = source.id if source else None
    tx.log(Damaged(pool, amount, tuple(parts), cause, damage_type, resistance, who=character.id, other=dealer))
    is_wound = pool in tx.system.display.wounds
    if is_wound:
        tally(tx, character, amount, source, cause)
    _lose(character, pool, amount)
    if character.part_of and is_wound and amount:
        _pass_to_body(tx, character, pool, amount, cause, source)


def _pass_to_body(
    tx: Transaction, part: Character, pool: str, amount: int, cause: str, source: Character | None
) -> None:
    """Whoever dealt it is credited once."""
    body = tx.state.body_of(part)
    if body and not body.defeated and body.level(pool):
        body, through = tx.edit(body.id), (Part(THROUGH_A_PART, amount),)
        tx.log(Damaged(pool, amount, through, cause, None, who=body.id, other=source.id if source else None))
        tally(tx, body, amount, None, "")
        _lose(body, pool, amount)


def _lose(character: Character, pool: str, amount: int) -> None:
    if spare := character.temporary.get(pool):
        character.temporary = with_count(character.temporary, pool, spare - amount)
        amount = max(0, amount - spare)
    left = character.level(pool) - amount
    if left < 0:
        if pool == "st" and not character.staggered:
            character.remember(st_overflow=character.memory.st_overflow - left)
        left = max(left, -MAX_NUMBER) if pool == "sp" else 0
    character.set_level(pool, left)


def gain(tx: Transaction, character: Character, resource: str, amount: int, cause: str) -> int:
    """Gain up to the maximum, and return how much that was."""
    if resource not in tx.system.labels:
        return 0
    held = character.level(resource)
    gained = max(0, min(amount, tx.loadout(character).maxima.get(resource, MAX_NUMBER) - held))
    if gained:
        character.set_level(resource, held + gained)
        tx.log(Changed(resource, gained, cause, who=character.id))
    return gained


def heal(tx: Transaction, character: Character, resource: str, amount: int, cause: str) -> int:
    """`gain`, unless one of the character's effects takes the healing over."""
    if amount > 0 and resource in _HEALING:
        scope = own_scope(tx, character)
        scope.event, scope.cause = amount, cause
        scope.fire(_HEALING[resource])
        if scope.cancelled or (resource == "hp" and character.defeated):
            return 0
    return gain(tx, character, resource, amount, cause)


def gain_temporary(tx: Transaction, character: Character, resource: str, amount: int, cause: str) -> None:
    if amount and resource in _HEALING and resource in tx.system.labels:
        total = min(MAX_NUMBER, character.temporary.get(resource, 0) + amount)
        character.temporary = with_count(character.temporary, resource, total)
        tx.log(Changed(resource, amount, cause, temporary=True, who=character.id))


def spend(tx: Transaction, character: Character, resource: str, amount: int, cause: str) -> None:
    if amount:
        character.set_level(resource, character.level(resource) - amount)
        if tx.visibility:
            tx.log(Changed(resource, -amount, cause, who=character.id))


def settle(tx: Transaction) -> bool:
    """Turn empty pools into defeat, or whatever the game makes of them, for all that this command has touched.

    False if all were at rest, and so will be until something changes.
    """
    tx.work += 1
    if unsettled := _any_unsettled(tx, tx.edited.values()):
        _settle_in_order(tx)
    if (combat := tx.state.combat) and combat.holds:
        review_holds(tx)
    return unsettled


def _settle_in_order(tx: Transaction) -> None:
    for character in [character for key, character in tx.state.characters.items() if key in tx.edited]:
        if _any_unsettled(tx, [character]):
            _settle(tx, character)


def put_down_those_at_rest(tx: Transaction) -> None:
    """So that `settle` passes them over until they are edited again. The caller must hold on to none of them."""
    tx.edited = {id: character for id, character in tx.edited.items() if _any_unsettled(tx, [character])}


def _any_unsettled(tx: Transaction, characters: Iterable[Character]) -> bool:
    is_unsettled = tx.system.turns.is_unsettled
    for one in characters:
        if not one.defeated and (one.hp <= 0 or is_unsettled(tx, one) or tx.has_rule(one, "upkeep")):
            return True
    return False


def _settle(tx: Transaction, character: Character) -> None:
    if tx.state.combat and character.hp > 0:
        fire_own(tx, character, "upkeep")
    tx.system.turns.settle(tx, character)
    if character.hp <= 0:
        character.defeated = True
        character.protecting = False
        tx.note("defeated", "{who} is defeated.", character)
        for part in [tx.edit(part.id) for part in tx.state.parts_of(character) if not part.defeated]:
            part.hp = 0
            _settle(tx, part)
