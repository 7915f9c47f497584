"""Gaining and losing stacks."""

from clashgrid.rules.base.limits import MAX_NUMBER
from clashgrid.rules.base.names import fold
from clashgrid.rules.core.scores import note_infliction
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import own_scope, own_total
from clashgrid.rules.model.basics import with_count
from clashgrid.rules.model.effects.vocabulary import StatusDefinition, Trigger
from clashgrid.rules.model.events import Afflicted
from clashgrid.rules.model.state import Character


def cap_for(tx: Transaction, character: Character, status: StatusDefinition) -> int:
    return status.cap + own_total(tx, character, "status-cap", status.name) if status.cap else MAX_NUMBER


def give(
    tx: Transaction,
    character: Character,
    name: str,
    amount: int,
    cause: str,
    *,
    next_round: bool = False,
    extra_cap: int = 0,
    source: Character | None = None,
) -> None:
    status = tx.rulebook.status(name)
    counts = character.next_round if next_round else character.statuses
    held = counts.get(status.name, 0)
    gained = min(amount, MAX_NUMBER - held, cap_for(tx, character, status) + extra_cap - held)
    if gained <= 0:
        return
    if tx.visibility:
        tx.log(Afflicted(status.name, gained, cause, next_round, who=character.id))
    if source and status.harmful:
        note_infliction(character, status.name, gained, source)
    if next_round:
        character.next_round = with_count(counts, status.name, held + gained)
        return
    character.statuses = with_count(counts, status.name, held + gained)
    if status.partner and tx.rulebook.status(status.partner).name not in character.statuses:
        give(tx, character, status.partner, 1, status.name)
    _tell(tx, character, "status-gained", status.name, gained)


def _tell(tx: Transaction, character: Character, trigger: Trigger, status: str, stacks: int) -> None:
    if tx.has_rule(character, trigger):
        scope = own_scope(tx, character)
        scope.event = stacks
        scope.fire(trigger, status)


def remove(tx: Transaction, character: Character, name: str, amount: int, cause: str) -> int:
    """Take away up to `amount` stacks, and return how many went."""
    name = tx.rulebook.status(name).name
    held = character.statuses.get(name, 0)
    lost = max(0, min(amount, held))
    if lost:
        character.statuses = with_count(character.statuses, name, held - lost)
        if tx.visibility:
            tx.log(Afflicted(name, -lost, cause, who=character.id))
    return lost


def spend(tx: Transaction, character: Character, name: str, amount: int, cause: str) -> None:
    if spent := remove(tx, character, name, amount, cause):
        _tell(tx, character, "status-spent", name, spent)


def halve(tx: Transaction, character: Character, name: str) -> None:
    status = tx.rulebook.status(name)
    if not (status.held_by and remove(tx, character, status.held_by, 1, status.name)):
        remove(tx, character, name, (character.statuses.get(status.name, 0) + 1) // 2, status.name)


def expire(tx: Transaction, character: Character) -> None:
    """Clear what lasts only for a round."""
    known = tx.rulebook.statuses
    for name in character.statuses:
        if fold(name) in known and known[fold(name)].expires:
            remove(tx, character, name, MAX_NUMBER, "end of the round")


def wake(tx: Transaction, character: Character) -> None:
    """Make the stacks that waited for the next round live."""
    waiting, character.next_round = character.next_round, {}
    for name, amount in waiting.items():
        if fold(name) in tx.rulebook.statuses:
            give(tx, character, name, amount, "new round")
