"""Things that never change, and remember what has been worked out about them."""

from collections.abc import Callable
from typing import Any, Self, TypeVar
from weakref import WeakKeyDictionary

Fact = TypeVar("Fact")
Thing = TypeVar("Thing")


class Fixed:
    __slots__ = ("_facts",)

    def __init__(self) -> None:
        self._facts: dict[object, Any] = {}

    def fact(self, work_out: Callable[[Self], Fact]) -> Fact:
        """What a module-level function makes of this alone. It is asked only once."""
        try:
            found: Fact = self._facts[work_out]
        except KeyError:
            found = self._facts[work_out] = work_out(self)
        return found


def while_it_lives(work_out: Callable[[Thing], Fact]) -> Callable[[Thing], Fact]:
    """Remember a function of immutable data, but keep nothing that no table has. So a fact must not hold its thing."""
    facts: WeakKeyDictionary[Thing, Fact] = WeakKeyDictionary()

    def remembered(thing: Thing) -> Fact:
        try:
            return facts[thing]
        except KeyError:
            return facts.setdefault(thing, work_out(thing))

    return remembered
