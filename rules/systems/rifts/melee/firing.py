"""A turn's one shot, burst or reload."""

from functools import partial

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.replies import Offer, Switch
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.commands import Fire, Reload
from clashgrid.rules.systems.rifts.firing import roll_for_the_gm
from clashgrid.rules.systems.rifts.melee.actions import actions_text, require_actions, spend_actions
from clashgrid.rules.systems.rifts.melee.rolls import AIMED, Striking, dodge_die
from clashgrid.rules.systems.rifts.model import Gun, Incoming, RiftsSheet
from clashgrid.rules.systems.rifts.offers import reload_offers, shot_offers
from clashgrid.rules.systems.rifts.shots import Shot, aim, armed, change_clip, check_reload, check_shot, loose

RELOAD_COST = 1


def shot_cost(aimed: bool) -> int:
    return 2 if aimed else 1


_AIMING = Switch("aimed", "Aimed", f"+{AIMED.value} to strike, for {actions_text(shot_cost(True))}.")


def plan_shot(tx: Transaction, command: Fire) -> Shot:
    if command.times != 1:
        raise Refused("invalid", "In the melee round, a turn is one shot or one burst.")
    return aim(tx, command)


def check_turns_shot(aimed: bool, tx: Transaction, shot: Shot) -> None:
    require_actions(tx, shot.shooter, shot_cost(aimed))
    check_shot(tx, shot)


def fire(tx: Transaction, command: Fire) -> None:
    shot = plan_shot(tx, command)
    check_turns_shot(command.aimed, tx, shot)
    if command.aimed and not shot.target:
        raise Refused("invalid", "Pick a target to aim at.")
    shooter, target, striking = shot.shooter, shot.target, Striking.with_gun(shot.gun, command.aimed)
    spend_actions(tx, shooter, shot_cost(command.aimed))
    loose(tx, shot)
    if target:
        dodge = dodge_die(RiftsSheet.of(target.sheet).dodge, apart(tx, shooter, target))
        strike = striking.roll(tx.roll)
        tx.then(Incoming(shooter.id, target.id, shot.gun.name, strike, dodge, shot.damage, natural=striking.is_natural))
    else:
        roll_for_the_gm(tx, shot)


def _check_turns_reload(tx: Transaction, character: Character, gun: Gun) -> None:
    if tx.state.combat:
        require_actions(tx, character, RELOAD_COST)
    check_reload(tx, character, gun)


def reload(tx: Transaction, command: Reload) -> None:
    character, gun = armed(tx, command)
    _check_turns_reload(tx, character, gun)
    spend_actions(tx, character, RELOAD_COST)
    change_clip(tx, character, gun)


def offers(tx: Transaction, character: Character) -> tuple[list[Offer], list[Offer]]:
    def costing(offer: Offer, actions: int) -> Offer:
        return replace(offer, cost=f"{actions_text(actions)} · {offer.cost}") if tx.state.combat else offer

    shots = shot_offers(tx, character, partial(check_turns_shot, False))
    reloads = reload_offers(tx, character, _check_turns_reload)
    return (
        [replace(costing(offer, shot_cost(False)), switches=(_AIMING,), keeps_target=True) for offer in shots],
        [costing(offer, RELOAD_COST) for offer in reloads],
    )
