"""The GM's hand on clips."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from clashgrid.rules.base.names import named
from clashgrid.rules.core.editing.adding import summed
from clashgrid.rules.core.system import Overrides
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import LoadChange, Set
from clashgrid.rules.model.edits import Adjustment
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.rifts.clips import clip_in, count_text, set_clip
from clashgrid.rules.systems.rifts.model import Clip, RiftsCharacter
from clashgrid.rules.systems.rifts.weapons import guns_of, spec_of


def _gun_named(character: Character, typed: str) -> str:
    return named(character.name, "weapon", typed, RiftsCharacter.of(character).clips)


def _totals(tx: Transaction, character: Character, add: Adjustment) -> dict[str, Any]:
    clips, meant = RiftsCharacter.of(character).clips, partial(_gun_named, character)
    loaded = summed({name: clip.loaded for name, clip in clips.items()}, add.loaded, meant)
    spares = summed({name: clip.spares for name, clip in clips.items()}, add.spares, meant)
    return {"clips": {name: LoadChange(loaded.get(name), spares.get(name)) for name in {**loaded, **spares}}}


def _apply(tx: Transaction, character: Character, command: Set) -> tuple[list[str], list[str]]:
    return list(_set_clips(character, command)), []


def _set_clips(character: Character, command: Set) -> Iterator[str]:
    guns = {gun.name: gun for gun in guns_of(character)}
    for typed, wanted in command.clips.items():
        name = _gun_named(character, typed)
        spec, old = spec_of(guns[name]), clip_in(character, name)
        loaded = old.loaded if wanted.loaded is None else wanted.loaded
        loaded = loaded if spec.exact else min(loaded, spec.size)
        used = (old.fired or loaded != old.loaded) and 0 < loaded < spec.size
        clip = Clip(loaded, old.spares if wanted.spares is None else wanted.spares, used, old.swapped)
        set_clip(character, name, clip)
        yield f"{name} ({count_text(clip, spec)})"


OVERRIDES = Overrides(fields=("clips", "loaded", "spares"), totals=_totals, apply=_apply)
