"""The check of Poise or Ruin, and the damage of a critical or devastating hit."""

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_DICE, MAX_NUMBER
from clashgrid.rules.core.triggers import statuses, vitals
from clashgrid.rules.core.triggers.scope import Scope, own_scope
from clashgrid.rules.model.effects.outcomes import Critical
from clashgrid.rules.model.events import Rolled
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.combat.priming import primers

CHECK_DIE = 10
MOST_REROLLS = 5


def check_critical(attacker: Scope, holder: Character, critical: Critical) -> None:
    """`holder` has the stacks: the attacker for a critical, the victim for a devastating hit."""
    tx, victim = attacker.tx, attacker.target
    chance_name, dice_name = (tx.rulebook.status(name).name for name in (critical.chance, critical.dice))
    chance = holder.statuses.get(chance_name, 0)
    if not chance or victim is None:
        return
    bonus = attacker.parts("check-bonus", chance_name)
    passing = chance - sum(part.value for part in bonus)
    face = tx.roll_check(CHECK_DIE, _tries(attacker.total("check-dice", chance_name)), passing)
    check = (Part(f"d{CHECK_DIE}", face), *bonus)
    total = sum(part.value for part in check)
    verdict = f"{'passes' if face <= passing else 'fails'} against {chance}"
    tx.log(Rolled(f"{chance_name} check", f"1d{CHECK_DIE}", check, total, verdict, who=holder.id))
    if face > passing:
        return
    count = min(MAX_DICE, holder.statuses.get(dice_name, 1))
    sides = max(1, critical.die + attacker.total("crit-die", chance_name))
    tries = _tries(attacker.total("crit-rerolls", chance_name))
    faces = tx.roll_damage(count, sides, tries)
    parts = [*(Part(f"d{sides}", face) for face in faces), *attacker.parts("crit-damage", chance_name)]
    lenders = primers(attacker) if critical.fires == "devastate" else []
    parts += [part for lender in lenders for part in lender.parts("crit-damage", chance_name)]
    for name in (chance_name, dice_name):
        statuses.remove(tx, holder, name, MAX_NUMBER, dice_name)
    if critical.harmless:
        attacker.event = sum(part.value for part in parts)
        tx.log(Rolled(dice_name, f"{count}d{sides}", tuple(parts), attacker.event, who=holder.id))
    else:
        attacker.event = count
        parts += own_scope(tx, victim).parts("status-damage", chance_name)
        vitals.hurt(tx, victim, "hp", parts, dice_name, attacker.me)
    attacker.fire(critical.fires)
    attacker.devastated |= critical.fires == "devastate"
    for lender in lenders:
        lender.event = attacker.event
        for bound in lender.bounds("devastate"):
            lender.run(bound)


def _tries(extra: int) -> int:
    return 1 + max(0, min(extra, MOST_REROLLS))
