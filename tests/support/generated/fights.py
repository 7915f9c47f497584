"""Seeded random builds from the whole catalogue, and random legal play through the controls that a client gets."""

import random
from functools import cache

import msgspec
from msgspec.structs import replace

from clashgrid.rules import GM, Refused, apply, ask
from clashgrid.rules.model import commands
from clashgrid.rules.model.options import Options
from clashgrid.rules.views.queries import AskCatalogue, AskControls, AskPreview
from support.tables.states import table_of

WIDTH, HEIGHT = 12, 9
TYPES = ["slash", "pierce", "blunt"]
OPTIONS = msgspec.inspect.type_info(Options).fields
FORMS = {"melee": ["small", "medium", "long", "sturdy", "hybrid"], "ranged": ["low-caliber", "high-caliber", "hybrid"]}


CATALOGUE = ask(table_of({"name": "Empty", "size": [1, 1]}), AskCatalogue(), GM)


def random_effects(rng, host, kind=None):
    fitting = [e for e in CATALOGUE.effects if host in e.costs and (host != "weapon" or e.needs in (None, kind))]
    rework = [effect for effect in fitting if effect.group == "Ammo rework"]
    lines = []
    for _ in range(rng.randint(0, 4)):
        effect = rng.choice(rng.choice([rework, fitting]))
        negative = not effect.positive or (effect.negative_text and rng.random() < 0.2)
        line = {"name": effect.name, "n": rng.randint(1, min(3, effect.cap or 3)) * (-1 if negative else 1)}
        if effect.picks_result:
            line["result"] = rng.choice(["win", "win", "lose", None])
        lines.append(line)
    return lines


def random_weapon(rng, name):
    kind = rng.choice(["melee", "ranged", "ranged"])
    ballistic = [{"name": "Ballistic"}] if kind == "melee" and rng.random() < 0.5 else []
    return {
        "name": name,
        "kind": kind,
        "form": rng.choice([None, *FORMS[kind]]),
        "hand": rng.choice(["offensive-1h", "offensive-1h", "offensive-2h"]),
        "damage": rng.choice(TYPES),
        "effects": ballistic + random_effects(rng, "weapon", kind),
    }


def random_character(rng, name, side, at, size=1):
    def resistances():
        return {kind: rng.choice(["fatal", "weak", "normal", "endured", "ineffective", "immune"]) for kind in TYPES}

    return {
        "name": name,
        "side": side,
        "at": at,
        "size": size,
        "rank": rng.randint(0, 3),
        "max_hp": rng.randint(30, 70),
        "stats": {stat: rng.randint(-1, 3) for stat in ("prudence", "justice", "charm", "insight", "temperance")},
        "ammo": rng.randint(0, 8),
        "statuses": {"Charge": rng.randint(0, 14)}
        | {s.name: rng.randint(1, 5) for s in rng.sample(CATALOGUE.statuses, 2)},
        "outfit": {
            "property": rng.choice([None, "armored", "swift", "balanced"]),
            "hp": resistances(),
            "st": resistances(),
            "effects": random_effects(rng, "outfit"),
        },
        "augment": {"effects": random_effects(rng, "augment")},
        "weapons": [random_weapon(rng, f"Weapon {index}") for index in range(rng.randint(1, 3))],
        "skills": [
            {"name": f"Skill {index}", "kind": kind, "effects": random_effects(rng, "skill")}
            for index, kind in enumerate(["attack", "attack", "block", "evade"])
        ],
        "tools": [
            {"name": "Round", "kind": "ammo", "quantity": 3, "effects": random_effects(rng, "tool")},
            {"name": "Box", "kind": "supply", "ammo": 4},
            {"name": "Kit", "kind": "standalone", "quantity": 2, "effects": random_effects(rng, "tool")},
            {"name": "Oil", "kind": "applied", "quantity": 2, "effects": random_effects(rng, "tool")},
        ],
        "spare_outfits": [{"name": "Spare", "property": "balanced", "effects": random_effects(rng, "outfit")}],
    }


def random_encounter(rng):
    def point():
        return [round(rng.uniform(0, WIDTH), 2), round(rng.uniform(0, HEIGHT), 2)]

    cells = rng.sample([[x, y] for x in range(0, WIDTH - 1, 2) for y in range(0, HEIGHT - 1, 2)], 6)
    return {
        "name": "Random fight",
        "size": [WIDTH, HEIGHT],
        "walls": [point() + point() for _ in range(rng.randint(0, 2))],
        "options": {f.name: rng.choice(f.type.values) for f in OPTIONS if hasattr(f.type, "values")},
        "characters": [
            random_character(rng, f"Fighter {index}", ["players", "enemies"][index % 2], at, rng.choice([1, 1, 1, 2]))
            for index, at in enumerate(cells)
        ],
    }


def dice_for(seed, state):
    """Dice that depend only on the seed and the revision, so that twin fights roll alike."""
    rng = random.Random(f"{seed}/{state.rev}")
    return lambda sides: rng.randint(1, sides)


def filled(rng, state, offer, by):
    """The offer's command with a random pick of its choices and a random aim."""
    command, form = offer.command, offer.form
    if form:
        picks = {
            "kind": form.kinds and rng.choice(form.kinds),
            "damage_type": form.damage_types and rng.choice(form.damage_types),
            "automatic_fire": form.automatic_fire > 0,
            "tools": form.tools and tuple(rng.choice(["", *form.tools]) for _ in range(form.dice)),
            "fragile_type": form.fragile_type and rng.choice(TYPES),
            "arrange": {old: rng.choice(new) for old, new in form.arrange.items()},
            "boosts": form.boosts and (rng.choice(form.boosts).name,),
            "ammo": rng.randint(0, form.ammo),
            "thrown": form.thrown > 0 and rng.random() < 0.4,
            "amounts": {dial.name: rng.randint(dial.least, dial.most) for dial in form.dials},
            "allies": form.allies and tuple(rng.sample(form.allies.among, form.allies.most)),
        }
        if form.step:
            at = state.characters[by].at
            picks[rng.choice(["move_before", "move_after"])] = tuple(part + rng.randint(-1, 1) for part in at)
        command = replace(command, **{field: pick for field, pick in picks.items() if pick and rng.random() < 0.6})
    others = [other for other in state.present() if other.id != by and not other.defeated]
    if not offer.aim or not others:
        return command
    if offer.aim == "toward":
        return replace(command, toward=rng.choice(others).at)
    return replace(command, targets=tuple(c.id for c in rng.sample(others, min(len(others), offer.most_targets))))


def controls_at(state):
    """They are asked once, however many commands are refused."""
    return cache(lambda by: ask(state, AskControls(by), GM))


def random_command(rng, state, controls_of=None):
    """Something that the controls suggest. Its choices are random, so it may still be refused."""
    if state.combat is None:
        return commands.Start()
    controls_of = controls_of or controls_at(state)
    if state.questions:
        question = rng.choice(state.questions)
        prompt = controls_of(question.who).prompt
        if prompt.squares and rng.random() < 0.7:
            return commands.Answer(prompt=prompt.id, to=rng.choice(sorted(prompt.squares)))
        return filled(rng, state, rng.choice(prompt.answers), question.who)
    by = state.combat.turn
    controls = controls_of(by)
    attacks = [offer for offer in controls.attacks if not offer.refusal]
    actions = [offer for offer in controls.actions if not offer.refusal]
    roll = rng.random()
    if controls.reachable and roll < 0.3:
        to = rng.choice(sorted(controls.reachable))[:2]
        path = ask(state, AskPreview(commands.Move(to, by=by)), GM).squares
        return commands.Move(to, path[:-1][:10], by=by)
    if attacks and roll < 0.85:
        return filled(rng, state, rng.choice(attacks), by)
    return rng.choice(actions).command if actions and roll > 0.9 else commands.EndTurn()


def is_over(state):
    return len({character.side for character in state.present() if not character.defeated}) < 2


def random_fight(seed, state=None, length=120):
    rng = random.Random(seed)
    return fight_from(rng, seed, state or table_of(random_encounter(rng)), length)


def fight_from(rng, seed, state, length=120):
    """Yield each state, the command tried on it, and what was applied or the refusal."""
    controls_of = controls_at(state)
    for _ in range(length):
        if is_over(state) and not state.questions:
            return
        command = random_command(rng, state, controls_of)
        try:
            result = apply(state, command, GM, dice_for(seed, state))
        except Refused as refusal:
            yield state, command, refusal
        else:
            yield state, command, result
            state, controls_of = result.state, controls_at(result.state)
