"""A sheet made ready for play: its maxima, and the effects that work on each of its items."""

from collections.abc import Iterable

from clashgrid.rules.base.fixed import Fixed
from clashgrid.rules.core.effects.entries import format_effect
from clashgrid.rules.core.effects.gear import Fitted, Gear, Word
from clashgrid.rules.core.effects.kit import Kit
from clashgrid.rules.core.effects.rulebook import Rulebook, cost_on
from clashgrid.rules.core.effects.stat_skills import is_only_for_checks, works_on_a_check
from clashgrid.rules.model.basics import Result, WeaponKind
from clashgrid.rules.model.effects.amounts import Using
from clashgrid.rules.model.effects.outcomes import Replace, Stat
from clashgrid.rules.model.effects.vocabulary import Costs, EffectDefinition, Host
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.sheet import Augment, Effect, Outfit, Sheet, Skill, Tool, Weapon

AnyItem = Weapon | Outfit | Augment | Skill | Tool
HANDS = 2
_MOST_KITS = 32


def definition_of(effect: Effect, host: Host, rulebook: Rulebook) -> EffectDefinition:
    """An effect that the rulebook lacks is played by hand, at the cost that the sheet gives."""
    cost = effect.cost or 0
    return rulebook.effect(effect.name, host) or EffectDefinition(effect.name, Costs(cost, cost, cost, cost), (), ())


def why_idle(definition: EffectDefinition, n: int, host: Host, item: AnyItem) -> str | None:
    """Why an effect does nothing on this item, if that is so."""
    if cost_on(definition, host) is None:
        return f"{'an' if host in ('outfit', 'augment') else 'a'} {host} cannot carry it"
    if n < 0 and definition.negative is None:
        return "it cannot be negative"
    if n < 0 and isinstance(item, Tool) and item.kind == "ammo":
        return "it cannot be negative on an Ammo Tool"
    if n > 0 and definition.negative_only:
        return "it can only be negative"
    if n == 0:
        return "its N is 0"
    if isinstance(item, Skill) and not _rides_on(definition, item.kind):
        return f"it does not work on {'a' if item.kind in ('block', 'stat') else 'an'} {item.kind.title()} skill"
    if isinstance(item, Tool) and not _works_on_tool(definition, item):
        return f"it does not work on this {item.kind} tool"
    return why_unsuited(definition, item)


def _works_on_tool(definition: EffectDefinition, tool: Tool) -> bool:
    if tool.kind == "applied":
        rolls = {"weapon": ("attack",), "outfit": ("block", "evade"), None: ("attack", "block", "evade")}
        return any(_rides_on(definition, roll) for roll in rolls[tool.applies_to])
    return tool.kind != "standalone" or _rides_on(definition, "stat")


def _rides_on(definition: EffectDefinition, kind: str) -> bool:
    """Whether a skill of this kind ever makes a roll that the effect works on."""
    if kind == "stat":
        return works_on_a_check(definition)
    if is_only_for_checks(definition):
        return False
    rules = definition.rules
    replaces = any(isinstance(outcome, Replace) for rule in rules for outcome in rule.then)
    if kind != "attack" and (definition.needs_ammo or replaces):
        return False
    rolls = {kind, "counter"} if kind == "attack" else {kind}
    barred = (any(isinstance(test, Using) and rolls.isdisjoint(test.kinds) for test in rule.when) for rule in rules)
    return not (rules and all(barred))


def kinds_of(item: AnyItem) -> tuple[WeaponKind, ...]:
    """The kinds of weapon whose effects suit this item."""
    return (item.kind,) if isinstance(item, Weapon) and item.form != "hybrid" else ("melee", "ranged")


def why_unsuited(definition: EffectDefinition, item: AnyItem) -> str | None:
    if definition.needs and definition.needs not in kinds_of(item):
        return f"it is for {definition.needs} weapons"
    return None


def cap_of(definition: EffectDefinition, n: int) -> int | None:
    return (definition.negative_cap if n < 0 else None) or definition.cap


def picks_result(definition: EffectDefinition) -> bool:
    """Whether the sheet chooses the Clash result that it fires on."""
    return any(rule.on in ("result", "either-result") for rule in (*definition.rules, *(definition.negative or ())))


def results_of(definition: EffectDefinition, effect: Effect, options: Options) -> tuple[Result, ...]:
    if effect.result:
        return (effect.result,)
    either = any(rule.on == "either-result" for rule in (*definition.rules, *(definition.negative or ())))
    return ("win", "lose") if either and options.either_result == "both" else (definition.default_result,)


def fit(effect: Effect, host: Host, rulebook: Rulebook) -> Fitted:
    definition = definition_of(effect, host, rulebook)
    n = min(abs(effect.n), cap_of(definition, effect.n) or abs(effect.n))
    side = (effect.side or definition.default_side) if host == "augment" and definition.default_side else None
    return Fitted(definition, n, effect.n < 0, results_of(definition, effect, rulebook.options), side, effect.type)


def traits_of(item: AnyItem, rulebook: Rulebook) -> list[EffectDefinition]:
    names: Iterable[str | None] = ()
    if isinstance(item, Weapon):
        names = (item.hand, item.form)
    elif isinstance(item, Outfit):
        names = (item.property,)
    traits = rulebook.built_ins.traits
    return [traits[name] for name in names if name and name in traits]


def gear_of(item: AnyItem, host: Host, rulebook: Rulebook) -> Gear:
    """The `host` follows from the item's type."""
    return rulebook.gear.get(item) or rulebook.gear.setdefault(item, _compiled(item, host, rulebook))


def _compiled(item: AnyItem, host: Host, rulebook: Rulebook) -> Gear:
    """The same effect twice on one item adds up, under one cap."""
    merged: dict[Fitted, int] = {}
    for effect in item.effects:
        fitted = fit(effect, host, rulebook)
        if not why_idle(fitted.definition, effect.n, host, item):
            line = fitted._replace(n=0)
            n = merged.get(line, 0) + fitted.n
            merged[line] = min(n, cap_of(fitted.definition, effect.n) or n)
    traits = [Fitted(trait, 1) for trait in traits_of(item, rulebook) if not why_unsuited(trait, item)]
    effects = [*traits, *(line._replace(n=n) for line, n in merged.items())]
    by_hand = [_label(effect) for effect in effects if effect.manual or not is_automated(item)]
    notes = [f"{item.name}: {' '.join(item.notes.split())}"] if item.notes.strip() else []
    return Gear(item.name, host, effects, by_hand + notes)


def is_automated(item: AnyItem) -> bool:
    return not (isinstance(item, Tool) and item.kind in ("supply", "other"))


def _label(effect: Fitted) -> str:
    line = Effect(effect.definition.name, -effect.n if effect.negative else effect.n)
    return format_effect(line, flat=effect.definition.cap == 1)


class Loadout(Fixed):
    def __init__(self, sheet: Sheet, rulebook: Rulebook) -> None:
        super().__init__()
        self.weapons = {weapon.name: (weapon, gear_of(weapon, "weapon", rulebook)) for weapon in sheet.weapons}
        self.skills = {skill.name: (skill, gear_of(skill, "skill", rulebook)) for skill in sheet.skills}
        self.tools = {tool.name: (tool, gear_of(tool, "tool", rulebook)) for tool in sheet.tools}
        self.worn = worn_by(sheet, rulebook)
        self.maxima = rulebook.built_ins.maxima(sheet, self.worn)
        self._strong_hands = build_stat(self.worn, "strong-hands")
        self.first_held = self._first_held()
        self.passing = rulebook.passing
        carried = (gear for items in (self.weapons, self.skills, self.tools) for _, gear in items.values())
        self.item_words = frozenset[Word]().union(*(gear.words for gear in (*carried, *self.worn)))
        self.words = self.item_words | self.passing.words
        """No kit of its items is about anything else."""
        self.item_count = len(self.weapons) + len(self.skills) + len(self.tools)
        self.token = object()
        """Stands for it in what is recalled, which must not keep it alive."""
        self._kits: dict[object, Kit] = {}

    def kit(self, weapons: tuple[str, ...] = (), skill: str | None = None, tools: tuple[str | None, ...] = ()) -> Kit:
        """The items of these names, and all that is worn."""
        key = (weapons, skill, tools) if skill or tools else weapons
        return self._kits.get(key) or self._keep(key, weapons, skill, tools)

    def _keep(self, key: object, weapons: tuple[str, ...], skill: str | None, tools: tuple[str | None, ...]) -> Kit:
        if len(self._kits) >= _MOST_KITS:
            self._kits.clear()
        kit = self._kits[key] = self.kit_of(
            *(self.weapons[name][1] for name in weapons),
            *([self.skills[skill][1]] if skill else ()),
            *(self.tools[name][1] for name in tools if name),
            *self.worn,
        )
        return kit

    def kit_of(self, *gear: Gear) -> Kit:
        """Only this gear, whether or not it is on the sheet."""
        return Kit(gear, self.passing)

    def can_hold(self, names: Iterable[str]) -> bool:
        return self._hands_left(names) >= 0

    def hands_for_tools(self, held: Iterable[str]) -> int:
        return max(0, self._hands_left(held)) + build_stat(self.worn, "tool-hands")

    def _hands_left(self, names: Iterable[str]) -> int:
        hands = [self.weapons[name][0].hands for name in names]
        return HANDS - sum(hands) + min(hands.count(2), self._strong_hands)

    def _first_held(self) -> tuple[str, ...]:
        held: tuple[str, ...] = ()
        for name in self.weapons:
            if self.can_hold((*held, name)):
                held += (name,)
        return held


def worn_by(sheet: Sheet, rulebook: Rulebook) -> tuple[Gear, ...]:
    worn: list[tuple[AnyItem | None, Host]] = [(sheet.outfit, "outfit"), (sheet.augment, "augment")]
    return tuple(gear_of(item, host, rulebook) for item, host in worn if item)


def build_stat(worn: tuple[Gear, ...], stat: Stat) -> int:
    """A stat that belongs to the build, so that only its flat and per-N terms count."""
    amounts = [(bound.n, modify.amount) for gear in worn for bound, modify in gear.modifiers.get(stat, ())]
    return sum(amount if isinstance(amount, int) else amount.flat + amount.per_n * n for n, amount in amounts)


def loadout_under(sheet: Sheet, rulebook: Rulebook) -> Loadout:
    """A loadout goes when its sheet or its rulebook does, so it must hold on to neither."""
    try:
        loadout: Loadout = rulebook.loadouts[sheet]
    except KeyError:
        loadout = rulebook.loadouts.setdefault(sheet, Loadout(sheet, rulebook))
    return loadout
