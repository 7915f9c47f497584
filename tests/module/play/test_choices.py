"""Each choice on an Attack or an answer has a control, and the server accepts what the control sends."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browser.pages import answer_all, button, character, click_square, offer, send, serve_source, until, view

RANGE = """
name = "The Range"
size = [14, 8]

[[homebrew.effects]]
name = "Second Wind"
costs = { skill = 1 }
rules = [{ on = "use", optional = true, then = [{ do = "give", status = "Haste", to = "ally" }] }]

[[characters]]
name = "Ann"
side = "players"
at = [1, 3]
initiative = 20
rank = 3
max_hp = 900
max_st = 900
ammo = 20
weapons = [
  { name = "Gun", kind = "ranged", effects = ["Automatic Fire 1", "Ammo Burn 1", "Ammo [Type] Fragile 1"] },
  { name = "Gunblade", form = "hybrid", effects = ["Extra DMG type 1"] },
]
skills = [
  { name = "Fan", effects = ["High Noon 2"] },
  { name = "Trick", effects = ["Quick Arrangements", "Managing Distance 2", "Second Wind"] },
  { name = "Roll", kind = "evade", effects = ["Evading Recoil 3"] },
]
tools = [{ name = "Slug", quantity = 3, effects = ["Ammo Tremor 1"] }]

[[characters]]
name = "Dee"
side = "players"
at = [1, 6]
initiative = 1
ammo = 9
weapons = [{ name = "Rattler", kind = "ranged", effects = ["Burst Fire 2"] }]

[[characters]]
name = "Bob"
at = [6, 3]
initiative = 10
max_hp = 900
max_st = 900
ammo = 9
weapons = [{ name = "Pistol", kind = "ranged" }]

[[characters]]
name = "Cat"
at = [2, 6]
initiative = 9
max_hp = 900
max_st = 900
weapons = [{ name = "Knife" }]
"""


@pytest.fixture
def gm(serve, visit):
    page = visit(serve(encounter=RANGE).links["gm"])
    send(page, {"do": "start"})
    page.evaluate("""() => {
        const { connection } = clashgrid, send = connection.send.bind(connection);
        connection.send = async (command) => {
            const answer = await send(command);
            if (answer.ok) window.accepted = JSON.stringify(command);
            return answer;
        };
    }""")
    return page


def confirmed(page, verb="Attack"):
    """The command that the server accepted when the button was pressed."""
    page.evaluate("window.accepted = null")
    button(page.locator(".draft"), verb).click()
    return json.loads(until(page, "window.accepted"))


def attack(gm, by, target):
    send(gm, {"do": "attack", "by": character(gm, by)["id"], "target": character(gm, target)["id"], "force": True})


def test_several_targets_are_picked_on_the_board_or_from_the_list(gm):
    offer(gm, "Fan").click()
    click_square(gm, 6, 3)
    button(gm.get_by_role("group", name="Targets"), "Cat").click()
    expect(gm.locator(".strike")).to_have_count(2)
    assert confirmed(gm)["targets"] == [character(gm, name)["id"] for name in ("Bob", "Cat")]


def test_automatic_fire_takes_an_ammo_tool_for_each_die_and_a_fragile_type(gm):
    offer(gm, "Plain attack").click()
    click_square(gm, 6, 3)
    button(gm, "Automatic Fire: 2 strikes").click()
    gm.get_by_label("Ammo Tool, die 2").select_option("Slug")
    gm.get_by_label("Fragile type").select_option("blunt")
    expect(gm.locator(".strike")).to_have_count(2)
    assert confirmed(gm).items() >= {"automatic_fire": True, "tools": ["", "Slug"], "fragile_type": "blunt"}.items()
    assert character(gm, "Ann")["numbers"]["tools"] == {"Slug": 2}


def test_a_swap_a_step_before_a_boost_and_an_ally_ride_on_one_attack(gm):
    offer(gm, "Trick").click()
    gm.get_by_label("Swap Burn").select_option("Bleed")
    button(gm, "Step before").click()
    click_square(gm, 2, 2)
    button(gm.locator(".draft"), "Second Wind").click()
    gm.get_by_label("Ally").select_option(label="Dee")
    click_square(gm, 6, 3)
    confirmed(gm)
    answer_all(gm)
    assert character(gm, "Ann")["at"] == [2, 2]
    assert "Bleed" in character(gm, "Bob")["statuses"]
    assert character(gm, "Dee")["statuses"] == {"Haste": 1}


def test_a_hybrid_weapon_picks_its_kind_and_damage_type(gm):
    button(gm, "Gunblade").click()
    offer(gm, "Plain attack").click()
    gm.get_by_label("Use as").select_option("ranged")
    gm.get_by_label("Damage type").select_option(index=2)
    click_square(gm, 6, 3)
    sent = confirmed(gm)
    assert (sent["kind"], "damage_type" in sent) == ("ranged", True)


def test_an_evade_takes_an_ammo_amount_and_a_counter_takes_a_tool_and_a_step_after(gm):
    attack(gm, "Bob", "Ann")
    offer(gm, "Evade · Roll").click()
    gm.get_by_label("Ammo to spend").fill("2")
    confirmed(gm, "Confirm")
    assert character(gm, "Ann")["numbers"]["ammo"] == 18

    attack(gm, "Bob", "Ann")
    offer(gm, "Counter · Gun · Trick").click()
    gm.get_by_label("Ammo Tool").select_option("Slug")
    button(gm, "Step after").click()
    click_square(gm, 0, 2)
    assert confirmed(gm, "Confirm")["tools"] == ["Slug"]
    assert character(gm, "Ann")["at"] == [0, 2]


def test_a_step_left_open_is_asked_for_after_the_shot(gm):
    ids = {"by": character(gm, "Ann")["id"], "target": character(gm, "Bob")["id"]}
    send(gm, {"do": "attack", **ids, "skill": "Trick"})
    offer(gm, "Take the hit").click()
    expect(offer(gm, "Stay")).to_be_visible()
    click_square(gm, 0, 1)
    until(gm, "!view.waiting")
    assert character(gm, "Ann")["at"] == [0, 1]


def test_burst_fire_asks_for_its_amount_under_a_timer(gm):
    send(gm, {"do": "set-table", "options": {"answer_seconds": 600}})
    attack(gm, "Dee", "Bob")
    offer(gm, "Take the hit").click()
    expect(gm.get_by_role("timer")).to_contain_text("59")
    offer(gm, "+6 damage").click()
    until(gm, "!view.waiting")
    assert character(gm, "Dee")["numbers"]["ammo"] == 6


def test_leaving_an_enemys_reach_warns_the_mover_and_asks_the_enemy(gm):
    dee = character(gm, "Dee")["id"]
    while view(gm)["combat"]["turn"] != dee:
        send(gm, {"do": "end-turn"})
    click_square(gm, 0, 4)
    until(gm, "clashgrid.board.aim.marks.walk?.note === 'Provokes an attack'")
    button(gm, "Move here").click()
    offer(gm, "Let them go").click()
    until(gm, f"view.characters['{dee}'].at.join() === '0,4'")


def test_a_protector_is_asked_to_step_in_and_clashes_in_the_allys_place(gm):
    send(gm, {"do": "place", "character": character(gm, "Dee")["id"], "at": [1, 4]})
    gm.get_by_text("Other actions").click()
    offer(gm, "Protect").click()
    expect(gm.locator(".character")).to_contain_text("Protecting")
    attack(gm, "Bob", "Dee")
    expect(gm.get_by_role("dialog")).to_contain_text("Does Ann step in?")
    offer(gm, "Block").click()
    answer_all(gm)
    expect(gm.locator(".clash > div > b")).to_have_text(["Bob", "Ann"])
    assert character(gm, "Dee")["bars"] == [100, 100]


def test_the_log_gives_a_cost_one_line_and_folds_damage_and_statuses_into_the_clash(gm):
    offer(gm, "Fan").click()
    click_square(gm, 6, 3)
    confirmed(gm)
    offer(gm, "Take the hit").click()
    expect(gm.locator(".is-attacked + .is-changed")).to_have_text(re.compile(r"Ann \S1 Light, \S\d Ammo \(Fan\)"))
    expect(gm.locator(".clash .is-damaged")).to_have_text(re.compile(r"Bob\s+\S\d+ HP \S\d+ ST"))
    expect(gm.locator(".clash")).to_contain_text("Bob gains 1 Burn")


def test_a_draft_names_its_target_and_goes_when_the_combat_is_undone(gm):
    offer(gm, "Plain attack").click()
    expect(gm.locator(".draft")).to_contain_text("Pick a target.")
    click_square(gm, 6, 3)
    expect(gm.locator(".draft")).to_contain_text("Aiming at Bob.")
    button(gm, "Undo").click()
    until(gm, "!view.combat")
    expect(gm.locator(".draft")).to_have_count(0)


def test_an_open_draft_follows_its_weapon_and_closes_when_that_is_gone(gm):
    ann, draft = character(gm, "Ann")["id"], gm.locator(".draft")
    sheet = view(gm)["sheets"][ann]
    offer(gm, "Plain attack").click()
    click_square(gm, 6, 3)
    draft.get_by_role("button", name="Automatic Fire").click()
    expect(draft).to_contain_text("Ammo Burn")

    sheet["weapons"][0]["effects"] = [{"name": "Ammo Bleed", "n": 1}]
    send(gm, {"do": "set-sheet", "by": ann, "sheet": sheet})
    expect(draft).to_contain_text("Ammo Bleed")
    expect(draft).not_to_contain_text(re.compile("Automatic Fire|Ammo Burn"))
    expect(draft).to_contain_text("Aiming at Bob.")
    until(gm, "clashgrid.board.aim.draft.preview.reply.strikes?.length === 1")

    sheet["weapons"][0]["name"] = "Carbine"
    send(gm, {"do": "set-sheet", "by": ann, "sheet": sheet})
    expect(draft).to_have_count(0)


def test_names_on_the_board_keep_clear_of_tokens(gm):
    send(gm, {"do": "place", "character": character(gm, "Dee")["id"], "at": [1, 4]})
    serve_source(gm)
    rows = gm.evaluate("""async () => {
        const { drawNames, placedNames } = await import("./module/board/names.js");
        const pen = new OffscreenCanvas(1, 1).getContext("2d"), rows = {};
        pen.fillText = (text) => (rows[text] = Math.floor(pen.getTransform().f));
        drawNames(pen, placedNames(Object.values(clashgrid.view.characters), 1 / 30), [0, 0, 20, 20]);
        return rows;
    }""")
    assert rows == {"Ann": 2, "Dee": 5, "Bob": 4, "Cat": 7}


def test_a_rifts_gun_counts_its_bursts_reloads_and_lets_the_gm_apply_damage(serve, visit):
    gm = visit(serve("--demo", "rifts").links["gm"])
    send(gm, {"do": "set-table", "options": {"rifts_combat": False}})
    button(gm, "Start combat").click()
    until(gm, "view.combat")
    button(gm, "Gunner Hale").click()
    offer(gm, "Long").click()
    gm.get_by_label("Times").fill("2")
    button(gm.get_by_role("group", name="Targets"), "Raider").click()
    button(gm, "Fire").click()
    expect(gm.locator(".clip").first).to_contain_text("6/10")
    apply = gm.get_by_role("button", name="Apply").first
    apply.click()
    expect(apply).to_be_disabled()
    assert character(gm, "Raider")["numbers"]["hp"][0] == max(0, 20 - int(apply.inner_text().split()[1]))
    offer(gm, "Reload Machine Gun").click()
    expect(gm.locator(".clip").first).to_contain_text("10/10")
    button(gm, "End combat").click()
    dealt = gm.locator(".ending tr", has_text="Gunner Hale").locator("td").nth(1)
    expect(dealt).to_have_text(apply.inner_text().split()[1])
    gm.reload()
    expect(apply).to_be_disabled()
    assert character(gm, "Raider")["numbers"]["hp"][0] == max(0, 20 - int(apply.inner_text().split()[1]))
