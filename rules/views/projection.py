"""The table as one viewer may see it, and the updates between two such views."""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import attrgetter
from typing import Any, TypeVar

from clashgrid.rules.base.data import unshared_keys
from clashgrid.rules.core.fog import explored_squares
from clashgrid.rules.core.form_sheets import form_name, keeps_forms_secret, sheet_shown
from clashgrid.rules.core.knowledge import dossier_of
from clashgrid.rules.core.scores import victors
from clashgrid.rules.core.secrecy import can_read, can_see, is_concealed, is_lurking, is_private, marks_known
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.vision import has_same_outlook, limits_sight, party_sight
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.dossiers import NOTHING_SEEN, Dossier
from clashgrid.rules.model.events import Audience, Entry
from clashgrid.rules.model.marks import MarkView
from clashgrid.rules.model.sheet import Sheet, SheetForm
from clashgrid.rules.model.state import Character, Scene, State
from clashgrid.rules.model.views import (
    CharacterView,
    CombatView,
    QuestionView,
    TableView,
    Update,
    View,
)
from clashgrid.rules.systems.registry import reading, system_of
from clashgrid.rules.views import gm, maps, markings, papers
from clashgrid.rules.views.last_seen import LastSeen
from clashgrid.rules.views.log import log_entry, recalled
from clashgrid.rules.views.proposals import proposals_for

Value = TypeVar("Value")
_Seen = tuple[CharacterView | None, Sheet | None]
_Projector = Callable[[State, Viewer], object]
_PART_OF = attrgetter("part_of")
COARSE_BAR = 20


def view(state: State, viewer: Viewer) -> View:
    tx, (scenes, layouts) = reading(state, viewer), maps.shown_to(state, viewer)
    visible = [character for character in state.characters.values() if can_see(state, viewer, character)]
    return View(
        state.rev,
        _table(state, viewer),
        state.homebrew,
        _combat(state, viewer),
        _questions(state, viewer),
        bool(state.questions),
        party_sight(state),
        explored_squares(state, state.active),
        scenes,
        layouts,
        {character.id: character_view(tx, character) for character in visible},
        {character.id: sheet_shown(character, viewer) for character in visible if can_read(viewer, character)},
        state.roster if viewer.role == "gm" else {},
        state.roster_cards if viewer.role == "gm" else {},
        undo=gm.next_undo(state, viewer),
        autopilot_held=gm.autopilot_held(state, viewer),
        unapplied=gm.unapplied(state, viewer),
        drawings=markings.drawings(state, viewer),
        pins=markings.pins(state, viewer),
        proposals=proposals_for(state, viewer),
        handouts=papers.handouts(state, viewer),
        belongings=papers.belongings(state, viewer, state.characters),
    )


def update(
    before: State, after: State, entry: Entry, viewer: Viewer, now: State | None = None, last: LastSeen | None = None
) -> Update:
    """Both states are projected first and compared second, so an update holds only what a view holds.

    One from the past needs the table as it is `now`. Passing the same `last` for each of a viewer's saves work.
    """
    if now:
        before, after = recalled(before, now, viewer), recalled(after, now, viewer)
    change, last = Update(before.rev, after.rev), last or LastSeen()
    last.leave(before)

    def compare(field: str, project: _Projector) -> None:
        old, new = last.both(field, project, before, after, viewer)
        if new != old:
            setattr(change, field, new)

    if logged := log_entry(entry, viewer, now):
        change.log = (logged,)
    settings = (after.name, after.paused, after.active, after.options, after.homebrew)
    same_settings = settings == (before.name, before.paused, before.active, before.options, before.homebrew)
    if not same_settings or after.holding != before.holding:
        compare("table", _table)
        compare("homebrew", lambda state, _: state.homebrew)
    same_frame = same_settings and (before.combat is None) == (after.combat is None)
    touched = _touched(before, after, same_frame)
    if before.combat is not after.combat or (after.combat and touched):
        compare("combat", _combat)
    if before.questions or after.questions:
        compare("questions", _questions)
        compare("waiting", lambda state, _: bool(state.questions))
    same_charts = same_settings and after.charts is before.charts
    has_fog = limits_sight(before) or limits_sight(after)
    if has_fog and not (same_charts and has_same_outlook(before, after, touched)):
        maps.add_bitmap(change, "fog", *last.both("fog", lambda state, _: party_sight(state), before, after, viewer))
    if after.scenes is not before.scenes or not same_charts:
        maps.add_maps(change, before, after, viewer)
    if viewer.role == "gm":
        _add_roster(change, before, after)
        compare("undo", gm.next_undo)
        compare("autopilot_held", gm.autopilot_held)
        compare("unapplied", gm.unapplied)
    markings.add_changes(change, before, after, viewer)
    if after.proposals is not before.proposals:
        change.proposals = _changes(proposals_for(before, viewer), proposals_for(after, viewer), lambda each: each)
    papers.add_changes(change, before, after, viewer, touched)
    if touched:
        _diff_characters(change, before, reading(after, viewer), touched, last.characters)
    last.state = after
    return change


def _add_roster(change: Update, before: State, after: State) -> None:
    if after.roster is not before.roster:
        change.roster = _changes(before.roster, after.roster, lambda sheet: sheet)
    if after.roster_cards is not before.roster_cards and after.roster_cards != before.roster_cards:
        change.roster_cards = after.roster_cards


def sees_as_public(before: State, after: State, entry: Entry, viewer: Viewer) -> bool:
    """Whether a player's update is the spectators', so that one encoding serves both."""
    if viewer.role == "gm" or papers.concern(before, after, viewer):
        return False
    if before.proposals.get(viewer.seat) is not after.proposals.get(viewer.seat):
        return False
    for audience in entry.audiences:
        if (audience.owners or audience.seats or audience.own_scores) and _singles_out(audience, viewer):
            return False
    for own in viewer.characters:
        for state in (before, after):
            if (character := state.characters.get(own)) and _has_secrets(state, character):
                return False
    return True


def _has_secrets(state: State, character: Character) -> bool:
    return is_concealed(state, character) or is_private(character) or keeps_forms_secret(character)


def _singles_out(audience: Audience, viewer: Viewer) -> bool:
    for telling in audience.owners:
        if viewer.characters.issuperset(telling.characters):
            return True
    scores = audience.own_scores
    return viewer.seat in audience.seats or (bool(scores) and any(score.id in viewer.characters for score in scores))


def visible_pictures(state: State, viewer: Viewer) -> set[str]:
    seen = [character for character in state.characters.values() if can_see(state, viewer, character)]
    read = [sheet_shown(character, viewer) for character in seen if can_read(viewer, character)]
    if viewer.role == "gm":
        read += state.roster.values()
    read += [proposal.sheet for proposal in proposals_for(state, viewer).values()]
    holders: list[Sheet | SheetForm | Scene] = [*(character.sheet for character in seen), *read]
    holders += (*(form for sheet in read for form in sheet.forms), *_scenes(state, viewer).values())
    handouts = papers.handouts(state, viewer).values()
    return {holder.picture for holder in holders if holder.picture} | {
        each.picture for each in handouts if each.picture
    }


def character_view(tx: Transaction, character: Character) -> CharacterView:
    viewer, sheet = tx.viewer, character.sheet
    maxima = tx.loadout(character).maxima
    readable, is_gm = can_read(viewer, character), viewer.role == "gm"
    grain = 1 if readable else COARSE_BAR
    return CharacterView(
        sheet.name,
        character.side,
        character.scene,
        character.at,
        sheet.size,
        tuple([_percent(character.level(pool), maxima[pool], grain) for pool in tx.system.bars]),
        sheet.picture,
        tx.system.numbers(tx, character, maxima) if readable else None,
        character.statuses,
        character.next_round,
        character.staggered,
        character.defeated,
        character.panic,
        character.cover,
        character.protecting,
        character.shared,
        character.hidden,
        is_gm and character.id in tx.state.unseen,
        character.notes if is_gm else "",
        is_gm and character.preferences.autopilot,
        lurking=is_gm and is_lurking(tx.state, character),
        form=form_name(character),
        part_of=body.id if (body := tx.state.body_of(character)) and tx.sees(body.id) else None,
        lamp=character.lamp,
        flash=character.memory.flash,
        dossier=_dossier(character) if character.dossiers else None,
        marks=_marks(tx, character) if character.marks else (),
        lying={name: fallen.at for name, fallen in character.lying.items() if is_gm or not fallen.unseen},
        icon=sheet.icon,
    )


def _dossier(character: Character) -> Dossier | None:
    seen = dossier_of(character)
    return seen if is_private(character) and seen is not NOTHING_SEEN else None


def _marks(tx: Transaction, bearer: Character) -> tuple[MarkView, ...]:
    return tuple(MarkView(mark.kind, mark.by, mark.finding) for mark in marks_known(tx.state, tx.viewer, bearer))


def _percent(value: int, maximum: int, grain: int) -> int | None:
    """Rounded up, so that a bar is empty only at 0."""
    return min(100, -(-100 * value // (maximum * grain)) * grain) if maximum else None


def _table(state: State, viewer: Viewer) -> TableView:
    return TableView(
        state.name, state.game, state.options, state.paused, state.active, system_of(state).view, state.holding
    )


def _scenes(state: State, viewer: Viewer) -> Mapping[str, Scene]:
    return state.scenes if viewer.role == "gm" else {state.active: state.scene}


def _combat(state: State, viewer: Viewer) -> CombatView | None:
    combat = state.combat
    if combat is None:
        return None
    if viewer.role == "gm":
        order, winner = combat.sequence, victors(state, combat)
    else:
        order, winner = tuple([id for id in combat.sequence if can_see(state, viewer, state.characters[id])]), None
    holds = {id: grip.by if grip.by in order else None for id, grip in combat.holds.items() if id in order}
    return CombatView(combat.round, order, combat.turn if combat.turn in order else None, winner, holds)


def _questions(state: State, viewer: Viewer) -> tuple[QuestionView, ...]:
    def visible(character_id: str | None) -> bool:
        return character_id is not None and can_see(state, viewer, state.characters[character_id])

    return tuple(
        QuestionView(
            question.id,
            question.kind if can_read(viewer, state.characters[question.who]) else "decision",
            question.who,
            question.against if visible(question.against) else None,
        )
        for question in state.questions
        if visible(question.who)
    )


def _changes(
    old: Mapping[str, Any], new: Mapping[str, Any], project: Callable[[Any], Value]
) -> dict[str, Value | None]:
    changed: dict[str, Value | None] = {key: None for key in old if key not in new}
    for key, value in new.items():
        projected = project(value)
        if key not in old or (projected is not (previous := project(old[key])) and projected != previous):
            changed[key] = projected
    return changed


def _touched(before: State, after: State, same_frame: bool) -> Collection[str]:
    old, new = before.characters, after.characters
    if not same_frame:
        return {**old, **new}
    flipped = before.unseen ^ after.unseen
    if before.combat and after.combat and before.combat is not after.combat:
        flipped |= {*before.combat.sprung} ^ {*after.combat.sprung}
        flipped |= before.combat.holds.keys() ^ after.combat.holds.keys()  # The held have no movement.
    if old is new and not flipped:
        return ()
    touched = list(unshared_keys(old, new))
    if any(map(_PART_OF, new.values())):  # A part is known as one only while its body is seen.
        bodies = flipped.union(touched)
        flipped = flipped.union([id for id, part in new.items() if part.part_of and part.part_of.body in bodies])
    if flipped:
        touched = list(filter(flipped.union(touched).__contains__, new))
    return touched if old.keys() == new.keys() else [*touched, *(key for key in old if key not in new)]


def _diff_characters(
    change: Update, before: State, after: Transaction, ids: Iterable[str], known: dict[str, _Seen]
) -> None:
    characters: dict[str, CharacterView | None] = {}
    sheets: dict[str, Sheet | None] = {}
    earlier: Transaction | None = None
    for character_id in ids:
        if (old := known.pop(character_id, None)) is None:
            earlier = earlier or reading(before, after.viewer)
            old = _seen(earlier, character_id)
        new = _seen(after, character_id)
        if character_id in after.state.characters:
            known[character_id] = new
        (old_view, old_sheet), (new_view, new_sheet) = old, new
        if new_view != old_view:
            characters[character_id] = new_view
        if new_sheet is not old_sheet and new_sheet != old_sheet:
            sheets[character_id] = new_sheet
    change.characters, change.sheets = characters, sheets


def _seen(tx: Transaction, character_id: str) -> _Seen:
    character = tx.state.characters.get(character_id)
    if character is None or not can_see(tx.state, tx.viewer, character):
        return None, None
    return character_view(tx, character), sheet_shown(character, tx.viewer) if can_read(tx.viewer, character) else None
