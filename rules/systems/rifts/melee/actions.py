"""Actions: turns go round until nobody has any, and each turn spends at least one."""

from clashgrid.rules.core.permissions import has_turn, require_turn
from clashgrid.rules.core.secrecy import is_lurking
from clashgrid.rules.core.system import Turns
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.replies import TurnProgress
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.clips import after_combat
from clashgrid.rules.systems.rifts.model import RiftsSheet


def actions_text(count: int) -> str:
    return f"{count} action{'s' * (count != 1)}"


def require_actions(tx: Transaction, me: Character, cost: int) -> None:
    """For the one shot or reload of a turn."""
    if tx.forced:
        return
    require_turn(tx, me)
    tx.require(not me.memory.turn.actions_spent, "no-action", f"{me.name} has already acted this turn.")
    tx.require(me.actions >= cost, "no-action", f"That takes {actions_text(cost)}, and {me.name} has {me.actions}.")


def spend_actions(tx: Transaction, me: Character, cost: int) -> None:
    me.actions = max(0, me.actions - cost)
    if has_turn(tx, me):
        me.remember_turn(actions_spent=cost)


def can_act(character: Character) -> bool:
    return character.able and character.actions > 0


def _restore(tx: Transaction, character: Character) -> None:
    character.actions = RiftsSheet.of(character.sheet).attacks


def _forfeit(tx: Transaction, character: Character) -> None:
    character.actions = 0


def _progress(me: Character) -> TurnProgress | None:
    if me.memory.turn.actions_spent:
        return TurnProgress(True, f"Acted. {actions_text(me.actions)} left this round.")
    return TurnProgress(False, "Not acted yet. Ending the turn now spends 1 action.") if can_act(me) else None


def _end_turn(tx: Transaction, me: Character) -> None:
    if not me.memory.turn.actions_spent:
        me.actions = max(0, me.actions - 1)


def _anyone_can_act(tx: Transaction) -> bool:
    state = tx.state
    fighters = (state.characters[id] for id in state.combat.order) if state.combat else ()
    return any(can_act(fighter) and not is_lurking(state, fighter) for fighter in fighters)


TURNS = Turns(
    initiative_each_round=True,
    join=_restore,
    can_play=can_act,
    progress=_progress,
    end_turn=_end_turn,
    goes_round_again=_anyone_can_act,
    cut_short=_forfeit,
    open_round=_restore,
    end_combat=after_combat,
)
