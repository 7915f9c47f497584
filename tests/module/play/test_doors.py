"""A player beside a secret door finds a wall, until the GM reveals it."""

from playwright.sync_api import expect

from support.browser.pages import click_square, point_of, send, view

HALL = """
name = "The Hall"
size = [8, 5]
walls = [[4, 0, 4, 2], [4, 3, 4, 5]]
doors = [{ line = [4, 2, 4, 3], secret = true, locked = true }]
characters = [{ name = "Ann", side = "players", at = [3, 2] }]
"""


def test_no_click_key_or_index_works_a_secret_door_and_a_locked_one_says_so(serve, visit):
    server = serve(encounter=HALL)
    gm, ann = visit(server.links["gm"], bare=True), visit(server.links["players"]["Ann"])
    before = view(ann)
    scene = before["table"]["active"]
    assert [wall["line"] for wall in before["layouts"][scene]["walls"]] == [[4, 0, 4, 5]]
    assert not before["scenes"][scene]["doors"]

    click_square(ann, 3, 2)
    ann.keyboard.press("d")
    ann.mouse.click(*point_of(ann, 4, 2.5))
    for door in (0, 1, [4, 2, 4, 3]):
        answer = ann.evaluate("(door) => clashgrid.connection.send({ do: 'door', door, open: true })", door)
        assert (answer["code"], answer["message"]) == ("invalid", "There is no such door.")
    assert view(gm)["rev"] == before["rev"]

    send(gm, {"do": "set-door", "door": 0, "secret": False})
    expect(ann.get_by_text("The GM reveals a secret door.")).to_be_visible()
    ann.mouse.click(*point_of(ann, 4, 2.5))
    expect(ann.get_by_role("alert")).to_contain_text("The door is locked.")

    send(gm, {"do": "set-door", "door": 0, "locked": False})
    ann.mouse.click(*point_of(ann, 4, 2.5))
    expect(ann.get_by_text("Ann opens a door.")).to_be_visible()
