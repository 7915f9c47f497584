"""Groups, the menu, drawings and pins, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from support.browser.pages import (
    button,
    caught_up,
    character,
    click_square,
    drag_token,
    hover_square,
    point_of,
    send,
    serious_violations,
    tap_square,
    until,
    view,
)
from support.server.yard import YARD

CELLAR = """
name = "Cellar"
size = [16, 10]
walls = [[12, 0, 12, 10]]
options = { party_vision = true }
characters = [
    { name = "Ann", side = "players", at = [1, 1], initiative = 30, max_hp = 50 },
    { name = "Bea", side = "players", at = [1, 3], initiative = 20, max_hp = 50 },
    { name = "Rat", at = [5, 2], max_hp = 50 },
    { name = "Bat", at = [6, 2], max_hp = 50 },
    { name = "Cat", at = [6, 4], max_hp = 50 },
]
"""
VERMIN = ("Rat", "Bat", "Cat")


@pytest.fixture
def server(serve):
    return serve(encounter=CELLAR)


@pytest.fixture
def join(server, visit):
    def join(name="gm", **options):
        page = visit(server.links["players"].get(name) or server.links[name], **options)
        until(page, "clashgrid.board.hands !== null")
        return page

    return join


def each(page, field, names=VERMIN):
    by_name = {found["name"]: found for found in view(page)["characters"].values()}
    return [by_name[name].get(field) for name in names]


def shifted(page, gesture, *arguments):
    page.keyboard.down("Shift")
    gesture(page, *arguments)
    page.keyboard.up("Shift")


def right_click(page, x, y):
    page.mouse.click(*point_of(page, x + 0.5, y + 0.5), button="right")


def pick(page, name):
    page.get_by_role("menuitem", name=name, exact=True).click()


def selected(page):
    return page.get_by_role("group", name="Selection")


class Finger:
    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)

    def _touch(self, kind, *squares):
        places = (point_of(self.page, x + 0.5, y + 0.5) for x, y in squares)
        points = [{"x": x, "y": y} for x, y in places]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def hold(self, square):
        self._touch("touchStart", square)
        expect(self.page.get_by_role("menu")).to_be_visible()

    def lift(self, over=None):
        if over:
            self._touch("touchMove", over)
        self._touch("touchEnd")

    def drag(self, start, end):
        self._touch("touchStart", start)
        self.lift(end)


def test_a_boxed_group_moves_as_one_and_comes_back_in_one_undo(join):
    gm, ann = join(), join("Ann")
    shifted(gm, drag_token, (4, 1), (7, 5))
    expect(selected(gm)).to_contain_text("3 selected")
    drag_token(gm, (5, 2), (6, 2))
    assert each(gm, "at") == [[6, 2], [7, 2], [7, 4]]
    gm.keyboard.press("Shift+ArrowDown")
    caught_up(gm, ann)
    assert each(ann, "at") == [[6, 3], [7, 3], [7, 5]]
    expect(gm.locator(".undo")).to_contain_text("Undo placing 3 characters")
    gm.keyboard.press("Control+z")
    assert each(gm, "at") == [[6, 2], [7, 2], [7, 4]]

    drag_token(gm, (6, 2), (1, 1))
    expect(gm.get_by_role("alert")).to_contain_text("Someone is standing there")
    until(gm, "clashgrid.expected.size === 0")
    assert each(gm, "at") == [[6, 2], [7, 2], [7, 4]]

    send(gm, {"do": "start"})
    send(gm, {"do": "remove-character", "character": character(gm, "Cat")["id"]})
    expect(selected(gm)).to_contain_text("2 selected")
    gm.keyboard.press("Escape")
    expect(selected(gm)).to_have_count(0)


def test_the_menu_reveals_a_group_of_which_only_some_are_hidden(join):
    gm = join()
    send(gm, {"do": "set", "character": character(gm, "Rat")["id"], "hidden": True})
    click_square(gm, 5, 2)
    shifted(gm, click_square, 6, 2)
    right_click(gm, 5, 2)
    pick(gm, "Reveal")
    assert not any(each(gm, "hidden"))


def test_the_menu_of_a_door_reveals_and_unlocks_it_for_a_player_to_open(join):
    gm, ann = join(), join("Ann")
    scene = view(gm)["table"]["active"]
    door = {"line": [2, 2, 3, 2], "secret": True, "locked": True}
    send(gm, {"do": "edit-scene", "scene": scene, "add_doors": [door]})
    caught_up(gm, ann)
    right_click(ann, 2, 1)
    expect(ann.get_by_role("menuitem").first).to_contain_text("Ping")
    ann.keyboard.press("Escape")

    for entry in ("Reveal the door", "Unlock the door"):
        right_click(gm, 2, 1)
        pick(gm, entry)
    caught_up(gm, ann)
    right_click(ann, 2, 1)
    expect(ann.get_by_role("menuitem").filter(has_text="door")).to_have_count(1)
    pick(ann, "Open the door")
    assert view(ann)["scenes"][scene]["doors"] == [{**door, "open": True, "secret": False, "locked": False}]


def test_the_menu_hides_springs_hurts_and_afflicts_those_who_were_shift_clicked(join):
    gm = join()
    click_square(gm, 5, 2)
    shifted(gm, click_square, 6, 2)
    right_click(gm, 5, 2)
    assert serious_violations(gm) == []
    pick(gm, "Hide")
    assert each(gm, "hidden") == [True, True, None]

    send(gm, {"do": "start"})
    right_click(gm, 6, 2)
    pick(gm, "Spring")
    assert not any(each(gm, "lurking"))

    right_click(gm, 6, 2)
    pick(gm, "Damage or heal…")
    expect(gm.get_by_label("Amount")).to_be_focused()
    gm.keyboard.type("12\n")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    assert [numbers["hp"][0] for numbers in each(gm, "numbers")] == [38, 38, 50]

    right_click(gm, 6, 2)
    pick(gm, "Status…")
    gm.get_by_role("dialog").get_by_role("combobox").select_option("Burn")
    button(gm, "Add").click()
    assert each(gm, "statuses") == [{"Burn": 1}, {"Burn": 1}, None]


def test_copies_are_pasted_into_another_scene_even_once_their_models_are_deleted(join):
    gm = join()
    send(gm, {"do": "add-scene", "name": "Attic", "layout": {"size": [8, 8]}})
    attic = [*view(gm)["scenes"]][-1]
    shifted(gm, drag_token, (4, 1), (7, 5))
    gm.keyboard.press("Control+c")
    hover_square(gm, 8, 5)
    gm.keyboard.press("Control+v")
    assert each(gm, "at", [f"{name} 2" for name in VERMIN]) == [[8, 5], [9, 5], [9, 7]]

    until(gm, "clashgrid.board.hands.selection.members.every((id) => view.characters[id].name.endsWith('2'))")
    shifted(gm, drag_token, (4, 1), (7, 5))
    gm.keyboard.press("Delete")
    assert len(view(gm)["characters"]) == 2

    gm.evaluate("(id) => clashgrid.lookAt(id)", attic)
    right_click(gm, 1, 1)
    pick(gm, "Paste")
    assert each(gm, "at") == [[1, 1], [2, 1], [2, 3]]
    assert each(gm, "scene") == [attic] * 3


def test_delete_spares_typing_and_asks_before_it_takes_one_of_the_party(join):
    gm = join()
    click_square(gm, 1, 1)
    chat = gm.get_by_role("textbox", name="Chat")
    chat.fill("xhi")
    chat.press("Home")
    chat.press("Delete")
    expect(chat).to_have_value("hi")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    gm.locator(".surface").press("Delete")
    button(gm.get_by_role("dialog"), "Remove").click()
    button(gm.locator(".toast"), "Undo").click()
    assert len(view(gm)["characters"]) == 5


def test_the_keyboard_alone_selects_opens_the_menu_and_lists_the_keys(join):
    gm = join()
    hover_square(gm, 5, 2)
    gm.locator(".surface").focus()
    for key in ("Shift+Enter", "ArrowRight", "Shift+Enter", "m", "Enter"):
        gm.keyboard.press(key)
    assert each(gm, "hidden") == [True, True, None]
    gm.keyboard.press("m")
    gm.keyboard.press("h")
    expect(gm.get_by_role("menu")).to_have_count(0)
    assert not any(each(gm, "hidden"))
    gm.keyboard.press("?")
    expect(gm.get_by_role("dialog")).to_contain_text("Select by a box")
    assert serious_violations(gm) == []


def test_a_finger_selects_by_a_box_and_opens_the_menu_by_a_long_press(join):
    gm = join(phone=True)
    button(gm, "Show the whole map").tap()
    finger = Finger(gm)
    button(gm, "Select several").tap()
    finger.drag((4, 1), (7, 3))
    expect(selected(gm)).to_contain_text("2 selected")
    tap_square(gm, 6, 4)
    expect(selected(gm)).to_contain_text("3 selected")

    finger.hold((5, 2))
    finger.lift(over=(7, 2))
    expect(gm.get_by_role("menu")).to_have_count(0)
    assert each(gm, "at") == [[7, 2], [8, 2], [8, 4]]

    finger.hold((7, 2))
    finger.lift()
    gm.get_by_role("menuitem", name="Hide").tap()
    assert each(gm, "hidden") == [True] * 3


def test_everyone_draws_and_a_player_erases_only_their_own(join):
    gm, ann = join(), join("Ann")
    for page, row in ((gm, 6), (ann, 8)):
        button(page, "Draw").click()
        drag_token(page, (2, row), (14, row))
    button(ann, "Label").click()
    click_square(ann, 4, 7)
    ann.get_by_label("Text", exact=True).fill("<b>Here</b>")
    ann.keyboard.press("Enter")
    until(gm, "Object.keys(view.drawings).length === 3")
    assert serious_violations(ann) == []
    ann.reload()
    gms, own, label = view(ann)["drawings"].values()
    assert max(x for x, _ in gms["lines"][0]) < 12 < max(x for x, _ in own["lines"][0])
    assert label["text"] == "<b>Here</b>"

    button(ann, "Draw").click()
    button(ann, "Eraser").click()
    drag_token(ann, (9, 5), (9, 9))
    assert list(view(ann)["drawings"].values()) == [gms, label]

    button(gm, "Eraser").click()
    button(gm, "Erase all").click()
    button(gm.get_by_role("dialog"), "Erase").click()
    until(ann, "Object.keys(view.drawings).length === 0")


def test_a_pin_is_written_moved_and_read_by_the_gm_alone(join):
    gm, ann = join(), join("Ann")
    right_click(gm, 3, 6)
    pick(gm, "Add a pin…")
    gm.get_by_role("dialog").get_by_label("Name").fill("Loose stone")
    gm.get_by_role("dialog").get_by_label("Notes").fill("A key\nlies under it")
    button(gm, "Add").click()
    expect(gm.get_by_role("dialog")).to_have_count(0)
    drag_token(gm, (3, 6), (4, 7))
    [(id, pin)] = view(gm)["pins"].items()
    assert pin["at"] == [4, 7]

    click_square(gm, 4, 7)
    notes = gm.get_by_role("dialog").get_by_label("Notes")
    expect(notes).to_have_value("A key\nlies under it")
    send(gm, {"do": "edit-pin", "pin": id, "edit": {"was": {"name": "Loose stone"}, "now": {"name": "Stone"}}})
    notes.fill("Empty")
    button(gm, "Save").click()
    assert view(gm)["pins"][id] == pin | {"name": "Stone", "notes": "Empty"}

    hover_square(gm, 3, 7)
    gm.locator(".surface").press("ArrowRight")
    expect(gm.locator("main > [role=status]").last).to_contain_text("pin Stone")

    caught_up(gm, ann)
    assert view(ann)["pins"] == {}
    right_click(ann, 5, 2)
    expect(ann.get_by_role("menuitem")).to_have_text(["PingP", "Write a label…", "Keys and gestures?"])


def test_a_finger_writes_a_label_and_aiming_puts_the_pencil_down(serve, visit):
    server = serve(encounter=YARD)
    gm, ann = visit(server.links["gm"], bare=True), visit(server.links["players"]["Ann"], phone=True)
    button(ann, "Draw").tap()
    button(ann, "Label").tap()
    tap_square(ann, *character(ann, "Ann")["at"])
    expect(ann.get_by_label("Text", exact=True)).to_be_focused()
    ann.keyboard.type("Me\n")
    until(gm, "Object.values(view.drawings)[0]?.text === 'Me'")
    send(gm, {"do": "start"})
    ann.locator("button.offer").first.tap()
    until(ann, "clashgrid.board.aim.aiming && !clashgrid.board.tool")
