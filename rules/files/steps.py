"""The script of an encounter file: its steps, and what it expects at the end."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, cast, get_args

import msgspec.inspect as mi
from msgspec import Meta

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import Count, Id, Name, Notes
from clashgrid.rules.base.refusal import Code
from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.files.lenient import Reader, at, fields_of, pick
from clashgrid.rules.grid import Square
from clashgrid.rules.model.agenda import Reply
from clashgrid.rules.model.checks import CheckMade
from clashgrid.rules.model.commands import AddCharacter, AddScene, Duplicate, SetSheet

MAX_SCRIPTED = 20_000
Numbers = Annotated[tuple[Count, ...], Meta(max_length=MAX_SCRIPTED)]
Amounts = Count | Numbers

CHARACTER_FIELDS = (
    "by",
    "target",
    "targets",
    "tended",
    "ally",
    "mark_from",
    "mark_to",
    "allies",
    "after",
    "character",
    "characters",
    "order",
    "part_of",
)
"""The fields of commands and answers that hold character ids, and so names in a file."""


class Reaction(Reply, kw_only=True):
    """A scripted answer, with the Burst Fire that goes with it."""

    burst_fire: Amounts = 0
    automatic_fire: bool = False
    """Never on offer, but a script may ask for it and expect the refusal."""


class Script(Data):
    """What a step has besides its command. `by` names the sender of a command that has no such field."""

    by: Id | None = None
    rolls: Numbers = ()
    dice: Numbers | None = None
    reactions: Annotated[tuple[Reaction, ...], Meta(max_length=MAX_SCRIPTED)] = ()
    choices: Annotated[tuple[Notes, ...], Meta(max_length=MAX_SCRIPTED)] = ()
    burst_fire: Amounts = 0
    refused: Code | None = None


class Step(NamedTuple):
    """`command` still has names in place of ids."""

    command: AnyCommand
    script: Script


class _ExpectedLoad(Data):
    loaded: Count
    spares: Count


class _Expected(Data):
    """Besides the pools of the game."""

    id: Id = ""
    at: Square = (0, 0)
    statuses: Mapping[Name, int] = {}
    next_round: Mapping[Name, int] = {}
    staggered: bool = False
    defeated: bool = False
    seen: bool = False
    rank: int = 0
    xp: int = 0
    lurking: bool = False
    marks: tuple[Name, ...] = ()
    grappled: bool = False
    form: Id = ""
    counters: Mapping[Name, int] = {}
    actions: int = 0
    reactions: int = 0
    check: CheckMade | None = None
    tools: Mapping[Name, int] = {}
    clips: Mapping[Name, _ExpectedLoad] = {}


class _ExpectedTable(Data):
    round: int = 0
    turn: Id = ""
    size: Square = (0, 0)


class Expectation(NamedTuple):
    """A value that the final summary must hold: one of a character's, or with no `character` one of the table's."""

    character: str | None
    key: str
    value: object


def read_step(raw: object, reader: Reader) -> Step:
    struct, table = reader.variant(raw, _commands())
    own = fields_of(struct.cls, without=("id",))
    values = reader.fields(table, {**fields_of(Script), **own})
    command = struct.cls(**{field.name: values.pop(field.name) for field in own.values() if field.name in values})
    return Step(cast(AnyCommand, command), Script(**values))


def read_expectations(raw: Mapping[str, Any], reader: Reader, pools: Iterable[str]) -> Iterator[Expectation]:
    keys = fields_of(_Expected) | {pool: mi.Field(pool, pool, mi.IntType(), required=False) for pool in pools}
    for name, wanted in raw.items():
        if isinstance(wanted, dict):
            with at(name):
                values = reader.fields(wanted, keys)
            yield from (Expectation(name, key, value) for key, value in values.items())
        else:
            values = reader.fields({name: wanted}, fields_of(_ExpectedTable))
            yield from (Expectation(None, key, value) for key, value in values.items())


def check_names(steps: Collection[Step], expected: Collection[Expectation], names: Collection[str]) -> None:
    """Catch a mistyped character before anything is played, as far as the cast is known beforehand."""
    for number, step in enumerate(steps, 1):
        for part in (step.command, step.script, *step.script.reactions):
            for field in CHARACTER_FIELDS:
                value = getattr(part, field, None) or ()
                with at(f"step {number}"), at(field):
                    for name in (value,) if isinstance(value, str) else value:
                        pick(name, names, "character")
        if isinstance(step.command, AddCharacter | AddScene | Duplicate | SetSheet):
            return
    with at("expect"):
        for name in filter(None, (expectation.character for expectation in expected)):
            pick(name, names, "character")


@cache  # Only a file with steps needs them, and they would slow every start.
def _commands() -> tuple[mi.StructType, ...]:
    return cast(tuple[mi.StructType, ...], mi.multi_type_info(get_args(AnyCommand)))
