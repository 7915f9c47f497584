"""One fight, played to its end on the real engine."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from clashgrid.rules.base.data import Dice
from clashgrid.rules.core.system import Autopilot
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.engine import play
from clashgrid.rules.model.basics import GM
from clashgrid.rules.model.commands import EndCombat, Start
from clashgrid.rules.model.state import Character, State
from clashgrid.rules.queries.autopilot import ROUND_LIMIT, standing_sides
from clashgrid.rules.systems.registry import reading, system_of


class Showing(NamedTuple):
    """How one character did. `dealt_with_ammo` is the part of `dealt` that came from rolls which spent Ammo."""

    defeated: bool
    dealt: int
    dealt_with_ammo: int
    ammo_spent: int
    ammo_by_round: list[int]
    """What it held as each round began, for as long as it stood."""
    dry_in_round: dict[str, int | None]
    """For each gun, when it first had nothing to fire while the fight was still on."""
    lost_afterwards: dict[str, int]
    """For each gun, what the end of the combat took, in a game with an `Aftermath`. Less than 0 is a gain."""


class Fight(NamedTuple):
    winner: str | None
    rounds: int
    showings: list[Showing]


class _Scorer:
    """Follows a fight from state to state."""

    def __init__(self, reader: Transaction, autopilot: Autopilot) -> None:
        self.autopilot = autopilot
        self.round = 0
        self.dealt_with_ammo: Counter[str] = Counter()
        self.ammo_by_round: dict[str, list[int]] = defaultdict(list)
        guns = {me.id: autopilot.guns(reader, me) for me in reader.state.present()}
        self.dry: dict[str, dict[str, int | None]] = {id: dict.fromkeys(names) for id, names in guns.items()}

    def follow(self, before: State, reader: Transaction, changed: Iterable[Character], is_over: bool) -> None:
        state = reader.before
        assert state.combat
        round_, first = state.combat.round, before.combat is None
        is_new_round, self.round = round_ != self.round, round_
        for me in state.characters.values() if is_new_round else changed:
            if me.scene != state.active or not (is_new_round or me.ammo_spent or self.dry[me.id]):
                continue
            was = before.characters[me.id]
            if me.ammo_spent > was.ammo_spent:
                self.dealt_with_ammo[me.id] += me.dealt - was.dealt
            if is_over or me.defeated:
                continue
            if is_new_round:
                held = self.ammo_by_round[me.id]
                held += [me.ammo] * (round_ - len(held))
            if self.dry[me.id] and (first or self.autopilot.has_spent(me, was)):
                self._check_guns(reader, me, round_)

    def _check_guns(self, reader: Transaction, me: Character, round_: int) -> None:
        dry = self.dry[me.id]
        for gun, since in dry.items():
            if since is None and self.autopilot.is_dry(reader, me, gun):
                dry[gun] = round_

    def showing(self, me: Character, rounds: int, lost: dict[str, int]) -> Showing:
        held = self.ammo_by_round[me.id][:rounds]
        return Showing(me.defeated, me.dealt, self.dealt_with_ammo[me.id], me.ammo_spent, held, self.dry[me.id], lost)


def _lost_afterwards(reader: Transaction, dice: Dice, autopilot: Autopilot) -> dict[str, dict[str, int]]:
    """By character and gun. The combat is ended for real, to see."""
    if autopilot.aftermath is None:
        return {}
    carried = autopilot.aftermath.carried
    after = play(reader, EndCombat(), dice, autopilot.respond).state.characters
    counts = {me.id: (carried(me), carried(after[me.id])) for me in reader.before.present()}
    return {id: {gun: had[gun] - has[gun] for gun in had if gun in has} for id, (had, has) in counts.items()}


def _may_have_lost_a_side(played: Transaction) -> bool:
    """With no GM to hide or remove anyone, that takes a defeat or a change in who is seen."""
    for one in played.edited.values():
        if one.defeated and not played.before.characters[one.id].defeated:
            return True
    return played.visibility is not None


def play_fight(state: State, dice: Dice, round_limit: int = ROUND_LIMIT) -> Fight:
    """It is a draw if both sides outlast `round_limit`, or fall together."""
    autopilot = system_of(state).autopilot
    assert autopilot, "only a game with autopilot is staged"
    reader = reading(state, GM)
    played = play(reader, Start(), dice, autopilot.respond)
    scorer = _Scorer(reader.scratch(played.state), autopilot)
    rounds, sides = 1, standing_sides(played.state)
    while True:
        state = played.state
        assert state.combat
        if _may_have_lost_a_side(played):
            sides = standing_sides(state)
        is_over = len(sides) < 2 or state.combat.round > round_limit
        reader = played.scratch(state)
        scorer.follow(played.before, reader, played.edited.values(), is_over)
        if is_over:
            break
        rounds = state.combat.round
        played = play(reader, autopilot.next_command(reader), dice, autopilot.respond)
    lost = _lost_afterwards(reader, dice, autopilot)
    showings = [scorer.showing(me, rounds, lost.get(me.id, {})) for me in state.present()]
    return Fight(sides.pop() if len(sides) == 1 else None, rounds, showings)
