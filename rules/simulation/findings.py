"""What many fights add up to."""

from collections.abc import Sequence
from statistics import fmean, median

from clashgrid.rules.base.data import Data
from clashgrid.rules.model.basics import Team
from clashgrid.rules.model.state import Character, State
from clashgrid.rules.simulation.estimates import DIGITS, Estimate, wilson_interval
from clashgrid.rules.simulation.fight import Fight, Showing
from clashgrid.rules.simulation.forecast import chance_of_casualty, fighters_of


class Rounds(Data):
    mean: float
    median: float
    fewest: int
    most: int


class GunFindings(Data):
    """`dry_round` is the mean round in which it ran dry, over the fights where it did."""

    name: str
    dry_rate: float
    dry_round: float | None
    lost_afterwards: float | None = None
    """The mean that the end of a fight takes from it, in a game with an `Aftermath`. Less than 0 is a gain."""


class CharacterFindings(Data):
    """`damage` and `ammo_spent` are means for one fight."""

    name: str
    side: Team
    defeat_rate: float
    damage: float
    ammo_spent: float
    damage_per_ammo: float | None
    guns: list[GunFindings]
    ammo_by_round: list[float]


class Findings(Data):
    """Wins and losses are the players'. A draw is not a win."""

    name: str
    fights: int
    wins: int
    losses: int
    draws: int
    win_rate: float
    interval: tuple[float, float]
    rounds: Rounds
    characters: list[CharacterFindings]
    casualty: Estimate
    """The chance that the players lose someone."""


def findings(state: State, fights: Sequence[Fight]) -> Findings:
    winners, rounds = [fight.winner for fight in fights], [fight.rounds for fight in fights]
    wins = winners.count("players")
    return Findings(
        state.name,
        len(fights),
        wins,
        winners.count("enemies"),
        winners.count(None),
        round(wins / len(fights), DIGITS),
        wilson_interval(wins, len(fights)),
        Rounds(_mean(rounds), float(median(rounds)), min(rounds), max(rounds)),
        [_about(me, [fight.showings[place] for fight in fights]) for place, me in enumerate(state.present())],
        chance_of_casualty(fighters_of(state), fights),
    )


def _about(me: Character, showings: list[Showing]) -> CharacterFindings:
    spent = sum(showing.ammo_spent for showing in showings)
    held = [showing.ammo_by_round for showing in showings]
    by_round = [_mean([ammo[index] for ammo in held if index < len(ammo)]) for index in range(max(map(len, held)))]
    return CharacterFindings(
        me.name,
        me.side,
        _mean([showing.defeated for showing in showings]),
        _mean([showing.dealt for showing in showings]),
        _mean([showing.ammo_spent for showing in showings]),
        round(sum(showing.dealt_with_ammo for showing in showings) / spent, DIGITS) if spent else None,
        [_gun(name, showings) for name in showings[0].dry_in_round],
        by_round if any(by_round) else [],
    )


def _gun(name: str, showings: list[Showing]) -> GunFindings:
    rounds = [dry for showing in showings if (dry := showing.dry_in_round.get(name))]
    lost = [showing.lost_afterwards[name] for showing in showings if name in showing.lost_afterwards]
    dry_rate = round(len(rounds) / len(showings), DIGITS)
    return GunFindings(name, dry_rate, _mean(rounds) if rounds else None, _mean(lost) if lost else None)


def _mean(values: Sequence[int]) -> float:
    return round(fmean(values), DIGITS)
