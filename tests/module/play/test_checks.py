from playwright.sync_api import expect

from support.browser.dialogs import accessible, dialog, press
from support.browser.pages import button, character, click_square, offer, send, serious_violations, until

ALLEY = """
size = [16, 10]

[[characters]]
name = "Ann"
side = "players"
at = [2, 2]
initiative = 20
stats = { insight = 2, charm = -1 }
weapons = [{ name = "Blade" }]
skills = [{ name = "Keen Eye", kind = "stat", effects = ["Challenge Power Up 1"] }]

[[characters]]
name = "Bea"
side = "players"
at = [5, 2]
initiative = 15
weapons = [{ name = "Blade" }]

[[characters]]
name = "Thug"
at = [6, 2]
initiative = 1
"""


def test_a_stat_rolls_in_one_click_and_the_options_show_the_odds(serve, visit):
    ann = visit(serve(encounter=ALLEY).links["players"]["Ann"])
    accessible(ann)
    button(ann, "Ins +2: Insight check").click()
    expect(ann.locator(".is-rolled")).to_contain_text("Insight: +2")

    button(ann, "Check options").click()
    options = dialog(ann, "Checks: Ann")
    options.get_by_label("Stat").select_option("insight")
    options.get_by_label("Skill").select_option("Keen Eye")
    expect(options.get_by_role("group", name="Odds")).to_contain_text("Success 58%")
    expect(options).to_contain_text("Cost: 1 Light")
    options.get_by_label("Against").select_option(label="Thug")
    expect(options).to_contain_text("take Thug's stat to be 0")
    assert serious_violations(ann) == []
    press(options, "Roll")
    expect(ann.locator(".is-rolled")).to_have_count(3)
    expect(options).to_be_hidden()


def test_the_gm_asks_grants_and_rolls_in_secret_and_a_phone_answers_after_a_reload(serve, visit):
    links = serve(encounter=ALLEY).links
    gm, ann = visit(links["gm"]), visit(links["players"]["Ann"], phone=True)
    click_square(gm, 2, 2)
    button(gm, "Check options").click()
    options = dialog(gm, "Checks: Ann")
    press(options, "In secret")
    press(options, "Roll")
    expect(gm.locator(".is-rolled")).to_contain_text("in secret")

    button(gm, "Check options").click()
    press(options, "Grant a bonus")
    options.get_by_label("Power").fill("20")
    options.get_by_label("Reason").fill("<b>Lantern</b>")
    press(options, "Grant")
    expect(options).to_be_hidden()
    button(gm, "Check options").click()
    press(options, "Ask for one")
    options.get_by_label("Stat").select_option("insight")
    options.get_by_label("Reason").fill("a tripwire")
    press(options, "Ask")
    expect(ann.locator(".request")).to_contain_text("Insight check (a tripwire)")

    ann.reload()
    assert "check" not in character(ann, "Ann")["numbers"]
    expect(ann.locator(".character")).to_contain_text("<b>Lantern</b>: +20")
    button(ann.locator(".request"), "Roll").tap()
    expect(ann.locator(".toast")).to_contain_text("success")
    expect(ann.locator(".request")).to_have_count(0)
    expect(gm.locator(".is-rolled").last).to_contain_text("<b>Lantern</b>: +20")


def test_a_phone_is_told_the_result_of_a_check_made_from_the_options(serve, visit):
    ann = visit(serve(encounter=ALLEY).links["players"]["Ann"], phone=True)
    button(ann, "Check options").tap()
    options = dialog(ann, "Checks: Ann")
    press(options, "Roll")
    expect(options).to_be_hidden()
    expect(ann.locator(".toast")).to_contain_text("Fortitude check")


def test_a_request_that_is_scrolled_out_of_sight_is_told_with_its_button(serve, visit):
    links = serve(encounter=ALLEY).links
    gm = visit(links["gm"], bare=True)
    send(gm, {"do": "start"})
    ann = visit(links["players"]["Ann"], phone=True)
    ann.get_by_text("Other actions").tap()
    ann.locator(".panel").evaluate("(panel) => panel.scrollTo(0, panel.scrollHeight)")
    expect(ann.locator(".stat-row")).not_to_be_in_viewport()
    send(gm, {"do": "ask-check", "characters": ["c1"], "stat": "charm"})
    button(ann.locator(".toast"), "Roll").tap()
    until(ann, "view.characters.c1.numbers.check")


def test_an_assist_is_given_in_a_click_and_chosen_on_an_attack(serve, visit):
    links = serve(encounter=ALLEY).links
    gm = visit(links["gm"], bare=True)
    send(gm, {"do": "start"})
    ann = visit(links["players"]["Ann"])
    ann.get_by_text("Other actions").click()
    offer(ann, "Assist Bea").click()
    until(ann, "view.characters.c2.numbers.assists === 1")
    send(ann, {"do": "end-turn"})

    bea = visit(links["players"]["Bea"])
    offer(bea, "Plain attack").click()
    click_square(bea, 6, 2)
    button(bea, "Use Assist").click()
    expect(bea.get_by_role("group", name="Odds")).to_contain_text("advantage")
    button(bea, "Attack").click()
    until(bea, "!view.characters.c2.numbers.assists")
