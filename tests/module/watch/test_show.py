"""The cut-in and the effects of a fight, stepped through frame by frame."""

import re

import pytest
from playwright.sync_api import expect

from support.browser.pages import answer_all, button, character, offer, send, until, view
from support.browser.show import FEATS, RANGE, arrived, attack, freeze, step, step_until

OVER = "!clashgrid.board.show.timeline.busy"
# All the words that the next frame puts on the topmost canvas.
WRITTEN = """() => {
    const pen = [...clashgrid.board.element.querySelectorAll("canvas")].at(-1).getContext("2d");
    const words = [];
    pen.fillText = (text) => words.push(text);
    clashgrid.board.redraw();
    step(1);
    delete pen.fillText;
    return words;
}"""
LAST_CLASH = """clashgrid.connection.log.flatMap(({ lines }) => lines)
    .findLast(({ event }) => event.type === "clashed").event"""


@pytest.fixture
def watch(serve, visit):
    """Starts a fight on the range. Returns the GM's page, and a frozen one."""

    def start(seat="watch", query="", animated=True, **options):
        links = serve(encounter=RANGE).links
        gm = visit(links["gm"], bare=True)
        send(gm, {"do": "start"})
        link = links.get(seat) or links["players"][seat]
        page = visit(link.replace("#", f"{query}#"), animated=animated, **options)
        freeze(page)
        return gm, page

    return start


def seen(kind):
    return f"moments.some(({{ kind }}) => kind === '{kind}')"


def kinds(page):
    """Those of the moments since it was last asked."""
    return [moment["kind"] for moment in page.evaluate("moments.splice(0)")]


def shown(page, name):
    """A token as the board has it."""
    return next(token for _, token in page.evaluate("clashgrid.board.tokens") if token["name"] == name)


@pytest.mark.parametrize("phone", [False, True])
def test_the_dice_land_and_add_up_before_the_token_gives_the_blow_away(watch, phone):
    gm, page = watch(phone=phone)
    send(gm, {"do": "set", "character": character(gm, "Thug")["id"], "hp": 1})
    send(gm, {"do": "set", "character": character(gm, "Ann")["id"], "statuses": {"Strength": 10}})
    attack(gm)
    arrived(gm, page)
    assert character(page, "Thug")["defeated"]
    step_until(page, seen("land"))
    assert not shown(page, "Thug").get("defeated")
    assert "Defeated" not in page.evaluate(WRITTEN)

    step_until(page, seen("defeat"))
    step(page, 300)
    assert shown(page, "Thug")["defeated"]
    total = page.evaluate(LAST_CLASH)["attack"]["roll"]["total"]
    assert total > 10
    assert {"Ann", "Thug", "No answer", "+3 Rank", f"{total}", "Hit", "Defeated"} <= set(page.evaluate(WRITTEN))
    assert re.fullmatch("roll land (modifier )+shot hit (stagger )?defeat", " ".join(kinds(page)))


def test_each_kind_of_attack_and_of_outcome_has_its_own_moment_and_words(watch):
    gm, page = watch(query="?overlay=board")
    words = {"line": "Shooting Star", "volley": "Automatic Fire", "spread": "High Noon", "burst": "Burst"}
    words |= {"stagger": "Staggered", "empty": "Empty!", "defeat": "Defeated", "shot": "Hit"}
    for kind, bring_about in FEATS.items():
        send(gm, {"do": "set", "character": character(gm, "Ann")["id"], "ammo": 9})
        bring_about(gm)
        arrived(gm, page)
        step_until(page, seen(kind))
        step(page, 300)
        assert words[kind] in page.evaluate(WRITTEN)
        step_until(page, OVER)
        assert set(kinds(page)) & set(FEATS) - {"shot"} == {kind} - {"shot"}


def test_an_attack_that_was_declared_before_a_reload_keeps_its_look(watch):
    gm, page = watch()
    send(gm, {"do": "attack", "by": character(gm, "Ann")["id"], "skill": "Star", "toward": [9, 5]})
    page.reload()
    freeze(page)
    answer_all(gm)
    arrived(gm, page)
    step_until(page, OVER)
    assert kinds(page).count("line") == 2


def test_a_hidden_attacker_is_neither_named_nor_placed(watch):
    gm, page = watch()
    attack(gm, "Lurker", "Ann")
    arrived(gm, page)
    step_until(page, seen("hit"))
    words = page.evaluate(WRITTEN)
    assert "Someone" in words
    assert "Lurker" not in words
    assert character(gm, "Lurker")["id"] not in page.evaluate("moments.flatMap(Object.values)")


def test_a_show_that_is_far_behind_catches_up_and_ends_on_the_last_blow(watch):
    gm, page = watch()
    for _ in range(7):
        attack(gm)
    attack(gm, "Bea", "Tough")
    arrived(gm, page)
    assert step_until(page, OVER) < 8000, "at their own pace, eight clashes take 17 seconds"
    hits = page.evaluate("moments.filter(({ kind }) => kind === 'hit').map(({ who }) => who)")
    assert hits[-1] == character(gm, "Tough")["id"]
    assert shown(page, "Thug")["bars"] == character(page, "Thug")["bars"]


@pytest.mark.parametrize(("seat", "meanwhile"), [("watch", [7, 5]), ("Bea", [7, 8])])
def test_a_move_waits_for_the_blow_before_it_but_not_on_a_players_board(watch, seat, meanwhile):
    gm, page = watch(seat)
    attack(gm)
    send(gm, {"do": "move", "by": character(gm, "Thug")["id"], "to": [7, 8], "force": True})
    arrived(gm, page)
    step_until(page, seen("hit"))
    assert shown(page, "Thug")["at"] == meanwhile
    step_until(page, OVER)
    assert shown(page, "Thug")["at"] == [7, 8]


@pytest.mark.parametrize(("seat", "waits"), [("watch", True), ("Bea", False)])
def test_the_log_and_the_turn_order_wait_for_the_dice_but_not_on_a_players_page(watch, seat, waits):
    gm, page = watch(seat)
    log, turns = page.get_by_role("log"), page.get_by_label("Turns")
    turn, fallen = turns.locator("[aria-current=true]"), turns.locator("button.muted")
    send(gm, {"do": "set", "character": character(gm, "Thug")["id"], "hp": 1})
    attack(gm)
    send(gm, {"do": "end-turn", "by": character(gm, "Ann")["id"]})
    arrived(gm, page)
    step_until(page, seen("land"))
    expect(log).to_contain_text("Ann attacks Thug")
    expect(log.get_by_text("Thug is defeated")).to_have_count(0 if waits else 1)
    expect(fallen).to_have_count(0 if waits else 1)
    expect(turn).to_contain_text("Ann" if waits else "Bea")

    step_until(page, seen("defeat"))
    expect(log).to_contain_text("Thug is defeated")
    expect(fallen).to_contain_text("Thug")
    step_until(page, OVER)
    expect(turn).to_contain_text("Bea")


def test_a_player_aims_and_fires_while_a_cut_in_is_up_and_it_steps_aside(watch):
    gm, ann = watch("Ann")
    attack(gm, "Bea")
    arrived(gm, ann)
    step_until(ann, seen("land"))
    assert "No answer" in ann.evaluate(WRITTEN)
    offer(ann, "Plain attack").click()
    assert "No answer" not in ann.evaluate(WRITTEN)
    ann.get_by_role("group", name="Targets").get_by_role("button", name="Tough").click()
    button(ann, "Attack").click()
    assert until(gm, "view.questions[0]?.who") == character(gm, "Tough")["id"]
    assert "hit" not in kinds(ann), "the show has not moved on"


def test_undo_and_a_holding_screen_leave_nothing_to_show(watch):
    gm, page = watch()
    attack(gm)
    arrived(gm, page)
    step_until(page, seen("land"))
    send(gm, {"do": "undo"})
    send(gm, {"do": "holding-screen", "text": "Back soon"})
    attack(gm)
    arrived(gm, page)
    step(page, 3000)
    assert "hit" not in kinds(page)


def test_it_is_turned_down_for_good_and_then_gives_just_the_numbers(watch):
    gm, page = watch()
    button(page, "Show: cut-ins and effects").click()
    button(page, "Show: effects, with no cut-ins").click()
    page.reload()
    expect(button(page, "Show: numbers only")).to_be_visible()
    freeze(page)
    attack(gm)
    arrived(gm, page)
    step(page, 500)
    words = page.evaluate(WRITTEN)
    assert f"Rolls {page.evaluate(LAST_CLASH)['attack']['roll']['total']}" in words
    assert any(word.endswith(" HP") for word in words)
    assert "No answer" not in words


def test_with_reduced_motion_the_outcome_is_there_at_once_and_nothing_moves(watch):
    gm, page = watch(reduced_motion="reduce")
    attack(gm)
    arrived(gm, page)
    step_until(page, seen("hit"))
    pixels = "[...clashgrid.board.element.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL())"
    # In one go, so that no icon arrives in between.
    assert page.evaluate(f"() => new Set([0, 100, 100, 100].map((time) => (step(time), String({pixels})))).size") == 1
    assert "Hit" in page.evaluate(WRITTEN)  # Last, since it leaves a frame with no words.


def test_a_replay_has_the_show_and_scrubbing_ends_it(watch):
    gm, page = watch()
    FEATS["volley"](gm)
    arrived(gm, page)
    step_until(page, OVER)
    kinds(page)
    button(page, "Replays").click()
    button(page, "Replay combat 1 so far").click()
    until(page, f"(step(50), {seen('volley')})")
    assert "Automatic Fire" in page.evaluate(WRITTEN)
    page.get_by_label("Replay position").press("Home")
    assert "Automatic Fire" not in page.evaluate(WRITTEN)


def test_on_a_phone_the_camera_keeps_both_fighters_clear_of_the_cut_in(watch):
    gm, page = watch(phone=True)
    for name, at in (("Ann", [3, 0]), ("Thug", [7, 4])):
        send(gm, {"do": "place", "character": character(gm, name)["id"], "at": at})
    attack(gm)
    arrived(gm, page)
    step_until(page, seen("hit"))
    top, foot = page.evaluate("[0, 5].map((row) => clashgrid.board.camera.pixelsAt(0, row)[1])")
    assert 100 < page.evaluate("clashgrid.board.show.headroom") < top
    assert foot < page.evaluate("clashgrid.board.camera.height")


def test_a_delayed_audience_gets_the_show_when_it_gets_the_clash(watch):
    gm, page = watch(query="?overlay=board")
    send(gm, {"do": "set-table", "options": {"watch_delay": 600}})
    attack(gm)
    step(page, 3000)
    assert kinds(page) == []
    send(gm, {"do": "set-table", "options": {"watch_delay": 0}})
    arrived(gm, page)
    step_until(page, seen("hit"))


def test_a_shot_in_the_other_game_is_shown_too(serve, visit):
    links = serve("--demo", "rifts").links
    gm, page = visit(links["gm"]), visit(links["watch"], animated=True)
    freeze(page)
    button(gm, "Gunner Hale").click()
    offer(gm, "Long").click()
    button(gm.get_by_role("group", name="Targets"), "Raider").click()
    before = view(gm)["rev"]
    button(gm, "Fire").click()
    button(gm, "Force").click()  # Combat has not started.
    until(gm, f"view.rev > {before}")
    answer_all(gm)
    arrived(gm, page)
    step_until(page, OVER)
    assert {"shot", "burst"} & set(kinds(page))
