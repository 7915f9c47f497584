"""What initiative, a turn, a round and the end of combat do in this game."""

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_NUMBER
from clashgrid.rules.core.system import Turns
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.vitals import gain, heal, spend
from clashgrid.rules.model.memory import NO_REACTIONS
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.carrying import gather_gear
from clashgrid.rules.systems.project_moon.combat.economy import refill
from clashgrid.rules.systems.project_moon.combat.held import pay_upkeep
from clashgrid.rules.systems.project_moon.combat.riders import lapse_assists
from clashgrid.rules.systems.project_moon.combat.stagger import is_shaken, recover, stagger_or_panic

RECOVERED_SP = 5


def _initiative_bonus(character: Character) -> list[Part]:
    justice = character.sheet.stats.justice
    return [Part("Justice", justice)] if justice else []


def _end_combat(tx: Transaction) -> None:
    for character in tx.state.present():
        _rest(tx, tx.edit(character.id))


def _rest(tx: Transaction, character: Character) -> None:
    gather_gear(tx, character)
    refill(tx, character)
    character.actions = 0
    character.reactions = NO_REACTIONS
    character.recovers_in_round = character.panic = None
    character.cover = "none"
    cause = "end of combat"
    spend(tx, character, "ammo", character.ammo, cause)
    gain(tx, character, "st", MAX_NUMBER, cause)
    gain(tx, character, "light", character.sheet.rank, cause)
    heal(tx, character, "sp", RECOVERED_SP + character.sheet.stats.prudence, cause)


TURNS = Turns(
    initiative_die=6,
    initiative_bonus=_initiative_bonus,
    refill=refill,
    end_turn=lapse_assists,
    start_turn=pay_upkeep,
    open_round=recover,
    end_combat=_end_combat,
    settle=stagger_or_panic,
    is_unsettled=is_shaken,
)
