"""The replies to queries: what can be done, what it would do, and what can go on a sheet."""

from collections.abc import Mapping
from typing import Any, Literal

from clashgrid.rules.base.data import Data, Part
from clashgrid.rules.grid import Square
from clashgrid.rules.model.additions import open_to_games
from clashgrid.rules.model.agenda import QuestionKind
from clashgrid.rules.model.basics import DamageType, Defence, Die, WeaponKind
from clashgrid.rules.model.commands import SomeCommand
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Preferences


class Tip(Data):
    name: str
    text: str


class Boost(Data):
    """An optional effect, picked by its `name`. Only one of a `group` can be picked."""

    name: str
    text: str
    group: str


class Dial(Data):
    """A number to pick for the effect `name`, sent in `amounts`."""

    name: str
    label: str
    least: int
    most: int


class AllyPick(Data):
    """The effect `name` goes to at most `most` of `among`, sent in `allies`. With none sent, to the first ones."""

    name: str
    most: int
    among: tuple[str, ...]


class ReportSection(Data):
    """Part of what an import has to tell. One that needs no attention is `folded`."""

    heading: str
    lines: tuple[str, ...]
    folded: bool = False


class Form(Data):
    """The choices that one Attack or reaction offers, named after the command's fields. Empty or zero: not offered.

    `automatic_fire` is how many strikes opting in gives. `tools` may be put on each of `dice` dice (or each strike of
    Automatic Fire, or each target picked). `arrange` maps a status to those it may become. `step` is the length of
    `move_before` or `move_after`, and `ammo` the most that may be put in.
    """

    kinds: tuple[WeaponKind, ...]
    damage_types: tuple[DamageType, ...]
    automatic_fire: int
    tools: tuple[str, ...]
    dice: int
    fragile_type: bool
    fragile_types: tuple[DamageType, ...]
    arrange: Mapping[str, tuple[str, ...]]
    step: int
    boosts: tuple[Boost, ...]
    ally: bool
    ammo: int
    assisted: bool = False
    thrown: int = 0
    """How far the weapon can be thrown, before any run-up."""
    dials: tuple[Dial, ...] = ()
    allies: AllyPick | None = None
    menus: "tuple[Blank, ...]" = ()
    """Each may be left unpicked."""
    step_after: bool = True
    """With false, the step can only come before."""


class Blank(Data):
    """A `field` of a command to ask the user for: one of `options`, each a value and its text, or else words."""

    field: str
    label: str
    options: tuple[tuple[str, str], ...] = ()
    longest: int = 0


class Switch(Data):
    """A `field` of a command that the user may set to true."""

    field: str
    label: str
    text: str


class Offer(Data):
    """A command that is ready to send, unless `refusal` says why not. One that has an `aim` needs its target first.

    An attack is listed by its `title` under its `group`, and sent by a button that says `verb`. `most_times` is the
    limit of the command's `times`, if it has one. With `any_turn`, it stays on offer when the turn passes.
    """

    label: str
    command: SomeCommand
    cost: str
    refusal: str | None
    tips: tuple[Tip, ...] = ()
    aim: Literal["target", "targets", "toward"] | None = None
    most_targets: int = 1
    form: Form | None = None
    group: str = ""
    title: str = ""
    verb: str = "Confirm"
    most_times: int = 0
    target_optional: bool = False
    any_turn: bool = False
    blank: Blank | None = None
    pressing: bool = False
    """It belongs to the moment, as breaking free does, and so is not folded away."""
    switches: tuple[Switch, ...] = ()
    keeps_target: bool = False
    """It starts out aimed at the character's last target."""


class Prompt(Data):
    """An open question with its `answers`. For a move, put one of `squares` in the answer's `to`.

    `stake` says what else hangs on the answer, such as the rest of a move.
    """

    id: str
    kind: QuestionKind
    title: str
    answers: tuple[Offer, ...]
    squares: tuple[Square, ...] = ()
    stake: str | None = None


class Caution(Data):
    """A reason to think again: `who` is an ally in the way, is provoked, enters a hazard, or cannot be harmed."""

    kind: Literal["ally", "provokes", "hazard", "futile"]
    who: str
    text: str


class Risk(Data):
    """A move that ends on one of these `squares` comes with this `warning`."""

    warning: Caution
    squares: tuple[Square, ...]


class TurnProgress(Data):
    """How far a turn has got, in a game where ending one that is not `used` has a price."""

    used: bool
    text: str


class Controls(Data):
    """`attacks` has one offer for each weapon and skill together, or for each gun and mode.

    `reachable` is x, y and cost for each square that a move can end on; it is null where movement has no limit.
    `risks` has the warnings of those moves, but for the `unchecked` squares, of which only a preview can tell.
    `burstable` lists the statuses that `preferences.spared` may name.
    """

    by: str
    rev: int
    reachable: tuple[tuple[int, int, int], ...] | None
    attacks: tuple[Offer, ...]
    actions: tuple[Offer, ...]
    prompt: Prompt | None
    can_take_back: bool
    preferences: Preferences
    burstable: tuple[str, ...]
    risks: tuple[Risk, ...] = ()
    unchecked: tuple[Square, ...] = ()
    progress: TurnProgress | None = None


class Odds(Data):
    """Against one kind of answer: the chance to win the clash, and the HP damage expected each way."""

    answer: Literal["none", Defence]
    win: float
    dealt: float
    taken: float
    pool: str = "hp"
    """The one in whose points `dealt` is counted."""


class Aimed(Data):
    """One strike. `assumed` says that the odds stand on a dossier, as the viewer may not read the sheet."""

    id: str
    ally: bool
    main: bool
    die: Die | None
    odds: tuple[Odds, ...]
    assumed: bool


class Chance(Data):
    """One way that a check can come out."""

    label: str
    chance: float


class Preview(Data):
    """What a command would do, as far as the viewer may know. `code` and `message` say why it would be refused.

    `in_range` is every square that the weapon reaches; `squares` is the line, area or path; `steps` is where
    `move_before` or `move_after` may go. For an answer, `strikes` holds the one clash, seen from the answering side.
    `caveat` says what the odds assume, where they stand on something that the viewer may not know.
    """

    code: str | None = None
    message: str | None = None
    cost: tuple[Part, ...] = ()
    in_range: tuple[Square, ...] = ()
    squares: tuple[Square, ...] = ()
    steps: tuple[Square, ...] = ()
    strikes: tuple[Aimed, ...] = ()
    provokes: tuple[str, ...] = ()
    warnings: tuple[Caution, ...] = ()
    caveat: str | None = None
    outcome: str | None = None
    """What would happen, where no dice decide it."""
    chances: tuple[Chance, ...] = ()


class Measure(Data):
    distance: int
    clear: bool


class EffectReport(Data):
    """One line of an item: as it is written, what it does and what it costs."""

    label: str
    text: str
    ep: int
    manual: bool


class ItemReport(Data):
    """`ep` is net of refunds. `slot` and `index` say where the item is on the sheet.

    An effect that needs a kind of weapon works on this item only if that is among its `kinds`.
    """

    slot: Literal["weapons", "outfit", "augment", "skills", "tools", "spare_outfits"]
    index: int
    item: str
    ep: int
    budget: int
    effects: tuple[EffectReport, ...]
    kinds: tuple[WeaponKind, ...]


class FormReport(Data):
    """Of the sheet as one of its forms makes it."""

    items: tuple[ItemReport, ...]
    maxima: Mapping[str, int]


class Growth(Data):
    """How far a sheet has come. `points` are those spent on stats and those that it has, and the `_at` are in XP."""

    xp: int
    rank: int
    level: int
    next_level_at: int
    next_rank_at: int | None
    points: tuple[int, int]
    stat_range: tuple[int, int]
    unspent: tuple[str, ...]


class SheetReport(Data):
    """A sheet with `errors` is refused; one with `warnings` plays. `maxima` is by pool."""

    items: tuple[ItemReport, ...]
    maxima: Mapping[str, int]
    warnings: tuple[str, ...]
    errors: tuple[str, ...]
    forms: tuple[FormReport, ...] = ()
    growth: Growth | None = None


class HomebrewReport(Data):
    """The description of each effect and status, in the order given."""

    effects: tuple[str, ...]
    statuses: tuple[str, ...]


class CatalogueEffect(Data):
    """`costs` is the EP on each host that can carry it ("tool" too), for each N unless `cap` is 1."""

    name: str
    group: str
    text: str
    negative_text: str | None
    costs: Mapping[str, int]
    needs: WeaponKind | None
    cap: int | None
    positive: bool
    picks_result: bool
    picks_side: bool
    picks_type: bool
    manual: bool


class CatalogueStatus(Data):
    name: str
    text: str
    harmful: bool


@open_to_games
class ItemPreset(Data):
    """What an item's `preset` may name. A list added to it, such as `sizes`, has the choices for the item's `size`."""

    name: str
    text: str


class EnemyChoices(Data):
    """What the `enemy` query takes."""

    roles: tuple[Tip, ...]
    ranks: tuple[int, ...]
    themes: tuple[Tip, ...]


class MadeEnemy(Data):
    sheet: Sheet
    report: SheetReport


class Catalogue(Data):
    """`traits` explains forms, hands and outfit properties by their value on the sheet.

    `starters` are sheets that can fight as they are. `schema` is a JSON Schema for drawing editors: its `$defs` include
    Sheet, Options and Homebrew, with only the parts that the table's game uses.
    """

    effects: tuple[CatalogueEffect, ...]
    statuses: tuple[CatalogueStatus, ...]
    traits: tuple[Tip, ...]
    presets: tuple[ItemPreset, ...]
    starters: tuple[Sheet, ...]
    schema: Mapping[str, Any]
    marks: tuple[Tip, ...] = ()
    enemies: EnemyChoices | None = None
