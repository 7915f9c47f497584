"""Which Attack to make: of those that can be paid for, the one with the most strikes on opponents."""

from collections.abc import Sequence

from msgspec.structs import replace

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.reach import apart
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
from clashgrid.rules.systems.project_moon.clash.off_hand import price_of, waiting_weapon
from clashgrid.rules.systems.project_moon.clash.planning import Plan, dice_of, draft_attack
from clashgrid.rules.systems.project_moon.combat.carrying import joins
from clashgrid.rules.systems.project_moon.combat.throwing import throw_modifiers
from clashgrid.rules.systems.project_moon.gear.changing import can_recall

MOST_AIMS = 8
_OTHER_KIND: dict[WeaponKind, WeaponKind] = {"melee": "ranged", "ranged": "melee"}


class Draft(Data):
    """An Attack that has no target yet."""

    command: Attack
    use: Use
    shape: Shape


_payable = BySupplies[tuple[Draft, ...]](2048)


def payable_attacks(tx: Transaction, me: Character) -> Sequence[Draft]:
    """On its own turn. In order of preference: a reload when low, the other skills, an applied tool, and nothing."""
    return _payable.recall(tx, me, None, lambda: _draft_all(tx, me))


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


def off_hand_attack(tx: Transaction, me: Character) -> Attack | None:
    """With Reactions to spare, or with its last ones at the Staggered, who take the most from it."""
    if (weapon := waiting_weapon(me)) is None:
        return None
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
    """It picks on the Staggered, and then on whoever has the least HP."""
    furthest = max([draft.shape.reach for draft in drafts])
    ranked = [(away, foe) for foe in foes if (away := apart(tx, me, foe)) <= furthest]
    if not ranked:
        return None
    ranked.sort(key=lambda pair: (not pair[1].staggered, pair[1].hp))
    best, most = None, -1
    for draft in drafts:
        shape = draft.shape
        if shape.kind in ("volley", "spread") and shape.strikes <= most:
            continue
        near = [foe for away, foe in ranked if away <= shape.reach]
        if not near:
            continue
        scope = Scope(tx, me, kit_for(tx, me, draft.use.choices), draft.use)
        for command, strikes in _aims(scope, draft, near, foes):
            # What is made for a crowd is the last resort against one.
            worth = strikes if strikes > 1 or shape.kind == "volley" else 0
            if worth > most:
                best, most = command, worth
    return best


def _aims(scope: Scope, draft: Draft, near: list[Character], foes: list[Character]) -> list[tuple[Attack, int]]:
    """Each way to aim it that spares allies and neutrals, with its number of strikes on opponents."""
    command, shape, origin = draft.command, draft.shape, scope.me.body
    if shape.kind == "volley":
        for foe in near:
            if is_open_to(scope, origin, foe, shape.reach):
                return [(replace(command, target=foe.id), shape.strikes)]
        return []
    if shape.kind == "spread":
        targets = tuple([foe.id for foe in near if is_open_to(scope, origin, foe, shape.reach)][: shape.strikes])
        return [(replace(command, targets=targets), len(targets))] if targets else []
    aims, known = [], {foe.id for foe in foes}
    for foe in near[:MOST_AIMS]:
        struck = _struck(scope, shape, foe)
        strikes = sum(other.id in known for other in struck)
        if strikes and all(are_foes(scope.me, other) for other in struck):
            aims.append((replace(command, target=foe.id), strikes))
    return aims


def _struck(scope: Scope, shape: Shape, target: Character) -> list[Character]:
    try:
        return aim(scope, scope.me.body, shape, [target], None).targets
    except Refused:
        return []
