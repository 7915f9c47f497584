"""What becomes of the action in progress when the GM changes who is there to play it."""

from msgspec.structs import replace

from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.agenda import AnyStep, Finish, FreeChange, FreeMove, Payout, Spilling, Strike, Walk
from clashgrid.rules.model.bases import GameStep


def withdraw(tx: Transaction, character_id: str) -> None:
    """Take a character out of the action in progress. Whatever does not need it goes on."""
    call_off_uses(tx, character_id)
    steps = (_without(step, character_id) for step in tx.state.agenda)
    tx.state.agenda = tuple(step for step in steps if step is not None)


def call_off_uses(tx: Transaction, character_id: str) -> None:
    """End a character's Attack, or a clash that it has answered. What was paid for stays paid."""
    state = tx.state
    if state.action and state.action.use.who == character_id:
        tx.note("action", "{who}'s Attack is called off.", state.characters[character_id])
        state.action = None
        state.agenda = tuple(step for step in state.agenda if not isinstance(step, Strike | Payout | Finish))
    state.agenda = tuple(
        step for step in state.agenda if not (isinstance(step, Payout) and step.strike.target == character_id)
    )


def _without(step: AnyStep, character_id: str) -> AnyStep | None:
    match step:
        case Finish() | Payout():
            return step
        case Strike() if step.target == character_id:
            return None
        case Strike():
            return replace(step, protector=None, reply=None) if step.protector == character_id else step
        case Walk() if step.bumps == character_id:
            return replace(step, bumps=None)
        case Walk() | FreeMove() | Spilling() | FreeChange():
            return None if step.who == character_id else step
        case GameStep():
            return None if character_id in (step.who, getattr(step, "target", None)) else step
        case _:
            return None if character_id in (step.who, step.target) else step
