"""Damage that has been rolled, and waits for the GM to rule that it hit. A game opts in by handling `ApplyDamage`."""

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.notices import announce
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.vitals import hurt
from clashgrid.rules.model.commands import ApplyDamage
from clashgrid.rules.model.state import RolledDamage

ROLLS_KEPT = 200


def hold_damage(tx: Transaction, roll: str, damage: RolledDamage) -> None:
    held = [*tx.state.unapplied.items(), (roll, damage)]
    tx.state.unapplied = dict(held[-ROLLS_KEPT:])


def apply_damage(tx: Transaction, command: ApplyDamage) -> None:
    state = tx.state
    if command.roll not in state.applicable:
        raise Refused("stale", "That damage has already been applied, or its shot or its target is gone.")
    damage = state.unapplied[command.roll]
    state.unapplied = {roll: other for roll, other in state.unapplied.items() if roll != command.roll}
    target = tx.edit(damage.target)
    shooter = tx.edit(damage.source) if damage.source in state.characters else None
    announce(tx, "The GM applies damage to {who}.", target)
    hurt(tx, target, "hp", (Part("Roll", damage.amount),), "", shooter)
