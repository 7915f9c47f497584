"""The amounts and the allies that effects leave to be picked as a roll is declared."""

from collections.abc import Mapping

from clashgrid.rules.base.limits import MAX_ITEMS
from clashgrid.rules.base.names import named
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.permissions import standing_ally
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.triggers.measures import counted_allies
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.effects.outcomes import Choose, PickAllies
from clashgrid.rules.model.replies import AllyPick, Dial


def leaves_picks(scope: Scope) -> bool:
    """Whether it may: where it turns out not to, nothing is picked."""
    return Choose in scope.kit.words or PickAllies in scope.kit.words


def dials_of(scope: Scope) -> dict[str, Dial]:
    """By the effect's name."""
    dials = {}
    for bound, choose in scope.standing(Choose):
        least = max(0, scope.value(choose.least, bound))
        dials[bound.name] = Dial(bound.name, choose.label, least, max(least, scope.value(choose.amount, bound)))
    return dials


def chosen_amounts(scope: Scope, asked: Mapping[str, int]) -> dict[str, int]:
    """One that is not given is the least allowed."""
    dials = dials_of(scope)
    amounts = {name: dial.least for name, dial in dials.items()}
    for name, amount in asked.items():
        dial = dials[named(scope.me.name, "effect with an amount", name, dials)]
        if not dial.least <= amount <= dial.most:
            span = dial.least if dial.least == dial.most else f"{dial.least} to {dial.most}"
            raise Refused("invalid", f"{dial.name} takes {span} now, not {amount}.")
        amounts[dial.name] = amount
    return amounts


def ally_pick(scope: Scope) -> AllyPick | None:
    """The nearest come first."""
    tx, me = scope.tx, scope.me
    for bound, pick in scope.standing(PickAllies):
        tx.circumstances_read += 1
        within = scope.value(pick.within, bound)
        away = {
            ally.id: apart(tx, me, ally)
            for ally in counted_allies(scope, me)
            if not (ally.defeated or is_concealed(tx.state, ally))
        }
        near = sorted((ally for ally in away if away[ally] <= within), key=away.__getitem__)
        return AllyPick(bound.name, max(0, scope.value(pick.amount, bound)), tuple(near))
    return None


def chosen_allies(scope: Scope, asked: tuple[str, ...]) -> tuple[str, ...]:
    """With none named, as many of the nearest as are allowed."""
    pick = ally_pick(scope)
    if not asked:
        return pick.among[: min(pick.most, MAX_ITEMS)] if pick else ()
    if pick is None:
        raise Refused("invalid", "Nothing on this roll goes to several allies.")
    allies = [standing_ally(scope.tx, scope.me, ally) for ally in dict.fromkeys(asked)]
    if len(allies) > pick.most:
        raise Refused("invalid", f"{pick.name} goes to at most {pick.most}.")
    for ally in allies:
        scope.tx.require(ally.id in pick.among, "out-of-range", f"{pick.name} does not reach {ally.name}.")
    return tuple(ally.id for ally in allies)
