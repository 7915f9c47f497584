"""Checks, grants and Assists, with what each viewer learns of them."""

import random
from collections import Counter
from itertools import product

import pytest

from clashgrid.rules import GM, SPECTATOR, apply, ask, view
from clashgrid.rules.core.effects.stat_skills import works_on_a_check
from clashgrid.rules.systems.project_moon.autopilot.turn import next_command
from clashgrid.rules.systems.project_moon.checks.commands import Assist
from clashgrid.rules.systems.registry import reading
from clashgrid.rules.table.integrity import check_state
from clashgrid.rules.views.queries import AskControls, AskPreview
from clashgrid.rules.views.summary import summary
from support.tables.duel import automated_forms
from support.tables.scripted import ANN, BOB, PLAYER, SHADE, Scripted, encounter
from support.tables.states import command_of

CAT = ANN | {"name": "Cat", "at": [0, 2], "initiative": 7}
TRICK = {"name": "Trick", "kind": "stat", "effects": ["Challenge Power Up 2"]}
INSIGHT = {"by": "c1", "stat": "insight"}


def latest(table, viewer=PLAYER, name="Ann"):
    return summary(table.state, viewer)["characters"][name].get("check")


def preview(table, do, viewer=PLAYER, **fields):
    return ask(table.state, AskPreview(command_of({"do": do, **fields})), viewer)


def fighting(*characters):
    table = Scripted(*characters)
    table.do("start")
    return table


@pytest.mark.parametrize(("edge", "total"), [("advantage", 8), ("disadvantage", 7)])
def test_an_edge_keeps_a_whole_pair(edge, total):
    table = Scripted(ANN)
    assert latest(table) is None
    table.do("check", PLAYER, [6, 1, 4, 4], **INSIGHT, edge=edge)
    assert latest(table) == {"total": total, "result": "partial"}


def test_the_odds_are_those_of_the_dice():
    rng = random.Random(1)
    for way in ({}, {"target": "c2", "resisted_by": "charm"}, {"target": "c2", "opposed_by": "charm"}):
        table = Scripted(ANN | {"stats": {"insight": rng.randint(0, 3)}}, BOB | {"stats": {"charm": 2}})
        edge = None if "opposed_by" in way else rng.choice(["advantage", "disadvantage"])
        fields = INSIGHT | way | {"modifier": rng.randint(-2, 2), "edge": edge}
        command, results = command_of({"do": "check", **fields}), Counter()
        for faces in map(iter, product(range(1, 7), repeat=4)):
            after = apply(table.state, command, GM, lambda _, faces=faces: next(faces)).state
            results[after.characters["c1"].checks.latest.result.title()] += 1 / 6**4
        shown = preview(table, "check", GM, **fields).chances
        assert {one.label: one.chance for one in shown} == pytest.approx(dict(results))


def test_a_preview_tells_nothing_of_an_enemys_stats_or_grants():
    weak, strong = Scripted(ANN, BOB), Scripted(ANN, BOB | {"stats": {"charm": 3}})
    strong.do("grant", character="c2", power=4, reason="Bribed")
    assert "Bribed" not in strong.wire()
    for way in ("resisted_by", "opposed_by"):
        first, second = (preview(table, "check", **INSIGHT, target="c2", **{way: "charm"}) for table in (weak, strong))
        assert first == second
        assert "Bob" in first.caveat


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("invalid", {"target": "c2"}),
        ("invalid", {"opposed_by": "charm"}),
        ("invalid", {"target": "c2", "opposed_by": "charm", "resisted_by": "charm"}),
        ("invalid", {"target": "c1", "opposed_by": "charm"}),
        ("invalid", {"assisted": True}),
        ("invalid", {"skill": "Slash"}),
        ("no-light", {"skill": "Trick"}),
        ("forbidden", {"secret": True}),
    ],
)
def test_a_check_is_refused_as_its_preview_says(code, fields):
    table = Scripted(ANN | {"light": 0, "skills": [TRICK, {"name": "Slash"}]}, BOB)
    message = table.refuses(code, "check", PLAYER, **INSIGHT, **fields)
    assert preview(table, "check", **INSIGHT, **fields).message == message


@pytest.mark.parametrize("secret", [True, False])
def test_a_secret_check_or_one_against_the_hidden_shows_the_party_nothing(secret):
    table = Scripted(ANN, SHADE)
    fields = {"secret": True} if secret else {"target": table["Shade"].id, "resisted_by": "charm"}
    table.do("check", PLAYER, [1, 1], **INSIGHT)
    if secret:
        table.do("grant", character="c1", power=2)
        table.do("ask-check", characters=["c1"], stat="insight")
    before = view(table.state, PLAYER).characters
    table.do("check", GM, [6, 6], **INSIGHT, **fields)
    assert view(table.state, PLAYER).characters == before
    assert table.log(PLAYER) == table.log(SPECTATOR) == ""
    assert (latest(table, GM)["total"], latest(table)["total"]) == (12, 2)
    table.do("undo")
    assert table.log(PLAYER) == ""


def test_the_gms_terms_hold_for_the_check_that_was_asked_for():
    table = Scripted(ANN, CAT)
    table.do("ask-check", characters=["c1", "c2"], stat="insight", modifier=-2, reason=" a  tripwire ")
    assert "The GM asks Ann to check Insight (-2 Power): a tripwire" in table.log()
    table.do("check", PLAYER, [4, 4], by="c1", stat="charm")
    assert (latest(table)["total"], table["Ann"].checks.asked.stat) == (8, "insight")
    table.do("check", PLAYER, [4, 4], **INSIGHT)
    assert "Insight check (a tripwire): 6 = 8 (2d6 [4+4]) - 2 (GM), failure" in table.log()
    assert table["Ann"].checks.asked is None
    table.do("ask-check", characters=["c2"])
    assert table["Cat"].checks.asked is None


def test_the_log_tells_of_a_request_that_another_replaces():
    table = Scripted(ANN)
    for stat in ("charm", "prudence"):
        table.do("ask-check", characters=["c1"], stat=stat)
    assert "no longer asks Ann to check Charm" in table.log(PLAYER)
    assert table["Ann"].checks.asked.stat == "prudence"


def test_a_grant_is_named_on_the_card_and_undo_gives_it_back():
    table = Scripted(ANN)
    table.refuses("invalid", "grant", character="c1")
    table.refuses("forbidden", "grant", PLAYER, character="c1", power=9)
    table.do("grant", character="c1", power=1, edge="advantage", reason="High ground")
    table.do("check", PLAYER, [1, 1, 3, 3], **INSIGHT)
    assert "[1+1] and [3+3], Advantage from High ground) + 1 (High ground)" in table.log()
    assert view(table.state, GM).undo.what == "Ann's check"
    table.do("undo")
    table.do("check", PLAYER, [3, 3], **INSIGHT, edge="disadvantage")
    assert latest(table)["total"] == 7


def test_grants_have_a_limit_and_can_be_taken_back():
    table = Scripted(ANN)
    for _ in range(10):
        table.do("grant", character="c1", power=1)
    table.refuses("limit", "grant", character="c1", power=1)
    table.do("grant", character="c1", clear=True)
    table.do("check", PLAYER, [3, 3], **INSIGHT)
    assert latest(table)["total"] == 6


def test_a_grant_made_while_a_question_is_open_rides_on_the_answer():
    table = fighting(ANN, BOB)
    table.do("attack", PLAYER, by="c1", target="c2")
    table.do("grant", character="c2", edge="advantage", reason="Braced")
    table.do("answer", GM, [5, 1, 9], prompt=table.state.questions[0].id, **{"with": "block"})
    assert "Block 9 = 9 (d10, Advantage: 1 and 9, Braced)" in table.log()
    assert not table["Bob"].checks.riders


def test_a_grant_rides_on_the_first_die_of_a_volley_in_the_preview_too():
    table = fighting(ANN | {"skills": [{"name": "Burst", "effects": ["Multi-Hit 1"]}]}, BOB)
    table.do("grant", character="c1", power=5)
    shot = {"by": "c1", "target": "c2", "skill": "Burst"}
    first, second = preview(table, "attack", **shot).strikes
    assert first.die.bonus == second.die.bonus + 5
    table.do("prefer", by="c2", standing="none")
    table.do("attack", PLAYER, [5, 5], **shot)
    assert table.log().count("GM's grant") == 1


def test_an_assist_is_kept_until_it_is_chosen_and_lapses_with_the_receivers_turn():
    table = fighting(ANN, CAT, BOB)
    table.refuses("invalid", "assist", PLAYER, by="c1", target="c1")
    table.do("assist", PLAYER, by="c1", target="c2")
    table.refuses("no-action", "assist", PLAYER, by="c1", target="c2")
    table.do("end-turn")
    table.do("check", GM, [3, 3], by="c2", stat="charm")
    assert ask(table.state, AskControls("c2"), GM).attacks[0].form.assisted
    assert preview(table, "attack", GM, by="c2", target="c3", assisted=True).strikes[0].die.edge == "advantage"
    table.do("end-turn")
    table.refuses("invalid", "check", by="c2", stat="charm", assisted=True)


def test_each_assist_serves_one_roll_and_none_outlasts_the_combat():
    table = fighting(ANN | {"rank": 5}, CAT, BOB)
    for _ in range(3):
        table.do("assist", PLAYER, by="c1", target="c2")
    table.do("check", GM, [1, 1, 5, 5], by="c2", stat="charm", assisted=True)
    assert (latest(table, name="Cat")["total"], view(table.state, GM).characters["c2"].numbers.assists) == (10, 2)
    table.do("check", GM, [1, 1], by="c2", stat="charm")
    table.do("end-combat")
    assert view(table.state, GM).characters["c2"].numbers.assists == 0


def test_assist_is_offered_with_its_cost_and_needs_light():
    table = fighting(ANN, CAT, BOB)
    (offer,) = (one for one in ask(table.state, AskControls("c1"), PLAYER).actions if one.label.startswith("Assist"))
    assert (offer.cost, offer.refusal) == ("1 Action · 1 Light", None)
    table.do("set", character="c1", light=0)
    table.refuses("no-light", "assist", PLAYER, by="c1", target="c2")


def test_a_stat_skills_effects_reach_the_other_side_only_when_opposed():
    table = Scripted(ANN | {"skills": [TRICK | {"effects": ["Inflict Burn 2"]}]}, BOB)
    table.do("check", PLAYER, [6, 6], **INSIGHT, skill="Trick", target="c2", resisted_by="charm")
    table.do("check", PLAYER, [1, 1, 6, 6], **INSIGHT, skill="Trick", target="c2", opposed_by="charm")
    assert not table["Bob"].statuses
    table.do("check", PLAYER, [6, 6, 1, 1], **INSIGHT, skill="Trick", target="c2", opposed_by="charm")
    assert table["Bob"].statuses == {"Burn": 2}


def test_an_effect_on_the_wrong_kind_of_skill_is_warned_of():
    skills = [TRICK | {"effects": ["Dice Power Up 1"]}, TRICK | {"name": "Slash", "kind": "attack"}]
    warnings = " ".join(encounter(ANN | {"skills": skills}).warnings)
    assert "does not work on a Stat skill" in warnings
    assert "does not work on an Attack skill" in warnings


def test_the_hidden_are_refused_like_those_who_do_not_exist():
    table = fighting(ANN, BOB, SHADE)
    for do, fields in (("check", INSIGHT | {"opposed_by": "charm"}), ("assist", {"by": "c1"})):
        hidden, absent = (table.refuses("invalid", do, PLAYER, **fields, target=id) for id in (table["Shade"].id, "x"))
        assert hidden == absent


def test_autopilot_assists_when_it_cannot_attack_and_uses_an_assist():
    table = fighting(ANN | {"ammo": 0}, CAT, BOB)
    assert next_command(reading(table.state, GM)) == Assist("c2", by="c1")
    table.do("assist", by="c1", target="c2")
    table.do("end-turn")
    assert next_command(reading(table.state, GM)).assisted


@pytest.mark.parametrize("in_combat", [False, True])
def test_every_effect_that_a_stat_skill_takes_plays_and_leaves_nothing_open(in_combat):
    rng = random.Random(2)
    lines = [
        {"name": definition.name, "n": -1 if negative else 1}
        for _, definition, negative in automated_forms()
        if definition.costs.skill is not None and works_on_a_check(definition)
    ]
    assert len(lines) > 30
    for line in lines:
        table = Scripted(ANN | {"skills": [TRICK | {"effects": [line]}]}, CAT, BOB)
        if in_combat:
            table.do("start")
        for way, dice in (({}, 2), ({"target": "c3", "opposed_by": "charm"}, 4)):
            command = command_of({"do": "check", "skill": "Trick", **INSIGHT, **way})
            after = apply(table.state, command, PLAYER, lambda sides: rng.randint(1, sides))
            check_state(after.state)
            assert len(after.rolls) >= dice
            assert not after.state.questions and not after.state.agenda, line
