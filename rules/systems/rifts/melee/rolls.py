"""The strike and the dodge: their dice, and who wins. Play and odds both ask `lands`."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from clashgrid.rules.base.data import Dice, Part
from clashgrid.rules.base.formula_chances import Chances, chances_of
from clashgrid.rules.base.formulas import Pool, largest, parse_formula, roll_terms
from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.model.basics import Die, Edge, Roll
from clashgrid.rules.model.state import State
from clashgrid.rules.systems.rifts.model import Gun, Incoming, RiftsOptions

D20 = 20
AIMED = Part("Aimed", 2)
_PLAIN_STRIKE = "d20"
_TOO_CLOSE = ((2, Part("Point-blank", -10)), (10, Part("Close range", -5)))
"""What a dodge loses within so many squares."""


class Fall(NamedTuple):
    """How a roll came out. It is `natural` only on a d20."""

    natural: int | None
    total: int

    @property
    def critical(self) -> bool:
        return self.natural == D20


def fall_of(roll: Roll) -> Fall:
    return Fall(roll.total - roll.die.bonus if roll.die.sides == D20 else None, roll.total)


def strike_of(shot: Incoming) -> Fall:
    return fall_of(shot.strike) if shot.natural else Fall(None, shot.strike.total)


def threshold_at(state: State) -> int:
    return RiftsOptions.of(state.options).gun_threshold


def is_on_target(strike: Fall, threshold: int) -> bool:
    return strike.critical or (strike.natural != 1 and strike.total >= threshold)


def lands(strike: Fall, dodge: Fall) -> bool:
    """Whether a strike that is on target gets past a dodge."""
    return not dodge.critical if strike.critical else strike.total > dodge.total


class Striking(NamedTuple):
    """A strike's formula is its die, which is the first term with dice in it, and the rest as bonuses."""

    formula: str
    aimed: bool

    @classmethod
    def with_gun(cls, gun: Gun, aimed: bool) -> "Striking":
        return cls(gun.strike or _PLAIN_STRIKE, aimed)

    @property
    def _place(self) -> int:
        terms = enumerate(parse_formula(self.formula))
        return next((place for place, term in terms if not all(isinstance(each, int) for each in term.factors)), 0)

    @property
    def is_natural(self) -> bool:
        """Whether its die is one d20, or the one that is kept of several."""
        term = parse_formula(self.formula)[self._place]
        pool = term.factors[0]
        return isinstance(pool, Pool) and (pool.keep, pool.faces, len(term.factors), term.divisor) == (1, D20, 1, 1)

    def roll(self, dice: Dice) -> Roll:
        terms = roll_terms(self.formula, dice)
        part, faces = terms.pop(self._place)
        bonuses = [Part("Strike" if not rolled else bonus.label, bonus.value) for bonus, rolled in terms]
        die = replace(self._bare_die(), power=(*bonuses, *[AIMED] * self.aimed))
        return Roll(die, faces if die.edge else (part.value,), part.value + die.bonus)

    def _bare_die(self) -> Die:
        term = parse_formula(self.formula)[self._place]
        pool, edge = term.factors[0], None
        if isinstance(pool, Pool) and (pool.dice, pool.keep, len(term.factors), term.divisor) == (2, 1, 1, 1):
            edge = _EDGES[pool.lowest]
        return Die(max(1, largest([term])), edge=edge)

    def falls(self) -> list[tuple[Fall, float]] | None:
        """Each way that it can come out, with its chance. None if there are too many."""
        place, is_d20 = self._place, self.is_natural
        runs = [chances_of(self.formula, *run) for run in ((0, place), (place, place + 1), (place + 1, None))]
        before, die, after = runs
        if not (before and die and after) or len(before) * len(die) * len(after) > _MOST_FALLS:
            return None
        return [
            (Fall(face if is_d20 else None, face + bonus + AIMED.value * self.aimed), chance * its_chance)
            for face, chance in die.items()
            for bonus, its_chance in _sums(before, after)
        ]


_EDGES: dict[bool, Edge] = {False: "advantage", True: "disadvantage"}
_MOST_FALLS = 500


def _sums(left: Chances, right: Chances) -> Iterator[tuple[int, float]]:
    return ((one + other, left[one] * right[other]) for one in left for other in right)


def dodge_die(bonus: int, squares_away: int) -> Die:
    penalty = next((part for within, part in _TOO_CLOSE if squares_away <= within), None)
    return Die(D20, tuple(part for part in (Part("Dodge", bonus), penalty) if part and part.value))


def chance_to_land(strike: Fall, dodge: Die) -> float:
    return sum(lands(strike, fall) for fall in _falls_of(dodge)) / dodge.sides


def _falls_of(die: Die) -> list[Fall]:
    bonus, faces = die.bonus, range(1, min(die.sides, _MOST_FALLS) + 1)
    return [Fall(face if die.sides == D20 else None, face + bonus) for face in faces]


def attack_chance(strike: Die, dodge: Die) -> float:
    falls = _falls_of(strike)
    return sum(chance_to_land(fall, dodge) for fall in falls if fall.natural != 1) / len(falls)


def usual_die(rulebook: Rulebook, die: Die) -> Die:
    of_the_moment = (AIMED, *(part for _, part in _TOO_CLOSE))
    return replace(die, power=tuple(part for part in die.power if part not in of_the_moment))
