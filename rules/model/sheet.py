"""A character sheet: what a character is, as opposed to how it is doing."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import (
    MAX_COUNTERS,
    MAX_FORMS,
    MAX_ITEMS,
    MAX_TOKEN_SIZE,
    Count,
    Id,
    Name,
    Notes,
    Number,
    Positive,
    Small,
)
from clashgrid.rules.grid.layout import Radius
from clashgrid.rules.model.additions import added_fields, open_to_games
from clashgrid.rules.model.bases import GameItem
from clashgrid.rules.model.basics import DamageType, Result, WeaponKind
from clashgrid.rules.model.checks import StatName
from clashgrid.rules.model.icons import TokenIcon

Rank = Annotated[int, Meta(ge=-1, le=20)]
Resistance = Literal["fatal", "weak", "normal", "endured", "ineffective", "immune"]
Hand = Literal["offensive-1h", "offensive-2h", "defensive-1h", "defensive-2h"]
Form = Literal[
    "small", "medium", "long", "sturdy", "versatile", "hybrid", "innate",
    "low-caliber", "high-caliber", "reactive", "recoil",
]  # fmt: skip
BuiltIn = Annotated[bool, Meta(description="It is a prosthetic part, and takes its Rank from the augment.")]


class Effect(Data):
    """One line of an item, such as Ammo Burn 2 on Clash Win. A negative `n` takes the effect's negative form."""

    name: Name
    n: Small = 1
    result: Result | None = None
    side: Literal["attack", "defense"] | None = None
    type: DamageType | None = None
    """The damage type that it adds, or of the Fragile that it gives."""
    cost: Small | None = None
    """Set only on an effect that the catalogue lacks: it is played by hand, at this EP for each N."""
    id: Id = ""


Effects = Annotated[tuple[Effect, ...], Meta(max_length=MAX_ITEMS)]


class Item(Data, kw_only=True, weakref=True):
    """Anything that carries effects. Its `notes` are rules played by hand, shown as a reminder when it is used."""

    id: Id = ""
    """Stays through a rename. The table gives one to each item and effect that comes without."""
    rank: Rank | None = None
    effects: Effects = ()
    bonus_ep: Small = 0
    notes: Notes = ""


class Weapon(Item):
    name: Name
    kind: WeaponKind = "melee"
    form: Form | None = None
    hand: Hand = "offensive-1h"
    damage: DamageType | None = None
    built_in: BuiltIn = False

    @property
    def hands(self) -> int:
        return 2 if self.hand.endswith("2h") else 1


class Resistances(Data):
    slash: Resistance = "normal"
    pierce: Resistance = "normal"
    blunt: Resistance = "normal"


class Outfit(Item):
    name: Name = "outfit"
    property: Literal["armored", "swift", "balanced"] | None = None
    hp: Resistances = Resistances()
    st: Resistances = Resistances()
    built_in: BuiltIn = False


class Augment(Item):
    name: Name = "augment"


class Skill(Item):
    name: Name
    kind: Literal["attack", "block", "evade", "stat"] = "attack"
    light: Count = 1
    innate: bool = False


class Tool(Item):
    """An Ammo Tool stands in for 1 Ammo, and a supply tool gives `ammo` for an Action.

    A standalone tool takes an Action and a check on `stat`. An applied one joins a roll in place of a skill. Any other
    is played by hand.
    """

    name: Name
    kind: Literal["ammo", "supply", "standalone", "applied", "other"] = "ammo"
    quantity: Count = 1
    ammo: Count = 0
    damage: DamageType | None = None
    stat: StatName = "fortitude"
    applies_to: Literal["weapon", "outfit"] | None = None
    """Ties an applied tool to Attacks and Counters, or to Blocks and Evades."""
    reusable: Annotated[bool, Meta(description="Eight hours of rest bring its uses back.")] = False
    hands: Annotated[int, Meta(ge=0, le=2, description="How many free hands it takes to use.")] = 0
    built_in: BuiltIn = False


class Stats(Data):
    fortitude: Small = 0
    prudence: Small = 0
    justice: Small = 0
    charm: Small = 0
    insight: Small = 0
    temperance: Small = 0


@open_to_games
class SheetForm(Data, omit_defaults=True):
    """A boss's phase, or an E.G.O. While a character is in it, whatever it lists replaces that field of the sheet."""

    name: Name
    when: Literal["manual", "half-hp", "stagger"] = "manual"
    size: Annotated[int, Meta(ge=1, le=MAX_TOKEN_SIZE)] | None = None
    picture: Id | None = None
    icon: TokenIcon | None = None
    rank: Rank | None = None
    stats: Stats | None = None
    max_hp: Positive | None = None
    max_st: Positive | None = None
    max_sp: Count | None = None
    max_light: Count | None = None
    outfit: Outfit | None = None
    augment: Augment | None = None
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_ITEMS)] | None = None
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MAX_ITEMS)] | None = None
    tools: Annotated[tuple[Tool, ...], Meta(max_length=MAX_ITEMS)] | None = None
    dark_sight: Radius | None = None
    lamp: Radius | None = None
    id: Id = ""


class SheetCounter(Data, omit_defaults=True):
    """A number that the table keeps by hand, such as Emotion. One that `resets` goes to 0 as a combat ends."""

    name: Name
    value: Count = 0
    most: Positive | None = None
    resets: bool = False
    id: Id = ""


@open_to_games
class Sheet(Data, cache_hash=True, weakref=True):
    """`initiative` and the maxima override their roll or formula. Each game reads only its own fields."""

    name: Name
    size: Annotated[int, Meta(ge=1, le=MAX_TOKEN_SIZE)] = 1
    picture: Id | None = None
    rank: Rank = 1
    xp: Count | None = None
    """With it, the Rank follows from it."""
    stats: Stats = Stats()
    initiative: Number | None = None
    max_hp: Positive | None = None
    max_st: Positive | UnsetType | None = UNSET
    max_sp: Count | UnsetType | None = UNSET
    max_light: Count | UnsetType | None = UNSET
    outfit: Outfit | None = None
    augment: Augment | None = None
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_ITEMS)] = ()
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MAX_ITEMS)] = ()
    tools: Annotated[tuple[Tool, ...], Meta(max_length=MAX_ITEMS)] = ()
    dark_sight: Radius = 1
    """How far it sees unlit squares."""
    lamp: Radius = 0
    """The radius of the light that it carries."""
    spare_outfits: Annotated[tuple[Outfit, ...], Meta(max_length=MAX_ITEMS)] = ()
    forms: Annotated[tuple[SheetForm, ...], Meta(max_length=MAX_FORMS)] = ()
    counters: Annotated[tuple[SheetCounter, ...], Meta(max_length=MAX_COUNTERS)] = ()
    icon: TokenIcon | None = None
    """For a token with no picture. Without one, the page chooses by its name."""


def _holds_game_items(annotation: object) -> bool:
    if inner := get_args(annotation):
        return any(map(_holds_game_items, inner))
    return isinstance(annotation, type) and issubclass(annotation, GameItem)


GAME_ITEM_LISTS = tuple(field.name for field in added_fields(Sheet) if _holds_game_items(field.type))


def game_items(holder: Sheet | SheetForm) -> list[GameItem]:
    return [item for key in GAME_ITEM_LISTS for item in getattr(holder, key, None) or ()]
