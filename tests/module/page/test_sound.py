"""What the page sounds like, and how it calls a player back."""

from itertools import combinations
from math import dist
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.browser.pages import DESKTOP, PATIENCE, button, character, send, serious_violations, until, view

# Each tone and hiss that is started on a context that runs, or is queued on one that does not.
LISTEN = """
    window.started = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (...when) {
            window.started += 1;
            start.apply(this, when);
        };
    }"""
# A voice as the speakers would get it: its peak, and how loud it is in three bands for each 50 ms.
RENDER = """async () => {
    const { Synth } = await import("/module/sound/synth.js");
    const { VOICES, CHIMES } = await import("/module/sound/voices.js");
    const [rate, step] = [44100, 2205];
    const heard = {};
    for (const [name, voice] of Object.entries({ ...VOICES, ...CHIMES })) {
        const context = new OfflineAudioContext(1, 2.5 * rate, rate);
        new Synth(context).play(voice, 1);
        const samples = (await context.startRendering()).getChannelData(0);
        const shape = new Array(3 * samples.length / step).fill(0);
        let [peak, low, middle] = [0, 0, 0];
        samples.forEach((sample, index) => {
            peak = Math.max(peak, Math.abs(sample));
            low += 0.04 * (sample - low);
            middle += 0.25 * (sample - middle);
            [low, middle - low, sample - middle].forEach((band, order) => {
                shape[3 * Math.floor(index / step) + order] += band ** 2;
            });
        });
        const whole = shape.reduce((sum, energy) => sum + energy);
        heard[name] = { peak, shape: shape.map((energy) => Math.sqrt(energy / whole)) };
    }
    return heard;
}"""
SIGNATURES = ("line", "volley", "spread", "burst", "stagger", "empty", "defeat", "turn", "answer")


def listened_to(page):
    page.add_init_script(LISTEN)
    page.reload()
    return page


def shoot(gm):
    hale = character(gm, "Gunner Hale")["id"]
    send(gm, {"do": "fire", "by": hale, "weapon": "Machine Gun", "target": character(gm, "Raider")["id"]})


def test_blocked_sound_says_so_and_after_a_click_plays_only_what_is_new(serve, visit, browser):
    server = serve("--demo", "rifts")
    gm = visit(server.links["gm"], bare=True)
    send(gm, {"do": "set-table", "options": {"rifts_combat": False}})  # So that each shot sounds the same.
    # Playwright's own scripts count as a click, so until the real one this page is read through the debugger.
    page = browser.new_context(**DESKTOP).new_page()
    errors = []
    page.on("pageerror", errors.append)
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.add_init_script(LISTEN)
    debugger = page.context.new_cdp_session(page)

    def read(expression):
        return debugger.send("Runtime.evaluate", {"expression": expression})["result"].get("value")

    def wait_for(expression):
        for _ in range(PATIENCE * 20):
            if read(expression):
                return
            page.wait_for_timeout(50)
        pytest.fail(f"Never true: {expression}")

    says_so = "document.body.innerText.includes('Sound is off until you click')"
    page.goto(server.links["players"]["Chrome"])
    wait_for(says_so)
    read("window.shots = 0; Hooks.on('moment', ({ kind }) => { if (kind === 'burst') shots += 1; })")
    for count in range(1, 6):
        shoot(gm)
        wait_for(f"shots === {count}")
    assert read(says_so)

    page.mouse.click(700, 20)
    wait_for(f"!{says_so}")
    assert read("started") == 0
    shoot(gm)
    wait_for("started > 0")
    one_shot = read("started")
    shoot(gm)
    wait_for(f"shots === 7 && started === {2 * one_shot}")
    assert errors == []


def test_each_voice_is_heard_without_clipping_and_the_signatures_are_unlike(serve, visit):
    page = visit(serve().links["watch"])
    page.route("**/module/sound/*", lambda route: route.fulfill(path=ROOT / urlsplit(route.request.url).path[1:]))
    heard = page.evaluate(RENDER)
    assert {name: voice["peak"] for name, voice in heard.items() if not 0.02 < voice["peak"] <= 1} == {}
    # Shapes are 0 apart if they are the same, and 1.41 if they have nothing in common.
    apart = {pair: dist(*(heard[name]["shape"] for name in pair)) for pair in combinations(SIGNATURES, 2)}
    assert {pair: gap for pair, gap in apart.items() if gap < 0.35} == {}


def test_only_the_one_who_is_awaited_gets_the_chime_and_the_title(serve, visit):
    links = serve().links
    gm = visit(links["gm"])
    vesper, juno = (listened_to(visit(links["players"][name])) for name in ("Vesper", "Juno"))
    for page in (vesper, juno):
        button(page, "Sound").click()
        page.get_by_label("Dice, shots and blows").uncheck()
    plain = "Toll at the Cannery · Clashgrid"

    send(gm, {"do": "start"})
    expect(vesper).to_have_title(f"Your turn! {plain}")
    chimed = until(vesper, "started")
    send(gm, {"do": "move", "by": character(gm, "Vesper")["id"], "to": [7, 8]})
    send(gm, {"do": "end-turn"})
    expect(vesper).to_have_title(plain)
    expect(gm).to_have_title(f"Your turn! {plain}")

    send(gm, {"do": "attack", "by": character(gm, "The Tollkeeper")["id"], "target": character(gm, "Vesper")["id"]})
    expect(vesper).to_have_title(f"Your answer! {plain}")
    until(vesper, f"started > {chimed}")
    expect(gm).to_have_title(plain)
    assert view(juno)["waiting"]
    assert (juno.title(), juno.evaluate("started")) == (plain, 0)


def test_the_volume_outlasts_a_reload_and_at_zero_nothing_plays(serve, visit):
    links = serve().links
    gm, vesper = visit(links["gm"], bare=True), listened_to(visit(links["players"]["Vesper"], phone=True))
    button(vesper, "Sound").tap()
    vesper.get_by_role("slider", name="Volume").fill("0")
    assert serious_violations(vesper) == []
    vesper.reload()
    button(vesper, "Sound").tap()
    volume = vesper.get_by_role("slider", name="Volume")
    expect(volume).to_have_value("0")
    send(gm, {"do": "start"})
    until(vesper, "document.title.startsWith('Your turn!')")
    assert vesper.evaluate("started") == 0
    volume.fill("40")
    until(vesper, "started")
