"""Driving the real page in the system's Chromium."""

import json
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect, sync_playwright

from support import ROOT
from support.browser.thrift import painted
from support.needs import need

AXE = ROOT / "node_modules/axe-core/axe.min.js"
DESKTOP = {"viewport": {"width": 1440, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
PATIENCE = 20
# The shell comes first: with no window of its own to draw, it opens a page for less than half the work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_CONNECT = """async (link) => {
    const connection = await (await import(location.href)).connect(link);
    const ask = (query) => connection.ask(query);
    window.clashgrid = { connection, acts: true, ask, get view() { return connection.view; } };
}"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(*arguments):
    found = need(next(filter(None, map(shutil.which, BROWSERS)), None), "Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=list(arguments))
        yield browser
        browser.close()


def screen(phone=False, **options):
    """The options of a browser context."""
    return {**(PHONE if phone else DESKTOP), **options}


def report_errors(context, errors):
    """Script errors are added to `errors`; failed requests are not."""

    def heard(message):
        if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            errors.append(message.text)

    context.on("weberror", lambda failure: errors.append(failure.error.stack))
    context.on("console", heard)


def open_in(context, link, script=None):
    context.set_default_timeout(PATIENCE * 1000)
    page = context.new_page()
    if script:
        page.add_init_script(script)
    page.goto(link)
    page.locator("main").first.wait_for(state="attached")
    return page


def open_bare(context, link):
    """A page with only the client's connection, for one who just sends commands and reads the view."""
    page = context.new_page()
    page.goto(f"{link.partition('#')[0]}module/core/index.js")
    page.evaluate(_CONNECT, link)
    return page


def open_page(browser, link, errors, script=None, **options):
    """A page in a new context."""
    context = browser.new_context(**screen(**options))
    report_errors(context, errors)
    return open_in(context, link, script)


def serve_source(page):
    """Lets a test import one file of the client's source, where the server has only the bundle."""
    page.route(
        "**/module/{kit,board}/**", lambda route: route.fulfill(path=ROOT / urlsplit(route.request.url).path[1:])
    )


def until(page, condition):
    """Waits for a JavaScript condition on `view`, and returns its value."""
    value = _awaited(page, condition, PATIENCE)
    assert value, f"Never true: {condition}"
    return value


def _awaited(page, condition, seconds):
    """The page does the polling, which saves a round trip for each try. It starts again if the page is replaced."""
    script = f"""async (milliseconds) => {{
        for (const deadline = Date.now() + milliseconds; ; await new Promise((done) => setTimeout(done, 5))) {{
            const view = window.clashgrid?.view;
            const value = view && await ({condition});
            if (value || Date.now() > deadline) return value;
        }}
    }}"""
    try:
        return page.evaluate(script, seconds * 1000)
    except Error as error:
        if "context was destroyed" not in error.message:
            raise
        return page.evaluate(script, seconds * 1000)


def view(page):
    """The view once all that the page has sent is answered: the server takes one client's messages in order."""
    return json.loads(_settled(page, "JSON.stringify(clashgrid.view)"))


def _settled(page, value):
    round_trip = "clashgrid.acts && clashgrid.ask({ ask: 'ruler', start: [0, 0], end: [0, 0] })"
    return until(page, f"Promise.resolve({round_trip}).then(() => {value})")


def character(page, name):
    """A character's view, with its `id`."""
    return next({**found, "id": id} for id, found in view(page)["characters"].items() if found["name"] == name)


def send(page, command):
    """Sends a command that must be accepted, without the panels."""
    _settled(page, "true")
    answer = page.evaluate("(command) => clashgrid.connection.send(JSON.parse(command))", json.dumps(command))
    assert answer["ok"], answer
    return answer


def answer_all(gm, how="none"):
    """Answers every reaction in one way, and declines any other question, until play goes on."""
    while questions := view(gm)["questions"]:
        reply = {"with": how} if questions[0]["kind"] == "reaction" else {}
        send(gm, {"do": "answer", "prompt": questions[0]["id"], **reply})


def caught_up(leader, *others):
    """A page is not told of a revision that holds nothing for it, so one that lags is asked to look again."""
    reached = f"view.rev >= {view(leader)['rev']}"
    for page in others:
        if not _awaited(page, reached, 0.2):
            page.evaluate("() => clashgrid.connection.resync()")
            until(page, reached)


def point_of(page, x, y):
    """Where a place on the board, in fractional squares, is on the page once the camera has come to rest."""
    page.evaluate("() => new Promise(requestAnimationFrame)")
    until(page, "clashgrid.board.camera.width && !clashgrid.board.camera.goal")
    return page.evaluate(
        """([x, y]) => {
            const { left, top } = clashgrid.board.element.getBoundingClientRect();
            const [across, down] = clashgrid.board.camera.pixelsAt(x, y);
            return [left + across, top + down];
        }""",
        [x, y],
    )


def hover_square(page, x, y):
    page.mouse.move(*point_of(page, x + 0.5, y + 0.5), steps=3)


def click_square(page, x, y):
    page.mouse.click(*point_of(page, x + 0.5, y + 0.5))


def tap_square(page, x, y):
    page.touchscreen.tap(*point_of(page, x + 0.5, y + 0.5))


def drag_token(page, start, end):
    hover_square(page, *start)
    page.mouse.down()
    hover_square(page, *end)
    page.mouse.up()


def button(scope, name):
    """The one button with this name, or with a name that matches this pattern."""
    return scope.get_by_role("button", name=name, exact=True)


def offer(page, name):
    """An attack, action or answer, by its title."""
    return page.locator("button.offer").filter(has=page.get_by_text(name, exact=True))


def serious_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(need(AXE.exists() and AXE, "axe-core (npm ci)").read_text(encoding="utf-8"))
    with painted(page):
        found = page.evaluate("async () => (await axe.run({ resultTypes: ['violations'] })).violations")
    return [
        f"{violation['id']}: {node['html'][:200]}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
