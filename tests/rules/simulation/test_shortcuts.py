"""What saves work must change no result."""

import gc
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from clashgrid.rules import apply
from clashgrid.rules.core import approach, walking
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.engine import play
from clashgrid.rules.files.encounter import demo_of
from clashgrid.rules.model.basics import GM
from clashgrid.rules.model.commands import Prefer, Start
from clashgrid.rules.queries.autopilot import automatic_command
from clashgrid.rules.simulation.fight import play_fight
from clashgrid.rules.simulation.staging import stage
from clashgrid.rules.systems.registry import DEFAULT_GAME, reading, system_of
from support.generated.fights import random_encounter
from support.tables.scripted import ANN, BOB, Scripted
from support.tables.states import table_of


def standing(state):
    """All but what the party has come to know."""
    fields = ("at", "hp", "st", "sp", "light", "ammo", "statuses", "reactions", "memory", "dealt", "defeated")
    return state.combat.turn, [[getattr(one, field) for field in fields] for one in state.present()]


@pytest.mark.parametrize("party_vision", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_simulated_fight_goes_as_it_would_at_a_table_that_waits_for_each_answer(seed, party_vision):
    live_dice, simulated_dice = (partial(Random(seed).randint, 1) for _ in range(2))
    live = stage([demo_of(DEFAULT_GAME)])
    live = replace(live, options=replace(live.options, party_vision=party_vision))
    for character in live.present():
        live = apply(live, Prefer(by=character.id, autopilot=True), GM, live_dice).state
    simulated, command, respond = live, Start(), system_of(live).autopilot.respond
    while command:
        simulated = play(reading(simulated, GM), command, simulated_dice, respond).state
        live = apply(live, command, GM, live_dice).state
        while live.questions:
            live = apply(live, automatic_command(live), GM, live_dice).state
        assert standing(simulated) == standing(live)
        command = automatic_command(live)
    assert any(character.defeated for character in live.present())


def fights_of(state, count):
    return [play_fight(state, partial(Random(number).randint, 1)) for number in range(count)]


@pytest.mark.parametrize("seed", range(3))
def test_fights_go_the_same_when_no_advance_is_remembered(seed, monkeypatch):
    state = table_of(random_encounter(Random(seed))) if seed else stage([demo_of(DEFAULT_GAME)])
    remembering = fights_of(state, 4)
    monkeypatch.setattr(approach, "_MOST_RECALLED_SQUARES", -1)
    monkeypatch.setattr(approach, "_MOST_RECALLED_SIZES", -1)
    assert fights_of(state, 4) == remembering


def test_a_fight_leaves_no_transaction_for_the_collector():
    def transactions():
        return sum(type(one) is Transaction for one in gc.get_objects())

    state = stage([demo_of(DEFAULT_GAME)])
    gc.collect()
    gc.disable()
    try:
        before = transactions()
        fights_of(state, 3)
        assert transactions() == before
    finally:
        gc.enable()


def test_an_advance_that_was_chosen_before_gives_way_to_an_ally_who_has_come_to_stand_there():
    brawler = {"side": "players", "weapons": [{"name": "Blade"}]}
    table = Scripted(ANN | brawler, BOB, brawler | {"name": "Cy", "at": [0, 9], "initiative": 1})
    table.do("prefer", by="c1", autopilot=True)
    table.do("start")
    first = automatic_command(table.state).to
    table.do("place", character="c3", at=first)
    assert automatic_command(table.state).to != first


@pytest.mark.parametrize("seed", range(3))
def test_fights_among_walls_go_the_same_when_a_way_is_sought_to_every_opponent(seed, monkeypatch):
    encounter = random_encounter(Random(seed))
    for character in encounter["characters"]:
        character["weapons"] = [{"name": "Blade"}]
    state = table_of(encounter | {"walls": [[4, 0, 4, 6], [8, 3, 8, 9]], "doors": [{"line": [4, 6, 4, 9]}]})
    monkeypatch.setattr(approach, "_MOST_RECALLED_SQUARES", -1)
    ruling_out = fights_of(state, 3)
    monkeypatch.setattr(approach, "_FEW_STEPS", 10**6)
    for module in (approach, walking):
        monkeypatch.setattr(module, "LONGEST_RECALLED", -1)
    assert fights_of(state, 3) == ruling_out
