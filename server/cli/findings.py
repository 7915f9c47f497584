"""A simulation's findings, as tables and a chart."""

from math import ceil

from rich.console import Console
from rich.table import Table

from clashgrid.rules.core.system import Aftermath, System
from clashgrid.rules.simulation.estimates import CONFIDENCE
from clashgrid.rules.simulation.findings import Findings

CHART_ROUNDS = 8
_BARS = " ▁▂▃▄▅▆▇█"
_PLAIN_BARS = " .:-=+*%#"


def print_findings(found: Findings, seed: int, round_limit: int, system: System) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    (low, high), rounds = found.interval, found.rounds
    console.print(
        f"{found.name}: {found.fights:,} fight{'s' * (found.fights != 1)}, seed {seed}", style="bold", soft_wrap=True
    )
    console.print(f"Players' win rate: {found.win_rate:.1%} ({CONFIDENCE:.0%} interval {low:.1%} to {high:.1%})")
    console.print(f"Won {found.wins:,}, lost {found.losses:,}, drawn {found.draws:,} (round limit {round_limit})")
    console.print(f"Rounds: mean {rounds.mean:.1f}, median {rounds.median:g}, from {rounds.fewest} to {rounds.most}")
    lost = found.casualty
    console.print(f"Players lose someone: {lost.value:.1%} ({lost.low:.1%} to {lost.high:.1%})")
    bars = _PLAIN_BARS if console.options.ascii_only else _BARS
    aftermath = system.autopilot.aftermath if system.autopilot else None
    losses = _losses(found, aftermath) if aftermath else None
    for table in (_characters(found), _guns(found), losses, _chart(found, bars)):
        if table and table.rows:
            console.print()
            console.print(table)


def _table(words: tuple[str, ...], numbers: tuple[str, ...]) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in (*words, *numbers):
        table.add_column(heading, justify="left" if heading in words else "right", overflow="fold")
    return table


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _characters(found: Findings) -> Table:
    table = _table(("Character", "Side"), ("Defeated", "Damage", "Ammo spent", "Damage per Ammo"))
    for one in found.characters:
        figures = map(_figure, (one.damage, one.ammo_spent, one.damage_per_ammo))
        table.add_row(one.name, one.side, f"{one.defeat_rate:.0%}", *figures)
    return table


def _guns(found: Findings) -> Table:
    table = _table(("Gun", "Carried by"), ("Runs dry", "In round"))
    for one in found.characters:
        for gun in one.guns:
            table.add_row(gun.name, one.name, f"{gun.dry_rate:.0%}", _figure(gun.dry_round))
    return table


def _losses(found: Findings, aftermath: Aftermath) -> Table:
    table = _table((aftermath.title, "Carried by"), (aftermath.unit,))
    for one in found.characters:
        for gun in one.guns:
            if cost := gun.lost_afterwards:
                table.add_row(gun.name, one.name, f"{abs(cost):.1f} {'gained' if cost < 0 else 'lost'}")
    return table


def _chart(found: Findings, bars: str) -> Table:
    """A bar and a figure for each round. All bars share one scale."""
    rows = [(one.name, one.ammo_by_round[:CHART_ROUNDS]) for one in found.characters if one.ammo_by_round]
    rounds = max((len(held) for _, held in rows), default=0)
    tallest = max((ammo for _, held in rows for ammo in held), default=0) or 1
    table = _table(("Ammo by round",), tuple(str(number + 1) for number in range(rounds)))
    for name, held in rows:
        table.add_row(name, *(f"{bars[ceil(ammo / tallest * (len(bars) - 1))]}{ammo:4.1f}" for ammo in held))
    return table
