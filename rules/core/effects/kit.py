"""Gear that is in play together, indexed by what its rules are about."""

from collections.abc import Iterable
from typing import Any

from clashgrid.rules.base.fixed import Fixed
from clashgrid.rules.core.effects.gear import Gear, Word
from clashgrid.rules.core.effects.passing import Passing


class Kit(Fixed):
    """Most of what is asked of a character's rules is in none of them, and `words` says so at once.

    It includes the `passing` words: those of the statuses and Marks that may come into play beside this gear.
    """

    __slots__ = ("answers", "by_word", "gear", "passing", "words")

    def __init__(self, gear: Iterable[Gear], passing: Passing) -> None:
        super().__init__()
        self.gear = tuple(gear)
        having: dict[Word, list[Gear]] = {}
        for item in self.gear:
            for word in item.words:
                having.setdefault(word, []).append(item)
        self.by_word = {word: tuple(items) for word, items in having.items()}
        self.passing = passing
        self.answers: dict[object, Any] = {}
        """Kept by `by_gear`."""
        self.words = passing.words.union(having)
