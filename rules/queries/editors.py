"""The JSON Schema that the editors are drawn from, with the words and order that a person needs.

Beside the standard keywords, `labels` names the values of an `enum`, `unset` says what an empty field means, `upfront`
lists the optional properties that are drawn unasked, and `suggests` marks a name that is usually a status.
`calls_up` lists the properties that each value of an `enum` needs. `allows` narrows the values of the properties that
it names, anywhere within that object, and `allows_by` does so according to the value of one property.
`row` names one entry of a mapping. An item's field may be `folded` away, or `custom`: folded only beside a preset, and
emptied when one is picked.
"""

import re
from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.json import schema_components

from clashgrid.rules.core.effects import moments, phrases
from clashgrid.rules.core.system import System
from clashgrid.rules.model.effects.outcomes import AnyOutcome, Stat
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.sheet import Sheet

Schema = dict[str, Any]

_ROOTS = (Sheet, Options, Homebrew)
_ANY_SHEET = ("name", "size", "picture", "icon", "initiative", "max_hp", "dark_sight", "lamp", "forms", "counters")
_ANY_OPTIONS = ("party_vision", "answer_seconds", "watch_delay", "initiative", "diagonals")
_FIRST = {
    "Options": _ANY_OPTIONS,
    "Rule": ("on", "status", "when"),
    "Modify": ("stat", "status"),
    "StatusDefinition": ("name", "harmful", "expires"),
}

_BLANKS = {"signed": "±X", "amount": "X", "status": "[status]", "who": "they", "whose": "their", "are": "are"}
_OWN_WORDS = {
    "always": "always",
    "activate": "when its ability is used",
    "n": "N",
    "stacks": "stacks of [name]",
    "cap": "limit on [name]",
    "owned": "the N of the augment's [name]",
    "memory": "the number noted as [name]",
    "event": "the size of what set the rule off",
}
_TITLES = {
    "Amount": "Formula",
    "AtLeast": "A value is at least",
    "AtMost": "A value is at most",
    "Using": "The roll is",
    "DamageIs": "The damage is",
    "CausedBy": "The healing comes from",
    "Modify": "Change a stat",
    "Give": "Give a status",
    "Remove": "Remove a status",
    "Transfer": "Move a status",
    "Halve": "Halve a status",
    "Toggle": "Switch a status",
    "Tick": "Set off a status",
    "Hurt": "Deal damage",
    "Force": "Deal Force damage",
    "Gain": "Gain a resource",
    "Drain": "Lose a resource",
    "Push": "Push or pull the target",
    "TradePlaces": "Trade places",
    "Slip": "Slip away",
    "Critical": "Check for a critical",
    "FollowUp": "Attack again",
    "Regear": "Change gear",
    "Remember": "Note a number",
    "Cancel": "Cancel the healing",
    "Panics": "Settle the Panic",
    "LockWeapon": "Lock the weapon",
    "Forbid": "Forbid it",
    "Spend": "Pay a status",
    "Consume": "Spend Ammo",
    "OfferAmmo": "Offer Ammo for damage",
    "Brand": "Place a Mark",
    "ShiftMark": "Move a Mark",
    "Study": "Learn a weak spot",
    "MarkDefinition": "Mark",
    "Sidestep": "Step before or after",
    "Replace": "Strike several times",
    "Choose": "Pick a number",
    "PickAllies": "Pick allies",
    "LateSkill": "Add the skill late",
    "Reroll": "Offer a reroll",
    "Cleanse": "Reduce Status",
    "Stagger": "Stagger",
    "Shockwave": "Give a status to bystanders",
    "Goad": "Goad a Panic",
    "Prime": "Lend devastating effects",
    "LeaveHazard": "Leave a hazard",
}
_TYPES: dict[str, Schema] = {
    "EffectDefinition": {
        "description": "An effect goes on an item, at a strength of N. One with no rules is played by hand.",
        "upfront": ["rules"],
        "allows": {"on": [on for on in moments.MOMENTS if on != "activate" and on not in moments.ONLY_FOR_MARKS]},
        "examples": [{"name": "New effect", "costs": {"weapon": 1}}],
    },
    "StatusDefinition": {
        "description": "A status sits on a character. In its rules, N is the number of stacks.",
        "upfront": ["harmful", "expires", "rules"],
        "allows": {
            "on": [on for on in moments.MOMENTS if on not in moments.NOT_FOR_STATUSES],
            "stat": [stat for stat in get_args(Stat) if stat not in moments.BUILD_STATS],
        },
        "examples": [{"name": "New status"}],
    },
    "MarkDefinition": {
        "upfront": ["helpful", "rules"],
        "allows": {"on": list(moments.MARK_MOMENTS)},
        "examples": [{"name": "New Mark"}],
    },
    "Modify": {"description": "On Always or a Clash result it holds while the rule does; otherwise for this roll."},
    "Ability": {"upfront": ["cost", "rules"], "allows": {"on": ["activate"]}},
    "Rule": {"upfront": ["when"], "examples": [{"on": "win", "then": []}]},
    "Amount": {"upfront": [], "examples": [{"per_n": 1}]},
    "Using": {"examples": [{"if": "using", "kinds": ["attack"]}]},
}
_USUAL_IN_OUTCOMES = ("amount", "to", "count", "power")
_FIELDS: dict[str, Schema] = {
    "Options.diagonals": {"labels": {"one": "One square", "alternating": "One, then two"}},
    "Options.magazine_max": {"labels": {"ammo": "10 Ammo", "n": "N of 10"}},
    "Options.either_result": {"labels": {"both": "Win and loss", "one": "Win only"}},
    "Sheet.initiative": {"unset": "roll"},
    "Sheet.xp": {"title": "XP", "unset": "none"},
    "Sheet.max_light": {"title": "Max Light"},
    "SheetForm.when": {
        "title": "It comes",
        "labels": {"manual": "At will", "half-hp": "At half HP", "stagger": "On a Stagger"},
    },
    "SheetForm.max_light": {"title": "Max Light"},
    "SheetCounter.most": {"title": "At most", "unset": "any"},
    "SheetCounter.resets": {"title": "Back to 0 after combat"},
    "Weapon.damage": {"unset": "Default"},
    "Tool.applies_to": {
        "unset": "Any roll",
        "labels": {"weapon": "Attacks and Counters", "outfit": "Blocks and Evades"},
    },
    "Effect.result": {"unset": "Default"},
    "Effect.side": {"unset": "Default"},
    "Effect.type": {"unset": "Default"},
    "EffectDefinition.costs": {"title": "EP for each N, on the items that may carry it"},
    "EffectDefinition.cap": {"title": "Highest N"},
    "EffectDefinition.negative_cap": {"title": "Highest negative N"},
    "StatusDefinition.cap": {"title": "Most stacks"},
    "StatusDefinition.expires": {"title": "Clears at the round's end"},
    "Rule.on": {"title": "When"},
    "Rule.when": {"title": "If"},
    "Amount.per_n": {"title": "N ×"},
    "Rule.status": {"description": None},
    "Modify.status": {"description": None},
    "Amount.name": {"suggests": "statuses", "description": None},
    "Amount.who": {"title": "For"},
    "Amount.divide": {"title": "Divided by"},
    "Amount.least": {"title": "At least"},
    "Amount.most": {"title": "At most"},
    "AtLeast.least": {"title": "At least"},
    "AtMost.most": {"title": "At most"},
    "Using.weapon": {"unset": "Any"},
    "Remove.amount": {"unset": "All"},
    "Transfer.amount": {"unset": "All"},
    "Drain.amount": {"unset": "All"},
}
_FOLDED_FIELDS = ("rank", "bonus_ep", "hands", "built_in", "notes")
_STATUS_FIELDS = ("status", "held_by", "partner", "chance", "dice")


@cache
def editor_schema(system: System) -> Schema:
    used = {"Sheet": (*_ANY_SHEET, *system.sheets.fields), "Options": (*_ANY_OPTIONS, *system.options)}
    used["SheetForm"] = ("when", *used["Sheet"])
    types: dict[str, Schema] = schema_components(_ROOTS)[1]
    for name, schema in types.items():
        _arrange(schema, _FIRST.get(name, ()), used.get(name) or schema["properties"])
        schema["description"] = schema.get("description", "").replace("`", "")
        schema |= _TYPES.get(name, {}) | {"title": _TITLES.get(name, name)}
        for key, field in schema["properties"].items():
            _word_choices(field)
            if key in _STATUS_FIELDS:
                field["suggests"] = "statuses"
            if key in _FOLDED_FIELDS:
                field["folded"] = True
            field |= {**_FIELDS.get(f"{name}.{key}", {}), **system.sheets.wording.get(f"{name}.{key}", {})}
            _name_kinds(field)
    if system.turns.initiative_each_round:
        del types["Options"]["properties"]["initiative"]
    if "staggered" not in system.display.flags:
        types["SheetForm"]["properties"]["when"]["enum"] = ("manual", "half-hp")
    status = next((status.name for status in system.built_ins.statuses), "New status")
    for name, tag in (("AtLeast", "at-least"), ("AtMost", "at-most")):
        example = {"if": tag, "value": {"of": "stacks", "name": status, "who": "target"}}
        types[name] |= {"description": "", "examples": [example]}
    for outcome in get_args(AnyOutcome):
        types[outcome.__name__]["upfront"] = _USUAL_IN_OUTCOMES
    types["Rule"]["allows_by"] = {"on": {on: _allowed(moment) for on, moment in moments.MOMENTS.items()}}
    return {"$defs": types}


def _allowed(moment: moments.Moment) -> dict[str, list[Any]]:
    return {
        "do": [kind.__struct_config__.tag for kind in get_args(AnyOutcome) if kind in moment.outcomes],
        "if": [kind.__struct_config__.tag for kind in moment.conditions],
        "stat": [stat for stat in get_args(Stat) if stat in moment.stats],
        **dict.fromkeys(("to", "source", "who"), moment.recipients),
    }


def _arrange(schema: Schema, first: tuple[str, ...], used: Container[str]) -> None:
    fields = schema["properties"]
    schema["properties"] = {key: fields[key] for key in (*first, *fields) if key in used and key != "id"}


def _name_kinds(field: Schema) -> None:
    """Titles the plain alternatives of a union, for the menu that chooses among them."""
    titles = {"integer": "Number", "boolean": "Yes or no", "string": "Name", "array": "List"}
    kinds = field.get("anyOf", [])
    for kind in kinds:
        if kind.get("type") == "null":
            kind["title"] = field.get("unset", "None")
        elif kind.get("type") in titles:
            kind["title"] = titles[kind["type"]]


def _word_choices(field: Schema) -> None:
    """msgspec sorts an enum by alphabet. This puts back the order that it was declared in, and names its values."""
    if "enum" in field:
        field |= _choices().get(frozenset(field["enum"]), {})
    for part in (*field.get("anyOf", ()), *filter(None, [field.get("items")])):
        _word_choices(part)


@cache
def _choices() -> dict[frozenset[str], Schema]:
    seen: set[type] = set()
    choices: dict[frozenset[str], Schema] = {
        frozenset(values): {"enum": values} for root in _ROOTS for values in _literals(root, seen)
    }
    persons = {who: person["who"] for who, person in phrases.PERSONS.items()}
    vocabularies: list[Mapping[Any, str]] = [phrases.TRIGGERS, phrases.STATS, phrases.RECIPIENTS, persons]
    for words in (*vocabularies, phrases.MEASURES):
        labels = {value: _label(value, phrase) for value, phrase in words.items()}
        calls_up = {value: keys for value, label in labels.items() if (keys := re.findall(r"\[(\w+)]", label))}
        choices[frozenset(words)] |= {"labels": labels, "calls_up": calls_up}
    choices[frozenset(phrases.MEASURES)]["title"] = "Measure"
    return choices


def _label(value: str, phrase: str) -> str:
    text = _OWN_WORDS.get(value) or phrase.removeprefix("{whose} ").format_map(_BLANKS)
    return text[0].upper() + text[1:]


def _literals(annotation: Any, seen: set[type]) -> Iterator[tuple[str, ...]]:
    parts = get_args(annotation)
    if get_origin(annotation) is Literal:
        yield parts
        return
    if get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Struct):
        parts = () if annotation in seen else tuple(get_type_hints(annotation).values())
        seen.add(annotation)
    for part in parts:
        yield from _literals(part, seen)
