"""What stops a mover."""

import random
from itertools import product

import pytest

from clashgrid.rules.core.walking import path_past
from clashgrid.rules.grid import Body
from support.generated.maps import random_case
from support.tables.scripted import ANN, PLAYER, Scripted


@pytest.mark.parametrize("at", [[4, 5], [6, 5], [5, 4], [5, 6]])
def test_walls_in_the_fog_stop_a_player_from_every_side(at):
    cell = [[5, 5, 6, 5], [6, 5, 6, 6], [6, 6, 5, 6], [5, 6, 5, 5]]
    table = Scripted(ANN | {"at": at}, walls=cell, options={"party_vision": True})
    table.do("start")
    table.do("move", PLAYER, by="c1", to=[5, 5])
    assert table["Ann"].at != (5, 5)
    table.refuses("no-movement", "move", by="c1", to=[5, 5])


@pytest.mark.parametrize("seed", range(40))
def test_the_path_past_a_crowd_is_the_one_that_the_map_gives(seed):
    case = random_case(random.Random(seed))
    start = Body(case.a.at)
    for to, budget in product(case.squares, (None, 4)):
        expected = case.ground.path(start, to, case.blocked, budget)
        assert path_past(case.ground, start, to, case.blocked, budget) == expected
