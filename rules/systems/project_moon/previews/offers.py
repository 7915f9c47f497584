"""A planned Attack or reaction as an offer: its cost, its tooltips and the choices on it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.fixed import while_it_lives
from clashgrid.rules.base.limits import MAX_WORK
from clashgrid.rules.base.refusal import why_refused
from clashgrid.rules.core.effects.describe import describe_effect
from clashgrid.rules.core.effects.gear import Fitted, Gear
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model import commands
from clashgrid.rules.model.effects.outcomes import Give, Replace
from clashgrid.rules.model.replies import Boost, Form, Offer, Tip
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash import choices as offered
from clashgrid.rules.systems.project_moon.clash.aiming import shape_of
from clashgrid.rules.systems.project_moon.clash.dials import ally_pick, dials_of
from clashgrid.rules.systems.project_moon.clash.planning import Plan, dice_of
from clashgrid.rules.systems.project_moon.combat.carrying import joins
from clashgrid.rules.systems.project_moon.combat.throwing import require_throwable, throw_range
from clashgrid.rules.systems.project_moon.previews.marks import mark_menus

LONGEST_TIP = 600
_OFFER_WORK = 100


def can_try_another(tx: Transaction) -> bool:
    """Offers are tried out while there is work to spare. Those after that are listed bare, and checked when sent."""
    tx.work += _OFFER_WORK
    return tx.work <= MAX_WORK


def cost_of(plan: Plan, first: str | Part | None) -> tuple[Part, ...]:
    """`first` is what it costs besides its bill: one of that, if it is only a name."""
    price = Part(first, 1) if isinstance(first, str) else first
    return (*([price] if price else []), *plan.bill.parts)


def price_text(parts: Sequence[Part]) -> str:
    return " · ".join(f"{part.value} {part.label}" for part in parts) or "Free"


def tip_text(effect: Fitted) -> str:
    text = describe_effect(effect)
    return text if len(text) <= LONGEST_TIP else f"{text[:LONGEST_TIP]}…"


@while_it_lives
def _tips(gear: Gear) -> tuple[Tip, ...]:
    """Worked out once, as every skill is offered with every weapon."""
    return tuple(map(_tip, gear.effects))


def _tip(effect: Fitted) -> Tip:
    n = "" if effect.definition.cap == 1 else f" {'-' * effect.negative}{effect.n}"
    return Tip(effect.definition.name + n, tip_text(effect))


def offer_of(
    label: str, command: commands.SomeCommand, plan: Plan, first: str | Part | None, refusal: str | None
) -> Offer:
    tips = tuple(tip for gear in plan.scope.gear if gear.origin in ("weapon", "skill", "tool") for tip in _tips(gear))
    return Offer(label, command, price_text(cost_of(plan, first)), refusal, tips, form=_form(plan, command))


def _form(plan: Plan, command: commands.SomeCommand) -> Form:
    """Choices that an Ammo Tool would bring are offered too."""
    scope, me, choices = plan.scope, plan.scope.me, plan.bill.use.choices
    loadout = scope.tx.loadout(me)
    takes_ammo_tools = offered.takes_tools(scope) and not choices.tools  # An applied tool has their place.
    tools = [name for name in me.tools if loadout.tools[name][0].kind == "ammo"] if takes_ammo_tools else []
    loaded = scope
    if tools:
        use = structs.replace(plan.bill.use, choices=structs.replace(choices, tools=tuple(tools)))
        loaded = offered.scope_of(scope.tx, use, planning=True)
    may_opt_in = isinstance(command, commands.Attack) and plan.shape.name is None
    automatic = may_opt_in and any(rule.opt_in for _, rule in scope.standing(Replace))
    types = offered.damage_types(scope)
    swaps = offered.swaps_offered(loaded)
    boosts = offered.boosts_offered(scope)
    scope.tx.work += _OFFER_WORK * len(boosts) + 2 * sum(len(gear.effects) for gear in loaded.gear)
    picks_fragile = offered.picks_fragile_type(loaded, or_after_a_swap=bool(swaps))
    return Form(
        ("melee", "ranged") if choices.weapon and loadout.weapons[choices.weapon][0].form == "hybrid" else (),
        types if len(types) > 1 else (),
        shape_of(scope, True).strikes if automatic else 0,
        tuple(tools),
        dice_of(plan.shape, plan.shape.strikes),
        picks_fragile,
        offered.DAMAGE_TYPES if picks_fragile else (),
        swaps,
        plan.step.squares if plan.step else 0,
        tuple(Boost(name, tip_text(effect), effect.definition.name) for name, effect in boosts.items()),
        any(give.to in ("ally", "self-or-ally") for _, give in scope.carried(Give)),
        min(offered.most_ammo_chosen(scope), me.ammo),
        assisted=bool(me.memory.assists),
        thrown=throw_range(scope) if isinstance(command, commands.Attack) and _may_throw(plan) else 0,
        menus=tuple(mark_menus(scope)),
        dials=tuple(dial for dial in dials_of(scope).values() if dial.least < dial.most),
        allies=pick if (pick := ally_pick(scope)) and len(pick.among) > pick.most else None,
        step_after=plan.step is None or plan.step.squares > plan.closing,
    )


def _may_throw(plan: Plan) -> bool:
    scope, use = plan.scope, plan.bill.use
    if any(bound.origin in ("skill", "tool") for bound, _ in scope.standing(Replace)):
        return False
    return why_refused(require_throwable, scope.tx, scope.me, use) is None


class Addition(NamedTuple):
    """What is added to a roll: a skill, an applied tool or nothing."""

    skill: str | None = None
    tools: tuple[str, ...] = ()

    @property
    def name(self) -> str | None:
        return self.skill or next(iter(self.tools), None)


def additions_for(me: Character, kind: str) -> list[Addition]:
    skills = (Addition(skill.name) for skill in me.sheet.skills if skill.kind == kind)
    tools = (Addition(tools=(tool.name,)) for tool in me.sheet.tools if tool.name in me.tools and joins(tool, kind))
    return [Addition(), *skills, *tools]
