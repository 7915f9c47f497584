"""Dividing play into the steps that Undo takes back, one at a time."""

from msgspec.structs import replace

from clashgrid.rules.core.audience import combined
from clashgrid.rules.core.fog import explored_squares
from clashgrid.rules.core.form_sheets import own_sheet_of
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import Move, SetSheet, SetTable, SomeCommand, Undo
from clashgrid.rules.model.events import Audience, Moved
from clashgrid.rules.model.state import State, StepMark

_PHRASES = {
    "start": "the start of combat",
    "end-turn": "the end of {who}'s turn",
    "end-round": "the end of the round",
    "end-combat": "the end of combat",
    "spring": "springing {who}",
    "move": "{who}'s move",
    "answer": "{who}'s answer",
    "prefer": "{who}'s answer",
    "door": "the use of a door",
    "set-door": "the change to a door",
    "lamp": "lighting or dousing {who}'s lamp",
    "transform": "{who}'s change of form",
    "counter": "the change to {who}'s counter",
    "set": "the change to {who}",
    "set-sheet": "the change to {who}'s sheet",
    "damage": "the damage or healing for {who}",
    "place": "placing {who}",
    "add-character": "adding {who}",
    "duplicate": "copying {who}",
    "admit": "admitting {who}",
    "remove-character": "removing {who}",
    "reorder": "the new turn order",
    "set-roster": "the change to the roster",
    "set-table": "the change to the table's name, options or homebrew",
    "add-scene": "adding a scene",
    "edit-scene": "the change to a map",
    "fog": "the change to the fog",
    "align-grid": "lining up a grid",
    "show-scene": "the change of scene",
    "remove-scene": "deleting a scene",
    "place-group": "placing {who}",
    "set-group": "the change to {who}",
    "damage-group": "the damage or healing for {who}",
    "scale-group": "the change to the toughness of {who}",
    "remove-group": "removing {who}",
    "paste": "pasting {who}",
    "add-pin": "adding a pin",
    "edit-pin": "the change to a pin",
    "remove-pin": "removing a pin",
}


def mark_step(tx: Transaction, command: SomeCommand) -> int | None:
    """Begin a step or go on with the last. Returns the revision of the step that the command belongs to, if any."""
    before, state = tx.before, tx.state
    mark = before.last_step
    known_to = combined(tx.audiences)
    is_open = _is_open(tx, known_to)
    if isinstance(command, Undo):
        state.stepped_at, state.stepped_openly_at = state.rev, state.rev if is_open else before.stepped_openly_at
        if state.last_step and state.last_step.rev == state.rev:
            state.last_step = replace(state.last_step, flipped=_flipped(tx))
        return None
    if tx.viewer.role == "player" and isinstance(command, SetSheet):
        _note_saved_sheets(tx)
        return None
    if isinstance(command, SetTable) and _differ_only_in_delay(before, state):
        return None
    if command.is_step:
        if not tx.events and replace(state, rev=before.rev) == before:
            return None
    elif state.agenda is before.agenda:
        return None
    elif mark and not mark.interrupts:
        flipped = tuple(sorted({*mark.flipped} ^ {*_flipped(tx)}))
        state.last_step = replace(mark, flipped=flipped, known_to=combined([mark.known_to, known_to]), beneath=None)
        return mark.rev
    state.last_step = StepMark(
        state.rev,
        command.by if isinstance(command, Move) and _harmless(tx) else None,
        _describe(tx, command),
        _flipped(tx),
        interrupts=command.is_step and bool(before.questions),
        known_to=known_to,
        beneath=None if is_open else before.retractable,
    )
    state.stepped_at, state.saved_over = state.rev, {}
    if is_open:
        state.stepped_openly_at = state.rev
    return state.rev


def _differ_only_in_delay(before: State, after: State) -> bool:
    """Undo keeps the stream delay, so it would have nothing to take back."""
    options = replace(after.options, watch_delay=before.options.watch_delay)
    return options != after.options and replace(after, rev=before.rev, options=options) == before


def _is_open(tx: Transaction, known_to: Audience) -> bool:
    """Whether anyone on the players' side knows of a step."""
    if known_to.party or tx.viewer.role == "player":
        return True
    told = (tx.state.characters.get(id) for telling in known_to.owners for id in telling.characters)
    return any(c and c.side == "players" for c in told)


def _note_saved_sheets(tx: Transaction) -> None:
    """A player's edit of a sheet is no step. What it replaced is kept, for Undo to tell the edit from the step."""
    old, state = tx.before.characters, tx.state
    replaced = {id: own_sheet_of(old[id]) for id, now in tx.edited.items() if id in old and now.sheet != old[id].sheet}
    if replaced and state.last_step:
        state.saved_over = {**replaced, **state.saved_over}


def _harmless(tx: Transaction) -> bool:
    """Whether a player's move rolled, revealed and provoked nothing. Outside combat, to explore is free anyway."""
    before, state = tx.before, tx.state
    if tx.viewer.role != "player" or tx.rolls or state.questions or not {Moved}.issuperset(map(type, tx.events)):
        return False
    if state.combat and explored_squares(before, before.active) != explored_squares(state, state.active):
        return False
    return before.unseen is state.unseen or all(state.characters[id].hidden for id in before.unseen - state.unseen)


def _flipped(tx: Transaction) -> tuple[str, ...]:
    before, state = tx.before, tx.state
    touched = {*tx.edited, *(before.unseen ^ state.unseen)} if before.active == state.active else state.characters
    flipped = []
    for id in touched:
        was, now = before.characters.get(id), state.characters.get(id)
        if was and now and is_concealed(before, was) != is_concealed(state, now):
            flipped.append(id)
    return tuple(sorted(flipped))


def _describe(tx: Transaction, command: SomeCommand) -> str:
    tag, who = str(command.__struct_config__.tag), _subject(tx, command)
    label = _PHRASES.get(tag) or tx.system.undo_labels.get(type(command))
    phrase = label or f"{tag.replace('-', ' ').title()}{' ({who})' if who else ''}"
    return phrase.replace("{who}", who or "someone") + _whereabouts(tx, command)


def _whereabouts(tx: Transaction, command: SomeCommand) -> str:
    """Names the scene of a step that was taken away from the players."""
    state = tx.state
    scene = getattr(command, "scene", None) or state.active
    return f' in "{state.scenes[scene].name}"' if scene in state.scenes and scene != state.active else ""


def _subject(tx: Transaction, command: SomeCommand) -> str | None:
    """The name of whoever a command is about."""
    before, state = tx.before, tx.state
    group = {*(getattr(command, "characters", None) or ()), *getattr(command, "places", ())}
    if (count := len(group) + len(getattr(command, "recruits", ()))) > 1:
        return f"{count} characters"
    named = getattr(command, "by", None) or getattr(command, "character", None)
    if named is None and (prompt := getattr(command, "prompt", None)):
        named = next(question.who for question in before.questions if question.id == prompt)
    if named is None and command.__struct_config__.tag == "end-turn" and before.combat:
        named = before.combat.turn
    named = named or next((event.who for event in tx.events if event.who), "")
    character = state.characters.get(named) or before.characters.get(named)
    return character.name if character else None
