"""The whole state of a table. States share what they have in common, so none is changed once `apply` returns it.

A table keeps many states and characters. None is in a cycle, so they have `gc=False`, which spares the collector.
"""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import (
    MAX_CHARACTERS,
    MAX_HANDOUTS,
    MAX_ROSTER,
    MAX_SCENES,
    Count,
    Id,
    Name,
    Notes,
    Number,
)
from clashgrid.rules.grid.layout import Arrival, Body, Doors, Lamps, Layout, Square, body_at
from clashgrid.rules.model.additions import open_to_games
from clashgrid.rules.model.agenda import Action, AnyStep, Question
from clashgrid.rules.model.basics import POOL_FIELDS, Cover, GameName, Panic, PoolLevels, Standing, Team
from clashgrid.rules.model.belongings import NOTHING, Belongings
from clashgrid.rules.model.chart import Chart
from clashgrid.rules.model.checks import NO_CHECKS, Checks
from clashgrid.rules.model.dossiers import Dossiers
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.events import Audience, Score
from clashgrid.rules.model.handouts import Handout
from clashgrid.rules.model.holding import HoldingText
from clashgrid.rules.model.holds import Grip, TurnOf
from clashgrid.rules.model.markings import Drawing, Pin
from clashgrid.rules.model.marks import Mark
from clashgrid.rules.model.memory import NO_MEMORY, NO_REACTIONS, Memory, Reactions, Spill
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.proposals import Proposal
from clashgrid.rules.model.sheet import Sheet


class Shelved(Data):
    """An item that was taken off a sheet partly used, so that putting it back does not refill it."""

    name: Name
    likeness: str
    used: int
    spares_used: int = 0


class Lying(Data):
    """Where a thrown weapon fell. If it fell by someone `unseen`, only the GM is shown it."""

    at: Square
    unseen: bool = False


class Account(Data):
    """One of a character's counts: a pool by its key, or one such as "loaded" or "spares" of an `item`, by its id."""

    count: str
    item: Id = ""


class Overdraft(Data):
    """What was lost or spent beyond what a lowered maximum leaves room for. It counts again if the maximum rises."""

    account: Account
    amount: int


class RosterCard(Data):
    """What the roster keeps beside a sheet: an id that stays through a rename, and the GM's notes."""

    id: Id
    notes: Notes = ""


class Preferences(Data):
    """How a character's owner wants it played. Undo leaves these alone."""

    standing: Standing = "ask"
    spared: tuple[str, ...] = ()
    """The statuses that this character's hits do not burst."""
    autopilot: bool = False


class Transformed(Data):
    """The id of the `form` that a character is in. `beneath` has the fields of its sheet that the form replaced."""

    form: Id
    beneath: Sheet


class Joint(Data):
    """Where a part sits on its `body`, in squares to the right of it and below."""

    body: Id
    offset: tuple[Number, Number]


@open_to_games
class Character(Struct, gc=False, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    id: Id
    sheet: Sheet
    scene: Id
    side: Team
    at: Square
    hidden: bool = False
    shared: bool = False
    notes: Notes = ""
    belongings: Belongings = NOTHING
    preferences: Preferences = Preferences()
    doused: bool = False
    """The lamp on its sheet is out."""
    transformed: Transformed | None = None
    part_of: Joint | None = None

    proposed_by: Id = ""
    """The seat that made it, if a player did."""
    may_lurk: bool = True
    met: bool = False
    """It is out of the party's sight, but has been in it since it was last hidden."""
    involved: bool = False
    """The party has seen it take part in something."""
    dossiers: Dossiers = {}
    stem: str = ""
    """The name that it was numbered from. Its number is settled when the party sees it."""

    hp: int
    st: int = 0
    sp: int = 0
    light: int = 0
    ammo: int = 0
    pools: Mapping[str, int] = {}
    """Those of its game that have no field."""
    temporary: Mapping[str, int] = {}
    statuses: Mapping[str, int] = {}
    next_round: Mapping[str, int] = {}
    tools: Mapping[str, int] = {}
    held: tuple[str, ...] = ()
    lying: Mapping[str, Lying] = {}
    """The weapons that it has thrown and not yet picked up."""
    overdrawn: tuple[Overdraft, ...] = ()
    shelved: tuple[Shelved, ...] = ()
    defeated: bool = False
    recovers_in_round: int | None = None
    panic: Panic | None = None

    initiative: int | None = None
    had_turn: bool = False
    actions: int = 0
    reactions: Reactions = NO_REACTIONS
    moved: int = 0
    odd_diagonals: bool = False
    dashed: int = 0
    halted: bool = False
    disengaged: bool = False
    swapped_weapon: bool = False
    protecting: bool = False
    cover: Cover = "none"
    evades_won: int = 0
    memory: Memory = NO_MEMORY
    marks: tuple[Mark, ...] = ()
    """Those that it bears."""
    checks: Checks = NO_CHECKS

    dealt: int = 0
    taken: int = 0
    ammo_spent: int = 0
    dealt_unseen: int = 0
    taken_unseen: int = 0
    """The parts of `dealt` and `taken` that the party did not witness."""
    inflicted_by: Mapping[str, Mapping[str, int]] = {}
    """For each status, how many of its stacks came from each other character."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def body(self) -> Body:
        return body_at(self.at, self.sheet.size)

    @property
    def lamp(self) -> int:
        """The radius of the lamp that it has lit, or 0."""
        return 0 if self.doused else self.sheet.lamp

    @property
    def staggered(self) -> bool:
        return self.recovers_in_round is not None

    @property
    def able(self) -> bool:
        return not self.defeated and self.recovers_in_round is None

    def moves_with(self, other: "Character") -> bool:
        """Whether it is that character, or one of its parts."""
        return self.id == other.id or (self.part_of is not None and self.part_of.body == other.id)

    def remember(self, **changes: object) -> None:
        self.memory = replace(self.memory, **changes)

    def remember_turn(self, **changes: object) -> None:
        self.memory = replace(self.memory, turn=replace(self.memory.turn, **changes))

    def level(self, pool: str) -> int:
        value: int = getattr(self, pool) if pool in POOL_FIELDS else self.pools.get(pool, 0)
        return value

    def set_level(self, pool: str, value: int) -> None:
        if pool in POOL_FIELDS:
            setattr(self, pool, value)
        else:
            self.pools = {**self.pools, pool: value}


class Recruit(Data):
    """A character about to join a table. Pools left out start full; with no `at` it takes a free square."""

    sheet: Sheet
    side: Team = "enemies"
    at: Square | None = None
    hidden: bool = False
    shared: bool = False
    notes: Notes = ""
    hp: Count | None = None
    st: Count | None = None
    sp: Number | None = None
    light: Count | None = None
    ammo: Count = 0
    statuses: dict[Name, Count] = {}  # noqa: RUF012
    lurking: bool = True
    """With false, it takes its turns even before the party has seen it."""
    pools: PoolLevels = {}  # noqa: RUF012
    doused: bool = False
    """Its lamp starts out unlit."""
    part_of: Name | None = None
    """The name of its body, or the id of one that is already at the table."""
    belongings: Belongings = NOTHING


class Scene(Data):
    """A map. Its picture covers the layout; `party_at` remembers where the party stood when it left."""

    name: Name
    layout: Layout
    doors: Doors = ()
    picture: Id | None = None
    party_at: Mapping[str, Square] = {}
    dark: bool = False
    lamps: Lamps = ()
    arrival: Arrival = ()
    """Where the party stands when the scene is shown."""
    picture_only: bool = False
    """It is shown with no grid, tokens or fog."""


class Combat(Data):
    round: int
    order: tuple[str, ...]
    turn: str | None
    acted: tuple[str, ...] = ()
    """Those whose place has come this round, with or without a turn. Read it through `passed`."""
    sprung: tuple[str, ...] = ()
    """Lurkers who take the next turns."""
    allows_lurking: bool = True
    """False in a combat that was stored before there were lurkers."""
    removed: tuple[Score, ...] = ()
    last_seen: Mapping[str, Score] = {}
    """For the party's summary: those who have left its sight, as it last saw them."""
    spills: tuple[Spill, ...] = ()
    delayed: tuple[str, ...] = ()
    """Those who have put off a turn that had started. It goes on where it stopped."""
    this_round: tuple[str, ...] = ()
    """The order as delays have changed it, if they have. Read it through `sequence`."""
    holds: Mapping[str, Grip] = {}
    """By the id of the one held."""
    unholdable: Mapping[str, tuple[TurnOf, ...]] = {}
    """Those who have got free, and the turns that must end before they can be held again."""

    @property
    def sequence(self) -> tuple[str, ...]:
        """The order of this round."""
        return self.this_round or self.order

    @property
    def passed(self) -> tuple[str, ...]:
        """`acted`, or in a combat that was stored without it, everyone up to the current turn."""
        return self.acted if self.acted or self.turn is None else self.order[: self.order.index(self.turn) + 1]

    @property
    def waiting(self) -> list[str]:
        """Those whose place is still to come this round, in order."""
        passed, order = self.passed, self.sequence
        if not self.sprung and order[: len(passed)] == passed:  # The usual case, which needs no search.
            return list(order[len(passed) :])
        placed = {*passed, *self.sprung}
        return [*self.sprung, *(character_id for character_id in order if character_id not in placed)]


class StepMark(Data):
    """The latest whole step, which began at `rev`. The owner of `retractable_by` may take it back."""

    rev: int
    retractable_by: str | None = None
    what: str = "the last step"
    """Its name, for the GM alone."""
    flipped: tuple[str, ...] = ()
    """Those whom it revealed to the party or concealed from it."""
    interrupts: bool = False
    """It was made while a question was open, so the next answer is no part of it."""
    known_to: Audience = Audience(party=True)
    """Who was told anything of it, and so is told if it is undone."""
    beneath: "StepMark | None" = None
    """A move that can still be taken back, since its player was told of nothing after it."""


class RolledDamage(Data):
    source: Id
    target: Id
    amount: int


class State(Struct, gc=False, kw_only=True, forbid_unknown_fields=True):
    rev: int = 0
    name: Name
    game: GameName
    options: Options = Options()
    homebrew: Homebrew = Homebrew()
    paused: bool = False
    holding: HoldingText | None = None
    """The words on the holding screen, while it is up."""
    scenes: Annotated[Mapping[str, Scene], Meta(max_length=MAX_SCENES)]
    active: Id
    charts: Annotated[Mapping[str, Chart], Meta(max_length=MAX_SCENES)] = {}
    """What the party knows of each scene."""
    characters: Annotated[Mapping[str, Character], Meta(max_length=MAX_CHARACTERS)] = {}
    """Those of every scene, in the order added."""
    roster: Annotated[Mapping[str, Sheet], Meta(max_length=MAX_ROSTER)] = {}
    roster_cards: Annotated[Mapping[str, RosterCard], Meta(max_length=MAX_ROSTER)] = {}
    drawings: Mapping[str, Drawing] = {}
    pins: Mapping[str, Pin] = {}
    proposals: Mapping[str, Proposal] = {}
    """By seat."""
    handouts: Annotated[Mapping[str, Handout], Meta(max_length=MAX_HANDOUTS)] = {}
    unseen: frozenset[str] = frozenset()
    """With party vision on, the enemies that no player character can see."""
    withdrawn: Mapping[str, int] = {}
    """Those hidden, or undone, before they had done anything. The party's past leaves each out, up to that revision."""
    combat: Combat | None = None
    action: Action | None = None
    agenda: tuple[AnyStep, ...] = ()
    questions: tuple[Question, ...] = ()
    last_step: StepMark | None = None
    stepped_at: int = 0
    """The revision of the latest step or undo."""
    stepped_openly_at: int = 0
    """The same, of those that a player was told of."""
    saved_over: Mapping[str, Sheet] = {}
    """The sheets that players have edited since the last step, as that step left them."""
    autopilot_held: bool = False
    unapplied: Mapping[str, RolledDamage] = {}
    """Rolled damage that the GM may still apply, by the `key` of its roll."""

    @property
    def scene(self) -> Scene:
        return self.scenes[self.active]

    @property
    def retractable(self) -> StepMark | None:
        """The move that its player may take back."""
        mark = self.last_step
        return mark and (mark if mark.retractable_by else mark.beneath)

    @property
    def applicable(self) -> tuple[str, ...]:
        """The rolls of `unapplied` whose target is still at the table."""
        return tuple(roll for roll, damage in self.unapplied.items() if damage.target in self.characters)

    def allies_of(self, character: Character) -> list[Character]:
        """The others of its side in the active scene, standing or not. A neutral has none."""
        if character.side == "neutral":
            return []
        return [other for other in self.present() if other.side == character.side and other.id != character.id]

    def body_of(self, part: Character) -> Character | None:
        return self.characters.get(part.part_of.body) if part.part_of else None

    def parts_of(self, body: Character) -> list[Character]:
        return [other for other in self.characters.values() if other.part_of and other.part_of.body == body.id]

    def present(self) -> list[Character]:
        """The characters of the active scene, in the order added."""
        return [character for character in self.characters.values() if character.scene == self.active]
