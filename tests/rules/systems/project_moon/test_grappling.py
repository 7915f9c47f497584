"""Holds: taking, keeping, dragging, breaking and throwing, with what each viewer learns."""

import random

import pytest

from clashgrid.rules import GM, SPECTATOR, Refused, ask, update, view
from clashgrid.rules.model.events import Clashed
from clashgrid.rules.systems.project_moon.autopilot.turn import next_command
from clashgrid.rules.systems.project_moon.grappling.commands import BreakFree, Release
from clashgrid.rules.systems.registry import reading
from clashgrid.rules.views.queries import AskControls, AskPreview
from support.tables.scripted import ANN, BOB, PLAYER, SHADE, Scripted
from support.tables.states import command_of

STRONG = ANN | {"at": [5, 5], "stats": {"fortitude": 2}}
BESIDE = BOB | {"at": [6, 5]}
CAT = ANN | {"name": "Cat", "at": [5, 8], "initiative": 3}
WINS = [6, 6, 6, 6, 1, 1]
ON_BOB = {"by": "c1", "target": "c2"}


def holding(*others, ann=STRONG, bob=BESIDE, **top):
    table = Scripted(ann, bob, *others, **top)
    table.do("start")
    table.do("grapple", PLAYER, WINS, **ON_BOB)
    return table


def holds(table, viewer=GM):
    return view(table.state, viewer).combat.holds


def preview(table, do, viewer=PLAYER, **fields):
    return ask(table.state, AskPreview(command_of({"do": do, **fields})), viewer)


def controls(table, by="c1", viewer=GM):
    return ask(table.state, AskControls(by), viewer)


def test_a_tie_loses_and_the_target_uses_its_better_stat():
    table = Scripted(STRONG, BESIDE | {"stats": {"justice": 3}})
    table.do("start")
    table.do("grapple", PLAYER, [6, 6, 4, 4, 3, 4], **ON_BOB)
    assert holds(table) == {}
    assert table["Ann"].actions == 0


def test_a_grapple_needs_someone_adjacent_who_is_not_held():
    table = holding(CAT, CAT | {"name": "Dan", "at": [7, 5], "initiative": 8})
    table.do("end-turn")
    table.refuses("invalid", "grapple", by="c4", target="c2")
    table.refuses("out-of-range", "grapple", by="c4", target="c3")
    table.refuses("invalid", "grapple", by="c4", target="c4")


def test_upkeep_takes_a_reaction_or_the_hold_ends():
    table = holding()
    table.do("end-round")
    assert (table["Ann"].reactions.any, holds(table)) == (1, {"c2": "c1"})

    table = holding(ann=STRONG | {"rank": 0, "weapons": []})
    table.do("end-round")
    assert holds(table) == {}
    assert "no Reaction to keep hold" in table.log()


@pytest.mark.parametrize(("target", "penalty"), [("c1", None), ("c3", -2)])
def test_the_held_lose_power_on_attacks_at_anyone_but_the_grappler(target, penalty):
    table = holding(CAT | {"at": [7, 5]})
    table.do("end-turn")
    die = preview(table, "attack", GM, by="c2", target=target).strikes[0].die
    assert {part.label: part.value for part in die.power}.get("Grappled") == penalty


@pytest.mark.parametrize("answer", ["block", "evade", "counter"])
def test_the_held_lose_power_on_every_answer(answer):
    table = holding(ann=STRONG | {"rank": 3})
    table.do("attack", **ON_BOB)
    table.do("answer", rolls=[9, 1], prompt=table.state.questions[0].id, **{"with": answer})
    clash = next(event for event in table.entry.events if isinstance(event, Clashed))
    assert ("Grappled", -2) in [(part.label, part.value) for part in clash.defence.roll.die.power]


def test_the_held_cannot_dash_disengage_protect_or_pounce():
    table = holding(CAT | {"at": [7, 5]})
    table.do("end-turn")
    table.refuses("no-movement", "dash", by="c2")
    table.refuses("no-movement", "disengage", by="c2")
    table.refuses("invalid", "protect", by="c2")
    table.do("end-turn")
    table.do("move", by="c3", to=[10, 5])
    assert table["Cat"].at == (10, 5)


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("set", {"character": "c1", "st": 0}),
        ("set", {"character": "c1", "hp": 0}),
        ("set", {"character": "c2", "hp": 0}),
        ("place", {"character": "c2", "at": [9, 9]}),
        ("remove-character", {"character": "c1"}),
        ("remove-character", {"character": "c2"}),
        ("release", ON_BOB),
    ],
)
def test_what_ends_a_hold_can_be_undone(do, fields):
    table = holding(CAT)
    table.do(do, **fields)
    assert table.state.combat.holds == {}
    table.do("undo")
    assert holds(table) == {"c2": "c1"}


def test_a_push_ends_a_hold():
    table = holding(ann=STRONG | {"rank": 3, "skills": [{"name": "Kick", "effects": ["Charge - Repellent Barrier 2"]}]})
    table.do("set", character="c1", statuses={"Charge Barrier": 2})
    table.do("attack", skill="Kick", **ON_BOB)
    table.do("answer", rolls=[1], prompt=table.state.questions[0].id)
    assert (table["Bob"].at, holds(table)) == ((8, 5), {})


def test_dragging_doubles_the_cost_and_keeps_the_offset():
    table = holding()
    assert preview(table, "move", by="c1", to=[8, 5]).cost[0].value == 6
    table.refuses("no-movement", "move", PLAYER, by="c1", to=[9, 5])
    table.do("move", PLAYER, by="c1", to=[8, 5])
    assert (table["Ann"].at, table["Bob"].at, holds(table)) == ((8, 5), (9, 5), {"c2": "c1"})
    table.refuses("no-movement", "move", PLAYER, by="c1", to=[8, 6])


def test_a_drag_fails_where_the_held_cannot_follow():
    table = holding(walls=[[7, 0, 7, 12]])
    table.refuses("no-movement", "move", PLAYER, by="c1", to=[6, 3])


def test_a_drag_stops_at_someone_hidden_whom_no_preview_shows():
    table = holding(SHADE | {"at": [8, 5]})
    assert preview(table, "move", by="c1", to=[8, 5]).squares == ((6, 5), (7, 5), (8, 5))
    table.do("move", PLAYER, by="c1", to=[8, 5])
    assert (table["Ann"].at, table["Bob"].at, table["Shade"].hidden) == ((6, 5), (7, 5), False)


def test_a_drag_goes_on_after_an_opportunity_attack():
    table = holding(BOB | {"name": "Dan", "at": [4, 5]})
    table.do("move", PLAYER, by="c1", to=[7, 5])
    table.do("answer", prompt=table.state.questions[0].id)
    assert (table["Ann"].at, table["Bob"].at, table["Ann"].moved) == ((7, 5), (8, 5), 4)


@pytest.mark.parametrize("seed", range(12))
def test_the_squares_offered_to_a_dragger_are_those_that_it_can_move_to(seed):
    rng = random.Random(seed)
    spots = rng.sample([[x, y] for x in range(2, 10) for y in range(2, 9) if y != 5], 12)
    table = holding(
        CAT | {"at": spots[0]},
        terrain=[{"kind": "difficult", "squares": spots[1:6]}],
        walls=[[x, y, x + 1, y] for x, y in spots[6:]],
        options={"diagonals": rng.choice(["one", "alternating"])},
    )
    offered, start = {(x, y): cost for x, y, cost in controls(table).reachable}, table.state
    for to in ((x, y) for x in range(1, 10) for y in range(1, 10) if (x, y) != (5, 5)):
        table.state = start
        try:
            table.do("move", PLAYER, by="c1", to=to)
        except Refused:
            assert to not in offered
        else:
            assert (table["Ann"].moved, table["Bob"].at) == (offered[to], (to[0] + 1, to[1]))


def test_another_can_free_the_held_without_its_bonus():
    table = holding(BOB | {"name": "Dan", "at": [9, 9], "initiative": 4})
    table.do("end-turn")
    table.do("break-free", rolls=[1, 1], by="c2")
    table.do("end-turn")
    assert preview(table, "break-free", GM, by="c3", target="c2").chances[0].chance == pytest.approx(10 / 36)
    table.do("break-free", rolls=[4, 5], by="c3", target="c2")
    assert holds(table) == {}


def test_one_who_broke_free_is_immune_until_its_next_turn_ends():
    table = holding()
    table.do("end-turn")
    table.do("break-free", rolls=[6, 6], by="c2")
    table.do("end-turn")
    table.refuses("invalid", "grapple", **ON_BOB)
    table.do("end-round")
    table.do("grapple", PLAYER, WINS, **ON_BOB)


def test_the_thrown_are_immune_until_the_thrower_s_next_turn_ends_too():
    table = holding(walls=[[7, 0, 7, 12]])
    table.do("throw", PLAYER, [1, 1], toward=[9, 5], **ON_BOB)
    table.do("end-round")
    table.refuses("invalid", "grapple", **ON_BOB)
    table.do("end-round")
    table.do("grapple", PLAYER, WINS, **ON_BOB)


def test_a_throw_is_free_only_straight_after_a_first_action_s_grapple():
    table = holding(ann=STRONG | {"rank": 3})
    table.do("strip-reaction", **ON_BOB)
    assert table["Bob"].reactions.any == 1
    table.refuses("no-action", "throw", toward=[9, 5], **ON_BOB)
    table.do("end-round")
    table.do("throw", toward=[9, 5], **ON_BOB)
    assert (table["Ann"].actions, table["Bob"].at) == (1, (9, 5))


@pytest.mark.parametrize(("toward", "lands"), [([7, 5], (8, 5)), ([0, 5], (4, 5)), ([10, 7], (8, 6)), ([6, 9], (6, 6))])
def test_a_throw_goes_its_whole_way_over_the_thrower_and_stops_at_others(toward, lands):
    table = holding(CAT | {"at": [6, 7]})
    assert preview(table, "throw", toward=toward, **ON_BOB).squares[-1] == lands
    table.do("throw", PLAYER, toward=toward, **ON_BOB)
    assert table["Bob"].at == lands


def test_a_part_can_be_held_but_not_thrown_or_dragged():
    table = holding(BOB | {"name": "Body", "at": [7, 5]}, bob=BESIDE | {"part_of": "Body"})
    table.refuses("invalid", "throw", toward=[6, 9], **ON_BOB)
    table.refuses("no-movement", "move", by="c1", to=[4, 5])


def test_a_preview_and_the_buttons_tell_nothing_of_a_stat_that_no_card_has_shown():
    seen = []
    for stat in (0, 3):
        table = Scripted(STRONG, BESIDE | {"stats": {"fortitude": stat}})
        table.do("start")
        odds = preview(table, "grapple", **ON_BOB)
        table.do("end-turn")
        table.do("set", character="c2", hidden=True, lurking=False)
        table.do("grapple", rolls=WINS, by="c2", target="c1")
        table.do("set", character="c2", hidden=False)
        table.do("end-turn")
        seen.append((odds, preview(table, "break-free", by="c1"), controls(table, viewer=PLAYER)))
    assert seen[0] == seen[1]
    assert seen[0][0].caveat
    assert seen[0][1].caveat


def test_the_odds_of_the_held_count_the_fortitude_that_the_grapple_s_card_showed():
    table = Scripted(STRONG, BESIDE | {"stats": {"fortitude": 4}})
    table.do("start")
    table.do("end-turn")
    table.do("grapple", rolls=WINS, by="c2", target="c1")
    table.do("end-turn")
    odds = preview(table, "break-free", by="c1")
    assert odds == preview(table, "break-free", GM, by="c1")
    assert odds.chances[0].chance == pytest.approx(10 / 36)  # 9 or more, with +2 and -4.
    offers = {offer.label: offer.cost for offer in controls(table, viewer=PLAYER).actions}
    assert offers["Break Free"] == "1 Action · 28%"


def test_a_hidden_grappler_is_not_named():
    table = Scripted(STRONG, BESIDE | {"hidden": True, "lurking": False, "initiative": 20})
    table.do("start")
    bob = table["Bob"].id
    table.do("grapple", rolls=WINS, by=bob, target="c1")
    assert holds(table, SPECTATOR) == {"c1": None}
    assert "Bob" not in table.wire()
    table.do("end-turn")
    assert "Bob" not in str(controls(table, viewer=PLAYER))
    assert "Bob" not in preview(table, "break-free", by="c1").caveat


def test_grapple_is_offered_only_beside_someone():
    table = Scripted(STRONG, BOB)
    table.do("start")
    assert "Grapple" not in [offer.label for offer in controls(table).actions]
    pressing = {offer.label: offer.cost for offer in controls(holding()).actions if offer.pressing}
    assert pressing == {"Throw Bob": "Free", "Strip a Reaction: Bob": "1 Action", "Let go of Bob": "Free"}


def test_autopilot_breaks_free_or_lets_go_when_it_has_nobody_to_hit():
    table = holding(CAT, ann=STRONG | {"side": "players"}, bob=BESIDE | {"side": "players"})
    table.do("add-character", rolls=[1], recruit={"sheet": {"name": "Far"}, "at": [19, 11]})
    table.do("end-turn")
    if table.state.combat.turn != "c2":
        table.do("end-turn")
    assert next_command(reading(table.state, GM)) == BreakFree(by="c2")
    table.do("end-round")
    assert next_command(reading(table.state, GM)) == Release("c2", by="c1")


def test_the_held_s_movement_is_sent_again_when_a_hold_ends():
    table = holding()
    before = table.state
    table.do("set", character="c1", st=0)
    assert update(before, table.state, table.entry, GM).characters["c2"].numbers.movement == 6
