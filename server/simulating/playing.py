"""What the command line and a forecast have in common: a fight's dice, and the cores to play on."""

import os
from random import Random

from clashgrid.rules.model.state import State
from clashgrid.rules.simulation.fight import Fight, play_fight


def play_numbered(state: State, seed: int, rounds: int, number: int) -> Fight:
    """Each fight has dice of its own, so it does not matter which process plays it."""
    below = Random(f"{seed}/{number}").randrange
    return play_fight(state, lambda sides: below(sides) + 1, rounds)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
