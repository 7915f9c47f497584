"""The games that a table can play. Nothing else imports one."""

from importlib import import_module
from typing import TYPE_CHECKING, Literal

from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.core.system import System
from clashgrid.rules.core.transaction import Transaction, middle_face
from clashgrid.rules.model.additions import require_all_taken_in
from clashgrid.rules.model.basics import GameName, Viewer
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.state import State
from clashgrid.rules.systems.folders import FOLDERS

_LISTED: list[System] = [import_module(f"{__package__}.{folder}.system").SYSTEM for folder in FOLDERS]
SYSTEMS = {system.name: system for system in _LISTED}
DEFAULT_GAME = _LISTED[0].name
require_all_taken_in()

if TYPE_CHECKING:
    KnownGame = GameName
else:
    KnownGame = Literal[tuple(SYSTEMS)]  # For decoding a name that must be one of these.


def system_for(game: GameName, options: Options) -> System:
    system = SYSTEMS[game]
    return system.variant(options) or system


def system_of(state: State) -> System:
    return system_for(state.game, state.options)


def rulebook_at(state: State) -> Rulebook:
    return system_of(state).rulebook(state.options, state.homebrew)


def reading(state: State, viewer: Viewer) -> Transaction:
    """A scratch transaction for views and queries, in which any die shows its middle face."""
    return Transaction(state, system_of(state), viewer, middle_face)
