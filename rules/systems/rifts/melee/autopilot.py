"""Playing a trooper: shoot what it can hurt most, reload when that is better, and otherwise close in."""

from collections.abc import Iterator
from itertools import islice

from clashgrid.rules.core.agenda import DECLINE
from clashgrid.rules.core.approach import approach
from clashgrid.rules.core.reach import apart, reaches
from clashgrid.rules.core.sides import known_foes
from clashgrid.rules.core.system import Aftermath, Autopilot
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.agenda import Question, Reply
from clashgrid.rules.model.commands import EndTurn, SomeCommand
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.clips import carried, clip_in, ready
from clashgrid.rules.systems.rifts.commands import Fire, Reload
from clashgrid.rules.systems.rifts.melee.actions import can_act
from clashgrid.rules.systems.rifts.melee.dodging import advice
from clashgrid.rules.systems.rifts.melee.wounds import can_harm, mean_damage
from clashgrid.rules.systems.rifts.model import Incoming, RiftsCharacter
from clashgrid.rules.systems.rifts.shots import Shot
from clashgrid.rules.systems.rifts.weapons import guns_of, spec_of

PACE = 6
"""Squares that it walks in a turn. The rules count no movement."""
MOST_WEIGHED = 8
"""Of its fire modes, and of the nearest foes."""


def next_command(tx: Transaction) -> SomeCommand:
    state = tx.before
    assert state.combat and state.combat.turn
    me = state.characters[state.combat.turn]
    has_action = can_act(me) and not me.memory.turn.actions_spent
    return (_action(tx, me) if has_action else None) or EndTurn(me.id, state.combat.round)


def _action(tx: Transaction, me: Character) -> SomeCommand | None:
    foes = sorted(known_foes(tx.state, me), key=lambda foe: apart(tx, me, foe))[:MOST_WEIGHED]
    modes = islice(_modes(me), MOST_WEIGHED)
    shots = [shot._replace(target=foe) for shot in modes for foe in foes if can_harm(shot.damage, foe)]
    shots.sort(key=_worth, reverse=True)
    loaded = [shot for shot in shots if _is_loaded(shot)]
    for shot in loaded:
        if shot.target and reaches(tx, me.body, shot.target.body, _reach(tx, shot)):
            return Fire(shot.gun.name, shot.mode, target=shot.target.id, by=me.id)
    if loaded and not (me.memory.turn.stepped or me.part_of):
        quarries = [foe for foe in foes if any(shot.target is foe for shot in loaded)]
        if step := approach(tx, me, quarries, max(_reach(tx, shot) for shot in loaded), PACE):
            return step
    empty = next((shot for shot in shots if not _is_loaded(shot)), None)
    return Reload(empty.gun.name, by=me.id) if empty else None


def _modes(me: Character) -> Iterator[Shot]:
    """Those that it can fire, now or after a reload."""
    for gun in guns_of(me):
        spec = spec_of(gun)
        for mode in spec.modes:
            shot = Shot(me, gun, spec, mode, 1, None)
            if _is_loaded(shot) or (clip_in(me, gun.name).spares and shot.units <= spec.size):
                yield shot


def _is_loaded(shot: Shot) -> bool:
    return shot.units <= ready(clip_in(shot.shooter, shot.gun.name), shot.spec)


def _worth(shot: Shot) -> tuple[float, int]:
    """The most damage first, and then the fewest rounds."""
    assert shot.target
    return mean_damage(shot.damage, shot.target) or 0, -shot.units


def _reach(tx: Transaction, shot: Shot) -> int:
    return sum(tx.terrain.size) if shot.gun.range is None else shot.gun.range


def _respond(tx: Transaction, question: Question) -> Reply:
    step = tx.state.agenda[0]
    return advice(tx, step) if isinstance(step, Incoming) else DECLINE


def _rounds_carried(me: Character) -> dict[str, int]:
    specs = {gun.name: spec_of(gun) for gun in guns_of(me)}
    return {name: carried(clip_in(me, name), spec) * spec.rounds for name, spec in specs.items()}


AUTOPILOT = Autopilot(
    next_command=next_command,
    respond=_respond,
    guns=lambda tx, me: [gun.name for gun in guns_of(me)],
    is_dry=lambda tx, me, gun: not _rounds_carried(me).get(gun, 1),
    has_spent=lambda me, was: RiftsCharacter.of(me).clips is not RiftsCharacter.of(was).clips,
    aftermath=Aftermath(_rounds_carried, "Clip rolls", "Rounds a fight, against an exact count"),
)
