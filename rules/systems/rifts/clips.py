"""Counting a Rifts weapon down in combat, and settling its clips afterwards."""

from clashgrid.rules.base.data import Part
from clashgrid.rules.core.secrecy import is_private
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.events import Note, Rolled
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.model import Clip, RiftsCharacter, RiftsOptions
from clashgrid.rules.systems.rifts.weapons import GunSpec, guns_of, spec_of

STRAY_SHOTS_DIE = 4


def ready(clip: Clip, spec: GunSpec) -> int:
    """The units that can be fired without a reload."""
    return clip.loaded + (clip.spares * spec.size if spec.drum else 0)


def carried(clip: Clip, spec: GunSpec) -> int:
    """All of its units, by exact count."""
    return clip.loaded + clip.spares * spec.size + sum(clip.swapped)


def fired(clip: Clip, spec: GunSpec, units: int) -> Clip:
    left = max(ready(clip, spec) - units, 0)
    if spec.drum and clip.spares and units >= clip.loaded:
        fed = _packed(left, spec)
        return Clip(fed.loaded, fed.spares, 0 < fed.loaded < spec.size, clip.swapped)
    loaded = max(clip.loaded - units, 0)
    return Clip(loaded, clip.spares, loaded > 0, clip.swapped)


def reloaded(clip: Clip, spec: GunSpec) -> Clip:
    """An empty clip is thrown away and one with anything left in it is kept for after combat."""
    swapped = (*clip.swapped, clip.loaded) if clip.loaded else clip.swapped
    return Clip(spec.size, max(clip.spares - 1, 0), False, swapped)


def count_text(clip: Clip, spec: GunSpec) -> str:
    if spec.exact and not clip.spares:
        return f"{clip.loaded} left"
    return f"{clip.loaded} of {spec.size} left, {clip.spares} spare {spec.spare}{'' if clip.spares == 1 else 's'}"


def clip_in(character: Character, gun: str) -> Clip:
    return RiftsCharacter.of(character).clips[gun]


def set_clip(character: Character, gun: str, clip: Clip) -> None:
    own = RiftsCharacter.of(character)
    own.clips = {**own.clips, gun: clip}


def after_combat(tx: Transaction) -> None:
    """Roll for every used clip: by character, then weapon, then the order in which the clips were used."""
    for character in tx.state.present():
        clips = {gun.name: _settled(tx, character, gun.name, spec_of(gun)) for gun in guns_of(character)}
        if clips != RiftsCharacter.of(character).clips:
            RiftsCharacter.of(tx.edit(character.id)).clips = clips


def _settled(tx: Transaction, character: Character, name: str, spec: GunSpec) -> Clip:
    clip = clip_in(character, name)
    if spec.die is None:
        total = carried(clip, spec)
        if spec.exact:
            return _packed(total, spec) if clip.spares or clip.swapped else Clip(total, 0)
        face = tx.roll(STRAY_SHOTS_DIE)
        clip = _packed(max(total - face, 0), spec)
        verdict = f"{min(face, total)} more spent: {count_text(clip, spec)}"
        _log_roll(tx, character, f"{name} stray shots", STRAY_SHOTS_DIE, face, verdict)
        return clip

    def is_kept(left: int, die: int) -> bool:
        face = tx.roll(die)
        kept = face < left or (face == left and RiftsOptions.of(tx.state.options).clip_tie == "keep")
        how = "under" if face < left else "over" if face > left else "equal to"
        verdict = f"{how} the {left} left: the {spec.spare} is {'kept, full' if kept else 'gone'}"
        _log_roll(tx, character, f"{name} {spec.spare} check", die, face, verdict)
        return kept

    loaded, spares = clip.loaded, clip.spares + sum(is_kept(left, spec.die) for left in clip.swapped)
    if clip.fired and loaded:
        loaded = spec.size if is_kept(loaded, spec.die) else 0
    if loaded or not spares:
        return Clip(loaded, spares)
    clip = Clip(spec.size, spares - 1)
    tx.log(Note("action", f"{{who}} reloads {name}: {count_text(clip, spec)}.", "sheet", who=character.id))
    return clip


def _packed(units: int, spec: GunSpec) -> Clip:
    """So many units as full spares, and the rest in the weapon."""
    spares = max(units - 1, 0) // spec.size
    return Clip(units - spares * spec.size, spares)


def _log_roll(tx: Transaction, character: Character, label: str, die: int, face: int, verdict: str) -> None:
    if is_private(character):  # The verdict gives away its count.
        tx.log(Note("action", f"{{who}} rolls {label}: {face} on a d{die}, {verdict}.", "sheet", who=character.id))
    else:
        tx.log(Rolled(label, f"d{die}", (Part(f"d{die}", face),), face, verdict, who=character.id))
