"""When autopilot takes back a thrown weapon, and when it treats a wound."""

from clashgrid.rules.base.refusal import Refused, why_refused
from clashgrid.rules.core.effects.gear import Gear
from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.sides import are_allies
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.effects.outcomes import Gain
from clashgrid.rules.model.sheet import Tool
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.commands import PickUp, UseTool
from clashgrid.rules.systems.project_moon.gear.changing import can_recall, pick_up
from clashgrid.rules.systems.project_moon.gear.tools import beside, chance_to_work

BADLY_HURT = 1 / 3
WORTH_TRYING = 0.5


def take_back(tx: Transaction, me: Character, *, unarmed: bool) -> PickUp | None:
    """For a Reaction whenever it can, and for an Action only with nothing else to fight with."""
    for weapon in me.lying:
        command = PickUp(weapon, by=me.id)
        if (unarmed or can_recall(tx, me, weapon)) and why_refused(pick_up, tx.scratch(tx.state), command) is None:
            return command
    return None


def treat(tx: Transaction, me: Character) -> UseTool | None:
    """Itself first, then an ally beside it."""
    kits = [tool for tool in tx.loadout(me).fact(_healing_tools) if tool.name in me.tools]
    for patient in (me, *beside(tx, me)) if kits else ():
        if are_allies(me, patient) and patient.hp <= BADLY_HURT * tx.loadout(patient).maxima["hp"]:
            commands = (UseTool(kit.name, patient.id, by=me.id) for kit in kits)
            return next((command for command in commands if _is_worth_trying(tx, command)), None)
    return None


def _healing_tools(loadout: Loadout) -> list[Tool]:
    return [tool for tool, gear in loadout.tools.values() if tool.kind == "standalone" and _heals(gear)]


def _heals(gear: Gear) -> bool:
    return any(isinstance(gain, Gain) and gain.resource == "hp" for _, gain in gear.outcomes.get(Gain, ()))


def _is_worth_trying(tx: Transaction, command: UseTool) -> bool:
    try:
        return (chance_to_work(tx, command) or 0) >= WORTH_TRYING
    except Refused:
        return False
