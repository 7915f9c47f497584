"""What happened, for the log, the clash cards and the animations."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from clashgrid.rules.base.data import Data, Part
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.model.additions import with_kinds_of
from clashgrid.rules.model.bases import Event, GameEvent, Readers
from clashgrid.rules.model.basics import DamageType, Roll, Team, ThrowKind
from clashgrid.rules.model.checks import Band
from clashgrid.rules.model.sheet import Resistance

NoteKind = Literal[
    "combat-started", "round", "turn", "action", "door", "staggered", "recovered", "defeated", "panic",
    "revealed", "reminder", "forced", "gm", "undo", "timeout", "form",
    "belongings", "handout", "burst", "breached",
]  # fmt: skip
AttackShape = Literal["single", "burst", "volley", "spread", "line", "ricochet", "area"]
ITEM_JOINT = " · "


class Note(Event, tag="note"):
    """A line of prose, in which `{who}` and `{other}` stand for the two names.

    With `audience` "sheet" it is only for those who may read the sheet of `who`.
    """

    kind: NoteKind
    text: str
    audience: Readers = "all"


class Moved(Event, tag="moved"):
    """`path` begins with the square left. The party is told only the squares that it could see."""

    path: tuple[Square, ...]
    cause: str = ""


class Attacked(Event, tag="attacked"):
    """An Attack is declared. `squares` is its line or area, and `style` the effect that shaped it."""

    weapon: str
    ranged: bool
    targets: tuple[str, ...]
    skill: str | None = None
    style: str | None = None
    squares: tuple[Square, ...] = ()
    shape: AttackShape = "single"
    """How it looks: a burst is many rounds on one roll, a volley many rolls at one target, a spread one at each."""


class Throw(Data):
    """One side of a clash card."""

    kind: ThrowKind
    item: str
    roll: Roll


def item_label(weapon: str | None, skill: str | None) -> str:
    """The `item` of a throw."""
    return ITEM_JOINT.join(filter(None, (weapon, skill)))


class Clashed(Event, tag="clashed"):
    """`who` attacked `other`. With no `defence` it went unanswered. `ties` holds the totals that were rerolled."""

    attack: Throw
    defence: Throw | None
    winner: Literal["attacker", "defender"]
    ties: tuple[int, ...] = ()
    verdict: str = ""
    """How it went, where the game has a word of its own for that."""
    critical: bool = False


class Damaged(Event, tag="damaged"):
    """`who` took `amount`, the sum of `parts`, from `other`."""

    pool: str
    amount: int
    parts: tuple[Part, ...]
    cause: str = ""
    damage_type: DamageType | None = None
    resistance: Resistance | None = None
    """That of `who` to this type, where the parts show it. A Stagger, for one, hides it."""


class Changed(Event, tag="changed"):
    """`who` gained or spent something, other than by damage."""

    resource: str
    amount: int
    cause: str
    temporary: bool = False


class Afflicted(Event, tag="afflicted"):
    """`who` gained or lost stacks of a status."""

    status: str
    amount: int
    cause: str
    next_round: bool = False


class Rolled(Event, tag="rolled"):
    """Dice outside a clash. `damage` says that the GM may apply the total to `other`, by its `key`."""

    label: str
    formula: str
    parts: tuple[Part, ...]
    total: int
    verdict: str = ""
    damage: bool = False
    key: str = ""
    initiative: bool = False
    result: Band | None = None
    """That of a stat check."""


class Said(Event, tag="said"):
    """Chat, with the dice of a `/roll`. A whisper is for the GM, the `seat` that sent it and whoever it is `to`."""

    speaker: str
    text: str
    roll: Rolled | None = None
    whisper: bool = False
    seat: str = ""
    to: str = ""
    in_character: bool = False
    """The GM said it, as the `speaker`."""


class Score(Data):
    """One character's combat. `ammo_spent` is null for a viewer who may not read its sheet.

    `dealt` and `taken` are HP damage, with overkill. `ammo_spent` includes Ammo Tools.
    """

    id: str
    name: str
    side: Team
    dealt: int
    taken: int
    ammo_spent: int | None
    defeated: bool
    removed: bool = False


class CombatEnded(Event, tag="combat-ended"):
    """Combat is over, with what each character dealt, took and spent. `winner` is the only side left standing."""

    rounds: int
    scores: tuple[Score, ...]
    winner: Team | None = None
    footnote: str = ""
    """What the scores count, where the game says so itself."""


_ModelEvent = Note | Moved | Attacked | Clashed | Damaged | Changed | Afflicted | Rolled | Said | CombatEnded
if TYPE_CHECKING:
    AnyEvent = _ModelEvent | GameEvent
else:
    AnyEvent = with_kinds_of(GameEvent, _ModelEvent)


def mentioned(events: list[AnyEvent]) -> list[str]:
    """The ids of the characters that these events name."""
    ids: dict[str | None, None] = {}
    for event in events:
        ids[event.who] = ids[event.other] = None
        if isinstance(event, Attacked):
            ids.update(dict.fromkeys(event.targets))
        elif isinstance(event, CombatEnded):
            ids.update(dict.fromkeys(score.id for score in event.scores))
    return [character_id for character_id in ids if character_id]


Form = bool | AnyEvent
"""How someone is told of an event: whole (true), not at all (false), or as this lesser one."""


def in_form(event: AnyEvent, form: Form) -> AnyEvent | None:
    if isinstance(form, bool):
        return event if form else None
    return form if form.clash == event.clash else replace(form, clash=event.clash)


class Telling(Data):
    """The form for a player who owns all of these characters."""

    characters: tuple[str, ...]
    form: Form


class Audience(Data, omit_defaults=True):
    """Who is told of an event, besides the GM. A player gets the first of `owners` that fits, or else `party`.

    `seats` are told it whole. `own_scores` are the rows of a summary as their characters' owners read them.
    """

    party: Form = False
    owners: tuple[Telling, ...] = ()
    seats: tuple[str, ...] = ()
    own_scores: tuple[Score, ...] = ()


class Entry(Data, gc=False, omit_defaults=True):
    """All that one command logged, and the audience of each event. One with none is the GM's alone.

    `step` is the revision at which its step began, and `undoes` the step that it took back.
    """

    rev: int
    events: tuple[AnyEvent, ...] = ()
    names: Mapping[str, str] = {}
    audiences: tuple[Audience, ...] = ()
    step: int | None = None
    undoes: int | None = None
