"""The list of games. Importing it reads what each adds to the model, so it comes before the rest of the rules."""

from importlib import import_module
from importlib.util import find_spec

FOLDERS = ("project_moon", "rifts")
"""Each has a `system.py` with a `SYSTEM`, and may have a `model.py`. The first is the default."""

for folder in FOLDERS:
    if find_spec(model := f"{__package__}.{folder}.model"):
        import_module(model)
