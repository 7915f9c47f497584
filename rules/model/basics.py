"""Small terms that every part of the model shares."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from clashgrid.rules.base.data import Data, Part, sum_of
from clashgrid.rules.base.limits import MAX_ITEMS, MAX_NAME, Count, Name

Team = Literal["players", "enemies", "neutral"]
GameName = Annotated[str, Meta(max_length=MAX_NAME)]
"""The `name` of a `System`."""
DamageType = Literal["slash", "pierce", "blunt"]
GearChange = Literal["weapons", "sheathed", "outfit", "tool"]
WeaponKind = Literal["melee", "ranged"]
Result = Literal["win", "lose"]
Pool = Literal["hp", "st", "sp"]
Resource = Literal["hp", "st", "sp", "light", "ammo"]
UseKind = Literal["attack", "counter", "block", "evade"]
Defence = Literal["block", "evade", "counter", "dodge"]
"""The answers to an attack, in any game. Each takes those that its `standing` lists."""
ThrowKind = Literal["attack", Defence]
Edge = Literal["advantage", "disadvantage"]
Cover = Literal["none", "half", "full"]
Panic = Literal["fight", "flight", "fawn", "freeze"]
Standing = Literal["ask", "none", Defence]


class Die(Data):
    """What one side of a clash rolls: 1d`sides` plus the sum of `power`."""

    sides: int
    power: tuple[Part, ...] = ()
    growth: tuple[Part, ...] = ()
    edge: Edge | None = None
    causes: tuple[str, ...] = ()
    """The grants, Assists and the like that bear on its edge."""

    @property
    def bonus(self) -> int:
        return sum_of(self.power)


class Roll(Data):
    """One side's throw: `faces` holds two with Advantage or Disadvantage."""

    die: Die
    faces: tuple[int, ...]
    total: int


class Viewer(Data):
    """Whoever sends a command or receives a view."""

    role: Literal["gm", "player", "spectator"]
    name: str
    seat: str = ""
    characters: frozenset[str] = frozenset()

    def commands(self, character: str) -> bool:
        return self.role == "gm" or character in self.characters


GM = Viewer("gm", "GM")
SPECTATOR = Viewer("spectator", "Spectator")


def with_count(counts: Mapping[str, int], name: str, count: int) -> Mapping[str, int]:
    """A copy with one count changed and zeros left out. Counts are shared between states, so never changed in place."""
    changed = dict(counts)
    if count > 0:
        changed[name] = count
    else:
        changed.pop(name, None)
    return changed


SanityFormula = Literal["cr", "maxos1", "maxos2"]
"""The Foundry world's setting of that name, which an export does not hold. The first is the rule as played here."""


POOL_FIELDS = frozenset(get_args(Resource))
"""The pools that effects can name, which have fields of their own. A game's other pools are kept under `pools`."""


PoolLevels = Annotated[dict[Name, Count], Meta(max_length=MAX_ITEMS)]


def given_for(holder: Any, pool: str) -> int | None:
    """What a recruit, a command or an adjustment says of a pool."""
    given: int | None = holder.pools.get(pool, getattr(holder, pool) if pool in POOL_FIELDS else None)
    return given
