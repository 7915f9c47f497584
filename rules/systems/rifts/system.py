"""Rifts, as the rest of the rules see it."""

from collections.abc import Mapping
from importlib.resources import files

from msgspec.structs import replace

from clashgrid.rules.core.effects.rulebook import BuiltIns
from clashgrid.rules.core.rolled_damage import apply_damage
from clashgrid.rules.core.system import System, Turns, plain_numbers
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import ApplyDamage
from clashgrid.rules.model.state import Character
from clashgrid.rules.model.views import Load, Numbers, SystemView
from clashgrid.rules.systems.common.icons import ACTION_ICONS, STATUS_ICONS
from clashgrid.rules.systems.common.statuses import STATUSES
from clashgrid.rules.systems.rifts.clips import after_combat
from clashgrid.rules.systems.rifts.commands import Fire, Reload
from clashgrid.rules.systems.rifts.firing import fire, offers, preview_fire, reload
from clashgrid.rules.systems.rifts.melee.variant import with_melee_round
from clashgrid.rules.systems.rifts.model import RiftsCharacter, RiftsOptions
from clashgrid.rules.systems.rifts.overrides import OVERRIDES
from clashgrid.rules.systems.rifts.sheets import SHEETS, maxima_of
from clashgrid.rules.systems.rifts.weapons import guns_of, spec_of


def _numbers(tx: Transaction, character: Character, maxima: Mapping[str, int]) -> Numbers:
    clips = {
        gun.name: Load(clip.loaded, clip.spares, spec_of(gun).size)
        for gun in guns_of(character)
        if (clip := RiftsCharacter.of(character).clips.get(gun.name))
    }
    return replace(plain_numbers(tx, character, maxima), clips=clips)


SYSTEM: System = System(
    name="rifts",
    title="Rifts",
    built_ins=BuiltIns(maxima=maxima_of, statuses=STATUSES, offers_statuses=False),
    display=SystemView(currency="credits", street="asphalt", status_icons=STATUS_ICONS, action_icons=ACTION_ICONS),
    options=("rifts_combat", "clip_tie"),
    variant=lambda options: _MELEE if RiftsOptions.of(options).rifts_combat else None,
    handlers={Fire: fire, Reload: reload, ApplyDamage: apply_damage},
    undo_labels={
        Fire: "{who}'s shot",
        Reload: "{who}'s reload",
        ApplyDamage: "the damage applied to {who}",
    },
    turns=Turns(end_combat=after_combat),
    sheets=SHEETS,
    overrides=OVERRIDES,
    numbers=_numbers,
    offers=offers,
    previews={Fire: preview_fire},
    without_autopilot='the GM rules on hits, unless the option "Melee round" (rifts_combat) is on',
    demo=(files(__package__) / "demo.toml",),
)
_MELEE: System = with_melee_round(SYSTEM)
