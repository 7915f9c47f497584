"""Remembering what follows from a character's sheet and supplies alone, since a fight asks it again at every turn."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.model.state import Character

Answer = TypeVar("Answer")
_MOST_ITEMS = 24
"""Nothing is kept for a sheet with more, so that no answer is large."""


class BySupplies(Generic[Answer]):
    """An answer is kept unless a circumstance was read for it: see `Transaction.circumstances_read`.

    So code that works one out must count there whatever it reads beyond the sheet and the fields in `recall`.
    Answers are shared between tables and threads. They are never changed, and hold no transaction or character.
    """

    def __init__(self, most: int) -> None:
        self._known = Recall[tuple[Answer, int]](most)

    def recall(self, tx: Transaction, me: Character, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        token = tx.loadout(me).fact(_token)
        if token is None or tx.forced or me.memory.locked_until:
            tx.circumstances_read += 1
            return work_out()
        key = token, question, me.id, me.held, me.ammo, me.light, me.panic, *me.tools.items()
        if known := self._known.get(key):
            tx.work += known[1]  # Or what is remembered would bear on what is refused as too much work.
            return known[0]
        read, work = tx.circumstances_read, tx.work
        answer = work_out()
        if tx.circumstances_read == read and tx.work <= tx.most_work:
            self._known.keep(key, (answer, tx.work - work))
        return answer


def _token(loadout: Loadout) -> object | None:
    """It stands for the sheet and the rulebook, and keeps neither alive."""
    return object() if len(loadout.weapons) + len(loadout.skills) + len(loadout.tools) <= _MOST_ITEMS else None
