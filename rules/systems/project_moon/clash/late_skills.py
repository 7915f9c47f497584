"""Skills that may be added to a reaction once the attacker's die has fallen."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.choosing import DECLINED, Dilemma, Option
from clashgrid.rules.core.effects.loadout import Loadout
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.agenda import Glimpse, Reply, Strike
from clashgrid.rules.model.effects.outcomes import LateSkill
from clashgrid.rules.model.sheet import Skill
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.clash.planning import Plan, plan_reaction

_PLANNING_WORK = 50


def late_plans(tx: Transaction, strike: Strike) -> Iterator[tuple[str, Reply, Plan]]:
    """Each answer that the one given could still become, by its name. Nothing has been paid for it yet."""
    given, action = strike.reply, tx.state.action
    if given is None or action is None or given.skill or given.with_ == "none":
        return
    me = tx.edit(strike.protector or strike.target)
    for name, reply in _with_each_skill(tx, me, given):
        tx.count_work(_PLANNING_WORK)
        try:
            plan = plan_reaction(tx, me, reply, may_counter=not (strike.protector or action.opportunity))
        except Refused:
            continue
        assert plan
        plan.scope.aimed_at = tx.state.characters[action.use.who]
        if any(late.any_kind or reply.with_ == given.with_ for _, late in plan.scope.standing(LateSkill)):
            yield name, reply, plan


def has_late_skills(tx: Transaction, me: Character) -> bool:
    return bool(tx.loadout(me).fact(_late_skills))


def _late_skills(loadout: Loadout) -> dict[str, Skill]:
    return {name: skill for name, (skill, gear) in loadout.skills.items() if LateSkill in gear.outcomes}


def _with_each_skill(tx: Transaction, me: Character, given: Reply) -> Iterator[tuple[str, Reply]]:
    for name, skill in tx.loadout(me).fact(_late_skills).items():
        if skill.kind == ("attack" if given.with_ == "counter" else given.with_):
            yield name, replace(given, skill=name)
        elif skill.kind == "attack":
            for weapon in me.held:
                yield f"Counter · {weapon} · {name}", Reply(with_="counter", weapon=weapon, skill=name)
        elif skill.kind in ("block", "evade"):
            yield f"{skill.kind.title()} · {name}", Reply(with_=skill.kind, skill=name)


def _price(plan: Plan) -> str:
    return " · ".join(f"{part.value} {part.label}" for part in plan.bill.parts) or "No Light"


def late_skill_dilemma(tx: Transaction, step: Glimpse) -> Dilemma | None:
    options = [Option(name, _price(plan)) for name, _, plan in late_plans(tx, step)]
    if not (options and step.reply and step.glimpsed and tx.state.action):
        return None
    who, attacker = step.protector or step.target, tx.state.action.use.who
    title = f"{tx.name_of(attacker)} rolls {step.glimpsed.total}. Does {tx.name_of(who)} add a skill?"
    is_high = 2 * (step.glimpsed.total - step.glimpsed.die.bonus) > step.glimpsed.die.sides
    advice = options[0].name if is_high else DECLINED
    return Dilemma(who, "A late skill", title, options, f"Plain {step.reply.with_.title()}", attacker, advice=advice)


def add_late_skill(tx: Transaction, step: Glimpse) -> None:
    fields = asdict(step)
    choice = fields.pop("choice")
    fields["reply"] = next((reply for name, reply, _ in late_plans(tx, step) if name == choice), step.reply)
    tx.then(Strike(**fields))
