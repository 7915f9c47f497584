"""Belongings, handouts, the GM's voices and a scene that is just a picture, in the page."""

from playwright.sync_api import expect

from support.browser.dialogs import choose_file, png
from support.browser.pages import button, character, click_square, offer, send, serious_violations, until, view
from support.server.yard import YARD

# Something is painted, and all of it is the picture's one colour, as near as compression leaves it.
ONLY_THE_PICTURE = """(() => {
    let painted = 0;
    for (const canvas of document.querySelectorAll(".surface canvas")) {
        if (!canvas.width || !canvas.height) continue;
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        for (let at = 0; at < data.length; at += 4) {
            if (data[at + 3] < 255) continue;
            if (Math.abs(data[at] - 0x44) > 6 || Math.abs(data[at + 2] - 0x66) > 6) return false;
            painted++;
        }
    }
    return painted > 0;
})()"""


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def test_a_player_keeps_money_things_and_notes_on_a_phone(serve, visit):
    server = serve(encounter=YARD)
    gm, ann = visit(server.links["gm"], bare=True), visit(server.links["players"]["Ann"], phone=True)
    by = character(ann, "Ann")["id"]
    button(ann, "Inventory and notes").click()
    bag = dialog(ann, "Ann’s belongings")
    for amount, verb, left in (("200,000", "Gain", "200,000"), ("1500", "Spend", "198,500")):
        bag.get_by_label("Amount").fill(amount)
        button(bag, verb).click()
        expect(bag).to_contain_text(f"{left} Ahn")
    bag.get_by_label("New item").fill("<b>Rope</b>")
    button(bag, "Add").click()
    button(bag, "One more <b>Rope</b>").click()
    bag.get_by_label("Remark on <b>Rope</b>").fill("Frayed")
    notes = bag.get_by_label("Notes")
    notes.fill("Trust nobody")
    notes.blur()
    expect(bag).to_contain_text("Saved.")
    assert serious_violations(ann) == []

    # A line typed over notes that have changed meanwhile is neither lost nor saved over them.
    ann.clock.install()
    ann.clock.pause_at(ann.evaluate("Date.now() / 1000 + 60"))
    notes.fill("Trust Bea")
    send(gm, {"do": "write-notes", "by": by, "notes": "Owes the Thumb"})
    ann.clock.resume()
    notes.blur()
    button(bag, "Keep mine").click()
    expect(bag).to_contain_text("Saved.")
    ann.reload()
    rope = {"name": "<b>Rope</b>", "quantity": 2, "remark": "Frayed"}
    assert view(ann)["belongings"] == {by: {"money": 198_500, "items": [rope], "notes": "Trust Bea"}}


def test_a_handout_opens_for_its_reader_who_finds_it_again(serve, visit):
    server = serve(encounter=YARD)
    gm, ann = visit(server.links["gm"]), visit(server.links["players"]["Ann"], phone=True)
    button(gm, "Handouts").click()
    button(gm, "New handout").click()
    editor = dialog(gm, "New handout")
    editor.get_by_label("Text").fill("Come alone.\n<i>Midnight.</i>")
    choose_file(gm, button(editor, "Picture"), "Ransom note.png", png(1600, 900), "image/png")
    expect(editor.get_by_label("Name")).to_have_value("Ransom note")
    button(editor, "Save").click()

    def show(name, ticked):
        dialog(gm, "Handouts").get_by_role("button", name="Show Ransom note").click()
        dialog(gm, "Show Ransom note").get_by_label(name, exact=True).set_checked(ticked)
        button(dialog(gm, "Show Ransom note"), "Show").click()

    show("Ann", True)
    note = dialog(ann, "Ransom note")
    expect(note).to_contain_text("<i>Midnight.</i>")
    expect(note.get_by_role("img", name="Ransom note")).to_be_visible()
    assert serious_violations(ann) == serious_violations(gm) == []

    show("Bea", True)
    expect(dialog(gm, "Handouts")).to_contain_text("Shown to Ann, Bea")
    bea = visit(server.links["players"]["Bea"])
    bea.get_by_role("button", name="Handouts 1").click()
    bea.get_by_role("button", name="Ransom note new").click()
    expect(dialog(bea, "Ransom note")).to_contain_text("Come alone.")

    show("Ann", False)
    expect(note).to_have_count(0)
    expect(button(ann, "Handouts")).to_have_count(0)


def test_the_gm_shows_a_picture_and_speaks_over_it(serve, visit):
    server = serve(encounter=YARD)
    gm, ann = visit(server.links["gm"]), visit(server.links["players"]["Ann"])
    button(gm, "Scenes").click()
    choose_file(gm, button(gm, "Just a picture"), "The Nest.png", png(1600, 900), "image/png")
    button(gm, "Show to players").click()
    button(dialog(gm, "Scenes"), "Close").click()
    until(ann, "clashgrid.board.table.pictureOnly")
    until(ann, ONLY_THE_PICTURE)
    click_square(ann, 9, 9)
    expect(button(ann, "Move here")).to_have_count(0)
    expect(button(gm, "Start combat")).to_have_count(0)

    gm.get_by_label("Speak as").select_option(label="Thug")
    gm.get_by_role("textbox", name="Chat").fill("Papers, please.")
    button(gm, "Send").click()
    expect(ann.locator(".log .voiced")).to_have_text("Thug: Papers, please.")


def test_other_actions_have_headings_and_those_that_cannot_be_taken_are_folded(serve, visit):
    server = serve(encounter=YARD)
    gm, ann = visit(server.links["gm"], bare=True), visit(server.links["players"]["Ann"], phone=True)
    send(gm, {"do": "start"})
    expect(button(ann, "End turn")).to_be_visible()
    ann.get_by_text("Other actions").click()
    expect(ann.get_by_role("heading", name="Defend")).to_be_visible()
    expect(offer(ann, "Dash")).to_be_visible()
    expect(offer(ann, "Reduce Status")).to_be_hidden()
    ann.get_by_text("Not now").click()
    expect(offer(ann, "Reduce Status")).to_be_visible()
