import json

import pytest
from click.testing import CliRunner

from clashgrid.server.cli import main
from support.generated.foundry_actors import exported, full_actor
from support.server.process import clashgrid


def run(*arguments, **options):
    return CliRunner(**options).invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def actor(tmp_path):
    path = tmp_path / "fixer.json"
    path.write_bytes(exported(full_actor()))
    return path


def test_a_seed_gives_one_result_whatever_the_number_of_jobs():
    alone = run("simulate", "--json", "--fights", 25, "--seed", 7, "--jobs", 1)
    shared = clashgrid("simulate", "--json", "--fights", 25, "--seed", 7, "--jobs", 2)
    assert (shared.returncode, shared.stderr, shared.stdout) == (0, "", alone.stdout)
    other = json.loads(run("simulate", "--json", "--fights", 25, "--seed", 8, "--jobs", 1).stdout)
    assert other["characters"] != json.loads(alone.stdout)["characters"]
    assert other["wins"] + other["losses"] + other["draws"] == 25


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_the_report_has_every_part_on_any_terminal(charset):
    output = run("simulate", "--fights", 3, charset=charset).stdout
    for words in ("win rate", "95% interval", "Rounds: mean", "Damage per Ammo", "Runs dry", "Ammo by round"):
        assert words in output


def test_a_game_words_what_the_end_of_a_fight_takes_from_its_guns():
    output = run("simulate", "--game", "rifts", "--fights", 3).stdout
    assert "Clip rolls" in output and "against an exact count" in output


def test_an_imported_actor_is_checked_run_and_fought_to_the_end(actor):
    imported = run("import", actor)
    assert "old-style ammunition" in imported.stderr
    encounter = actor.with_suffix(".toml")
    encounter.write_bytes(imported.stdout_bytes)
    assert run("check", encounter).exit_code == 0
    fixer = json.loads(run("run", "--json", encounter).stdout)["characters"]["Fixer"]
    assert (fixer["at"], fixer["hp"], fixer["statuses"]) == ([0, 0], 144, {"Burn": 3})
    for files in ([encounter], [actor], [actor, encounter], [actor, "--demo"]):
        found = json.loads(run("simulate", "--json", "--fights", 3, *files).stdout)
        assert found["wins"] + found["losses"] == 3


def test_a_name_is_printed_as_text(actor):
    actor.write_bytes(exported(full_actor() | {"name": "[/b] :fire:"}))
    assert "[/b] :fire: 2" in run("simulate", "--fights", 1, actor).stdout


def test_a_bad_file_is_named_with_its_cause(actor):
    actor.write_text('{"system": {"abilities": 3}}')
    result = run("simulate", actor)
    assert result.exit_code == 1
    assert "fixer.json: Not a Foundry actor" in result.stderr


def test_importing_an_actor_with_broken_json_gives_the_line(actor):
    actor.write_text('{"system": {},\n"items": oops}')
    assert "line 2" in run("import", actor).stderr


async def test_an_actor_that_is_dropped_on_a_table_joins_it_with_a_report(site):
    gm = await site.join("gm")
    imported = await gm.api("POST", "import?name=fixer.json&x=3&y=4", data=exported(full_actor()))
    assert imported["kind"] == "actor"
    assert "Automated: Coat: Magazine 1." in imported["notes"]
    fixer = (await gm.api("GET", "summary"))["characters"]["Fixer"]
    assert (fixer["id"], fixer["at"], fixer["hp"]) == (imported["character"], [3, 4], 144)
