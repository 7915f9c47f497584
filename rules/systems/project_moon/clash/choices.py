"""Checking what rides on an Attack or a reaction, and the rules that follow from it."""

from collections.abc import Collection, Mapping
from typing import get_args

from msgspec.structs import replace

from clashgrid.rules.base.names import fold, match, named
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.effects.gear import Fitted, Gear, Word
from clashgrid.rules.core.effects.kit import Kit
from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.core.permissions import standing_ally
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Choices, Receipt, Use
from clashgrid.rules.model.basics import DamageType, UseKind, WeaponKind
from clashgrid.rules.model.effects.outcomes import Consume, Give, Sidestep
from clashgrid.rules.model.effects.vocabulary import EffectDefinition
from clashgrid.rules.model.sheet import Weapon
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.catalogue.index import TYPED_SWAP, TYPED_SWAP_STATUSES
from clashgrid.rules.systems.project_moon.clash.dials import chosen_allies, chosen_amounts, leaves_picks
from clashgrid.rules.systems.project_moon.combat.carrying import joins, require_hands
from clashgrid.rules.systems.project_moon.combat.riders import require_assist
from clashgrid.rules.systems.project_moon.marks.branding import with_mark_choices

DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
DEFAULT_DAMAGE: dict[WeaponKind, DamageType] = {"melee": "slash", "ranged": "pierce"}


def scope_of(tx: Transaction, use: Use, die: int | None = None, *, planning: bool = False) -> Scope:
    """The rules of a use: with all of its Ammo Tools, or with only the one on a given die.

    While `planning`, nothing is paid yet, and the use is taken to fire Ammo if its weapon can.
    """
    me, choices, receipt = tx.edit(use.who), use.choices, use.receipt
    scope = Scope(tx, me, kit_for(tx, me, choices, die), use)
    if choices.weapon and (planning or receipt.ammo or receipt.tools or receipt.charge) and not use.thrown:
        scope.fires_ammo = choices.kind == "ranged" or scope.total("fires-ammo") > 0
    return scope


def may_have(tx: Transaction, use: Use, word: Word) -> bool:
    """False only if the `scope_of` the use has no rule about it, which is far quicker to tell."""
    me = tx.state.characters[use.who]
    return bool(word in tx.loadout(me).words or use.choices.arrange) and word in kit_for(tx, me, use.choices).words


def kit_for(tx: Transaction, me: Character, choices: Choices, die: int | None = None) -> Kit:
    loadout, tools = tx.loadout(me), choices.tools
    if tools and die is not None:
        tools = tools[die : die + 1]
    kit = loadout.kit((choices.weapon,) if choices.weapon else (), choices.skill, tools)
    if choices.arrange:
        return _rearranged_kit(kit, loadout, choices.arrange, tx.rulebook)
    return kit


def declare(tx: Transaction, me: Character, kind: UseKind, asked: Choices, *, recycled: bool = False) -> Scope:
    """Check the choices against the sheet, and spell them out in full. Nothing is paid yet."""
    loadout = tx.loadout(me)
    if asked.arrange and not asked.fragile_type:
        types = (TYPED_SWAP_STATUSES.get(_row_name(new)) for new in asked.arrange.values())
        asked = replace(asked, fragile_type=next(filter(None, types), None))
    skill = _skill(tx, me, kind, asked.skill) if asked.skill else None
    tools = asked.tools and tuple(name and named(me.name, "tool", name, loadout.tools) for name in asked.tools)
    weapon = _weapon(tx, me, asked) if kind in ("attack", "counter") else None
    if weapon:
        damage: DamageType | None = asked.damage_type or own_type(weapon, asked.kind)
    else:
        damage = own_type(loadout.weapons[me.held[0]][0]) if me.held else None
    choices = Choices(
        weapon=weapon.name if weapon else None,
        kind=(asked.kind or weapon.kind) if weapon else None,
        damage_type=damage if weapon else None,
        skill=skill,
        tools=tools,
        move_before=asked.move_before,
        move_after=asked.move_after,
        ammo=asked.ammo,
        assisted=asked.assisted,
        fragile_type=asked.fragile_type or damage,
    )
    use = Use(me.id, kind, choices, Receipt(held=me.ammo), recycled)
    scope = scope_of(tx, use, planning=True)
    if not asked.fragile_type and (on_sheet := scope.kit.fact(_fragile_type_on_sheet)):
        choices = replace(choices, fragile_type=on_sheet)
        scope.use = replace(use, choices=choices)
    if asked.arrange or asked.boosts or asked.ally:
        choices = replace(
            choices,
            arrange=_arrangement(scope, asked.arrange),
            boosts=_boosts(scope, asked.boosts),
            ally=asked.ally and standing_ally(tx, me, asked.ally).id,
        )
        scope = scope_of(tx, replace(use, choices=choices), planning=True)
    if asked.amounts or asked.allies or leaves_picks(scope):
        assert scope.use
        amounts, allies = chosen_amounts(scope, asked.amounts), chosen_allies(scope, asked.allies)
        scope.use = replace(scope.use, choices=replace(scope.use.choices, amounts=amounts, allies=allies))
    if asked.mark or asked.mark_from or asked.mark_to:
        choices = with_mark_choices(scope, asked, choices)
        scope.use = replace(use, choices=choices)
    _check_offered(scope, asked, choices)
    return scope


def _fragile_type_on_sheet(kit: Kit) -> DamageType | None:
    typed = [effect for gear in kit.gear for effect in gear.effects if effect.type and _gives_by_type(effect)]
    return typed[0].type if typed else None


def _gives_by_type(effect: Fitted) -> bool:
    return any(isinstance(give, Give) and "[Type]" in give.status for rule in effect.rules for give in rule.then)


def own_type(weapon: Weapon, kind: WeaponKind | None = None) -> DamageType:
    return weapon.damage or DEFAULT_DAMAGE[kind or weapon.kind]


def damage_types(scope: Scope) -> tuple[DamageType, ...]:
    """The weapon's own type, then those that effects add: the ones named on the sheet first."""
    choices = scope.use.choices if scope.use else Choices()
    if choices.weapon is None:
        return ()
    weapon, gear = scope.tx.loadout(scope.me).weapons[choices.weapon]
    added = (effect.type for effect in gear.effects if effect.type and not _gives_by_type(effect))
    ranked = dict.fromkeys((own_type(weapon, choices.kind), *added, *DAMAGE_TYPES))
    return tuple(ranked)[: 1 + max(0, scope.total("damage-types"))]


def boosts_offered(scope: Scope) -> dict[str, Fitted]:
    """Each optional rule by the name that picks it, with its effect."""
    effects = {effect.definition.name: effect for gear in scope.gear for effect in gear.effects}
    return {
        bound.rule.boost(bound.name): effects[bound.name]
        for gear in scope.gear
        for bounds in gear.triggers.values()
        for bound in bounds
        if bound.rule.optional and scope.usable(bound)
    }


def swaps_offered(scope: Scope) -> dict[str, tuple[str, ...]]:
    """For each status that the use inflicts through a family of effects, the others that cost the same."""
    if scope.total("rearranges") <= 0:
        return {}
    rulebook = scope.tx.rulebook
    return {
        _short_name(effect.definition): tuple(_short_name(other) for other in _kin(effect.definition, rulebook))
        for gear in scope.gear
        for effect in gear.effects
        if effect.definition.family
    }


def picks_fragile_type(scope: Scope, *, or_after_a_swap: bool = False) -> bool:
    gives = [give for _, give in scope.carried(Give)]
    if or_after_a_swap:
        effects = (effect for gear in scope.gear for effect in gear.effects)
        rules = (rule for effect in effects for kin in _kin(effect.definition, scope.tx.rulebook) for rule in kin.rules)
        gives += [outcome for rule in rules for outcome in rule.then if isinstance(outcome, Give)]
    return any("[Type]" in give.status for give in gives)


def takes_tools(scope: Scope) -> bool:
    return scope.fires_ammo and scope.total("pays-in-charge") <= 0


def most_ammo_chosen(scope: Scope) -> int:
    return sum(scope.value(consume.amount, bound) for bound, consume in scope.standing(Consume) if consume.chosen)


def _weapon(tx: Transaction, me: Character, asked: Choices) -> Weapon:
    weapons = tx.loadout(me).weapons
    if asked.weapon is None and not me.held:
        raise Refused("invalid", f"{me.name} holds no weapon.")
    name = me.held[0] if asked.weapon is None else named(me.sheet.name, "weapon", asked.weapon, weapons)
    if name not in me.held:
        tx.refuse("invalid", f"{me.name} is not holding {name}.")
    if (combat := tx.state.combat) and me.memory.locked_until.get(name, 0) >= combat.round:
        tx.refuse("invalid", f"{name} cannot be used again yet.")
    weapon = weapons[name][0]
    if asked.kind not in (None, weapon.kind) and weapon.form != "hybrid":
        raise Refused("invalid", f"{weapon.name} is a {weapon.kind} weapon.")
    return weapon


def _skill(tx: Transaction, me: Character, kind: UseKind, asked: str) -> str:
    skills = tx.loadout(me).skills
    skill = skills[named(me.name, "skill", asked, skills)][0]
    if skill.kind != ("attack" if kind == "counter" else kind):
        raise Refused("invalid", f"{skill.name} is not a skill for this {kind.title()}.")
    if me.panic:
        tx.refuse("invalid", f"{me.name} is in Panic, and cannot use skills.")
    return skill.name


def _boosts(scope: Scope, asked: tuple[str, ...]) -> tuple[str, ...]:
    offered = boosts_offered(scope)
    picked: dict[str, str] = {}
    for name in asked:
        boost = named(scope.me.name, "optional effect", name, offered)
        if (rival := picked.setdefault(offered[boost].definition.name, boost)) != boost:
            raise Refused("invalid", f"Pick {rival} or {boost}, not both.")
    return tuple(picked.values())


def _check_tools(scope: Scope, choices: Choices, *, thrown: bool) -> None:
    assert scope.use
    tools = [scope.tx.loadout(scope.me).tools[name][0] for name in choices.tools if name]
    for tool in tools:
        if tool.kind == "applied":
            if not joins(tool, scope.use.kind):
                raise Refused("invalid", f"{tool.name} is not a tool for this {scope.use.kind.title()}.")
            if choices.skill or sum(other.kind == "applied" for other in tools) > 1:
                raise Refused("invalid", "A roll takes one skill or one applied tool, and no more.")
            require_hands(scope.tx, scope.me, tool)
        elif tool.kind != "ammo":
            raise Refused("invalid", f"{tool.name} is not an Ammo Tool or an applied tool.")
        elif thrown or not takes_tools(scope):
            raise Refused("invalid", "This roll cannot use an Ammo Tool.")


def _check_offered(scope: Scope, asked: Choices, choices: Choices) -> None:
    if choices.tools:
        _check_tools(scope, choices, thrown=getattr(asked, "thrown", False))
    if asked.damage_type and asked.damage_type not in damage_types(scope):
        raise Refused("invalid", f"This roll cannot deal {asked.damage_type.title()} damage.")
    if asked.fragile_type and not picks_fragile_type(scope):
        raise Refused("invalid", "Nothing on this roll takes a damage type.")
    if asked.ammo and asked.ammo > most_ammo_chosen(scope):
        raise Refused("invalid", f"This roll takes at most {most_ammo_chosen(scope)} extra Ammo.")
    if asked.assisted:
        require_assist(scope.tx, scope.me)
    if asked.move_before and asked.move_after:
        raise Refused("invalid", "Step before or after, not both.")
    if (asked.move_before or asked.move_after) and not scope.carried(Sidestep):
        raise Refused("invalid", "Nothing on this roll allows a step.")


def _arrangement(scope: Scope, asked: Mapping[str, str]) -> dict[str, str]:
    offered = swaps_offered(scope) if asked else {}
    swaps = {}
    for old, new in asked.items():
        source = _row(old, offered)
        if source is None:
            raise Refused("invalid", f"This roll has no {old} that it can swap.")
        swapped = _row(new, (source, *offered[source]))
        if swapped is None:
            raise Refused("invalid", f"{source} can become {', '.join(offered[source])}, but not {new}.")
        swaps[source] = swapped
    return swaps


def _row(name: str, known: Collection[str]) -> str | None:
    """A swap may be named by its effect or by its status, so Slash Fragile stands for Type Fragile."""
    bare = _row_name(name)
    return match(name, known) or match(TYPED_SWAP if bare in TYPED_SWAP_STATUSES else bare, known)


def _row_name(name: str) -> str:
    return fold(name).removeprefix("ammo")


def _short_name(definition: EffectDefinition) -> str:
    return definition.name.removeprefix(definition.family or "").strip()


def _kin(definition: EffectDefinition, rulebook: Rulebook) -> list[EffectDefinition]:
    family = rulebook.families.get(definition.family or "", ())
    return [other for other in family if other.costs == definition.costs and other.name != definition.name]


def _rearranged_kit(kit: Kit, loadout: Loadout, swaps: Mapping[str, str], rulebook: Rulebook) -> Kit:
    own = (gear for gear in kit.gear if gear not in loadout.worn)
    return loadout.kit_of(*(_rearranged(gear, swaps, rulebook) for gear in own), *loadout.worn)


def _rearranged(gear: Gear, swaps: Mapping[str, str], rulebook: Rulebook) -> Gear:
    def swapped(effect: Fitted) -> Fitted:
        wanted = swaps.get(_short_name(effect.definition))
        for other in _kin(effect.definition, rulebook):
            if _short_name(other) == wanted:
                return effect._replace(definition=other, n=min(effect.n, other.cap or effect.n))
        return effect

    return Gear(gear.name, gear.origin, map(swapped, gear.effects), gear.reminders)
