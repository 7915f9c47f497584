"""One character as a file, to take to another table."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from clashgrid.rules.base.data import Data
from clashgrid.rules.base.limits import Notes
from clashgrid.rules.base.names import fold
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.form_sheets import own_sheet_of
from clashgrid.rules.files.documents import read_document
from clashgrid.rules.files.lenient import Reader
from clashgrid.rules.model.additions import added_fields
from clashgrid.rules.model.basics import Team, Viewer
from clashgrid.rules.model.belongings import NOTHING, Belongings
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.sheet import Sheet, SheetForm
from clashgrid.rules.model.state import Character, State
from clashgrid.rules.systems.registry import KnownGame

VERSION = 1


class CharacterFile(Data, omit_defaults=True):
    """`homebrew` is what the sheet uses. `portrait` is a picture in base64."""

    clashgrid_character: int
    game: KnownGame
    sheet: Sheet
    side: Team = "players"
    notes: Notes = ""
    belongings: Belongings = NOTHING
    homebrew: Homebrew = Homebrew()
    portrait: str = ""


def exportable(state: State, character_id: str, viewer: Viewer) -> Character:
    character = state.characters.get(character_id)
    if character is None or not viewer.commands(character_id):
        raise Refused("forbidden", "You can only export a character that you play.")
    return character


def write_character(state: State, character: Character, viewer: Viewer, portrait: str = "") -> bytes:
    """Only the GM's copy has the GM's notes."""
    sheet = _without_pictures(own_sheet_of(character))
    notes = character.notes if viewer.role == "gm" else ""
    homebrew = _used(state.homebrew, sheet)
    file = CharacterFile(VERSION, state.game, sheet, character.side, notes, character.belongings, homebrew, portrait)
    document = msgspec.to_builtins(file)
    parts: list[Sheet | SheetForm] = [sheet, *sheet.forms]
    for written, part in zip((document["sheet"], *document["sheet"]["forms"]), parts, strict=True):
        _drop_unused_fields_of_games(written, part)
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def _drop_unused_fields_of_games(written: dict[str, object], part: Sheet | SheetForm) -> None:
    """The server that reads the file may not have all of this one's games."""
    for added in added_fields(type(part)):
        if getattr(part, added.name) == added.default:
            written.pop(added.encode_name, None)


def read_character(data: bytes) -> CharacterFile:
    document = read_document(data, "json")
    if isinstance(version := document.get("clashgrid_character"), int) and version > VERSION:
        raise Refused("invalid", "That character was exported by another version of Clashgrid. Upgrade this one.")
    file: CharacterFile = Reader({}).read(document, CharacterFile)
    return replace(file, sheet=_without_pictures(file.sheet))


def _without_pictures(sheet: Sheet) -> Sheet:
    """A picture's id means nothing at another table, and at this one could name a secret."""
    return replace(sheet, picture=None, forms=tuple(replace(form, picture=None) for form in sheet.forms))


def _used(homebrew: Homebrew, sheet: Sheet) -> Homebrew:
    """Whatever the sheet names, and whatever those name in turn."""
    unused: dict[str, list[object]] = {}
    for definitions in (homebrew.effects, homebrew.statuses):
        for definition in definitions:
            unused.setdefault(fold(definition.name), []).append(definition)
    naming: list[object] = [sheet] if unused else []
    while naming:
        for word in _words(msgspec.to_builtins(naming.pop())):
            naming += unused.pop(word, ())
    return Homebrew(
        tuple(effect for effect in homebrew.effects if fold(effect.name) not in unused),
        tuple(status for status in homebrew.statuses if fold(status.name) not in unused),
    )


def _words(plain: object) -> Iterator[str]:
    if isinstance(plain, str):
        yield fold(plain[:100])
    elif isinstance(plain, dict | list | tuple):
        for part in plain.values() if isinstance(plain, dict) else plain:
            yield from _words(part)
