"""The point of view from which one character's rules are read and fired."""

from typing import Any, TypeVar

from msgspec import Struct

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_TRIGGER_DEPTH
from clashgrid.rules.base.names import fold
from clashgrid.rules.core.effects.gear import RESULTS, Bound, Gear, Word, within_limits
from clashgrid.rules.core.effects.kit import Kit
from clashgrid.rules.core.transaction import Transaction, too_long_a_chain
from clashgrid.rules.model.agenda import Modifier, Use
from clashgrid.rules.model.basics import DamageType, Result
from clashgrid.rules.model.effects.amounts import (
    AnyCondition,
    AtLeast,
    AtMost,
    CausedBy,
    DamageIs,
    Measure,
    Quantity,
    Using,
)
from clashgrid.rules.model.effects.outcomes import Outcome, Stat
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.state import Character

Kind = TypeVar("Kind", bound=Outcome)
_STANDING = ("always", *RESULTS)
_OF_THE_ROLL: frozenset[Measure] = frozenset(
    ("n", "owned", "max-sp", "ammo", "range", "chosen", "ammo-taken", "ammo-spent", "ammo-at-start", "ammo-left")
)
"""The measures that follow from a sheet, its Ammo and the choices of a roll. All others are circumstances."""
_STATUSES_TO_A_UNIT = 4
OUTCOME_WORK = 25
"""The work of carrying out one outcome on one character, and of telling everyone of it."""


class Scope(Struct, eq=False):
    """Rules are taken in one order: weapon, skill, tools, outfit, augment, Marks on the target, statuses.

    The fields from `use` on describe the roll, and the clash that it is part of.
    """

    tx: Transaction
    me: Character
    kit: Kit
    use: Use | None = None
    target: Character | None = None
    opponent: "Scope | None" = None
    ward: Character | None = None
    """The one that this roll Protects."""
    fires_ammo: bool = False
    result: Result | None = None
    main: bool = True
    earlier_strikes: int = 0
    unopposed: bool = False
    damage_type: DamageType | None = None
    at_clash: Character | None = None
    """`me` as the dice fell, once the clash is being paid out."""
    phase: str = "normal"
    event: int = 0
    cause: str = ""
    healed: int = 0
    cancelled: bool = False
    cleansed: int = 0
    rolled: int = 0
    devastated: bool = False
    aimed_at: Character | None = None
    """The target of a roll that is still being planned."""
    boosted: frozenset[tuple[str, str]] = frozenset()
    given: frozenset[tuple[str, str]] = frozenset()

    @property
    def gear(self) -> tuple[Gear, ...]:
        return self.kit.gear

    def sources(self, word: Word) -> tuple[Gear, ...]:
        """Those that have a rule about it."""
        kit = self.kit
        gear = kit.by_word.get(word, ())
        if (bearing := kit.passing.statuses_about.get(word)) is not None:
            self.tx.circumstances_read += 1
            if self.target is not None and self.target.marks:
                gear += self._marks_about(word, self.target)
            if (statuses := self.me.statuses) and not bearing.isdisjoint(statuses):
                self.tx.work += len(statuses) // _STATUSES_TO_A_UNIT
                gear += kit.passing.status_gear(word, statuses)
        return gear

    def _marks_about(self, word: Word, bearer: Character) -> tuple[Gear, ...]:
        self.tx.work += len(bearer.marks) // 4
        marks = (self.tx.rulebook.mark_gear(mark.kind) for mark in bearer.marks if mark.by == self.me.id)
        return tuple([mark for mark in marks if word in mark.words])

    def modifiers(self, stat: Stat, status: str | None = None) -> list[Modifier]:
        found = []
        if stat in self.kit.words:
            self.tx.work += 1
            for gear in self.sources(stat):
                if constants := gear.constants.get(stat):
                    self.tx.work += len(constants)
                    found += constants
                    continue
                for bound, modify in gear.modifiers.get(stat, ()):
                    self.tx.work += 1
                    if modify.status is not None and not _about(modify.status, status):
                        continue
                    if self.applies(bound) and (value := self.value(modify.amount, bound)):
                        found.append(Modifier(stat, bound.name, value, bound.origin))
        if self.use is not None:
            for fixed in self.use.lasting:
                if fixed.stat == stat and _about(fixed.status, status):
                    found.append(fixed)
        return found

    def all_modifiers(self, stats: tuple[Stat, ...]) -> list[Modifier]:
        """Those of each stat in turn."""
        found: list[Modifier] = []
        words, lasting = self.kit.words, self.use and self.use.lasting
        for stat in stats:
            if lasting or stat in words:
                found += self.modifiers(stat)
        return found

    def may_change(self, stat: Stat) -> bool:
        """False only if the stat has no modifiers, whichever status it is asked about."""
        return stat in self.kit.words or bool(self.use and self.use.lasting)

    def may_change_any(self, stats: frozenset[Stat]) -> bool:
        """False only if none of them has a modifier as things stand."""
        kit, target = self.kit, self.target
        if self.use is not None and self.use.lasting:
            return True
        if stats.isdisjoint(kit.words):
            return False
        self.tx.circumstances_read += 1
        if (target is not None and target.marks) or not stats.isdisjoint(kit.by_word):
            return True
        return not kit.passing.statuses_about_any(stats).isdisjoint(self.me.statuses)

    def parts(self, stat: Stat, status: str | None = None) -> list[Part]:
        parts = []
        if stat in self.kit.words or (self.use and self.use.lasting):
            for modifier in self.modifiers(stat, status):
                parts.append(Part(modifier.label, modifier.value))
        return parts

    def total(self, stat: Stat, status: str | None = None) -> int:
        total = 0
        if stat in self.kit.words or (self.use and self.use.lasting):
            for modifier in self.modifiers(stat, status):
                total += modifier.value
        return total

    def carried(self, kind: type[Kind]) -> list[tuple[Bound, Kind]]:
        """The outcomes of one kind in this character's rules, whether or not their conditions hold."""
        found: list[Any] = []
        for gear in self.sources(kind) if kind in self.kit.words else ():
            for pair in gear.outcomes[kind]:
                if self.usable(pair[0]):
                    found.append(pair)
        return found

    def standing(self, kind: type[Kind]) -> list[tuple[Bound, Kind]]:
        """The outcomes of one kind that are in force now."""
        found: list[Any] = []
        for gear in self.sources(kind) if kind in self.kit.words else ():
            for pair in gear.outcomes[kind]:
                if pair[0].on in _STANDING and self.applies(pair[0]):
                    found.append(pair)
        return found

    def bounds(self, trigger: Trigger) -> list[Bound]:
        found: list[Bound] = []
        for gear in self.sources(trigger) if trigger in self.kit.words else ():
            found += gear.triggers.get(trigger, ())
        return found

    def fire(self, trigger: Trigger, status: str | None = None) -> None:
        """Gear goes first, and a status that it gives on this trigger has its own rules fire too."""
        if trigger not in self.kit.words:
            return
        sources = self.sources(trigger)
        if sources and sources[0].origin != "status":
            for gear in sources:
                if gear.origin != "status":
                    self._fire(gear, trigger, status)
            sources = self.kit.passing.status_gear(trigger, self.me.statuses)
        for gear in sources:
            self._fire(gear, trigger, status)

    def _fire(self, gear: Gear, trigger: Trigger, status: str | None) -> None:
        for bound in gear.triggers.get(trigger, ()):
            self.tx.count_work()
            if _about(bound.rule.status, status) and not self.cancelled:
                self.run(bound)

    def run(self, bound: Bound) -> None:
        """Fire one rule if it applies. A rule never sets itself off."""
        tx, me = self.tx, self.me
        running = (me.id, bound.key, bound.on)
        if running in tx.running or not self.applies(bound):
            return
        if bound.rule.once == "round":
            me.remember(fired_this_round=me.memory.fired_this_round | {bound.once_key})
        elif bound.rule.once == "combat":
            me.remember(fired_this_combat=me.memory.fired_this_combat | {bound.once_key})
        tx.work += 1
        tx.running.append(running)
        for outcome in bound.rule.then:
            if perform := tx.system.outcomes.get(type(outcome)):
                if len(tx.running) > MAX_TRIGGER_DEPTH:
                    raise too_long_a_chain()
                tx.count_work(OUTCOME_WORK)
                perform(self, bound, outcome)
        tx.running.pop()

    def usable(self, bound: Bound) -> bool:
        """Whether the rule can ride on this kind of roll at all."""
        use = self.use
        self.tx.work += 1
        if bound.kinds and (use is None or use.kind not in bound.kinds):
            return False
        if bound.needs and use and (use.choices.kind or "melee") != bound.needs:
            return False
        return not bound.needs_ammo or self.fires_ammo

    def applies(self, bound: Bound) -> bool:
        rule = bound.rule
        self.tx.work += 1 + len(rule.when)
        if bound.is_unconditional:
            return True
        if bound.on in RESULTS and (bound.on != self.result or not self._counts_result(bound)):
            return False
        if rule.optional and not (self.use and rule.boost(bound.name) in self.use.choices.boosts):
            return False
        if (rule.once and self._has_fired(bound)) or not self.usable(bound):
            return False
        for test in rule.when:  # noqa: SIM110
            if not self._holds(test, bound):
                return False
        return True

    def _has_fired(self, bound: Bound) -> bool:
        self.tx.circumstances_read += 1
        memory = self.me.memory
        return bound.once_key in (memory.fired_this_round if bound.rule.once == "round" else memory.fired_this_combat)

    def _counts_result(self, bound: Bound) -> bool:
        """A Mark counts every clash. Other effects count the main strike, and a tool's follow its own die."""
        return self.opponent is not None if bound.origin == "mark" else self.main or bound.origin == "tool"

    def _holds(self, condition: AnyCondition, bound: Bound) -> bool:
        if type(condition) is AtLeast:
            short = self.value(condition.least, bound) - self.value(condition.value, bound)
            return short <= 0 or self._counted_besides(condition.value) >= short
        if type(condition) is AtMost:
            return self.value(condition.value, bound) <= self.value(condition.most, bound)
        if type(condition) is Using:
            use = self.use
            return use is not None and use.kind in condition.kinds and condition.weapon in (None, use.choices.kind)
        if type(condition) is CausedBy:
            return fold(self.cause) == fold(condition.effect)
        return type(condition) is DamageIs and self.damage_type == condition.type

    def _counted_besides(self, asked: Quantity) -> int:
        """What counts toward a condition on the holder's own stacks, though it is no stack."""
        if isinstance(asked, int) or asked.of != "stacks" or asked.who != "self":
            return 0
        reading, target = (self.me.id, "counts-as-more"), self.target
        if reading in self.tx.running:
            return 0
        self.tx.running.append(reading)
        self.target = target or self.aimed_at
        besides = self.total("counts-as-more", asked.name)
        self.target = target
        self.tx.running.pop()
        return besides

    def value(self, amount: Quantity, bound: Bound) -> int:
        if isinstance(amount, int):
            return amount
        self.tx.work += 1
        total = amount.flat + amount.per_n * bound.n
        if amount.of is not None:
            if isinstance(amount.of, str):
                subject = self._subject(amount.who, amount.at_clash)
                self.tx.measures_read += 1
                self.tx.circumstances_read += amount.of not in _OF_THE_ROLL
                read = self.tx.system.measures.get(amount.of)
                measured = read(self, subject, bound, amount.name or "") if read and subject else 0
            else:
                measured = self.value(amount.of, bound)
            total += self.value(amount.times, bound) * (measured // max(1, self.value(amount.divide, bound)))
        if amount.plus is not None:
            total += self.value(amount.plus, bound)
        if amount.least is not None:
            total = max(total, self.value(amount.least, bound))
        if amount.most is not None:
            total = min(total, self.value(amount.most, bound))
        return within_limits(total)

    def _subject(self, who: str, at_clash: bool) -> Character | None:
        if who == "self":
            return (at_clash and self.at_clash) or self.me
        return (at_clash and self.opponent and self.opponent.at_clash) or self.target


def _about(wanted: str | None, status: str | None) -> bool:
    return wanted is None or (status is not None and fold(wanted) == fold(status))


def own_scope(tx: Transaction, me: Character) -> Scope:
    """Outside a roll, every held weapon counts."""
    return Scope(tx, me, tx.kit(me))


def fire_own(tx: Transaction, me: Character, trigger: Trigger) -> None:
    if tx.has_rule(me, trigger):
        own_scope(tx, me).fire(trigger)


def own_total(tx: Transaction, me: Character, stat: Stat, status: str | None = None) -> int:
    return own_scope(tx, me).total(stat, status) if tx.has_rule(me, stat) else 0
