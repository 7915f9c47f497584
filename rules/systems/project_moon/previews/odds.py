"""The chance to win a clash and the HP damage to expect, found by playing the real payout on scratch copies."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from clashgrid.rules.core.chances import spread
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers.scope import own_scope
from clashgrid.rules.model.agenda import Payout, Strike, Use
from clashgrid.rules.model.basics import Roll
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.state import State
from clashgrid.rules.systems.project_moon.clash.damage import Verdict, rebound
from clashgrid.rules.systems.project_moon.clash.payout import Paid, play_out
from clashgrid.rules.systems.project_moon.clash.rolling import attack_die, die_of, face_off, own_modifiers, stands
from clashgrid.rules.systems.project_moon.clash.striking import current_action
from clashgrid.rules.systems.project_moon.combat.riders import spend_riders
from clashgrid.rules.systems.project_moon.previews.dry_runs import DryRun, dry_runs
from clashgrid.rules.systems.project_moon.previews.seen_dice import as_seen

Totals = tuple[int, int]
"""The winning and the losing total."""
Ways = dict[Totals, int]
"""How many ways there are to roll each."""
Harm = defaultdict[str | None, float]
"""HP damage, by who takes it."""
_AFTERMATH: tuple[Trigger, ...] = ("staggering", "panicking", "kill", "upkeep", "after-use")


class Forecast(NamedTuple):
    """From the attacker's side. Ammo that may be added after the win is left out, as that is still to be chosen."""

    win: float
    dealt: float
    taken: float


class Matchup:
    """A strike whose two sides have paid, and whose dice are about to fall."""

    def __init__(self, tx: Transaction, strike: Strike, defence: Use | None) -> None:
        self.tx, self.strike, self.defence = tx, strike, defence
        attacker, defender = self.sides = face_off(tx, current_action(tx), strike, defence)
        die, tx.state.action = attack_die(current_action(tx), attacker)
        self.attack_die = as_seen(attacker, die)
        self.defence_die = as_seen(defender, die_of(defender, own_modifiers(defender))) if defence else None

    def forecast(self) -> Forecast:
        """Refused with "limit" if it takes more work than the game has left."""
        won, lost = self._ways_to_roll()
        harm: Harm = defaultdict(float)
        for attacker_won, ways in ((True, won), (False, lost)):
            if ways:
                self._add_harm(harm, attacker_won, ways)
        wins = sum(won.values())
        decided = wins + sum(lost.values())
        attacker, defender = self.sides
        return Forecast(wins / decided, harm[defender.me.id] / decided, harm[attacker.me.id] / decided)

    def after_the_least_hit(self) -> State:
        """How things most likely stand if it hits with its lowest roll."""
        ways = self._play(True, (1 + self.attack_die.bonus, 0))
        likeliest = max((tx for tx, _ in ways), key=lambda tx: tx.chance)
        spend_riders(likeliest.edit(self.sides[0].me.id))
        return likeliest.state

    def _ways_to_roll(self) -> tuple[Ways, Ways]:
        """The rolls that the attacker wins, and those that it loses."""
        attack, defence = self.attack_die, self.defence_die
        self.tx.count_work(attack.sides * (defence.sides if defence else 1))
        if defence is None:
            return {(total, 0): ways for total, ways in spread(attack)}, {}
        won: Ways = {}
        lost: Ways = {}
        theirs = spread(defence)
        for total, ways in spread(attack):
            for other, other_ways in theirs:
                if total > other:
                    won[total, other] = ways * other_ways
                elif total < other or stands(attack, total, defence, other):
                    lost[other, total] = ways * other_ways
        return won, lost

    def _add_harm(self, harm: Harm, attacker_won: bool, ways: Ways) -> None:
        """The rolls that hurt most are played first. One that no rule could tell from milder ones stands for them."""
        evades = not attacker_won and self.defence is not None and self.defence.kind == "evade"
        worst = min(ways) if evades else max(ways, key=lambda totals: totals[0] - totals[1])
        played = self._play(attacker_won, worst)
        groups = _grouped(played[0][1], ways) if self._hangs_on_the_roll(played) else [ways]
        while len(groups) > 1 and self._hangs_on_the_roll(played):
            _add_up(harm, played, groups.pop())
            played = self._play(attacker_won, next(iter(groups[-1])))
        for alike in groups:
            _add_up(harm, played, alike)

    def _play(self, attacker_won: bool, totals: Totals) -> list[tuple[DryRun, Paid]]:
        attack, defence = totals if attacker_won else totals[::-1]
        defence_roll = Roll(self.defence_die, (), defence) if self.defence_die else None
        step = Payout(self.strike, self.defence, Roll(self.attack_die, (), attack), defence_roll)
        return list(dry_runs(self.tx.state, self.tx, partial(play_out, step=step)))

    def _hangs_on_the_roll(self, played: list[tuple[DryRun, Paid]]) -> bool:
        """The totals only change pools, so they matter to a rule only if it reads one, or waits for one to empty."""
        return any(tx.pool_read or (tx.pool_emptied and self._has_aftermath(tx)) for tx, _ in played)

    def _has_aftermath(self, tx: Transaction) -> bool:
        afterwards = [own_scope(tx, tx.edit(side.me.id)) for side in self.sides]
        return any(any(scope.bounds(trigger)) for scope in (*self.sides, *afterwards) for trigger in _AFTERMATH)


def _grouped(paid: Paid, ways: Ways) -> list[Ways]:
    """The rolls, put together where they do the same to the pools, from the mildest to the worst."""
    clash = paid.clash
    groups: dict[int, Ways] = {}
    for totals, count in ways.items():
        if clash.verdict.kind == "block":
            force = sum(part.value for part in rebound(clash.winner, clash.loser, *totals))
        else:
            force = clash.verdict.force(*totals)
        groups.setdefault(force, {})[totals] = count
    return [groups[force] for force in sorted(groups, reverse=clash.verdict.kind == "evade")]


def _by_force(verdict: Verdict, ways: Ways) -> dict[int, int]:
    counts: dict[int, int] = defaultdict(int)
    for (winning, losing), count in ways.items():
        counts[verdict.force(winning, losing)] += count
    return counts


def _add_up(harm: Harm, played: list[tuple[DryRun, Paid]], ways: Ways) -> None:
    """What was played once, for each of these rolls. Only the hit's own damage differs between them."""
    rolls = sum(ways.values())
    for tx, paid in played:
        clash, hit = paid.clash, paid.hit
        for who, amount in tx.harm.items():
            harm[who] += tx.chance * amount * rolls
        if hit:
            force = clash.verdict.force
            own = sum([count * hit.amount(each) for each, count in _by_force(clash.verdict, ways).items()])
            as_played = hit.amount(force(clash.winning_total, clash.losing_total))
            harm[clash.loser.me.id] += tx.chance * (own - as_played * rolls)
