"""What a viewer is sent. These are not the state's types, so a new state field is private until it is put here."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from clashgrid.rules.base.data import Data
from clashgrid.rules.grid.layout import Door, Lamp, Layout, Square
from clashgrid.rules.model.additions import open_to_games
from clashgrid.rules.model.agenda import QuestionKind
from clashgrid.rules.model.basics import Cover, GameName, Panic, Team
from clashgrid.rules.model.belongings import Belongings
from clashgrid.rules.model.checks import CheckAsked, CheckMade, Rider
from clashgrid.rules.model.dossiers import Dossier
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.events import AnyEvent
from clashgrid.rules.model.handouts import Handout
from clashgrid.rules.model.icons import Icon, TokenIcon
from clashgrid.rules.model.markings import DrawingView, Pin
from clashgrid.rules.model.marks import MarkView
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.proposals import Proposal
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import RosterCard


class Load(Data):
    """The ammunition of a weapon that keeps its own: `loaded` of its `size`, and `spares` that each fill it."""

    loaded: int
    spares: int
    size: int


@open_to_games
class Numbers(Data, gc=False, omit_defaults=True):
    """Exact figures, for those who may read the sheet. Each pool is its value and its maximum.

    A pool that the game lacks is left out, and one with no field here is under `pools`.
    """

    hp: tuple[int, int]
    st: tuple[int, int] | None = None
    sp: tuple[int, int] | None = None
    light: tuple[int, int] | None = None
    ammo: int | None = None
    actions: int = 0
    reactions: int = 0
    movement: int = 0
    initiative: int | None = None
    held: tuple[str, ...] = ()
    readied: tuple[str, ...] = ()
    """The trigger of each Action that it has set aside."""
    temporary: Mapping[str, int] = {}
    tools: Mapping[str, int] = {}
    clips: Mapping[str, Load] = {}
    """By weapon."""
    pools: Mapping[str, tuple[int, int]] = {}
    points: int = 0
    """Stat points that are waiting to be spent."""
    check: CheckMade | None = None
    """Its latest check that the viewer knows of."""
    asked: CheckAsked | None = None
    riders: tuple[Rider, ...] = ()
    assists: int = 0


class CharacterView(Data, gc=False, omit_defaults=True):
    """`bars` has a percentage for each of `system.bars`, rounded up to fifths without `numbers`.

    It is null for a pool whose maximum is 0. Defaults are left out.
    """

    name: str
    side: Team
    scene: str
    at: Square
    size: int
    bars: tuple[int | None, ...]
    picture: str | None = None
    numbers: Numbers | None = None
    statuses: Mapping[str, int] = {}
    next_round: Mapping[str, int] = {}
    staggered: bool = False
    defeated: bool = False
    panic: Panic | None = None
    cover: Cover = "none"
    protecting: bool = False
    shared: bool = False
    hidden: bool = False
    unseen: bool = False
    """For the GM: party vision keeps this character from the players."""
    notes: str = ""
    autopilot: bool = False
    lurking: bool = False
    """For the GM: the party has yet to see it, so it takes no turns."""
    form: str = ""
    """The name of the form that it is in. Its entry in `sheets` is without that."""
    part_of: str | None = None
    """The id of its body, if the viewer can see that."""
    lamp: int = 0
    """The radius of the lamp that it has lit."""
    flash: bool = False
    """It has just fired, which in a dark scene lights its own squares."""
    marks: tuple[MarkView, ...] = ()
    lying: Mapping[str, Square] = {}
    """Where each weapon that it has thrown lies."""
    dossier: Dossier | None = None
    """What the party has seen of it, if its sheet is kept from the party."""
    icon: TokenIcon | None = None


class SceneView(Data):
    """The party has the doors and lamps that it knows of, as it last saw them. Only the GM is told its `name`."""

    name: str
    picture: str | None
    doors: tuple[Door, ...]
    dark: bool
    lamps: tuple[Lamp, ...]
    arrival: tuple[Square, ...]
    """For the GM, as is the next."""
    explored: bytes | None
    """What the view's `explored` will be when this scene is shown. It is null for the active one."""
    picture_only: bool = False
    """It is to be drawn with no grid and no tokens."""


class Figure(Data):
    """One of a character's numbers. `key` is its name in `numbers` and in `set`, or else in their `pools`."""

    key: str
    label: str
    show_max: bool = False


HP = Figure("hp", "HP")


class Words(Data, omit_defaults=True):
    """A game's own wording, where the page's would not suit it."""

    unanswered: str | None = None
    """For an attack that meets no defence."""
    answer: str | None = None
    attack_wins: str | None = None
    defence_wins: str | None = None
    """These three label the odds."""
    maxima: str | None = None
    forms: str | None = None
    """These two explain their part of a sheet."""


class SystemView(Data, kw_only=True):
    """What a client needs to know to draw a game, so that it need not know which game it is."""

    pools: tuple[Figure, ...] = (HP,)
    bars: tuple[Figure, ...] = (HP,)
    """The pools on a token, in the order of a character's `bars`."""
    bar_hues: Mapping[str, int] = {}
    """By pool. Without them, the first bar is green and the rest are amber."""
    wounds: tuple[str, ...] = ("hp",)
    """The pools whose loss counts as damage taken."""
    temporary: tuple[str, ...] = ("hp",)
    """The pools that can have temporary points."""
    counts: tuple[Figure, ...] = ()
    """Shown on a character's card."""
    turn_counts: tuple[Figure, ...] = ()
    """What a turn spends, shown on the card in combat."""
    order_count: Figure | None = None
    """Shown at each place in the turn order."""
    means: tuple[Figure, ...] = ()
    """Shown over a question: what there is to answer with."""
    stats: tuple[Figure, ...] = ()
    """Those of a sheet's `stats` that `check` can roll."""
    flags: tuple[str, ...] = ()
    """The switches of `set` that not every game has."""
    conditions: Mapping[str, str] = {}
    """What each condition of a character means, by its field."""
    standing: Mapping[str, str] = {}
    """The label of each standing answer."""
    status_hues: Mapping[str, int] = {}
    status_icons: Mapping[str, Icon] = {}
    action_icons: Mapping[str, Icon] = {}
    """By a command's `do`, or an answer's `with`."""
    street: Literal["cobbles", "asphalt"] = "cobbles"
    """The ground of a map that has no picture."""
    currency: str = "coins"
    imports_actors: bool = False
    downtime: bool = False
    """Whether it has `rest` and `award`."""
    autopilot: bool = False
    words: Words = Words()


class TableView(Data):
    name: str
    game: GameName
    options: Options
    paused: bool
    active: str
    system: SystemView
    holding: str | None = None


class CombatView(Data, omit_defaults=True):
    """`turn` is null while it belongs to someone unseen. `victors`, for the GM, is the only side left standing."""

    round: int
    order: tuple[str, ...]
    turn: str | None
    victors: Team | None
    holds: Mapping[str, str | None] = {}
    """Each character that is held, and by whom: null for someone unseen."""


class QuestionView(Data):
    """Who the table is waiting for. The `controls` query gives its owner the answers on offer."""

    id: str
    kind: QuestionKind | Literal["decision"]
    who: str
    against: str | None


class UndoView(Data):
    """What the next Undo takes back, and the names of those whom that shows to the party or takes from its sight."""

    what: str
    reveals: tuple[str, ...]
    hides: tuple[str, ...]


class LogLine(Data):
    """An event, and the same in plain words."""

    event: AnyEvent
    text: str


class LogEntry(Data, omit_defaults=True):
    """Entries with one `step` belong together, and are struck out by a later entry that `undoes` that step."""

    rev: int
    lines: tuple[LogLine, ...]
    names: Mapping[str, str]
    step: int | None = None
    undoes: int | None = None


class View(Data):
    """All that one viewer may know. Only the GM has scenes besides the active one, and the roster.

    `waiting` says that a question is open, even one that the viewer may not see. `fog` is a bitmap in base64 of
    the squares that the party sees, or null if nothing limits its sight: square (x, y) is bit `y * width + x`, counting
    from the lowest bit of the first byte. `explored` is one of the squares that it knows, or null for all of them.
    """

    rev: int
    table: TableView
    homebrew: Homebrew
    combat: CombatView | None
    questions: tuple[QuestionView, ...]
    waiting: bool
    fog: bytes | None
    explored: bytes | None
    scenes: Mapping[str, SceneView]
    layouts: Mapping[str, Layout]
    characters: Mapping[str, CharacterView]
    sheets: Mapping[str, Sheet]
    roster: Mapping[str, Sheet]
    roster_cards: Mapping[str, RosterCard]
    undo: UndoView | None
    """For the GM, as are the next two."""
    autopilot_held: bool
    """An Undo has stopped autopilot until `resume-autopilot`."""
    unapplied: tuple[str, ...]
    """The keys of the damage rolls that `apply-damage` still takes."""
    proposals: Mapping[str, Proposal]
    """By seat: a player's own, or for the GM all."""
    drawings: Mapping[str, DrawingView]
    pins: Mapping[str, Pin]
    """For the GM."""
    handouts: Mapping[str, Handout]
    belongings: Mapping[str, Belongings]
    """Those of the viewer's own characters, by id. One who has nothing is left out."""


class Amendment(Data, omit_defaults=True):
    """Changes the bitmap or the list to which `path` leads from the view."""

    path: tuple[str | int, ...]
    flip: tuple[int, ...] | None = None
    """How many bits to pass over, how many to flip, and so on."""
    splice: list[list[Any]] | None = None
    """The new list in pieces: `[start, stop]` is a run of the old one, and `[item]` is one item."""


class Update(Struct, omit_defaults=True):
    """Brings a view from `base` to `rev`. A field replaces the view's; in a mapping each key does, and null removes."""

    base: int
    rev: int
    table: TableView | UnsetType = UNSET
    homebrew: Homebrew | UnsetType = UNSET
    combat: CombatView | UnsetType | None = UNSET
    questions: tuple[QuestionView, ...] | UnsetType = UNSET
    waiting: bool | UnsetType = UNSET
    fog: bytes | UnsetType | None = UNSET
    explored: bytes | UnsetType | None = UNSET
    scenes: Mapping[str, SceneView | None] = {}
    layouts: Mapping[str, Layout | None] = {}
    characters: Mapping[str, CharacterView | None] = {}
    sheets: Mapping[str, Sheet | None] = {}
    roster: Mapping[str, Sheet | None] = {}
    roster_cards: Mapping[str, RosterCard] | UnsetType = UNSET
    undo: UndoView | UnsetType | None = UNSET
    autopilot_held: bool | UnsetType = UNSET
    unapplied: tuple[str, ...] | UnsetType = UNSET
    drawings: Mapping[str, DrawingView | None] = {}
    pins: Mapping[str, Pin | None] = {}
    proposals: Mapping[str, Proposal | None] = {}
    handouts: Mapping[str, Handout | None] = {}
    belongings: Mapping[str, Belongings | None] = {}
    amend: tuple[Amendment, ...] = ()
    """Applied last, in order."""
    log: tuple[LogEntry, ...] = ()
