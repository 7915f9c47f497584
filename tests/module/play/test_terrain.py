"""A move's preview shows what terrain costs, and no drag goes into a hazard unwarned."""

import pytest
from playwright.sync_api import expect

from support.browser.pages import button, character, drag_token, send

YARD = """
name = "The Yard"
game = "{game}"
size = [12, 6]
terrain = [
  {{ kind = "difficult", squares = [[1, 4], [1, 5], [2, 4], [2, 5], [0, 4], [0, 5]] }},
  {{ kind = "hazard", status = "Burn", amount = "2", squares = [[3, 0], [3, 1], [3, 2], [3, 3], [3, 4], [3, 5]] }},
]
doors = [{{ line = [0, 0, 1, 0], secret = true }}, {{ line = [1, 2, 2, 2], locked = true }}]
characters = [{{ name = "Ann", side = "players", at = [1, 2], initiative = 40 }}, {{ name = "Bob", at = [11, 0] }}]
"""


@pytest.mark.parametrize("game", ["project-moon", "rifts"])
def test_a_drag_into_a_hazard_waits_for_a_second_word(serve, visit, game):
    server = serve(encounter=YARD.format(game=game))
    send(visit(server.links["gm"], bare=True), {"do": "start"})
    ann = visit(server.links["players"]["Ann"])
    expect(button(ann, "End turn")).to_be_visible()

    drag_token(ann, (1, 2), (4, 2))
    expect(ann.get_by_text("This enters a hazard: 2 Burn.")).to_be_visible()
    assert character(ann, "Ann")["at"] == [1, 2]
    button(ann, "Move here").click()
    expect(ann.get_by_text("hazard, 2")).to_be_visible()
    assert character(ann, "Ann")["at"] == [4, 2]
