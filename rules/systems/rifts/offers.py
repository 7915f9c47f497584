"""The buttons and the preview of a shot, for whichever rules check it."""

from collections.abc import Callable, Iterator
from string import capwords

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused, why_refused
from clashgrid.rules.core.sides import is_spared
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.replies import Aimed, Offer, Preview, Tip
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.clips import clip_in
from clashgrid.rules.systems.rifts.commands import Fire, Reload
from clashgrid.rules.systems.rifts.model import Gun
from clashgrid.rules.systems.rifts.shots import Shot
from clashgrid.rules.systems.rifts.weapons import GunSpec, guns_of, spec_of

ShotCheck = Callable[[Transaction, Shot], None]
ReloadCheck = Callable[[Transaction, Character, Gun], None]


def shot_offers(tx: Transaction, character: Character, check: ShotCheck) -> Iterator[Offer]:
    """One for each weapon and mode."""
    for gun in guns_of(character):
        spec = spec_of(gun)
        for mode in spec.modes:
            shot = Shot(character, gun, spec, mode, 1, None)
            label = gun.name if len(spec.modes) == 1 else f"{gun.name}: {mode}"
            command = Fire(by=character.id, weapon=gun.name, mode=mode)
            offer = Offer(label, command, shot.text, why_refused(check, tx, shot), _tips(gun, spec, shot.damage))
            yield replace(offer, aim="target", group=gun.name, title=capwords(mode), verb="Fire")


def reload_offers(tx: Transaction, character: Character, check: ReloadCheck) -> Iterator[Offer]:
    """One for each weapon that has clips."""
    for gun in guns_of(character):
        spec = spec_of(gun)
        if clip_in(character, gun.name).spares or not spec.exact:
            command, refusal = Reload(by=character.id, weapon=gun.name), why_refused(check, tx, character, gun)
            yield Offer(f"Reload {gun.name}", command, f"1 spare {spec.spare}", refusal, _tips(gun, spec, gun.damage))


def _tips(gun: Gun, spec: GunSpec, damage: str | None) -> tuple[Tip]:
    facts = (("Range", gun.range), ("Strike", gun.strike), ("Damage", damage and damage.removesuffix(".")))
    if spec.die:
        after = f"After combat, a used {spec.spare} is lost if a d{spec.die} rolls over what is left in it."
    else:
        after = "Rounds are counted exactly." if spec.exact else "Tracked by the shot: 1d4 more go after each combat."
    return (Tip(gun.name, " ".join([*(f"{label} {value}." for label, value in facts if value), after])),)


def preview_of(tx: Transaction, shot: Shot, check: ShotCheck) -> Preview:
    code = message = None
    try:
        check(tx, shot)
    except Refused as refused:
        code, message = refused.code, refused.message
    shooter, target, reach = shot.shooter, shot.target, shot.gun.range
    return Preview(
        code,
        message,
        cost=(shot.cost,),
        in_range=tuple(tx.terrain.squares_in_range(shooter.body, reach)) if reach else (),
        strikes=(Aimed(target.id, is_spared(shooter, target), True, None, (), False),) if target else (),
    )
