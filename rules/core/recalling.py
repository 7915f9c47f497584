"""Remembering what follows from a character's sheet and supplies alone, since a fight asks it again at every turn."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar, TypeVarTuple

from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.model.state import Character

Answer = TypeVar("Answer")
Given = TypeVarTuple("Given")
_MOST_ITEMS = 24
"""Nothing is kept for a sheet with more, so that no answer is large."""


def by_gear(tx: Transaction, me: Character, work_out: Callable[[Transaction, Character], Answer]) -> Answer:
    """What a module-level function makes of a sheet and what is held. It is kept unless a rule has read any more."""
    answers = tx.kit(me).answers
    answer: Answer
    if work_out in answers:
        answer, work = answers[work_out]
        tx.work += work
        return answer
    read, work = (tx.measures_read, tx.circumstances_read), tx.work
    answer = work_out(tx, me)
    if (tx.measures_read, tx.circumstances_read) == read:
        answers[work_out] = answer, tx.work - work
    return answer


class BySupplies(Generic[Answer]):
    """An answer is kept unless a circumstance was read for it: see `Transaction.circumstances_read`.

    So code that works one out must count there whatever it reads beyond the sheet and the fields in `recall`.
    Answers are shared between tables and threads. They are never changed, and hold no transaction or character.
    """

    def __init__(self, most: int) -> None:
        self._known = Recall[tuple[Answer, int]](most)

    def recall(
        self, tx: Transaction, me: Character, question: Hashable, work_out: Callable[[*Given], Answer], *given: *Given
    ) -> Answer:
        loadout = tx.loadout(me)
        if loadout.item_count > _MOST_ITEMS or tx.forced or me.memory.locked_until:
            tx.circumstances_read += 1
            return work_out(*given)
        tools = tuple(me.tools.items()) if me.tools else None
        key = loadout.token, question, me.id, me.held, me.ammo, me.light, me.panic, tools
        if known := self._known.get(key):
            tx.work += known[1]  # Or what is remembered would bear on what is refused as too much work.
            return known[0]
        read, work = tx.circumstances_read, tx.work
        answer = work_out(*given)
        if tx.circumstances_read == read and tx.work <= tx.most_work:
            self._known.keep(key, (answer, tx.work - work))
        return answer
