"""Actions and Reactions: how many a character has, and paying one."""

from clashgrid.rules.core.permissions import has_turn, present, require_turn, why_unable
from clashgrid.rules.core.recalling import by_gear
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.triggers.scope import Scope, fire_own, own_scope
from clashgrid.rules.model.commands import Attack, Deed
from clashgrid.rules.model.effects.outcomes import Stat
from clashgrid.rules.model.memory import NEW_TURN, Reactions
from clashgrid.rules.model.state import Character

_COUNTERS: Stat = "weapon-counter-reactions"
ACTIONS_BY_RANK = (1, 1, 1, 2, 2, 3)


def refill(tx: Transaction, character: Character) -> None:
    """Reset Actions, Reactions and movement. Nothing carries over."""
    character.actions, character.reactions = by_gear(tx, character, _allowance)
    character.moved = character.dashed = character.evades_won = 0
    character.odd_diagonals = character.halted = character.disengaged = False
    character.swapped_weapon = character.protecting = False
    if character.memory.readied or character.memory.turn.runs_off_turn:
        character.remember(readied=(), turn=NEW_TURN)


def _allowance(tx: Transaction, character: Character) -> tuple[int, Reactions]:
    loadout, scope = tx.loadout(character), own_scope(tx, character)
    rank = max(0, character.sheet.rank)
    one_hand_free = len(character.held) == 1 and loadout.weapons[character.held[0]][0].hands == 1
    shields, counters = 0, {}
    for name in character.held:
        weapon, gear = loadout.weapons[name]
        shields += weapon.hand == "defensive-1h"
        if _COUNTERS in gear.modifiers and (count := Scope(tx, character, loadout.kit_of(gear)).total(_COUNTERS)) > 0:
            counters[name] = count
    reactions = Reactions(
        any=max(0, rank + one_hand_free + scope.total("reactions")),
        block=max(0, (shields == 2) + scope.total("block-reactions")),
        counter=counters,
    )
    return ACTIONS_BY_RANK[min(rank, len(ACTIONS_BY_RANK) - 1)], reactions


def actor_of(tx: Transaction, command: Deed | Attack) -> Character:
    """Who takes an Action: on its own turn, or at any time with one that it has Readied."""
    me = present(tx, command.by)
    if not me.memory.readied:
        require_turn(tx, me)
    return me


def actions_in_hand(character: Character) -> int:
    return character.actions + len(character.memory.readied)


def _own_actions(tx: Transaction, character: Character) -> int:
    """Those of its turn. Outside that, the Readied ones are all that it has."""
    return character.actions if not character.memory.readied or has_turn(tx, character) else 0


def require_action(tx: Transaction, character: Character, count: int = 1) -> None:
    if not character.able:
        tx.refuse("no-action", why_unable(character))
    if _own_actions(tx, character) + len(character.memory.readied) < count:
        lacking = "no Action left" if count == 1 else f"fewer than {count} Actions left"
        tx.refuse("no-action", f"{character.name} has {lacking}.")


def spend_action(tx: Transaction, character: Character, count: int = 1) -> None:
    require_action(tx, character, count)
    own, readied = min(count, _own_actions(tx, character)), character.memory.readied
    character.actions -= own
    if own < count and readied:
        character.remember(readied=readied[count - own :])
        tx.note("action", "{who} takes a Readied Action.", character)
    if has_turn(tx, character):
        spent = character.memory.turn.actions_spent + count
        character.remember_turn(actions_spent=spent, off_hand=None, may_throw=None)


def act(tx: Transaction, character: Character) -> bool:
    """Set off Bleed and the like for an Action that rolls nothing. False if that cost the character its Action."""
    fire_own(tx, character, "act")
    vitals.settle(tx)
    return character.able or tx.forced


def require_reaction(tx: Transaction, character: Character, kind: str, weapon: str | None = None) -> None:
    if not character.able:
        tx.refuse("no-reaction", why_unable(character))
    if not character.reactions.after_paying(kind, weapon):
        tx.refuse("no-reaction", f"{character.name} has no Reaction left for that.")


def spend_reaction(tx: Transaction, character: Character, kind: str, weapon: str | None = None) -> None:
    character.reactions = character.reactions.after_paying(kind, weapon) or character.reactions
    if has_turn(tx, character):
        character.remember_turn(reactions_spent=character.memory.turn.reactions_spent + 1)
