"""What is remembered of a character is what would be worked out afresh."""

import random
from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from clashgrid.rules import GM
from clashgrid.rules.core.recalling import BySupplies
from clashgrid.rules.model.commands import Attack
from clashgrid.rules.simulation.fight import play_fight
from clashgrid.rules.systems.project_moon.clash.planning import draft_attack
from clashgrid.rules.systems.registry import reading
from support.generated.fights import random_encounter
from support.tables.scripted import ANN, BOB, GUN, Scripted
from support.tables.states import table_of

SHOT = Attack(by="c1", target="c2")


def changing(stat, amount):
    return [{"on": "always", "then": [{"do": "modify", "stat": stat, "amount": amount}]}]


def armed_with(rules):
    homebrew = {"effects": [{"name": "Brew", "costs": {"weapon": 1}, "rules": rules}]}
    table = Scripted(ANN | {"max_hp": 20, "weapons": [GUN | {"effects": ["Brew 1"]}]}, BOB, homebrew=homebrew)
    table.do("start")
    return table


def reach(table):
    return draft_attack(reading(table.state, GM), SHOT).shape.reach


@pytest.mark.parametrize("seed", range(8))
def test_each_answer_in_fights_of_random_builds_is_the_fresh_one_and_costs_the_same_work(seed, monkeypatch):
    recall, counts = BySupplies.recall, Counter()

    def checked(memory, tx, me, question, work_out, *given):
        def counted():
            counts["worked out"] += 1
            return work_out(*given)

        start = tx.work
        fresh = work_out(*given)
        work, tx.work = tx.work - start, start
        counts["asked"] += 1
        answer = recall(memory, tx, me, question, counted)
        assert (answer, tx.work - start) == (fresh, work)
        return answer

    monkeypatch.setattr(BySupplies, "recall", checked)
    state = table_of(random_encounter(random.Random(seed)))
    for number in range(3):
        play_fight(state, partial(random.Random(number).randint, 1), 6)
    assert counts["worked out"] < counts["asked"]


def test_a_reach_and_reactions_that_go_by_hp_follow_it():
    table = armed_with(changing("range", {"of": "hp"}) + changing("reactions", {"of": "hp", "divide": 10}))
    assert (reach(table), table["Ann"].reactions.any) == (30, 4)
    table.do("set", character="c1", hp=10)
    table.do("end-round")
    assert (reach(table), table["Ann"].reactions.any) == (20, 3)


def test_reactions_that_go_by_ammo_follow_it():
    table = armed_with(changing("reactions", {"of": "ammo"}))
    assert table["Ann"].reactions.any == 7
    table.do("set", character="c1", ammo=1)
    table.do("end-round")
    assert table["Ann"].reactions.any == 3


def test_a_status_that_comes_later_changes_a_reach_that_was_already_asked():
    table = Scripted(ANN, BOB, homebrew={"statuses": [{"name": "Hazy", "rules": changing("range", -7)}]})
    table.do("start")
    assert reach(table) == 10
    table.do("set", character="c1", statuses={"Hazy": 1})
    assert reach(table) == 3


def test_an_edit_of_the_homebrew_outdates_what_was_remembered():
    table = armed_with(changing("range", 1))
    assert reach(table) == 11
    table.state = replace(table.state, homebrew=armed_with(changing("range", 5)).state.homebrew)
    assert reach(table) == 15


def test_a_weapon_that_has_overheated_is_refused_though_the_same_attack_was_accepted():
    table = Scripted(ANN | {"rank": 3, "skills": [{"name": "Hot", "effects": ["Overheat"]}]}, BOB)
    table.do("start")
    table.do("prefer", by="c2", standing="none")
    light = table["Ann"].light
    assert reach(table) == 10
    table.do("attack", by="c1", target="c2", skill="Hot", rolls=[1])
    table.do("set", character="c1", ammo=5, light=light)
    assert "cannot be used again" in table.refuses("invalid", "attack", by="c1", target="c2")


def test_two_who_carry_the_same_weapon_under_different_homebrew_each_have_their_own_reach():
    near, far = (armed_with(changing("range", amount)) for amount in (1, 5))
    assert near["Ann"].sheet.weapons == far["Ann"].sheet.weapons
    assert (reach(near), reach(far), reach(near)) == (11, 15, 11)
