"""The editors draw what a game adds to the sheet, with no client code of its own."""

from support.browser.dialogs import box, finish, from_list, group, press
from support.browser.pages import until, view
from support.server.other_games import rules_with
from support.server.process import Server


def test_a_games_own_fields_and_items_are_edited(tmp_path, monkeypatch, visit):
    rules_with(["project_moon", "snowballs"], tmp_path, monkeypatch)
    with Server(tmp_path, "--demo", "snowballs") as server:
        gm = visit(server.links["gm"])
        sheet = from_list(gm, "Sheet of Ann", "Ann: sheet")
        box(sheet, "Throwing arm").fill("5")
        box(sheet, "Mittens").check()
        press(sheet, "Add scarf")
        box(group(sheet, "Scarf 1"), "Padding").fill("3")
        finish(sheet, "Save")
        until(gm, "view.sheets.c1.mittens")
        saved = view(gm)["sheets"]["c1"]
        assert saved["arm"] == 5
        assert [(scarf["name"], scarf["padding"]) for scarf in saved["scarves"]] == [("Scarf 1", 3)]
