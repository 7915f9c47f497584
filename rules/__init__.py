"""The game itself: pure, synchronous and free of I/O."""

import clashgrid.rules.systems.folders  # noqa: F401 (The games add to the model's types as those are made.)
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.engine import Applied, apply, revision_needed
from clashgrid.rules.model.basics import GM, SPECTATOR, Viewer
from clashgrid.rules.queries.asking import ask
from clashgrid.rules.queries.workload import is_heavy
from clashgrid.rules.views.log import log_entry, recalled, rewrites_past
from clashgrid.rules.views.pictures import masked_pictures, masks_pictures
from clashgrid.rules.views.projection import sees_as_public, update, view, visible_pictures
from clashgrid.rules.views.summary import summary

__all__ = [
    "GM",
    "SPECTATOR",
    "Applied",
    "Refused",
    "Viewer",
    "apply",
    "ask",
    "is_heavy",
    "log_entry",
    "masked_pictures",
    "masks_pictures",
    "recalled",
    "revision_needed",
    "rewrites_past",
    "sees_as_public",
    "summary",
    "update",
    "view",
    "visible_pictures",
]
