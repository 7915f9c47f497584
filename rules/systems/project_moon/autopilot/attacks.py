"""Which Attack to make: of those that can be paid for, the one with the most strikes on opponents."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.reach import those_within
from clashgrid.rules.core.recalling import BySupplies
from clashgrid.rules.core.sides import are_foes, known_foes
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Use
from clashgrid.rules.model.basics import WeaponKind
from clashgrid.rules.model.commands import Attack
from clashgrid.rules.model.effects.outcomes import Replace
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.autopilot.judging import (
    fighting_skills,
    reloading_skills,
    tools_for,
)
from clashgrid.rules.systems.project_moon.clash.aiming import Shape, aim, is_open_to
from clashgrid.rules.systems.project_moon.clash.choices import kit_for, scope_of
from clashgrid.rules.systems.project_moon.clash.off_hand import price_of
from clashgrid.rules.systems.project_moon.clash.planning import Plan, dice_of, draft_attack
from clashgrid.rules.systems.project_moon.combat.carrying import joins
from clashgrid.rules.systems.project_moon.combat.throwing import throw_modifiers
from clashgrid.rules.systems.project_moon.gear.changing import can_recall

MOST_AIMS = 8
_reach_of = attrgetter("shape.reach")
_OTHER_KIND: dict[WeaponKind, WeaponKind] = {"melee": "ranged", "ranged": "melee"}


class Draft(Data):
    """An Attack that has no target yet."""

    command: Attack
    use: Use
    shape: Shape


_payable = BySupplies[tuple[Draft, ...]](2048)


def payable_attacks(tx: Transaction, me: Character) -> Sequence[Draft]:
    """On its own turn. In order of preference: a reload when low, the other skills, an applied tool, and nothing."""
    return _payable.recall(tx, me, None, _draft_all, tx, me)


def _draft_all(tx: Transaction, me: Character) -> tuple[Draft, ...]:
    weapons = tx.loadout(me).weapons
    skills = (*reloading_skills(tx, me, ("attack",)), *fighting_skills(tx, me, "attack"))
    riders: list[tuple[str | None, tuple[str, ...]]] = [(skill, ()) for skill in skills]
    for tool in me.sheet.tools:
        if tool.name in me.tools and joins(tool, "attack"):
            riders.append((None, (tool.name,)))
            break
    drafts: list[Draft] = []
    for skill, tools in (*riders, (None, ())):
        for name in me.held:
            weapon = weapons[name][0]
            for kind in (weapon.kind, _OTHER_KIND[weapon.kind]) if weapon.form == "hybrid" else (None,):
                drafts += _variants(tx, Attack(by=me.id, weapon=name, kind=kind, skill=skill, tools=tools))
    return tuple(drafts)


def off_hand_attack(tx: Transaction, me: Character, weapon: str) -> Attack | None:
    """With Reactions to spare, or with its last ones at the Staggered, who take the most from it."""
    command = Attack(by=me.id, weapon=weapon, off_hand=True)
    if (spare := me.reactions.any - price_of(me, command).value) < 0:
        return None
    foes = [foe for foe in known_foes(tx.state, me) if spare or foe.staggered]
    drafts = list(_variants(tx, command)) if foes else []
    return best_attack(tx, me, drafts, foes) if drafts else None


def thrown_attack(tx: Transaction, me: Character, foes: list[Character]) -> Attack | None:
    """Only with a weapon that flies well, and that it can pull back or do without."""
    has_another = len(me.sheet.weapons) - len(me.lying) > 1
    spare = [name for name in me.held if has_another or can_recall(tx, me, name)]
    if not spare:
        return None
    drafts = (draft for name in spare for draft in _variants(tx, Attack(by=me.id, weapon=name, thrown=True)))
    clean = [draft for draft in drafts if not throw_modifiers(scope_of(tx, draft.use, planning=True))]
    return best_attack(tx, me, clean, foes) if clean else None


def _variants(tx: Transaction, command: Attack) -> list[Draft]:
    """The Attack, and its Automatic Fire. Ammo Tools are priced in, since they may be what pays for it."""
    try:
        plan = draft_attack(tx, command)
        if tools := _ammo_tools(plan, command):
            command = replace(command, tools=tools)
            plan = draft_attack(tx, command)
    except Refused:
        return []
    if plan.bill.shortfall:
        return []
    assert plan.scope.use
    drafts = [Draft(command, plan.scope.use, plan.shape)]
    replacements = () if command.automatic_fire else plan.scope.standing(Replace)
    if replacements and any(rule.opt_in for _, rule in replacements):
        drafts += _variants(tx, replace(command, automatic_fire=True))
    return drafts


def _ammo_tools(plan: Plan, command: Attack) -> tuple[str, ...]:
    scope, shape = plan.scope, plan.shape
    if not scope.me.tools or any(scope.tx.loadout(scope.me).tools[name][0].kind == "applied" for name in command.tools):
        return ()
    return tools_for(scope, dice_of(shape, shape.strikes if shape.kind == "volley" else 1))


def best_attack(tx: Transaction, me: Character, drafts: Sequence[Draft], foes: list[Character]) -> Attack | None:
    ranked = _quarries(tx, me, foes, max(map(_reach_of, drafts)))
    best, most = None, -1
    for draft in drafts if ranked else ():
        shape = draft.shape
        if shape.kind in ("volley", "spread") and shape.strikes <= most:
            continue
        scope = Scope(tx, me, kit_for(tx, me, draft.use.choices), draft.use)
        for command, strikes in _aims(scope, draft, ranked, foes):
            # What is made for a crowd is the last resort against one.
            worth = strikes if strikes > 1 or shape.kind == "volley" else 0
            if worth > most:
                best, most = command, worth
    return best


def _quarries(tx: Transaction, me: Character, foes: list[Character], reach: int) -> list[Character]:
    """Those within reach. It picks on the Staggered, and then on whoever has the least HP."""
    near = those_within(tx, me, foes, reach)
    return sorted(near, key=_hardiness) if len(near) > 1 else near


def _hardiness(foe: Character) -> tuple[bool, int]:
    return not foe.staggered, foe.hp


def _aims(scope: Scope, draft: Draft, ranked: list[Character], foes: list[Character]) -> list[tuple[Attack, int]]:
    """Each way to aim it that spares allies and neutrals, with its number of strikes on opponents."""
    command, shape, origin = draft.command, draft.shape, scope.me.body
    if shape.kind not in ("volley", "spread"):
        return _sweeps(scope, draft, ranked, {foe.id for foe in foes})
    targets = []
    for foe in ranked:
        if is_open_to(scope, origin, foe, shape.reach):
            if shape.kind == "volley":
                return [(replace(command, target=foe.id), shape.strikes)]
            targets.append(foe.id)
    del targets[shape.strikes :]
    return [(replace(command, targets=tuple(targets)), len(targets))] if targets else []


def _sweeps(scope: Scope, draft: Draft, ranked: list[Character], known_foes: set[str]) -> list[tuple[Attack, int]]:
    """`_aims`, for a line or an area."""
    near = those_within(scope.tx, scope.me, ranked, draft.shape.reach)
    aims = []
    for foe in near[:MOST_AIMS]:
        struck = _struck(scope, draft.shape, foe)
        strikes = sum(other.id in known_foes for other in struck)
        if strikes and all(are_foes(scope.me, other) for other in struck):
            aims.append((replace(draft.command, target=foe.id), strikes))
    return aims


def _struck(scope: Scope, shape: Shape, target: Character) -> list[Character]:
    try:
        return aim(scope, scope.me.body, shape, [target], None).targets
    except Refused:
        return []
