"""What can go on a sheet at one table, for editors and tooltips."""

from weakref import WeakKeyDictionary

from clashgrid.rules.core.effects.describe import describe_effect, describe_mark, describe_status
from clashgrid.rules.core.effects.gear import Fitted
from clashgrid.rules.core.effects.homebrew_checks import Definition, check_new_homebrew, idle_parts_of
from clashgrid.rules.core.effects.loadout import picks_result
from clashgrid.rules.core.effects.rulebook import HOSTS, Rulebook, cost_on
from clashgrid.rules.core.system import System
from clashgrid.rules.model.effects.outcomes import Modify
from clashgrid.rules.model.effects.vocabulary import EffectDefinition, Homebrew
from clashgrid.rules.model.replies import Catalogue, CatalogueEffect, CatalogueStatus, HomebrewReport, Tip
from clashgrid.rules.model.state import State
from clashgrid.rules.queries.editors import editor_schema
from clashgrid.rules.systems.registry import rulebook_at, system_of

_MADE: WeakKeyDictionary[Rulebook, dict[System, Catalogue]] = WeakKeyDictionary()


def catalogue(state: State) -> Catalogue:
    system, rulebook = system_of(state), rulebook_at(state)
    made = _MADE.setdefault(rulebook, {})
    if system not in made:
        made[system] = _catalogue(system, rulebook)
    return made[system]


def is_catalogued(state: State) -> bool:
    return system_of(state) in _MADE.get(rulebook_at(state), ())


def _catalogue(system: System, rulebook: Rulebook) -> Catalogue:
    statuses = [status for status in rulebook.statuses.values() if status.name in rulebook.offered]
    return Catalogue(
        tuple(
            _effect(definition, group) for group, definitions in rulebook.groups.items() for definition in definitions
        ),
        tuple(CatalogueStatus(status.name, describe_status(status), status.harmful) for status in statuses),
        system.sheets.tips,
        system.sheets.presets,
        system.sheets.starters,
        editor_schema(system),
        tuple(Tip(kind.name, describe_mark(kind)) for kind in rulebook.marks.values()),
        enemies=system.enemies.choices if system.enemies else None,
    )


def homebrew_report(state: State, homebrew: Homebrew) -> HomebrewReport:
    check_new_homebrew(system_of(state).built_ins, homebrew, state.homebrew)
    effects = (_effect(effect, "Homebrew").text + _caution(effect) for effect in homebrew.effects)
    statuses = (describe_status(status) + _caution(status) for status in homebrew.statuses)
    return HomebrewReport(tuple(effects), tuple(statuses))


def _caution(definition: Definition) -> str:
    return next((f" But {idle.text}" for idle in idle_parts_of(definition)), "")


def _effect(definition: EffectDefinition, group: str) -> CatalogueEffect:
    positive, negative = Fitted(definition, 1), Fitted(definition, 1, negative=True)
    main = negative if definition.negative_only else positive
    rules = (*positive.rules, *negative.rules)
    return CatalogueEffect(
        definition.name,
        group,
        describe_effect(main, general=True),
        None if definition.negative is None else describe_effect(negative, general=True),
        {host: cost for host in HOSTS if (cost := cost_on(definition, host)) is not None},
        definition.needs,
        definition.cap,
        not definition.negative_only,
        picks_result(definition),
        definition.default_side is not None,
        any(isinstance(outcome, Modify) and outcome.stat == "damage-types" for rule in rules for outcome in rule.then),
        main.manual,
    )
