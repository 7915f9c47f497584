"""An encounter as TOML that a person would be glad to edit: one line for each wall and item, and no defaults."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import UNSET, Struct, structs

from clashgrid.rules.core.effects.entries import format_effect
from clashgrid.rules.files.cast import RENAMED_IN_FILES
from clashgrid.rules.files.encounter import Encounter
from clashgrid.rules.grid import Layout, Wall
from clashgrid.rules.model.sheet import GAME_ITEM_LISTS, Effect, Sheet, SheetForm
from clashgrid.rules.model.state import Recruit

_WIDTH = 120


def write_encounter(encounter: Encounter) -> str:
    """Everything but the picture and the script."""
    layout = encounter.layout
    top = {
        "dark": encounter.dark,
        "walls": layout.walls,
        "doors": encounter.doors,
        "lamps": encounter.lamps,
        "terrain": layout.terrain,
        "arrival": encounter.arrival,
        "options": encounter.options,
    }
    lines = [
        *_assignments({"name": encounter.name, "game": encounter.game}),
        f'map = """\n{_rows(layout)}\n"""' if layout.solids else f"size = {list(layout.size)}",
        *_assignments({key: plain for key, value in top.items() if (plain := _plain(value))}),
    ]
    if homebrew := _plain(encounter.homebrew):
        lines += ["", "[homebrew]", *_assignments(homebrew)]
    for recruit in encounter.recruits:
        lines += ["", "[[characters]]", *_assignments(_character(recruit))]
    return "\n".join(lines) + "\n"


def _rows(layout: Layout) -> str:
    (width, height), solids = layout.size, set(layout.solids)
    return "\n".join("".join("#" if (x, y) in solids else "." for x in range(width)) for y in range(height))


def _character(recruit: Recruit) -> dict[str, Any]:
    table = _plain(recruit)
    sheet = _as_in_files(table.pop("sheet"), Sheet)
    if "forms" in sheet:
        sheet["forms"] = [_as_in_files(form, SheetForm) for form in sheet["forms"]]
    return {"name": sheet.pop("name"), **table, **sheet}


def _as_in_files(sheet: Mapping[str, Any], kind: type[Sheet | SheetForm]) -> dict[str, Any]:
    """A game's own items stand with the rest of the gear."""
    place_of = kind.__struct_fields__.index
    fields = sorted(sheet, key=lambda field: place_of("tools" if field in GAME_ITEM_LISTS else field))
    return {RENAMED_IN_FILES.get(field, field): sheet[field] for field in fields if field != "picture"}


def _plain(value: Any) -> Any:
    """Plain data in the shortest form that reads back the same."""
    if isinstance(value, Effect) and value.cost is None:
        return format_effect(value)
    if isinstance(value, Wall) and value == Wall(value.line):
        return _plain(value.line)
    if isinstance(value, Struct):
        config = value.__struct_config__
        table = {config.tag_field: config.tag} if config.tag_field else {}
        for field in structs.fields(value):
            given = getattr(value, field.name)
            default = field.default_factory() if callable(field.default_factory) else field.default
            if given != default and not (given is None and default is UNSET):
                table[field.encode_name] = _plain(given)
        return table
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _assignments(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        line = f"{_key(key)} = {_inline(value)}"
        if len(line) > _WIDTH and isinstance(value, list):
            line = "\n".join([f"{_key(key)} = [", *(f"  {_inline(item)}," for item in value), "]"])
        yield line


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    # JSON's strings, numbers and booleans are TOML's too, once the remaining control characters are escaped.
    return re.sub(r"[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
