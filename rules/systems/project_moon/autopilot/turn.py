"""What to do on one's own turn. Each command uses something up, so a turn always ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from clashgrid.rules.core.approach import approach
from clashgrid.rules.core.forms import is_at_half_hp
from clashgrid.rules.core.holds import grip_on
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.sides import known_foes
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import EndTurn, SomeCommand
from clashgrid.rules.model.sheet_commands import Transform
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.autopilot.attacks import (
    Draft,
    best_attack,
    off_hand_attack,
    payable_attacks,
    thrown_attack,
)
from clashgrid.rules.systems.project_moon.autopilot.gear import take_back, treat
from clashgrid.rules.systems.project_moon.autopilot.holds import get_loose
from clashgrid.rules.systems.project_moon.autopilot.judging import reloading_skills, shots_left, wants_ammo
from clashgrid.rules.systems.project_moon.autopilot.marks import mark_before_attacking, mark_while_idle, tend
from clashgrid.rules.systems.project_moon.checks.commands import Assist
from clashgrid.rules.systems.project_moon.checks.helping import ASSIST_LIGHT
from clashgrid.rules.systems.project_moon.clash.off_hand import waiting_weapon
from clashgrid.rules.systems.project_moon.combat.walking import movement_left
from clashgrid.rules.systems.project_moon.commands import Convert, Dash, Hold, UseTool
from clashgrid.rules.systems.project_moon.marks.sources import can_mark


def next_command(tx: Transaction) -> SomeCommand:
    """For the character whose turn it is, in a combat with no open question."""
    state = tx.before
    assert state.combat and state.combat.turn
    me = state.characters[state.combat.turn]
    return (_deed(tx, me) if me.able else None) or EndTurn(me.id, state.combat.round)


def _deed(tx: Transaction, me: Character) -> SomeCommand | None:
    if (weapon := waiting_weapon(me)) and (follow_up := off_hand_attack(tx, me, weapon)):
        return follow_up
    if (me.actions or me.dashed) and (foes := known_foes(tx.before, me)):
        if me.sheet.forms and (form := _last_resort(tx, me)):
            return form
        if me.actions:
            return _action(tx, me, foes) or mark_while_idle(tx, me, foes) or Convert(by=me.id)
        # Its last Action went on a Dash, and that movement is still to be walked.
        if (step := _closer(tx, me, payable_attacks(tx, me), foes)) and not isinstance(step, Dash):
            return step
    return tend(tx, me)


def _last_resort(tx: Transaction, me: Character) -> Transform | None:
    """A form that is taken at will is kept until half HP."""
    fresh = [form for form in me.sheet.forms if form.when == "manual" and form.id not in me.memory.forms_taken]
    return Transform(fresh[0].name, by=me.id) if fresh and not me.transformed and is_at_half_hp(tx, me) else None


def _action(tx: Transaction, me: Character, foes: list[Character]) -> SomeCommand | None:
    drafts = payable_attacks(tx, me)
    if me.tools and (treatment := treat(tx, me)):
        return treatment
    if me.lying and (picking_up := take_back(tx, me, unarmed=not drafts)):
        return picking_up
    if me.tools and not me.ammo and not any(draft.command.tools for draft in drafts) and (supply := _resupply(tx, me)):
        return supply
    if not drafts:
        return None if reloading_skills(tx, me, ("block", "evade")) else _rearm(tx, me) or _assist(tx, me)
    if attack := best_attack(tx, me, drafts, foes):
        if can_mark(tx, me) and (marking := mark_before_attacking(tx, me, attack.target)):
            return marking
        return replace(attack, assisted=True) if me.memory.assists else attack
    step = _closer(tx, me, drafts, foes)
    return (thrown_attack(tx, me, foes) or step) if step is None or isinstance(step, Dash) else step


def _closer(tx: Transaction, me: Character, drafts: Sequence[Draft], foes: list[Character]) -> SomeCommand | None:
    if me.part_of:
        return None
    if (loosening := get_loose(tx, me)) or grip_on(tx.state, me):
        return loosening
    # A line or an area that reaches further is of no use if it would strike an ally, so it does not count.
    reaches = [draft.shape.reach for draft in drafts if draft.shape.kind == "volley"]
    exposed = [foe for foe in foes if foe.cover != "full"]
    return approach(tx, me, exposed or foes, max(reaches, default=1), movement_left(tx, me), Dash(by=me.id))


def _resupply(tx: Transaction, me: Character) -> UseTool | None:
    supplies = (tool for tool in me.sheet.tools if tool.kind == "supply" and tool.ammo and tool.name in me.tools)
    tool = next(supplies, None)
    return UseTool(tool.name, by=me.id) if tool and wants_ammo(tx, me) else None


def _rearm(tx: Transaction, me: Character) -> Hold | None:
    """Draw the first stowed weapon that works, beside what is held if there are hands for that."""
    loadout = tx.loadout(me)
    for name, (weapon, _) in loadout.weapons.items():
        works = weapon.kind == "melee" or weapon.form == "hybrid" or shots_left(tx, me, weapon)
        if name not in me.held and name not in me.lying and works:
            return Hold((*me.held, name) if loadout.can_hold((*me.held, name)) else (name,), by=me.id)
    return None


def _assist(tx: Transaction, me: Character) -> Assist | None:
    """With nothing to attack with, help the first ally who has something."""
    if me.light < ASSIST_LIGHT:
        return None
    for ally in tx.state.allies_of(me):
        if ally.able and not (ally.memory.assists or is_concealed(tx.state, ally)):
            weapons = (tx.loadout(ally).weapons[name][0] for name in ally.held)
            if any(weapon.kind == "melee" or ally.ammo for weapon in weapons):
                return Assist(ally.id, by=me.id)
    return None
