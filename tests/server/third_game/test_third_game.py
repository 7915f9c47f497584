"""A game is one folder and one line: a copy of the rules that is given both plays it, and nothing else is touched."""

import pytest

from clashgrid.rules.files.character import read_character
from support.server.other_games import SNOWBALLS, rules_with
from support.server.process import Server, clashgrid


@pytest.fixture(autouse=True)
def rules(tmp_path, monkeypatch):
    return rules_with(["project_moon", "rifts", "snowballs"], tmp_path, monkeypatch)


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
        assert ann.character("Bob")["at"] in (await ann.ask("preview", command=throw))["in_range"]
        await ann.do(**throw)
        await gm.reach(await ann.do(**throw))
        assert (await ann.ask("preview", command=throw))["code"] == "no-ammo"
        assert (await ann.send(**throw))["code"] == "no-ammo"
        assert ann.character("Ann")["bars"] == [100, 0]
        assert "numbers" not in ann.character("Bob")
        assert (await ann.send("dash", by="c1"))["message"] == "A Snowballs table has no such action."
        played = server.summary()
        assert 16 <= played["characters"]["Bob"]["hp"] <= 26

        server.kill()
        server.start()
        assert server.summary() == played
        await gm.connect()
        await gm.do("undo")
        assert gm.character("Ann")["numbers"]["pools"] == {"snow": [1, 2]}
        await gm.do("end-round")
        await gm.do("set", character="c2", add={"pools": {"snow": -1}})
        assert [one["snow"] for one in server.summary()["characters"].values()] == [2, 1]


async def test_its_own_fields_step_answer_and_event_survive_restarts(tmp_path, visitor):
    with Server(tmp_path, "--demo", "snowballs") as server:
        gm = await visitor(server.links["gm"]).connect()
        await gm.do("set-table", options={"ducking": True})
        await gm.do("set-sheet", by="c2", edit={"was": {"arm": 0}, "now": {"arm": 10}})
        await gm.do("start")
        await gm.do("end-turn")
        await gm.do("throw-snow", by="c2", target="c1")

        server.kill()
        server.start()
        await gm.connect()
        ann = await visitor(server.links["players"]["Ann"]).connect()
        assert ann.view["table"]["options"]["ducking"] is True
        assert gm.view["sheets"]["c2"]["arm"] == 10
        prompt = (await ann.ask("controls", by="c1"))["prompt"]
        assert prompt["title"] == "Bob throws"
        duck, take_it = (offer["command"] for offer in prompt["answers"])
        await gm.reach(await ann.do(**duck, taunt="Missed me!"))
        assert ann.character("Ann")["bars"] == [100, 50]

        await ann.reach(await gm.do("throw-snow", by="c2", target="c1", force=True))
        await ann.do(**take_it | {"prompt": ann.view["questions"][0]["id"]})

        server.kill()
        server.start()
        await ann.connect()
        numbers = ann.character("Ann")["numbers"]
        assert numbers["splats"] == 1
        assert 14 <= numbers["hp"][0] <= 19
        log = ann.events("snapshot")[-1]["log"]
        [ducked] = [line for entry in log for line in entry["lines"] if line["event"]["type"] == "ducked"]
        assert ducked["text"] == "Ann ducks under Bob's snowball. Missed me!"


async def test_its_items_and_steps_follow_the_rules_of_any_game(tmp_path, visitor):
    with Server(tmp_path, "--demo", "snowballs") as server:
        gm = await visitor(server.links["gm"]).connect()
        [wool] = gm.view["sheets"]["c2"]["scarves"]
        await gm.do("set-sheet", by="c2", sheet={"name": "Bob", "initiative": 1, "scarves": [{"name": "Silk"}]})
        assert gm.view["sheets"]["c2"]["scarves"] == [wool | {"name": "Silk"}]
        nameless = await gm.send("set-sheet", by="c2", sheet={"name": "Bob", "scarves": [{"name": " "}]})
        assert nameless["message"] == "Every scarf needs a name."

        await gm.do("set-table", options={"ducking": True})
        await gm.do("set", character="c2", pools={"snow": 1})
        await gm.do("start")
        await gm.do("throw-snow", by="c1", target="c2")
        assert gm.view["waiting"]
        await gm.do("remove-character", character="c2")
        assert not gm.view["waiting"]


async def test_a_character_of_another_game_is_exported_without_its_fields(tmp_path, visitor):
    with Server(tmp_path) as server:
        exported = (await visitor(server.links["gm"]).fetch("GET", "api/characters/c1/export")).data
    assert read_character(exported).sheet.weapons  # This process has no third game.


def test_a_file_of_another_game_cannot_have_its_fields(tmp_path):
    file = tmp_path / "overpass.toml"
    file.write_text('game = "rifts"\n[[characters]]\nname = "Ann"\nmittens = true\n', "utf-8")
    result = clashgrid("check", file)
    assert result.returncode == 1
    assert '"mittens"' in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("file", "added", "complaint"),
    [
        ("flight.py", "class Late(Flying, tag='late'): ...", "Late is not part of the model"),
        ("model.py", "class Lost(Addition['Scene']):\n    icy: bool = False", "Lost is not part of the model"),
        ("model.py", "class Twice(Addition['Sheet']):\n    dodge: int = 0", "a name that Sheet does not have yet"),
        ("model.py", "class Bare(Addition['Sheet']):\n    boots: int", '"boots" needs a default'),
    ],
)
def test_a_declaration_that_could_not_be_saved_stops_the_start(rules, file, added, complaint):
    with (rules / "systems" / "snowballs" / file).open("a", encoding="utf-8") as source:
        source.write(f"\n{added}\n")
    result = clashgrid("run", SNOWBALLS / "demo.toml")
    assert result.returncode
    assert complaint in result.stderr
