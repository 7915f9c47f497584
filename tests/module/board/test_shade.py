"""How darkness, lamps and fog look, judged by the board's pixels."""

import random
from urllib.request import urlopen

import pytest
from PIL import Image, ImageChops, ImageStat

from support.browser.engines import firefox, webkit
from support.browser.pages import caught_up, character, point_of, send, serve_source, until, view

# Two rooms with a door between them, and a third behind a secret one.
CELLAR = """
name = "Cellar"
size = [24, 8]
dark = true
walls = [[8, 0, 8, 3], [8, 4, 8, 8], [18, 0, 18, 3], [18, 4, 18, 8]]
doors = [{ line = [8, 3, 8, 4] }, { line = [18, 3, 18, 4], secret = true, locked = true }]
lamps = [{ at = [20, 3], radius = 4, colour = "#2040ff" }]
arrival = [[1, 1]]
terrain = [{ kind = "difficult", squares = [[5, 5]] }, { kind = "hazard", status = "Burn", squares = [[6, 5]] }]

[[characters]]
name = "Ann"
side = "players"
at = [6, 3]
lamp = 2
"""
FLOOR, WALLS, TOKENS = range(3)
SPEAK = """async ([x, y]) => {
    const { spokenSquare } = await import("/module/board/input/spoken-square.js");
    return spokenSquare(clashgrid.board, { x: x + 0.5, y: y + 0.5, square: [x, y] });
}"""


@pytest.fixture
def links(serve):
    return serve(encounter=CELLAR).links


def canvas(page, which):
    point_of(page, 0, 0)
    drawn = "(which) => clashgrid.board.element.querySelectorAll('canvas')[which].toDataURL()"
    return Image.open(urlopen(page.evaluate(drawn, which)))


def colours(page, *places):
    floor = canvas(page, FLOOR)
    pixels = page.evaluate("(places) => places.map((at) => clashgrid.board.camera.pixelsAt(...at))", places)
    return [floor.getpixel((int(x), int(y)))[:3] for x, y in pixels]


def brightness(page, *places):
    return [sum(colour) for colour in colours(page, *places)]


def walk(gm, *squares):
    for square in squares:
        send(gm, {"do": "move", "by": character(gm, "Ann")["id"], "to": square})


def test_what_is_seen_is_bright_what_was_seen_is_dim_and_only_the_gm_has_the_rest(links, visit):
    gm, ann = visit(links["gm"]), visit(links["players"]["Ann"])
    walk(gm, [6, 4], [1, 3])
    caught_up(gm, ann)
    places = (1.5, 4.5), (6.5, 2.5), (12.5, 3.5)
    seen, remembered, unexplored = brightness(ann, *places)
    assert seen > 2 * remembered > 60
    assert unexplored == 0
    seen, remembered, unexplored = brightness(gm, *places)
    assert seen > remembered > unexplored > 60


def test_light_fades_out_in_the_open_but_reaches_right_up_to_a_wall(links, visit):
    ann = visit(links["players"]["Ann"])
    fading = brightness(ann, *[(x, 3.5) for x in (3.9, 4.25, 4.5, 4.9)])
    assert 0 == fading[0] < fading[1] < fading[2] < fading[3]
    middle, at_wall, past_wall = brightness(ann, (7.5, 2.5), (7.85, 2.5), (8.2, 2.5))
    assert at_wall > 0.8 * middle
    assert past_wall == 0


def test_a_lamp_shines_in_its_colour_and_through_a_door_only_when_it_is_open(links, visit):
    gm = visit(links["gm"])
    (red, _, blue), outside, behind_wall = colours(gm, (20.5, 4.5), (17.5, 3.5), (17.5, 1.5))
    assert blue > 1.8 * red
    send(gm, {"do": "door", "door": 1, "open": True})
    lit, shaded = colours(gm, (17.5, 3.5), (17.5, 1.5))
    assert lit[2] > outside[2] + 5
    assert shaded == behind_wall


def test_a_scene_in_preparation_shows_its_own_fog(links, visit):
    gm = visit(links["gm"])
    send(gm, {"do": "add-scene", "name": "Next", "layout": {"size": [8, 8]}, "dark": True})
    scene = next(id for id, scene in view(gm)["scenes"].items() if scene["name"] == "Next")
    gm.evaluate("(id) => clashgrid.lookAt(id)", scene)
    before = brightness(gm, (1.5, 1.5), (6.5, 6.5))
    send(gm, {"do": "fog", "scene": scene, "action": "reveal", "box": [0, 0, 2, 2]})
    after = brightness(gm, (1.5, 1.5), (6.5, 6.5))
    assert after[0] > before[0]
    assert after[1] == before[1]


def difference(one, other):
    """The largest, of any channel of any pixel."""
    apart = ImageChops.difference(one.convert("RGBa"), other.convert("RGBa"))
    return max(most for _, most in ImageStat.Stat(apart).extrema)


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_a_pan_leaves_no_seam_between_what_it_kept_and_what_it_painted(links, visit, seat):
    page = visit(links["gm"] if seat == "gm" else links["players"]["Ann"])
    look = "([x, y, scale]) => clashgrid.board.steer((camera) => Object.assign(camera, { x, y, scale }))"

    def painted_at(*camera):
        page.evaluate(look, camera)
        return [canvas(page, which) for which in (FLOOR, WALLS, TOKENS)]

    whole = painted_at(7, 4, 128)
    painted_at(12, 7, 64)
    for camera in (12, 7, 128), (9.5, 6.5, 128), (4, 1, 128):
        painted_at(*camera)
    for panned, fresh in zip(painted_at(7, 4, 128), whole, strict=True):
        assert difference(panned, fresh) < 70


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_other_browsers_keep_the_light_and_the_fog_through_a_pan(engine, links, tmp_path_factory):
    with engine(tmp_path_factory.mktemp("browser")) as ann:
        ann.open(links["players"]["Ann"])
        ann.until("window.clashgrid?.board.camera.width")
        before = ann.middle_of(7, 2)
        ann.evaluate("""void requestAnimationFrame(() => {
            clashgrid.board.steer((camera) => camera.pan(40, 30));
            requestAnimationFrame(() => requestAnimationFrame(() => (window.panned = true)));
        })""")
        ann.until("window.panned")
        assert ann.middle_of(7, 2) != before
        read = """[[7.5, 2.5], [12.5, 3.5]].map((at) => {
            const floor = clashgrid.board.element.querySelector("canvas").getContext("2d");
            return [...floor.getImageData(...clashgrid.board.camera.pixelsAt(...at), 1, 1).data];
        })"""
        (red, _, blue, _), unexplored = ann.evaluate(read)
        assert red > max(blue, 70)
        assert unexplored == [0, 0, 0, 255]


def test_a_walk_and_its_fading_light_end_as_a_still_page_shows_them(links, visit):
    gm, still, moving = visit(links["gm"], bare=True), visit(links["watch"]), visit(links["watch"], animated=True)
    for page in still, moving:
        # A camera that followed the walk would leave each painting within half a pixel, by the way that it came.
        until(page, "clashgrid.board.show && !!clashgrid.board.director")
        page.evaluate("clashgrid.board.steer((camera) => camera.fit())")
        canvas(page, FLOOR)
    walk(gm, [2, 3])
    caught_up(gm, still, moving)
    moving.evaluate("() => new Promise((done) => setTimeout(done, 300))")
    until(moving, "!clashgrid.board.show.timeline.busy && !clashgrid.board.animations.walkers.length")
    for which in FLOOR, TOKENS:
        assert difference(canvas(moving, which), canvas(still, which)) == 0


def test_the_edge_of_the_explored_never_shows_whatever_lies_around(links, visit):
    page = visit(links["watch"])
    serve_source(page)
    clearest = page.evaluate("""async () => {
        const { clearness } = await import("/module/board/shade/soft-edge.js");
        const edge = { from: 0, to: 0.5, margin: 0.5 };
        const found = [];
        for (let pattern = 0; pattern < 512; pattern++) {
            for (let bit = 0; bit < 9; bit++) {
                const [x, y] = [(bit % 3) - 1, Math.floor(bit / 3) - 1];
                if (!((pattern >> bit) & 1)) found.push(clearness(pattern, x / 2, y / 2, edge));
            }
        }
        return [Math.max(...found), clearness(511, 0.5, 0.5, edge)];
    }""")
    assert clearest == [0, 1]


def test_the_cursor_speaks_of_what_each_seat_is_shown(links, visit):
    gm, ann = visit(links["gm"]), visit(links["players"]["Ann"])
    walk(gm, [5, 4], [1, 3])
    caught_up(gm, ann)
    for page in gm, ann:
        serve_source(page)
    for square, to_gm, to_ann in (
        ([1, 1], "arrival 1", None),
        ([5, 5], "out of sight, difficult ground", "out of sight, difficult ground"),
        ([6, 5], "out of sight, hazard of Burn", "out of sight, hazard of Burn"),
        ([17, 3], "unexplored, shut locked secret door right", "unexplored"),
        ([20, 3], "unexplored, lamp", "unexplored"),
    ):
        told = [page.evaluate(SPEAK, square).partition(": ")[2] or None for page in (gm, ann)]
        assert told == [to_gm, to_ann]


def thicket():
    """So many walls that the board paints by parts and in bands."""
    rng = random.Random(1)
    corners = [(rng.uniform(14, 39), rng.uniform(0, 23)) for _ in range(600)]
    walls = [[round(at, 2) for at in (x, y, x + rng.random(), y + rng.random())] for x, y in corners]
    cast = [("Ann", "players", [6, 9], 5), ("Bo", "players", [7, 10], 0), ("Rat", "enemies", [12, 15], 0)]
    characters = "".join(
        f'[[characters]]\nname = "{name}"\nside = "{side}"\nat = {at}\nlamp = {lamp}\n' for name, side, at, lamp in cast
    )
    lamps = "[{ at = [15, 12], radius = 6 }]"
    return f'name = "Thicket"\nsize = [40, 24]\ndark = true\nlamps = {lamps}\nwalls = {walls}\n{characters}'


SETTLED = """async () => {
    const shown = () => [...clashgrid.board.element.querySelectorAll("canvas")]
        .map((canvas) => canvas.style.transform || canvas.toDataURL()).join();
    for (let last, still = 0; still < 12 || /scale\\(/.test(last); ) {
        await new Promise(requestAnimationFrame);
        const now = shown();
        [last, still] = [now, now === last && !clashgrid.board.animations.walkers.length ? still + 1 : 0];
    }
}"""
# Another height makes every canvas start afresh.
AFRESH = """async () => {
    for (const more of [1, -1]) {
        clashgrid.board.steer((camera) => (camera.height += more));
        await new Promise(requestAnimationFrame);
    }
}"""


def test_what_is_painted_by_parts_ends_as_if_painted_whole(serve, visit):
    links = serve(encounter=thicket()).links
    gm = visit(links["gm"], bare=True)
    pages = [visit(link, animated=True) for link in (links["gm"], links["players"]["Ann"])]
    scene = view(gm)["table"]["active"]
    for step in (
        lambda: [page.evaluate("clashgrid.board.steer((camera) => camera.zoom(1.3))") for page in pages],
        lambda: walk(gm, [12, 12]),
        lambda: send(gm, {"do": "edit-scene", "scene": scene, "add_walls": [{"line": [10, 8, 10, 14]}]}),
        lambda: send(gm, {"do": "place", "character": character(gm, "Bo")["id"], "at": [12, 13]}),
    ):
        step()
        caught_up(gm, *pages)
        for page in pages:
            page.evaluate(SETTLED)
            parts = [canvas(page, which) for which in (FLOOR, WALLS, TOKENS)]
            page.evaluate(AFRESH)
            for which, painted in enumerate(parts):
                # The edge of a line is smoothed a little differently where a part ends.
                assert difference(painted.reduce(3), canvas(page, which).reduce(3)) < (30 if which == WALLS else 10)
