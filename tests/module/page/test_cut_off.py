"""What someone is told who cannot reach the server."""

from playwright.sync_api import expect

from support.browser.pages import button, until, view
from support.server.far_line import FarLine
from support.server.tunnel import SharedServer
from support.server.yard import YARD


def test_whoever_came_by_a_tunnel_that_has_gone_is_told_where_to_get_a_new_link(tmp_path, visit):
    with SharedServer(tmp_path, encounter=YARD) as server:
        (run,) = server.runs
        gm, ann = (
            visit(server.through(link).replace("127.0.0.1", run["host"]), phone=True)
            for link in (server.links["gm"], server.links["players"]["Ann"])
        )
        view(gm)
        view(ann)
        server.cut()
        expect(ann.locator(".banner")).to_contain_text("ask the GM for a new link")
        expect(gm.locator(".banner")).to_contain_text("terminal")


def test_a_part_of_the_page_that_cannot_be_fetched_says_so_and_opens_later(serve, visit):
    server = serve(encounter=YARD)
    with FarLine(server.port, round_trip=0.02) as line:
        ann = visit(line.to(server.links["players"]["Ann"]))
        ann.route("**/prep-*.js", lambda route: route.abort())
        view(ann)
        line.go_silent()
        line.hang_up()
        expect(ann.locator(".banner")).to_have_text("Offline. Reconnecting…")
        button(ann, "Sheet").click()
        expect(ann.get_by_role("alert")).to_have_text("That could not be opened while offline.")
        line.come_back()
        expect(ann.locator(".table.online")).to_be_visible()
        button(ann, "Sheet").click()
        expect(button(ann, "Reload")).to_be_visible()
        ann.unroute("**/prep-*.js")
        with ann.expect_navigation():
            button(ann, "Reload").click()
        button(ann, "Sheet").click()
        expect(ann.get_by_role("dialog")).to_be_visible()


def test_after_a_silent_outage_no_request_waits_on_a_connection_from_before_it(serve, visit):
    server = serve(encounter=YARD)
    with FarLine(server.port, round_trip=0.02) as line:
        ann = visit(line.to(server.links["players"]["Ann"]))
        view(ann)
        six_at_once = "Promise.all([...'abcdef'].map((each) => clashgrid.api.json('GET', `api/me?${each}`)))"
        ann.evaluate(six_at_once)
        line.come_back(forgetting=True)
        ann.evaluate("() => new Promise((back) => { Hooks.once('snapshot', back); clashgrid.connection.wake(); })")
        ann.evaluate(f"() => void {six_at_once}.then((answers) => (window.answers = answers))")
        assert len(until(ann, "window.answers")) == 6
