"""Table options: the places where real tables split."""

from typing import Annotated, Literal

from msgspec import Meta

from clashgrid.rules.base.data import Data
from clashgrid.rules.grid.layout import Diagonals
from clashgrid.rules.model.additions import open_to_games


@open_to_games
class Options(Data, cache_hash=True):
    diagonals: Annotated[
        Diagonals,
        Meta(title="Diagonals", description="A diagonal costs one square, or alternately one and two."),
    ] = "one"
    magazine_max: Annotated[
        Literal["ammo", "n"],
        Meta(title="Magazine limit", description="A Magazine's limit of 10 applies to the Ammo it gives, or to its N."),
    ] = "ammo"
    either_result: Annotated[
        Literal["both", "one"],
        Meta(
            title="Either-result effects",
            description="One that names no result fires on both a win and a loss, or on one: the win.",
        ),
    ] = "both"
    high_noon_targets: Annotated[
        Literal["n", "n+1"],
        Meta(title="High Noon targets", description="N targets, as printed, or N+1: one for each Ammo spent."),
    ] = "n"
    charge_ammo_inflicts: Annotated[
        bool,
        Meta(title="Charge Ammo inflicts", description="Shots paid in Charge still inflict their Ammo statuses."),
    ] = True
    initiative: Annotated[
        Literal["once", "each-round"],
        Meta(title="Initiative", description="Roll it once for the combat, or again each round."),
    ] = "once"
    party_vision: Annotated[
        bool,
        Meta(title="Party vision", description="Players see only the enemies that one of their characters can see."),
    ] = False
    answer_seconds: Annotated[
        int,
        Meta(
            ge=0,
            le=600,
            title="Answer timer",
            description="Seconds until an open question is declined by itself. With 0 it waits for ever.",
        ),
    ] = 0
    watch_delay: Annotated[
        int,
        Meta(
            ge=0,
            le=600,
            title="Stream delay",
            description="Seconds by which the spectator link runs behind, so that viewers cannot coach the players.",
        ),
    ] = 0
