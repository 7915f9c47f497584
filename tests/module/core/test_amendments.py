from support.browser.pages import character, send, until, view
from support.server.clients import board_of


def test_a_page_that_explores_a_large_map_holds_what_a_fresh_one_does(serve, visit):
    server = serve()
    gm, player = visit(server.links["gm"], bare=True), visit(server.links["players"]["Vesper"])
    posts = [{"line": [x, y, x + 1, y + x % 3 / 2]} for x in range(3, 60, 4) for y in range(3, 60, 4)]
    mud = {"kind": "difficult", "squares": [[x, y] for x in range(60) for y in range(1, 60, 4)]}
    lamps = [{"at": [x, y], "radius": 1} for x in range(0, 60, 3) for y in range(0, 60, 6)]
    layout = {"size": [60, 60], "walls": posts, "terrain": [mud]}
    scene = {"name": "Field", "layout": layout, "dark": True, "lamps": lamps, "arrival": [[0, 0]], "show": True}
    send(gm, {"do": "add-scene", **scene})
    send(gm, {"do": "move", "by": character(gm, "Vesper")["id"], "to": [30, 22]})
    send(gm, {"do": "fog", "action": "reveal", "box": [40, 40, 59, 59]})
    send(gm, {"do": "fog", "action": "cover", "box": [45, 45, 50, 50]})
    send(gm, {"do": "undo"})
    until(player, f"clashgrid.view.rev === {view(gm)['rev']}")
    fresh = visit(server.links["players"]["Vesper"])
    assert board_of(view(player)) == board_of(view(fresh))
    assert len(view(player)["layouts"][view(player)["table"]["active"]]["walls"]) > 32
    assert view(player)["explored"] == view(gm)["explored"] is not None
