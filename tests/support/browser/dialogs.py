"""Working the lobby and the GM's dialogs as a person would."""

import base64
import json
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from support.browser.pages import button, character, point_of, serious_violations
from support.server.forked import ForkedServer


def shared_lobby(tmp_path_factory):
    """The lobby's link. The tests of a file share the server, and each makes a table of its own."""
    with ForkedServer(tmp_path_factory.mktemp("host")) as server:
        yield server.links["host"]


def press(scope, name):
    button(scope, name).click()


def box(scope, label):
    return scope.get_by_label(label, exact=True)


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def dialog(page, title):
    found = page.get_by_role("dialog", name=title, exact=True)
    found.wait_for()
    return found


def opened(page, name, title=None):
    press(page, name)
    return dialog(page, title or name)


def finish(window, verb="Close"):
    """Presses the button that ends a dialog, and waits until it has."""
    press(window, verb)
    expect(window).to_have_count(0)


def accessible(page):
    violations = serious_violations(page)
    assert not violations, violations


def create_table(lobby, name="My table", game="Project Moon"):
    """Turns the lobby's page into the GM's page of a blank table."""
    lobby.get_by_role("button", name="New table").click()
    form = dialog(lobby, "New table")
    box(form, "Name").fill(name)
    box(form, "Game").select_option(label=game)
    press(form, "Create")
    dialog(lobby, "Getting started")
    return lobby


def add_character(page, name, side, start=None):
    window = opened(page, "Characters")
    box(window, "Name").fill(name)
    box(window, "Side").select_option(label=side)
    if start:
        box(window, "Start from").select_option(label=start)
    press(window, "Add")
    expect(button(window, f"Sheet of {name}")).to_be_visible()
    finish(window)
    return character(page, name)["id"]


def from_list(page, name, title):
    """Opens a dialog from a row of the list of characters, which stays open under it."""
    press(opened(page, "Characters"), name)
    return dialog(page, title)


def add_effect(page, item, name):
    press(item, "Add effect")
    page.get_by_role("searchbox").fill(name)
    page.keyboard.press("Enter")
    line = item.get_by_role("group", name=name, exact=True)
    expect(line).to_be_visible()
    return line


def write_effect(page, name, host, when, condition, outcome):
    """Begins a homebrew effect that costs 1 EP and has one rule, and returns the open editor."""
    editor = opened(page, "Homebrew")
    press(editor, "Add effect")
    box(editor, "Name").fill(name)
    box(editor, host).fill("1")
    press(editor, "Rule")
    for part, choice in {"When": when, "If": condition, "Then": outcome}.items():
        editor.get_by_role("combobox", name=part, exact=True).select_option(label=choice)
    return editor


def drag(page, start, end):
    page.mouse.move(*point_of(page, *start))
    page.mouse.down()
    page.mouse.move(*point_of(page, *end), steps=6)
    page.mouse.up()


def choose_file(page, opener, name, data, kind="application/octet-stream"):
    with page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": data})


def copied(page, scope, name="Copy link"):
    page.context.grant_permissions(["clipboard-read"])
    press(scope, name)
    return page.evaluate("navigator.clipboard.readText()")


def png(width, height):
    data = BytesIO()
    Image.new("RGB", (width, height), "#445566").save(data, "PNG")
    return data.getvalue()


def universal_vtt():
    """20 by 12 squares, with one wall, one object outline and one open portal."""

    def points(*pairs):
        return [{"x": x, "y": y} for x, y in pairs]

    document = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 20, "y": 12}, "pixels_per_grid": 10},
        "line_of_sight": [points((1, 1), (4, 1))],
        "objects_line_of_sight": [points((1, 10), (3, 10))],
        "portals": [{"bounds": points((4, 1), (5, 1)), "closed": False}],
        "image": base64.b64encode(png(200, 120)).decode(),
    }
    return json.dumps(document).encode()
