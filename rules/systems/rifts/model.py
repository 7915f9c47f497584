"""What Rifts saves and sends, besides its commands."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import MAX_DICE, MAX_ITEMS, Count, Id, Name, Positive, Small
from clashgrid.rules.base.names import fold
from clashgrid.rules.model.additions import Addition
from clashgrid.rules.model.bases import GameItem, GameStep
from clashgrid.rules.model.basics import Die, Roll

if TYPE_CHECKING:
    from clashgrid.rules.model.options import Options
    from clashgrid.rules.model.replies import ItemPreset
    from clashgrid.rules.model.sheet import Sheet, SheetForm
    from clashgrid.rules.model.state import Character

Formula = Annotated[str, Meta(max_length=MAX_DICE)]
_ModeUse = Annotated[Positive, Meta(title="Shots used")]
_ModeDamage = Annotated[Formula, Meta(title="Damage")]


class Gun(GameItem):
    """A weapon with clips: a `preset`, or a `clip` size of its own. It starts with `loaded` and `spares`."""

    preset: Name | None = None
    feed: Name | None = None
    clip: Positive | None = None
    die: Positive | None = None
    loaded: Count | None = None
    spares: Count | None = None
    tracking: Literal["clips", "shots"] = "clips"
    range: Count | None = None
    strike: Formula | None = None
    damage: Formula | None = None
    modes: Annotated[dict[Name, _ModeUse], Meta(max_length=MAX_ITEMS)] = {}  # noqa: RUF012
    mode_damage: Annotated[dict[Name, _ModeDamage], Meta(max_length=MAX_ITEMS)] = {}  # noqa: RUF012
    """In place of `damage`, for the modes that it names."""

    noun = "weapon"

    @property
    def traits(self) -> object:
        return fold(self.preset or ""), self.clip

    def __hash__(self) -> int:
        return hash(self.name)


Guns = Annotated[tuple[Gun, ...], Meta(max_length=MAX_ITEMS)]
MegaDamageCapacity = Annotated[Count | None, Meta(title="M.D.C.")]
StructuralDamageCapacity = Annotated[Count | None, Meta(title="S.D.C.")]
Attacks = Annotated[int, Meta(ge=1, le=20, title="Attacks a round")]


class RiftsSheet(Addition["Sheet"]):
    guns: Guns = ()
    max_mdc: MegaDamageCapacity = None
    max_sdc: StructuralDamageCapacity = None
    attacks: Attacks = 4
    dodge: Annotated[Small, Meta(title="Dodge bonus")] = 0


class RiftsForm(Addition["SheetForm"]):
    guns: Guns | None = None
    max_mdc: MegaDamageCapacity = None
    max_sdc: StructuralDamageCapacity = None
    attacks: Attacks | None = None
    dodge: Small | None = None


class RiftsPreset(Addition["ItemPreset"]):
    feeds: tuple[str, ...] = ()


class RiftsOptions(Addition["Options"]):
    clip_tie: Annotated[
        Literal["keep", "lose"],
        Meta(title="Clip roll ties", description="A roll equal to the shots left keeps the clip, or loses it."),
    ] = "keep"
    rifts_combat: Annotated[
        bool,
        Meta(title="Melee round", description="The server plays actions, strikes, dodges, M.D.C. and S.D.C."),
    ] = False
    gun_threshold: Annotated[
        int,
        Meta(ge=1, le=20, title="Guns hit on", description="The least strike that hits: 8, or 5 in the older rules."),
    ] = 8


class Clip(Data):
    """What is in a gun. `swapped` holds the units left in each fired clip that was taken out."""

    loaded: Count
    spares: Count
    fired: bool = False
    swapped: tuple[Count, ...] = ()


class RiftsCharacter(Addition["Character"]):
    clips: Mapping[str, Clip] = {}
    """By the name of the gun."""


class Incoming(GameStep, tag="incoming"):
    """A shot whose strike has been rolled. `dodge` is the die that `target` may answer with."""

    target: str
    weapon: Id
    strike: Roll
    dodge: Die
    damage: str | None
    dodges: bool | None = None
    natural: bool = True
    """Whether the strike's die is a true d20, and not some other dice that come to 20 at most."""
