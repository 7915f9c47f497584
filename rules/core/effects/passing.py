"""The rules that come and go during a fight: those of statuses and Marks."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from clashgrid.rules.base.fixed import while_it_lives
from clashgrid.rules.core.effects.gear import Fitted, Gear, Word
from clashgrid.rules.model.effects.vocabulary import Costs, EffectDefinition, StatusDefinition


class Passing:
    """It holds on to no rulebook, since the loadouts that a rulebook keeps hold on to it."""

    __slots__ = ("_bind", "_places", "statuses_about", "statuses_about_any", "words")

    def __init__(self, statuses: Iterable[StatusDefinition], marks: Iterable[Gear]) -> None:
        known = {status.name: status for status in statuses}
        self._places = {name: place for place, name in enumerate(known)}
        self._bind = lru_cache(maxsize=512)(lambda name, stacks: _gear_of_status(known[name], stacks))
        having: dict[Word, list[str]] = {}
        for name, status in known.items():
            for word in _words_of(status):
                having.setdefault(word, []).append(name)
        self.words = frozenset(having).union(*(mark.words for mark in marks))
        self.statuses_about = {word: frozenset(having.get(word, ())) for word in self.words}
        self.statuses_about_any: Callable[[frozenset[Word]], frozenset[str]] = lru_cache(maxsize=16)(
            lambda words: frozenset(name for word in words for name in having.get(word, ()))
        )

    def status_gear(self, word: Word, held: Mapping[str, int]) -> tuple[Gear, ...]:
        """Of the statuses that are held, those with a rule about it, in firing order."""
        names = held.keys() & self.statuses_about.get(word, ())
        found: tuple[Gear, ...] = ()
        for name in sorted(names, key=self._places.__getitem__) if len(names) > 1 else names:
            found += (self._bind(name, held[name]),)
        return found


@while_it_lives
def _words_of(status: StatusDefinition) -> frozenset[Word]:
    return _gear_of_status(status, 1).words


def _gear_of_status(status: StatusDefinition, stacks: int) -> Gear:
    return Gear(status.name, "status", [Fitted(EffectDefinition(status.name, Costs(), status.rules), stacks)])
