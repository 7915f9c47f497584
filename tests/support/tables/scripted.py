"""A table made from an encounter written in a test, and played one command at a time."""

import json

import msgspec
import pytest

from clashgrid.rules import apply, log_entry, revision_needed, view
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.files.encounter import new_table, read_encounter
from clashgrid.rules.model.basics import GM, SPECTATOR, Viewer
from clashgrid.rules.table.integrity import check_state
from support.tables.states import command_of

GUN = {"name": "Gun", "kind": "ranged"}
ANN = {"name": "Ann", "side": "players", "at": [0, 0], "initiative": 9, "ammo": 5, "weapons": [GUN]}
BOB = {"name": "Bob", "at": [5, 0], "initiative": 5, "max_hp": 50, "weapons": [{"name": "Blade"}]}
SHADE = {"name": "Shade", "at": [9, 9], "initiative": 1, "hidden": True}
PLAYER = Viewer("player", "Ann", "seat", frozenset({"c1"}))


def encounter(*characters, **top):
    return read_encounter(json.dumps({"size": [20, 12], "characters": characters, **top}).encode(), "json")


def plain(value):
    """As a client receives it."""
    return json.loads(msgspec.json.encode(value))


class Scripted:
    def __init__(self, *characters, **top):
        self.state = new_table(encounter(*characters, **top))
        self.past = {}

    def __getitem__(self, name):
        return next(character for character in self.state.characters.values() if character.name == name)

    def do(self, do, viewer=GM, rolls=(), **fields):
        faces, command = list(rolls), command_of({"do": do, **fields})
        self.past[self.state.rev] = self.state
        earlier = self.past.get(revision_needed(self.state, command, viewer))
        self.state, self.entry, self.rolls = apply(self.state, command, viewer, lambda _: faces.pop(0), earlier=earlier)
        assert not faces
        check_state(self.state)

    def refuses(self, code, do, viewer=GM, **fields):
        with pytest.raises(Refused) as caught:
            self.do(do, viewer, **fields)
        assert caught.value.code == code
        return caught.value.message

    def log(self, viewer=SPECTATOR):
        shown = log_entry(self.entry, viewer)
        return "\n".join(line.text for line in shown.lines) if shown else ""

    def wire(self, viewer=PLAYER):
        return msgspec.json.encode([view(self.state, viewer), log_entry(self.entry, viewer)]).decode()
