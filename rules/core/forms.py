"""Taking and leaving forms: a boss's phases, and E.G.O."""

from msgspec.structs import replace

from clashgrid.rules.base.refusal import why_refused
from clashgrid.rules.core.editing.refitting import refit
from clashgrid.rules.core.form_sheets import in_form, own_sheet_of, present_form
from clashgrid.rules.core.notices import announce
from clashgrid.rules.core.placing import make_room
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.sheet import Sheet, SheetForm
from clashgrid.rules.model.state import Character, Transformed


def give_sheet(tx: Transaction, character: Character, own: Sheet, *, restock: bool = False) -> None:
    """Change a character's own sheet. It stays in its form, if the sheet still has that."""
    change = character.transformed
    form = next((form for form in own.forms if change and form.id == change.form), None)
    _wear(tx, character, own, form, restock=restock)


def _wear(tx: Transaction, character: Character, own: Sheet, form: SheetForm | None, *, restock: bool = False) -> None:
    character.transformed = Transformed(form.id, replace(own, forms=())) if form else None
    refit(tx, character, tx.system.own_sheet(in_form(own, form)) if form else own, restock=restock)


def take_form(tx: Transaction, character: Character, form: SheetForm) -> None:
    _wear(tx, character, own_sheet_of(character), form)
    _count_as_taken(tx, character, form)
    tx.note("form", f"{{who}} takes a new form: {form.name}.", character)


def _count_as_taken(tx: Transaction, character: Character, form: SheetForm) -> None:
    if tx.state.combat:
        character.remember(forms_taken=character.memory.forms_taken | {form.id})


def leave_form(tx: Transaction, character: Character) -> None:
    if form := present_form(character):
        _wear(tx, character, own_sheet_of(character), None)
        if not character.defeated:
            tx.note("form", f"{{who}} is no longer in the form {form.name}.", character)


def is_at_half_hp(tx: Transaction, character: Character) -> bool:
    """In a game with more pools that take wounds, it is half of them all together."""
    maxima, pools = tx.loadout(character).maxima, tx.system.display.wounds
    return 2 * sum(map(character.level, pools)) <= sum(map(maxima.__getitem__, pools))


def is_called_for(tx: Transaction, character: Character, form: SheetForm) -> bool:
    return is_at_half_hp(tx, character) if form.when == "half-hp" else form.when == "stagger" and character.staggered


def take_due_forms(tx: Transaction) -> bool:
    """Each comes once a combat, in the order of the sheet, when no action is under way. True if any came."""
    state, came = tx.state, False
    if state.combat is None or state.agenda:
        return False
    for found in state.characters.values():
        if not found.sheet.forms or found.defeated or found.scene != state.active:
            continue
        for form in found.sheet.forms:
            character = state.characters[found.id]
            if form.id not in character.memory.forms_taken and is_called_for(tx, character, form):
                _come_over(tx, tx.edit(found.id), form)
                came = True
    return came


def _come_over(tx: Transaction, character: Character, form: SheetForm) -> None:
    """The blow that brought it on must land, even where the new form would not fit."""
    size = form.size or own_sheet_of(character).size
    if size > character.sheet.size and why_refused(_try_size, tx.scratch(tx.state), character.id, size):
        _count_as_taken(tx, character, form)
        announce(tx, f"There is no room for {{who}} to take the form {form.name}.", character, public=False)
    else:
        take_form(tx, character, form)


def _try_size(tx: Transaction, character_id: str, size: int) -> None:
    grown = tx.edit(character_id)
    grown.sheet = replace(grown.sheet, size=size)
    make_room(tx, grown.scene, [grown])
