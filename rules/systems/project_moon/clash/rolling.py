"""The two sides of a clash, their dice, and the roll."""

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_DICE
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Action, Modifier, Strike, Use
from clashgrid.rules.model.basics import Die, Edge, Roll, UseKind
from clashgrid.rules.model.effects.outcomes import Stat
from clashgrid.rules.systems.project_moon.clash.choices import scope_of
from clashgrid.rules.systems.project_moon.combat.held import held_penalty
from clashgrid.rules.systems.project_moon.combat.reach import is_missile
from clashgrid.rules.systems.project_moon.combat.riders import modifiers_of
from clashgrid.rules.systems.project_moon.combat.throwing import throw_modifiers

Sides = tuple[Scope, Scope]
"""The attacker's and the defender's rules for one clash."""
BASE_SIDES: dict[UseKind, int] = {"attack": 10, "counter": 10, "block": 10, "evade": 12}
RECYCLE_PENALTY = 2
MOST_SIDES = 10 * MAX_DICE
_MEDDLING: frozenset[Stat] = frozenset(("enemy-power", "enemy-disadvantage", "ignores-power"))
_DIE_STATS: tuple[Stat, ...] = ("power", "dice-max", "advantage", "disadvantage")


def face_off(tx: Transaction, action: Action, strike: Strike, defence: Use | None) -> Sides:
    attacker = scope_of(tx, action.use, strike.index)
    attacker.main, attacker.earlier_strikes, attacker.unopposed = strike.main, strike.index, defence is None
    if defence:
        defender = scope_of(tx, defence)
        if strike.ward and strike.ward in tx.state.characters:
            defender.ward = tx.edit(strike.ward)
    else:
        target = tx.edit(strike.target)
        defender = Scope(tx, target, tx.loadout(target).kit())
    attacker.opponent, attacker.target = defender, defender.me
    defender.opponent, defender.target = attacker, attacker.me
    return attacker, defender


def break_off(scope: Scope) -> None:
    """Once a clash is done with. Its two sides hold each other, and would keep their transaction for the collector."""
    scope.opponent = None


def own_modifiers(scope: Scope) -> list[Modifier]:
    assert scope.use
    me, use = scope.me, scope.use
    sheet = me.sheet
    if use.kind == "block":
        found = [Modifier("power", "Temperance", sheet.stats.temperance)]
    elif use.kind == "evade":
        found = [Modifier("power", "Insight", sheet.stats.insight)]
    else:
        found = [Modifier("power", "Rank", sheet.rank), *throw_modifiers(scope)]
    if use.kind in ("block", "evade") and me.cover != "none" and scope.opponent and is_missile(scope.opponent):
        found.append(Modifier("power", "Cover", sheet.rank))
    if use.recycled:
        step = max(0, RECYCLE_PENALTY + scope.total("recycle-penalty"))
        found.append(Modifier("power", "Recycled Evade", -step * me.evades_won))
    return found + held_penalty(scope) + scope.all_modifiers(_DIE_STATS)


def attack_die(action: Action, attacker: Scope) -> tuple[Die, Action]:
    """The die for one strike, and the action with a volley's modifiers frozen. An Ammo Tool's stay with its die."""
    own = own_modifiers(attacker)
    if action.same_die:
        if action.frozen is None:
            action = replace(action, frozen=tuple(modifier for modifier in own if modifier.origin != "tool"))
        own = [*(action.frozen or ()), *(modifier for modifier in own if modifier.origin == "tool")]
    if action.penalty:
        own.append(Modifier("power", action.penalty.label, action.penalty.value))
    return die_of(attacker, own), action


def die_of(scope: Scope, own: list[Modifier]) -> Die:
    assert scope.use
    if riders := scope.me.checks.riders:
        own = own + modifiers_of(*riders)
    theirs = []
    if (opponent := scope.opponent) and (scope.may_change("ignores-power") or opponent.may_change_any(_MEDDLING)):
        theirs = opponent.modifiers("enemy-power") + opponent.modifiers("enemy-disadvantage")
        if opponent.total("ignores-power") > 0:
            own = _without_power(own, ("status", "augment", "skill"))
            theirs = _without_power(theirs, ("status", "augment"))
        if scope.total("ignores-power") > 0:
            own = _without_power(own, ("status", "augment"))
            theirs = _without_power(theirs, ("status", "augment", "skill"))
    power: list[Part] = []
    dice_max: list[Part] = []
    edges: set[Edge] = set()
    sides = BASE_SIDES[scope.use.kind]
    for modifier in own + theirs:
        if not modifier.value:
            continue
        stat = modifier.stat
        if stat in ("power", "enemy-power"):
            power.append(Part(modifier.label, modifier.value))
        elif stat == "dice-max":
            dice_max.append(Part(modifier.label, modifier.value))
            sides += modifier.value
        elif modifier.value > 0:
            edges.add("advantage" if stat == "advantage" else "disadvantage")
    if sides < 1:
        power.append(Part("Dice Max below 1", sides - 1))
        sides = 1
    edge = edges.pop() if len(edges) == 1 else None
    causes = tuple(dict.fromkeys(rider.label for rider in riders if rider.edge)) if riders else ()
    return Die(min(sides, MOST_SIDES), tuple(power), tuple(dice_max), edge, causes)


def _without_power(modifiers: list[Modifier], origins: tuple[str, ...]) -> list[Modifier]:
    return [modifier for modifier in modifiers if not (modifier.stat.endswith("power") and modifier.origin in origins)]


def throw(tx: Transaction, die: Die, fallen: Roll | None = None) -> Roll:
    """The faces that have `fallen` already are kept, whatever has changed about the die since."""
    count = 2 if die.edge else 1
    faces: tuple[int, ...] = ()
    for face in fallen.faces[:count] if fallen else ():
        faces += (min(face, die.sides),)
    while len(faces) < count:
        faces += (tx.roll(die.sides),)
    face = faces[0] if count == 1 else min(faces) if die.edge == "disadvantage" else max(faces)
    return Roll(die, faces, face + die.bonus)


def stands(attack: Die, attack_total: int, defence: Die, defence_total: int) -> bool:
    """A tie is rolled again. Two d1 would tie for ever, so theirs stands."""
    return attack_total != defence_total or attack.sides == defence.sides == 1


def roll_off(
    tx: Transaction, attack: Die, defence: Die, fallen: Roll | None = None
) -> tuple[Roll, Roll, tuple[int, ...]]:
    """Roll until the totals differ, and list the ties."""
    ties: list[int] = []
    while True:
        tx.count_work()
        attack_roll, defence_roll = throw(tx, attack, None if ties else fallen), throw(tx, defence)
        if stands(attack, attack_roll.total, defence, defence_roll.total):
            return attack_roll, defence_roll, tuple(ties)
        ties.append(attack_roll.total)
