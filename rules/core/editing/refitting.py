"""Keeping a character in step with its sheet. What it has lost and spent stays so, whatever the sheet does."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from clashgrid.rules.base.limits import MAX_ITEMS, MAX_NUMBER
from clashgrid.rules.base.names import fold
from clashgrid.rules.core.editing.identity import identified, likeness
from clashgrid.rules.core.effects.loadout import loadout_under
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.bases import GameItem
from clashgrid.rules.model.sheet import Sheet, Tool
from clashgrid.rules.model.state import Account, Character, Overdraft, Shelved

Supply = TypeVar("Supply", bound=Tool | GameItem)

_NEVER_EMPTIED = ("hp", "st", "sp")
_MOST_SHELVED = 2 * MAX_ITEMS


def rescale(character: Character, old: Mapping[str, int], new: Mapping[str, int]) -> None:
    """Follow a change of maxima, keeping the damage taken. It never empties or refills an empty HP, ST or SP."""
    for pool, most in new.items():
        value, least = character.level(pool), int(pool in _NEVER_EMPTIED)
        if pool not in old:
            character.set_level(pool, most)
        elif old[pool] != most and (value >= least or value == old[pool] == 0):
            lost = used_of(character, Account(pool), old[pool], value, least)
            character.set_level(pool, min(left_of(character, Account(pool), most, lost, least), most))


def refit(tx: Transaction, character: Character, sheet: Sheet, *, restock: bool = False) -> None:
    """Give a character a new sheet. With `restock`, an item that was removed earlier comes back full."""
    old = identified(character.sheet)
    character.sheet = identified(sheet, old)
    rescale(character, loadout_under(old, tx.rulebook).maxima, tx.loadout(character).maxima)
    tx.system.sheets.refit(tx, character, old, restock)


def used_of(character: Character, account: Account, full: int, left: int, least: int = 0) -> int:
    """How far a count is below full. Closes its overdraft, which has lapsed if the count has risen since."""
    overdraft = next((entry.amount for entry in character.overdrawn if entry.account == account), 0)
    _overdraw(character, account, 0)
    return full - left + (overdraft if left <= least else 0)


def left_of(character: Character, account: Account, full: int, used: int, least: int = 0) -> int:
    _overdraw(character, account, least - (full - used))
    return min(max(full - used, least), MAX_NUMBER)


def _overdraw(character: Character, account: Account, amount: int) -> None:
    others = tuple(entry for entry in character.overdrawn if entry.account != account)
    character.overdrawn = (*others, Overdraft(account, amount)) if amount > 0 else others


def carried_over(
    character: Character,
    before: Sequence[Supply],
    after: Sequence[Supply],
    spent_of: Callable[[Character, Supply], Shelved],
    restock: bool,
) -> list[tuple[Supply | None, Supply, Shelved]]:
    """Each item as it was, as it is, and what is spent of it. Those that were removed partly used are shelved."""
    earlier, kept = {item.id: item for item in before}, {item.id for item in after}
    removed: list[Shelved] = [spent_of(character, item) for item in before if item.id not in kept]
    shelf = [*character.shelved, *(spent for spent in removed if spent.used > 0 or spent.spares_used > 0)]
    carried = []
    for item in after:
        old = earlier.get(item.id)
        carried.append((old, item, spent_of(character, old) if old else _off_the_shelf(shelf, item, restock)))
    character.shelved = tuple(shelf[-_MOST_SHELVED:])
    return carried


def _off_the_shelf(shelf: list[Shelved], item: Tool | GameItem, restock: bool) -> Shelved:
    """What was spent of a removed item with this one's name, or of its kind."""
    unspent = Shelved(item.name, likeness(item), 0)
    namesakes = [entry for entry in shelf if fold(entry.name) == fold(item.name)]
    found = namesakes or [entry for entry in shelf if entry.likeness == unspent.likeness]
    if not found:
        return unspent
    shelf.remove(found[0])
    return unspent if restock else found[0]
