"""A game, as the one object that the rest of the rules are handed. Whatever it leaves out does the plain thing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources.abc import Traversable
from itertools import islice
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.agenda import StepRule
from clashgrid.rules.core.chances import chance_to_beat
from clashgrid.rules.core.effects.loadout import Loadout, worn_by
from clashgrid.rules.core.effects.rulebook import BuiltIns, Rulebook, rulebook_of
from clashgrid.rules.core.form_sheets import form_alone, in_form
from clashgrid.rules.core.movement import FREE_MOVE
from clashgrid.rules.core.sheets import namesakes_on, why_too_large
from clashgrid.rules.core.threats import Threat
from clashgrid.rules.core.transaction import Responder, Transaction
from clashgrid.rules.core.triggers.measures import MEASURES, Reader
from clashgrid.rules.core.triggers.outcomes import OUTCOMES, Performer
from clashgrid.rules.core.walking import Route
from clashgrid.rules.model.agenda import FreeMove
from clashgrid.rules.model.basics import Die, GameName, SanityFormula
from clashgrid.rules.model.commands import Set, SomeCommand
from clashgrid.rules.model.edits import Adjustment
from clashgrid.rules.model.effects.amounts import Measure
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.replies import (
    EnemyChoices,
    FormReport,
    Growth,
    ItemPreset,
    ItemReport,
    Offer,
    Preview,
    ReportSection,
    SheetReport,
    Tip,
    TurnProgress,
)
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Account, Character, Recruit
from clashgrid.rules.model.views import Numbers, SystemView

Handler = Callable[[Transaction, Any], None]
OnCharacter = Callable[[Transaction, Character], None]

MOST_ERRORS = 20


def _nothing(*_: object) -> None:
    return None


def _none(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True, slots=True)
class Turns:
    """What the game adds to the turn order of `core/turns.py`."""

    initiative_die: int = 20
    initiative_bonus: Callable[[Character], Sequence[Part]] = _none
    initiative_each_round: bool = False
    join: OnCharacter = _nothing
    """As a character joins a combat."""
    refill: OnCharacter = _nothing
    """After `join`, and each time that its place in the order comes."""
    can_play: Callable[[Character], bool] = lambda character: character.able
    """Whether it takes a turn when its place comes."""
    start_turn: OnCharacter = _nothing
    """After `refill`, for one who takes its turn."""
    progress: Callable[[Character], TurnProgress | None] = _nothing
    """Shown to the one whose turn it is."""
    end_turn: OnCharacter = _nothing
    goes_round_again: Callable[[Transaction], bool] = lambda tx: False
    """Asked when every place has come. With true, the order is gone through again in the same round."""
    cut_short: OnCharacter = _nothing
    """For each, as the GM ends a round early."""
    open_round: OnCharacter = _nothing
    """For each who is standing, from the second round on."""
    end_combat: Callable[[Transaction], None] = _nothing
    settle: OnCharacter = _nothing
    """What follows from an empty pool, just before 0 HP becomes defeat."""
    is_unsettled: Callable[[Transaction, Character], bool] = lambda tx, character: False
    """Whether `settle` has anything to do for one who has HP left."""


@dataclass(frozen=True, kw_only=True)
class Movement:
    """Movement in combat, for a game that counts it."""

    left: Callable[[Transaction, Character], int]
    walk: Callable[[Transaction, Character, Route], None]
    """Take a route that is within `left`, on one's own turn."""
    threats: Callable[[Transaction, Character, int], Iterable[Threat]] = _none
    """Whom a walk of so many steps might provoke."""


class Stock(NamedTuple):
    """One count of what a character has left to spend. Its `key` stays through a rename."""

    key: Account
    label: str
    left: int


@dataclass(frozen=True, kw_only=True)
class Sheets:
    """What goes on a sheet, and how a character follows its sheet."""

    fields: tuple[str, ...] = ()
    """Those of `Sheet` that its editor shows, besides the name, size, picture, initiative and maximum HP."""
    file_keys: Mapping[str, str] = field(default_factory=dict)
    """The key in an encounter file, for each field that goes by another name there."""
    wording: Mapping[str, Mapping[str, str | bool]] = field(default_factory=dict)
    """For a field such as "Sheet.max_hp", its `title`, `description` or another keyword of `queries/editors.py`."""
    starters: tuple[Sheet, ...] = (Sheet("Blank"),)
    tips: tuple[Tip, ...] = ()
    presets: tuple[ItemPreset, ...] = ()
    with_defaults: Callable[[Sheet, int | None], Sheet] = lambda sheet, hp: sheet
    """The sheet as a character gets it, given the HP that it starts with."""
    errors: Callable[[Sheet, Rulebook], Iterable[str]] = _none
    review: Callable[[Sheet, Rulebook], tuple[Sequence[ItemReport], Sequence[str]]] = lambda sheet, rulebook: ((), ())
    """What each item costs, and the warnings."""
    growth: Callable[[Sheet, Sequence[ItemReport]], Growth | None] = _nothing
    equip: Callable[[Character, Loadout], None] = _nothing
    """Give a new character what it starts with."""
    refit: Callable[[Transaction, Character, Sheet, bool], None] = _nothing
    """After a change of sheet, given the old one and whether to restock."""
    stocks: Callable[[Character], Iterable[Stock]] = _none
    """What a change of sheet can add to."""
    problems: Callable[[Character], Iterable[str]] = _none
    """What is wrong with a character that came from outside, such as in an imported table."""


@dataclass(frozen=True, kw_only=True)
class Overrides:
    """The game's part of the GM's `set` and `damage`."""

    fields: tuple[str, ...] = ()
    """Those of `Set` and of its `add` that it takes, besides its pools and what any game has."""
    totals: Callable[[Transaction, Character, Adjustment], Mapping[str, Any]] = lambda tx, character, add: {}
    """What an `add` comes to, as fields of `Set`."""
    apply: Callable[[Transaction, Character, Set], tuple[Sequence[str], Sequence[str]]] = lambda *_: ((), ())
    """Returns the changes in words: first those to private numbers, then those that anyone can see."""
    spills: Mapping[str, str] = field(default_factory=dict)
    """The pool that takes the rest, when the GM's `damage` is more than a pool has left."""


def _has_spent(me: Character, was: Character) -> bool:
    return me.ammo < was.ammo or me.statuses is not was.statuses


class Aftermath(NamedTuple):
    """What the end of a combat takes from each gun, or gives it. A simulation lists that in the game's own words."""

    carried: Callable[[Character], Mapping[str, int]]
    """By gun. It is asked before the end and after."""
    title: str
    unit: str
    """Heads the column of means."""


@dataclass(frozen=True, kw_only=True)
class Autopilot:
    """A way to play any character, which also lets the game be simulated."""

    next_command: Callable[[Transaction], SomeCommand]
    """For the character whose turn it is, with no question open."""
    respond: Responder
    guns: Callable[[Transaction, Character], Iterable[str]] = _none
    """The weapons that a simulation watches, to say when they ran dry."""
    is_dry: Callable[[Transaction, Character, str], bool] = lambda tx, character, gun: False
    has_spent: Callable[[Character, Character], bool] = _has_spent
    """Given a character as it is and as it was, whether `is_dry` must be asked again."""
    aftermath: Aftermath | None = None


class EnemyOrder(NamedTuple):
    role: str
    rank: int
    theme: str
    seed: int


class Enemies(NamedTuple):
    """A way to make up an enemy. The same order always gives the same sheet, which has no errors or warnings."""

    choices: EnemyChoices
    make: Callable[[EnemyOrder, Rulebook], Sheet]


class ImportedActor(NamedTuple):
    """`sections` say what is automated, manual, not understood or changed."""

    recruit: Recruit
    sections: tuple[ReportSection, ...]

    @property
    def notes(self) -> list[str]:
        """The same, a line each."""
        return [f"{section.heading}: {line}" for section in self.sections for line in section.lines]


def plain_numbers(tx: Transaction, character: Character, maxima: Mapping[str, int]) -> Numbers:
    """HP, and the pools that have no field."""
    pools = {pool: (level, maxima[pool]) for pool, level in character.pools.items() if pool in maxima}
    hp = character.hp, maxima["hp"]
    return Numbers(hp, initiative=character.initiative, temporary=character.temporary, pools=pools)


@dataclass(frozen=True, eq=False, kw_only=True)
class System:
    name: GameName
    title: str
    built_ins: BuiltIns
    """The maxima of its pools, and its effects, statuses and traits."""
    display: SystemView = field(default_factory=SystemView)
    """Its pools, and where the client shows each."""
    options: tuple[str, ...] = ()
    """The fields of `Options` that it reads, besides those of any game."""
    variant: Callable[[Options], "System | None"] = _nothing
    """The system that stands in for this one under some options, with the same name and commands."""

    handlers: Mapping[type, Handler] = field(default_factory=dict)
    """Its own commands. Their tags differ from those of every other game."""
    undo_labels: Mapping[type, str] = field(default_factory=dict)
    """What Undo calls a command, where its tag would not do. `{who}` stands for the character."""
    steps: Mapping[type, StepRule] = field(default_factory=lambda: {FreeMove: FREE_MOVE})
    """What can be on its agenda."""
    measures: Mapping[Measure, Reader] = field(default_factory=lambda: MEASURES)
    outcomes: Mapping[type, Performer] = field(default_factory=lambda: OUTCOMES)
    turns: Turns = Turns()
    movement: Movement | None = None
    sheets: Sheets = Sheets()
    overrides: Overrides = Overrides()

    numbers: Callable[[Transaction, Character, Mapping[str, int]], Numbers] = plain_numbers
    """A character's exact figures, given its maxima."""
    offers: Callable[[Transaction, Character], tuple[Sequence[Offer], Sequence[Offer]]] = lambda tx, me: ((), ())
    """A character's attacks and its other actions. The transaction holds only what the viewer knows."""
    previews: Mapping[type, Callable[[Transaction, Any], Preview]] = field(default_factory=dict)
    """By command. The transaction holds the real state, so each starts from `knowledge.as_known`."""
    usual_die: Callable[[Rulebook, Die], Die] = lambda rulebook, die: die
    """For a dossier: a die that was rolled in the open, less what only that moment added to it."""
    attack_chance: Callable[[Die, Die], float] = chance_to_beat
    """For a report: how likely an attacker's die was to win a clash against the defender's."""
    scores_footnote: str = ""
    """What a combat's summary counts, in place of the usual words."""

    autopilot: Autopilot | None = None
    without_autopilot: str = "the GM rules on hits"
    """Why it has none."""
    enemies: Enemies | None = None
    demo: tuple[Traversable, ...] = ()
    """An encounter file for each of its scenes."""
    read_actor: Callable[[bytes, SanityFormula], ImportedActor] | None = None

    @cached_property
    def view(self) -> SystemView:
        return replace(self.display, imports_actors=self.read_actor is not None, autopilot=self.autopilot is not None)

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """Of its pools, by key."""
        return {pool.key: pool.label for pool in self.display.pools}

    @cached_property
    def bars(self) -> tuple[str, ...]:
        return tuple(bar.key for bar in self.display.bars)

    @cached_property
    def wounds_label(self) -> str:
        *first, last = (self.labels[pool] for pool in self.display.wounds)
        return f"{', '.join(first)} and {last}" if first else last

    def rulebook(self, options: Options, homebrew: Homebrew) -> Rulebook:
        return rulebook_of(self.built_ins, options, homebrew)

    def own_sheet(self, sheet: Sheet) -> Sheet:
        """With a maximum, if only a null one, for just the pools that this game has."""
        maxima = {}
        for pool in ("st", "sp", "light"):
            given = getattr(sheet, f"max_{pool}")
            maxima[f"max_{pool}"] = UNSET if pool not in self.labels else None if given is UNSET else given
        return replace(sheet, **maxima)

    def sheet_errors(self, sheet: Sheet, rulebook: Rulebook) -> Iterator[str]:
        """Made one at a time, as looking for the name that was meant is slow."""
        yield from namesakes_on(sheet)
        yield from self.sheets.errors(sheet, rulebook)
        for form in sheet.forms:
            yield from (f'Form "{form.name}": {error}' for error in self.sheet_errors(form_alone(form), rulebook))

    def sheet_report(self, sheet: Sheet, options: Options, homebrew: Homebrew) -> SheetReport:
        rulebook = self.rulebook(options, homebrew)
        maxima = self.built_ins.maxima(sheet, worn_by(sheet, rulebook))
        if excess := why_too_large(sheet):
            return SheetReport((), maxima, (), (excess,))
        items, warnings = self.sheets.review(sheet, rulebook)
        errors = islice(self.sheet_errors(sheet, rulebook), MOST_ERRORS)
        forms, said = [], list(warnings)
        for form in sheet.forms:
            changed = self.own_sheet(in_form(sheet, form))
            its_items, its_warnings = self.sheets.review(changed, rulebook)
            forms.append(FormReport(tuple(its_items), self.built_ins.maxima(changed, worn_by(changed, rulebook))))
            said += (f'Form "{form.name}": {warning}' for warning in its_warnings if warning not in warnings)
        return SheetReport(
            tuple(items), maxima, tuple(said), tuple(errors), tuple(forms), growth=self.sheets.growth(sheet, items)
        )

    def no_such_action(self) -> Refused:
        return Refused("invalid", f"A {self.title} table has no such action.")

    def require_autopilot(self) -> Autopilot:
        if self.autopilot is None:
            raise Refused("invalid", f"Autopilot cannot play this {self.title} table: {self.without_autopilot}.")
        return self.autopilot
