"""Checking that the state after a change can be read again, at the cost of only the fields that it changes."""

from contextlib import suppress
from functools import cache

from msgspec import Struct, ValidationError, convert, defstruct
from msgspec.structs import fields

from clashgrid.rules.model.state import State
from clashgrid.server.store.format.changes import Change, patch, validated


def check_change(state: State, change: Change) -> None:
    """Raise what `validated` does. That is left to word a refusal, and to take a growing table in small pieces."""
    with suppress(ValidationError):
        if passes_field_by_field(state, change):
            return
    validated(state, change)


def passes_field_by_field(old: Struct, change: Change) -> bool:
    """False if one of the state's collections gains, loses or replaces an entry."""
    values = {}
    for name, inner in change.items():
        value = getattr(old, name)
        if type(inner) is dict and isinstance(value, Struct):
            passes = passes_field_by_field(value, inner)
        elif type(old) is State and type(value) is dict:
            passes = type(inner) is dict and all(_passes_in_place(value.get(key), each) for key, each in inner.items())
        else:
            values[name], passes = patch(value, inner), True
        if not passes:
            return False
    convert(values, _with_any_fields(type(old)))
    return True


def _passes_in_place(old: object, change: Change) -> bool:
    return type(change) is dict and isinstance(old, Struct) and passes_field_by_field(old, change)


@cache
def _with_any_fields(kind: type[Struct]) -> type[Struct]:
    return defstruct(kind.__name__, [(one.name, one.type, None) for one in fields(kind)], gc=False)
