"""Joining an edit with whatever was saved while it was being made. Every editor's Save comes through here."""

import re
from typing import Any, TypeVar

import msgspec

from clashgrid.rules.base.decoding_errors import decoding_error
from clashgrid.rules.base.limits import MAX_HOMEBREW, MAX_NAME
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.model.edits import Conflict, Document, Edit, Merged

Saved = TypeVar("Saved")

_MOST_KEYS = 2 * MAX_HOMEBREW
_MOST_PARTS = 20_000
_NAMED_IN_A_REFUSAL = 3
_ABBREVIATION = re.compile("ep|[^aeiouy]+")


def edited(saved: Saved, edit: Edit) -> Saved:
    """What is saved, with the edit made. Refused if that would overwrite something that its sender has not seen."""
    merged = merge(edit.was, edit.now, _plain(saved))
    if merged.conflicts:
        labels = "; ".join(conflict.label for conflict in merged.conflicts[:_NAMED_IN_A_REFUSAL])
        raise Refused("conflict", f"Someone else has changed this meanwhile: {labels}. Nothing was saved.")
    try:
        return msgspec.convert(merged.value, type(saved))
    except msgspec.ValidationError as error:
        raise decoding_error(error) from None


def overlaid(was: Saved, now: Saved, onto: Saved) -> Saved:
    """`onto` with the change from `was` to `now`, which wins any conflict. Just `now`, if both would pass a limit."""
    try:
        return msgspec.convert(merge(_plain(was), _plain(now), _plain(onto)).value, type(now))
    except (msgspec.ValidationError, Refused):
        return now


def _plain(saved: object) -> Document:
    return msgspec.json.decode(msgspec.json.encode(saved), type=Document)


def merge(was: Document, now: Document, onto: Document) -> Merged:
    """Make the change from `was` to `now` in `onto`. All three are plain JSON, in which null counts as left out."""
    merger = _Merger()
    value = merger.fields(was, now, onto, Conflict((), ""))
    return Merged(value, tuple(merger.conflicts))


class _Merger:
    def __init__(self) -> None:
        self.conflicts: list[Conflict] = []
        self.parts = 0

    def value(self, was: Any, mine: Any, theirs: Any, place: Conflict) -> Any:
        if mine in (was, theirs):
            return theirs
        versions = (was, mine, theirs)
        if all(isinstance(one, dict) for one in versions) and was.get("id") == mine.get("id") == theirs.get("id"):
            return self.fields(was, mine, theirs, place)
        if mine is not None and all(_has_ids(one) for one in versions):
            return self.entries(was or [], mine, theirs or [], place)
        if theirs == was:
            return mine
        if (joined := _by_position(was, mine, theirs)) is not None:
            return joined
        self.conflicts.append(place)
        return mine

    def fields(self, was: Document, mine: Document, theirs: Document, place: Conflict) -> Document:
        merged = dict(theirs)
        for key in self._keys(was, mine):
            if was.get(key) != mine.get(key):
                inner = _within(place, key, _words(key))
                merged[key] = self.value(was.get(key), mine.get(key), theirs.get(key), inner)
                if merged[key] is None:
                    del merged[key]
        return merged

    def entries(self, was: list[Document], mine: list[Document], theirs: list[Document], place: Conflict) -> list[Any]:
        """They keep the saved order, with new ones last."""
        old, new, merged = ({entry["id"]: entry for entry in entries} for entries in (was, mine, theirs))
        for id in self._keys(old, new):
            name = (merged.get(id) or old.get(id) or new[id]).get("name")
            inner = _within(place, id, name if isinstance(name, str) else "Unnamed")
            merged[id] = self.value(old.get(id), new.get(id), merged.get(id), inner)
        return [entry for entry in merged.values() if entry is not None]

    def _keys(self, was: Document, mine: Document) -> list[str]:
        self.parts += max(len(was), len(mine))
        if self.parts > _MOST_PARTS or max(len(was), len(mine)) > _MOST_KEYS:
            raise Refused("limit", "That edit changes too much at once. Save it in smaller steps.")
        return list({**mine, **was})


def _has_ids(value: object) -> bool:
    if not isinstance(value, list):
        return value is None
    return all(isinstance(entry, dict) and isinstance(entry.get("id"), str) and entry["id"] for entry in value)


def _by_position(was: object, mine: object, theirs: object) -> list[Any] | None:
    """Lists without ids, such as an effect's rules, join if each edit changed other entries and none was added."""
    if not (isinstance(was, list) and isinstance(mine, list) and isinstance(theirs, list)):
        return None
    if not len(was) == len(mine) == len(theirs):
        return None
    rows = list(zip(was, mine, theirs, strict=True))
    if any(old != my != their != old for old, my, their in rows):
        return None
    return [their if my == old else my for old, my, their in rows]


def _within(place: Conflict, key: str, name: str) -> Conflict:
    label = f"{place.label} › {name[:MAX_NAME]}" if place.label else name[:MAX_NAME]
    return Conflict((*place.path, key), label)


def _words(key: str) -> str:
    text = " ".join(word.upper() if _ABBREVIATION.fullmatch(word) else word for word in key[:MAX_NAME].split("_"))
    return text[:1].upper() + text[1:]
