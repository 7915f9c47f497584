"""A shot on its way: the question whether to dodge it, and what comes of it."""

from msgspec.structs import replace

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.agenda import DECLINE, Asking, StepRule
from clashgrid.rules.core.secrecy import can_read
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.vitals import settle
from clashgrid.rules.model.agenda import Question, Reply
from clashgrid.rules.model.basics import Roll
from clashgrid.rules.model.commands import Answer
from clashgrid.rules.model.events import Clashed, Throw
from clashgrid.rules.model.replies import Offer, Prompt
from clashgrid.rules.systems.rifts.melee.actions import actions_text, can_act
from clashgrid.rules.systems.rifts.melee.rolls import (
    chance_to_land,
    fall_of,
    is_on_target,
    lands,
    strike_of,
    threshold_at,
)
from clashgrid.rules.systems.rifts.melee.wounds import can_harm, is_armoured, is_mega, mean_damage, wound
from clashgrid.rules.systems.rifts.model import Incoming

DODGE = Reply(with_="dodge")
DODGE_COST = 1
WORTH_AN_ACTION = 0.5
WORTH_A_LIFE = 0.15
"""The least chances for which autopilot dodges a hit that hurts, and one that may well defeat it."""


def _resolve(tx: Transaction, shot: Incoming) -> None:
    shooter, target, strike = tx.edit(shot.who), tx.edit(shot.target), strike_of(shot)
    hits, dodge = _would_hit(tx, shot), None
    verdict = "Missed" if not hits else "Critical hit" if strike.critical else "Hit"
    if shot.dodges:
        target.actions = max(0, target.actions - DODGE_COST)
        face = tx.roll(shot.dodge.sides)
        dodge = Throw("dodge", "", Roll(shot.dodge, (face,), face + shot.dodge.bonus))
        hits = lands(strike, fall_of(dodge.roll))
        verdict = verdict if hits else "Dodged"
    attack = Throw("attack", shot.weapon, shot.strike)
    clash = Clashed(attack, dodge, "attacker" if hits else "defender", who=shooter.id, other=target.id)
    tx.log(replace(clash, verdict=verdict, critical=hits and strike.critical))
    results = len(tx.events)
    if hits and shot.damage:
        wound(tx, target, shooter, shot.damage, critical=strike.critical)
        settle(tx)
    tx.file_under("last", results)


def _would_hit(tx: Transaction, shot: Incoming) -> bool:
    return is_on_target(strike_of(shot), threshold_at(tx.state))


def chance_to_dodge(shot: Incoming) -> float:
    return 1 - chance_to_land(strike_of(shot), shot.dodge)


def _question(tx: Transaction, shot: Incoming) -> Question | None:
    may_dodge = tx.state.combat and can_act(tx.state.characters[shot.target])
    if shot.dodges is None and may_dodge and _would_hit(tx, shot):
        return Question("", "reaction", shot.target, shot.who)
    return None


def _answered(tx: Transaction, shot: Incoming, question: Question, reply: Reply) -> Incoming:
    if reply.with_ not in ("none", "dodge"):
        raise Refused("invalid", "Gunfire can only be dodged.")
    return replace(shot, dodges=reply.with_ == "dodge")


def _prompt(tx: Transaction, shot: Incoming, question: Question) -> Prompt:
    weapon = f" with {shot.weapon}" if tx.sees(shot.who) else ""
    title = f"{tx.name_of(shot.who)} shoots at {tx.name_of(shot.target)}{weapon}: strike {shot.strike.total}"
    die = f"d{shot.dodge.sides}{shot.dodge.bonus:+}".removesuffix("+0").replace("-", "\N{MINUS SIGN}")
    answers = (
        Offer("Dodge", Answer(prompt=question.id, with_="dodge"), f"{die} · {actions_text(DODGE_COST)}", None),
        Offer("Take the hit", Answer(prompt=question.id), "Free", None),
    )
    return Prompt(question.id, "reaction", title, answers, stake=_stake(tx, shot))


def _stake(tx: Transaction, shot: Incoming) -> str | None:
    target, known = tx.state.characters[shot.target], knows_the_gun(tx, shot)
    if known and not can_harm(shot.damage, target):
        return f"It cannot harm {target.name}."
    if strike_of(shot).critical:
        return "A natural 20: double damage, and only a natural 20 dodges it."
    if is_armoured(target) or (known and not is_mega(shot.damage or "")):
        return None
    return f"{target.name} has no M.D.C., so mega-damage would count a hundredfold."


def knows_the_gun(tx: Transaction, shot: Incoming) -> bool:
    return tx.sees(shot.who) and can_read(tx.viewer, tx.state.characters[shot.who])


def _standing_reply(tx: Transaction, shot: Incoming, question: Question) -> Reply | None:
    return {"dodge": DODGE, "none": DECLINE}.get(tx.state.characters[shot.target].preferences.standing)


def advice(tx: Transaction, shot: Incoming) -> Reply:
    target = tx.state.characters[shot.target]
    if not shot.damage or not can_harm(shot.damage, target):
        return DECLINE
    left = target.level("sdc") + target.hp
    deadly = not is_armoured(target) and (is_mega(shot.damage) or (mean_damage(shot.damage, target) or 0) >= left)
    return DODGE if chance_to_dodge(shot) >= (WORTH_A_LIFE if deadly else WORTH_AN_ACTION) else DECLINE


INCOMING = StepRule(_resolve, Asking(_question, _answered, _prompt, _standing_reply, advice=advice))
