"""An action in progress, as data: it can be saved at any question and carried on after a restart."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from clashgrid.rules.base.data import Data, Part
from clashgrid.rules.base.limits import MAX_ITEMS, Count, Id, Name, Notes
from clashgrid.rules.grid.layout import Square
from clashgrid.rules.model.additions import open_to_games, with_kinds_of
from clashgrid.rules.model.bases import GameStep, Step
from clashgrid.rules.model.basics import DamageType, GearChange, Roll, ThrowKind, UseKind, WeaponKind

Ids = Annotated[tuple[Id, ...], Meta(max_length=MAX_ITEMS)]


class Choices(Data, kw_only=True, omit_defaults=True):
    """What rides on an Attack or a reaction, chosen as it is declared."""

    weapon: Id | None = None
    kind: WeaponKind | None = None
    """How a Hybrid weapon is used this time."""
    damage_type: DamageType | None = None
    """For a weapon that has more than one."""
    skill: Id | None = None
    tools: Ids = ()
    """One Ammo Tool for each die, in order. An empty name skips a die."""
    fragile_type: DamageType | None = None
    arrange: Annotated[dict[Name, Name], Meta(max_length=MAX_ITEMS)] = {}  # noqa: RUF012
    move_before: Square | None = None
    move_after: Square | None = None
    boosts: Ids = ()
    """The optional effects to pay for."""
    ally: Id | None = None
    """Who receives what an effect gives to another character. The nearest ally if not named."""
    ammo: Count = 0
    """The Ammo put into an effect that takes "up to" an amount."""
    amounts: Annotated[dict[Name, Count], Meta(max_length=MAX_ITEMS)] = {}  # noqa: RUF012
    """The number picked for each effect that asks for one. The least allowed if not given."""
    allies: Ids = ()
    """Who receives what an effect gives to several allies. The nearest if not named."""
    mark: Id | None = None
    """The kind of Mark that an effect places or moves. The first that fits if not named."""
    mark_from: Id | None = None
    mark_to: Id | None = None
    """Whose Mark an effect moves, and to whom: the opponent if not named."""
    assisted: bool = False
    """Use an Assist that is waiting, for Advantage on the first die."""


@open_to_games
class Reply(Choices, kw_only=True):
    """The answer to a question. With no field set, it declines."""

    with_: Literal["none", ThrowKind] = field(default="none", name="with")
    to: Square | None = None
    choice: Notes | None = None
    """The name of one of the options of a `choice`."""


class Receipt(Data):
    """What one Attack or reaction paid."""

    held: int = 0
    left: int = 0
    ammo: int = 0
    charge: int = 0
    tools: int = 0
    taken: Mapping[str, int] = {}
    """The Ammo that each effect received, however it was paid for."""


class Modifier(Data):
    """A labelled change to a stat. `origin` is the kind of thing that it comes from: a host, "status" or "rules"."""

    stat: str
    label: str
    value: int
    origin: str = "rules"
    status: str | None = None


class Use(Data):
    """One side's committed Attack or reaction."""

    who: str
    kind: UseKind
    choices: Choices
    receipt: Receipt = Receipt()
    recycled: bool = False
    lasting: tuple[Modifier, ...] = ()
    """What triggers have fixed for the rest of this use."""
    thrown: bool = False
    off_hand: bool = False


class Action(Data):
    """The Attack being resolved."""

    use: Use
    penalty: Part | None = None
    same_die: bool = False
    """Every strike keeps the modifiers of the first, which are then held in `frozen`."""
    frozen: tuple[Modifier, ...] | None = None
    opportunity: bool = False
    despite_stagger: bool = False
    """The GM forced it on a character that cannot act."""


class Strike(Step, tag="strike"):
    """A clash still to be fought. `main` says whether the attacker's Clash effects belong to it."""

    target: str
    index: int
    main: bool
    reply: Reply | None = None
    protector: str | None = None
    declined: tuple[str, ...] = ()
    """The protectors who have let it pass."""
    forced: bool = False
    unseen_before: int = 0
    """How many of the earlier strikes were at enemies that the party could not see."""
    ward: str | None = None
    """The one attacked, once a protector has become the `target`."""
    glimpsed: Roll | None = None
    """The attacker's die, if it has fallen before the answer was final."""


class Payout(Step, tag="payout"):
    """A clash that has been rolled and is still to be paid out. `extra` is the Ammo added after the win."""

    strike: Strike
    defence: Use | None
    attack_roll: Roll
    defence_roll: Roll | None
    extra: int | None = None
    step_after: "FreeMove | None" = None

    @property
    def attacker_won(self) -> bool:
        return self.defence_roll is None or self.attack_roll.total > self.defence_roll.total


class Glimpse(Strike, tag="glimpse"):
    """A strike whose defender has seen the attacker's die, and may still add a skill."""

    choice: str | None = None


class Unsettled(Payout, tag="unsettled"):
    """A clash of which a die may still be rerolled. `final` says of each that was whether it is the attacker's."""

    ties: tuple[int, ...] = ()
    asked: tuple[str, ...] = ()
    final: tuple[bool, ...] = ()
    choice: str | None = None


class Gift(Data):
    status: str
    amount: int
    next_round: bool


class Shock(Step, tag="shock"):
    """What a shockwave of `who` gives to `target`, unless a Block or an Evade beats `total`."""

    who: str
    target: str
    cause: str
    total: int
    gifts: tuple[Gift, ...] = ()
    choice: str | None = None


class Goading(Step, tag="goading"):
    """`who` picks the Panic of `target`, if there is one."""

    who: str
    target: str
    cause: str
    choice: str | None = None


class Spilling(Step, tag="spilling"):
    """Up to `most` squares of hazard, which `who` picks one at a time."""

    who: str
    status: str
    most: int
    cause: str
    squares: tuple[Square, ...] = ()
    done: bool = False


class Finish(Step, tag="finish"):
    """The end of the Attack, where its after-use effects fire."""


class Walk(Step, tag="walk"):
    """The rest of a move. `offered` lists who has had the chance of an Opportunity Attack on it."""

    who: str
    path: tuple[Square, ...]
    offered: tuple[str, ...] = ()
    bumps: str | None = None
    """The unseen character that cuts it short."""
    behind: tuple[Square, ...] = ()
    """The squares already left, to fall back along if it is stopped while passing through someone."""
    stopped: bool = False
    """Ground that the party did not know of cuts it short."""


class Opportunity(Step, tag="opportunity"):
    who: str
    target: str
    reply: Reply | None = None


class ExtraAttack(Step, tag="extra-attack"):
    """An Attack that an effect grants. It is lost if it is not possible when its time comes."""

    who: str
    target: str
    weapon: str | None
    penalty: Part


class FreeMove(Step, tag="free-move"):
    """A move of up to `squares` that an effect allows. It costs no movement and provokes nothing."""

    who: str
    squares: int
    cause: str
    to: Square | None = None
    within: tuple[Square, ...] | None = None


class FreeChange(Step, tag="free-change"):
    """A change of gear that an effect allows. `weapon` may give way to one of so many `sheaths`."""

    who: str
    change: GearChange
    cause: str
    weapon: str | None = None
    sheaths: int = 0
    choice: str | None = None


class Shove(Step, tag="shove"):
    """A push whose direction `who` picks."""

    who: str
    target: str
    squares: int
    cause: str
    harmless: bool = False
    choice: str | None = None


_ModelStep = (
    Strike
    | Glimpse
    | Unsettled
    | Shock
    | Goading
    | Spilling
    | Payout
    | Finish
    | Walk
    | Opportunity
    | ExtraAttack
    | FreeMove
    | Shove
    | FreeChange
)
if TYPE_CHECKING:
    AnyStep = _ModelStep | GameStep
else:
    AnyStep = with_kinds_of(GameStep, _ModelStep)

QuestionKind = Literal["reaction", "protect", "opportunity", "amount", "move", "choice", "square"]


class Question(Data):
    """Something that `who` must decide before play goes on.

    `cause` is the effect that asks or, for Protect, the id of the one attacked. `most` bounds an amount or a move.
    """

    id: str
    kind: QuestionKind
    who: str
    against: str | None = None
    cause: str = ""
    most: int = 0
