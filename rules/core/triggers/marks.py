"""Setting off the rules of Marks, outside a clash. Within one, a `Scope` finds those on its target by itself."""

from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope, own_scope
from clashgrid.rules.model.effects.outcomes import Stat
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.marks import Mark
from clashgrid.rules.model.state import Character


def is_lost_to(tx: Transaction, owner: Character, other: Character) -> bool:
    """The party's Marks keep off those that it cannot see, whom they would give away."""
    return owner.side == "players" and other.id != owner.id and is_concealed(tx.state, other)


def toward(tx: Transaction, owner: Character, bearer: Character) -> Scope:
    """The owner's rules, with those of its Marks on the bearer."""
    scope = own_scope(tx, owner)
    scope.target = bearer
    return scope


def fire_mark(tx: Transaction, mark: Mark, bearer: Character, trigger: Trigger) -> None:
    gear, owner = tx.rulebook.mark_gear(mark.kind), tx.state.characters.get(mark.by)
    if trigger in gear.triggers and owner and not owner.defeated and not is_lost_to(tx, owner, bearer):
        scope = toward(tx, tx.edit(owner.id), tx.edit(bearer.id))
        for bound in gear.triggers[trigger]:
            scope.run(bound)


def fire_marks_of(tx: Transaction, owner: Character, bearer: Character, trigger: Trigger) -> None:
    for mark in bearer.marks:
        if mark.by == owner.id:
            fire_mark(tx, mark, bearer, trigger)


def fire_all_marks(tx: Transaction, trigger: Trigger) -> None:
    for mark, bearer in marks_in_play(tx):
        fire_mark(tx, mark, bearer, trigger)


def marks_in_play(tx: Transaction) -> list[tuple[Mark, Character]]:
    tx.work += len(tx.state.characters) // 4
    return [(mark, one) for one in tx.state.characters.values() if one.marks and not one.defeated for mark in one.marks]


def borne_total(tx: Transaction, bearer: Character, stat: Stat) -> int:
    """A stat of all who have Marked this character, toward it."""
    owners = filter(None, map(tx.state.characters.get, dict.fromkeys(mark.by for mark in bearer.marks)))
    return sum(toward(tx, owner, bearer).total(stat) for owner in owners)
