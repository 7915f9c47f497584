"""The rules of one item or status, bound to their N and indexed for quick look-up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import MAX_NUMBER
from clashgrid.rules.model.agenda import Modifier
from clashgrid.rules.model.basics import DamageType, Result, UseKind, WeaponKind
from clashgrid.rules.model.effects.amounts import DEFENSIVE, OFFENSIVE, Quantity
from clashgrid.rules.model.effects.outcomes import AnyOutcome, Modify, Stat
from clashgrid.rules.model.effects.vocabulary import Ability, EffectDefinition, Rule, Trigger

Word = Stat | Trigger | type | tuple[Trigger, str]
"""What a rule is about: a stat that it changes, its trigger, a kind of outcome, or a Clash result with a timing."""
RESULTS: tuple[Result, ...] = ("win", "lose")
_ROLL_TRIGGERS = {"use", "after-use", *RESULTS}
_ROLL_STATS = {"power", "dice-max", "advantage", "disadvantage", "enemy-power", "enemy-disadvantage"}


class Fitted(NamedTuple):
    """An effect as it plays on one item: N within its cap, and the Clash results and rolls that it applies to."""

    definition: EffectDefinition
    n: int
    negative: bool = False
    results: tuple[Result, ...] = ("win",)
    side: str | None = None
    type: DamageType | None = None

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (self.definition.negative or ()) if self.negative else self.definition.rules

    @property
    def manual(self) -> bool:
        return not self.rules and (self.negative or not (self.definition.abilities or self.definition.mark))


class Bound(Data):
    """One rule, ready to fire. `key` tells it apart from the same effect on another item."""

    name: str
    n: int
    origin: str
    key: str
    on: Trigger
    rule: Rule
    kinds: tuple[UseKind, ...] | None
    needs: WeaponKind | None
    needs_ammo: bool
    is_unconditional: bool
    """Nothing keeps it from applying."""

    @property
    def once_key(self) -> str:
        return f"{self.key}/{self.on}"


class Gear:
    __slots__ = (
        "__weakref__",
        "abilities",
        "constants",
        "effects",
        "modifiers",
        "name",
        "origin",
        "outcomes",
        "reminders",
        "triggers",
        "words",
    )

    def __init__(self, name: str, origin: str, effects: Iterable[Fitted], reminders: Iterable[str] = ()) -> None:
        self.reminders = tuple(reminders)
        self.name = name
        self.origin = origin
        self.effects = tuple(effects)
        triggers = defaultdict(list)
        modifiers = defaultdict(list)
        outcomes = defaultdict(list)
        for effect in self.effects:
            for bound in self._bind(effect, effect.rules):
                triggers[bound.on].append(bound)
                for outcome in bound.rule.then:
                    outcomes[type(outcome)].append((bound, outcome))
                    if isinstance(outcome, Modify) and bound.on in ("always", *RESULTS):
                        modifiers[outcome.stat].append((bound, outcome))
        self.triggers: dict[Trigger, list[Bound]] = dict(triggers)
        self.modifiers: dict[Stat, list[tuple[Bound, Modify]]] = dict(modifiers)
        self.constants = {stat: fixed for stat, pairs in modifiers.items() if (fixed := _constants(pairs))}
        """The modifiers of each stat that it changes in the same way at all times."""
        self.outcomes: dict[type, list[tuple[Bound, AnyOutcome]]] = {**outcomes}
        timings = ((result, bound.rule.timing) for result in RESULTS for bound in triggers.get(result, ()))
        self.words = frozenset[Word]((*triggers, *modifiers, *outcomes, *timings))
        self.abilities: list[tuple[Ability, Fitted, list[Bound]]] = [
            (ability, effect, self._bind(effect, ability.rules))
            for effect in self.effects
            if not effect.negative
            for ability in effect.definition.abilities
        ]

    def _bind(self, effect: Fitted, rules: Iterable[Rule]) -> list[Bound]:
        name, needs, needs_ammo = effect.definition.name, effect.definition.needs, effect.definition.needs_ammo
        key = f"{self.origin}/{self.name}/{'-' * effect.negative}{name}"
        bounds = []
        for rule in rules:
            for on in effect.results if rule.on in ("result", "either-result") else (rule.on,):
                kinds = self._kinds(effect, rule, on)
                free = not (on in RESULTS or rule.optional or rule.once or rule.when or kinds or needs or needs_ammo)
                bounds.append(Bound(name, effect.n, self.origin, key, on, rule, kinds, needs, needs_ammo, free))
        return bounds

    def _kinds(self, effect: Fitted, rule: Rule, trigger: Trigger) -> tuple[UseKind, ...] | None:
        """An outfit rides only on Block and Evade, and some augment effects on the side that the sheet picks."""
        rides_on_a_roll = trigger in _ROLL_TRIGGERS or any(
            isinstance(outcome, Modify) and outcome.stat in _ROLL_STATS for outcome in rule.then
        )
        if rides_on_a_roll and (self.origin == "outfit" or effect.side == "defense"):
            return DEFENSIVE.kinds
        return OFFENSIVE.kinds if rides_on_a_roll and effect.side == "attack" else None


def _constants(pairs: list[tuple[Bound, Modify]]) -> list[Modifier] | None:
    found = []
    for bound, modify in pairs:
        value = constant_value(modify.amount, bound.n)
        if not (value and bound.is_unconditional and modify.status is None):
            return None
        found.append(Modifier(modify.stat, bound.name, value, bound.origin))
    return found


def constant_value(amount: Quantity, n: int) -> int | None:
    """None unless it has only flat and per-N terms."""
    if isinstance(amount, int):
        return amount
    if amount.of is None and amount.plus is None and amount.least is None and amount.most is None:
        return within_limits(amount.flat + amount.per_n * n)
    return None


def within_limits(value: int) -> int:
    return MAX_NUMBER if value > MAX_NUMBER else -MAX_NUMBER if value < -MAX_NUMBER else value
