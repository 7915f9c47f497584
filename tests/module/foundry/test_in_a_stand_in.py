"""The built module in Chromium, on another origin than the real server. It proves our logic, not Foundry's."""

import json
import re
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from support.browser.foundry import Foundry
from support.browser.pages import button, offer, open_page
from support.generated.foundry_actors import actor, item, line, sword
from support.server.process import key_of

ENCOUNTER = """
name = "Night shift"
map = "....\\n...."
[[characters]]
name = "Ann"
side = "players"
at = [0, 0]
initiative = 30
max_hp = 900
max_st = 900
outfit = { name = "Coat", effects = ["Magazine 2"] }
weapons = [{ name = "Rifle", kind = "ranged" }]
skills = [{ name = "Star", effects = ["Shooting Star"] }]
"""
SIZE, PADDING = 100, 200
SCENE = {
    "grid": {"type": 1, "diagonals": 0},
    "dimensions": {"size": SIZE, "sceneX": PADDING, "sceneY": PADDING, "sceneWidth": 1600, "sceneHeight": 1600},
}
GATE = {"line": [2, 12, 3, 12], "open": False, "secret": False, "locked": False}
FAR = {**GATE, "line": [9, 0, 9, 5], "secret": True}
TOUGH = {"hp": {"maxMisc": 900}, "st": {"maxMisc": 900}}


def point(x, y):
    return {"x": PADDING + x * SIZE, "y": PADDING + y * SIZE}


def token(name, x, y, **fields):
    return {
        "_id": name,
        "name": name,
        "width": 1,
        "height": 1,
        "hidden": False,
        "actorId": name,
        **point(x, y),
        **fields,
    }


def wall(name, *line, **fields):
    corners = [PADDING + at * SIZE for at in line]
    return {"_id": name, "c": corners, "move": 20, "sight": 20, "dir": 0, "door": 0, "ds": 0, **fields}


class World:
    """A Foundry world with two GMs and a player, and a Clashgrid server that admits it."""

    def __init__(self, foundry, server, visit):
        self.foundry, self.server, self.visit, self.pages = foundry, server, visit, {}
        for user in ("gm1", "gm2", "player"):
            foundry.create("User", _id=user, isGM=user != "player")
        foundry.create("Scene", _id="docks", name="Docks", **SCENE)
        thug = actor(sword("Cleaver"), item("outfit", "Apron", line("Magazine")), attributes=TOUGH)
        for data in (
            token("Ann", 2, 12, owner="player", disposition=1),
            token("Thug", 5, 12, exported=thug),
            token("Lurker", 6, 14, hidden=True, exported=actor(sword("Stiletto"))),
        ):
            foundry.create("Token", "docks", **data)
        for data in (wall("pier", 0, 12, 2, 12), wall("gate", 2, 12, 3, 12, door=1), wall("far", 9, 0, 9, 5, door=2)):
            foundry.create("Wall", "docks", **data)

    def enter(self, user, join=True):
        page = self.pages[user] = self.visit(f"{self.foundry.url}/game.html?user={user}")
        button(page, "Clashgrid").click()
        if join:
            paste(page, self.server.links["players"]["Ann"] if user == "player" else self.server.links["gm"])
            wait(page, "game.user.getFlag('clashgrid', 'seat')")
        return page

    def exit(self, user):
        self.pages.pop(user).close()
        self.foundry.write({"action": "update", "kind": "User", "data": {"_id": user, "active": False}})

    def command(self, **command):
        """As the GM would from any other page, with a connection of its own."""
        answer = self.ask("(table, command) => table.send(command)", command)
        assert answer["ok"], answer

    def view(self):
        return self.ask("(table) => table.view")

    def ask(self, function, argument=None):
        script = f"""async ([link, argument]) => {{
            const table = await (await import("/modules/clashgrid/core/index.js")).connect(link);
            try {{ return await ({function})(table, argument); }} finally {{ table.close(); }}
        }}"""
        return next(iter(self.pages.values())).evaluate(script, [self.server.links["gm"], argument])

    def character(self, name):
        return next({**one, "id": id} for id, one in self.view()["characters"].items() if one["name"] == name)

    def map(self):
        view = self.view()
        return view["layouts"][view["table"]["active"]] | view["scenes"][view["table"]["active"]]

    def written(self, kind, action="update"):
        """Who wrote what, once every client has gone quiet. An echo loop never does."""
        for _ in range(40):
            count = len(self.foundry.writes)
            for page in self.pages.values():
                wait(page, f"standIn.progress.seen >= {count} && !standIn.progress.pending.size")
            page.wait_for_timeout(250)
            if count == len(self.foundry.writes):
                made = (write for write in self.foundry.writes if "user" in write and write["kind"] == kind)
                return [(write["user"], write["data"]) for write in made if write["action"] == action]
        pytest.fail("The clients keep writing.")

    def strike(self, by, target):
        self.command(do="attack", by=self.character(by)["id"], target=self.character(target)["id"], force=True)
        while questions := self.view()["questions"]:
            self.command(do="answer", prompt=questions[0]["id"])


@pytest.fixture
def world(serve, visit, profiles):
    with Foundry() as foundry:
        yield World(foundry, serve("--allow-origin", foundry.url, encounter=ENCOUNTER), visit)
        assert profiles.take_back() == []


@pytest.fixture
def gm(world):
    """A GM who has sent the scene."""
    return send_scene(world.enter("gm1"))


def wait(page, condition):
    page.wait_for_function(f"() => {condition}", polling=50)


def paste(page, link):
    page.get_by_label("Your Clashgrid link").fill(link)
    button(page, "Join").click()


def send_scene(page):
    page.evaluate("document.querySelector('.toast')?.remove()")
    button(page, "Send this scene").click()
    expect(page.locator(".toast")).to_contain_text("Sent")
    return page


def drag(page, name, *squares):
    """Whether Foundry made the move at once."""
    waypoints = [{**point(*square), "explicit": True} for square in squares]
    return page.evaluate("([name, waypoints]) => canvas.scene.tokens.get(name).move(waypoints)", [name, waypoints])


def stands(page, name, x, y):
    wait(
        page,
        f"(({{ x, y }}) => x === {point(x, y)['x']} && y === {point(x, y)['y']})(canvas.scene.tokens.get('{name}'))",
    )


def update(page, collection, name, **change):
    page.evaluate(f"(change) => void canvas.scene.{collection}.get('{name}').update(change)", change)


def shows_door(page, name, door, ds):
    wait(page, f"(({{ door, ds }}) => door === {door} && ds === {ds})(canvas.scene.walls.get('{name}'))")


def lit(x, y):
    return f"canvas.interface.grid.highlightLayers.clashgrid?.get('{point(x, y)['x']},{point(x, y)['y']}')"


def click_square(page, x, y):
    centre = point(x + 0.5, y + 0.5)
    page.mouse.click(400 + centre["x"] * 0.4, centre["y"] * 0.4)


TRACKER = """[...game.combats]
    .map(({ round, turn, turns }) => [round, turns[turn]?.name, ...turns.map(({ tokenId }) => tokenId)]).join()"""


def test_a_scene_arrives_whole_and_sending_it_again_adds_only_what_is_new(world, gm):
    view, drawn = world.view(), world.map()
    assert (drawn["name"], drawn["size"]) == ("Docks", [16, 16])
    assert drawn["walls"] == [{"line": [0, 12, 2, 12]}]
    assert drawn["doors"] == [GATE, FAR]
    assert [(one["name"], one["side"], one["at"], one.get("hidden")) for one in view["characters"].values()] == [
        ("Ann", "players", [2, 12], None),
        ("Thug", "enemies", [5, 12], None),
        ("Lurker", "enemies", [6, 14], True),
    ]
    assert [sheet["weapons"][0]["name"] for sheet in view["sheets"].values()] == ["Rifle", "Cleaver", "Stiletto"]
    send_scene(gm)
    assert world.view() == view

    gm.evaluate("canvas.scene.tokens.get('Thug').delete()")
    world.foundry.create("Token", "docks", **token("Crate", 8, 8, width=2, height=2, exported={"type": "loot"}))
    world.foundry.create("Token", "docks", **token("Shade", 1, 1, hidden=True, disposition=0, exported=actor()))
    world.foundry.create("Token", "docks", **token("Spare", -2, 0))
    wait(gm, "canvas.scene.tokens.has('Spare')")
    send_scene(gm)
    cast = {one["name"]: (one["size"], one["side"]) for one in world.view()["characters"].values()}
    assert cast == {"Ann": (1, "players"), "Lurker": (1, "enemies"), "Crate": (2, "enemies"), "Shade": (1, "neutral")}
    expect(gm.get_by_text("Spare is off the map")).to_be_visible()
    expect(gm.get_by_text("A plain sheet stands in")).to_be_visible()
    headers = {"Authorization": f"Bearer {key_of(world.server.links['watch'])}"}
    with build_opener(ProxyHandler({})).open(Request(f"{world.server.url}api/log", headers=headers)) as log:
        assert set(re.findall("Crate|Lurker|Shade", log.read().decode())) == {"Crate"}


def test_the_party_follows_to_a_second_scene_but_not_to_a_hex_grid(world, gm):
    world.foundry.create("Scene", _id="hexes", name="Hexes", **SCENE | {"grid": {"type": 2}})
    world.foundry.create("Scene", _id="roof", name="Roof", **SCENE | {"grid": {"type": 1, "diagonals": 4}})
    world.foundry.create("Token", "roof", **token("ann", 7, 3))
    wait(gm, "game.scenes.get('roof')?.tokens.size")
    gm.evaluate("standIn.viewScene('hexes')")
    button(gm, "Send this scene").click()
    expect(gm.get_by_role("alert")).to_contain_text("needs a square grid")
    gm.evaluate("standIn.viewScene('roof')")
    send_scene(gm)
    expect(gm.get_by_text("Set Foundry’s rule to Equidistant")).to_be_visible()
    view, ann = world.view(), world.character("Ann")
    assert (len(view["scenes"]), len(view["characters"])) == (3, 3)
    assert (ann["scene"], ann["at"]) == (view["table"]["active"], [7, 3])
    assert world.written("Token") == []


def test_a_scene_keeps_its_vision_its_secret_tokens_its_levels_and_its_worlds_sanity_formula(world):
    create = world.foundry.create
    create("Scene", _id="inn", name="Inn", tokenVision=True, **SCENE)
    for level in ("Ground", "Cellar"):
        create("Level", "inn", _id=level, name=level)
        create("Wall", "inn", **wall(level, 0, len(level) + (level == "Cellar"), 9, 9, levels=[level]))
    create("Token", "inn", **token("Ann", 1, 1, level="Ground"))
    create("Token", "inn", **token("Spy", 2, 1, level="Ground", disposition=-2, exported=actor()))
    create("Token", "inn", **token("Rat", 3.5, 1.5, level="Ground", width=0.5, height=0.5))
    create("Token", "inn", **token("Ghoul", 4, 1, level="Cellar"))
    gm = world.enter("gm1")
    gm.evaluate("game.settings.register('projectmoonttrpg', 'sanityFormula', { default: 'maxos1' })")
    gm.evaluate("standIn.viewScene('inn', 'Ground')")
    send_scene(gm)
    view, spy = world.view(), world.character("Spy")
    assert (world.map()["name"], world.map()["walls"]) == ("Inn: Ground", [{"line": [0, 6, 9, 9]}])
    assert {one["name"]: one["at"] for one in view["characters"].values()} == {
        "Ann": [1, 1],
        "Spy": [2, 1],
        "Rat": [3, 1],
    }
    assert (view["table"]["options"]["party_vision"], spy["hidden"], spy["numbers"]["sp"][1]) == (True, True, 18)
    assert world.written("Token") == []
    world.command(do="place", character=world.character("Rat")["id"], at=[5, 2])
    stands(gm, "Rat", 5.25, 2.25)


def test_a_paused_move_holds_up_nothing_and_a_reissued_link_stays_in_foundry(world, gm):
    gm.evaluate("canvas.scene.tokens.get('Thug').paused = true")
    thug, ann = world.character("Thug")["id"], world.character("Ann")["id"]
    world.command(do="place", character=thug, at=[6, 12])
    wait(gm, "canvas.scene.tokens.get('Thug').stop")
    world.command(do="place", character=ann, at=[3, 13])
    stands(gm, "Ann", 3, 13)
    world.command(do="place", character=thug, at=[7, 12])
    stands(gm, "Thug", 7, 12)

    button(gm, "Invites").click()
    reissue = button(gm.get_by_role("listitem", name="GM", exact=True), "Reissue")
    reissue.click()
    expect(reissue).to_have_attribute("data-keyboard-focus", "true")
    button(gm.get_by_role("dialog", name="Reissue"), "Reissue").click()
    wait(gm, f"!/{key_of(world.server.links['gm'])}|^{{}}$/.test(localStorage['clashgrid.seats'])")
    send_scene(gm)
    assert gm.url.startswith(world.foundry.url)


def test_a_move_is_held_then_applied_once_or_explained(world, gm):
    player = world.enter("player", join=False)
    assert not drag(player, "Ann", (3, 12))
    expect(player.get_by_role("alert")).to_contain_text("Join its table")
    paste(player, world.server.links["players"]["Ann"])
    world.enter("gm2")
    button(gm, "Start combat").click()
    wait(player, lit(3, 13))
    assert not drag(player, "Ann", (15, 15))
    expect(player.get_by_role("alert")).to_contain_text("within 6 squares")
    assert not drag(player, "Ann", (2, 14), (4, 14))
    stands(player, "Ann", 4, 14)
    assert world.character("Ann")["at"] == [4, 14]
    [(writer, change)] = world.written("Token")
    assert writer == "gm1"
    assert [{"x": step["x"], "y": step["y"]} for step in change["waypoints"]][:2] == [point(2, 13), point(2, 14)]

    assert not drag(gm, "Thug", (7, 12))
    button(gm, "Force").click()
    stands(player, "Thug", 7, 12)
    stands(gm, "Thug", 7, 12)
    button(gm, "Undo").click()
    stands(player, "Thug", 5, 12)
    assert [change["waypoints"][0]["action"] for _, change in world.written("Token")] == ["walk", "walk", "displace"]
    button(gm, "Unlink scene").click()
    wait(player, "game.settings.get('clashgrid', 'links').docks.off")
    assert drag(player, "Ann", (15, 15))
    stands(gm, "Ann", 15, 15)
    send_scene(gm)
    assert [one["at"] for one in world.view()["characters"].values()] == [[15, 15], [5, 12], [6, 14]]


def test_locks_and_secrets_follow_in_both_directions(world, gm):
    update(gm, "walls", "gate", ds=2)
    update(gm, "walls", "far", ds=1)
    shows_door(gm, "gate", door=1, ds=2)
    shows_door(gm, "far", door=1, ds=1)
    assert world.map()["doors"] == [{**GATE, "locked": True}, {**FAR, "open": True, "secret": False}]
    update(gm, "walls", "far", door=2, ds=2)
    shows_door(gm, "far", door=2, ds=2)
    world.command(do="set-door", door=GATE["line"], locked=False, secret=True)
    shows_door(gm, "gate", door=2, ds=0)
    world.command(do="undo")
    shows_door(gm, "gate", door=1, ds=2)
    update(gm, "walls", "gate", door=0)
    world.written("Wall")
    drawn = world.map()
    assert (drawn["doors"], drawn["walls"][-1]) == ([{**FAR, "locked": True}], {"line": GATE["line"]})


def test_a_player_alone_works_and_mirrors_only_the_doors_in_sight(world, gm):
    player = world.enter("player")
    world.foundry.create("Wall", "docks", **wall("partition", 0, 6, 16, 6))
    world.foundry.create("Wall", "docks", **wall("unseen", 1, 2, 2, 2, door=1))
    wait(gm, "canvas.scene.walls.get('unseen')")
    world.written("Wall")
    world.command(do="set-table", options={"party_vision": True})
    world.command(do="fog", action="reset")
    update(player, "walls", "unseen", ds=1)
    expect(player.get_by_role("alert")).to_contain_text("no such door")

    ann = world.character("Ann")["id"]
    world.command(do="place", character=ann, at=[12, 2])
    world.command(do="door", door=GATE["line"], open=True)
    shows_door(player, "gate", door=1, ds=1)
    world.exit("gm1")
    world.command(do="place", character=ann, at=[1, 2])
    stands(player, "Ann", 1, 2)
    update(player, "walls", "unseen", ds=1)
    shows_door(player, "unseen", door=1, ds=1)
    assert [(user, change["_id"]) for user, change in world.written("Wall")] == [("gm1", "gate"), ("player", "unseen")]


def test_doors_walls_and_hidden_flags_stay_in_step(world, gm):
    player = world.enter("player")
    update(player, "walls", "gate", ds=1)
    wait(player, "canvas.scene.walls.get('gate').ds === 1")
    assert world.map()["doors"][0]["open"]
    world.command(do="place", character=world.character("Ann")["id"], at=[8, 15])
    update(player, "walls", "gate", ds=0)
    expect(player.get_by_role("alert")).to_contain_text("beside the door")
    world.command(do="door", door=0, open=False)
    wait(player, "canvas.scene.walls.get('gate').ds === 0")
    assert [(user, change["ds"]) for user, change in world.written("Wall")] == [("gm1", 1), ("gm1", 0)]

    update(gm, "tokens", "Lurker", hidden=False)
    wait(player, "!canvas.scene.tokens.get('Lurker').hidden")
    assert "hidden" not in world.character("Lurker")
    world.command(do="set", character=world.character("Thug")["id"], hidden=True)
    wait(player, "canvas.scene.tokens.get('Thug').hidden")


def test_an_attack_is_aimed_on_the_canvas_answered_in_a_window_and_posted_once(world, gm):
    second, player = world.enter("gm2"), world.enter("player")
    button(gm, "Start combat").click()
    expect(player.get_by_text("Your turn, Ann")).to_be_visible()
    offer(player, "Star").click()
    wait(player, lit(7, 13))
    click_square(player, 5, 12)
    wait(player, f"{lit(4, 12)}?.alpha === 0.5")
    click_square(player, 5, 12)
    gm.get_by_role("region", name="Your answer").get_by_role("button", name="Block").first.click()
    for page in (gm, second, player):
        expect(page.locator("#chat .clash")).to_have_count(1)
        expect(page.locator("#chat .clash")).to_contain_text("Rifle")
        expect(page.get_by_role("region", name="Your answer")).to_have_count(0)
    assert [user for user, _ in world.written("ChatMessage", "create")] == ["gm1"]

    world.exit("gm1")
    world.command(do="attack", by=world.character("Thug")["id"], target=world.character("Ann")["id"], force=True)
    expect(player.get_by_role("region", name="Your answer")).to_contain_text("Thug")
    player.get_by_role("region", name="Your answer").locator("button.offer").last.click()
    expect(player.locator("#chat .clash")).to_have_count(2)
    assert [user for user, _ in world.written("ChatMessage", "create")] == ["gm1", "gm2"]


def test_the_turn_of_a_character_with_no_actor_is_nobodys_in_the_tracker(world, gm):
    world.command(do="add-character", recruit={"sheet": {"name": "Stray", "initiative": 99}})
    button(gm, "Start combat").click()
    wait(gm, f"{TRACKER} === '1,,Ann,Thug'")
    world.command(do="end-turn")
    wait(gm, f"{TRACKER} === '1,Ann,Ann,Thug'")
    assert -1 not in [data.get("turn") for _, data in world.written("Combat")]


def test_the_tracker_mirrors_the_public_order_and_the_world_holds_no_secret(world, gm):
    player = world.enter("player")
    button(gm, "Start combat").click()
    wait(player, f"{TRACKER} === '1,Ann,Ann,Thug'")
    ann, thug, lurker = (world.character(name)["id"] for name in ("Ann", "Thug", "Lurker"))
    world.command(do="set", character=lurker, lurking=False)
    world.command(do="reorder", order=[thug, ann, lurker])
    wait(player, f"{TRACKER} === '1,Ann,Thug,Ann'")
    gm.evaluate("[...game.combats][0].previousTurn()")
    expect(gm.get_by_role("alert")).to_contain_text("Undo")
    gm.evaluate("[...game.combats][0].nextTurn()")
    wait(player, f"{TRACKER} === '1,Thug,Thug,Ann'")
    gm.evaluate("[...game.combats][0].nextTurn()")
    wait(player, f"{TRACKER} === '1,,Thug,Ann'")
    assert world.view()["combat"]["turn"] == lurker
    world.command(do="say", text="a whisper", whisper=True)
    world.strike("Thug", "Ann")
    gm.evaluate("[...game.combats][0].delete()")
    wait(player, "!game.combats.size")
    assert world.view()["combat"] is None
    expect(player.locator("#chat .summary")).to_contain_text("Thug")

    world.written("Combat")
    ours = [write for write in world.foundry.writes if "user" in write]
    tracked = [w for w in ours if w["kind"] == "Combatant" or (w["kind"], w["action"]) == ("Combat", "update")]
    assert not any(write["turnEvents"] for write in tracked)
    assert {write["data"]["actorId"] for write in tracked if write["action"] == "create"} == {"Ann", "Thug"}
    assert not re.search("Lurker|Stiletto|whisper", json.dumps([w for w in ours if w["kind"] != "Setting"]))
    for page, link in ((gm, world.server.links["gm"]), (player, world.server.links["players"]["Ann"])):
        assert key_of(link) in page.evaluate("localStorage['clashgrid.seats']")
        assert key_of(link)[-16:] not in json.dumps(world.foundry.writes)
    forged = next(write["data"] for write in ours if write["kind"] == "ChatMessage") | {"content": "Forged"}
    player.evaluate("(data) => void ChatMessage.create(data)", forged)
    expect(gm.locator(".message-content").last).to_have_text("Forged")


def test_play_goes_on_with_no_gm_and_the_world_catches_up(world, gm):
    player = world.enter("player")
    world.exit("gm1")
    wait(player, "!game.users.get('gm1').active")
    update(player, "walls", "gate", ds=1)
    wait(player, "canvas.scene.walls.get('gate').ds === 1")
    drag(player, "Ann", (3, 12))
    stands(player, "Ann", 3, 12)
    world.command(do="start")
    world.command(do="place", character=world.character("Thug")["id"], at=[4, 12])
    world.strike("Thug", "Ann")
    assert [user for user, _ in world.written("Token")] == ["player"]
    assert world.written("ChatMessage", "create") == []

    world.enter("gm1", join=False)
    gm = world.enter("gm2")
    stands(player, "Thug", 4, 12)
    wait(player, f"{TRACKER} === '1,Ann,Ann,Thug'")
    expect(player.locator("#chat .clash")).to_have_count(1)
    gm.evaluate("[...game.messages][0].delete()")
    gm.reload()
    expect(button(gm, "Next turn")).to_be_visible()
    assert len(world.written("ChatMessage", "create")) == 1


def test_moves_wait_out_a_restart_of_the_server(world, gm):
    world.server.kill()
    expect(gm.get_by_text("Offline. Reconnecting")).to_be_visible()
    assert not drag(gm, "Thug", (7, 7))
    expect(gm.get_by_role("alert")).to_contain_text("cannot be reached")
    world.foundry.create("Wall", "docks", **wall("new", 12, 0, 12, 4))
    world.server.start()
    expect(gm.get_by_text("Offline. Reconnecting")).to_have_count(0)
    drag(gm, "Thug", (7, 7))
    stands(gm, "Thug", 7, 7)
    assert len(world.written("Token")) == 1
    assert {"line": [12, 0, 12, 4]} in world.map()["walls"]


def test_a_bad_link_is_explained(world, serve, browser):
    errors = []
    world.visit = lambda link: open_page(browser, link, errors)
    page = world.enter("gm1", join=False)
    paste(page, world.server.url)
    expect(page.get_by_role("alert")).to_contain_text("the whole link")
    paste(page, world.server.links["gm"][:-4])
    expect(page.get_by_role("alert")).not_to_contain_text("the whole link")
    paste(page, serve().links["gm"])
    expect(page.get_by_role("status")).to_contain_text(f"--allow-origin {world.foundry.url}")
    button(page, "Leave").click()
    expect(button(page, "Join")).to_be_visible()
    assert page.evaluate("localStorage['clashgrid.seats']") == "{}"
    assert [error for error in errors if "CORS" not in error] == []


def test_our_styles_and_foundrys_keep_apart(world, gm):
    button(gm, "Invites").click()
    expect(gm.get_by_role("dialog")).to_contain_text("Ann")
    selectors = gm.evaluate(
        """() => {
            const of = (rule) => rule.selectorText ?? [...((rule.styleSheet ?? rule).cssRules ?? [])].flatMap(of);
            return [...document.styleSheets].slice(1).flatMap(of);
        }"""
    )
    assert len(selectors) > 5
    assert [one for one in selectors if not re.match(r"(:where\()?(\.cg\b|\.clashgrid-)", one)] == []
    expect(gm.get_by_role("dialog").locator("h2").first).to_have_css("border-bottom-width", "0px")


def test_our_own_page_still_works_and_loads_none_of_the_module(world, visit):
    page = visit(world.server.links["gm"])
    expect(button(page, "Start combat")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert any("module/bundle/" in name for name in loaded)
    assert [name for name in loaded if "foundry" in name] == []
