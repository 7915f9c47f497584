"""Firing and reloading where the GM rules on hits, and neither is limited by turn or actions."""

from msgspec.structs import replace

from clashgrid.rules.base.formulas import roll_formula
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.knowledge import as_known
from clashgrid.rules.core.rolled_damage import hold_damage
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.events import Rolled
from clashgrid.rules.model.replies import Offer, Preview
from clashgrid.rules.model.state import Character, RolledDamage
from clashgrid.rules.systems.rifts.commands import MOST_TIMES, Fire, Reload
from clashgrid.rules.systems.rifts.offers import preview_of, reload_offers, shot_offers
from clashgrid.rules.systems.rifts.shots import Shot, aim, armed, change_clip, check_reload, check_shot, loose

MAX_ROLLED_SHOTS = 50


def fire(tx: Transaction, command: Fire) -> None:
    shot = _plan(tx, command)
    check_shot(tx, shot)
    loose(tx, shot)
    roll_for_the_gm(tx, shot)


def _plan(tx: Transaction, command: Fire) -> Shot:
    if command.aimed:
        raise Refused("invalid", 'An aimed shot needs the table option "Melee round".')
    shot = aim(tx, command)
    if shot.times > MAX_ROLLED_SHOTS and (shot.gun.strike or shot.damage):
        raise Refused("limit", f"At most {MAX_ROLLED_SHOTS} shots can be rolled at once.")
    return shot


def roll_for_the_gm(tx: Transaction, shot: Shot) -> None:
    for number in range(1, shot.times + 1):
        if shot.gun.strike:
            tx.log(_rolled(tx, shot, "Strike", shot.gun.strike, number))
        if shot.damage:
            roll = _rolled(tx, shot, "Damage", shot.damage, number)
            if shot.target and roll.total > 0:
                roll = replace(roll, damage=True, key=f"{tx.state.rev}-{number}")
                hold_damage(tx, roll.key, RolledDamage(shot.shooter.id, shot.target.id, roll.total))
            tx.log(roll)


def _rolled(tx: Transaction, shot: Shot, label: str, formula: str, number: int) -> Rolled:
    parts = roll_formula(formula, tx.roll)
    title = label if shot.times == 1 else f"{label} {number}"
    total = sum(part.value for part in parts)
    return Rolled(title, formula, parts, total, who=shot.shooter.id, other=shot.target.id if shot.target else None)


def reload(tx: Transaction, command: Reload) -> None:
    character, gun = armed(tx, command)
    check_reload(tx, character, gun)
    change_clip(tx, character, gun)


def offers(tx: Transaction, character: Character) -> tuple[list[Offer], list[Offer]]:
    shots = shot_offers(tx, character, check_shot)
    free_shots = [replace(offer, most_times=MOST_TIMES, target_optional=True, any_turn=True) for offer in shots]
    return free_shots, list(reload_offers(tx, character, check_reload))


def preview_fire(real: Transaction, command: Fire) -> Preview:
    tx = as_known(real, command.force)
    return preview_of(tx, _plan(tx, command), check_shot)
