"""A copy of the rules with another list of games, for the processes that a test starts."""

import os
import re
import shutil
from importlib.resources import files
from pathlib import Path

from clashgrid.rules.systems.folders import FOLDERS

SNOWBALLS = Path(__file__).parents[2] / "server" / "third_game" / "snowballs"


def rules_with(folders, tmp_path, monkeypatch):
    """Only the games' folders and the line that lists them differ."""
    rules = shutil.copytree(str(files("clashgrid.rules")), tmp_path / "site" / "clashgrid" / "rules")
    for left_out in set(FOLDERS) - set(folders):
        shutil.rmtree(rules / "systems" / left_out)
    if SNOWBALLS.name in folders:
        shutil.copytree(SNOWBALLS, rules / "systems" / SNOWBALLS.name)
    listing = rules / "systems" / "folders.py"
    listing.write_text(re.sub("FOLDERS = .*", f"FOLDERS = {tuple(folders)}", listing.read_text("utf-8")), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    return rules
