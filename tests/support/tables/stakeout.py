"""A small table that is played by characters' names, and read as any viewer."""

from clashgrid.rules import GM, Viewer, apply, log_entry, revision_needed, summary, update
from support.tables.states import command_of, table_of

GUN = {"weapons": [{"name": "Gun", "kind": "ranged"}], "ammo": 9, "max_hp": 50, "max_st": 90}
ANN = {"name": "Ann", "side": "players", "at": [0, 0], "initiative": 20} | GUN
THUG = {"name": "Thug", "at": [6, 0], "initiative": 10} | GUN
LURKER = {"name": "Lurker", "at": [3, 0], "initiative": 15, "hidden": True} | GUN
JUNO = Viewer("player", "Juno", "juno", frozenset({"c1"}))
# A wall with a gap at its foot. Ann, at the top left, cannot see the top right.
VAULT = {"walls": [[10, 0, 10, 8]], "options": {"party_vision": True}}


class Stakeout:
    def __init__(self, *characters, seats=(JUNO,), **setup):
        self.states = [table_of({"size": [20, 10], "characters": characters} | setup)]
        self.entries, self.seats = [], seats

    @property
    def state(self):
        return self.states[-1]

    def __getitem__(self, name):
        return next(character for character in self.state.characters.values() if character.name == name)

    def do(self, do, sender=GM, **fields):
        """Every die shows 4, or its highest face."""
        for key in fields.keys() & {"by", "target", "character"}:
            fields[key] = self[fields[key]].id
        if "characters" in fields:
            fields["characters"] = [self[name].id for name in fields["characters"]]
        command = command_of({"do": do, **fields})
        needed = revision_needed(self.state, command, sender)
        earlier = None if needed is None else self.states[needed]
        applied = apply(self.state, command, sender, lambda sides: min(4, sides), earlier=earlier, seats=self.seats)
        self.states.append(applied.state)
        self.entries.append(applied.entry)

    def decline(self):
        while self.state.questions:
            self.do("answer", prompt=self.state.questions[0].id)

    def lines(self, viewer):
        told = (log_entry(entry, viewer, self.state) for entry in self.entries)
        return [line for entry in told if entry for line in entry.lines]

    def log(self, viewer):
        return [line.text for line in self.lines(viewer)]

    def last_update(self, viewer):
        return update(*self.states[-2:], self.entries[-1], viewer)

    def summary(self, viewer=GM):
        return summary(self.state, viewer)

    def turns(self, count):
        """Whose turn it is now, and after each of the next ones has ended."""
        names = [self.summary()["turn"]]
        while len(names) < count:
            self.do("end-turn")
            names.append(self.summary()["turn"])
        return names
