"""Stagger and Panic, which follow from empty ST and SP."""

from typing import get_args

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_NUMBER
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import fire_own, own_scope
from clashgrid.rules.core.triggers.vitals import gain, gain_temporary, hurt
from clashgrid.rules.model.basics import Panic
from clashgrid.rules.model.events import Rolled
from clashgrid.rules.model.state import Character

STAGGER_SP_LOSS = 5
RECOVERY_TEMPORARY_ST = 10
_PANICS = {
    "fight": "closes on the nearest character and attacks, until someone is down",
    "flight": "Disengages and runs, until 9 squares from everyone",
    "fawn": "Protects the nearest character, until recovering from a Stagger",
    "freeze": "stands still and Converts every Action, for three turns",
}


def is_shaken(tx: Transaction, character: Character) -> bool:
    """Whether `stagger_or_panic` has anything to do."""
    if character.memory.st_overflow or (character.st <= 0 and not character.staggered):
        return True
    if character.sp > 0:
        return character.panic is not None
    return character.panic is None and tx.loadout(character).maxima["sp"] != 0


def stagger_or_panic(tx: Transaction, character: Character) -> None:
    if character.hp > 0 and character.st <= 0 and not character.staggered:
        _stagger(tx, character)
    if character.sp <= 0 and character.panic is None:
        if tx.state.combat and character.hp > 0 and tx.loadout(character).maxima["sp"]:
            _panic(tx, character)
    elif character.panic and character.sp > 0:
        character.panic = None
    if character.memory.st_overflow:
        character.remember(st_overflow=0)


def _stagger(tx: Transaction, character: Character) -> None:
    scope = own_scope(tx, character)
    scope.event = character.memory.st_overflow
    scope.fire("staggering")
    if character.st <= 0:
        become_staggered(tx, character)


def become_staggered(tx: Transaction, character: Character, *, keeps_sp: bool = False) -> None:
    combat = tx.state.combat
    character.recovers_in_round = (combat.round if combat else 0) + 2
    character.protecting = False
    tx.note("staggered", "{who} is Staggered: no acting, and every hit is Fatal, until the next round ends.", character)
    if not keeps_sp:
        hurt(tx, character, "sp", [Part("Stagger", STAGGER_SP_LOSS)], "Stagger")
    gain(tx, character, "light", 1, "Stagger")


def recover(tx: Transaction, character: Character) -> None:
    """As a round opens, end a Stagger that has run its course."""
    combat = tx.state.combat
    if combat is None or character.recovers_in_round is None or character.recovers_in_round > combat.round:
        return
    character.recovers_in_round = None
    tx.note("recovered", "{who} recovers from Stagger.", character)
    gain(tx, character, "st", MAX_NUMBER, "recovery")
    gain_temporary(tx, character, "st", RECOVERY_TEMPORARY_ST, "recovery")


def _panic(tx: Transaction, character: Character) -> None:
    fire_own(tx, character, "panicking")
    if character.sp > 0:
        character.panic = None
        return
    if character.panic is None:
        face = tx.roll(4)
        kind: Panic = get_args(Panic)[face - 1]
        character.panic = kind
        tx.log(Rolled("Panic", "1d4", (Part("d4", face),), face, kind.title(), who=character.id))
    tx.note("panic", f"{{who}} Panics ({character.panic.title()}) and {_PANICS[character.panic]}.", character)
