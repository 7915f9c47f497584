"""Holds: who is in one, and what ends one."""

from collections.abc import Iterable

from msgspec.structs import replace

from clashgrid.rules.core.reach import reaches
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.holds import Grip
from clashgrid.rules.model.state import Character, State


def grip_on(state: State, character: Character) -> Grip | None:
    return state.combat.holds.get(character.id) if state.combat else None


def held_by(state: State, holder: Character) -> list[Character]:
    """On a copy that holds only what a viewer knows, the unseen are left out."""
    held = []
    for id, grip in state.combat.holds.items() if state.combat else ():
        if grip.by == holder.id and id in state.characters:
            held.append(state.characters[id])
    return held


def set_grip(state: State, held: Character, grip: Grip) -> None:
    assert state.combat
    state.combat = replace(state.combat, holds={**state.combat.holds, held.id: grip})


def let_go(state: State, held: Iterable[str]) -> None:
    assert state.combat
    freed = set(held)
    state.combat = replace(state.combat, holds={id: grip for id, grip in state.combat.holds.items() if id not in freed})


def review_holds(tx: Transaction) -> None:
    """End each hold whose holder cannot act, whose held is defeated, or whose two are apart or no longer both here."""
    state = tx.state
    for held_id, grip in state.combat.holds.items() if state.combat else ():
        held, holder = state.characters.get(held_id), state.characters.get(grip.by)
        if held is None or holder is None or not held.scene == holder.scene == state.active:
            let_go(state, [held_id])
        elif held.defeated or not holder.able or not reaches(tx, holder.body, held.body, 1):
            let_go(state, [held_id])
            tx.note("action", "{who} is no longer held.", held)
