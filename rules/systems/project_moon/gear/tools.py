"""Using a tool by itself."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.names import named
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.effects.gear import Bound, Gear
from clashgrid.rules.core.effects.parts import rank_of
from clashgrid.rules.core.knowledge import as_known
from clashgrid.rules.core.permissions import present, why_unable
from clashgrid.rules.core.reach import reaches, require_reach
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.sides import are_allies, are_foes
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import vitals
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Modifier
from clashgrid.rules.model.effects.outcomes import AnyOutcome, Force, Gain, Give, Hurt, Push, Transfer
from clashgrid.rules.model.effects.vocabulary import Timing, Trigger
from clashgrid.rules.model.replies import Chance, Preview
from clashgrid.rules.model.sheet import Tool
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.checks.checking import stat_caveat
from clashgrid.rules.systems.project_moon.checks.odds import chances_of
from clashgrid.rules.systems.project_moon.checks.rolling import Trial, check_modifiers, make_check
from clashgrid.rules.systems.project_moon.combat.carrying import require_hands, use_up
from clashgrid.rules.systems.project_moon.combat.economy import act, actor_of, require_action, spend_action
from clashgrid.rules.systems.project_moon.combat.reminders import remind
from clashgrid.rules.systems.project_moon.commands import UseTool
from clashgrid.rules.systems.project_moon.gear.changing import handler_of

MOST_TARGETS = 8
_LANDING: tuple[Trigger, ...] = ("use", "challenge", "win", "after-use")
_TO_ONES_OWN = ("self", "ally", "self-or-ally")
_ONLY_ON_A_ROLL = {
    "ammo": "an Ammo Tool: fire it with an Attack or a Counter",
    "applied": "an applied tool: add it to a roll, in place of a skill",
}


def use_tool(tx: Transaction, command: UseTool) -> None:
    me, tool, target = _declared(tx, command)
    if tx.state.combat:
        spend_action(tx, me)
    tx.note("action", f"{{who}} uses {tool.name}{'' if target is me else ' on {other}'}.", me, target)
    if act(tx, me):
        work_tool(tx, me, tool, target, assisted=command.assisted)


def _declared(tx: Transaction, command: UseTool) -> tuple[Character, Tool, Character]:
    me = handler_of(tx, command)
    tools = tx.loadout(me).tools
    tool = tools[named(me.name, "tool", command.tool, tools)][0]
    if tool.kind in _ONLY_ON_A_ROLL:
        raise Refused("invalid", f"{tool.name} is {_ONLY_ON_A_ROLL[tool.kind]}.")
    if tx.state.combat or tool.kind != "standalone":
        require_action(tx, actor_of(tx, command))
    target = me if command.target is None else present(tx, command.target)
    if tool.kind != "standalone" and (target is not me or command.assisted):
        raise Refused("invalid", f"{tool.name} takes no target and no check.")
    require_usable(tx, me, tool, target)
    return me, tool, target


def require_usable(tx: Transaction, me: Character, tool: Tool, target: Character) -> None:
    if target.defeated:
        raise Refused("invalid", why_unable(target))
    if target is not me:
        require_reach(tx, me.body, [(target.name, target.body)], 1)
    require_hands(tx, me, tool)
    tx.require(tool.name in me.tools, "no-ammo", f"{me.name} has no {tool.name} left.")


def beside(tx: Transaction, me: Character) -> Iterator[Character]:
    """The others whom it could use a tool on, as far as the party may know of them."""
    for other in tx.state.present():
        known = not is_concealed(tx.state, other) or (me.side != "players" and are_allies(me, other))
        if other.id != me.id and known and not other.defeated and reaches(tx, me.body, other.body, 1):
            yield other


def ways_to_use(tx: Transaction, me: Character, tool: Tool, others: list[Character]) -> Iterator[tuple[str, Character]]:
    """The label and the target of each that is worth offering."""
    is_aimed = tool.kind == "standalone"
    if not is_aimed or _suits(tx, me, tool, me):
        yield f"Use {tool.name}", me
    for other in others if is_aimed else ():
        if _suits(tx, me, tool, other):
            yield f"Use {tool.name} on {other.name}", other


def _suits(tx: Transaction, me: Character, tool: Tool, target: Character) -> bool:
    """What only helps is not for enemies, nor what only harms for allies."""
    effects = (effect for effect in tx.loadout(me).tools[tool.name][1].effects if not effect.negative)
    leanings = {_helps(tx, one) for effect in effects for rule in effect.rules for one in rule.then} - {None}
    return leanings != {are_foes(me, target)} or target.side == "neutral" != me.side


def _helps(tx: Transaction, outcome: AnyOutcome) -> bool | None:
    if isinstance(outcome, Give):
        return "[Type]" not in outcome.status and not tx.rulebook.status(outcome.status).harmful
    return True if isinstance(outcome, Gain) else False if isinstance(outcome, Hurt | Force | Push) else None


def work_tool(tx: Transaction, me: Character, tool: Tool, target: Character, *, assisted: bool = False) -> None:
    """Everything but the Action."""
    gear = tx.loadout(me).tools[tool.name][1]
    if tool.kind != "standalone":
        use_up(me, tool.name)
        vitals.gain(tx, me, "ammo", tool.ammo, tool.name)
    elif make_check(tx, _trial(tx, me, tool, target, assisted)).passed:
        use_up(me, tool.name)
        _land(tx, me, target, gear, negative=False)
    else:
        tx.note("action", f"{tool.name} fails, and {{who}} keeps that use of it.", me)
        _land(tx, me, me, gear, negative=True)
    remind(Scope(tx, me, tx.loadout(me).kit_of(gear)))


def _trial(tx: Transaction, me: Character, tool: Tool, target: Character, assisted: bool) -> Trial:
    loadout = tx.loadout(me)
    scope = Scope(tx, me, loadout.kit_of(loadout.tools[tool.name][1]))
    scope.target = target
    own = tuple(modifier for modifier in check_modifiers(scope) if modifier.origin == "tool")
    if are_allies(me, target):
        rank = Modifier("power", "Tool Rank", -max(0, rank_of(tool, me.sheet, loadout)))
        return Trial(me, tool.stat, (rank, *own), purpose=tool.name, assisted=assisted)
    return Trial(me, tool.stat, own, target, resisted_by=tool.stat, purpose=tool.name, assisted=assisted)


def _land(tx: Transaction, me: Character, target: Character, gear: Gear, *, negative: bool) -> None:
    """Fire a tool's positive or negative effects as on a Clash Win, all on the one character."""
    effects = (effect._replace(results=("win",)) for effect in gear.effects if effect.negative == negative)
    half = Gear(gear.name, gear.origin, effects)
    loadout = tx.loadout(me)
    scope = Scope(tx, me, loadout.kit_of(half, *loadout.worn))
    scope.target, scope.result = target, "win"
    for trigger in _LANDING:
        for bound in sorted(half.triggers.get(trigger, ()), key=_timing):
            then = (one for one in bound.rule.then if target is not me or not isinstance(one, Push))
            scope.run(replace(bound, rule=replace(bound.rule, then=tuple(map(_on_the_target, then)))))
    vitals.settle(tx)


def _timing(bound: Bound) -> int:
    return get_args(Timing).index(bound.rule.timing)


def _on_the_target(outcome: AnyOutcome) -> AnyOutcome:
    if isinstance(outcome, Transfer) or getattr(outcome, "to", None) not in _TO_ONES_OWN:
        return outcome
    changes: dict[str, Any] = {"to": "target"}
    return replace(outcome, **changes)


def chance_to_work(tx: Transaction, command: UseTool) -> float | None:
    """None for a tool that takes no check."""
    me, tool, target = _declared(tx, command)
    if tool.kind != "standalone":
        return None
    return 1 - chances_of(tx, _trial(tx, me, tool, target, command.assisted))["failure"]


def preview_tool(real: Transaction, command: UseTool) -> Preview:
    tx = as_known(real, command.force)
    me, tool, target = _declared(tx, command)
    cost = (Part("Action", 1),) if tx.state.combat else ()
    if tool.kind != "standalone":
        return Preview(cost=cost)
    trial = _trial(tx, me, tool, target, command.assisted)
    fails = chances_of(tx, trial)["failure"]
    chances = (Chance("Works", 1 - fails), Chance("Fails", fails))
    return Preview(cost=cost, chances=chances, caveat=stat_caveat(real, trial))
