import json
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from support.browser.pages import answer_all, button, caught_up, character, send, until, view
from support.browser.thrift import painted


def shoot(gm):
    send(gm, {"do": "attack", "by": character(gm, "Vesper")["id"], "target": character(gm, "Hookhand")["id"]})
    answer_all(gm)


def test_a_hidden_overlay_shows_the_present_after_fifty_actions_and_a_restart(serve, visit):
    server = serve()
    gm = visit(server.links["gm"], bare=True)
    overlay = visit(server.links["watch"].replace("#", "?overlay=board,log#"), animated=True)
    # As in a background window, which gets no animation frames.
    overlay.evaluate("""() => {
        const frame = requestAnimationFrame, held = [];
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        window.requestAnimationFrame = (callback) => held.push(callback);
        window.unhide = () => {
            delete document.hidden;
            window.requestAnimationFrame = frame;
            held.forEach((callback) => frame(callback));
        };
    }""")
    vesper = character(gm, "Vesper")["id"]
    for step in range(50):
        send(gm, {"do": "move", "by": vesper, "to": [step % 2, 7]})
    server.kill()
    expect(overlay.locator(".banner")).to_contain_text("Offline")
    server.start()
    until(gm, "clashgrid.connection.status === 'online'")
    send(gm, {"do": "move", "by": vesper, "to": [7, 7]})
    expect(overlay.locator(".log")).to_contain_text("Vesper moves to 7, 7")
    assert overlay.evaluate("() => (unhide(), clashgrid.board.animations.running(performance.now()))") is False
    assert character(overlay, "Vesper")["at"] == [7, 7]
    expect(overlay.locator("header")).to_be_hidden()
    expect(overlay.locator("nav")).to_be_hidden()
    with painted(overlay):
        shown = Image.open(BytesIO(overlay.screenshot(omit_background=True)))
    assert shown.getpixel((shown.width - 2, 2))[3] == 0


def test_a_spectator_sees_the_summary_scrubs_the_replay_and_saves_the_log(serve, visit):
    server = serve()
    gm, watcher = visit(server.links["gm"]), visit(server.links["watch"], animated=True)
    expect(gm.locator(".presence")).to_have_attribute("data-tip", "Online: GM\nWatching: 1")
    send(gm, {"do": "start"})
    send(gm, {"do": "move", "by": character(gm, "Vesper")["id"], "to": [5, 7]})
    shoot(gm)
    for id, enemy in view(gm)["characters"].items():
        if enemy["side"] == "enemies":
            send(gm, {"do": "damage", "character": id, "amount": 999})
    expect(gm.locator(".banner")).to_contain_text("Victory")
    expect(watcher.locator(".banner")).not_to_contain_text("Victory")
    button(gm, "Finish").click()
    expect(watcher.locator(".ending")).to_contain_text("The party wins in 1 round")

    button(watcher, "Replays").click()
    with watcher.expect_download() as saved:
        button(watcher, "Log as JSON").click()
    assert any(
        line["event"]["type"] == "clashed"
        for entry in json.loads(saved.value.path().read_bytes())
        for line in entry["lines"]
    )
    button(watcher, "Replay combat 1").click()
    scrubber = watcher.get_by_label("Replay position")
    scrubber.press("End")
    expect(watcher.locator(".clash")).to_have_count(1)
    scrubber.press("Home")
    expect(watcher.locator(".clash")).to_have_count(0)
    assert character(watcher, "Vesper")["at"] == [2, 7]
    button(watcher, "Back to live").click()
    assert character(watcher, "Vesper")["at"] == [5, 7]


def test_the_camera_follows_the_action_and_fog_darkens_what_the_party_cannot_see(serve, visit):
    server = serve()
    gm, watcher = visit(server.links["gm"], bare=True), visit(server.links["watch"], phone=True, animated=True)
    send(gm, {"do": "move", "by": character(gm, "Vesper")["id"], "to": [21, 7]})
    until(watcher, "clashgrid.board.camera.x > 16 && !clashgrid.board.camera.goal")
    button(watcher, "Show the whole map").tap()
    brightness = """(() => {
        const [x, y] = clashgrid.board.camera.pixelsAt(23.5, 15.5).map((at) => at * devicePixelRatio);
        return document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data[2];
    })()"""
    lit = until(watcher, brightness)
    send(gm, {"do": "place", "character": character(gm, "Vesper")["id"], "at": [16, 0]})
    send(gm, {"do": "set-table", "options": {"party_vision": True}})
    caught_up(gm, watcher)
    until(watcher, f"{brightness} < {lit} * 0.6")
