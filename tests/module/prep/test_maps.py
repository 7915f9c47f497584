from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser.dialogs import (
    accessible,
    add_character,
    box,
    choose_file,
    create_table,
    dialog,
    drag,
    finish,
    opened,
    png,
    press,
    shared_lobby,
    universal_vtt,
)
from support.browser.pages import button, point_of, send, until, view
from support.browser.thrift import painted
from support.generated.foundry_actors import actor, exported, line, sword

LAYOUT = "view.layouts[clashgrid.sceneId]"
DOORS = "view.scenes[clashgrid.sceneId].doors"

host = pytest.fixture(scope="module")(shared_lobby)


@pytest.fixture
def gm(host, visit):
    page = create_table(visit(host))
    finish(dialog(page, "Getting started"))
    return page


def walls(page, count):
    until(page, f"{LAYOUT}.walls.length === {count}")
    return sorted(until(page, LAYOUT)["walls"], key=lambda wall: wall["line"])


def upload(page, name, data, kind="application/octet-stream"):
    choose_file(page, button(opened(page, "Scenes"), "Upload a map"), name, data, kind)


def drop(page, name, text, square):
    x, y = point_of(page, square[0] + 0.5, square[1] + 0.5)
    page.evaluate(
        """([name, text, clientX, clientY]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            clashgrid.board.element.dispatchEvent(new DragEvent("drop", { dataTransfer, clientX, clientY }));
        }""",
        [name, text, x, y],
    )


def test_a_picture_becomes_a_scene_at_the_grid_size_given(gm):
    upload(gm, "Docks 30x20.png", png(900, 600), "image/png")
    form = dialog(gm, "Fit the grid")
    expect(box(form, "Squares down")).to_have_value("20")
    box(form, "Pixels a square").fill("50")
    accessible(gm)
    finish(form, "Add scene")
    until(gm, "clashgrid.sceneId !== view.table.active")
    button(gm, "Show it").click()
    until(gm, "clashgrid.sceneId === view.table.active")
    shown = view(gm)["table"]["active"]
    assert view(gm)["layouts"][shown]["size"] == [18, 12]
    assert view(gm)["scenes"][shown]["picture"]


@pytest.mark.parametrize(("objects", "windows", "doors"), [(True, False, 1), (False, True, 0)])
def test_a_universal_vtt_file_obeys_both_switches(gm, objects, windows, doors):
    upload(gm, "cellar.DD2VTT", universal_vtt())
    form = dialog(gm, "Import cellar.DD2VTT")
    box(form, "Object outlines are walls").set_checked(objects)
    box(form, "Open portals are windows").set_checked(windows)
    finish(form, "Import")
    report = dialog(gm, "Import report")
    expect(report).to_contain_text("Show to players")
    assert view(gm)["table"]["active"] == "s1"
    press(report, "Show to players")
    expect(report).to_contain_text("Players see this")
    accessible(gm)
    assert walls(gm, 2)[1] == (
        {"line": [1, 10, 3, 10]} if objects else {"line": [4, 1, 5, 1], "shots": False, "sight": False}
    )
    assert until(gm, f"[{DOORS}.length]") == [doors]


def test_a_dropped_encounter_is_reported_and_a_broken_file_explained(gm):
    drop(gm, "notes.json", "{ not json", (3, 3))
    expect(gm.get_by_role("alert")).to_be_visible()
    assert len(view(gm)["scenes"]) == 1
    drop(gm, "alley.toml", 'name = "Alley"\nmap = "........."\n', (3, 3))
    expect(dialog(gm, "Import report")).to_contain_text("Alley")
    assert until(gm, LAYOUT)["size"] == [9, 1]


def test_a_dropped_actor_lands_on_that_square_with_a_report_and_a_sheet(gm):
    drop(gm, "fixer.json", exported(actor(sword("Sabre", line("Inflict Bleed", 2)))).decode(), (7, 4))
    report = dialog(gm, "Import report")
    report.get_by_text("Automated", exact=True).click()
    expect(report.get_by_text("Sabre: Inflict Bleed 2")).to_be_visible()
    press(report, "Open sheet")
    expect(gm.get_by_role("group", name="Sabre")).to_contain_text("2 Bleed")
    assert [found["at"] for found in view(gm)["characters"].values()] == [[7, 4]]


def test_an_actor_imported_from_the_list_joins_the_chosen_side(gm):
    window = opened(gm, "Characters")
    box(window, "Side").select_option(label="Players")
    choose_file(gm, button(window, "Import an actor"), "fixer.json", exported(actor()))
    dialog(gm, "Import report")
    assert until(gm, "Object.values(view.characters)[0]")["side"] == "players"


def test_play_goes_on_under_the_progress_bar_of_an_upload(gm):
    held = []
    gm.route("**/api/pictures", lambda route: held.append(route))
    upload(gm, "slow.png", png(700, 700), "image/png")
    expect(gm.get_by_role("progressbar", name="slow.png")).to_be_visible()
    box(gm, "Chat").fill("Still here")
    press(gm, "Send")
    expect(gm.get_by_role("log")).to_contain_text("Still here")
    held[0].continue_()
    dialog(gm, "Fit the grid")
    expect(gm.get_by_role("progressbar")).to_have_count(0)


def test_a_scene_is_prepared_unseen_then_resized_shown_and_the_old_one_deleted(gm):
    vera = add_character(gm, "Vera", "Players")
    first = view(gm)["table"]["active"]
    scenes = opened(gm, "Scenes")
    form = opened(gm, "Blank scene")
    box(form, "Name").fill("Roof")
    finish(form, "Add scene")
    assert view(gm)["table"]["active"] == first != gm.evaluate("clashgrid.sceneId")

    form = opened(gm, "Rename or resize Roof")
    box(form, "Name").fill("Rooftop")
    box(form, "Squares across").fill("30")
    finish(form, "Save")
    expect(scenes).to_contain_text("30 × 16")
    accessible(gm)
    press(scenes, "Show to players")
    press(scenes, f"Delete {view(gm)['scenes'][first]['name']}")
    finish(dialog(gm, "Delete"), "Delete")
    until(gm, "Object.keys(view.scenes).length === 1")
    assert view(gm)["scenes"][view(gm)["characters"][vera]["scene"]]["name"] == "Rooftop"


def test_doors_and_windows_are_cut_into_walls_and_everything_can_be_erased(gm):
    tools = opened(gm, "Map tools")
    accessible(gm)
    drag(gm, (2.2, 2.9), (8.1, 3.2))
    assert walls(gm, 1) == [{"line": [2, 3, 8, 3]}]
    press(tools, "Door")
    gm.mouse.click(*point_of(gm, 3.5, 3.1))
    assert walls(gm, 2) == [{"line": [2, 3, 3, 3]}, {"line": [4, 3, 8, 3]}]
    assert until(gm, DOORS) == [{"line": [3, 3, 4, 3], "open": False, "secret": False, "locked": False}]
    press(tools, "Window")
    drag(gm, (8, 3), (6, 3))
    assert walls(gm, 3)[1:] == [{"line": [4, 3, 6, 3]}, {"line": [8, 3, 6, 3], "shots": False, "sight": False}]
    press(tools, "Solid")
    drag(gm, (3.5, 6.5), (2.5, 6.5))
    assert until(gm, f"{LAYOUT}.solids.length && {LAYOUT}.solids") == [[2, 6], [3, 6]]

    press(tools, "Room")
    drag(gm, (2, 3), (8, 5))
    assert {"line": [2, 5, 8, 5]} in walls(gm, 6)
    press(tools, "Erase")
    gm.mouse.click(*point_of(gm, 5.5, 5.1))
    assert [wall["line"] for wall in walls(gm, 7) if wall["line"][1] == 5] == [[2, 5, 5, 5], [6, 5, 8, 5]]
    for left in (6, 3):
        press(gm, "Undo")
        walls(gm, left)

    drag(gm, (2.3, 3), (7.5, 3))
    drag(gm, (2.5, 6.5), (3.5, 6.5))
    until(gm, f"!{LAYOUT}.walls.length && !{LAYOUT}.solids.length && !{DOORS}.length")
    press(gm, "Undo")
    until(gm, f"{LAYOUT}.solids.length === 2")

    press(tools, "Wall")
    box(tools, "Snap to grid").uncheck()
    drag(gm, (2.3, 8.4), (5.6, 9.3))
    assert walls(gm, 1)[0]["line"] == pytest.approx([2.3, 8.4, 5.6, 9.3], abs=0.05)
    finish(tools)
    until(gm, "!clashgrid.board.tool")


def test_a_wall_is_drawn_from_edge_to_edge_by_keyboard_alone(gm):
    send(gm, {"do": "edit-scene", "scene": view(gm)["table"]["active"], "size": [4, 3]})
    opened(gm, "Map tools")
    for key in [*["ArrowUp"] * 3, "Enter", *["ArrowDown"] * 4, "Enter"]:
        gm.keyboard.press(key)
    [left, top, right, bottom] = walls(gm, 1)[0]["line"]
    assert (right - left, top, bottom) == (0, 0, 3)


def test_a_wall_is_placed_by_touch_on_a_phone(host, visit):
    phone = create_table(visit(host, phone=True))
    finish(dialog(phone, "Getting started"))
    opened(phone, "Map tools")
    phone.touchscreen.tap(*point_of(phone, 15.05, 9.5))
    assert walls(phone, 1) == [{"line": [15, 9, 15, 10]}]


def test_the_gms_tools_are_for_the_scene_on_the_board(gm):
    send(gm, {"do": "add-character", "recruit": {"sheet": {"name": "Vera"}, "side": "players"}})
    send(gm, {"do": "add-scene", "name": "Vault", "layout": {"size": [9, 9], "walls": [{"line": [4, 0, 4, 9]}]}})
    gm.get_by_role("list", name="Turn order").get_by_text("Vera").click()
    stood = view(gm)["characters"]
    scenes = opened(gm, "Scenes")
    choose_file(gm, button(scenes, "Add the picture of Vault"), "vault.png", png(90, 90), "image/png")
    until(gm, "Object.values(view.scenes).at(-1).picture")
    press(scenes, "Look at Vault")
    for _ in range(2):
        gm.mouse.click(*point_of(gm, 2.5, 5.5))
    assert view(gm)["characters"] == stood
    press(gm, "Ruler")
    drag(gm, (1.5, 1.5), (7.5, 1.5))
    expect(gm.get_by_text("6 squares, obstructed")).to_be_attached()
    press(gm, "Start combat")
    expect(gm.get_by_text("Show them this one before you start combat")).to_be_visible()
    assert view(gm)["combat"] is None
    gm.evaluate("Hooks.once('point', (point) => (window.pinged = point))")
    gm.evaluate("clashgrid.board.element.focus()")
    gm.keyboard.press("p")
    vault = gm.evaluate("clashgrid.sceneId")
    assert until(gm, "window.pinged")["scene"] == vault != "s1"

    for do in ("start", "end-combat"):
        send(gm, {"do": do})
    press(gm, "Replays")
    press(gm, "Replay combat 1")
    expect(gm.get_by_label("Replay position")).to_be_visible()
    assert gm.evaluate("[clashgrid.board.layout.size, clashgrid.present.length]") == [[30, 20], 1]
    press(gm, "Back to live")
    assert gm.evaluate("[clashgrid.sceneId, clashgrid.board.layout.size]") == [vault, [9, 9]]


def test_a_wall_stands_out_on_a_white_map(gm):
    white = BytesIO()
    Image.new("RGB", (90, 90), "white").save(white, "PNG")
    layout = {"size": [9, 9], "walls": [{"line": [4.5, 0, 4.5, 9]}]}
    send(gm, {"do": "set-table", "options": {"party_vision": False}})
    send(gm, {"do": "add-scene", "name": "Snow", "layout": layout, "show": True})
    scenes = opened(gm, "Scenes")
    choose_file(gm, button(scenes, "Add the picture of Snow"), "snow.png", white.getvalue(), "image/png")
    until(gm, "clashgrid.board.picture?.pieces.version")
    finish(scenes)
    (left, y), (right, _) = point_of(gm, 4.2, 4.5), point_of(gm, 4.8, 4.5)
    with painted(gm):
        strip = gm.screenshot(clip={"x": left, "y": y, "width": right - left, "height": 1})
    darkest, lightest = Image.open(BytesIO(strip)).convert("L").getextrema()
    assert darkest < 60 and lightest > 220
