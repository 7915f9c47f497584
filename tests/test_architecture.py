"""The claims of docs/architecture.md that import-linter and eslint cannot check."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from clashgrid.rules.model.effects.outcomes import AnyOutcome
from clashgrid.rules.model.options import Options
from clashgrid.rules.systems.registry import SYSTEMS
from support.server.other_games import rules_with
from support.server.process import clashgrid

ROOT = Path(__file__).parents[1]
MAY_NAME_A_GAME = ("rules/systems/", "server/store/migrations/", "module/bundle/", "module/vendor/")
MAY_NAME_AN_EFFECT = ("rules/systems/project_moon/catalogue/", "rules/systems/common/")
RIFTS_WORDS = r"(?<![a-z])([ms]\.?d\.?c|mega.damage|melee.round|gun.threshold|clip.(tie|rolls?)|e-clip|nema)(?![a-z])"
DESCRIBE_THE_STATE = """
import json, msgspec
from clashgrid.rules.model.state import State
print(json.dumps(msgspec.json.schema(State)["$defs"]))
"""


def sources(folders, suffixes, but):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in suffixes]
    names = {path.relative_to(ROOT).as_posix(): path for path in paths}
    found = {name: path.read_text(encoding="utf-8") for name, path in names.items() if not name.startswith(but)}
    assert len(found) > 50
    return found


def test_nothing_outside_the_systems_names_a_game():
    a_game = re.compile(f"(?<![a-z])({'|'.join(SYSTEMS).replace('-', '[-_ ]')})", re.IGNORECASE)
    texts = sources(("rules", "server", "module"), (".py", ".js", ".css", ".html"), MAY_NAME_A_GAME)
    assert [name for name, text in texts.items() if a_game.search(text)] == []


def test_the_words_of_rifts_stay_in_its_folder():
    but = ("rules/systems/rifts/", "server/store/migrations/", "module/bundle/", "module/vendor/")
    texts = sources(("rules", "server", "module"), (".py", ".js", ".css", ".html"), but)
    assert [(name, found[0]) for name, text in texts.items() if (found := re.search(RIFTS_WORDS, text, re.I))] == []


def test_without_its_folder_nothing_of_rifts_is_saved_and_the_other_game_plays(tmp_path, monkeypatch):
    rules_with(["project_moon"], tmp_path, monkeypatch)
    types = json.loads(subprocess.check_output([sys.executable, "-c", DESCRIBE_THE_STATE], cwd=tmp_path))
    assert not {"Gun", "Clip", "Incoming"} & types.keys()
    fields = {field for name in ("Sheet", "SheetForm", "Character", "Options") for field in types[name]["properties"]}
    assert "weapons" in fields
    assert not {"guns", "attacks", "dodge", "clips"} & fields
    played = clashgrid("run", ROOT / "tests/scenarios/shot/a-shot-costs-one-ammo.toml")
    assert played.returncode == 0, played.stdout + played.stderr


def test_no_code_outside_the_catalogue_looks_up_an_effect_or_a_status_by_name():
    names = set()
    for system in SYSTEMS.values():
        names |= {effect.name for group in system.built_ins.effect_groups(Options()).values() for effect in group}
        names |= {status.name for status in system.built_ins.statuses}
    names -= {outcome.__name__ for outcome in get_args(AnyOutcome)}
    named = [
        (name, node.value)
        for name, text in sources(("rules", "server"), (".py",), MAY_NAME_AN_EFFECT).items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Constant) and node.value in names
    ]
    assert named == []


def test_options_and_homebrew_change_only_through_the_transaction_that_remembers_them():
    texts = sources(("rules", "server"), (".py",), ("rules/core/transaction.py",))
    assigned = [
        (name, ast.unparse(node))
        for name, text in texts.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and node.attr in ("options", "homebrew")
    ]
    assert [(name, target) for name, target in assigned if not target.startswith("self.")] == []
