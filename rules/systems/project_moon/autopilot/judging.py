"""How autopilot sizes up its opponents, its Ammo and its skills."""

from typing import NamedTuple

from clashgrid.rules.core.effects.gear import Gear
from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Choices, Use
from clashgrid.rules.model.effects.outcomes import Consume, Gain
from clashgrid.rules.model.sheet import Skill, Weapon
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash.choices import takes_tools
from clashgrid.rules.systems.project_moon.clash.paying import spare_ammo

RESERVE = 2
"""Ammo that is kept for Attacks. With no more than this, a character is low."""


def uses_ammo(weapon: Weapon, gear: Gear) -> bool:
    """Whether it can spend Ammo, or the Charge that stands for it."""
    return (
        weapon.kind == "ranged" or weapon.form == "hybrid" or "fires-ammo" in gear.modifiers or Consume in gear.outcomes
    )


def shots_left(tx: Transaction, me: Character, weapon: Weapon) -> int:
    """Without counting Ammo Tools."""
    loadout = tx.loadout(me)
    if "pays-in-charge" not in loadout.words:
        return me.ammo
    use = Use(me.id, "attack", Choices(weapon=weapon.name, kind=weapon.kind))
    return spare_ammo(Scope(tx, me, loadout.kit((weapon.name,)), use))


def wants_ammo(tx: Transaction, me: Character) -> bool:
    weapons = tx.loadout(me).weapons
    held = (weapons[name] for name in me.held)
    return me.ammo <= RESERVE and any(uses_ammo(*pair) and "pays-in-charge" not in pair[1].modifiers for pair in held)


def reloads(gear: Gear) -> bool:
    return any(isinstance(gain, Gain) and gain.resource == "ammo" for _, gain in gear.outcomes.get(Gain, ()))


class _Repertoire(NamedTuple):
    """A sheet's skills: those that reload, and the others that do something, costliest first."""

    reloading: list[Skill]
    fighting: list[Skill]
    light_for_a_reload: int


def _repertoire(loadout: Loadout) -> _Repertoire:
    skills = loadout.skills.values()
    reloading = [skill for skill, gear in skills if reloads(gear)]
    useful = (skill for skill, gear in skills if not (reloads(gear) or all(one.manual for one in gear.effects)))
    fighting = sorted(useful, key=lambda skill: -skill.light)
    return _Repertoire(reloading, fighting, min((skill.light for skill in reloading), default=0))


def reloading_skills(tx: Transaction, me: Character, kinds: tuple[str, ...]) -> list[str]:
    """Those that it has the Light for, once it is low."""
    if me.ammo > RESERVE:
        return []
    skills = tx.loadout(me).fact(_repertoire).reloading
    found = [skill.name for skill in skills if skill.kind in kinds and skill.light <= me.light]
    return found if found and wants_ammo(tx, me) else []


def fighting_skills(tx: Transaction, me: Character, kind: str) -> list[str]:
    """The skills that do something other than reload, costliest first. Light for one reload is held back."""
    known = tx.loadout(me).fact(_repertoire)
    spare_light = max(0, me.light - known.light_for_a_reload)
    return [skill.name for skill in known.fighting if skill.kind == kind and skill.light <= spare_light]


def tools_for(scope: Scope, dice: int) -> tuple[str, ...]:
    """An Ammo Tool for each die while they last, in the order of the sheet."""
    me = scope.me
    if not me.tools or not takes_tools(scope):
        return ()
    stock = (tool.name for tool in me.sheet.tools if tool.kind == "ammo" for _ in range(me.tools.get(tool.name, 0)))
    return tuple(name for _, name in zip(range(dice), stock, strict=False))


def guns_of(tx: Transaction, me: Character) -> list[str]:
    """A melee weapon that can spend Ammo counts only if its owner starts with some."""
    weapons = tx.loadout(me).weapons.values()
    return [weapon.name for weapon, gear in weapons if weapon.kind == "ranged" or (me.ammo and uses_ammo(weapon, gear))]


def is_dry(tx: Transaction, me: Character, gun: str) -> bool:
    """One that a form has put away is not."""
    weapons = tx.loadout(me).weapons
    return gun in weapons and not shots_left(tx, me, weapons[gun][0])
