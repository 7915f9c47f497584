"""Damage through M.D.C., S.D.C. and Hit Points."""

import re
from functools import lru_cache

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.formula_chances import chances_of
from clashgrid.rules.base.formulas import roll_formula
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.vitals import floored, hurt
from clashgrid.rules.model.state import Character

HUNDREDFOLD = 100
CRITICAL = 2
_MEGA = re.compile(r"m\.?d\.?(?:c\.?)?\s*$", re.IGNORECASE)


def is_mega(formula: str) -> bool:
    return _MEGA.search(formula) is not None


def is_armoured(target: Character) -> bool:
    """Anyone who sees its bars can tell."""
    return target.level("mdc") > 0


def can_harm(formula: str | None, target: Character) -> bool:
    return bool(formula) and (is_mega(formula or "") or not is_armoured(target))


def mean_damage(formula: str | None, target: Character) -> float | None:
    """Of a plain hit, in the weapon's own unit. None if the formula has too many outcomes to count."""
    if not formula or not can_harm(formula, target):
        return 0.0
    return _mean_of(formula)


@lru_cache(maxsize=1024)
def _mean_of(formula: str) -> float | None:
    chances = chances_of(formula)
    return sum(max(0, total) * chance for total, chance in chances.items()) if chances else None


def wound(tx: Transaction, target: Character, shooter: Character, formula: str, *, critical: bool) -> None:
    parts = floored(roll_formula(formula, tx.roll))
    if critical:
        parts.append(Part("Natural 20", (CRITICAL - 1) * _total(parts)))
    if not is_armoured(target):
        _wound_body(tx, target, shooter, parts, is_mega(formula))
        return
    if not can_harm(formula, target):
        parts.append(Part("Not mega-damage", -_total(parts)))
    hurt(tx, target, "mdc", parts, "", shooter)
    if not is_armoured(target):
        tx.note("breached", "{who} has no M.D.C. left.", target)


def _wound_body(tx: Transaction, target: Character, shooter: Character, parts: list[Part], mega: bool) -> None:
    if mega:
        parts.append(Part("Mega-damage", (HUNDREDFOLD - 1) * _total(parts)))
    amount, sdc = _total(parts), target.level("sdc")
    if sdc:
        hurt(tx, target, "sdc", _cut_to(parts, sdc, "On to Hit Points"), "", shooter)
        if amount <= sdc:
            return
        parts = [Part("Past S.D.C.", amount - sdc)]
    # Thousands of points of overkill would dwarf all else in the summary.
    left = target.hp + target.temporary.get("hp", 0)
    hurt(tx, target, "hp", _cut_to(parts, left, "Overkill") if mega else parts, "", shooter)


def _cut_to(parts: list[Part], most: int, label: str) -> list[Part]:
    excess = _total(parts) - most
    return [*parts, Part(label, -excess)] if excess > 0 else parts


def _total(parts: list[Part]) -> int:
    return sum(part.value for part in parts)
