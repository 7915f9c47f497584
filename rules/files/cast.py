"""The characters of an encounter file: reading them, checking them, and giving each a square."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from clashgrid.rules.base.names import fold, match
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.core.placing import camps_of, take_room
from clashgrid.rules.core.sheets import refuse_blank_names
from clashgrid.rules.core.system import System
from clashgrid.rules.files.lenient import BadValue, Reader, at, fields_of, pick, shown
from clashgrid.rules.grid import Body, Square, Terrain, Vacancies, squares_of
from clashgrid.rules.grid.layout import Arrival
from clashgrid.rules.model.additions import added_fields
from clashgrid.rules.model.basics import POOL_FIELDS, given_for
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Recruit
from clashgrid.rules.systems.registry import SYSTEMS
from clashgrid.rules.table.recruits import with_stacks

MAX_ERRORS = 20
RENAMED_IN_FILES = {field: key for system in SYSTEMS.values() for field, key in system.sheets.file_keys.items()}
_OF_ONE_GAME = {*RENAMED_IN_FILES, *(field.name for field in added_fields(Sheet))}


@contextmanager
def collecting(errors: list[str]) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        errors.append(refused.message)
    if len(errors) > MAX_ERRORS:
        raise Refused("invalid", "\n".join([*errors[:MAX_ERRORS], "There are more errors after these."]))


def read_recruit(raw: object, reader: Reader, system: System, rulebook: Rulebook) -> Recruit:
    """A file puts a sheet and the state that it starts in into one table."""
    on_sheet, besides = fields_of(Sheet, without=("picture", *_OF_ONE_GAME)), fields_of(Recruit, without=("sheet",))
    own = {field: field for field in system.sheets.fields if field in _OF_ONE_GAME} | dict(system.sheets.file_keys)
    on_sheet |= {key: fields_of(Sheet)[field] for field, key in own.items()}
    values = reader.fields(_with_form_keys(raw, system), {**on_sheet, **besides})
    sheet = Sheet(**{field.name: values.pop(field.name) for field in on_sheet.values() if field.name in values})
    refuse_blank_names(sheet)
    if ammo := match("Ammo", values.get("statuses", {})):  # The rework calls it a status.
        if "ammo" in values:
            raise BadValue('Give Ammo as "ammo" or in "statuses", not both.')
        values["ammo"] = values["statuses"].pop(ammo)
    with at("statuses"):
        values["statuses"] = dict(with_stacks({}, values.get("statuses", {}), rulebook))
    return Recruit(system.sheets.with_defaults(sheet, values.get("hp")), **values)


def _with_form_keys(raw: object, system: System) -> object:
    """A form calls its fields what its character does."""
    fields = {key: field for field, key in system.sheets.file_keys.items()}
    if not fields or not isinstance(raw, dict):
        return raw

    def renamed(form: object) -> object:
        return {fields.get(fold(key), key): part for key, part in form.items()} if isinstance(form, dict) else form

    def with_forms(value: object) -> object:
        return list(map(renamed, value)) if isinstance(value, list) else renamed(value)

    return {key: with_forms(value) if fold(key) == "forms" else value for key, value in raw.items()}


def check_bodies(recruits: Sequence[Recruit], errors: list[str]) -> None:
    cast = {recruit.sheet.name: recruit for recruit in recruits}
    for name, part in cast.items():
        with collecting(errors), at(f"character {shown(name)}"), at("part_of"):
            if part.part_of and cast[pick(part.part_of, cast, "character")].part_of:
                raise BadValue(f"{shown(part.part_of)} is itself a part, and so can have none.")


def vet(recruit: Recruit, system: System, options: Options, homebrew: Homebrew, errors: list[str]) -> list[str]:
    """A character's warnings. Its errors are added to `errors`."""
    sheet = recruit.sheet
    report = system.sheet_report(sheet, options, homebrew)
    errors += (BadValue(error, (f"character {shown(sheet.name)}",)).message for error in report.errors)
    if report.errors:
        return []
    warnings = list(report.warnings)
    for pool, most in report.maxima.items():
        if (given := given_for(recruit, pool) or 0) > most:
            warnings.append(f"{system.labels[pool]} {given} is above its maximum, so it starts at {most}.")
    for pool in sorted({*POOL_FIELDS, *recruit.pools} - system.labels.keys()):
        if given_for(recruit, pool):
            warnings.append(f'"{pool}" is left out, as a {system.title} character has none.')
    return [f"{sheet.name}: {warning}" for warning in warnings]


def on_their_squares(
    recruits: Sequence[Recruit], ground: Terrain, arrival: Arrival, errors: list[str]
) -> list[Recruit]:
    """Everyone on a square of their own. Those with no `at`, or one in a wall, take what the others leave."""
    placed, names, camps = list(recruits), set(), camps_of(ground, recruits, arrival)
    marks = iter(arrival)
    taken: dict[Square, str] = {}
    vacancies = Vacancies(ground)
    for index, recruit in sorted(enumerate(recruits), key=lambda pair: not _stands(pair[1], ground)):
        name, size = recruit.sheet.name, recruit.sheet.size
        with collecting(errors), at(f"character {shown(name)}"):
            if fold(name) in names:
                raise BadValue("Another character has this name.")
            names.add(fold(name))
            wish = recruit.at or (next(marks, None) if recruit.side == "players" else None)
            body = Body(wish or camps[recruit.side], size)
            if recruit.at and not ground.fits(body):
                width, height = ground.size
                on_map = 0 <= body.at[0] <= width - size and 0 <= body.at[1] <= height - size
                where = "on a solid square" if on_map else f"off the {width} by {height} map"
                raise BadValue(f"{list(body.at)} puts it {where}.", ("at",))
            if not _stands(recruit, ground):
                body = Body(take_room(vacancies, body, name), size)
            if other := next(filter(None, map(taken.get, squares_of(body))), None):
                raise BadValue(f"{list(body.at)} overlaps {shown(other)}.", ("at",))
            taken.update(dict.fromkeys(squares_of(body), name))
            vacancies.take(body)
            placed[index] = replace(recruit, at=body.at)
    return placed


def _stands(recruit: Recruit, ground: Terrain) -> bool:
    return recruit.at is not None and ground.stands(Body(recruit.at, recruit.sheet.size))
