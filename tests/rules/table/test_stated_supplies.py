"""Ammunition that a player writes on a sheet between fights is in the GM's log."""

import pytest

from clashgrid.rules import GM
from support.tables.scripted import ANN, PLAYER, Scripted, plain

TROOPER = {"name": "Ann", "side": "players", "weapons": [{"name": "Rifle", "clip": 10, "loaded": 4, "spares": 1}]}
GUNNER = ANN | {"tools": [{"name": "Box", "kind": "supply", "ammo": 4}]}


def gains(table, slot, **changes):
    sheet = plain(table["Ann"].sheet)
    sheet[slot][0] |= changes
    table.do("set-sheet", PLAYER, by="c1", sheet=sheet)
    return table.log(GM).partition("Ann's player adds supplies: ")[2]


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"loaded": 10}, "Rifle loaded 4 → 10."),
        ({"spares": 3}, "Rifle shots in spare clips 10 → 30."),
        ({"clip": 20}, "Rifle shots in spare clips 10 → 20."),
        ({"name": "Betsy"}, ""),
        ({"spares": 0}, ""),
    ],
)
def test_a_gun(changes, told):
    assert gains(Scripted(TROOPER, game="rifts"), "guns", **changes) == told


@pytest.mark.parametrize(
    ("changes", "told"),
    [({"quantity": 3}, "Box 1 → 3, Ammo in Box 4 → 12."), ({"ammo": 99}, "Ammo in Box 4 → 99."), ({"name": "Tin"}, "")],
)
def test_a_tool(changes, told):
    assert gains(Scripted(GUNNER), "tools", **changes) == told
