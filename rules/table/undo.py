"""Undo: a new revision that holds the state from before the last whole step."""

from copy import copy

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.agenda import ask_again, resume
from clashgrid.rules.core.fog import chart_of
from clashgrid.rules.core.placing import make_room
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.agenda import Question
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.commands import Undo
from clashgrid.rules.model.events import Note
from clashgrid.rules.model.state import State, StepMark
from clashgrid.rules.systems.registry import system_of
from clashgrid.rules.table.autopilot import is_autopilots_move
from clashgrid.rules.table.belongings import keep_belongings
from clashgrid.rules.table.markings import keep_drawings
from clashgrid.rules.table.proposals import keep_proposals
from clashgrid.rules.table.standing_edits import keep_edits


def step_to_undo(state: State, command: Undo, viewer: Viewer) -> StepMark:
    by_gm = viewer.role == "gm"
    mark = state.last_step if by_gm else state.retractable
    if not by_gm and (mark is None or mark.retractable_by not in viewer.characters):
        raise Refused("forbidden", "You can only take back your own move, if it rolled and revealed nothing.")
    if command.rev is not None and command.rev < (state.stepped_at if by_gm else state.stepped_openly_at):
        raise Refused("stale", "Something else has happened since. Look again before you undo.")
    if mark is None:
        raise Refused("invalid", "There is nothing to undo.")
    return mark


def restore(tx: Transaction, earlier: State) -> None:
    """The revision, the pause, the stream, drawings, handouts, belongings, preferences and players' edits go on."""
    now = tx.state
    if tx.viewer.role != "gm" and now.last_step and now.last_step.beneath:
        _step_back(tx, earlier, now.last_step.beneath)
        return
    tx.state = state = copy(earlier)
    state.rev, state.paused, state.holding = now.rev, now.paused, now.holding
    options = state.options
    if options.watch_delay != now.options.watch_delay:  # Or Undo could let the audience see the present.
        options = replace(options, watch_delay=now.options.watch_delay)
    tx.change_rules(system_of(state), options, state.homebrew)
    state.characters = dict(state.characters)
    deed = "undoes the last step" if tx.viewer.role == "gm" else "takes back a move"
    tx.log(Note("undo", f"{tx.viewer.name} {deed}."), now.last_step.known_to if now.last_step else None)
    for character in earlier.characters.values():
        preferences = now.characters.get(character.id, character).preferences
        if preferences != character.preferences:
            tx.edit(character.id).preferences = preferences
    keep_drawings(state, now)
    state.handouts = now.handouts
    keep_edits(tx, now)
    keep_proposals(state, now)
    keep_belongings(tx, now)
    ask_again(tx, but=_undisturbed(now, state))
    if state.agenda != earlier.agenda:
        resume(tx)
    state.autopilot_held = is_autopilots_move(state)


def _undisturbed(now: State, restored: State) -> list[Question]:
    """The open questions that keep their ids: to ask them again would tell of a step that the party never saw."""
    if now.last_step is None or now.last_step.known_to.party:
        return []
    same_action = restored.agenda == now.agenda
    return [each for each in now.questions if same_action or not is_concealed(now, now.characters[each.who])]


def _step_back(tx: Transaction, earlier: State, move: StepMark) -> None:
    """Take back a move alone, and leave what the GM has done in secret since. To refuse would give that away."""
    state, mover = tx.state, tx.edit(move.retractable_by or "")
    was = earlier.characters[mover.id]
    mover.at, mover.cover, mover.memory = was.at, was.cover, was.memory
    mover.moved, mover.odd_diagonals = was.moved, was.odd_diagonals
    parts = [tx.edit(part.id) for part in state.parts_of(mover) if part.id in earlier.characters]
    for part in parts:
        part.at = earlier.characters[part.id].at
    make_room(tx, mover.scene, [mover, *parts])
    chart = chart_of(earlier, mover.scene)
    if chart and chart.size == state.scenes[mover.scene].layout.size:
        state.charts = {**state.charts, mover.scene: chart}
    tx.log(Note("undo", f"{tx.viewer.name} takes back a move."), move.known_to)
    what = f"{mover.name}'s taking back a move"
    state.last_step = StepMark(state.rev, what=what, known_to=move.known_to, beneath=earlier.retractable)
    state.saved_over = {}
