"""Frames a second in a dark scene with 200 tokens, 4,000 walls and 100 lamps, and during the show; and the first paint.

Run from a checkout: python benchmarks/frames.py [SECONDS]
"""

import json
import os
import random
import statistics
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from support.browser.pages import button, chromium, hover_square, offer, open_page, point_of, send, until
from support.server.process import Server

SIZE = (80, 60)
HERO = (40, 30)

# The pointer is moved from inside the page, once a frame, so that the driver's round trips are not what is measured.
CIRCLE = """async ([x, y, radius, seconds]) => {
    const stamps = [];
    while (!stamps.length || stamps.at(-1) - stamps[0] < seconds * 1000) {
        const now = await new Promise(requestAnimationFrame);
        stamps.push(now);
        const [clientX, clientY] = [x + radius * Math.cos(now / 300), y + radius * Math.sin(now / 300)];
        clashgrid.board.element.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerId: 1 }));
    }
    return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}"""
ZOOM = """async ([clientX, clientY, seconds]) => {
    const stamps = [];
    while (!stamps.length || stamps.at(-1) - stamps[0] < seconds * 1000) {
        stamps.push(await new Promise(requestAnimationFrame));
        const deltaY = stamps.length % 120 < 60 ? -10 : 10;
        clashgrid.board.element.dispatchEvent(new WheelEvent("wheel", { clientX, clientY, deltaY }));
    }
    return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}"""
# The hero and its lamp go to and fro, twice a second.
PACE = """async ([x, y, seconds]) => {
    const [by] = Object.entries(clashgrid.view.characters).find(([, { name }]) => name === "Gunner 0");
    let moves = 0;
    const move = () => clashgrid.connection.send({ do: "move", by, to: [x + (++moves % 2) * 4, y] });
    const pacing = setInterval(move, 500);
    const stamps = [];
    while (!stamps.length || stamps.at(-1) - stamps[0] < seconds * 1000) {
        stamps.push(await new Promise(requestAnimationFrame));
    }
    clearInterval(pacing);
    if (!(await (moves % 2 ? move() : move().then(move))).ok) throw new Error("The hero could not move");
    return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}"""
# Only the frames in which a cut-in is up are counted.
WATCH = """async ([seconds]) => {
    const gaps = [];
    for (let last = NaN, counted = 0, began = Date.now(); counted < seconds * 1000; ) {
        if (Date.now() - began > 60000 + seconds * 1000) throw new Error("The fight is over");
        const now = await new Promise(requestAnimationFrame);
        if (last) counted += gaps[gaps.push(now - last) - 1];
        last = clashgrid.board.show.timeline.cutsIn ? now : NaN;
    }
    return gaps;
}"""
BOARD_SHOWN = """new MutationObserver((_, observer) => {
    if (!document.querySelector("canvas")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.boardShown = performance.now())));
}).observe(document, { childList: true, subtree: true });"""


def encounter() -> str:
    rng = random.Random(1)
    walls: list[list[float]] = []
    while len(walls) < 4000:
        x, y = rng.uniform(1, SIZE[0] - 1), rng.uniform(1, SIZE[1] - 1)
        if max(abs(x - HERO[0]), abs(y - HERO[1])) > 8:
            walls.append([round(at, 2) for at in (x, y, x + rng.uniform(-1, 1), y + rng.uniform(-1, 1))])
    squares = rng.sample([(x, y) for x in range(20, 60) for y in range(15, 45) if y != HERO[1]], 199)
    places = rng.sample([(x, y) for x in range(SIZE[0]) for y in range(SIZE[1])], 100)
    lamps = ", ".join(f"{{ at = {list(at)}, radius = {rng.randint(3, 8)} }}" for at in places)
    characters = [
        f"""[[characters]]
name = "Gunner {number}"
side = "{"enemies" if number % 2 else "players"}"
at = {list(at)}
initiative = {200 - number}
lamp = {0 if number else 4}
ammo = 9
statuses = {{ Burn = 2 }}
weapons = [{{ name = "Rifle", kind = "ranged" }}]
skills = [{{ name = "Star", effects = ["Shooting Star"] }}]
"""
        for number, at in enumerate([HERO, *squares])
    ]
    scene = f"size = {list(SIZE)}\ndark = true\nlamps = [{lamps}]\nwalls = {json.dumps(walls)}"
    return f'name = "Crowd"\n{scene}\n{"".join(characters)}'


def measure(page, title: str, script: str, arguments: list[float]) -> None:
    """Prints the frame rate, and the CPU time for each frame, which a busy machine distorts less."""
    browser = page.context.browser.new_browser_cdp_session()
    meter = page.context.new_cdp_session(page)
    meter.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        return next(m["value"] for m in meter.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration")

    def all_busy() -> Counter[int]:
        return Counter(
            {each["id"]: each["cpuTime"] for each in browser.send("SystemInfo.getProcessInfo")["processInfo"]}
        )

    before, all_before = busy(), all_busy()
    gaps = page.evaluate(script, arguments)
    cost, all_cost = (1000 * spent / len(gaps) for spent in (busy() - before, (all_busy() - all_before).total()))
    rate, slow = 1000 / statistics.mean(gaps), statistics.quantiles(gaps, n=20)[-1]
    print(f"{title:16} {rate:5.1f} frames/s, p95 {slow:5.1f} ms, CPU a frame {cost:4.1f} ms, {all_cost:4.1f} in all")
    meter.detach()
    browser.detach()


def circle(page, title: str, seconds: float, radius: int = 4) -> None:
    middle = point_of(page, HERO[0] + 0.5, HERO[1] + 0.5)
    measure(page, title, CIRCLE, [*middle, radius * page.evaluate("clashgrid.board.camera.scale"), seconds])


def play(page, seat: str, seconds: float) -> None:
    measure(page, f"{seat} zooming", ZOOM, [*point_of(page, *HERO), seconds])
    button(page, "Show the whole map").click()
    button(page, "Zoom in").click(click_count=3)
    measure(page, f"{seat} walking", PACE, [*HERO, seconds])
    page.mouse.move(*point_of(page, HERO[0] - 2.5, HERO[1] + 0.5))
    page.mouse.down(button="middle")
    circle(page, f"{seat} panning", seconds)
    page.mouse.up(button="middle")


def fight(gm, seconds: float) -> None:
    send(gm, {"do": "start"})
    offer(gm, "Star").wait_for()
    hover_square(gm, *HERO)
    gm.mouse.down()
    circle(gm, "GM dragging", seconds)
    until(gm, "clashgrid.board.aim.walk.to")
    hover_square(gm, *HERO)
    gm.mouse.up()
    offer(gm, "Star").click()
    circle(gm, "GM aiming", seconds)
    until(gm, "clashgrid.board.aim.marks.squares.length")


def show(browser, folder: Path, title: str, seconds: float, errors: list[str], **screen) -> None:
    """A spectator watches autopilot play both sides of the demo."""
    with Server(folder / title) as server:
        watcher = open_page(browser, server.links["watch"], errors, **screen)
        until(watcher, "!!clashgrid.board.show")
        gm = open_page(browser, server.links["gm"], errors)
        for by in gm.evaluate("clashgrid.present.map(([id]) => id)"):
            send(gm, {"do": "prefer", "by": by, "autopilot": True})
        send(gm, {"do": "start"})
        gm.context.close()
        measure(watcher, title, WATCH, [seconds])
        watcher.context.close()


def first_paint(browser, link: str) -> None:
    times = []
    for _ in range(5):
        page = browser.new_page()
        page.add_init_script(BOARD_SHOWN)
        page.goto(link)
        times.append(until(page, "window.boardShown"))
        page.close()
    print(f"The demo's board is painted {statistics.median(times):.0f} ms after navigation (cold cache, median of 5)")


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 5
    errors: list[str] = []
    print(f"{os.cpu_count()} cores, headless Chromium")
    with TemporaryDirectory() as folder, chromium() as browser:
        with Server(Path(folder, "crowd"), encounter=encounter()) as server:
            player = open_page(browser, server.links["players"]["Gunner 0"], errors)
            play(player, "Player", seconds)
            player.context.close()
            gm = open_page(browser, server.links["gm"], errors)
            play(gm, "GM", seconds)
            fight(gm, seconds)
            gm.context.close()
        show(browser, Path(folder), "Show, 1080p", 3 * seconds, errors, viewport={"width": 1920, "height": 1080})
        show(browser, Path(folder), "Show, phone", 3 * seconds, errors, phone=True)
        with Server(Path(folder, "demo")) as server:
            first_paint(browser, server.links["watch"])
    sys.exit("\n".join(errors) or None)


if __name__ == "__main__":
    main()
