"""The melee round where it meets the rest of the table. Its arithmetic is in the scenarios."""

import random
from itertools import product
from statistics import fmean

import pytest

from clashgrid.rules import GM, SPECTATOR, apply, ask, summary, view
from clashgrid.rules.files.encounter import demo_of
from clashgrid.rules.model.commands import Answer
from clashgrid.rules.model.events import Clashed, Damaged
from clashgrid.rules.queries.autopilot import automatic_command
from clashgrid.rules.queries.editors import editor_schema
from clashgrid.rules.simulation.fight import play_fight
from clashgrid.rules.simulation.findings import findings
from clashgrid.rules.simulation.staging import stage
from clashgrid.rules.systems.registry import reading
from clashgrid.rules.systems.rifts.commands import Fire
from clashgrid.rules.views.queries import AskControls, AskPreview
from support.tables.scripted import ANN as FIXER
from support.tables.scripted import BOB as THUG
from support.tables.scripted import PLAYER, Scripted, encounter
from support.tables.states import reloaded

GUN = {"name": "Gun", "preset": "NEMA PR-476", "spares": 1, "strike": "d20+2", "damage": "1d4 M.D."}
ANN = {"name": "Ann", "side": "players", "at": [0, 0], "initiative": 20, "mdc": 50, "dodge": 3, "weapons": [GUN]}
BOB = {"name": "Bob", "at": [5, 0], "initiative": 10, "mdc": 50, "sdc": 20, "dodge": 7, "weapons": [GUN]}
MELEE = {"game": "rifts", "options": {"rifts_combat": True}}


def fighting(*characters):
    table = Scripted(*(characters or (ANN, BOB)), **MELEE)
    table.do("start")
    return table


def shoot(table, by, target, *rolls):
    table.do("fire", rolls=rolls, by=table[by].id, weapon="Gun", target=table[target].id, force=by != "Ann")


def reply(table, how, *rolls, viewer=GM):
    table.do("answer", viewer, rolls, prompt=table.state.questions[0].id, **{"with": how})


def odds(table, command, viewer=PLAYER):
    return {row.answer: row for row in ask(table.state, AskPreview(command), viewer).strikes[0].odds}


@pytest.mark.parametrize(
    ("strike", "dice", "aimed"), [("d20+2", [20], False), ("3+d20-6", [20], True), ("d20+1d2", [20, 2], False)]
)
def test_the_odds_of_a_shot_are_the_mean_over_every_face(strike, dice, aimed):
    table = fighting(ANN | {"weapons": [GUN | {"strike": strike, "damage": "1d2 M.D."}]}, BOB)
    command = Fire("Gun", target="c2", aimed=aimed, by="c1")
    for answer, row in odds(table, command, GM).items():
        hits, dealt = [], []
        for faces in product(*(range(1, sides + 1) for sides in (*dice, *[20] * (answer == "dodge"), 2))):
            left = list(faces)
            given = Answer(prompt="", with_=answer)
            entry = apply(table.state, command, GM, lambda _, f=left: f.pop(0), respond=lambda *_, g=given: g).entry
            hits += [event.winner == "attacker" for event in entry.events if isinstance(event, Clashed)]
            dealt.append(sum(event.amount for event in entry.events if isinstance(event, Damaged)))
        assert (row.win, row.dealt) == pytest.approx((fmean(hits), fmean(dealt)))


def test_a_dodge_is_asked_with_its_odds_and_outlasts_a_restart():
    table = fighting()
    shoot(table, "Bob", "Ann", 10)
    table.state = reloaded(table.state)
    prompt = ask(table.state, AskControls("c1"), PLAYER).prompt
    assert prompt.title == "Bob shoots at Ann with Gun: strike 12"
    dodge = prompt.answers[0].command
    assert odds(table, dodge)["dodge"].win == pytest.approx(7 / 20)
    assert (odds(table, dodge)["dodge"].taken, odds(table, dodge, GM)["dodge"].taken) == (0, pytest.approx(2.5 * 0.65))
    assert table.refuses("invalid", "answer", PLAYER, prompt=prompt.id, **{"with": "block"})
    reply(table, "dodge", 14, viewer=PLAYER)
    assert table.log().endswith("Ann: Dodge 12 = 14 (d20) + 3 (Dodge) - 5 (Close range). Dodged.")


def test_a_players_odds_use_only_a_dodge_that_the_party_has_seen():
    nimble, plain = fighting(), fighting(ANN, BOB | {"dodge": 0, "attacks": 9, "mdc": 400})
    command = Fire("Gun", target="c2", by="c1")
    assert odds(nimble, command) == odds(plain, command) != odds(nimble, command, GM)
    shoot(nimble, "Ann", "Bob", 10)
    reply(nimble, "dodge", 19)
    assert odds(nimble, command) == odds(nimble, command, GM)


def test_a_hidden_shooter_and_its_gun_stay_unnamed():
    table = fighting(ANN, BOB | {"hidden": True, "lurking": False})
    shoot(table, "Bob", "Ann", 10)
    assert ask(table.state, AskControls("c1"), PLAYER).prompt.title == "Someone unseen shoots at Ann: strike 12"
    reply(table, "none", 3, viewer=PLAYER)
    assert "Ann takes 3 MDC damage" in table.log()
    assert "Bob" not in table.wire()


@pytest.mark.parametrize(("standing", "rolls", "left"), [("dodge", [10, 20], (50, 3)), ("none", [10, 4], (46, 4))])
def test_a_standing_answer_is_given_unasked(standing, rolls, left):
    table = fighting()
    table.do("prefer", PLAYER, by="c1", standing=standing)
    shoot(table, "Bob", "Ann", *rolls)
    assert (table["Ann"].level("mdc"), table["Ann"].actions) == left


def test_each_game_takes_only_its_own_answers():
    fighting().refuses("invalid", "prefer", by="c1", standing="block")
    table = Scripted(FIXER, THUG)
    table.refuses("invalid", "prefer", by="c1", standing="dodge")
    table.do("start")
    table.do("attack", by="c1", target="c2")
    table.refuses("invalid", "answer", prompt=table.state.questions[0].id, **{"with": "dodge"})


def test_one_undo_takes_back_the_shot_with_its_dodge():
    table = fighting()
    before = summary(table.state, GM)
    shoot(table, "Ann", "Bob", 15)
    reply(table, "dodge", 2, 4)
    assert (table["Bob"].level("mdc"), table["Bob"].actions) == (46, 3)
    table.do("undo")
    assert summary(table.state, GM) == before


def test_a_shot_lands_when_the_gm_takes_the_last_action_and_is_lost_with_its_target():
    table = fighting()
    shoot(table, "Ann", "Bob", 15)
    table.do("set", rolls=[2], character="c2", actions=0)
    assert (table.state.questions, table["Bob"].level("mdc")) == ((), 48)
    table.do("set", character="c2", add={"actions": 1})
    shoot(table, "Bob", "Ann", 15)
    table.do("remove-character", character="c1")
    assert table.state.agenda == table.state.questions == ()


def test_lost_armour_is_damage_in_the_summary_and_reaches_a_parts_body():
    turret = BOB | {"name": "Turret", "at": [6, 0], "initiative": 1, "part_of": "Bob"}
    table = fighting(ANN, BOB, turret)
    shoot(table, "Ann", "Turret", 15)
    reply(table, "none", 4)
    assert (table["Bob"].level("mdc"), table["Turret"].level("mdc"), table["Ann"].dealt) == (46, 46, 4)


def test_plain_damage_at_armour_is_warned_of_and_a_missing_pool_has_no_bar():
    table = fighting(ANN | {"weapons": [GUN | {"damage": "2d6"}]}, BOB)
    shown = ask(table.state, AskPreview(Fire("Gun", target="c2", by="c1")), PLAYER)
    assert [warning.kind for warning in shown.warnings] == ["futile"]
    assert view(table.state, SPECTATOR).characters["c1"].bars == (100, None, 100)


@pytest.mark.parametrize(
    ("strike", "faces", "critical"),
    [("d20", [20], True), ("2d20kh1", [3, 20], True), ("2d10", [10, 10], False), ("20", [], False)],
)
def test_only_a_true_d20_is_a_natural_20_and_the_sheet_warns_of_any_other(strike, faces, critical):
    table = fighting(ANN | {"weapons": [GUN | {"strike": strike}]}, BOB)
    shoot(table, "Ann", "Bob", *faces)
    reply(table, "none", 3)
    assert table["Bob"].level("mdc") == (44 if critical else 47)
    state = table.state
    report = reading(state, GM).system.sheet_report(table["Ann"].sheet, state.options, state.homebrew)
    assert bool(report.warnings) != critical


@pytest.mark.parametrize(
    ("pool", "amount", "left"), [("sdc", 20, (50, 0, 20)), ("sdc", 26, (50, 0, 14)), ("mdc", 99, (0, 20, 20))]
)
def test_the_gms_damage_runs_on_from_sdc_but_not_from_armour(pool, amount, left):
    table = fighting()
    table.do("damage", character="c2", pool=pool, amount=amount)
    assert tuple(map(table["Bob"].level, ("mdc", "sdc", "hp"))) == left


def test_the_question_names_the_dodge_die_and_no_danger_that_is_not_there():
    table = fighting(ANN | {"weapons": [GUN | {"damage": "2d6"}]}, BOB | {"mdc": 0, "dodge": 2})
    shoot(table, "Ann", "Bob", 15)
    prompt = ask(table.state, AskControls("c2"), GM).prompt
    assert (prompt.answers[0].cost, prompt.stake) == ("d20\N{MINUS SIGN}3 · 1 action", None)


def test_the_options_and_the_summary_say_nothing_that_is_untrue_here():
    table = fighting()
    assert "initiative" not in editor_schema(reading(table.state, GM).system)["$defs"]["Options"]["properties"]
    table.do("end-combat")
    assert table.log().endswith("Ammo is in shots or rounds.")


def test_armour_that_a_player_adds_is_noted_and_a_forms_is_named():
    table = Scripted(ANN | {"forms": [{"name": "Suit", "mdc": 200}]}, BOB, **MELEE)
    table.do("set-sheet", PLAYER, by="c1", edit={"was": {"max_mdc": 50}, "now": {"max_mdc": 500}})
    assert "M.D.C. 50 → 500" in table.log()
    suit = ask(table.state, AskControls("c1"), PLAYER).actions[-1]
    assert suit.tips[0].text.startswith("Replaces maximum M.D.C. Wounds")


def test_the_option_changes_only_between_combats_and_nobody_is_shot_outside_one():
    table = Scripted(ANN, BOB, game="rifts")
    assert "mdc" not in summary(table.state, GM)["characters"]["Bob"]
    table.refuses("invalid", "fire", by="c1", weapon="Gun", aimed=True)
    table.do("set-table", options=MELEE["options"])
    assert summary(table.state, GM)["characters"]["Bob"]["mdc"] == 50
    table.refuses("not-your-turn", "fire", PLAYER, by="c1", weapon="Gun", target="c2")
    table.do("start")
    table.refuses("invalid", "set-table", options={})


def test_autopilot_closes_in_reloads_and_wins():
    short = GUN | {"range": 4, "loaded": 1, "damage": "20 M.D."}
    table = fighting(ANN | {"weapons": [short], "attacks": 6}, BOB | {"at": [19, 11], "weapons": [], "dodge": -20})
    table.do("prefer", by="c1", autopilot=True)
    table.do("prefer", by="c2", autopilot=True)
    state, played = table.state, []
    while command := automatic_command(state):
        state = apply(state, command, GM, lambda _: 12).state
        played.append(command.__struct_config__.tag)
    assert state.characters["c2"].defeated
    assert [tag for tag in played if tag in ("move", "fire", "reload")][:5] == ["move"] * 3 + ["fire", "reload"]


def test_a_simulation_says_what_the_clip_rolls_cost():
    """One shot leaves 9 in a clip that a d9 always keeps, and counting by the shot loses a further 1d4."""
    sure = GUN | {"strike": "30", "damage": "9 M.D."}
    guns = [sure, sure | {"name": "Counted", "tracking": "shots", "damage": "1 M.D."}]
    state = stage([encounter(ANN | {"weapons": guns}, {"name": "Bob", "at": [1, 0], "dodge": -20}, **MELEE)])
    found = findings(state, [play_fight(state, lambda _: 3)])
    assert {gun.name: gun.lost_afterwards for gun in found.characters[0].guns} == {"Gun": -1, "Counted": 3}


def test_the_demo_is_a_fight_that_ends():
    state, rng = stage([demo_of("rifts")]), random.Random(0)
    fights = [play_fight(state, lambda sides: rng.randint(1, sides)) for _ in range(10)]
    assert all(fight.winner and fight.rounds < 8 for fight in fights)


def test_an_armoured_boss_changes_form_at_half_of_all_that_it_has():
    table = fighting(ANN, BOB | {"mdc": 100, "sdc": 0, "forms": [{"name": "Cracked", "when": "half-hp"}]})
    table.do("damage", character="c2", pool="mdc", amount=59)
    assert table["Bob"].transformed is None
    table.do("damage", character="c2", pool="mdc", amount=1)
    assert summary(table.state, GM)["characters"]["Bob"]["form"] == "Cracked"
