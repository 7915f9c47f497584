import random

import pytest

from clashgrid.rules.base.splices import pieces_of


def spliced(old, pieces):
    return tuple(item for piece in pieces for item in (piece if len(piece) == 1 else old[piece[0] : piece[1]]))


def test_only_new_items_are_told_wherever_the_old_ones_go():
    old = tuple("abcdefghijklmnopqrst")
    assert pieces_of(old, tuple("acdstX")) == [[0, 1], [2, 4], [18, 20], ["X"]]
    assert pieces_of(old, tuple("acdXb")) == [[0, 1], [2, 4], ["X"], [1, 2]]


@pytest.mark.parametrize("kinds", [5, 10**9], ids=["repeated", "distinct"])
@pytest.mark.parametrize("dropped", [0, 0.02, 0.5, 0.95])
def test_the_pieces_make_the_new_list(kinds, dropped):
    rng = random.Random(1)
    old = tuple(rng.randrange(kinds) for _ in range(3_000))
    new = [item for item in old if rng.random() >= dropped]
    for item in (-1, -2, old[0], old[-1]):
        new.insert(rng.randrange(len(new) // 2, len(new)), item)
    assert spliced(old, pieces_of(old, tuple(new))) == tuple(new)
