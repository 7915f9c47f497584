"""The Rifts weapons, and what a gun on a sheet works out to."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from clashgrid.rules.base.formulas import parse_formula
from clashgrid.rules.base.names import fold, match, pick
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.model.replies import ItemPreset
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.model import Clip, Gun, RiftsPreset, RiftsSheet

SINGLE = "single"
DRUM = "drum"


class Preset(NamedTuple):
    """`feeds` gives the units in each clip, or None where rounds are counted exactly. A unit is `rounds` rounds."""

    feeds: Mapping[str, int | None]
    modes: Mapping[str, int] = {SINGLE: 1}
    rounds: int = 1
    spares: int = 0
    die: int | None = None

    def die_for(self, size: int) -> int:
        return self.die or max(size - 1, 1)


PRESETS = {
    "NEMA standard": Preset({"e-clip": 21}),
    "NEMA handgun": Preset({"shells": 45}),
    "NEMA PR-470": Preset({"e-clip": 7, "e-canister": 21}),
    "NEMA PR-476": Preset({"e-clip": 10, "e-canister": 21}),
    "NEMA GLR-540": Preset({DRUM: 10}, spares=5),
    "R-660": Preset({"clip": 20, DRUM: 20}, {"short": 1}, rounds=10, die=20),
    "R-670": Preset({"clip": 10, DRUM: 10}, {"short": 1}, rounds=10),
    "USA-40R": Preset({DRUM: 10}, {"short": 1, "long": 2}, rounds=20),
    "RG-14": Preset({"rounds": None}),
}


class GunSpec(NamedTuple):
    """`size` and `modes` are in units. `die` is rolled for each used clip after combat; None means no clip roll."""

    size: int
    modes: Mapping[str, int]
    die: int | None
    rounds: int
    drum: bool
    by_the_shot: bool
    start: Clip
    warning: str | None
    damage: Mapping[str, str | None]
    """The formula of each mode."""

    @property
    def exact(self) -> bool:
        """Whether it has rounds in place of clips."""
        return self.die is None and not self.by_the_shot

    @property
    def spare(self) -> str:
        return "section" if self.drum else "clip"


def guns_of(character: Character) -> tuple[Gun, ...]:
    return RiftsSheet.of(character.sheet).guns


@lru_cache(maxsize=1024)
def spec_of(gun: Gun) -> GunSpec:
    preset = _preset(gun)
    feed = pick(gun.feed or next(iter(preset.feeds)), preset.feeds, "feed")
    clip = preset.feeds[feed]
    if clip is None and gun.loaded is None:
        raise Refused("invalid", 'Its rounds are counted exactly, so it needs "loaded".')
    if clip is None and (gun.modes or gun.die):
        raise Refused("invalid", 'It fires single shots and has no clips, so it takes no "modes" or "die".')
    size = clip or gun.loaded or 1
    if gun.loaded is not None and gun.loaded > size:
        raise Refused("invalid", f'"loaded" is {gun.loaded}, but a clip holds {size}.')
    if gun.die is not None and gun.die < size - 1:
        raise Refused("invalid", f"A clip of {size} needs a die of at least d{size - 1}, not d{gun.die}.")
    for formula in filter(None, (gun.strike, gun.damage, *gun.mode_damage.values())):
        parse_formula(formula)

    modes = {**preset.modes, **{match(name, preset.modes) or name: units for name, units in gun.modes.items()}}
    own_damage = {pick(name, modes, "mode"): formula for name, formula in gun.mode_damage.items()}
    by_the_shot = gun.tracking == "shots" and clip is not None
    barred = [name for name in modes if by_the_shot and name != SINGLE]
    return GunSpec(
        size=size,
        modes={name: units for name, units in modes.items() if name not in barred},
        die=None if clip is None or by_the_shot else gun.die or preset.die_for(size),
        rounds=preset.rounds,
        drum=feed == DRUM,
        by_the_shot=by_the_shot,
        start=Clip(size if gun.loaded is None else gun.loaded, preset.spares if gun.spares is None else gun.spares),
        warning=f"Tracking by the shot allows only single shots, not {' or '.join(barred)}." if barred else None,
        damage={name: own_damage.get(name) or gun.damage for name in modes},
    )


def _preset(gun: Gun) -> Preset:
    if gun.preset is None and gun.clip is not None:
        return Preset({"clip": gun.clip, DRUM: gun.clip})
    if gun.preset is None or gun.clip is not None:
        raise Refused("invalid", 'It needs either a "preset" or a "clip" size of its own, and not both.')
    by_model = {fold(name.removeprefix("NEMA ")): name for name in PRESETS}
    model = fold(gun.preset).removesuffix("railgun").removesuffix("boomgun")
    return PRESETS[by_model.get(model) or pick(gun.preset, PRESETS, "preset")]


def presets() -> tuple[ItemPreset, ...]:
    return tuple(
        RiftsPreset(tuple(preset.feeds)).onto(ItemPreset(name, _describe(preset))) for name, preset in PRESETS.items()
    )


def _describe(preset: Preset) -> str:
    if None in preset.feeds.values():
        return "Single shots only. Its rounds are counted exactly, with no roll after combat."
    unit = "shots" if preset.rounds == 1 else f"short bursts of {preset.rounds} rounds"
    feeds = "; ".join(
        f"{'drum section' if feed == DRUM else feed}: {size} {unit} (d{preset.die_for(size)})"
        for feed, size in preset.feeds.items()
        if size
    )
    longer = "".join(f" A {name} burst uses {units}." for name, units in preset.modes.items() if units > 1)
    sections = f" A drum has {preset.spares + 1} sections." if preset.spares else ""
    return f"{feeds[0].upper()}{feeds[1:]}.{longer}{sections}"
