"""Everything that can be asked of a table. Characters and scenes are named by id, items by name."""

from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, UnsetType

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import (
    MAX_BRUSHED,
    MAX_CHARACTERS,
    MAX_CHAT,
    MAX_ITEMS,
    MAX_SIDE,
    Count,
    Id,
    Name,
    NewName,
    Notes,
    Number,
)
from clashgrid.rules.grid.layout import Arrival, Coordinate, Doors, Lamps, Layout, Line, Patches, Side, Square, Wall
from clashgrid.rules.model.agenda import Choices, Ids, Reply
from clashgrid.rules.model.basics import Pool, PoolLevels, Standing, Team
from clashgrid.rules.model.edits import Adjustment, Edit
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.holding import HoldingText
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Recruit

Counts = Annotated[dict[Name, Count], Meta(max_length=10 * MAX_ITEMS)]
SquareSide = Annotated[float, Meta(ge=1 / MAX_SIDE, le=MAX_SIDE)]
Times = Annotated[int, Meta(ge=1, le=100)]
WhichDoor = int | Line  # Not `Count`: msgspec 0.23 crashes on a union of a bounded number and a fixed tuple.


class Command(Data, tag_field="do", kw_only=True, omit_defaults=True):
    id: Id = ""
    """Made by the client. A repeated id gets the first answer and does nothing."""

    is_step: ClassVar[bool] = True
    """Whether undo takes it back on its own."""
    while_waiting: ClassVar[bool] = False
    """Whether it is accepted while a question is open."""


class GmCommand(Command):
    """Only the GM may send it."""


class Deed(Command, kw_only=True):
    """Something that one character does, sent by its owner or the GM."""

    by: Id
    force: bool = False
    """The GM waives the turn, the range and whatever cannot be paid."""


class Start(GmCommand, tag="start"):
    """Start combat in the active scene. With `scene`, it is refused unless that is the active one."""

    scene: Id | None = None


class EndTurn(Command, tag="end-turn"):
    """End the current turn. With `by` and `round`, it is refused if that turn has already ended."""

    by: Id | None = None
    round: Count | None = None


class EndRound(GmCommand, tag="end-round"):
    """End every turn left in the round."""


class EndCombat(GmCommand, tag="end-combat"):
    """End combat, dropping any open question."""

    while_waiting = True


class Spring(GmCommand, tag="spring"):
    """Lurkers stop lurking, and take the next turns after the current one. The hidden stay hidden."""

    characters: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MAX_CHARACTERS)]

    while_waiting = True


class Move(Deed, tag="move"):
    """Walk to a square by the cheapest legal path through the waypoints."""

    to: Square
    via: Annotated[tuple[Square, ...], Meta(max_length=10)] = ()


class Attack(Choices, tag_field="do", tag="attack", kw_only=True):
    """Attack a `target`, several `targets`, or `toward` a square with a line or an area."""

    id: Id = ""
    by: Id
    force: bool = False
    target: Id | None = None
    targets: Ids = ()
    toward: Square | None = None
    automatic_fire: bool = False
    thrown: bool = False
    """Throw a melee weapon, which then lies where the target stood."""
    off_hand: bool = False
    """Follow an Attack with the other weapon, for Reactions."""

    is_step: ClassVar[bool] = True
    while_waiting: ClassVar[bool] = False


class Answer(Reply, tag_field="do", tag="answer", kw_only=True):
    """Answer the open question `prompt`."""

    id: Id = ""
    prompt: Id
    force: bool = False
    timed_out: bool = False
    """Set by the answer timer."""

    is_step: ClassVar[bool] = False
    while_waiting: ClassVar[bool] = True


class UseDoor(Command, tag="door"):
    """Open or shut a door, by its line or its index in the sender's view. A player needs a character beside it."""

    door: WhichDoor
    open: bool
    scene: Id | None = None
    by: Id | None = None
    """Who works it. Without one, it is the GM's own doing, or that of a player's character beside it."""


class SetDoor(GmCommand, tag="set-door"):
    """Lock or unlock a door, make it secret (which shuts it), or reveal it."""

    door: WhichDoor
    scene: Id | None = None
    secret: bool | None = None
    locked: bool | None = None


class UseLamp(Deed, tag="lamp"):
    """Light or douse the lamp on a character's sheet. It is free, and in combat a player does it on their own turn."""

    lit: bool


class ResumeAutopilot(GmCommand, tag="resume-autopilot"):
    """Let autopilot go on after an Undo has held it."""

    is_step = False
    while_waiting = True


class Prefer(Deed, tag="prefer"):
    """Set a standing answer, the statuses not to burst, or (the GM only) autopilot."""

    standing: Standing | None = None
    spared: Ids | None = None
    autopilot: bool | None = None

    is_step = False
    while_waiting = True


class SetSheet(Deed, tag="set-sheet"):
    """Replace a character's sheet, or `edit` parts of it. Players may do so outside combat."""

    sheet: Sheet | None = None
    edit: Edit | None = None

    @property
    def picture(self) -> str | None:
        """The picture that it would put on the sheet, if it names one."""
        named = self.edit.now.get("picture") if self.edit else self.sheet and self.sheet.picture
        return named if isinstance(named, str) else None

    @property
    def form_pictures(self) -> set[str]:
        """Those that it would put on the sheet's forms."""
        if self.edit is None:
            return {form.picture for form in (self.sheet.forms if self.sheet else ()) if form.picture}
        forms = self.edit.now.get("forms")
        named = (form.get("picture") for form in (forms if isinstance(forms, list) else ()) if isinstance(form, dict))
        return {picture for picture in named if isinstance(picture, str)}


class Say(Command, tag="say"):
    """Chat. `/roll 2d6+1` rolls, `/w NAME text` whispers, and `/gm` or `whisper` tells only the GM.

    The GM may speak as a `character`, who is not named while the party cannot see it, or under any `alias`.
    """

    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT)]
    whisper: bool = False
    character: Id | None = None
    alias: NewName | None = None

    is_step = False
    while_waiting = True


class Undo(Command, tag="undo"):
    """Take back the last whole step. With `rev`, it is refused if another step or undo has come since then."""

    rev: Annotated[int, Meta(ge=0)] | None = None

    is_step = False
    while_waiting = True


class HoldingScreen(GmCommand, tag="holding-screen"):
    """Cover the spectators' pages and overlays with a screen that says `text`. With none, take it down."""

    text: HoldingText | None = None

    is_step = False
    while_waiting = True


class Pause(GmCommand, tag="pause"):
    """While paused, players can only chat, set preferences and keep their belongings."""

    paused: bool = True

    is_step = False
    while_waiting = True


class LoadChange(Data):
    loaded: Count | None = None
    spares: Count | None = None


class Set(GmCommand, tag="set"):
    """Set any of a character's numbers and flags. Statuses, tools and clips that are not named stay as they are."""

    character: Id
    hp: Count | None = None
    st: Count | None = None
    sp: Number | None = None
    light: Count | None = None
    ammo: Count | None = None
    actions: Count | None = None
    reactions: Count | None = None
    movement: Count | None = None
    initiative: Number | None = None
    pools: PoolLevels = {}  # noqa: RUF012
    """Any of the game's pools by its key, such as one that has no field here."""
    temporary: dict[Pool, Count] = {}  # noqa: RUF012
    statuses: Counts = {}  # noqa: RUF012
    next_round: Counts = {}  # noqa: RUF012
    tools: Counts = {}  # noqa: RUF012
    clips: Annotated[dict[Name, LoadChange], Meta(max_length=MAX_ITEMS)] = {}  # noqa: RUF012
    staggered: bool | None = None
    side: Team | None = None
    part_of: Id | None = None
    """Makes it a part of that character, or with an empty id of none."""
    hidden: bool | None = None
    lurking: bool | None = None
    shared: bool | None = None
    notes: Notes | None = None
    add: Adjustment | None = None
    """Adds to the numbers as they stand when it arrives, or takes from them."""
    edit: Edit | None = None
    """An edit of `notes`, which is refused if they have changed meanwhile."""

    while_waiting = True


class Damage(GmCommand, tag="damage"):
    """Deal damage as it stands, with no resistance. A negative amount heals. The summary credits `source`."""

    character: Id
    amount: Number
    pool: Id = "hp"
    source: Id | None = None

    while_waiting = True


class ApplyDamage(GmCommand, tag="apply-damage"):
    """Where the GM rules on hits, deal rolled damage to its target, once. `roll` is its `key` in the log."""

    roll: Id

    while_waiting = True


class Place(GmCommand, tag="place"):
    """Put a token on any free square, with no path."""

    character: Id
    at: Square

    while_waiting = True


class AddCharacter(GmCommand, tag="add-character"):
    """Add `count` copies to a scene (default: the active one). In combat they roll initiative and join in."""

    recruit: Recruit
    count: Times = 1
    scene: Id | None = None
    homebrew: Homebrew | None = None
    """The table gains what it lacks of this."""

    while_waiting = True


class Duplicate(GmCommand, tag="duplicate"):
    """Add fresh copies of a character beside it."""

    character: Id
    count: Times = 1

    while_waiting = True


class RemoveCharacter(GmCommand, tag="remove-character"):
    """Take a character off the table."""

    character: Id

    while_waiting = True


class Reorder(GmCommand, tag="reorder"):
    """Set the turn order, naming every combatant once."""

    order: Annotated[tuple[Id, ...], Meta(max_length=MAX_CHARACTERS)]

    while_waiting = True


class SetRoster(GmCommand, tag="set-roster"):
    """Keep a `sheet` and its `notes` in the roster under a name, `edit` them, or with neither drop that name."""

    name: NewName
    sheet: Sheet | None = None
    notes: Notes | None = None
    if_taken: Literal["replace", "refuse", "keep-both"] = "replace"
    edit: Edit | None = None


class SetTable(GmCommand, tag="set-table"):
    """Rename the table, replace its options or its homebrew, or `edit` parts of the three."""

    name: NewName | None = None
    options: Options | None = None
    homebrew: Homebrew | None = None
    edit: Edit | None = None

    while_waiting = True


class AddScene(GmCommand, tag="add-scene"):
    """Add a scene, which players do not see until it is shown. The table gains the `homebrew` that it lacks.

    With `picture_only` it is just its picture: it has no grid, tokens or fog, and nobody moves or fights in it.
    """

    name: NewName
    layout: Layout
    doors: Doors = ()
    picture: Id | None = None
    recruits: Annotated[tuple[Recruit, ...], Meta(max_length=MAX_CHARACTERS)] = ()
    show: bool = False
    homebrew: Homebrew | None = None
    dark: bool = False
    lamps: Lamps = ()
    arrival: Arrival = ()
    picture_only: bool = False

    while_waiting = True


class Stroke(Data):
    """A wall, door or window replaces what it runs along. A room, corner to corner, fills in round what is there."""

    tool: Literal["wall", "door", "window", "room"]
    line: Line
    secret: bool = False
    locked: bool = False
    """Both are for a door."""


class Cut(Data):
    """The `part` to take out of the wall that has the line `wall`."""

    wall: Line
    part: Line


class EditScene(GmCommand, tag="edit-scene"):
    """Change a scene. What is erased is matched by value, so edits by two GMs do not collide. Tokens step clear."""

    scene: Id
    name: NewName | None = None
    size: tuple[Side, Side] | None = None
    picture: Id | UnsetType | None = UNSET
    add_walls: tuple[Wall, ...] = ()
    erase_walls: tuple[Wall, ...] = ()
    add_doors: Doors = ()
    erase_doors: Doors = ()
    add_solids: tuple[Square, ...] = ()
    erase_solids: tuple[Square, ...] = ()
    cut_walls: tuple[Cut, ...] = ()
    draw: Stroke | None = None
    open_doors: Literal["keep", "to-windows"] = "keep"
    dark: bool | None = None
    add_lamps: Lamps = ()
    erase_lamps: Lamps = ()
    add_terrain: Patches = ()
    erase_terrain: tuple[Square, ...] = ()
    arrival: Arrival | None = None


class Fog(GmCommand, tag="fog"):
    """Reveal or cover `squares` and a `box` of a scene, or with neither all of it. A reset covers all of it.

    The party explores again what it sees. Where sight would hide nothing, a cover stays until it is revealed.
    """

    action: Literal["reveal", "cover", "reset"]
    scene: Id | None = None
    squares: Annotated[tuple[Square, ...], Meta(max_length=MAX_BRUSHED)] | None = None
    box: tuple[Number, Number, Number, Number] | None = None
    """The squares at two opposite corners, both included."""

    while_waiting = True


class AlignGrid(GmCommand, tag="align-grid"):
    """Line the grid up with a scene's picture. Give a `corner` and the size of a new `square`, both in present squares.

    All that is on the map keeps its place on the picture. What was explored is forgotten.
    """

    scene: Id
    corner: tuple[Coordinate, Coordinate]
    square: tuple[SquareSide, SquareSide]


class ShowScene(GmCommand, tag="show-scene"):
    """Make a scene the active one, outside combat. The party comes along."""

    scene: Id


class RemoveScene(GmCommand, tag="remove-scene"):
    """Delete a scene that is not the active one, with the characters in it."""

    scene: Id


SomeCommand = Command | Attack | Answer
"""A command of any game. `engine.AnyCommand` is the union of them all, for decoding."""
