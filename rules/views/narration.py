"""Events in plain words, for the log, screen readers and exports."""

import re
from collections.abc import Mapping, Sequence

from clashgrid.rules.base.data import Part
from clashgrid.rules.core.secrecy import UNSEEN
from clashgrid.rules.model import events
from clashgrid.rules.model.bases import GameEvent

_PLACEHOLDER = re.compile(r"\{(who|other)\}")


def narrate(event: events.AnyEvent, names: Mapping[str, str]) -> str:
    who, other = names.get(event.who or "", UNSEEN), names.get(event.other or "", UNSEEN)
    match event:
        case events.Moved():
            x, y = event.path[-1]
            return f"{who} moves to {x}, {y}{_because(event.cause)}."
        case events.Note():
            return _filled_in(event, who, other)
        case events.Attacked():
            targets = ", ".join(names[target] for target in dict.fromkeys(event.targets))
            how = ", ".join(dict.fromkeys(filter(None, (event.skill, event.style))))
            verb = f"attacks {targets}" if targets else "fires" if event.ranged else "strikes"
            return f"{who} {verb} with {event.weapon}{_because(how)}."
        case events.Clashed():
            return _clash(event, who, other)
        case events.Damaged():
            sums = f": {explain(event.parts)}" if len(event.parts) > 1 else ""
            return f"{who} takes {event.amount} {event.pool.upper()} damage{_because(event.cause)}{sums}."
        case events.Changed():
            what = event.resource.upper() if len(event.resource) == 2 else event.resource.title()
            verb = "gains" if event.amount > 0 else "loses" if event.temporary else "spends"
            return f"{who} {verb} {abs(event.amount)} {'temporary ' * event.temporary}{what}{_because(event.cause)}."
        case events.Afflicted():
            cause = "" if event.cause == event.status else event.cause
            verb = "gains" if event.amount > 0 else "loses"
            return (
                f"{who} {verb} {abs(event.amount)} {event.status}{' next round' * event.next_round}{_because(cause)}."
            )
        case events.Rolled():
            return f"{who} rolls {event.label}{f' at {other}' if event.other else ''}: {_roll(event)}."
        case events.Said():
            return _chat(event)
        case events.CombatEnded():
            return _summary(event)
        case GameEvent():
            return event.narrated(who, other)


def _filled_in(note: events.Note, who: str, other: str) -> str:
    """Only the first mention of a character that the note has is a placeholder. Any other is part of someone's text."""
    names = {key: name for key, name, id in (("who", who, note.who), ("other", other, note.other)) if id}
    return _PLACEHOLDER.sub(lambda found: names.pop(found[1], found[0]), note.text)


def _chat(said: events.Said) -> str:
    speaker = f"{said.speaker} (whisper to {said.to})" if said.to else said.speaker + " (whisper)" * said.whisper
    if said.roll is None:
        return f"{speaker}: {said.text}"
    terms = (f"{'-' if part.value < 0 else '+'} {_term(part)}" for part in said.roll.parts)
    return f"{speaker} rolls {said.roll.total}{_because(said.text)}: {' '.join(terms).removeprefix('+ ')}"


def _term(part: Part) -> str:
    return str(abs(part.value)) if part.label == "modifier" else part.label


def _summary(ended: events.CombatEnded) -> str:
    sentences = [f"Combat ends in round {ended.rounds}."]
    if ended.winner:
        sentences.append("The party wins." if ended.winner == "players" else "The enemies win.")
    if ended.scores:
        sentences.append(f"{'; '.join(map(_score, ended.scores))}.")
        tools = ", and Ammo includes Ammo Tools" * any(score.ammo_spent for score in ended.scores)
        sentences.append(ended.footnote or f"Damage includes overkill{tools}.")
    return " ".join(sentences)


def explain(parts: Sequence[Part]) -> str:
    terms = [f"{'+' if part.value >= 0 else '-'} {abs(part.value)} ({part.label})" for part in parts]
    return " ".join(terms).removeprefix("+ ")


def _because(cause: str) -> str:
    return f" ({cause})" if cause else ""


def _roll(event: events.Rolled) -> str:
    total = f"{event.total} = " if len(event.parts) > 1 else ""
    return f"{total}{explain(event.parts)}{f', {event.verdict}' if event.verdict else ''}"


def _throw(throw: events.Throw) -> str:
    roll = throw.roll
    label = f"d{roll.die.sides}"
    if roll.die.edge:
        label += f", {roll.die.edge.title()}: {' and '.join(map(str, roll.faces))}"
    label += "".join(f", {cause}" for cause in roll.die.causes)
    return f"{throw.kind.title()} {roll.total} = {explain((Part(label, roll.total - roll.die.bonus), *roll.die.power))}"


def _clash(event: events.Clashed, who: str, other: str) -> str:
    attack = f"{who}: {_throw(event.attack)}."
    if event.verdict:
        answer = f" {other}: {_throw(event.defence)}." if event.defence else ""
        return f"{attack}{answer} {event.verdict}."
    if event.defence is None:
        return f"{attack} {other} does not answer."
    ties = f" after {len(event.ties)} tie{'s' * (len(event.ties) > 1)}" if event.ties else ""
    return f"{attack} {other}: {_throw(event.defence)}. {who if event.winner == 'attacker' else other} wins{ties}."


def _score(score: events.Score) -> str:
    ammo = f", spent {score.ammo_spent} Ammo" if score.ammo_spent else ""
    return f"{score.name}{' (removed)' * score.removed} dealt {score.dealt}, took {score.taken}{ammo}"
