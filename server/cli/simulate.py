"""`clashgrid simulate`."""

import gc
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace
from rich.console import Console
from rich.progress import track

from clashgrid.rules.files.actor import ACTOR_GAME, read_actor
from clashgrid.rules.files.encounter import Encounter, demo_of
from clashgrid.rules.files.kinds import kind_of
from clashgrid.rules.model.state import State
from clashgrid.rules.queries.autopilot import ROUND_LIMIT
from clashgrid.rules.simulation.fight import Fight
from clashgrid.rules.simulation.findings import findings
from clashgrid.rules.simulation.staging import FIELD, stage
from clashgrid.rules.systems.registry import DEFAULT_GAME, SYSTEMS, system_of
from clashgrid.server.cli.findings import print_findings
from clashgrid.server.cli.reading import load_encounter, naming, read_bytes
from clashgrid.server.simulating.playing import cores, play_numbered

MAX_FIGHTS = 100_000
MAX_ROUNDS = 1_000
MAX_JOBS = 61  # The most that a process pool takes on Windows.
_BATCH = 10
_worker_state: State


@click.command()
@click.argument("files", nargs=-1, type=click.Path(readable=False, path_type=Path))
@click.option("--demo", is_flag=True, help="Add the built-in demo to the files. With no file, it is played alone.")
@click.option(
    "--game",
    type=click.Choice([name for name, system in SYSTEMS.items() if system.demo], case_sensitive=False),
    default=DEFAULT_GAME,
    show_default=True,
    help="Whose demo that is.",
)
@click.option("--fights", type=click.IntRange(1, MAX_FIGHTS), default=1000, show_default=True, help="How many to play.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same result.")
@click.option("--jobs", type=click.IntRange(1, MAX_JOBS), help="Processes to use.  [default: one for each core]")
@click.option(
    "--rounds",
    type=click.IntRange(1, MAX_ROUNDS),
    default=ROUND_LIMIT,
    show_default=True,
    help="A fight that outlasts this many is a draw.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the findings as one JSON object.")
def simulate(
    files: tuple[Path, ...], demo: bool, game: str, fights: int, seed: int, jobs: int | None, rounds: int, as_json: bool
) -> None:
    """Play a fight many times, and report who wins and where the Ammo goes.

    FILES are encounters or Foundry actors. The first that has both sides sets the scene, and the characters of the
    others join their own side. If none has, the first meets the rest, or a copy of itself, on an open field.
    """
    encounters = [_load(path) for path in files]
    if demo or not files:
        encounters.append(demo_of(game))
    errors = Console(stderr=True)
    state = stage(encounters)
    with _playing(state, fights, seed, rounds, min(jobs or cores(), MAX_JOBS, -(-fights // _BATCH))) as played:
        results = list(
            track(played, "Fighting", fights, console=errors, transient=True) if errors.is_terminal else played
        )
    found = findings(state, results)
    if as_json:
        click.echo(msgspec.json.encode({"seed": seed, "round_limit": rounds, **msgspec.to_builtins(found)}))
    else:
        print_findings(found, seed, rounds, system_of(state))


def _load(path: Path) -> Encounter:
    """An actor fights rested, whatever state it was exported in."""
    with naming(path):
        data = read_bytes(path)
        if kind_of(path.name, data) != "actor":
            return load_encounter(path)
        recruit = replace(read_actor(data).recruit, hp=None, st=None, sp=None, light=None, statuses={})
        return Encounter(recruit.sheet.name, ACTOR_GAME, FIELD, recruits=(recruit,))


@contextmanager
def _playing(state: State, fights: int, seed: int, rounds: int, jobs: int) -> Iterator[Iterable[Fight]]:
    """The fights in order."""
    gc.freeze()  # What has been imported lives to the end, so the collector need not walk it between fights.
    if jobs == 1:
        yield (play_numbered(state, seed, rounds, number) for number in range(fights))
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(state,))
    try:
        yield pool.map(partial(_play_in_worker, seed, rounds), range(fights), chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(state: State) -> None:
    """The state is sent once, so that what is worked out about its map and sheets lasts from fight to fight."""
    global _worker_state
    _worker_state = state
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(seed: int, rounds: int, number: int) -> Fight:
    return play_numbered(_worker_state, seed, rounds, number)
