"""A trooper's sheet, and keeping its clips in step with it."""

from collections.abc import Iterator

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.editing.identity import likeness
from clashgrid.rules.core.editing.refitting import carried_over, left_of, used_of
from clashgrid.rules.core.effects.gear import Gear
from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.core.system import Sheets, Stock
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Account, Character, Shelved
from clashgrid.rules.systems.rifts.clips import clip_in
from clashgrid.rules.systems.rifts.model import Clip, Gun, RiftsCharacter, RiftsSheet
from clashgrid.rules.systems.rifts.weapons import guns_of, presets, spec_of

DEFAULT_HP = 20
_RIFLE = Gun("Rifle", "NEMA standard", spares=3, strike="1d20", damage="3d6")
_TROOPER = RiftsSheet(guns=(_RIFLE,)).onto(Sheet("Trooper"))
_WORDING: dict[str, dict[str, str | bool]] = {
    "Gun.clip": {"custom": True, "description": "Shots in a full one."},
    "Gun.die": {"custom": True, "description": "For the roll after combat."},
    "Gun.loaded": {"unset": "full"},
    "Gun.tracking": {"folded": True},
    "Gun.modes": {"folded": True, "row": "Mode"},
    "Gun.mode_damage": {"folded": True, "row": "Damage of a mode"},
}


def maxima_of(sheet: Sheet, worn: tuple[Gear, ...]) -> dict[str, int]:
    return {"hp": sheet.max_hp or DEFAULT_HP}


def _with_hit_points(sheet: Sheet, hp: int | None) -> Sheet:
    """With a `max_hp` of its own: the default, or the HP that it starts with if that is more."""
    return sheet if sheet.max_hp else replace(sheet, max_hp=max(DEFAULT_HP, hp or 0))


def _errors(sheet: Sheet, rulebook: Rulebook) -> Iterator[str]:
    for gun in RiftsSheet.of(sheet).guns:
        try:
            spec_of(gun)
        except Refused as refusal:
            yield f'Weapon "{gun.name}": {refusal.message}'


def _review(sheet: Sheet, rulebook: Rulebook) -> tuple[tuple[()], list[str]]:
    try:
        return (), [f"{gun.name}: {warning}" for gun in RiftsSheet.of(sheet).guns if (warning := spec_of(gun).warning)]
    except Refused:  # That is among the errors.
        return (), []


def _equip(character: Character, loadout: Loadout) -> None:
    RiftsCharacter.of(character).clips = {gun.name: spec_of(gun).start for gun in guns_of(character)}


def _refit(tx: Transaction, character: Character, old: Sheet, restock: bool) -> None:
    guns = carried_over(character, RiftsSheet.of(old).guns, guns_of(character), _spent, restock)
    RiftsCharacter.of(character).clips = {gun.name: _clip(character, was, gun, spent) for was, gun, spent in guns}


def _spent(character: Character, gun: Gun) -> Shelved:
    start, clip = spec_of(gun).start, clip_in(character, gun.name)
    used = used_of(character, Account("loaded", gun.id), start.loaded, clip.loaded)
    return Shelved(
        gun.name, likeness(gun), used, used_of(character, Account("spares", gun.id), start.spares, clip.spares)
    )


def _clip(character: Character, old: Gun | None, gun: Gun, spent: Shelved) -> Clip:
    spec = spec_of(gun)
    states_its_load = old is not None and gun.loaded not in (None, old.loaded)
    used = 0 if states_its_load else spent.used
    loaded = left_of(character, Account("loaded", gun.id), spec.start.loaded, used)
    spares = left_of(character, Account("spares", gun.id), spec.start.spares, spent.spares_used)
    clip = clip_in(character, old.name) if old else spec.start
    if loaded == clip.loaded and (old is None or spec_of(old).size == spec.size):
        return replace(clip, spares=spares)
    loaded = loaded if spec.exact else min(loaded, spec.size)
    swapped = tuple(min(left, spec.size) for left in clip.swapped)
    return Clip(loaded, spares, used > 0 and 0 < loaded < spec.size, swapped)


def _stocks(character: Character) -> Iterator[Stock]:
    for gun in guns_of(character):
        clip, spec = clip_in(character, gun.name), spec_of(gun)
        yield Stock(Account("loaded", gun.id), f"{gun.name} loaded", clip.loaded)
        yield Stock(Account("spares", gun.id), f"{gun.name} shots in spare {spec.spare}s", clip.spares * spec.size)


def _problems(character: Character) -> Iterator[str]:
    if set(RiftsCharacter.of(character).clips) != {gun.name for gun in guns_of(character)}:
        yield f"The clips of {character.name} do not match its weapons."


SHEETS = Sheets(
    fields=("guns",),
    file_keys={"guns": "weapons", "max_mdc": "mdc", "max_sdc": "sdc", "attacks": "attacks", "dodge": "dodge"},
    wording=_WORDING,
    starters=(_TROOPER, Sheet("Blank")),
    presets=presets(),
    with_defaults=_with_hit_points,
    errors=_errors,
    review=_review,
    equip=_equip,
    refit=_refit,
    stocks=_stocks,
    problems=_problems,
)
