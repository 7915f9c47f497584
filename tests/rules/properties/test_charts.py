"""Random walks through random maps, too large to be sent whole, while the GM meddles."""

import gc
import random
from contextlib import suppress
from functools import cache
from itertools import pairwise, product

import msgspec
import pytest

from clashgrid.rules import GM, Refused, update, view
from clashgrid.rules.core.charting.plain_view import plain_view
from clashgrid.rules.core.fog import known_scene
from clashgrid.rules.core.vision import party_sight
from clashgrid.rules.grid import Body, distance_to_line, terrain
from clashgrid.rules.grid.bulk import pieces
from clashgrid.rules.grid.lanes import joined, minus
from clashgrid.rules.table.integrity import check_state
from clashgrid.server.live.fanout.spectators import join
from clashgrid.server.store.format.changes import advance, diff
from clashgrid.server.store.format.packing import encode, unpack
from support.tables.stakeout import ANN, JUNO, Stakeout
from support.tables.states import reloaded
from support.views import applied, as_json, squares_in

SIDE = 50
seeds = pytest.mark.parametrize("seed", range(4))


def square(rng):
    return [rng.randrange(SIDE), rng.randrange(SIDE)]


def line(rng):
    (x, y), length = square(rng), rng.randint(1, 8)
    slanted = [round(value + rng.uniform(-3, 3), 2) for value in (x, y, x, y)]
    return rng.choice([[x, y, x + length, y], [x, y, x, y + length], slanted])


def patch(rng):
    kind = rng.choice([{"kind": "difficult"}, {"kind": "hazard", "status": "Burn", "amount": rng.choice("123")}])
    return kind | {"squares": [square(rng) for _ in range(60)]}


def meddle(rng, table):
    scene = table.state.scene
    edit = rng.choice(
        [
            {"erase_walls": msgspec.to_builtins(rng.sample(scene.layout.walls, 20))},
            {"erase_walls": msgspec.to_builtins(rng.sample(scene.layout.walls, 3)), "add_walls": [{"line": line(rng)}]},
            {"erase_doors": msgspec.to_builtins(rng.sample(scene.doors, 5)), "add_doors": [{"line": line(rng)}]},
            {"add_walls": [{"line": line(rng), "sight": rng.random() < 0.5} for _ in range(20)]},
            {"erase_solids": scene.layout.solids[::3], "add_solids": [square(rng) for _ in range(20)]},
            {"erase_terrain": scene.layout.terrain[0].squares, "add_terrain": [patch(rng)]},
            {"erase_lamps": msgspec.to_builtins(scene.lamps[:3]), "add_lamps": [{"at": square(rng), "radius": 3}]},
        ]
    )
    return rng.choice(
        [
            *[("edit-scene", {"scene": "s1"} | edit)] * 2,
            ("door", {"door": rng.randrange(len(scene.doors)), "open": True}),
            ("fog", {"action": rng.choice(["reveal", "cover"]), "box": square(rng) + square(rng)}),
            ("undo", {}),
        ]
    )


def play(seed, *, meddles, forgets=False):
    rng = random.Random(seed)
    table = Stakeout(
        ANN | {"lamp": 5},
        size=None,
        map="\n".join("." + "".join(rng.choices(".#", [40, 1], k=SIDE - 1)) for _ in range(SIDE)),
        dark=seed % 2 == 1,
        options={"party_vision": True},
        walls=[line(rng) for _ in range(200)],
        doors=[{"line": line(rng), "secret": rng.random() < 0.2} for _ in range(70)],
        terrain=[patch(rng) for _ in range(3)],
        lamps=[{"at": square(rng), "radius": 2} for _ in range(30)],
    )
    for _ in range(50):
        near = [min(max(at + rng.randint(-6, 6), 0), SIDE - 1) for at in table["Ann"].at]
        step = rng.choice([("move", {"by": "Ann", "to": near}), ("place", {"character": "Ann", "at": square(rng)})])
        do, fields = meddle(rng, table) if meddles and rng.random() < 0.4 else step
        if forgets:
            table.states[-1] = reloaded(table.state)
        with suppress(Refused):
            table.do(do, **fields)
    return table


played = cache(play)


@seeds
def test_no_wall_is_known_away_from_explored_squares(seed):
    state = played(seed, meddles=True).state
    explored, known = squares_in(state.charts["s1"].explored, SIDE), known_scene(state)
    assert len(known.layout.walls) > 30
    for wall in known.layout.walls:
        x, y, end_x, end_y = wall.line
        on_grid = (x == end_x and x % 1 == 0) or (y == end_y and y % 1 == 0)
        for part in range(21):
            point = x + (end_x - x) * part / 20, y + (end_y - y) * part / 20
            around = product(*(range(int(value) - 2, int(value) + 3) for value in point))
            gaps = (distance_to_line(Body(at), point * 2) for at in around if at in explored)
            assert any(gap <= (0 if on_grid else 2**0.5) for gap in gaps)
    marked = {at for patch in known.layout.terrain for at in patch.squares} | {lamp.at for lamp in known.lamps}
    assert marked <= explored


@seeds
def test_between_squares_in_sight_the_known_map_is_the_real_one(seed):
    for state in played(seed, meddles=True).states[::4]:
        scenes, sight = (state.scene, known_scene(state)), squares_in(party_sight(state), SIDE)
        real, known = (terrain(scene.layout, scene.doors, "one") for scene in scenes)
        for x, y in sight:
            for to in sight & {(x + 1, y), (x, y + 1)}:
                assert known.can_step(Body((x, y)), to) == real.can_step(Body((x, y)), to), (state.rev, x, y, to)
        real, known = (
            {(patch.status, patch.amount, at) for patch in scene.layout.terrain for at in patch.squares if at in sight}
            | {lamp for lamp in scene.lamps if lamp.at in sight}
            for scene in scenes
        )
        assert known == real


@seeds
def test_whatever_bars_a_straight_step_from_an_explored_square_is_known(seed):
    state = played(seed, meddles=False).state
    real, known = (terrain(scene.layout, scene.doors, "one") for scene in (state.scene, known_scene(state)))
    for x, y in squares_in(state.charts["s1"].explored, SIDE):
        for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            assert known.can_step(Body((x, y)), to) == real.can_step(Body((x, y)), to), (x, y, to)


@seeds
def test_a_reload_before_each_command_changes_nothing(seed):
    kept, fresh = played(seed, meddles=True), play(seed, meddles=True, forgets=True)
    assert [encode(state.charts) for state in kept.states] == [encode(state.charts) for state in fresh.states]


@seeds
def test_lines_of_sight_that_are_followed_square_by_square_chart_the_same(seed, monkeypatch):
    at_once = played(seed, meddles=True)
    monkeypatch.setattr(pieces, "_FEW_LINES", -1)
    assert play(seed, meddles=True).state.charts == at_once.state.charts


@seeds
def test_the_stored_changes_rebuild_each_state(seed):
    states = played(seed, meddles=True).states
    state = reloaded(states[0])
    for before, after in pairwise(states):
        state = advance(state, unpack(encode(diff(before, after))))
        assert encode(state.charts) == encode(after.charts)
    check_state(state)


@seeds
@pytest.mark.parametrize("viewer", [GM, JUNO], ids=["gm", "player"])
@pytest.mark.parametrize("at_once", [1, 7])
def test_updates_alone_or_joined_keep_a_view_equal_to_a_fresh_one(seed, viewer, at_once):
    table = played(seed, meddles=True)
    updates = [update(*pair, entry, viewer) for pair, entry in zip(pairwise(table.states), table.entries, strict=True)]
    assert any(each.amend for each in updates)
    held = as_json(view(table.states[0], viewer))
    for start in range(0, len(updates), at_once):
        held = applied(held, as_json(join(updates[start : start + at_once])))
        assert held == as_json(view(table.states[held["rev"]], viewer))


def test_a_step_costs_the_same_bytes_on_a_small_map_and_a_vast_known_one():
    def cost(side):
        far = [[x, y, x + 1, y] for x in range(20, side, 4) for y in range(20, side, 4)]
        mud = [{"kind": "difficult", "squares": [[x, y] for x in range(side) for y in (0, 30)]}]
        table = Stakeout(ANN | {"lamp": 3}, size=[side, side], dark=True, walls=[[0, 2, 40, 2], *far], terrain=mud)
        table.do("fog", action="reveal", box=[0, 10, side, side])
        table.do("move", JUNO, by="Ann", to=[1, 0])
        return len(msgspec.json.encode(table.last_update(JUNO))), len(encode(diff(*table.states[-2:])))

    for small, vast in zip(cost(60), cost(400), strict=True):
        assert vast < small + 40 < 1_000


def test_spans_join_and_part_as_sets_of_points_do():
    def points(spans):
        return {point for start, end in spans for point in range(start, end)}

    rng = random.Random(0)
    for _ in range(300):
        some, others = ([(at := rng.randrange(30), at + rng.randint(1, 6)) for _ in range(5)] for _ in range(2))
        left = minus(joined(some), joined(others))
        assert points(left) == points(some) - points(others)
        assert left == joined(left)


def test_the_garbage_collector_has_no_wall_to_visit_on_a_map_or_a_chart():
    state = played(0, meddles=True).state
    lanes = plain_view(state.scene).masonry.plan.features.walls
    for _ in range(2):  # A tuple is let go of once a pass has let go of all that it holds.
        gc.collect()
    parts = [*state.scene.layout.walls, *state.scene.doors, *state.charts["s1"].walls, *lanes, *lanes.values()]
    assert len(parts) > 500
    assert not any(map(gc.is_tracked, parts))
