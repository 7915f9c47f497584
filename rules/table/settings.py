"""The table's name, options and homebrew, the pause, the holding screen, and each character's preferences."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import fields, replace

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import MAX_HOMEBREW, Name
from clashgrid.rules.base.names import fold, is_blank
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.editing.merging import edited
from clashgrid.rules.core.editing.refitting import rescale
from clashgrid.rules.core.editing.renaming import Renames, rename_stacks, renamed_sheet, revised_homebrew
from clashgrid.rules.core.effects.homebrew_checks import check_new_homebrew
from clashgrid.rules.core.notices import announce
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import HoldingScreen, Pause, Prefer, SetTable
from clashgrid.rules.model.effects.vocabulary import EffectDefinition, Homebrew, StatusDefinition
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.state import Preferences
from clashgrid.rules.systems.registry import system_for
from clashgrid.rules.table.integrity import check_against_rules
from clashgrid.rules.table.terrain import with_statuses_renamed

Definition = TypeVar("Definition", bound=EffectDefinition | StatusDefinition)


class _Settings(Data):
    name: Name
    options: Options = Options()
    homebrew: Homebrew = Homebrew()


def set_table(tx: Transaction, command: SetTable) -> None:
    state, before = tx.state, tx.before
    if command.edit:
        if command.name or command.options or command.homebrew:
            raise Refused("invalid", 'Send either an "edit" or the whole parts that it would change.')
        wanted = edited(_Settings(state.name, state.options, state.homebrew), command.edit)
        command = SetTable(wanted.name, wanted.options, wanted.homebrew)
    if command.name is not None and command.name != state.name:
        if is_blank(command.name):  # An edit may only leave alone a blank name that was stored.
            raise Refused("invalid", "The name cannot be blank.")
        state.name = command.name
        announce(tx, f'The table is now called "{state.name}".')
    if command.options and command.options != state.options:
        _set_options(tx, command.options)
        announce(tx, f"The GM changes the table options: {_changes(before.options, state.options)}.")
    if command.homebrew and command.homebrew != state.homebrew:
        _set_homebrew(tx, command.homebrew)


def _set_options(tx: Transaction, options: Options) -> None:
    system = system_for(tx.state.game, options)
    if system is tx.system:
        tx.change_rules(system, options, tx.state.homebrew)
        return
    if tx.state.combat:
        raise Refused("invalid", "End the combat first: that option changes how it is played.")
    maxima = _maxima(tx)
    tx.change_rules(system, options, tx.state.homebrew)
    _follow_maxima(tx, maxima)


def _maxima(tx: Transaction) -> dict[str, Mapping[str, int]]:
    return {id: tx.loadout(character).maxima for id, character in tx.state.characters.items()}


def _follow_maxima(tx: Transaction, before: Mapping[str, Mapping[str, int]]) -> None:
    for id, new in _maxima(tx).items():
        if new != before[id]:
            rescale(tx.edit(id), before[id], new)


def _set_homebrew(tx: Transaction, offered: Homebrew) -> None:
    state, before = tx.state, tx.state.homebrew
    homebrew, renames = revised_homebrew(offered, before)
    if homebrew == before:
        return
    if state.questions:
        raise Refused("waiting", "Homebrew cannot change in the middle of an action.")
    check_new_homebrew(tx.system.built_ins, homebrew, before)
    maxima = _maxima(tx)
    spellings = {key: status.name for key, status in tx.rulebook.statuses.items()}
    tx.change_rules(tx.system, state.options, homebrew)
    # A homebrew status may also come or go as another spelling of a built-in one.
    respelt = {key: new.name for key, new in tx.rulebook.statuses.items() if spellings.get(key, new.name) != new.name}
    if any(renames) or respelt:
        _follow(tx, Renames(renames.effects, {**respelt, **renames.statuses}))
    try:
        check_against_rules(state)
    except Refused as refused:
        raise Refused("invalid", f"That homebrew is still in use. {refused}") from None
    _follow_maxima(tx, maxima)
    announce(tx, "The GM changes the homebrew.")


def _follow(tx: Transaction, renames: Renames) -> None:
    state = tx.state
    state.roster = {name: renamed_sheet(sheet, renames) for name, sheet in state.roster.items()}
    state.scenes = {id: with_statuses_renamed(scene, renames.statuses) for id, scene in state.scenes.items()}
    for id in list(state.characters):
        character = tx.edit(id)
        character.sheet = renamed_sheet(character.sheet, renames)
        if change := character.transformed:
            character.transformed = replace(change, beneath=renamed_sheet(change.beneath, renames))
        rename_stacks(character, renames.statuses)


def adopt_homebrew(tx: Transaction, offered: Homebrew) -> None:
    """Add to the table's homebrew. Where a name is taken, the table keeps its own."""
    set_table(tx, SetTable(homebrew=joined_homebrew(tx.state.homebrew, offered)))


def joined_homebrew(own: Homebrew, offered: Homebrew) -> Homebrew:
    return Homebrew(_joined(own.effects, offered.effects), _joined(own.statuses, offered.statuses))


def _joined(own: tuple[Definition, ...], offered: tuple[Definition, ...]) -> tuple[Definition, ...]:
    taken = {fold(definition.name) for definition in own}
    joined = (*own, *(replace(definition, id="") for definition in offered if fold(definition.name) not in taken))
    if len(joined) > MAX_HOMEBREW:
        raise Refused("limit", f"A table holds at most {MAX_HOMEBREW} homebrew effects, and as many statuses.")
    return joined


def _changes(old: Options, new: Options) -> str:
    changed = {
        field.name.replace("_", " "): value
        for field in fields(new)
        if (value := getattr(new, field.name)) != getattr(old, field.name)
    }
    words = {name: "on" if value is True else "off" if value is False else value for name, value in changed.items()}
    return ", ".join(f"{name} → {word}" for name, word in words.items())


def pause(tx: Transaction, command: Pause) -> None:
    if command.paused != tx.state.paused:
        tx.state.paused = command.paused
        announce(tx, f"The GM {'pauses' if command.paused else 'resumes'} the game.")


def holding_screen(tx: Transaction, command: HoldingScreen) -> None:
    if command.text is not None and is_blank(command.text):
        raise Refused("invalid", "The holding screen needs some words.")
    if (command.text is None) != (tx.state.holding is None):
        announce(tx, f"The GM {'puts up' if command.text else 'takes down'} the holding screen.")
    tx.state.holding = command.text


def prefer(tx: Transaction, command: Prefer) -> None:
    character = tx.find(command.by)
    old = character.preferences
    if command.autopilot is not None and tx.viewer.role != "gm":
        raise Refused("forbidden", "Only the GM can switch autopilot.")
    if command.autopilot:
        tx.system.require_autopilot()
    if (offered := tx.system.display.standing) and command.standing not in (None, *offered):
        raise Refused("invalid", f'A {tx.system.title} character cannot answer with "{command.standing}".')
    spared = old.spared
    if command.spared is not None:
        spared = tuple(dict.fromkeys(tx.rulebook.status(name).name for name in command.spared))
    if command.autopilot:
        tx.state.autopilot_held = False
    autopilot = old.autopilot if command.autopilot is None else command.autopilot
    character.preferences = Preferences(command.standing or old.standing, spared, autopilot)
