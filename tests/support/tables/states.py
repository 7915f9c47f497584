"""A state and a command from what is written as a dict, and the same state after a save and a load."""

import json

import msgspec

from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.files.encounter import new_table, read_encounter
from clashgrid.rules.model.state import State


def table_of(encounter):
    return new_table(read_encounter(json.dumps(encounter).encode(), "json"))


class _Sent(msgspec.Struct):
    """msgspec keeps what it has learnt of a struct's types, but studies a bare union anew each time."""

    command: AnyCommand


def command_of(fields):
    return msgspec.convert({"command": fields}, _Sent).command


def reloaded(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=State)
