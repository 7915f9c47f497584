"""Adding, copying, rebuilding and removing characters."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from clashgrid.rules.base.limits import MAX_CHARACTERS
from clashgrid.rules.base.names import fold, free_name
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.editing.identity import identified
from clashgrid.rules.core.editing.merging import edited
from clashgrid.rules.core.form_sheets import own_sheet_of, raises
from clashgrid.rules.core.forms import give_sheet
from clashgrid.rules.core.interrupting import withdraw
from clashgrid.rules.core.notices import announce
from clashgrid.rules.core.placing import camps_of, cast_of, ground_of, make_room
from clashgrid.rules.core.secrecy import can_see
from clashgrid.rules.core.sheets import refuse_blank_names
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.turns import join_combat, leave_combat
from clashgrid.rules.model.commands import AddCharacter, Duplicate, RemoveCharacter, SetSheet
from clashgrid.rules.model.events import Note
from clashgrid.rules.model.sheet import Sheet, game_items
from clashgrid.rules.model.state import Account, Character, Recruit, State
from clashgrid.rules.table.body_parts import copied_together, join_newcomers
from clashgrid.rules.table.naming import character_id, yield_name
from clashgrid.rules.table.recruits import check_sheet, enlist
from clashgrid.rules.table.settings import adopt_homebrew


def add_recruits(tx: Transaction, recruits: Sequence[Recruit], scene_id: str) -> list[Character]:
    """Each takes the free square nearest its own, and a numbered name if its own is in use."""
    state = tx.state
    if len(state.characters) + len(recruits) > MAX_CHARACTERS:
        raise Refused("limit", f"A table holds at most {MAX_CHARACTERS} characters.")
    sheets = {sheet: identified(sheet) for sheet in {recruit.sheet for recruit in recruits}}
    for sheet in sheets.values():
        check_sheet(state, sheet)
    recruits = [replace(recruit, sheet=sheets[recruit.sheet]) for recruit in recruits]
    in_view = [other for other in cast_of(state, scene_id) if not other.hidden]
    camps = camps_of(ground_of(state, scene_id), in_view, state.scenes[scene_id].arrival)
    names, ids, added = {fold(other.name) for other in state.characters.values()}, set(state.characters), []
    for recruit in recruits:
        asked = recruit.sheet.name
        name, id = free_name(asked, names), character_id(asked, state.rev, ids)
        names.add(fold(name))
        ids.add(id)
        sheet = recruit.sheet if name == asked else replace(recruit.sheet, name=name)
        recruit = replace(recruit, sheet=sheet)
        added.append(enlist(state, recruit, id, scene_id, recruit.at or camps[recruit.side]))
        added[-1].stem = "" if name == asked else asked
    for character in added:
        tx.add(character)
    make_room(tx, scene_id, added)
    join_newcomers(state, list(zip(recruits, added, strict=True)))
    return added


def bring_in(tx: Transaction, recruits: Sequence[Recruit], scene_id: str) -> None:
    for character in add_recruits(tx, recruits, scene_id):
        announce(tx, "The GM adds {who}.", character)
        join_combat(tx, character)


def add_character(tx: Transaction, command: AddCharacter) -> None:
    refuse_blank_names(command.recruit.sheet)
    if command.homebrew:
        adopt_homebrew(tx, command.homebrew)
    bring_in(tx, [command.recruit] * command.count, command.scene or tx.state.active)


def fresh_copy(state: State, model: Character) -> Recruit:
    # In combat the model's Ammo includes what its effects gave it, which a copy gains for itself on joining.
    ammo = 0 if state.combat and model.scene == state.active else model.ammo
    sheet = replace(own_sheet_of(model), name=model.stem or model.name)
    return Recruit(
        sheet,
        model.side,
        model.at,
        model.hidden,
        model.shared,
        model.notes,
        ammo=ammo,
        lurking=model.may_lurk,
        doused=model.doused,
        belongings=replace(model.belongings, notes=""),
    )


def fresh_copies(state: State, models: Sequence[Character], scene_id: str) -> list[Recruit]:
    """A body is copied with its parts."""
    whole = {each.id: each for model in models for each in (model, *state.parts_of(model))}
    return copied_together(state, [(model, fresh_copy(state, model)) for model in whole.values()], scene_id)


def duplicate(tx: Transaction, command: Duplicate) -> None:
    model = tx.find(command.character)
    copies = fresh_copies(tx.state, [model], model.scene)
    # Bodies come one at a time, so that each gets its own parts.
    for batch in [copies] * command.count if len(copies) > 1 else [copies * command.count]:
        bring_in(tx, batch, model.scene)


def remove_character(tx: Transaction, command: RemoveCharacter) -> None:
    state, character = tx.state, tx.find(command.character)
    announce(tx, "The GM removes {who}.", character)
    withdraw(tx, character.id)
    leave_combat(tx, character)
    tx.remove(character.id)
    for scene_id, scene in state.scenes.items():
        if character.id in scene.party_at:
            party_at = {id: at for id, at in scene.party_at.items() if id != character.id}
            state.scenes = {**state.scenes, scene_id: replace(scene, party_at=party_at)}


def sheet_wanted(character: Character, command: SetSheet) -> Sheet:
    if command.edit and not command.sheet:
        return edited(own_sheet_of(character), command.edit)
    if command.sheet and not command.edit:
        return command.sheet
    raise Refused("invalid", 'Send either a whole "sheet" or an "edit".')


def set_sheet(tx: Transaction, command: SetSheet) -> None:
    state, by_gm = tx.state, tx.viewer.role == "gm"
    character = tx.find(command.by)
    if state.combat and not by_gm:
        raise Refused("forbidden", "Only the GM can change a sheet during combat.")
    old = own_sheet_of(character)
    sheet = identified(sheet_wanted(character, command), old)
    refuse_blank_names(sheet, old)
    check_sheet(state, sheet)
    sheet = tx.system.own_sheet(tx.system.sheets.with_defaults(sheet, None))
    if sheet == old:
        return
    # Whatever stands beside it: a refusal that depended on that would tell of the hidden.
    if raises(sheet, old, "size") and not by_gm:
        raise Refused("forbidden", "Only the GM can make a token larger.")
    # What the party has once seen cannot be taken back.
    if (raises(sheet, old, "dark_sight") or raises(sheet, old, "lamp")) and not by_gm:
        raise Refused("forbidden", "Only the GM can give a character more dark sight or a brighter lamp.")
    reranked = sheet.rank != old.rank or raises(sheet, old, "rank")
    if (sheet.xp != old.xp or (old.xp is not None and reranked)) and not by_gm:
        raise Refused("forbidden", "Only the GM can change a character's XP, or the Rank that it gives.")
    if sheet.name != character.name:
        character.stem = ""
    others = [other for other in state.characters.values() if other.id != character.id]
    namesake = next((other for other in others if fold(other.name) == fold(sheet.name)), None)
    if namesake and can_see(state, tx.viewer, namesake):
        raise Refused("invalid", f'There is already a character called "{namesake.name}".')
    had = {stock.key: stock.left for stock in tx.system.sheets.stocks(character)}
    give_sheet(tx, character, sheet, restock=by_gm)
    if namesake:
        yield_name(tx, namesake)
    if by_gm:
        announce(tx, "The GM changes the sheet of {who}.", character)
    else:
        tx.note("action", "{who}'s player changes the sheet.", character)
        _note_gains(tx, character, had)
        _note_form_supplies(tx, character, old)


def _note_gains(tx: Transaction, character: Character, had: Mapping[Account, int]) -> None:
    """A player may write any ammunition on a sheet, but never unnoticed."""
    counts = ((stock, had.get(stock.key, 0)) for stock in tx.system.sheets.stocks(character))
    if gains := [f"{stock.label} {old} → {stock.left}" for stock, old in counts if stock.left > old]:
        tx.log(Note("action", f"{{who}}'s player adds supplies: {', '.join(gains)}.", "sheet", who=character.id))


def _note_form_supplies(tx: Transaction, character: Character, old: Sheet) -> None:
    had = {form.id: (form.tools, game_items(form)) for form in old.forms}
    for form in character.sheet.forms:
        supplies = form.tools, game_items(form)
        if any(supplies) and supplies != had.get(form.id):
            text = f"{{who}}'s player changes the supplies of the form {form.name}."
            tx.log(Note("action", text, "sheet", who=character.id))
