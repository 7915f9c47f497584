"""How the outcomes that mean something in any game are carried out."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_DICE, MAX_NUMBER
from clashgrid.rules.base.names import fold
from clashgrid.rules.core.effects.gear import Bound
from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.reach import apart
from clashgrid.rules.core.secrecy import is_concealed, is_lurking
from clashgrid.rules.core.sides import are_allies, are_foes
from clashgrid.rules.core.triggers import statuses, vitals
from clashgrid.rules.core.triggers.marks import fire_marks_of
from clashgrid.rules.core.triggers.scope import OUTCOME_WORK, Scope, own_scope
from clashgrid.rules.model.agenda import AnyStep, Finish, FreeMove
from clashgrid.rules.model.basics import with_count
from clashgrid.rules.model.effects import outcomes
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.state import Character

Performer = Callable[[Scope, Bound, Any], None]
_STEP_WORK = 100
_RESISTING: frozenset[outcomes.Stat] = frozenset(("immune", "reflects"))
NEAR_THE_TARGET = 2


def recipients(scope: Scope, to: outcomes.Recipient) -> list[Character]:
    """Each is counted as work, before anything is done to it."""
    if to == "self":
        return [scope.me]
    if to == "target":
        return [scope.target] if scope.target else []
    if to == "ward":
        return [scope.ward] if scope.ward else []
    found = _sought(scope, to)
    scope.tx.count_work(OUTCOME_WORK * max(0, len(found) - 1))
    return found


def _sought(scope: Scope, to: outcomes.Recipient) -> list[Character]:
    tx, me, target = scope.tx, scope.me, scope.target
    tx.count_work(2 * len(tx.state.characters))
    others = [other for other in tx.state.present() if not other.defeated and other.id != me.id]
    if to == "foes":
        found = [other for other in others if are_foes(me, other)]
    elif to == "foes-by-target":
        foes = (other for other in others if are_foes(me, other) or other is target)
        found = [other for other in foes if target and apart(tx, other, target) <= 1]
    elif to == "side-by-target":
        side = (me, *(other for other in others if are_allies(me, other)))
        found = [other for other in side if target and apart(tx, other, target) <= NEAR_THE_TARGET]
    elif to == "picked-allies":
        found = [ally for ally in others if scope.use and ally.id in scope.use.choices.allies]
    elif (named := scope.use and scope.use.choices.ally) and (named != me.id or to == "self-or-ally"):
        found = [ally for ally in tx.state.present() if ally.id == named]  # The GM may have removed it since.
    elif to == "self-or-ally":
        found = [me]
    else:
        allies = [ally for ally in tx.state.allies_of(me) if not (ally.defeated or is_concealed(tx.state, ally))]
        found = sorted(allies, key=lambda ally: apart(tx, me, ally))[:1]
    return [tx.edit(character.id) for character in found]


def around_target(scope: Scope, within: int) -> list[Character]:
    """Everyone else who stands that near the target, with no wall between."""
    tx, target = scope.tx, scope.target
    if target is None or within <= 0:
        return []
    tx.count_work(2 * len(tx.state.characters))
    standing = (other for other in tx.state.present() if not other.defeated and other.id != target.id)
    near = [other for other in standing if apart(tx, target, other) <= within]
    tx.count_work(OUTCOME_WORK * len(near))
    return [tx.edit(other.id) for other in near if tx.terrain.clear_shot(target.body, other.body)]


def status_given(scope: Scope, outcome: outcomes.Give) -> str:
    chosen = scope.use and scope.use.choices.fragile_type
    return scope.tx.rulebook.status(outcome.status.replace("[Type]", chosen or "slash")).name


def burst(hitter: Scope, victim: Scope, rules: list[Bound]) -> None:
    """Set off the burst rules of one of the victim's statuses."""
    for bound in rules:
        victim.run(bound)
    before, hitter.event = hitter.event, rules[0].n
    hitter.fire("own-burst", rules[0].name)
    hitter.event = before


def after_the_attack(scope: Scope, step: AnyStep) -> None:
    """Put a step right after the Attack under way, so that it never comes between two strikes.

    One that was earned on a lurker is lost: a follow-up or the offer of a move would give it away.
    """
    state = scope.tx.state
    if scope.target and is_lurking(state, scope.target):
        return
    scope.tx.count_work(_STEP_WORK + len(state.agenda))
    place = next((index + 1 for index, other in enumerate(state.agenda) if isinstance(other, Finish)), 0)
    state.agenda = (*state.agenda[:place], step, *state.agenda[place:])


def _give(scope: Scope, bound: Bound, outcome: outcomes.Give) -> None:
    status = status_given(scope, outcome)
    base = scope.value(outcome.amount, bound)
    if base <= 0:
        return
    for recipient in recipients(scope, outcome.to):
        amount, opponent = base, scope.opponent
        if not outcome.plain and (recipient.id, status) not in scope.boosted:
            scope.boosted |= {(recipient.id, status)}
            amount += scope.total("inflict-bonus", status)
        if opponent and recipient is opponent.me and _is_contested(scope, opponent, status):
            if opponent.total("immune", status) > 0:
                continue
            amount *= 2 if scope.total("doubles-inflictions", status) > 0 else 1
            recipient = scope.me if opponent.total("reflects", status) > 0 else recipient
        later = outcome.next_round and not (scope.phase == "instant" and scope.total("instant", status) > 0)
        extra_cap = scope.total("inflict-cap", status)
        statuses.give(
            scope.tx, recipient, status, amount, bound.name, next_round=later, extra_cap=extra_cap, source=scope.me
        )
        _tell_marks(scope, recipient, status)


def _is_contested(scope: Scope, opponent: Scope, status: str) -> bool:
    """Whether either side may have a say in what becomes of a harmful status. Seldom has one."""
    may_have_a_say = scope.may_change("doubles-inflictions") or opponent.may_change_any(_RESISTING)
    return may_have_a_say and scope.tx.rulebook.status(status).harmful


def _tell_marks(scope: Scope, recipient: Character, status: str) -> None:
    """Once for each different status, in one roll or ability."""
    if recipient.marks and (recipient.id, status) not in scope.given:
        scope.given |= {(recipient.id, status)}
        fire_marks_of(scope.tx, scope.me, recipient, "status-given")


def _remove(scope: Scope, bound: Bound, outcome: outcomes.Remove) -> None:
    amount = MAX_NUMBER if outcome.amount is None else scope.value(outcome.amount, bound)
    for recipient in recipients(scope, outcome.to):
        statuses.remove(scope.tx, recipient, outcome.status, amount, bound.name)


def _transfer(scope: Scope, bound: Bound, outcome: outcomes.Transfer) -> None:
    tx, status = scope.tx, outcome.status
    most = MAX_NUMBER if outcome.amount is None else scope.value(outcome.amount, bound)
    for source, recipient in zip(recipients(scope, outcome.source), recipients(scope, outcome.to), strict=False):
        moved = statuses.remove(tx, source, status, most, bound.name)
        statuses.give(
            tx,
            recipient,
            status,
            moved,
            bound.name,
            next_round=outcome.next_round,
            extra_cap=outcome.past_limit,
            source=scope.me,
        )
        if moved:
            _tell_marks(scope, recipient, tx.rulebook.status(status).name)


def _halve(scope: Scope, bound: Bound, outcome: outcomes.Halve) -> None:
    for recipient in recipients(scope, outcome.to):
        statuses.halve(scope.tx, recipient, outcome.status)


def _toggle(scope: Scope, bound: Bound, outcome: outcomes.Toggle) -> None:
    if not statuses.remove(scope.tx, scope.me, outcome.status, MAX_NUMBER, bound.name):
        statuses.give(scope.tx, scope.me, outcome.status, 1, bound.name)


def _tick(scope: Scope, bound: Bound, outcome: outcomes.Tick) -> None:
    for recipient in recipients(scope, outcome.to):
        holder = own_scope(scope.tx, recipient)
        holder.target = scope.me
        ticks = _rules_of(holder, outcome.status, "round-end") + _rules_of(holder, outcome.status, "act")
        _spread(scope, recipient, ticks, scope.value(outcome.spread, bound))
        for ticking in ticks:
            holder.run(ticking)
        if rules := _rules_of(holder, outcome.status, "burst"):
            burst(scope, holder, rules)


def _spread(scope: Scope, holder: Character, ticks: list[Bound], within: int) -> None:
    """The damage of the holder's stacks, to those around it. Their own stacks stay as they are."""
    centre = Scope(scope.tx, scope.me, scope.tx.loadout(scope.me).kit_of())
    centre.target = holder
    for other in around_target(centre, within if ticks else 0):
        bystander = own_scope(scope.tx, other)
        for ticking in ticks:
            hurts = tuple(outcome for outcome in ticking.rule.then if isinstance(outcome, outcomes.Hurt))
            bystander.run(replace(ticking, rule=replace(ticking.rule, then=hurts)))


def _rules_of(holder: Scope, status: str, trigger: Trigger) -> list[Bound]:
    return [bound for bound in holder.bounds(trigger) if bound.origin == "status" and fold(bound.name) == fold(status)]


def _hurt(scope: Scope, bound: Bound, outcome: outcomes.Hurt) -> None:
    tx = scope.tx
    amount = scope.value(outcome.amount, bound)
    if amount <= 0:
        return
    for recipient in recipients(scope, outcome.to):
        if outcome.die:
            parts = [Part(f"d{outcome.die}", face) for face in tx.roll_damage(min(amount, MAX_DICE), outcome.die)]
        else:
            parts = [Part(bound.name, amount)]
        if bound.origin == "status" and tx.has_rule(recipient, "status-damage"):
            parts += own_scope(tx, recipient).parts("status-damage", bound.name)
        source = scope.target if bound.on == "burst" else None if recipient is scope.me else scope.me
        vitals.hurt(tx, recipient, outcome.pool, parts, bound.name, source)
        if bound.origin == "status" and bound.on != "burst":
            _tell_others_of_tick(scope, recipient, bound.name)


def _tell_others_of_tick(scope: Scope, victim: Character, status: str) -> None:
    tx = scope.tx
    if is_lurking(tx.state, victim):
        return
    if tx.tick_listeners is None:
        tx.tick_listeners = [other.id for other in tx.state.present() if tx.loadout(other).fact(_hears_ticks)]
    for who in tx.tick_listeners:
        other = tx.state.characters.get(who)
        if other and who != victim.id and not other.defeated:
            listener = own_scope(tx, tx.edit(other.id))
            listener.target = victim
            listener.fire("other-ticks", status)


def _hears_ticks(loadout: Loadout) -> bool:
    return any("other-ticks" in gear.triggers for gear in loadout.worn)


def _gain(scope: Scope, bound: Bound, outcome: outcomes.Gain) -> None:
    amount = scope.value(outcome.amount, bound)
    for recipient in recipients(scope, outcome.to):
        if outcome.temporary:
            vitals.gain_temporary(scope.tx, recipient, outcome.resource, amount, bound.name)
            continue
        restore = vitals.gain if outcome.plain else vitals.heal
        gained = restore(scope.tx, recipient, outcome.resource, amount, bound.name)
        if outcome.resource == "hp" and recipient is scope.me:
            scope.healed += gained


def _drain(scope: Scope, bound: Bound, outcome: outcomes.Drain) -> None:
    me = scope.me
    amount = max(0, MAX_NUMBER if outcome.amount is None else scope.value(outcome.amount, bound))
    if outcome.what == "temporary-hp":
        vitals.gain_temporary(scope.tx, me, "hp", -min(amount, me.temporary.get("hp", 0)), bound.name)
    else:
        me.reactions = me.reactions.drained(amount)


def _slip(scope: Scope, bound: Bound, outcome: outcomes.Slip) -> None:
    if (squares := scope.value(outcome.amount, bound)) > 0:
        after_the_attack(scope, FreeMove(scope.me.id, squares, bound.name))


def _remember(scope: Scope, bound: Bound, outcome: outcomes.Remember) -> None:
    scope.me.remember(noted=with_count(scope.me.memory.noted, fold(outcome.name), scope.value(outcome.amount, bound)))


def _cancel(scope: Scope, bound: Bound, outcome: outcomes.Cancel) -> None:
    scope.cancelled = True


def _spend(scope: Scope, bound: Bound, outcome: outcomes.Spend) -> None:
    statuses.spend(scope.tx, scope.me, outcome.status, scope.value(outcome.amount, bound), bound.name)


OUTCOMES: Mapping[type, Performer] = {
    outcomes.Give: _give,
    outcomes.Remove: _remove,
    outcomes.Transfer: _transfer,
    outcomes.Halve: _halve,
    outcomes.Toggle: _toggle,
    outcomes.Tick: _tick,
    outcomes.Hurt: _hurt,
    outcomes.Gain: _gain,
    outcomes.Drain: _drain,
    outcomes.Slip: _slip,
    outcomes.Remember: _remember,
    outcomes.Cancel: _cancel,
    outcomes.Spend: _spend,
}
"""A game adds those of its own rules. One that it lacks does nothing."""
