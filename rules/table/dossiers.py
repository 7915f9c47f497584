"""Filling in dossiers. Only events as the party was told them go in, so a dossier holds nothing that its log lacks."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from clashgrid.rules.base.limits import MAX_FORMS, MAX_ITEMS, MAX_NUMBER
from clashgrid.rules.core.form_sheets import form_name
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.dossiers import (
    MAX_DICE_SEEN,
    MAX_WEAPONS_SEEN,
    NOTHING_SEEN,
    DieSeen,
    Dossier,
    ResistanceSeen,
    WeaponSeen,
)
from clashgrid.rules.model.events import AnyEvent, Attacked, Clashed, Damaged, Throw

Seen = TypeVar("Seen")
_TELLING = frozenset({Attacked, Clashed, Damaged})


def update_dossiers(tx: Transaction) -> None:
    if _TELLING.isdisjoint(map(type, tx.events)):
        return
    about: dict[str, list[AnyEvent]] = {}
    for event in tx.told_to_party():
        if type(event) in _TELLING:
            for character_id in {event.who, event.other}:
                about.setdefault(character_id or "", []).append(event)
    for character_id, events in about.items():
        character = tx.state.characters.get(character_id)
        if character is None or character.side == "players":
            continue
        form = form_name(tx.before.characters.get(character_id, character))  # A form comes after the blow.
        known = dossier = character.dossiers.get(form, NOTHING_SEEN)
        for event in events:
            dossier = _learn(tx, dossier, character_id, event)
        if dossier != known:
            others = (pair for pair in character.dossiers.items() if pair[0] != form)
            tx.add(replace(character, dossiers=dict(_with_latest(others, (form, dossier), MAX_FORMS + 1))))


def _with_latest(others: Iterable[Seen], latest: Seen, most: int) -> tuple[Seen, ...]:
    return (*others, latest)[-most:]


def _learn(tx: Transaction, dossier: Dossier, subject: str, event: AnyEvent) -> Dossier:
    match event:
        case Attacked() if event.who == subject:
            return _declared(dossier, event)
        case Clashed() if event.who == subject:
            return _rolled(tx, dossier, event.attack)
        case Clashed() if event.defence or event.winner == "attacker":  # A miss needs no answer.
            kind = event.defence.kind if event.defence else "none"
            answers = {**dossier.answers, kind: min(MAX_NUMBER, dossier.answers.get(kind, 0) + 1)}
            dossier = replace(dossier, answers=dict(list(answers.items())[-MAX_ITEMS:]))
            return _rolled(tx, dossier, event.defence) if event.defence else dossier
        case Damaged() if event.who == subject:
            return _suffered(dossier, event)
        case Damaged():
            return _dealt(dossier, event)
    return dossier


def _declared(dossier: Dossier, attack: Attacked) -> Dossier:
    alike = [one for one in dossier.weapons if (one.name, one.ranged) == (attack.weapon, attack.ranged)]
    weapon = WeaponSeen(attack.weapon, attack.ranged, attack.skill, alike[0].damage if alike else None)
    others = (one for one in dossier.weapons if one not in alike)
    return replace(dossier, weapons=_with_latest(others, weapon, MAX_WEAPONS_SEEN))


def _rolled(tx: Transaction, dossier: Dossier, throw: Throw) -> Dossier:
    die = tx.system.usual_die(tx.rulebook, throw.roll.die)
    seen = DieSeen(throw.kind, throw.item, min(die.sides, MAX_NUMBER), max(-MAX_NUMBER, min(die.bonus, MAX_NUMBER)))
    others = (one for one in dossier.dice if (one.kind, one.item) != (seen.kind, seen.item))
    return replace(dossier, dice=_with_latest(others, seen, MAX_DICE_SEEN))


def _suffered(dossier: Dossier, hit: Damaged) -> Dossier:
    if hit.resistance is None or hit.damage_type is None:
        return dossier
    seen = ResistanceSeen(hit.pool, hit.damage_type, hit.resistance)
    others = (one for one in dossier.resistances if (one.pool, one.damage) != (seen.pool, seen.damage))
    return replace(dossier, resistances=_with_latest(others, seen, MAX_ITEMS))


def _dealt(dossier: Dossier, hit: Damaged) -> Dossier:
    """A hit's type belongs to the weapon on the die that was last rolled."""
    if hit.damage_type is None or not dossier.dice:
        return dossier
    last = dossier.dice[-1]
    weapons = (replace(one, damage=hit.damage_type) if last.is_with(one.name) else one for one in dossier.weapons)
    return replace(dossier, weapons=tuple(weapons))
