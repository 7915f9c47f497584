"""Which Marks still hold, and which of them the party knows of, brought up to date after every command."""

from operator import attrgetter

from msgspec.structs import replace

from clashgrid.rules.base.names import fold
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.marks import Mark
from clashgrid.rules.model.state import Character

_MARKS = attrgetter("marks")


def review_marks(tx: Transaction) -> None:
    for bearer in filter(_MARKS, tx.state.characters.values()):
        if (marks := _still_borne(tx, bearer)) != bearer.marks:
            tx.edit(bearer.id).marks = marks


def _still_borne(tx: Transaction, bearer: Character) -> tuple[Mark, ...]:
    return tuple(filter(None, (_as_it_stands(tx, mark, bearer) for mark in bearer.marks)))


def _as_it_stands(tx: Transaction, mark: Mark, bearer: Character) -> Mark | None:
    state = tx.state
    owner, kind = state.characters.get(mark.by), tx.rulebook.marks.get(fold(mark.kind))
    if not (state.combat and owner and kind) or bearer.defeated or not owner.scene == bearer.scene == state.active:
        return None
    in_view = not is_concealed(state, owner) and not is_concealed(state, bearer)
    return replace(mark, kind=kind.name, known=in_view or (mark.known and not owner.hidden))
