"""One random history, played on two tables of which only the second has secrets.

The plain table passes a revision wherever the other takes a secret step, so that the two can be compared byte for byte.
"""

import random
import re
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from clashgrid.rules import GM, SPECTATOR, Refused, Viewer, apply, revision_needed
from clashgrid.rules.core.fog import explored_squares
from clashgrid.rules.core.secrecy import is_lurking
from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.files.encounter import FIRST_SCENE
from clashgrid.rules.grid import Body, overlaps, sees, terrain
from clashgrid.rules.model import commands, events
from clashgrid.rules.model.agenda import Strike
from support.generated.commands import MAKERS, any_command, random_setup, rare_command, square
from support.generated.fights import HEIGHT, WIDTH, dice_for, random_character
from support.tables.states import command_of, table_of

MARKER = "zyzzyva"
PLAYER = Viewer("player", "Juno", "juno", frozenset({"c1", "c3"}))
CONFIDANT = Viewer("player", "Pal", "pal", frozenset({"c5"}))
SEATS = (PLAYER, CONFIDANT)
WATCHERS = (PLAYER, SPECTATOR)
PASS = commands.ResumeAutopilot()
LONG_GUN = {"name": "Long gun", "kind": "ranged", "effects": ["Burst Fire 2"]}
STAR = {"name": "Star", "light": 0, "effects": ["Shooting Star"]}

CELLAR = HEIGHT + 1
"""The last row, which is walled off."""


class Turn(NamedTuple):
    """What is sent to the plain table and to the secret one, each as a sender and a command."""

    plain: tuple[Viewer, AnyCommand]
    secret: tuple[Viewer, AnyCommand]


class Played:
    """A table's states and entries, by revision."""

    def __init__(self, state, seed):
        self.states, self.entries, self.seed = [state], [None], seed

    @property
    def state(self):
        return self.states[-1]

    def attempt(self, sender, command, dice=dice_for):
        """What would be applied, or the refusal."""
        state = self.state
        try:
            needed = revision_needed(state, command, sender)
            earlier = None if needed is None else self.states[needed]
            return apply(state, command, sender, dice(self.seed, state), earlier=earlier, seats=SEATS)
        except Refused as refusal:
            return refusal

    def accepts(self, sender, command):
        return not isinstance(self.attempt(sender, command), Refused)

    def keep(self, applied):
        self.states.append(applied.state)
        self.entries.append(applied.entry)


class Twins:
    def __init__(self, game, seed):
        self.rng = rng = random.Random(f"twins/{game}/{seed}")
        plain = random_setup(rng, game) | {"size": [WIDTH, HEIGHT + 2]}
        plain["walls"] = [*plain["walls"], [0, HEIGHT + 1, WIDTH, HEIGHT + 1]]
        plain["options"]["party_vision"] = False
        plain["characters"][1]["hidden"] = False
        for character in plain["characters"] if game == "project-moon" else ():
            character["weapons"].insert(0, LONG_GUN)
            character["skills"].append(STAR)
        lurkers = [self._lurker(game, MARKER, [rng.randrange(WIDTH), HEIGHT]) | {"hidden": True}]
        if seed % 2:
            plain["options"]["party_vision"] = True
            lurkers.append(self._lurker(game, f"{MARKER} behind the wall", [rng.randrange(WIDTH), HEIGHT + 1]))
        noted = [character | {"notes": MARKER} for character in plain["characters"]]
        secret = plain | {"characters": [*noted[:2], *lurkers, *noted[2:]]}
        if seed % 2:
            secret |= self._furnished_cellar(plain)
        self.plain, self.secret = Played(table_of(plain), seed), Played(table_of(secret), seed)
        self.turns, self.refusals, self._secret_steps = [], [], set()
        self.accepted, self.encounters = set(), []

    def _lurker(self, game, name, at):
        """It has no dice to roll, which would shift everyone else's."""
        character = random_character(self.rng, name, "enemies", at)
        kept = ("name", "side", "at", "max_hp", *(() if game != "project-moon" else ("weapons", "ammo")))
        return {key: character[key] for key in kept} | {"initiative": self.rng.randint(0, 12)}

    def _furnished_cellar(self, plain):
        """Its wall has a secret door."""
        x, fittings = self.rng.randrange(1, WIDTH - 1), self._fittings()
        jambs = [[0, CELLAR, x, CELLAR], [WIDTH, CELLAR, x + 1, CELLAR]]
        added = fittings | {"doors": [*fittings["doors"], {"line": [x, CELLAR, x + 1, CELLAR], "secret": True}]}
        kept = plain | {"walls": [*jambs, *plain["walls"][:-1]]}
        return {key: [*things, *kept.get(key, ())] for key, things in added.items()}

    def _fittings(self):
        wall, door, lamp, mud, fire = (self.rng.randrange(WIDTH) for _ in range(5))
        hazard = {"kind": "hazard", "status": "Burn", "squares": [[fire, CELLAR]]}
        return {
            "walls": [
                {"line": [wall, CELLAR, wall, CELLAR + 1]},
                {"line": [wall, CELLAR + 0.2, door + 0.5, CELLAR + 0.4]},
            ],
            "doors": [{"line": [door, CELLAR, door, CELLAR + 1]}],
            "lamps": [{"at": [lamp, CELLAR], "radius": 9}],
            "terrain": [{"kind": "difficult", "squares": [[mud, CELLAR]]}, hazard],
        }

    def _opens_cellar(self, applied):
        """Whether the party knows any of a furnished cellar, or could look into it."""
        state = applied.state
        if not self.plain.seed % 2 or (scene := state.scenes.get(FIRST_SCENE)) is None:
            return False
        explored, ground = explored_squares(state, FIRST_SCENE), terrain(scene.layout, scene.doors, "one")
        if explored is None or scene.layout.size != (WIDTH, CELLAR + 1):
            return True
        if scene.layout.origin != self.secret.states[0].scenes[FIRST_SCENE].layout.origin:
            return True  # The cellar's wall has left its grid line, so the row above it holds some of the cellar.
        row = [Body((x, CELLAR)) for x in range(WIDTH)]
        return any(sees(explored, WIDTH, at) or ground.clear_sight(Body((at.at[0], HEIGHT)), at) for at in row)

    def play(self, length):
        for _ in range(length):
            if self.rng.random() < 0.25:
                self._keep_secret(*self._secret_command())
            elif self.rng.random() < 0.1 and (shot := self._shot_through_a_lurker()):
                self._share(GM, shot)
            elif self.rng.random() < 0.3:
                missing = MAKERS.keys() - self.accepted
                self._share(*rare_command(self.rng, self.plain.state, missing, self.plain.accepts))
            else:
                self._share(*any_command(self.rng, self.plain.state))
        return self

    @property
    def lurkers(self):
        return [each for each in self.secret.state.characters.values() if each.id not in self.plain.state.characters]

    def _shot_through_a_lurker(self):
        state = self.plain.state
        shooters = [each for each in state.present() if STAR["name"] in (skill.name for skill in each.sheet.skills)]
        marks = [each.at for each in self.lurkers if each.scene == state.active]
        if not (state.combat and shooters and marks) or state.questions:
            return None
        by, toward = self.rng.choice(shooters).id, self.rng.choice(marks)
        return commands.Attack(by=by, weapon=LONG_GUN["name"], skill=STAR["name"], toward=toward, force=True)

    def _keep_secret(self, sender, command):
        applied = self.secret.attempt(sender, command)
        if isinstance(applied, Refused) or self._shows_itself(self.plain.state, applied):
            return False
        if self._meets_another(self.plain.state, applied):
            return False
        if applied.entry.step == applied.state.rev:
            self._secret_steps.add(applied.state.rev)
        self.secret.keep(applied)
        self.plain.keep(self.plain.attempt(GM, PASS))
        self.turns.append(Turn((GM, PASS), (sender, command)))
        return True

    def _share(self, sender, command):
        if sender.role == "player":
            sender = next((seat for seat in SEATS if sender.characters <= seat.characters), GM)
        if sender is GM and isinstance(command, commands.Undo):
            while (mark := self.secret.state.last_step) and mark.rev in self._secret_steps:
                if not self._keep_secret(GM, commands.Undo()):
                    return
            if mark and mark.rev != getattr(self.plain.state.last_step, "rev", None):
                return
        twin = command
        if isinstance(command, commands.Reorder) and (combat := self.secret.state.combat):
            shuffled = iter(command.order)
            twin = replace(command, order=tuple(next(shuffled) if id in command.order else id for id in combat.order))
        if sender is GM and isinstance(command, commands.UseDoor | commands.SetDoor) and isinstance(command.door, int):
            doors = self.plain.state.scenes.get(command.scene, self.plain.state.scene).doors
            twin = replace(command, door=doors[command.door].line) if command.door < len(doors) else command
        plain, secret = self.plain.attempt(sender, command), self.secret.attempt(sender, twin)
        struck = not isinstance(secret, Refused) and self._meets_another(self.plain.state, secret)
        if struck:
            plain, secret = (
                self.plain.attempt(sender, command, _even_dice),
                self.secret.attempt(sender, twin, _even_dice),
            )
        if isinstance(plain, Refused) or isinstance(secret, Refused):
            if sender is not GM:
                self.refusals.append((command, _outcome(plain), _outcome(secret)))
                self.turns.append(Turn((sender, command), (sender, twin)))
            return
        met = "struck" if struck else "crossed" if self._is_in_the_way(plain) else None
        if self._shows_itself(plain.state, secret) or (met and not _left_no_mark(plain.state, secret.state)):
            return
        if self._opens_cellar(plain):
            return
        self.accepted.add(command.__struct_config__.tag)
        self.encounters += filter(None, [met])
        self.plain.keep(plain)
        self.secret.keep(secret)
        self.turns.append(Turn((sender, command), (sender, twin)))

    def _shows_itself(self, plain, applied):
        """Whether a lurker was seen, or revealed someone by running into them."""
        state = applied.state
        lurkers = state.characters.keys() - plain.characters.keys()
        bumped = any(each.hidden != state.characters.get(id, each).hidden for id, each in plain.characters.items())
        return (
            bumped or self._opens_cellar(applied) or not all(is_lurking(state, state.characters[id]) for id in lurkers)
        )

    def _meets_another(self, plain, applied):
        """Whether a lurker had a part in an event with someone else, or is about to be struck."""
        state = applied.state
        lurkers = state.characters.keys() - plain.characters.keys()
        return any(event.other and {event.who, event.other} & lurkers for event in applied.entry.events) or any(
            isinstance(event, events.Attacked) and lurkers.intersection(event.targets) for event in applied.entry.events
        )

    def _is_in_the_way(self, plain):
        """Whether someone at the plain table now stands, or has just walked, where a lurker stands."""
        state = plain.state
        places = [(each.scene, each.body) for each in state.characters.values()]
        for event in plain.entry.events:
            if isinstance(event, events.Moved) and (mover := state.characters.get(event.who)):
                places += [(mover.scene, Body(at, mover.sheet.size)) for at in event.path]
        return any(scene == each.scene and overlaps(body, each.body) for each in self.lurkers for scene, body in places)

    def _secret_command(self):
        rng, state = self.rng, self.secret.state
        unshown = [id for id in state.scenes if id not in self.plain.state.scenes]
        name = rng.choice([MARKER, "Fighter 6", "Fighter 7", f"Renamed {state.rev + 1}"])
        recruit = {"sheet": {"name": name, "initiative": rng.randint(0, 12)}, "at": square(rng), "hidden": True}
        choices = [
            {"do": "say", "text": f"/w Pal {MARKER}"},
            {"do": "say", "text": f"/gmroll 2d6 for {MARKER}"},
            {"do": "set", "character": rng.choice(list(state.characters)), "notes": f"{MARKER} {state.rev}"},
            {"do": "set-roster", "name": f"{MARKER} {state.rev}", "sheet": {"name": MARKER}},
            {"do": "add-pin", "at": square(rng), "name": MARKER, "notes": MARKER},
            {"do": "add-character", "recruit": recruit},
            {"do": "add-scene", "name": MARKER, "layout": {"size": [4, 4]}, "picture": MARKER, "recruits": [recruit]},
            {"do": "edit-scene", "scene": state.active, "name": f"{MARKER} {state.rev}"},
        ]
        if self.plain.seed % 2 and FIRST_SCENE in state.scenes:
            cellar = {"scene": FIRST_SCENE}
            inner = [door.line for door in state.scenes[FIRST_SCENE].doors if door.line[3] == CELLAR + 1]
            choices += [{"do": "edit-scene", f"add_{key}": things} | cellar for key, things in self._fittings().items()]
            choices += [{"do": "door", "door": line, "open": rng.random() < 0.5} | cellar for line in inner[:1]]
            choices += [{"do": "set-door", "door": line, "secret": rng.random() < 0.5} | cellar for line in inner[:1]]
        for scene in unshown[:1]:
            choices += [{"do": "edit-scene", "scene": scene, "size": [5, 5]}, {"do": "remove-scene", "scene": scene}]
            choices += [{"do": "draw", "scene": scene, "points": [[1, 1]], "text": MARKER}]
        for lurker in rng.sample(self.lurkers, min(1, len(self.lurkers))):
            choices += [
                {"do": "move", "by": lurker.id, "to": square(rng, lurker.at), "force": True},
                {"do": "place", "character": lurker.id, "at": square(rng)},
                {"do": "damage", "character": lurker.id, "amount": rng.choice([3, 90])},
                {"do": "set", "character": lurker.id, "initiative": rng.randint(0, 20), "statuses": {"Burn": 3}},
                {"do": "prefer", "by": lurker.id, "autopilot": True},
                {"do": "paste", "characters": [lurker.id], "at": lurker.at},
                {"do": "duplicate", "character": lurker.id},
                {"do": "remove-character", "character": lurker.id},
            ]
        if state.last_step and state.last_step.rev in self._secret_steps:
            choices += [{"do": "undo"}] * 2
        if rng.random() < 0.08:
            return CONFIDANT, commands.Say(f"/gm {MARKER}")
        return GM, command_of(rng.choice(choices))


def _even_dice(seed, state):
    """Each size of die shows one face, so that what is rolled at a lurker does not shift the other rolls."""
    return cache(lambda sides: random.Random(f"{seed}/{state.rev}/{sides}").randint(1, sides))


def _left_no_mark(plain, secret):
    """Whether everyone else is truly as they would be with no lurker. Where they are not, the party may see it.

    A dossier is no such fact: one that differed would be a leak, and must reach the tests.
    """

    def facts(character):
        memory = replace(character.memory, attacked={})
        dealt = character.dealt - character.dealt_unseen
        return replace(character, notes="", dossiers={}, memory=memory, dealt=dealt, dealt_unseen=0)

    alike = all(facts(each) == facts(secret.characters[id]) for id, each in plain.characters.items())
    return alike and plain.questions == secret.questions and _strikes_due(plain, plain) == _strikes_due(secret, plain)


def _strikes_due(state, plain):
    """A lurker earlier in a line takes what belongs to the first target."""
    strikes = (step for step in state.agenda if isinstance(step, Strike) and step.target in plain.characters)
    return [(strike.target, strike.main) for strike in strikes]


def _outcome(result):
    return (result.code, result.message) if isinstance(result, Refused) else "accepted"


def without_steps(text):
    """The one revision number that passing cannot match: after a step of the GM's, an answer begins a new step."""
    return re.sub(r'"step": ?\d+', '"step":0', text)
