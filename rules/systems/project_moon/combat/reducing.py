"""What Reduce Status can remove, whether it is an Action or comes from an effect."""

from clashgrid.rules.base.names import fold
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import statuses
from clashgrid.rules.core.triggers.marks import borne_total, toward
from clashgrid.rules.core.triggers.scope import own_total
from clashgrid.rules.model.state import Character


def holding_statuses(tx: Transaction) -> dict[str, str]:
    """Each status that holds another, with that other."""
    rulebook = tx.rulebook
    return {
        rulebook.status(status.held_by).name: status.name for status in rulebook.statuses.values() if status.held_by
    }


def reducible_stacks(tx: Transaction, target: Character) -> dict[str, int]:
    """The harmful statuses that nothing holds fast, the largest first."""
    rulebook = tx.rulebook
    held_fast = {held for hold, held in holding_statuses(tx).items() if hold in target.statuses}
    return {
        name: stacks
        for name, stacks in sorted(target.statuses.items(), key=lambda pair: -pair[1])
        if fold(name) in rulebook.statuses and rulebook.status(name).harmful and name not in held_fast
    }


def usual_allowance(tx: Transaction, me: Character) -> int:
    return max(1, 2 * (me.sheet.stats.justice + me.sheet.rank) + own_total(tx, me, "reduce-status"))


def is_hampered(tx: Transaction, me: Character) -> bool:
    """Whether a Mark halves its Reduce Status, and keeps that off the statuses that hold another."""
    return borne_total(tx, me, "hampers") > 0


def tends(tx: Transaction, me: Character, target: Character) -> bool:
    """Whether its Reduce Status reaches that target at any distance, for a Reaction."""
    return not target.defeated and toward(tx, me, target).total("tends") > 0


def first_stacks(available: dict[str, int], allowance: int) -> dict[str, int]:
    taken: dict[str, int] = {}
    for name, stacks in available.items():
        if (count := min(stacks, allowance - sum(taken.values()))) > 0:
            taken[name] = count
    return taken


def cleanse(tx: Transaction, target: Character, allowance: int, cause: str) -> int:
    """Remove up to so many stacks, the largest first, and return how many went. Those that hold another stay."""
    tx.count_work(len(tx.rulebook.statuses))
    holds = holding_statuses(tx)
    allowance //= 2 if is_hampered(tx, target) else 1
    plain = {name: stacks for name, stacks in reducible_stacks(tx, target).items() if name not in holds}
    return sum(statuses.remove(tx, target, *taken, cause) for taken in first_stacks(plain, allowance).items())
