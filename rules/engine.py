"""The one way in which a table changes."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

from clashgrid.rules.base.data import Dice
from clashgrid.rules.core import agenda, counters, movement, turns
from clashgrid.rules.core.forms import take_due_forms
from clashgrid.rules.core.holds import review_holds
from clashgrid.rules.core.permissions import authorize
from clashgrid.rules.core.system import Handler
from clashgrid.rules.core.transaction import Responder, Transaction
from clashgrid.rules.core.triggers.vitals import settle
from clashgrid.rules.core.visibility import Visibility
from clashgrid.rules.core.vision import limits_sight
from clashgrid.rules.model import (
    commands,
    group_commands,
    marking_commands,
    proposal_commands,
    sheet_commands,
    story_commands,
)
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.commands import HoldingScreen, Pause, Say, SomeCommand, Undo
from clashgrid.rules.model.events import Entry, mentioned
from clashgrid.rules.model.marking_commands import Draw, Erase
from clashgrid.rules.model.state import State
from clashgrid.rules.systems.registry import SYSTEMS, system_of
from clashgrid.rules.table import (
    autopilot,
    belongings,
    characters,
    chat,
    doors,
    exploring,
    fog,
    groups,
    handouts,
    lamps,
    lurking,
    markings,
    overrides,
    proposals,
    regridding,
    roster,
    scenes,
    settings,
    transforming,
)
from clashgrid.rules.table.body_parts import carry_parts
from clashgrid.rules.table.dossiers import update_dossiers
from clashgrid.rules.table.marks import review_marks
from clashgrid.rules.table.sightings import review_undo, update_sightings
from clashgrid.rules.table.stuck_tokens import free_stuck_tokens
from clashgrid.rules.table.undo import restore, step_to_undo
from clashgrid.rules.table.undo_steps import mark_step

HANDLERS: dict[type, Handler] = {
    commands.Start: turns.start,
    commands.EndTurn: turns.end_turn,
    commands.EndRound: turns.end_round,
    commands.EndCombat: turns.end_combat,
    commands.Spring: lurking.spring,
    commands.Move: movement.move,
    commands.Answer: agenda.answer,
    commands.UseDoor: doors.use_door,
    commands.SetDoor: doors.set_door,
    commands.UseLamp: lamps.use_lamp,
    sheet_commands.Transform: transforming.transform,
    sheet_commands.SetCounter: counters.set_counter,
    commands.Prefer: settings.prefer,
    commands.ResumeAutopilot: autopilot.resume_autopilot,
    commands.Say: chat.say,
    commands.Pause: settings.pause,
    commands.HoldingScreen: settings.holding_screen,
    commands.Set: overrides.set_character,
    commands.Damage: overrides.damage,
    commands.Place: overrides.place,
    commands.Reorder: overrides.reorder,
    commands.AddCharacter: characters.add_character,
    commands.Duplicate: characters.duplicate,
    commands.RemoveCharacter: characters.remove_character,
    commands.SetSheet: characters.set_sheet,
    commands.SetRoster: roster.set_roster,
    commands.SetTable: settings.set_table,
    commands.AddScene: scenes.add_scene,
    commands.EditScene: scenes.edit_scene,
    commands.Fog: fog.change_fog,
    commands.AlignGrid: regridding.align_grid,
    commands.ShowScene: scenes.show_scene,
    commands.RemoveScene: scenes.remove_scene,
    group_commands.PlaceGroup: groups.place_group,
    group_commands.SetGroup: groups.set_group,
    group_commands.DamageGroup: groups.damage_group,
    group_commands.ScaleGroup: groups.scale_group,
    group_commands.RemoveGroup: groups.remove_group,
    group_commands.Paste: groups.paste,
    story_commands.Carry: belongings.carry,
    story_commands.Money: belongings.change_money,
    story_commands.WriteNotes: belongings.write_notes,
    story_commands.AddHandout: handouts.add_handout,
    story_commands.EditHandout: handouts.edit_handout,
    story_commands.ShowHandout: handouts.show_handout,
    story_commands.RemoveHandout: handouts.remove_handout,
    marking_commands.Draw: markings.draw,
    marking_commands.Erase: markings.erase,
    marking_commands.AddPin: markings.add_pin,
    marking_commands.EditPin: markings.edit_pin,
    marking_commands.RemovePin: markings.remove_pin,
    proposal_commands.Propose: proposals.propose,
    proposal_commands.DropProposal: proposals.drop_proposal,
    proposal_commands.SendBack: proposals.send_back,
    proposal_commands.Admit: proposals.admit,
}
"""The commands of any table, but for `Undo`. A game's own are in its `System.handlers`."""
_ASIDES = (
    proposal_commands.Drafting,
    Say,
    Pause,
    HoldingScreen,
    Draw,
    Erase,
    story_commands.Bookkeeping,
    story_commands.HandoutCommand,
)
"""These have no bearing on an open question."""

if TYPE_CHECKING:
    AnyCommand = SomeCommand
else:
    AnyCommand = reduce(or_, (*HANDLERS, Undo, *(kind for system in SYSTEMS.values() for kind in system.handlers)))


class Applied(NamedTuple):
    """The new state, what it adds to the log, and each die rolled as its size and face."""

    state: State
    entry: Entry
    rolls: list[tuple[int, int]]


def apply(
    state: State,
    command: AnyCommand,
    viewer: Viewer,
    dice: Dice,
    *,
    earlier: State | None = None,
    respond: Responder | None = None,
    seats: Sequence[Viewer] = (),
) -> Applied:
    """Carry out a command, or raise `Refused`. The state that is passed in is never changed.

    An `Undo` needs `earlier`, the state at `revision_needed`. With `respond`, questions are answered on the spot.
    A whisper or a handout is addressed to some of the `seats`.
    """
    tx = Transaction(state, system_of(state), viewer, dice, respond)
    tx.seats, tx.visibility = seats, Visibility()
    undoes = _carry_out(tx, command, earlier)
    update_dossiers(tx)
    return Applied(tx.state, _entry(tx, mark_step(tx, command), undoes), tx.rolls)


def play(reader: Transaction, command: AnyCommand, dice: Dice, respond: Responder) -> Transaction:
    """`apply`, in a game that nobody will read or undo, to the state on which `reader` chose the command.

    The reader is used up: if it has touched nobody, the command runs on it. Returns the transaction that it ran on.
    """
    tx = reader.scratch(reader.before) if reader.edited else reader
    tx.dice, tx.respond, tx.work = dice, respond, 0
    if limits_sight(tx.state):  # Who is seen then bears on the fight.
        tx.visibility = Visibility()
    _carry_out(tx, command, None)
    return tx


def _carry_out(tx: Transaction, command: AnyCommand, earlier: State | None) -> int | None:
    """Returns the revision that it undoes, if any."""
    authorize(tx.before, command, tx.viewer)
    if type(command) is Undo:
        return _undo(tx, command, earlier)
    handler = HANDLERS.get(type(command)) or tx.system.handlers.get(type(command))
    if handler is None:
        raise tx.system.no_such_action()
    if getattr(command, "force", False):
        tx.forced = True
        by = tx.state.characters.get(getattr(command, "by", ""))
        tx.note("forced", "The GM forces this, whatever the rules say.", by)
    handler(tx, command)
    tx.forced = False
    free_stuck_tokens(tx)
    settle(tx)
    if (tx.state.agenda or tx.state.questions) and not _is_aside(type(command)):
        agenda.resume(tx)
        review_holds(tx)
    _close(tx)
    return None


def _undo(tx: Transaction, command: Undo, earlier: State | None) -> int:
    undoes = step_to_undo(tx.before, command, tx.viewer).rev
    if earlier is None or earlier.rev != undoes - 1:
        raise ValueError(f"This undo needs the state at revision {undoes - 1}.")
    restore(tx, earlier)
    exploring.look_around(tx.state)
    review_undo(tx)
    return undoes


def _has_forms_parts_or_marks(state: State) -> bool:
    for character in state.characters.values():  # noqa: SIM110
        if character.part_of or character.marks or character.sheet.forms:
            return True
    return False


def _review_bodies(tx: Transaction) -> None:
    if take_due_forms(tx):
        free_stuck_tokens(tx)
        settle(tx)
    carry_parts(tx)


@cache
def _is_aside(kind: type) -> bool:
    return issubclass(kind, _ASIDES)


def revision_needed(state: State, command: AnyCommand, viewer: Viewer) -> int | None:
    """The revision whose state `apply` needs as `earlier`, if it needs one."""
    if not isinstance(command, Undo):
        return None
    authorize(state, command, viewer)
    return step_to_undo(state, command, viewer).rev - 1


def _close(tx: Transaction) -> None:
    if needs_review := _has_forms_parts_or_marks(tx.state):
        _review_bodies(tx)
    if tx.visibility:
        update_sightings(tx, exploring.explore(tx))
    if needs_review:
        review_marks(tx)
    if tx.visibility:
        _share_unchanged(tx)
    if tx.state.autopilot_held:
        autopilot.review_hold(tx)


def _share_unchanged(tx: Transaction) -> None:
    """Put back the characters that were only read, so that identity tells the store and the views what changed."""
    old, new = tx.before.characters, tx.state.characters
    if isinstance(new, dict):
        for character_id, character in tx.edited.items():
            if character == old.get(character_id):
                new[character_id] = old[character_id]


def _entry(tx: Transaction, step: int | None, undoes: int | None) -> Entry:
    before, state = tx.before, tx.state
    named = (state.characters.get(id) or before.characters.get(id) for id in mentioned(tx.events))
    names = {character.id: character.name for character in named if character}
    return Entry(state.rev, tuple(tx.events), names, tuple(tx.audiences), step, undoes)
