"""A game is one folder and one line: a copy of the rules that is given both plays it, and nothing else is touched."""

import os
import shutil
from importlib.resources import files
from pathlib import Path

import pytest

from support.server.process import Server, clashgrid

SNOWBALLS = Path(__file__).parent / "snowballs"


@pytest.fixture(autouse=True)
def _rules_with_snowballs(tmp_path, monkeypatch):
    rules = shutil.copytree(str(files("clashgrid.rules")), tmp_path / "site" / "clashgrid" / "rules")
    shutil.copytree(SNOWBALLS, rules / "systems" / "snowballs")
    registry = rules / "systems" / "folders.py"
    registry.write_text(registry.read_text(encoding="utf-8").replace('"rifts")', '"rifts", "snowballs")'), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)


def test_its_scripts_run():
    result = clashgrid("run", SNOWBALLS / "demo.toml")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Ann spends 1 Snow" in result.stdout


async def test_it_plays_over_a_socket_and_survives_a_restart(tmp_path, visitor):
    with Server(tmp_path, "--demo", "snowballs") as server:
        gm = await visitor(server.links["gm"]).connect()
        ann = await visitor(server.links["players"]["Ann"]).connect()
        assert [pool["label"] for pool in ann.view["table"]["system"]["pools"]] == ["HP", "Snow"]
        assert ann.character("Ann")["numbers"] == {"hp": [30, 30], "pools": {"snow": [2, 2]}}

        await ann.reach(await gm.do("start"))
        [offer] = (await ann.ask("controls", by="c1"))["attacks"]
        throw = offer["command"] | {"target": "c2"}
        await ann.do(**throw)
        await gm.reach(await ann.do(**throw))
        assert (await ann.send(**throw))["code"] == "no-ammo"
        assert ann.character("Ann")["bars"] == [100, 0]
        assert "numbers" not in ann.character("Bob")
        assert (await ann.send("dash", by="c1"))["message"] == "A Snowballs table has no such action."
        played = server.summary()
        assert 18 <= played["characters"]["Bob"]["hp"] <= 28

        server.kill()
        server.start()
        assert server.summary() == played
        await gm.connect()
        await gm.do("undo")
        assert gm.character("Ann")["numbers"]["pools"] == {"snow": [1, 2]}
        await gm.do("end-round")
        await gm.do("set", character="c2", add={"pools": {"snow": -1}})
        assert [one["snow"] for one in server.summary()["characters"].values()] == [2, 1]
