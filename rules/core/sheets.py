"""What holds of a sheet in any game."""

from collections.abc import Iterator, Sequence
from typing import Literal

from clashgrid.rules.base.limits import MAX_SHEET_EFFECTS
from clashgrid.rules.base.names import fold, is_blank
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.effects.loadout import AnyItem
from clashgrid.rules.core.form_sheets import form_alone
from clashgrid.rules.model.bases import GameItem
from clashgrid.rules.model.effects.vocabulary import Host
from clashgrid.rules.model.sheet import Outfit, Sheet, SheetCounter, SheetForm, Skill, Tool, Weapon, game_items

Slot = Literal["weapons", "outfit", "augment", "skills", "tools", "spare_outfits"]


def items_of(sheet: Sheet) -> Iterator[tuple[Slot, int, Host, AnyItem]]:
    slots: list[tuple[Slot, Host, tuple[AnyItem | None, ...]]] = [
        ("weapons", "weapon", sheet.weapons),
        ("outfit", "outfit", (sheet.outfit,)),
        ("augment", "augment", (sheet.augment,)),
        ("skills", "skill", sheet.skills),
        ("tools", "tool", sheet.tools),
        ("spare_outfits", "outfit", sheet.spare_outfits),
    ]
    return ((slot, index, host, item) for slot, host, items in slots for index, item in enumerate(items) if item)


def refuse_blank_names(sheet: Sheet, stored: Sheet | None = None) -> None:
    """A sheet may keep those that it was `stored` with."""
    kept = set(_blank_names(stored)) if stored else set()
    for what, name in _blank_names(sheet):
        if (what, name) not in kept:
            raise Refused("invalid", f"Every {what} needs a name.")


def _blank_names(sheet: Sheet) -> list[tuple[str, str]]:
    items = ((host, item.name) for *_, host, item in items_of(sheet))
    names = (("character", sheet.name), *items, *((item.noun, item.name) for item in game_items(sheet)))
    extras = (*(("form", form.name) for form in sheet.forms), *(("counter", one.name) for one in sheet.counters))
    in_forms = (blank for form in sheet.forms for blank in _blank_names(form_alone(form)))
    return [*((what, name) for what, name in (*names, *extras) if is_blank(name)), *in_forms]


def why_too_large(sheet: Sheet) -> str | None:
    sheets = (sheet, *map(form_alone, sheet.forms))
    count = sum(len(item.effects) for each in sheets for *_, item in items_of(each))
    if count > MAX_SHEET_EFFECTS:
        return f"A sheet holds at most {MAX_SHEET_EFFECTS} effects over all its items, and this one has {count:,}."
    return None


def namesakes_on(sheet: Sheet) -> Iterator[str]:
    lists: dict[str, Sequence[Weapon | Outfit | Skill | Tool | GameItem | SheetForm | SheetCounter]] = {
        "weapons": sheet.weapons,
        "skills": sheet.skills,
        "tools": sheet.tools,
        "outfits": [*filter(None, [sheet.outfit]), *sheet.spare_outfits],
        "forms": sheet.forms,
        "counters": sheet.counters,
    }
    for own in game_items(sheet):
        lists[f"{own.noun}s"] = (*lists.get(f"{own.noun}s", ()), own)
    for kind, items in lists.items():
        seen = set()
        for item in items:
            if fold(item.name) in seen:
                yield f'Two {kind} are named "{item.name}".'
            seen.add(fold(item.name))
