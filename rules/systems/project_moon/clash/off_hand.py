"""The off-hand Attack, which follows an Attack with the other of two one-handed weapons and is paid in Reactions."""

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.names import match
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.permissions import has_turn, why_unable
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import Attack
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.economy import require_action, spend_action, spend_reaction


def waiting_weapon(me: Character) -> str | None:
    """The one with which an off-hand Attack can be made now."""
    weapon = me.memory.turn.off_hand
    return weapon if weapon in me.held else None


def off_hand_weapon(tx: Transaction, me: Character, asked: str | None) -> str | None:
    weapon = waiting_weapon(me)
    if tx.forced:
        return asked or weapon or next(reversed(me.held), None)
    if weapon is None:
        raise Refused("invalid", "An off-hand Attack comes straight after an Attack with two one-handed weapons held.")
    if asked and not match(asked, [weapon]):
        raise Refused("invalid", f"The off-hand Attack is with {weapon}.")
    return weapon


def price_of(me: Character, command: Attack) -> Part:
    if not command.off_hand:
        return Part("Action", 1)
    return Part("Reactions", 2) if me.memory.turn.off_hands_made else Part("Reaction", 1)


def require_price(tx: Transaction, me: Character, command: Attack) -> None:
    if not command.off_hand:
        require_action(tx, me)
        return
    label, count = price_of(me, command).label, price_of(me, command).value
    tx.require(me.able, "no-reaction", why_unable(me))
    message = f"This off-hand Attack costs {count} {label}, and {me.name} has {me.reactions.any} for it."
    tx.require(me.reactions.any >= count, "no-reaction", message)


def pay_price(tx: Transaction, me: Character, command: Attack, weapon: str | None) -> None:
    """An Attack with that weapon, paid with one of the turn's own Actions, lets the other hand follow."""
    if command.off_hand:
        for _ in range(price_of(me, command).value):
            spend_reaction(tx, me, "any")
        if has_turn(tx, me):
            me.remember_turn(off_hand=None, off_hands_made=me.memory.turn.off_hands_made + 1)
        return
    is_turns_own = has_turn(tx, me) and me.actions > 0
    spend_action(tx, me)
    if is_turns_own and len(me.held) > 1:
        _ready_other_hand(tx, me, weapon)


def _ready_other_hand(tx: Transaction, me: Character, weapon: str | None) -> None:
    one_handed = [name for name in me.held if tx.loadout(me).weapons[name][0].hands == 1]
    if weapon in one_handed:
        me.remember_turn(off_hand=next((name for name in one_handed if name != weapon), None))
