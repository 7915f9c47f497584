"""The page on a slow line: what it loads, and what it shows without waiting for the server."""

import json
import random

from playwright.sync_api import expect

from support.browser.pages import button, character, drag_token, hover_square, offer, send, until, view
from support.server.far_line import FarLine
from support.server.yard import HIDDEN, YARD

BRAWL = f"""{YARD}
[[characters]]
name = "Brute"
at = [1, 3]
initiative = 1
weapons = [{{ name = "Club" }}]
"""
# The middle of each token that is on a canvas, as `drawToken` places it.
WATCH_TOKENS = """{
    const pen = CanvasRenderingContext2D.prototype;
    const { transform, reset, clearRect } = pen;
    pen.reset = function () { this.canvas.tokens = []; return reset.call(this); };
    pen.clearRect = function (x, y, width, height) {
        const isWiped = ({ pixel }) => pixel.x > x && pixel.x < x + width && pixel.y > y && pixel.y < y + height;
        this.canvas.tokens &&= this.canvas.tokens.filter((token) => !isWiped(token));
        return clearRect.call(this, x, y, width, height);
    };
    pen.transform = function (...to) {
        const [x, y] = to.slice(4);
        const pixel = this.getTransform().transformPoint({ x, y });
        if (to[0] === 1) this.canvas.tokens?.push({ square: `${x - 0.5},${y - 0.5}`, pixel });
        return transform.apply(this, to);
    };
    window.drawn = () => [...clashgrid.board.element.querySelectorAll("canvas")]
        .flatMap(({ tokens = [] }) => [...new Set(tokens.map(({ square }) => square))]).sort();
}"""
DRAWN_AS_VIEWED = "drawn().join(' ') === Object.values(view.characters).map(({ at }) => at.join()).sort().join(' ')"


def sent_by(page):
    """From its next load on, each event that the page sends, as its name and data."""
    sent = []

    def heard(frame):
        if frame.startswith("42"):
            sent.append(json.loads(frame[frame.index("[") :]))

    page.on("websocket", lambda socket: socket.on("framesent", heard))
    page.reload()
    view(page)
    return sent


def test_the_table_arrives_while_the_bundle_loads_and_a_reload_is_one_request_and_a_socket(serve, visit):
    server = serve()
    with FarLine(server.port, round_trip=0.02) as line:
        page = visit(line.to(server.links["players"]["Juno"]))
        expect(page.locator("button.offer").first).to_be_visible()
        socket = "/socket.io/?EIO=4&transport=websocket"
        assert [path for path in line.traffic().requests if "/module/" not in path] == ["/", socket]
        line.start_counting()
        page.reload()
        expect(page.locator("button.offer").first).to_be_visible()
        assert line.traffic().requests == ["/", socket]

        held = []
        page.route("**/app-*.js", lambda route: held.append(route))
        page.reload(wait_until="commit")
        while not page.evaluate("window.earlySocket?.heard.some(({ data }) => data?.includes('snapshot'))"):
            page.wait_for_timeout(20)
        line.start_counting()
        held[0].continue_()
        expect(page.locator("button.offer").first).to_be_visible()
        assert socket not in line.traffic().requests


def test_controls_come_unasked_and_a_move_shows_or_warns_with_no_word_from_the_server(serve, visit):
    server = serve(encounter=BRAWL)
    with FarLine(server.port, round_trip=0.02) as line:
        gm = visit(server.links["gm"], bare=True)
        bea = visit(line.to(server.links["players"]["Bea"]))
        bea.add_init_script(WATCH_TOKENS)
        sent = sent_by(bea)
        me, thug = character(gm, "Bea")["id"], character(gm, "Thug")["id"]
        send(gm, {"do": "start"})
        while (turn := view(gm)["combat"]["turn"]) != me:
            send(gm, {"do": "end-turn", "by": turn})
        expect(bea.get_by_text("Pick a lit square to move.")).to_be_visible()

        line.go_silent()
        drag_token(bea, (0, 3), (0, 7))
        expect(bea.locator(".objections")).to_contain_text("Opportunity Attack from Brute")
        assert not bea.evaluate("clashgrid.busy")
        drag_token(bea, (0, 3), (0, 4))
        until(bea, "drawn().includes('0,4') && !drawn().includes('0,3')")
        send(gm, {"do": "place", "character": thug, "at": [0, 4]})
        line.come_back()
        expect(bea.get_by_role("alert")).to_contain_text("Someone is standing there")
        until(bea, f"drawn().includes('0,3') && {DRAWN_AS_VIEWED}")
        assert [data["to"] for event, data in sent if event == "command"] == [[0, 4]]

        send(gm, {"do": "place", "character": thug, "at": [6, 0]})
        send(gm, {"do": "attack", "by": thug, "target": me, "force": True})
        expect(offer(bea, "Block")).to_be_visible()
        line.go_silent()
        offer(bea, "Block").click()
        expect(offer(bea, "Block")).to_have_attribute("aria-busy", "true")
        line.come_back()
        expect(button(bea, "End turn")).to_be_visible()
        assert not [data for event, data in sent if event == "query" and data["ask"] == "controls"]


def test_a_move_that_runs_into_someone_hidden_goes_back_to_where_it_stopped(serve, visit):
    server = serve(encounter=YARD)
    with FarLine(server.port, round_trip=0.02) as line:
        gm = visit(server.links["gm"], bare=True)
        send(gm, {"do": "place", "character": character(gm, HIDDEN)["id"], "at": [4, 3]})
        bea = visit(line.to(server.links["players"]["Bea"]), animated=True, script=WATCH_TOKENS)
        expect(bea.locator("button.offer").first).to_be_visible()
        line.go_silent()
        drag_token(bea, (0, 3), (6, 3))
        until(bea, "drawn().includes('6,3') && !drawn().includes('0,3')")
        line.come_back()
        until(bea, f"drawn().includes('3,3') && {DRAWN_AS_VIEWED}")


def test_a_player_and_the_gm_who_drag_one_token_together_both_end_with_it_on_the_servers_square(serve, visit):
    server = serve(encounter=YARD)
    with FarLine(server.port, round_trip=0.3) as line:
        small = {"viewport": {"width": 1000, "height": 600}}
        gm = visit(server.links["gm"], **small)
        pages = gm, visit(line.to(server.links["players"]["Ann"]), **small)
        for page in pages:
            page.add_init_script(WATCH_TOKENS)
            page.reload()
        me, rng, refusals = character(gm, "Ann")["id"], random.Random(1), 0
        taken = [(0, 3), (6, 0)]
        for attempt in range(20):
            start = until(gm, f"view.characters.{me}.at")
            free = [(x, y) for x in range(1, 6) for y in range(1, 5) if [x, y] != start]
            goals = rng.sample(free, 2)
            if attempt % 3 == 0:
                goals[attempt % 2] = rng.choice(taken)
            for page, goal in zip(pages, goals, strict=True):
                hover_square(page, *start)
                page.mouse.down()
                hover_square(page, *goal)
            for page in rng.sample(pages, 2):
                page.mouse.up()
            for page in pages:
                until(page, "!clashgrid.busy")
                refusals += page.evaluate("[...document.querySelectorAll('.toast')].map((one) => one.remove()).length")
            end = character(gm, "Ann")["at"]
            assert tuple(end) in set(goals) - set(taken)
            for page in pages:
                until(page, f"view.characters.{me}.at.join() === '{end[0]},{end[1]}' && {DRAWN_AS_VIEWED}")
        assert refusals == 7


def test_a_page_that_wakes_replaces_a_dead_socket_and_keeps_a_live_one(serve, visit):
    server = serve()
    with FarLine(server.port, round_trip=0.02) as line:
        page = visit(line.to(server.links["players"]["Juno"]))
        page.clock.install()
        page.reload()
        view(page)
        # Its timers run only as far as the test lets them, which is too short for it to notice the silence.
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        page.evaluate("() => Hooks.on('snapshot', () => (window.snapshots = (window.snapshots ?? 0) + 1))")
        wakings = [
            "document.dispatchEvent(new Event('visibilitychange'))",
            "document.dispatchEvent(new Event('resume'))",
            "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
            "dispatchEvent(new Event('online'))",
        ]
        for count, waking in enumerate(wakings, 1):
            line.come_back(forgetting=True)
            page.evaluate(waking)
            page.clock.run_for(1000)
            expect(page.locator(".table.online")).to_be_visible()
            assert page.evaluate("snapshots") == count
        page.evaluate(wakings[0])
        say = "(text) => clashgrid.send({ do: 'say', text })"
        assert page.evaluate(say, "Awake.")
        page.clock.run_for(1000)
        assert page.evaluate(say, "Still here.")
        assert page.evaluate("snapshots") == len(wakings)
