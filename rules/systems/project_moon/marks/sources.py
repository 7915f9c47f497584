"""Which Marks a character can place, and placing one."""

from collections import Counter

from msgspec.structs import replace

from clashgrid.rules.base.limits import MAX_MARKS
from clashgrid.rules.base.names import fold
from clashgrid.rules.core.effects.kit import Kit
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.marks import fire_mark, is_lost_to, marks_in_play
from clashgrid.rules.model.marks import Mark
from clashgrid.rules.model.state import Character


def sources_of(tx: Transaction, me: Character) -> Counter[str]:
    """How many Marks of each kind it can have out at once."""
    sources: Counter[str] = Counter()
    for kind, count in _marking_effects(tx, me):
        sources[tx.rulebook.marks[fold(kind)].name] += count
    return sources


def can_mark(tx: Transaction, me: Character) -> bool:
    return bool(_marking_effects(tx, me))


def _marking_effects(tx: Transaction, me: Character) -> list[tuple[str, int]]:
    return tx.kit(me).fact(_kinds_and_counts)


def _kinds_and_counts(kit: Kit) -> list[tuple[str, int]]:
    effects = (effect for gear in kit.gear for effect in gear.effects if not effect.negative)
    return [(effect.definition.mark.name, effect.n) for effect in effects if effect.definition.mark]


def placed_by(tx: Transaction, me: Character) -> list[tuple[Mark, Character]]:
    marks = marks_in_play(tx)
    return marks and [(mark, bearer) for mark, bearer in marks if mark.by == me.id]


def bears(bearer: Character, owner: Character, kind: str = "") -> bool:
    """Whether it has a Mark of the owner's: of that kind, if one is named."""
    return any(mark.by == owner.id and (not kind or fold(mark.kind) == fold(kind)) for mark in bearer.marks)


def why_no_source(tx: Transaction, me: Character, kind: str, *, extra: bool = False) -> str | None:
    placed = placed_by(tx, me)
    if extra:
        return f"{me.name}'s extra Mark is in use." if any(mark.extra for mark, _ in placed) else None
    if sum(mark.kind == kind and not mark.extra for mark, _ in placed) >= sources_of(tx, me)[kind]:
        return f"{me.name} has no Mark for {kind} left. One comes back when its target is defeated."
    return None


def why_unmarkable(tx: Transaction, me: Character, target: Character, kind: str) -> str | None:
    if is_lost_to(tx, me, target):
        return f"{me.name} cannot see that target."
    if target.defeated or target.hp <= 0:
        return f"{target.name} is defeated."
    if bears(target, me, kind):
        return f"{me.name} has already Marked {target.name} for {kind}."
    return None


def why_no_room(tx: Transaction) -> str | None:
    return f"A combat holds at most {MAX_MARKS} Marks." if len(marks_in_play(tx)) >= MAX_MARKS else None


def place(tx: Transaction, me: Character, target: Character, kind: str, *, extra: bool = False) -> None:
    mark = Mark(kind, me.id, extra)
    target.marks = (*target.marks, mark)
    tx.note("action", f"{{who}} Marks {{other}} for {kind}.", me, target)
    fire_mark(tx, mark, target, "mark-placed")


def lift(tx: Transaction, me: Character, mark: Mark, bearer: Character) -> None:
    bearer.marks = tuple(other for other in bearer.marks if other != mark)
    tx.note("action", f"{{who}} lifts the Mark for {mark.kind} from {{other}}.", me, bearer)


def record_finding(me: Character, bearer: Character, kind: str, finding: str) -> None:
    bearer.marks = tuple(
        replace(mark, finding=finding) if (mark.by, mark.kind) == (me.id, kind) else mark for mark in bearer.marks
    )
