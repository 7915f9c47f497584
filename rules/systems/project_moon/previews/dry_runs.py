"""Playing a piece of the game on scratch copies, once for each way in which its lesser dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import TypeVar

from clashgrid.rules.core.transaction import Transaction, middle_face
from clashgrid.rules.model.events import AnyEvent, Audience, Damaged
from clashgrid.rules.model.state import State

Result = TypeVar("Result")
_COPYING_WORK = 100


class DryRun(Transaction):
    """Keeps no log, only the HP damage that each character takes. Where chance forks, it follows `path`."""

    __slots__ = ("chance", "forks", "harm", "path", "pool_emptied")

    def __init__(self, state: State, sponsor: Transaction, path: tuple[bool, ...] = ()) -> None:
        super().__init__(state, sponsor.system, sponsor.viewer, middle_face, like=sponsor)
        self.work, self.most_work = sponsor.work, sponsor.most_work
        self.count_work(_COPYING_WORK + len(state.characters) // 4)
        self.path, self.forks, self.chance = path, 0, 1.0
        self.harm: defaultdict[str | None, int] = defaultdict(int)
        self.pool_emptied = False

    def log(self, event: AnyEvent, audience: Audience | None = None) -> None:
        if isinstance(event, Damaged) and event.who:
            self.pool_emptied |= event.amount >= getattr(self.state.characters[event.who], event.pool)
            if event.pool == "hp":
                self.harm[event.who] += event.amount

    def roll_check(self, sides: int, tries: int, passing: int) -> int:
        failing = 1 - max(0, min(passing, sides)) / sides
        return 1 if self._happens(1 - failing**tries) else sides

    def roll_damage(self, count: int, sides: int, tries: int = 1) -> list[int]:
        """One of the two whole totals around the mean, as often as keeps that mean."""
        self.count_work(count if tries == 1 else count * count * sides // 4)
        total, fraction = divmod(_mean_of_best(count, sides, tries), 1)
        face, higher = divmod(int(total) + self._happens(fraction), count)
        return [face + (die < higher) for die in range(count)]

    def _happens(self, chance: float) -> bool:
        if not 0 < chance < 1:
            return chance > 0
        if self.forks == len(self.path):
            self.path += (False,)
        happens = self.path[self.forks]
        self.forks += 1
        self.chance *= chance if happens else 1 - chance
        return happens


def dry_runs(
    state: State, sponsor: Transaction, play: Callable[[Transaction], Result]
) -> Iterator[tuple[DryRun, Result]]:
    """Each way that it can go, with chances that add up to 1. The work is counted against `sponsor`."""
    paths: list[tuple[bool, ...]] = [()]
    while paths:
        path = paths.pop()
        tx = DryRun(state, sponsor, path)
        try:
            result = play(tx)
        finally:
            sponsor.work = tx.work
        paths += [(*tx.path[:fork], True) for fork in range(len(path), tx.forks)]
        yield tx, result


def _mean_of_best(count: int, sides: int, tries: int) -> float:
    """The mean of the highest of several throws of these dice."""
    if tries == 1:
        return count * (sides + 1) / 2
    ways = [1]
    for _ in range(count):
        running = list(accumulate(ways + [0] * (sides - 1)))
        ways = [upto - before for upto, before in zip(running, [0] * sides + running, strict=False)]
    throws: int = sides**count
    return count + sum(1 - (at_most / throws) ** tries for at_most in accumulate(ways))
