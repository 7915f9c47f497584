"""A shot or a reload: whether it can be made, and what it does to the clip."""

from typing import NamedTuple

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.names import match, named
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.light import flash
from clashgrid.rules.core.reach import require_reach
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.events import Attacked, AttackShape, Note
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.clips import clip_in, count_text, fired, ready, reloaded, set_clip
from clashgrid.rules.systems.rifts.commands import Fire, Reload
from clashgrid.rules.systems.rifts.model import Gun
from clashgrid.rules.systems.rifts.weapons import SINGLE, GunSpec, guns_of, spec_of


class Shot(NamedTuple):
    shooter: Character
    gun: Gun
    spec: GunSpec
    mode: str
    times: int
    target: Character | None

    @property
    def units(self) -> int:
        return self.spec.modes[self.mode] * self.times

    @property
    def damage(self) -> str | None:
        return self.spec.damage[self.mode]

    @property
    def cost(self) -> Part:
        return self.spent(self.units)

    def spent(self, units: int) -> Part:
        count = units * self.spec.rounds
        return Part("rounds" if self.spec.rounds > 1 else "shot" if count == 1 else "shots", count)

    @property
    def text(self) -> str:
        what = "shot" if self.mode == SINGLE else self.mode if "burst" in self.mode.lower() else f"{self.mode} burst"
        counted = f"{self.times} {what}{'' if self.times == 1 else 's'}"
        return counted if self.cost.value == self.times else f"{counted} ({self.cost.value} {self.cost.label})"


def armed(tx: Transaction, command: Fire | Reload) -> tuple[Character, Gun]:
    character = tx.find(command.by)
    guns = {gun.name: gun for gun in guns_of(character)}
    return character, guns[named(character.name, "weapon", command.weapon, guns)]


def aim(tx: Transaction, command: Fire) -> Shot:
    shooter, gun = armed(tx, command)
    spec = spec_of(gun)
    mode = match(command.mode, spec.modes) if command.mode else next(iter(spec.modes), None)
    if mode is None:
        raise Refused("invalid", spec.warning or f"{gun.name} fires only {' or '.join(spec.modes)}.")
    target = tx.find(command.target) if command.target else None
    if target and (target is shooter or target.scene != shooter.scene):
        raise Refused("invalid", "Pick another character in this scene as the target.")
    return Shot(shooter, gun, spec, mode, command.times, target)


def _check_able(tx: Transaction, character: Character) -> None:
    if character.scene != tx.state.active:
        raise Refused("invalid", f"{character.name} is not in the scene being played.")
    tx.require(not character.defeated, "invalid", f"{character.name} is defeated.")


def check_shot(tx: Transaction, shot: Shot) -> None:
    shooter, gun, target = shot.shooter, shot.gun, shot.target
    _check_able(tx, shooter)
    if target:
        require_reach(tx, shooter.body, [(target.name, target.body)], gun.range, f"{gun.name} reaches")
    clip = clip_in(shooter, gun.name)
    left = ready(clip, shot.spec)
    held = shot.spent(left)
    lack = f"has {held.value} {held.label} left, too few for {shot.text}" if left else "is empty"
    hint = " Reload it first." if clip.spares and not shot.spec.drum else ""
    tx.require(shot.units <= left, "no-ammo", f"{gun.name} {lack}.{hint}")


def check_reload(tx: Transaction, character: Character, gun: Gun) -> None:
    _check_able(tx, character)
    clip, spec = clip_in(character, gun.name), spec_of(gun)
    tx.require(clip.spares, "no-ammo", f"There is no spare {spec.spare} for {gun.name}.")
    if clip.loaded >= spec.size:
        raise Refused("invalid", f"{gun.name} is already full.")


def loose(tx: Transaction, shot: Shot) -> None:
    """Count the rounds off, and tell the table."""
    shooter, gun, spec, target = shot.shooter, shot.gun, shot.spec, shot.target
    flash(tx.state, shooter)
    before = clip_in(shooter, gun.name)
    clip = fired(before, spec, shot.units)
    set_clip(shooter, gun.name, clip)
    if tx.state.combat:
        shooter.ammo_spent += min(shot.units, ready(before, spec)) * spec.rounds
    if target:
        shape: AttackShape = "volley" if shot.times > 1 else "single" if shot.mode == SINGLE else "burst"
        tx.log(Attacked(gun.name, True, (target.id,), shape=shape, who=shooter.id, other=target.id))
    else:
        tx.note("action", f"{{who}} fires {gun.name}.", shooter)
    tx.log(Note("action", f"{{who}} spends {shot.text}: {count_text(clip, spec)}.", "sheet", who=shooter.id))


def change_clip(tx: Transaction, character: Character, gun: Gun) -> None:
    spec = spec_of(gun)
    clip = reloaded(clip_in(character, gun.name), spec)
    set_clip(character, gun.name, clip)
    tx.note("action", f"{{who}} reloads {gun.name}.", character)
    tx.log(Note("action", f"{{who}}'s {gun.name}: {count_text(clip, spec)}.", "sheet", who=character.id))
