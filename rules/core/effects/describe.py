"""Descriptions in plain words, made from an effect's rules so that they cannot drift from them."""

import re
from itertools import groupby
from typing import NamedTuple

from clashgrid.rules.base.fixed import while_it_lives
from clashgrid.rules.core.effects import phrases
from clashgrid.rules.core.effects.gear import Fitted
from clashgrid.rules.grid.recall import Recall
from clashgrid.rules.model.effects.amounts import (
    Amount,
    AnyCondition,
    AtLeast,
    AtMost,
    CausedBy,
    DamageIs,
    Quantity,
    Using,
)
from clashgrid.rules.model.effects.outcomes import (
    AnyOutcome,
    Brand,
    Cleanse,
    Gain,
    Modify,
    NextRoll,
    Push,
    Recipient,
    Regear,
    Replace,
    Sidestep,
    Tick,
    Transfer,
)
from clashgrid.rules.model.effects.vocabulary import EffectDefinition, MarkDefinition, Rule, StatusDefinition

MANUAL = "Played by hand."
_MOST_FITTINGS = 32
_COSTS = {"free": "free", "reaction": "1 Reaction", "action": "1 Action"}
_TIMINGS = {"early": "before damage", "normal": "", "late": "after other effects"}
_SIDES = {"attack": "For Attacks and Counters.", "defense": "For Blocks and Evades."}
_MULTIPLE_OF_N = re.compile(r"\{(\d{0,3})N(?:\+(\d{1,3}))?\}")
_LONE_PLURAL = re.compile(r"(?<![N\d][+-])\b(1 (?:more )?(?:square|Reaction|strike|target|damage type))s\b")
_BOTH_POOLS = re.compile(r"([^,:]{0,60}) HP (damage \w+ resistance) and\1 ST \2")


def describe_effect(effect: Fitted, *, general: bool = False) -> str:
    """What an effect does on one item or, if `general`, for any N and result.

    In a written text, `{rules}` is the description made from the rules, `{result}` the Clash result that was chosen,
    and `{N}`, `{2N}` or `{2N+1}` an amount.
    """
    known, fitting = _descriptions_of(effect.definition), (general, *effect[1:])
    return known.get(fitting) or known.keep(fitting, _described(effect, general))


@while_it_lives
def _descriptions_of(definition: EffectDefinition) -> Recall[str]:
    """The controls and each review of a sheet ask for the same few again."""
    return Recall(_MOST_FITTINGS)


def _described(effect: Fitted, general: bool) -> str:
    definition = effect.definition
    n = None if general and definition.cap != 1 else effect.n
    result = phrases.TRIGGERS["result"]
    if not general:
        result = f"on Clash {' or '.join(result.title() for result in effect.results)}"
    text = (definition.negative_text if effect.negative else definition.text) or "{rules}"
    text = _MULTIPLE_OF_N.sub(lambda found: _Voice(n).quantity(Amount(int(found[2] or 0), int(found[1] or 1))), text)
    text = text.replace("{result}", _capitalised(result))
    if "{rules}" in text:
        text = text.replace("{rules}", MANUAL if effect.manual else _from_rules(effect, n, None if general else result))
    if effect.side in _SIDES and not general:
        text += f" {_SIDES[effect.side]}"
    return _singular(text)


def describe_status(status: StatusDefinition) -> str:
    if status.text:
        return status.text
    sentences = [_rule(rule, None, None) for rule in status.rules] or [MANUAL]
    if any(re.search(r"(?<![A-Za-z])N\b", sentence) for sentence in sentences):
        sentences.append("N is its stacks.")
    if status.expires:
        sentences.append("Cleared at the end of the round.")
    return _singular(" ".join(sentences))


def describe_mark(kind: MarkDefinition) -> str:
    rules = " ".join(_rule(rule, 1, None) for rule in kind.rules)
    return kind.text or (_singular(f"For its owner, with the bearer as the target: {rules}") if rules else MANUAL)


def describe_term(term: AnyOutcome | AnyCondition) -> str:
    voice = _Voice(None, "that number")
    return voice.condition(term) if isinstance(term, AnyCondition) else voice.outcome(term)


def _from_rules(effect: Fitted, n: int | None, result: str | None) -> str:
    sentences = [_rule(rule, n, result) for rule in effect.rules]
    for ability in () if effect.negative else effect.definition.abilities:
        sentences += [f"{ability.label} ({_COSTS[ability.cost]}):", *(_rule(rule, n, result) for rule in ability.rules)]
    if (kind := effect.definition.mark) and not effect.negative:
        sentences += [f"For 1 Action, Mark someone: up to {n or 'N'} at a time.", describe_mark(kind)]
    if effect.definition.needs_ammo:
        sentences.append("Needs Ammo to be fired.")
    return " ".join(sentences)


def _rule(rule: Rule, n: int | None, result: str | None) -> str:
    voice = _Voice(n, phrases.EVENTS.get(rule.on, "0"))
    trigger = phrases.TRIGGERS[rule.on].format(status=rule.status or "a status")
    openers = [
        f"if you choose {rule.optional}" if isinstance(rule.optional, str) else "if you choose" * rule.optional,
        f"once a {rule.once}" if rule.once else "",
        result if result and rule.on in ("result", "either-result") else trigger,
        _TIMINGS[rule.timing],
        *map(voice.condition, rule.when),
    ]
    opening = ", ".join(filter(None, openers))
    outcomes = _listed([voice.outcome(outcome) for outcome in rule.then]) or "nothing happens"
    return _capitalised(f"{opening}{': ' * bool(opening)}{outcomes}.")


def _listed(clauses: list[str]) -> str:
    """Join clauses, saying only once what neighbours begin with: "you gain 1 Haste and 1 Poise"."""
    joined = _and(_merged(_merged(clauses, r"^[a-z ]+ gains? "), r"^you |^the target (?!and )"))
    return _BOTH_POOLS.sub(r"\1 HP and ST \2", f" {joined}").lstrip()


def _merged(clauses: list[str], opening: str) -> list[str]:
    merged = []
    for start, group in groupby(clauses, key=lambda clause: "".join(re.findall(opening, clause))):
        ends = [clause.removeprefix(start) for clause in group]
        merged += [start + _and(ends)] if start else ends
    return merged


def _and(clauses: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(clauses[:-1]), *clauses[-1:])))


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _singular(text: str) -> str:
    return _LONE_PLURAL.sub(r"\1", text).replace("first 1 rounds", "first round")


class _Voice(NamedTuple):
    """Words for the terms of one rule: `n` is None for any N, and `event` names what its trigger measures."""

    n: int | None
    event: str = ""

    def condition(self, condition: AnyCondition) -> str:
        match condition:
            case AtLeast() | AtMost():
                return self._comparison(condition)
            case Using():
                rolls = " or ".join(kind.title() for kind in condition.kinds)
                return f"on your {condition.weapon + ' ' if condition.weapon else ''}{rolls}"
            case DamageIs():
                return f"against {condition.type.title()}"
            case CausedBy():
                return f"if it comes from {condition.effect}"

    def _comparison(self, condition: AtLeast | AtMost) -> str:
        value, is_least = condition.value, isinstance(condition, AtLeast)
        bound = self.quantity(condition.least if isinstance(condition, AtLeast) else condition.most)
        if isinstance(value, Amount) and isinstance(value.of, str) and _is_bare(value):
            phrase = (phrases.AT_LEAST if is_least else phrases.AT_MOST).get(value.of)
            if bound == ("1" if is_least else "0") and value.of in phrases.YES_OR_NO:
                phrase = phrases.YES_OR_NO[value.of][not is_least]
            if phrase:
                return phrase.format(bound=bound, name=value.name, **phrases.PERSONS[value.who])
        return f"if {self.quantity(value)} is {bound} or {'more' if is_least else 'less'}"

    def outcome(self, outcome: AnyOutcome) -> str:
        values = {field: getattr(outcome, field) for field in outcome.__struct_fields__}
        words = {
            name: self.quantity(value) if isinstance(value, Amount) else str(value) for name, value in values.items()
        }
        if isinstance(outcome, Replace):
            return _replacement(outcome, words)
        amount = words.get("amount", "")
        worked_out = None
        if " " in amount:
            worked_out, amount = amount, "X"
        words["amount"] = "all" if values.get("amount", 0) is None else amount
        words["signed"] = amount if amount.startswith("-") else f"+{amount}"
        if isinstance(outcome, NextRoll):
            rolls = "roll" if amount == "1" else f"{amount} rolls"
            power = f"{words['signed']} Power on the next roll"
            words["rider"] = power if outcome.stat == "power" else f"{outcome.stat.title()} on the next {rolls}"
        if isinstance(outcome, Regear):
            words["change"] = phrases.GEAR_CHANGES[outcome.change].format_map(words)
        if isinstance(outcome, Cleanse) and outcome.amount is None:
            words["amount"] = "a Reduce Status's worth of"
        if isinstance(outcome, Tick):
            words["spread"] = f", and hurts all within {words['spread']} squares of it" if outcome.spread else ""
        if isinstance(outcome, Modify):
            words["status"] = outcome.status or "any status"
            phrase = phrases.STATS[outcome.stat].format_map(words)
        else:
            phrase = phrases.OUTCOMES[type(outcome)].format_map(words | _details(outcome))
        phrase += ", with no damage from a wall" * (isinstance(outcome, Push) and outcome.harmless)
        phrase = phrase.replace("[Type]", "Slash, Pierce or Blunt")
        return f"{phrase}, where X is {worked_out}" if worked_out else phrase

    def quantity(self, quantity: Quantity) -> str:
        if isinstance(quantity, int):
            return str(quantity)
        n, per_n = self.n, quantity.per_n
        flat = quantity.flat + per_n * (n or 0)
        if n is not None and quantity.of is None and quantity.plus is None and isinstance(quantity.most, int):
            return str(min(quantity.most, flat))
        multiple = {1: "N", -1: "-N"}.get(per_n, f"{per_n}N") if n is None and per_n else ""
        fixed = (f"{multiple}{flat:+}" if multiple else str(flat)) if flat else multiple
        terms = [self._measured(quantity), self.quantity(quantity.plus) if quantity.plus else "", fixed]
        text = " + ".join(filter(None, terms)).replace("+ -", "- ") or "0"
        bounds = [
            f"at {word} {self.quantity(bound)}"
            for word, bound in (("least", quantity.least), ("most", quantity.most))
            if bound is not None
        ]
        return f"{text} ({', '.join(bounds)})" if bounds else text

    def _measured(self, amount: Amount) -> str:
        if amount.of is None:
            return ""
        if isinstance(amount.of, Amount):
            text = f"({self.quantity(amount.of)})"
        else:
            n = "N" if self.n is None else self.n
            text = phrases.MEASURES[amount.of].format(
                name=amount.name, n=n, event=self.event, **phrases.PERSONS[amount.who]
            )
        text += " as the dice fell" * amount.at_clash
        divide, times = self.quantity(amount.divide), self.quantity(amount.times)
        shares = {"1": text, "2": f"half of {text}", "3": f"a third of {text}", "4": f"a quarter of {text}"}
        text = shares.get(divide, f"{text} / {divide}")
        return {"1": text, "-1": f"-{text}", "2": f"twice {text}"}.get(times, f"{times} × {text}")


def _is_bare(amount: Amount) -> bool:
    return amount == Amount(of=amount.of, name=amount.name, who=amount.who)


def _details(outcome: AnyOutcome) -> dict[str, str]:
    """The words for an outcome's fields, other than its amount."""
    to: Recipient = getattr(outcome, "to", "self")
    die = getattr(outcome, "die", None)
    resource: str = getattr(outcome, "pool", None) or getattr(outcome, "resource", "")
    words = {
        "to": phrases.RECIPIENTS[to],
        "s": "s" * (to not in ("self", "picked-allies", "foes", "foes-by-target", "side-by-target")),
        "next_round": " next round" * getattr(outcome, "next_round", False),
        "die": f"d{die}" if die else "",
        "kind": getattr(outcome, "kind", "").title(),
        "what": "Reactions" if getattr(outcome, "what", "") == "reactions" else "temporary HP",
    }
    words["pool"] = words["resource"] = resource.upper() if len(resource) == 2 else resource.title()
    if isinstance(outcome, Brand):
        words["which"] = "your one extra Mark, of any kind," if outcome.extra else "one of your Marks"
    if switch := phrases.SWITCHES.get(type(outcome)):
        field, when_on, when_off = switch
        words[field] = when_on if getattr(outcome, field) else when_off
    if isinstance(outcome, Gain):
        words["gain"] = "heal" if len(resource) == 2 and not outcome.temporary else "gain"
        words["temporary"] = "temporary " * outcome.temporary
    if isinstance(outcome, Push):
        words["shove"] = "pull" if outcome.way == "toward" else "push"
        words["way"] = " whichever way you pick" * (outcome.way == "any")
    if isinstance(outcome, Sidestep):
        words["timing"] = "toward the target before the Attack" if outcome.closing else "before or after"
    if isinstance(outcome, Transfer):
        words["source"] = phrases.PERSONS[outcome.source]["whose"]
        words["past_limit"] = f", up to {outcome.past_limit} past its limit" * bool(outcome.past_limit)
        if outcome.source == to and outcome.next_round:
            words["to"], words["next_round"] = "next round", ""
    return words


def _replacement(outcome: Replace, words: dict[str, str]) -> str:
    shape = phrases.SHAPES[outcome.shape].format_map(words)
    clauses = [
        f"{'you may make the Attack' if outcome.opt_in else 'the Attack becomes'} {shape}",
        f"each at {outcome.power:+} Power" * bool(outcome.power),
        f"for {words['ammo']} Ammo in all" * (outcome.ammo != 1),
        "with Clash effects on " + ("every strike" if outcome.effects_on_all else "the first only"),
        "and you may then move to one of its squares" * outcome.then_move,
    ]
    return ", ".join(filter(None, clauses))
