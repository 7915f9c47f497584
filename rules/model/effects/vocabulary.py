"""The one vocabulary of trigger, condition and outcome, in which every effect and status is written, homebrew too."""

from typing import Annotated, Literal

from msgspec import Meta

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import MAX_HOMEBREW, MAX_ITEMS, Id, Name, Notes, Small
from clashgrid.rules.model.basics import Result, WeaponKind
from clashgrid.rules.model.effects.amounts import AnyCondition, Quantity, Term
from clashgrid.rules.model.effects.outcomes import AnyOutcome

Trigger = Literal[
    "always", "upkeep", "activate",
    "combat-start", "round-start", "round-end", "turn-start", "turn-end", "move",
    "act", "use", "after-use", "result", "either-result", "win", "lose", "challenge",
    "hit", "struck", "burst", "own-burst", "crit", "devastate", "kill",
    "status-gained", "status-spent", "other-ticks", "heal-hp", "heal-st", "heal-sp", "staggering", "panicking",
    "mark-placed", "status-given", "protect",
]  # fmt: skip
Host = Literal["weapon", "outfit", "skill", "augment", "tool"]
Timing = Literal["early", "normal", "late"]
Side = Literal["attack", "defense", "both"]


class Rule(Term):
    """When `on` happens and every condition holds, the outcomes follow in order."""

    on: Trigger
    then: Annotated[tuple[AnyOutcome, ...], Meta(max_length=MAX_ITEMS)]
    when: Annotated[tuple[AnyCondition, ...], Meta(max_length=MAX_ITEMS)] = ()
    status: Annotated[Name | None, Meta(description="For a trigger about a status: which one.")] = None
    timing: Annotated[
        Timing,
        Meta(description="For a Clash result: before the damage, after it, or after the other Clash effects."),
    ] = "normal"
    once: Annotated[Literal["round", "combat"] | None, Meta(description="Fires at most this often.")] = None
    optional: Annotated[
        bool | Name,
        Meta(description="Applies only when picked as the roll is declared. A name marks one of several choices."),
    ] = False

    def boost(self, effect: str) -> str:
        """What an optional rule of that effect is picked by."""
        return f"{effect} ({self.optional})" if isinstance(self.optional, str) else effect


Rules = Annotated[tuple[Rule, ...], Meta(max_length=MAX_ITEMS)]
Cap = Annotated[int, Meta(ge=1, le=999)]


class Costs(Term):
    """EP for each N, on each host that can carry the effect."""

    weapon: Small | None = None
    outfit: Small | None = None
    skill: Small | None = None
    augment: Small | None = None


class Ability(Term):
    """Something that the holder can choose to do in combat. Its rules are on "activate"."""

    label: Name
    cost: Literal["free", "reaction", "action"] = "free"
    ally_within: Annotated[Quantity | None, Meta(description="It targets the holder or an ally this near.")] = None
    own_turn: bool = True
    rules: Rules = ()


class MarkDefinition(Term, cache_hash=True, weakref=True):
    """A kind of Mark. Its rules are its owner's, with the bearer as their target and an N of 1."""

    name: Name
    rules: Rules = ()
    helpful: Annotated[bool, Meta(description="It is meant for an ally.")] = False
    text: Annotated[Notes, Meta(description="Replaces the description that is made from the rules.")] = ""


class EffectDefinition(Term, cache_hash=True, weakref=True):
    """An effect. One with no rules is played by hand. With `cap` 1 it has a flat cost and no N."""

    name: Name
    costs: Costs
    rules: Rules = ()
    negative: Annotated[Rules | None, Meta(description="The rules of its negative form, if it has one.")] = None
    negative_only: bool = False
    cap: Cap | None = None
    negative_cap: Cap | None = None
    needs: Annotated[WeaponKind | None, Meta(description="The kind of weapon that it must be used with.")] = None
    needs_ammo: Annotated[bool, Meta(description="It works only when the roll consumes Ammo.")] = False
    default_result: Annotated[Result, Meta(description="The Clash result, where the sheet names none.")] = "win"
    default_side: Annotated[
        Side | None,
        Meta(description="On an augment, the sheet picks the rolls that it applies to. This is the default."),
    ] = None
    family: Annotated[Name | None, Meta(description="Effects of one family and cost can be rearranged.")] = None
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=MAX_ITEMS)] = ()
    text: Annotated[Notes, Meta(description="Replaces the description that is made from the rules.")] = ""
    negative_text: Notes = ""
    id: Id = ""
    mark: Annotated[MarkDefinition | None, Meta(description="Its holder can have N of this Mark out at once.")] = None


class StatusDefinition(Term, cache_hash=True, weakref=True):
    """A status. In its rules N is the number of stacks. One that `expires` is cleared at the end of the round."""

    name: Name
    rules: Rules = ()
    harmful: bool = True
    expires: bool = False
    cap: Cap | None = None
    held_by: Annotated[Name | None, Meta(description="A stack of that status is spent in place of a halving.")] = None
    partner: Annotated[Name | None, Meta(description="Gaining this status brings that one up to 1.")] = None
    text: Notes = ""
    id: Id = ""


class Homebrew(Data, cache_hash=True, weakref=True):
    """A table's own effects and statuses, which replace built-in ones of the same name. Everyone can read them."""

    effects: Annotated[tuple[EffectDefinition, ...], Meta(max_length=MAX_HOMEBREW)] = ()
    statuses: Annotated[tuple[StatusDefinition, ...], Meta(max_length=MAX_HOMEBREW)] = ()
