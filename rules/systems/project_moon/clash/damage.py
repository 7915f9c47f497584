"""What a won clash does, and how much a hit deals."""

from typing import Literal

from clashgrid.rules.base.data import Data, Part, sum_of
from clashgrid.rules.core.reach import reaches
from clashgrid.rules.core.secrecy import is_private
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.core.triggers.vitals import floored
from clashgrid.rules.model.basics import DamageType
from clashgrid.rules.model.effects.outcomes import Stat
from clashgrid.rules.model.sheet import Resistance
from clashgrid.rules.systems.project_moon.combat.reach import is_missile, weapon_range

HitPool = Literal["hp", "st"]
QUARTERS: dict[Resistance, int] = {"fatal": 8, "weak": 6, "normal": 4, "endured": 2, "ineffective": 1, "immune": 0}
_LABELS = {name: f"{name.title()} ×{quarters / 4:g}" for name, quarters in QUARTERS.items()}
_STATS: dict[HitPool, tuple[Stat, Stat, Stat, Stat]] = {
    "hp": ("dealt-hp-before", "taken-hp-before", "dealt-hp-after", "taken-hp-after"),
    "st": ("dealt-st-before", "taken-st-before", "dealt-st-after", "taken-st-after"),
}
_DEALT = frozenset(stat for stats in _STATS.values() for stat in stats[::2])
_TAKEN = frozenset(stat for stats in _STATS.values() for stat in stats[1::2])


class Verdict(Data):
    """What the winner's roll does. After a `blocked` hit, only the margin is left."""

    kind: Literal["hit", "block", "evade", "out-of-reach"]
    blocked: bool = False

    def force(self, winning_total: int, losing_total: int) -> int:
        return winning_total - losing_total if self.blocked else winning_total


def judge(winner: Scope, loser: Scope) -> Verdict:
    """Also tells both sides their result, on which their Clash effects depend."""
    assert winner.use
    winner.result, loser.result = "win", "lose" if loser.use else None
    if winner.use.kind == "evade":
        return Verdict("evade")
    if _blocks(winner, loser):
        return Verdict("block")
    if winner.use.kind == "counter" and not _counter_reaches(winner, loser):
        return Verdict("out-of-reach")
    winner.damage_type = loser.damage_type = _damage_type(winner)
    return Verdict("hit", _blocks(loser, winner))


def _blocks(scope: Scope, opponent: Scope) -> bool:
    if scope.use is None or scope.use.kind == "block":
        return scope.use is not None
    against_weapon = opponent.use is not None and opponent.use.kind in ("attack", "counter")
    return against_weapon and scope.total("as-block") > 0


def _counter_reaches(counter: Scope, attacker: Scope) -> bool:
    return reaches(counter.tx, counter.me.body, attacker.me.body, weapon_range(counter))


def _damage_type(hitter: Scope) -> DamageType | None:
    """The first tool on the die may give it another."""
    own = hitter.use.choices.damage_type if hitter.use else None
    for gear in hitter.kit.gear:
        if gear.origin == "tool":
            return hitter.tx.loadout(hitter.me).tools[gear.name][0].damage or own
    return own


def rebound(blocker: Scope, loser: Scope, block_total: int, losing_total: int) -> list[Part]:
    """The ST damage of a won Block. A ranged weapon takes none."""
    if is_missile(loser):
        return []
    margin = block_total - losing_total
    parts = [Part("Block margin", margin)]
    for modifier in blocker.modifiers("half-rebound")[:1]:
        if block_total // 2 > margin:
            parts.append(Part(modifier.label, block_total // 2 - margin))
    return parts


class HitFormula(Data):
    """One pool's damage from a hit: what is added before resistance, the resistance, and what is added after."""

    before: list[Part]
    resistance: Resistance
    after: list[Part]
    shown: Resistance | None
    """The resistance, if an onlooker can tell that it is the victim's own."""

    def _resisted(self, clash_damage: int) -> int:
        return max(0, clash_damage + sum_of(self.before)) * QUARTERS[self.resistance] // 4

    def amount(self, clash_damage: int) -> int:
        return max(0, self._resisted(clash_damage) + sum_of(self.after))

    def parts(self, clash: list[Part]) -> list[Part]:
        parts = floored(clash + self.before)
        if self.resistance != "normal":
            change = self._resisted(sum_of(clash)) - sum_of(parts)
            parts.append(Part(_LABELS[self.resistance], change))
        return parts + self.after


def hit_formulas(hitter: Scope, victim: Scope) -> tuple[HitFormula, HitFormula]:
    """For HP and for ST."""
    deals, takes = hitter.may_change_any(_DEALT), victim.may_change_any(_TAKEN)
    return _formula(hitter, victim, "hp", deals, takes), _formula(hitter, victim, "st", deals, takes)


def _formula(hitter: Scope, victim: Scope, pool: HitPool, deals: bool, takes: bool) -> HitFormula:
    """`deals` and `takes` say whether the hitter's rules, and the victim's, may add anything."""
    dealt_before, taken_before, dealt_after, taken_after = _STATS[pool]
    before = (hitter.parts(dealt_before) if deals else []) + (victim.parts(taken_before) if takes else [])
    after = (hitter.parts(dealt_after) if deals else []) + (victim.parts(taken_after) if takes else [])
    resistance, is_its_own = _resistance(hitter, victim, pool)
    return HitFormula(before, resistance, after, resistance if is_its_own else None)


def _resistance(hitter: Scope, victim: Scope, pool: HitPool) -> tuple[Resistance, bool]:
    """And whether an onlooker can tell that it is the victim's own. A secret sheet might force a Weak."""
    outfit = victim.me.sheet.outfit
    if victim.me.staggered:
        return "fatal", False
    listed: Resistance = (
        getattr(getattr(outfit, pool), hitter.damage_type) if outfit and hitter.damage_type else "normal"
    )
    if listed != "fatal" and hitter.total("finds-weakness") > 0:
        return "weak", False
    return listed, listed != "weak" or not (is_private(hitter.me) or hitter.me.hidden)
