"""The camera that directs itself, pings off screen, the GM's controls for a stream, and the overlay's panels."""

import re

import pytest
from playwright.sync_api import expect

from support.browser.pages import button, character, send, serious_violations, until
from support.server.yard import YARD

PLAIN = YARD.replace("size = [20, 10]", "size = [150, 120]")


def in_view(*names):
    """A condition: the camera is at rest, with these tokens wholly on the board."""
    return f"""!clashgrid.board.camera.goal && {list(names)}.every((name) => {{
        const {{ camera }} = clashgrid.board;
        const {{ at }} = Object.values(view.characters).find((each) => each.name === name);
        const [[left, top], [right, foot]] = [camera.pixelsAt(...at), camera.pixelsAt(at[0] + 1, at[1] + 1)];
        return left >= 0 && top >= 0 && right <= camera.width && foot <= camera.height;
    }})"""


def place(gm, name, at):
    send(gm, {"do": "place", "character": character(gm, name)["id"], "at": at})


@pytest.mark.parametrize("phone", [False, True])
def test_the_camera_frames_both_ends_of_a_long_shot_and_closes_in_again(serve, visit, phone):
    server = serve(encounter=PLAIN)
    gm, watcher = visit(server.links["gm"], bare=True), visit(server.links["watch"], phone=phone)
    for name, at in (("Bea", [140, 5]), ("Thug", [110, 100]), ("Ann", [75, 90])):
        place(gm, name, at)
    send(gm, {"do": "start"})
    until(watcher, f"view.combat && {in_view('Ann')} && clashgrid.board.camera.scale >= 20")
    ann, thug = (character(gm, name)["id"] for name in ("Ann", "Thug"))
    send(gm, {"do": "attack", "by": ann, "target": thug, "force": True})
    until(watcher, in_view("Ann", "Thug"))
    send(gm, {"do": "answer", "prompt": until(gm, "view.questions[0]?.id"), "with": "none"})
    send(gm, {"do": "end-turn", "by": ann})
    until(watcher, f"{in_view('Bea')} && clashgrid.board.camera.scale >= 30")

    button(watcher, "Show the whole map").click()
    place(gm, "Bea", [5, 110])
    until(watcher, "Object.values(view.characters).some(({ at }) => at[1] === 110)")
    assert watcher.evaluate("clashgrid.board.camera.x") == 75
    button(watcher, "Follow the action").click()
    until(watcher, f"{in_view('Bea')} && clashgrid.board.camera.scale >= 30")


def test_in_the_dark_the_camera_centres_on_what_has_been_explored(serve, visit):
    server = serve()
    gm, watcher = visit(server.links["gm"], bare=True), visit(server.links["watch"])
    send(gm, {"do": "show-scene", "scene": "s2"})
    # The party comes into a room that is six squares wide, at the map's left edge.
    until(watcher, f"view.explored && {in_view('Vesper', 'Juno', 'Brand')}")
    assert watcher.evaluate("clashgrid.board.camera.x") == pytest.approx(3, abs=1)


def test_a_phone_on_its_side_gives_the_board_most_of_its_width_and_ends_a_combat_on_the_party(serve, visit):
    server = serve()
    gm = visit(server.links["gm"], bare=True)
    watcher = visit(server.links["watch"], phone=True, viewport={"width": 800, "height": 380})
    assert watcher.locator("main").bounding_box()["width"] > 500
    turns = watcher.get_by_label("Turns")
    send(gm, {"do": "start"})
    for id in until(gm, "view.combat?.order")[:-1]:
        send(gm, {"do": "end-turn", "by": id})
    expect(turns.get_by_text("Vesper")).not_to_be_in_viewport()
    send(gm, {"do": "end-combat"})
    expect(turns.get_by_text("Vesper")).to_be_in_viewport()


def test_an_arrow_leads_to_a_ping_off_screen_and_the_gm_pulls_everyone(serve, visit):
    server = serve(encounter=PLAIN)
    gm, ann, watcher = (
        visit(link) for link in (server.links["gm"], server.links["players"]["Ann"], server.links["watch"])
    )
    gm.evaluate("clashgrid.point([140, 2])")
    arrow = button(ann, "Go to GM’s ping")
    board = ann.locator(".surface").bounding_box()
    assert board["x"] + board["width"] * 0.8 < arrow.bounding_box()["x"] < board["x"] + board["width"]
    arrow.click()
    until(ann, "clashgrid.board.camera.x === 140.5")
    expect(arrow).to_have_count(0)

    gm.evaluate("clashgrid.board.lookAt([60, 100], 'viewer')")
    until(gm, "clashgrid.board.camera.y === 100.5")
    button(gm, "Stream").click()
    button(gm, "Pull everyone’s view to mine").click()
    for page in (ann, watcher):
        until(page, "clashgrid.board.camera.x === 60.5 && clashgrid.board.camera.y === 100.5")


def test_the_holding_screen_covers_only_the_audience_and_waits_for_the_delay(serve, visit):
    server = serve(encounter=YARD)
    gm, ann = visit(server.links["gm"]), visit(server.links["players"]["Ann"])
    overlay = visit(server.links["watch"].replace("#", "?overlay=board,turns,log#"))
    button(gm, "Stream").click()
    gm.get_by_label("Holding screen").fill("<b>Tea</b> break")
    button(gm, "Put it up").click()
    overlay.reload()
    expect(overlay.locator(".holding")).to_contain_text("<b>Tea</b> break")
    expect(overlay.locator(".surface")).to_be_hidden()
    expect(button(gm, "Stream")).to_have_class("primary")
    until(ann, "view.table.holding")
    expect(ann.locator(".holding")).to_have_count(0)
    assert serious_violations(gm) == []

    gm.get_by_label("Stream delay").select_option("10 min")
    expect(ann.locator(".presence")).to_have_attribute("data-tip", re.compile("600 s behind"))
    button(gm, "Take it down").click()
    until(ann, "!view.table.holding")
    expect(overlay.locator(".holding")).to_be_visible()
    gm.get_by_label("Stream delay").select_option("None")
    expect(overlay.locator(".surface")).to_be_visible()


def test_each_panel_of_the_overlay_fills_its_source(serve, visit):
    link = serve(encounter=YARD).links["watch"]
    for panel, selector in (("board", "main"), ("turns", "nav"), ("log", ".journal")):
        page = visit(link.replace("#", f"?overlay={panel}#"))
        for width, height in ((1920, 120), (360, 900), (800, 600)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(selector).bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
