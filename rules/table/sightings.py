"""What the party has come to know of each character, brought up to date after every command."""

from msgspec.structs import replace

from clashgrid.rules.core.audience import EVERYONE, is_deed
from clashgrid.rules.core.light import end_flash
from clashgrid.rules.core.scores import party_score
from clashgrid.rules.core.secrecy import is_concealed
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.vision import limits_sight, unseen_enemies
from clashgrid.rules.grid import sees
from clashgrid.rules.model.events import AnyEvent, Moved, Note, mentioned
from clashgrid.rules.model.state import Character, State
from clashgrid.rules.table.naming import renumber


def _update_unseen(tx: Transaction) -> None:
    state = tx.state
    if limits_sight(state) or state.unseen:
        unseen = unseen_enemies(state)
        state.unseen = tx.before.unseen if unseen == tx.before.unseen else unseen


def update_sightings(tx: Transaction, passed: bytes | None) -> None:
    """Note who has taken part in the story, who has come into view and who has left it.

    `passed` has the squares that were in sight at any step of a walk.
    """
    before, state = tx.before, tx.state
    if state.combat is None:
        _end_flashes_of_movers(tx)
    _update_unseen(tx)
    spotted = _spot_in_passing(tx, passed) if passed else []
    told = tx.told_to_party()
    for character_id in mentioned(list(filter(is_deed, told))):
        if character_id in state.characters and not state.characters[character_id].involved:
            tx.edit(character_id).involved = True
    changed = [
        id for id in dict.fromkeys([*_maybe_changed(tx, spotted), *spotted]) if not _stays_in_view(before, state, id)
    ]
    if not changed:  # The usual case.
        renumber(tx, ())
        return
    glimpsed = {*spotted, *(event.who for event in told if isinstance(event, Moved))}
    numbered = (now for id in changed if (now := state.characters.get(id)) and now.stem)
    sighted = (now for now in numbered if now.id in glimpsed or _in_view(state, now))
    renumber(tx, [now for now in sighted if not _in_view(before, before.characters.get(now.id))])
    for character_id in changed:
        was, now = before.characters.get(character_id), state.characters.get(character_id)
        was_seen, is_seen = _in_view(before, was), _in_view(state, now)
        if was and not is_seen and (was_seen or character_id in glimpsed):
            _lose_sight(tx, was, now, told)
        if was and now and now.hidden and not was.hidden:
            _forget(tx, now, known=was_seen or was.met)


def _spot_in_passing(tx: Transaction, passed: bytes) -> list[str]:
    """Tell of the enemies that the party had yet to see, and that showed only in the middle of a walk."""
    width, unseen = tx.state.scene.layout.size[0], tx.before.unseen & tx.state.unseen
    strangers = (one for one in tx.state.present() if one.id in unseen and not (one.hidden or one.met))
    spotted = [
        one.id for one in strangers if one.at == tx.before.characters[one.id].at and sees(passed, width, one.body)
    ]
    for character_id in spotted:
        tx.log(Note("revealed", "The party glimpses {who}.", who=character_id), EVERYONE)
    return spotted


def _end_flashes_of_movers(tx: Transaction) -> None:
    for now in tx.edited.values():
        if (was := tx.before.characters.get(now.id)) and (was.scene, was.at) != (now.scene, now.at):
            end_flash(now)


def review_undo(tx: Transaction) -> None:
    """To undo adding or revealing someone withdraws it as hiding does. Only undoing its hiding brings its past back."""
    now, restored = tx.before, tx.state
    _update_unseen(tx)
    withdrawn = dict(now.withdrawn)
    for id, character in restored.characters.items():
        if id in withdrawn and not character.hidden and _is_hidden_or_gone(now, id):
            del withdrawn[id]
    for id, character in now.characters.items():
        if (_in_view(now, character) or character.met) and not character.involved and _is_hidden_or_gone(restored, id):
            withdrawn[id] = restored.rev
    restored.withdrawn = {**restored.withdrawn, **withdrawn}


def _is_hidden_or_gone(state: State, character_id: str) -> bool:
    return character_id not in state.characters or state.characters[character_id].hidden


def _maybe_changed(tx: Transaction, spotted: list[str]) -> list[str]:
    before, state = tx.before, tx.state
    same_cast = before.active == state.active and len(before.characters) == len(state.characters)
    if same_cast and before.unseen is state.unseen:
        return list(tx.edited)
    if same_cast and before.characters.keys() == state.characters.keys():
        return list(filter({*tx.edited, *spotted, *before.unseen ^ state.unseen}.__contains__, before.characters))
    return list({**before.characters, **state.characters})


def _stays_in_view(before: State, after: State, character_id: str) -> bool:
    return _in_view(before, before.characters.get(character_id)) and _in_view(after, after.characters.get(character_id))


def _in_view(state: State, character: Character | None) -> bool:
    return character is not None and not is_concealed(state, character)


def _lose_sight(tx: Transaction, was: Character, now: Character | None, told: list[AnyEvent]) -> None:
    if now and not now.hidden and not now.met:
        tx.edit(now.id).met = True
    if combat := tx.state.combat:
        fell = any(isinstance(event, Note) and event.kind == "defeated" and event.who == was.id for event in told)
        score = replace(party_score(now or was), defeated=was.defeated or fell, removed=now is None)
        tx.state.combat = replace(combat, last_seen={**combat.last_seen, was.id: score})


def _forget(tx: Transaction, hidden: Character, *, known: bool) -> None:
    """One that is hidden before it has done anything is taken out of the party's past."""
    state = tx.state
    tx.edit(hidden.id).met = False
    if known and not hidden.involved:
        state.withdrawn = {**state.withdrawn, hidden.id: state.rev}
        if state.combat:
            last_seen = {id: score for id, score in state.combat.last_seen.items() if id != hidden.id}
            state.combat = replace(state.combat, last_seen=last_seen)
