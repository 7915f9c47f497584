"""What the melee round changes in a Rifts table."""

import dataclasses
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from clashgrid.rules.core.editing.adding import bounded_sum
from clashgrid.rules.core.system import Overrides, System
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.commands import Answer, Set
from clashgrid.rules.model.edits import Adjustment
from clashgrid.rules.model.state import Character
from clashgrid.rules.model.views import Figure, Numbers, Words
from clashgrid.rules.systems.rifts.commands import Fire, Reload
from clashgrid.rules.systems.rifts.melee import firing, previews, rolls, sheets
from clashgrid.rules.systems.rifts.melee.actions import TURNS
from clashgrid.rules.systems.rifts.melee.autopilot import AUTOPILOT
from clashgrid.rules.systems.rifts.melee.dodging import INCOMING
from clashgrid.rules.systems.rifts.model import Incoming
from clashgrid.rules.systems.rifts.overrides import OVERRIDES

POOLS = Figure("mdc", "M.D.C."), Figure("sdc", "S.D.C."), Figure("hp", "H.P.")
_ACTIONS = Figure("actions", "Actions")
_WORDS = Words(
    unanswered="No dodge",
    answer="Target",
    attack_wins="Hit",
    defence_wins="Chance",
    maxima="M.D.C. is its armour. Without any, mega-damage counts a hundredfold.",
    forms="A suit of power armour, or a boss's phases.",
)


def _numbers(plain: System, tx: Transaction, character: Character, maxima: Mapping[str, int]) -> Numbers:
    fighting = tx.state.combat is not None and character.scene == tx.state.active
    return replace(plain.numbers(tx, character, maxima), actions=character.actions if fighting else 0)


def _totals(tx: Transaction, character: Character, add: Adjustment) -> Mapping[str, Any]:
    actions = {"actions": bounded_sum(character.actions, add.actions)} if add.actions else {}
    return {**OVERRIDES.totals(tx, character, add), **actions}


def _set(tx: Transaction, character: Character, command: Set) -> tuple[list[str], list[str]]:
    numbers, in_view = map(list, OVERRIDES.apply(tx, character, command))
    if command.actions is not None:
        character.actions = command.actions
        numbers.append(f"actions {command.actions}")
    return numbers, in_view


def with_melee_round(plain: System) -> System:
    return dataclasses.replace(
        plain,
        built_ins=dataclasses.replace(plain.built_ins, maxima=sheets.maxima),
        display=replace(
            plain.display,
            pools=POOLS,
            bars=POOLS,
            bar_hues={"mdc": 205, "sdc": 45, "hp": 120},
            wounds=tuple(pool.key for pool in POOLS),
            turn_counts=(_ACTIONS,),
            order_count=_ACTIONS,
            words=_WORDS,
            means=(*POOLS, _ACTIONS),
            standing={"ask": "Ask me", "dodge": "Always dodge", "none": "Never dodge"},
        ),
        options=(*plain.options, "gun_threshold"),
        handlers={**plain.handlers, Fire: firing.fire, Reload: firing.reload},
        steps={**plain.steps, Incoming: INCOMING},
        turns=TURNS,
        sheets=sheets.for_the_melee_round(plain.sheets),
        overrides=Overrides(fields=(*OVERRIDES.fields, "actions"), totals=_totals, apply=_set, spills={"sdc": "hp"}),
        numbers=partial(_numbers, plain),
        offers=firing.offers,
        previews={Fire: previews.preview_fire, Answer: previews.preview_dodge},
        usual_die=rolls.usual_die,
        attack_chance=rolls.attack_chance,
        scores_footnote="Damage adds up M.D.C., S.D.C. and Hit Points. Ammo is in shots or rounds.",
        autopilot=AUTOPILOT,
    )
