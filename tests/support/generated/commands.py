"""Every command, from every seat, at a table of either game: plausible enough that most are accepted.

A new command needs a function here, marked with `@makes`. It returns the command's fields, or the command itself.
"""

from typing import get_args

import msgspec

from clashgrid.rules import GM, SPECTATOR, Refused, Viewer, ask
from clashgrid.rules.core.form_sheets import own_sheet_of
from clashgrid.rules.core.secrecy import is_lurking
from clashgrid.rules.grid import distance
from clashgrid.rules.model.checks import StatName
from clashgrid.rules.model.commands import GmCommand
from clashgrid.rules.model.proposal_commands import Propose
from clashgrid.rules.views.queries import AskControls
from support.generated.fights import CATALOGUE, HEIGHT, WIDTH, filled, random_encounter
from support.tables.states import command_of, table_of

GAMES = ("project-moon", "rifts", "melee")
MAKERS = {}
WEIGHTS = {}
LEADS_UP = dict.fromkeys(("break-free", "release", "strip-reaction", "throw"), "grapple")
GUNS = [
    {"name": "Rifle", "clip": 4, "spares": 2, "strike": "1d20", "damage": "2d6", "modes": {"burst": 2}},
    {"name": "Pistol", "preset": "NEMA PR-470", "loaded": 3, "spares": 1, "damage": "1d4"},
    {
        "name": "Drum",
        "preset": "USA-40R",
        "spares": 1,
        "range": 8,
        "damage": "1d4",
        "mode_damage": {"long": "2d6 M.D."},
    },
    {"name": "Counted", "clip": 5, "spares": 1, "tracking": "shots"},
    {"name": "Boom", "preset": "RG-14", "loaded": 6, "damage": "3d6 M.D."},
]
ACID = {
    "statuses": [{"name": "Acid", "cap": 6, "rules": [{"on": "turn-start", "then": [{"do": "hurt", "pool": "hp"}]}]}],
    "effects": [
        {
            "name": "Etch",
            "costs": {"weapon": 1},
            "rules": [{"on": "result", "then": [{"do": "give", "status": "Acid"}]}],
        }
    ],
}


def random_table(rng, game):
    return table_of(random_setup(rng, game))


def random_setup(rng, game):
    """`game` may also be "melee", for Rifts with its melee round."""
    if game == "melee":
        return _with_melee_round(rng, random_setup(rng, "rifts"))
    encounter = random_encounter(rng) | {"game": game, "doors": [{"line": [6, 8, 6, 9]}, {"line": [1, 1, 2, 1]}]}
    encounter["options"]["party_vision"] = rng.random() < 0.4
    if rng.random() < 0.3:
        sorts = {"kind": "difficult"}, {"kind": "hazard", "status": "Burn", "amount": "1d2"}
        encounter["terrain"] = [sort | {"squares": [square(rng) for _ in range(25)]} for sort in sorts]
    for character in encounter["characters"][::3]:
        character["augment"]["effects"].append({"name": "Reposition"})
        character["stats"]["fortitude"] = 6
    if game == "rifts":
        kept = ("name", "side", "at", "size", "max_hp")
        encounter["characters"] = [
            {key: character[key] for key in kept} | {"weapons": rng.sample(GUNS, 2)}
            for character in encounter["characters"]
        ]
    encounter["characters"][1]["hidden"] = rng.random() < 0.5
    encounter |= {"dark": rng.random() < 0.3, "lamps": [{"at": [4, 4], "radius": 3}]}
    for number, character in enumerate(encounter["characters"]):
        character |= {"lamp": (2, 0, 0, 3)[number % 4], "dark_sight": (4, 1, 0)[number % 3]}
    if rng.random() < 0.5:
        _add_a_boss(rng, encounter["characters"], game)
    return encounter


def _with_melee_round(rng, encounter):
    encounter["options"]["rifts_combat"] = True
    for character in encounter["characters"]:
        character |= {"mdc": rng.choice([0, 30]), "sdc": rng.choice([0, 20]), "attacks": rng.randint(1, 4), "dodge": 6}
    return encounter


def _add_a_boss(rng, cast, game):
    """With forms, a part and counters, and now and then a bystander."""
    boss, part = rng.sample(cast, 2)
    weapons = [rng.choice(GUNS) if game == "rifts" else {"name": "Claw"}]
    boss["forms"] = [
        {"name": "Unveiled", "weapons": weapons},
        {"name": "Swollen", "when": "half-hp", "size": 2, "max_hp": 90},
        {"name": "Cracked", "when": "stagger", "lamp": 2},
    ]
    boss["counters"] = [{"name": "Emotion", "resets": True}]
    part["part_of"] = boss["name"]
    if len(cast) > 2 and rng.random() < 0.5:
        cast[-1]["side"] = "neutral"


def seat_of(character_id):
    return Viewer("player", f"Player of {character_id}", f"seat-{character_id}", frozenset({character_id}))


def any_command(rng, state, tags=None):
    """A sender and its command. The sender is mostly one who may send it, and now and then anyone at all.

    It is one of the `tags`, if they are given and the one picked can be made.
    """
    every = list(MAKERS)
    while True:
        tag = rng.choice(tags) if tags else rng.choices(every, [WEIGHTS[tag](state) for tag in every])[0]
        tags = None
        try:
            made = MAKERS[tag](rng, state)
        except (_NothingToPick, Refused):
            continue
        command = command_of({"do": tag, **made}) if isinstance(made, dict) else made
        return _sender(rng, state, command), command


def rare_command(rng, state, tags, accepts):
    """A command that the table `accepts`: one of the `tags` if it can be, or else one that leads up to them."""
    ahead = sorted({LEADS_UP[tag] for tag in tags if tag in LEADS_UP})
    for tag in [*rng.sample(sorted(tags), len(tags)), *ahead]:
        sender, command = any_command(rng, state, [tag])
        if (command.__struct_config__.tag == tag or tag in ahead) and accepts(sender, command):
            return sender, command
    return any_command(rng, state)


def _sender(rng, state, command):
    party = [character.id for character in state.characters.values() if character.side == "players"]
    if rng.random() < 0.06:
        return rng.choice([SPECTATOR, *map(seat_of, party)])
    if isinstance(command, Propose) and party:
        return seat_of(rng.choice(party))
    if isinstance(command, GmCommand) or getattr(command, "force", False) or not party or rng.random() < 0.3:
        return GM
    asked = {question.id: question.who for question in state.questions}
    owner = getattr(command, "by", None) or asked.get(getattr(command, "prompt", None))
    if owner is None and rng.random() < 0.3:
        owner = rng.choice(party)
    return seat_of(owner) if owner in party else GM


def makes(tag, weight=1, game=None):
    """`weight` is how often it comes up: a number, or a function of the state. It is rare at the other `game`."""

    def weigh(state):
        usual = weight(state) if callable(weight) else weight
        return usual if game in (None, state.game) else usual / 20

    def register(maker):
        MAKERS[tag], WEIGHTS[tag] = maker, weigh
        return maker

    return register


class _NothingToPick(Exception):
    pass


def pick(rng, items):
    if not (items := list(items)):
        raise _NothingToPick
    return rng.choice(items)


def anyone(rng, state):
    """Often one who has the turn or is part of the action in progress."""
    busy = [id for question in state.questions for id in (question.who, question.against) if id]
    busy += [state.combat.turn] if state.combat and state.combat.turn else []
    return state.characters[pick(rng, busy if busy and rng.random() < 0.5 else state.characters)]


def actor(rng, state):
    turn = state.combat and state.combat.turn
    return state.characters[turn] if turn and rng.random() < 0.9 else anyone(rng, state)


def deed(rng, character):
    return {"by": character.id, "force": rng.random() < 0.08}


def square(rng, near=None):
    if near:
        return [part + rng.randint(-3, 3) for part in near]
    return [rng.randrange(WIDTH), rng.randrange(HEIGHT)]


def line(rng):
    x, y = square(rng)
    if rng.random() < 0.5:
        return [x, y, *rng.choice([(x, y + 2), (x + 2, y)])]
    return [x + 0.5, y + 0.3, x + rng.uniform(-2, 2), y + 1.5]


def one_of(rng, *alternatives):
    return rng.choice(alternatives)


def recruit(rng, state):
    sheet = msgspec.to_builtins(anyone(rng, state).sheet) if state.characters else {"name": "Newcomer"}
    side = rng.choice(["players", "enemies"])
    return {"sheet": sheet, "side": side, "at": square(rng), "hidden": side == "enemies" and rng.random() < 0.3}


def in_combat(inside, outside):
    return lambda state: inside if state.combat else outside


def while_asking(asking, otherwise):
    return lambda state: asking if state.questions else otherwise


for _tag, _weight in {
    "start": in_combat(0.2, 8),
    "end-turn": while_asking(0.2, 9),
    "end-round": 1,
    "end-combat": 0.7,
    "resume-autopilot": 0.5,
}.items():
    makes(_tag, _weight)(lambda rng, state: {})

for _tag in ("dash", "disengage", "convert", "protect", "take-cover"):
    makes(_tag, while_asking(0.1, 0.7), "project-moon")(lambda rng, state: deed(rng, actor(rng, state)))


def _turn_has_statuses(state):
    return state.combat and state.combat.turn and not state.questions and state.characters[state.combat.turn].statuses


@makes("reduce-status", lambda state: 6 if _turn_has_statuses(state) else 0.1, "project-moon")
def _reduce_status(rng, state):
    return deed(rng, actor(rng, state))


@makes("mark", lambda state: 3 if state.combat else 0.1, "project-moon")
def _mark(rng, state):
    """Few have a Mark of their own, so the GM often forces one."""
    target = pick(rng, state.characters)
    kind = rng.choice(CATALOGUE.marks).name
    return {"by": actor(rng, state).id, "target": target, "kind": kind, "force": rng.random() < 0.8}


def lurkers(state):
    return [character.id for character in state.present() if is_lurking(state, character)]


@makes("spring", lambda state: 3 if state.combat and lurkers(state) else 0.1)
def _spring(rng, state):
    return {"characters": [pick(rng, lurkers(state)) for _ in range(rng.randint(1, 2))]}


@makes("move", while_asking(0.2, 7))
def _move(rng, state):
    mover = actor(rng, state)
    return deed(rng, mover) | {"to": square(rng, mover.at)}


@makes("attack", while_asking(0.2, 14), "project-moon")
def _attack(rng, state):
    by = actor(rng, state).id
    if state.game == "rifts":
        return {"by": by, "target": anyone(rng, state).id}
    command = filled(rng, state, pick(rng, ask(state, AskControls(by), GM).attacks), by)
    return msgspec.structs.replace(command, force=rng.random() < 0.3)


@makes("answer", while_asking(20, 0.1))
def _answer(rng, state):
    if not state.questions:
        return {"prompt": "closed"}
    question = rng.choice(state.questions)
    prompt = ask(state, AskControls(question.who), GM).prompt
    if prompt.squares and rng.random() < 0.7:
        return {"prompt": prompt.id, "to": rng.choice(sorted(prompt.squares))}
    return filled(rng, state, pick(rng, prompt.answers), question.who)


@makes("use-tool", 1, "project-moon")
def _use_tool(rng, state):
    user = actor(rng, state)
    target = pick(rng, state.present()).id if rng.random() < 0.3 else None
    return deed(rng, user) | {"tool": pick(rng, user.sheet.tools).name, "target": target}


@makes("wear", 1, "project-moon")
def _wear(rng, state):
    wearer = actor(rng, state)
    return deed(rng, wearer) | {"outfit": pick(rng, wearer.sheet.spare_outfits).name}


@makes("pick-up", lambda state: 30 if _throwers(state) and not state.questions else 2, "project-moon")
def _pick_up(rng, state):
    """With nothing on the ground, the throw that puts something there."""
    if throwers := _throwers(state):
        thrower = rng.choice(throwers)
        return {"by": thrower.id, "force": rng.random() < 0.7, "weapon": pick(rng, thrower.lying)}
    blades = (
        (one.id, weapon.name) for one in state.present() for weapon in one.sheet.weapons if weapon.kind == "melee"
    )
    by, weapon = pick(rng, blades)
    target = pick(rng, (other.id for other in state.present() if other.id != by))
    return {"do": "attack", "by": by, "target": target, "weapon": weapon, "thrown": True, "force": True}


def _throwers(state):
    return [character for character in state.present() if character.lying]


def _terms(rng):
    return {"edge": rng.choice([None, "advantage", "disadvantage"])}


@makes("check", 1.5, "project-moon")
def _check(rng, state):
    roller, stats = anyone(rng, state), get_args(StatName)
    against = one_of(rng, {}, {"target": anyone(rng, state).id, rng.choice(["resisted_by", "opposed_by"]): "justice"})
    skill = rng.choice([None, *(skill.name for skill in roller.sheet.skills if skill.kind == "stat")])
    choices = {"skill": skill, "assisted": bool(roller.memory.assists), "secret": rng.random() < 0.1}
    return deed(rng, roller) | {"stat": rng.choice(stats)} | against | choices | _terms(rng)


@makes("ask-check", 0.5, "project-moon")
def _ask_check(rng, state):
    return {"characters": [anyone(rng, state).id], "stat": rng.choice([None, *get_args(StatName)])} | _terms(rng)


@makes("grant", 0.8, "project-moon")
def _grant(rng, state):
    return {"character": anyone(rng, state).id, "power": rng.randint(-3, 3), "clear": rng.random() < 0.2} | _terms(rng)


@makes("assist", while_asking(0.1, 1), "project-moon")
def _assist(rng, state):
    return deed(rng, actor(rng, state)) | {"target": pick(rng, state.present()).id}


def _a_hold(rng, state):
    """The grappler and the held, if anyone is held."""
    if not (state.combat and state.combat.holds):
        return actor(rng, state), anyone(rng, state)
    held, grip = pick(rng, state.combat.holds.items())
    return state.characters[grip.by], state.characters[held]


def _with_a_hold(state):
    return 12 if state.combat and state.combat.holds and not state.questions else 0.2


@makes("grapple", lambda state: 6 if state.combat and not state.questions else 0.1, "project-moon")
def _grapple(rng, state):
    """Most tries fail, so it is mostly the strong who make one. With nobody in reach, the GM brings someone."""
    able = [each for each in state.present() if each.able]
    grappler = pick(rng, [each for each in able if each.sheet.stats.fortitude > 3 or rng.random() < 0.1])
    if near := [each.id for each in able if distance(grappler.body, each.body, "one") == 1]:
        return {"by": grappler.id, "target": rng.choice(near), "force": rng.random() < 0.8}
    x, y = grappler.at
    return {"do": "place", "character": pick(rng, able).id, "at": [x + grappler.sheet.size, y]}


@makes("break-free", _with_a_hold, "project-moon")
def _break_free(rng, state):
    held = _a_hold(rng, state)[1]
    return one_of(rng, {"by": held.id, "force": rng.random() < 0.5}, deed(rng, actor(rng, state)) | {"target": held.id})


def _on_the_held(rng, state):
    grappler, held = _a_hold(rng, state)
    return {"by": grappler.id, "target": held.id, "force": rng.random() < 0.5}


makes("release", lambda state: _with_a_hold(state) / 3, "project-moon")(_on_the_held)
makes("strip-reaction", _with_a_hold, "project-moon")(_on_the_held)


@makes("throw", _with_a_hold, "project-moon")
def _throw(rng, state):
    return _on_the_held(rng, state) | {"toward": square(rng)}


@makes("ready", while_asking(0.1, 1), "project-moon")
def _ready(rng, state):
    return deed(rng, actor(rng, state)) | {"trigger": rng.choice(["", "The door opens"])}


@makes("delay", while_asking(0.1, 1), "project-moon")
def _delay(rng, state):
    return deed(rng, actor(rng, state)) | {"after": rng.choice([None, anyone(rng, state).id])}


@makes("hold", 1, "project-moon")
def _hold(rng, state):
    holder = actor(rng, state)
    return deed(rng, holder) | {"weapons": [pick(rng, holder.sheet.weapons).name]}


@makes("activate", 2, "project-moon")
def _activate(rng, state):
    offers = ask(state, AskControls(actor(rng, state).id), GM).actions
    return pick(rng, [offer.command for offer in offers if offer.command.__struct_config__.tag == "activate"])


@makes("door")
def _door(rng, state):
    return {"door": _a_door(rng, state), "open": rng.random() < 0.5}


@makes("set-door", 0.5)
def _set_door(rng, state):
    return {"door": _a_door(rng, state), rng.choice(["secret", "locked"]): rng.random() < 0.5}


def _a_door(rng, state):
    return rng.choice(pick(rng, [(index, door.line) for index, door in enumerate(state.scene.doors)]))


@makes("transform", 2)
def _transform(rng, state):
    owner = pick(rng, [character for character in state.characters.values() if character.sheet.forms])
    return deed(rng, owner) | {"form": rng.choice(["", *(form.name for form in owner.sheet.forms)])}


@makes("counter")
def _counter(rng, state):
    owner = pick(rng, [character for character in state.characters.values() if character.sheet.counters])
    return deed(rng, owner) | {"counter": "Emotion", "add": rng.randint(-2, 4)}


@makes("lamp")
def _lamp(rng, state):
    bearer = pick(rng, [character for character in state.present() if character.sheet.lamp] or [anyone(rng, state)])
    return deed(rng, bearer) | {"lit": bearer.doused}


@makes("fire", 12, "rifts")
def _fire(rng, state):
    if state.options.rifts_combat:
        shooter = actor(rng, state)
        aim = {"weapon": pick(rng, shooter.sheet.guns).name, "aimed": rng.random() < 0.3}
        return deed(rng, shooter) | aim | {"target": pick(rng, state.present()).id}
    shooter = anyone(rng, state)
    aim = {"weapon": pick(rng, shooter.sheet.guns).name, "times": rng.randint(1, 3)}
    return deed(rng, shooter) | aim | one_of(rng, {}, {"target": anyone(rng, state).id})


@makes("reload", 5, "rifts")
def _reload(rng, state):
    shooter = anyone(rng, state)
    return deed(rng, shooter) | {"weapon": pick(rng, shooter.sheet.guns).name}


@makes("apply-damage", 3, "rifts")
def _apply_damage(rng, state):
    return {"roll": rng.choice([*state.unapplied, "gone"])}


@makes("prefer", 1.5)
def _prefer(rng, state):
    standing = {"standing": rng.choice(["ask", "ask", "none", "block", "evade", "counter", "dodge"])}
    return {"by": anyone(rng, state).id} | one_of(rng, standing, {"autopilot": rng.random() < 0.6})


@makes("set-sheet", in_combat(1, 8))
def _set_sheet(rng, state):
    """No edit gives more ammunition or more uses of a tool."""
    owner = anyone(rng, state)
    was, sheet = (msgspec.json.decode(msgspec.json.encode(own_sheet_of(owner))) for _ in range(2))
    items = sheet[rng.choice(["guns"] if state.game == "rifts" else ["weapons", "tools", "skills"])]
    match rng.randrange(6):
        case 0:
            sheet["name"] = rng.choice(["Fighter 1", "Fighter 2", f"Renamed {state.rev}"])
        case 1:
            sheet["size"] = rng.randint(1, 2)
        case 2:
            sheet["max_hp"] = rng.randint(10, 80)
        case 3:
            items.remove(pick(rng, items))
        case 4:
            pick(rng, items)["name"] = f"Item {state.rev}"
        case 5:
            sheet["weapons"].append({"name": f"Blade {state.rev}", "effects": [{"name": "Etch"}]})
    return {"by": owner.id} | one_of(rng, {"sheet": sheet}, {"edit": {"was": was, "now": sheet}})


@makes("say")
def _say(rng, state):
    text = rng.choice(["Hello", "/roll 2d6+1", "/gm between us", f"/w {anyone(rng, state).name} hi"])
    return {"text": text} | one_of(rng, {}, {}, {"character": anyone(rng, state).id}, {"alias": "A voice"})


@makes("carry", 0.5)
def _carry(rng, state):
    return {"by": anyone(rng, state).id, "item": rng.choice(["Rope", "Key"]), "add": rng.choice([2, 1, -1])}


@makes("money", 0.4)
def _money(rng, state):
    return {"by": anyone(rng, state).id, "add": rng.choice([500, 200_000, -300])}


@makes("write-notes", 0.4)
def _write_notes(rng, state):
    return {"by": anyone(rng, state).id, "notes": rng.choice(["", "Trust nobody"])}


@makes("add-handout", 0.5)
def _add_handout(rng, state):
    return {"name": "Letter", "text": "Come alone"}


@makes("edit-handout", 0.3)
def _edit_handout(rng, state):
    id, handout = pick(rng, state.handouts.items())
    return {"handout": id, "edit": {"was": {"text": handout.text}, "now": {"text": rng.choice(["Run", "Stay"])}}}


@makes("show-handout", 0.7)
def _show_handout(rng, state):
    readers = one_of(rng, {}, {"public": True}, {"seats": [seat_of(anyone(rng, state).id).seat]})
    return {"handout": pick(rng, state.handouts)} | readers


@makes("remove-handout", 0.3)
def _remove_handout(rng, state):
    return {"handout": pick(rng, state.handouts)}


@makes("undo", 9)
def _undo(rng, state):
    return one_of(rng, {}, {"rev": state.rev}, {"rev": max(state.rev - 1, 0)})


@makes("holding-screen", 0.3)
def _holding_screen(rng, state):
    return {"text": None if state.holding else "Back soon"}


@makes("pause", lambda state: 8 if state.paused else 0.4)
def _pause(rng, state):
    return {"paused": not state.paused}


@makes("set", 6)
def _set(rng, state):
    character = anyone(rng, state)
    clips = {name: {"loaded": rng.randint(0, 4), "spares": rng.randint(0, 2)} for name in character.clips}
    return {"character": character.id} | one_of(
        rng,
        {"hp": rng.choice([0, 1, 40, 40])},
        {"st": rng.choice([0, 30]), "ammo": rng.randint(0, 9)},
        {"initiative": rng.randint(-3, 25)},
        {"initiative": rng.randint(-3, 25)},
        {"actions": 2, "reactions": 2, "movement": 6},
        {"statuses": {rng.choice(CATALOGUE.statuses).name: rng.randint(0, 4)}},
        {"staggered": not character.staggered},
        {"side": rng.choice(["players", "enemies"])},
        {"hidden": not character.hidden},
        {"hidden": True, "lurking": False},
        {"shared": not character.shared, "notes": f"Note {state.rev}"},
        {"clips": clips},
        {"add": {rng.choice(["hp", "st", "ammo", "actions"]): rng.randint(-40, 10)}},
    )


@makes("damage", 1.5)
def _damage(rng, state):
    pool = rng.choice(["hp", "hp", "st", "sp", "mdc"])
    return {"character": anyone(rng, state).id, "amount": rng.randint(-30, 40), "pool": pool}


@makes("place", 2)
def _place(rng, state):
    return {"character": anyone(rng, state).id, "at": square(rng, anyone(rng, state).at)}


def _while_there_is_room(state):
    return 1.5 if len(state.characters) < 8 else 0.1


@makes("add-character", _while_there_is_room)
def _add_character(rng, state):
    return {"recruit": recruit(rng, state), "scene": rng.choice([state.active, *state.scenes])}


@makes("duplicate", _while_there_is_room)
def _duplicate(rng, state):
    return {"character": anyone(rng, state).id}


@makes("remove-character", lambda state: 2 if len(state.characters) > 4 else 0.3)
def _remove_character(rng, state):
    return {"character": anyone(rng, state).id}


@makes("reorder", in_combat(3, 0.2))
def _reorder(rng, state):
    order = state.combat.order if state.combat else ()
    return {"order": rng.sample(order, len(order))}


@makes("set-roster", 0.5)
def _set_roster(rng, state):
    kept = {"sheet": recruit(rng, state)["sheet"], "notes": "Kept", "if_taken": rng.choice(["replace", "keep-both"])}
    edit = {"was": {"notes": "Kept"}, "now": {"notes": f"Edited {state.rev}"}}
    return {"name": rng.choice("AB")} | one_of(rng, {}, kept, {"edit": edit})


@makes("set-table", 1.5)
def _set_table(rng, state):
    option = one_of(
        rng,
        {"party_vision": not state.options.party_vision},
        {"initiative": rng.choice(["once", "each-round"])},
        {"rifts_combat": not state.options.rifts_combat},
        {"diagonals": rng.choice(["one", "alternating"])},
    )
    options = {"options": msgspec.to_builtins(state.options) | option}
    return one_of(rng, {"name": f"Table {state.rev}"}, options, {"homebrew": ACID}, {"homebrew": {}})


@makes("add-scene", lambda state: 1 if len(state.scenes) < 3 else 0.1)
def _add_scene(rng, state):
    layout = {"size": [WIDTH, HEIGHT], "walls": [{"line": line(rng)}], "solids": [square(rng)]}
    scene = {"name": f"Scene {state.rev}", "layout": layout, "doors": [{"line": line(rng)}]}
    if rng.random() < 0.15:
        scene = {"name": scene["name"], "layout": {"size": [WIDTH, HEIGHT]}, "picture": "vista", "picture_only": True}
    return scene | {"recruits": [recruit(rng, state)], "show": rng.random() < 0.3}


@makes("edit-scene", 1.5)
def _edit_scene(rng, state):
    scene = rng.choice([state.active, *state.scenes])
    layout = msgspec.to_builtins(state.scenes[scene].layout)
    return {"scene": scene} | one_of(
        rng,
        {"add_walls": [{"line": line(rng)}]},
        {"draw": {"tool": rng.choice(["wall", "door", "window", "room"]), "line": line(rng)}},
        {"cut_walls": [{"wall": wall["line"], "part": wall["line"]} for wall in layout["walls"][:1]]},
        {"add_doors": [{"line": line(rng), "open": rng.random() < 0.5}]},
        {"add_solids": [anyone(rng, state).at]},
        {"add_terrain": [{"kind": "difficult", "squares": [square(rng) for _ in range(20)]}]},
        {"add_terrain": [{"kind": "hazard", "status": "Burn", "squares": [square(rng) for _ in range(20)]}]},
        {"erase_terrain": [square(rng) for _ in range(20)], "arrival": [square(rng), square(rng)]},
        {"erase_walls": layout["walls"][:2], "erase_solids": layout["solids"][:2]},
        {"size": [rng.randint(WIDTH - 3, WIDTH), rng.randint(HEIGHT - 2, HEIGHT)]},
    )


@makes("align-grid", 0.3)
def _align_grid(rng, state):
    square = [rng.uniform(0.9, 1.1)] * 2
    return {"scene": pick(rng, state.scenes), "corner": [rng.uniform(0, 3), rng.uniform(0, 3)], "square": square}


@makes("show-scene", in_combat(0.2, 2))
def _show_scene(rng, state):
    return {"scene": pick(rng, state.scenes)}


@makes("fog", 1.5)
def _fog(rng, state):
    corners = [rng.randrange(side) for side in (WIDTH, HEIGHT, WIDTH, HEIGHT)]
    part = rng.choice([{"box": corners}, {"squares": [corners[:2], corners[2:]]}, {}])
    action = rng.choice(["reveal", "reveal", "cover"] if part else ["reveal", "reset"])
    return {"action": action, "scene": pick(rng, state.scenes)} | part


@makes("remove-scene", 0.4)
def _remove_scene(rng, state):
    return {"scene": pick(rng, state.scenes)}


def several(rng, state):
    return [anyone(rng, state).id for _ in range(rng.randint(1, 3))]


@makes("place-group")
def _place_group(rng, state):
    right, down = rng.randint(-1, 1), rng.randint(-1, 1)
    places = {id: state.characters[id].at for id in several(rng, state)}
    return {"places": {id: [x + right, y + down] for id, (x, y) in places.items()}}


@makes("set-group")
def _set_group(rng, state):
    statuses = {"add_statuses": {"Burn": rng.randint(-2, 3)}}
    return {"characters": several(rng, state)} | one_of(rng, {"hidden": rng.random() < 0.4}, statuses)


@makes("damage-group", 0.7)
def _damage_group(rng, state):
    return {"characters": several(rng, state), "amount": rng.randint(-30, 40)}


@makes("scale-group", 0.5)
def _scale_group(rng, state):
    return {"characters": several(rng, state), "percent": rng.choice([1, 75, 125, 1000])}


@makes("remove-group", lambda state: 1 if len(state.characters) > 6 else 0.1)
def _remove_group(rng, state):
    return {"characters": several(rng, state)}


@makes("paste", lambda state: _while_there_is_room(state) / 2)
def _paste(rng, state):
    copied = one_of(rng, {"characters": several(rng, state)}, {"recruits": [recruit(rng, state)]})
    return copied | {"at": square(rng), "scene": rng.choice([state.active, *state.scenes])}


@makes("draw", 1.5)
def _draw(rng, state):
    line = {"points": [square(rng) for _ in range(rng.randint(1, 6))]}
    return one_of(rng, line, line, {"points": [square(rng)], "text": "Here"})


@makes("erase", 0.5)
def _erase(rng, state):
    return {"drawings": [pick(rng, state.drawings), "gone"]}


@makes("rest", in_combat(0.1, 3), "project-moon")
def _rest(rng, state):
    return {"hours": rng.choice([1, 2, 8])}


@makes("award", 0.5, "project-moon")
def _award(rng, state):
    return {"xp": rng.choice([3, 8, 24, -8])}


@makes("propose", 1.5)
def _propose(rng, state):
    return {"sheet": {"name": rng.choice(["Fighter 1", f"Newcomer {state.rev}"])}, "send": rng.random() < 0.7}


@makes("drop-proposal", 0.3)
def _drop_proposal(rng, state):
    return {"seat": pick(rng, state.proposals)}


@makes("send-back", 0.5)
def _send_back(rng, state):
    return {"seat": pick(rng, state.proposals), "reply": "Too strong"}


@makes("admit", 0.5)
def _admit(rng, state):
    return {"seat": pick(rng, state.proposals)}


@makes("add-pin", 0.7)
def _add_pin(rng, state):
    return {"at": square(rng), "name": "Trap", "notes": "Needles", "scene": pick(rng, state.scenes)}


@makes("edit-pin", 0.5)
def _edit_pin(rng, state):
    id, pin = pick(rng, state.pins.items())
    return {"pin": id, "edit": {"was": {"name": pin.name}, "now": {"name": f"Trap {state.rev}"}}}


@makes("remove-pin", 0.3)
def _remove_pin(rng, state):
    return {"pin": pick(rng, state.pins)}
