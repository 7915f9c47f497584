"""The ways in which large maps are worked on give the answers of the plain ones, for bounded work."""

import random
from itertools import product

import pytest
from hypothesis import given

from clashgrid.rules.grid import (
    Body,
    Door,
    Layout,
    Vacancies,
    Wall,
    sees,
    sight,
    squares_of,
    steps,
    terrain,
    terrains,
    walls,
)
from clashgrid.rules.grid.bulk import crossings, probing, table, views
from clashgrid.rules.grid.bulk import obstacles as surroundings
from support.generated.maps import cases, clear, obstacles, seeded


@seeded
@given(cases())
def test_lines_of_fire_on_arrays_match_shapely(case):
    shapes = obstacles(case, "shots")
    plain = terrain(Layout(case.layout.size, case.layout.walls, case.layout.solids), case.doors, case.diagonals)
    lines = [plain.line(case.a, square, 9) for square in case.squares]
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"_FEW": 0, "_FEW_TESTS": 0, "_PER_BAND": 4}.items():
            patch.setattr(walls, name, value)
        for target in (case.b, *map(Body, case.squares)):
            assert case.ground.clear_shot(case.a, target) == clear(shapes, case.a, target)
        assert [case.ground.line(case.a, square, 9) for square in case.squares] == lines


@pytest.mark.parametrize(("few", "per_band"), [(99, 99), (0, 99), (0, 4)], ids=["plain", "arrays", "bands"])
@seeded
@given(cases())
def test_a_search_with_no_index_finds_what_the_index_does(few, per_band, case):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(walls, "_FEW", few)
        patch.setattr(walls, "_PER_BAND", per_band)
        indexed = walls.Walls(case.layout, tuple(door.line for door in case.doors))
        everything = (1 << len(indexed.segments)) - 1
        for (left, top), (right, bottom) in product(case.squares[::5], case.squares[::3]):
            box = left, top, right, bottom
            assert table.reaching(indexed, indexed._band, box) == indexed.near(everything, box)
    assert indexed._extents or not everything


@seeded
@given(cases())
def test_walls_cut_the_same_steps_a_few_at_a_time(case):
    def answers():
        ground = terrain(Layout(case.layout.size, case.layout.walls, case.layout.solids), case.doors, case.diagonals)
        return ground.exits(1), ground.anchors(1)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(crossings, "_BLOCK", 5)
        patch.setattr(steps, "_FEW_SEGMENTS", 0)
        piecemeal = answers()
    assert piecemeal == answers()


@pytest.mark.parametrize("per_shadow", [0, 10**6], ids=["drawn", "probed"])
@pytest.mark.parametrize("sparse", [0, 99], ids=["coarse", "fine"])
@seeded
@given(cases())
def test_sight_within_horizons_matches_shapely(sparse, per_shadow, case):
    shapes = obstacles(case, "sight")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"_MANY": 0, "_MANY_PAIRS": 0, "_SPARSE": sparse}.items():
            patch.setattr(surroundings, name, value)
        patch.setattr(views, "_FEW_ROWS", -1)
        patch.setattr(probing, "_PER_SHADOW", per_shadow)
        bitmap = case.ground.seen([case.a])
    for body in map(Body, case.squares):
        assert sees(bitmap, case.layout.size[0], body) == clear(shapes, case.a, body)


@pytest.mark.parametrize(("side", "count"), [(90, 1_600), (200, 1_600), (200, 4_000), (300, 7_000)])
def test_looking_further_only_through_gaps_misses_nothing(side, count, monkeypatch):
    rng = random.Random(side + count)

    def stroke():
        x, y, reach = rng.randint(-2, side + 2), rng.randint(-2, side + 2), rng.choices((2, 4, 30), (60, 20, 1))[0]
        across, down = rng.uniform(-reach, reach), rng.uniform(-reach, reach)
        return rng.choice([(x, y, x + reach, y), (x, y, x, y + reach), (x, y, x + across, y + down)])

    lines = tuple(Wall(stroke()) for _ in range(count))
    doors = tuple(Door(stroke(), open=rng.random() < 0.5) for _ in range(100))
    eyes = [Body((0, side - 1)), *(Body((rng.randrange(side), rng.randrange(side))) for _ in range(12))]

    def sights():
        layout, swung = Layout((side, side), lines), tuple(Door(door.line, not door.open) for door in doors)
        grounds = [terrain(layout, state, "one") for state in (doors, swung)]
        return [grounds[0].seen(eyes), *(ground.seen([eye]) for ground in grounds for eye in eyes)]

    quick = sights()
    monkeypatch.setattr(surroundings, "_MANY", 10**6)
    assert quick == sights()
    monkeypatch.setattr(probing, "_MOST_WORK", -1)
    assert quick == sights()


def test_a_square_is_seen_past_the_very_end_of_a_wall_in_every_direction(monkeypatch):
    monkeypatch.setattr(views, "_FEW_ROWS", -1)
    eye = Body((40, 40))
    for dx, dy in product(range(-30, 31), repeat=2):
        if max(abs(dx), abs(dy)) == 29:
            # Each wall starts a hair to one side of the line, halfway along it.
            for turn in (1, -1):
                x, y, across, down = 40.5 + dx / 2, 40.5 + dy / 2, -dy * turn / 10, dx * turn / 10
                wall = Wall((x + across / 5e4, y + down / 5e4, x + across, y + down))
                bitmap = terrain(Layout((80, 80), (wall,)), (), "one").seen([eye])
                assert sees(bitmap, 80, Body((40 + dx, 40 + dy)))


def vast():
    rng = random.Random(1)
    corners = [(rng.randrange(500), rng.randrange(500)) for _ in range(20_000)]
    return terrain(Layout((500, 500), tuple(Wall((x, y, x + 1, y)) for x, y in corners)), (), "one")


def test_a_giant_or_a_crowd_on_a_vast_map_looks_from_few_squares_and_nobody_is_blind(monkeypatch):
    ground, far, uncounted = vast(), [], views.views

    def counted(walls, among, doors, eyes, box):
        far.extend(eyes if box[2] - box[0] > 2 * sight.SHORT_SIGHT else ())
        return uncounted(walls, among, doors, eyes, box)

    monkeypatch.setattr(views, "views", counted)
    assert ground.squares_in_range(Body((250, 250), 10), 200)
    assert len(far) < 50 and {(250, 250), (259, 250), (250, 259), (259, 259)} < {*far}
    crowd = [Body((x, y), 2) for x in range(5, 500, 50) for y in range(5, 500, 50)]
    bitmap = ground.seen(crowd)
    assert len(far) < 100 and all(sees(bitmap, 500, body) for body in crowd)
    last = Body(crowd[-1].at)
    around = map(Body, squares_of(Body((450, 450), 11)))
    assert all(sees(bitmap, 500, body) for body in around if ground.clear_sight(last, body))


def test_five_hundred_giants_each_find_a_place():
    vacancies, covered = Vacancies(terrain(Layout((500, 500)), (), "one")), set()
    for number in range(500):
        body = Body(vacancies.nearest(Body((250 + number % 20, 250), 10)), 10)
        vacancies.take(body)
        covered.update(squares_of(body))
    assert len(covered) == 50_000


def test_the_oldest_terrain_is_forgotten_when_all_of_them_pass_the_budget(monkeypatch):
    monkeypatch.setattr(terrains, "_MOST_BYTES", 25_000_000)
    layouts = [Layout((500, 500)) for _ in range(3)]
    made = [terrain(layout, (), "one") for layout in layouts]
    assert terrain(layouts[2], (), "one") is made[2]
    assert terrain(layouts[0], (), "one") is not made[0]
