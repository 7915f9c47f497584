"""The effects and statuses in force at one table: its game's own under its options, and its homebrew."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import structs

from clashgrid.rules.base.fixed import while_it_lives
from clashgrid.rules.base.names import fold, suggestion
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.effects.gear import Fitted, Gear
from clashgrid.rules.core.effects.passing import Passing
from clashgrid.rules.model.effects.amounts import Amount, Term
from clashgrid.rules.model.effects.outcomes import Critical
from clashgrid.rules.model.effects.vocabulary import (
    Costs,
    EffectDefinition,
    Homebrew,
    Host,
    MarkDefinition,
    StatusDefinition,
)
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.sheet import Item, Sheet

HOSTS: tuple[Host, ...] = ("weapon", "outfit", "skill", "augment", "tool")
MARK_LABEL = "Mark for "
_NO_MARK = Gear("", "mark", ())


def cost_on(definition: EffectDefinition, host: Host) -> int | None:
    """EP for each N, or None where the host cannot carry it. A tool takes skill and weapon effects for any weapon."""
    costs = definition.costs
    if host == "tool":
        return None if definition.needs else costs.weapon if costs.skill is None else costs.skill
    cost: int | None = getattr(costs, host)
    return cost


@dataclass(frozen=True, eq=False, kw_only=True)
class BuiltIns:
    """What a game brings to the rulebook of its tables."""

    maxima: Callable[[Sheet, tuple[Gear, ...]], Mapping[str, int]]
    """Of each pool that has one, for a sheet and what is worn on it."""
    effect_groups: Callable[[Options], Mapping[str, list[EffectDefinition]]] = lambda options: {}
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other names that sheets use for an effect."""
    traits: Mapping[str, EffectDefinition] = field(default_factory=dict)
    statuses: Sequence[StatusDefinition] = ()
    offers_statuses: bool = True
    """With false, `statuses` work where a file or a save names them, but the GM is not offered them."""


class Rulebook:
    def __init__(self, built_ins: BuiltIns, options: Options, homebrew: Homebrew) -> None:
        self.built_ins = built_ins
        self.options = options
        self.loadouts: WeakKeyDictionary[Sheet, Any] = WeakKeyDictionary()
        """Kept by `loadout_under`."""
        self.gear: WeakKeyDictionary[Item, Gear] = WeakKeyDictionary()
        """Kept by `gear_of`, since most changes of a sheet leave most of its items as they were."""
        replaced = {fold(definition.name) for definition in homebrew.effects}
        self.groups = {
            group: [definition for definition in definitions if fold(definition.name) not in replaced]
            for group, definitions in built_ins.effect_groups(options).items()
        } | {"Homebrew": list(homebrew.effects)}
        effects = defaultdict(list)
        self.families: dict[str, list[EffectDefinition]] = {}
        for definitions in self.groups.values():
            for definition in definitions:
                effects[fold(definition.name)].append(definition)
                if definition.family:
                    self.families.setdefault(definition.family, []).append(definition)
        self._effects = {fold(alias): effects[fold(name)] for alias, name in built_ins.aliases.items()} | effects
        self.statuses = _statuses_of(built_ins, homebrew)
        self._spelt = {status.name: status for status in self.statuses.values()}
        offered = self.statuses.values() if built_ins.offers_statuses else homebrew.statuses
        self.offered = {status.name for status in offered}
        kinds = (definition.mark for definitions in self.groups.values() for definition in definitions)
        self.marks = {fold(kind.name): kind for kind in kinds if kind}
        self._mark_gear = {key: _gear_of_mark(kind) for key, kind in self.marks.items()}
        self.passing = Passing(self.statuses.values(), self._mark_gear.values())

    def mark_gear(self, kind: str) -> Gear:
        """One whose homebrew was deleted does nothing."""
        return self._mark_gear.get(fold(kind), _NO_MARK)

    def variants(self, name: str) -> list[EffectDefinition]:
        """The definitions of that name, which differ by host. Empty for an unknown name."""
        return self._effects.get(fold(name), [])

    def effect(self, name: str, host: Host) -> EffectDefinition | None:
        """The definition for that host, or failing that any of that name."""
        variants = self.variants(name)
        if len(variants) < 2:
            return variants[0] if variants else None
        by_preference = ("skill", "weapon") if host == "tool" else (host,)
        fitting = (
            variant
            for source in by_preference
            for variant in variants
            if getattr(variant.costs, source) is not None and cost_on(variant, host) is not None
        )
        return next(fitting, variants[0])

    def effect_names(self) -> list[str]:
        return [variants[0].name for variants in self._effects.values()]

    def status(self, name: str) -> StatusDefinition:
        return self._spelt.get(name) or _status_among(self.statuses, name)


def _statuses_of(built_ins: BuiltIns, homebrew: Homebrew) -> dict[str, StatusDefinition]:
    return {fold(status.name): status for status in (*built_ins.statuses, *homebrew.statuses)}


def _status_among(statuses: Mapping[str, StatusDefinition], name: str) -> StatusDefinition:
    found = statuses.get(fold(name))
    if found is None:
        hint = suggestion(name, (status.name for status in statuses.values()))
        raise Refused("invalid", f'There is no status "{name}".{hint}')
    return found


@while_it_lives
def _gear_of_mark(kind: MarkDefinition) -> Gear:
    return Gear(kind.name, "mark", [Fitted(EffectDefinition(MARK_LABEL + kind.name, Costs(), kind.rules), 1)])


@while_it_lives
def _shelf_of(homebrew: Homebrew) -> Callable[[BuiltIns, Options], Rulebook]:
    """Rulebooks go when their homebrew does, so that nothing is kept of what a table no longer has, or never took."""
    return lru_cache(maxsize=4)(partial(Rulebook, homebrew=copy(homebrew)))


_built_in_rulebook = lru_cache(maxsize=64)(partial(Rulebook, homebrew=Homebrew()))


def rulebook_of(built_ins: BuiltIns, options: Options, homebrew: Homebrew) -> Rulebook:
    if not (homebrew.effects or homebrew.statuses):
        return _built_in_rulebook(built_ins, options)
    return _shelf_of(homebrew)(built_ins, options)


def check_homebrew(built_ins: BuiltIns, homebrew: Homebrew) -> None:
    """Refuse homebrew that names a status which does not exist, or that no item could carry."""
    statuses = _statuses_of(built_ins, homebrew)
    definitions: list[EffectDefinition | StatusDefinition] = [*homebrew.effects, *homebrew.statuses]
    for definition in definitions:
        if isinstance(definition, EffectDefinition) and definition.costs == Costs():
            raise Refused("invalid", f'Homebrew "{definition.name}" needs a cost on at least one kind of item.')
        try:
            for name in statuses_named(definition):
                _status_among(statuses, name.replace("[Type]", "Slash"))
        except Refused as refusal:
            raise Refused("invalid", f'Homebrew "{definition.name}": {refusal}') from None


def statuses_named(definition: object) -> Iterator[str]:
    """Every status that a definition, or any part of one, refers to."""
    for term in terms_of(definition):
        if isinstance(term, Amount) and term.of in ("stacks", "cap"):
            yield term.name or ""
        if isinstance(term, Critical):
            yield from (term.chance, term.dice)
        yield from filter(None, (getattr(term, key, None) for key in ("status", "held_by", "partner")))


def terms_of(whole: object) -> Iterator[Term]:
    """A term and all those within it, in the order written."""
    waiting = [whole]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Term):
            yield part
            part = structs.astuple(part)
        if isinstance(part, tuple):
            waiting += [inner for inner in reversed(part) if isinstance(inner, tuple | Term)]
