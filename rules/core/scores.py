"""The summary of a combat: who is credited with damage, and how much of that the party is told."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from msgspec.structs import replace

from clashgrid.rules.core.secrecy import is_concealed, is_lurking, is_private
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.model.basics import Team
from clashgrid.rules.model.events import Audience, CombatEnded, Score
from clashgrid.rules.model.state import Character, Combat, State

NOBODY = ""
_SIDE_AND_FALL = attrgetter("side", "defeated")


def note_infliction(victim: Character, status: str, amount: int, source: Character) -> None:
    """Before the stacks are added: remember whose they are, so that the damage they do later can be credited."""
    held = victim.statuses.get(status, 0) + victim.next_round.get(status, 0)
    shares = _shared_out(held, victim.inflicted_by.get(status) or {NOBODY: 1}) if held else {}
    key = NOBODY if source is victim else source.id
    victim.inflicted_by = {**victim.inflicted_by, status: {**shares, key: shares.get(key, 0) + amount}}


def tally(tx: Transaction, victim: Character, amount: int, source: Character | None, cause: str) -> None:
    """Count a wound. That of a status goes to those who inflicted it, by their share of its stacks."""
    unwitnessed = _is_secret(tx, victim)
    victim.taken += amount
    victim.taken_unseen += amount * unwitnessed
    shares = {source.id: amount} if source else _shared_out(amount, victim.inflicted_by.get(cause, {}))
    for dealer_id, share in shares.items():
        if dealer_id in tx.state.characters:
            dealer = source or tx.edit(dealer_id)
            dealer.dealt += share
            dealer.dealt_unseen += share * (unwitnessed or _is_secret(tx, dealer))


def _is_secret(tx: Transaction, character: Character) -> bool:
    return character.side != "players" and tx.conceals(character)


def _shared_out(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Whole shares in proportion to the weights, which add up to the total."""
    shares, left, weight_left = {}, total, sum(weights.values())
    for key, weight in weights.items():
        if share := (2 * left * weight + weight_left) // (2 * weight_left) if weight else 0:
            shares[key] = share
        left, weight_left = left - share, weight_left - weight
    return shares


def clear_tallies(character: Character) -> None:
    character.dealt = character.taken = character.dealt_unseen = character.taken_unseen = character.ammo_spent = 0


def full_score(character: Character) -> Score:
    c = character
    return Score(c.id, c.name, c.side, c.dealt, c.taken, c.ammo_spent, c.defeated)


def _witnessed_score(character: Character) -> Score:
    dealt, taken = character.dealt - character.dealt_unseen, character.taken - character.taken_unseen
    return replace(full_score(character), dealt=dealt, taken=taken)


def party_score(character: Character) -> Score:
    score = _witnessed_score(character)
    return replace(score, ammo_spent=None) if is_private(character) else score


def last_side_standing(scores: Iterable[Score]) -> Team | None:
    return _winner({(score.side, score.defeated or score.removed) for score in scores})


def victors(state: State, combat: Combat) -> Team | None:
    """For the GM, who knows of everyone."""
    fighters = set(map(_SIDE_AND_FALL, map(state.characters.__getitem__, combat.order)))
    return _winner(fighters.union([(score.side, True) for score in combat.removed]))


def _winner(fighters: set[tuple[Team, bool]]) -> Team | None:
    """Given each one's side and whether it is down: the only side with anyone left, if both sides fought."""
    standing = [side for side, is_down in fighters if not is_down and side != "neutral"]
    return standing[0] if len(standing) == 1 and len({side for side, _ in fighters} - {"neutral"}) > 1 else None


def sum_up(tx: Transaction, combat: Combat) -> None:
    """The party's summary has everyone that it saw in this combat, as it last saw them."""
    state = tx.state
    everyone = state.present()
    scores = (*map(full_score, everyone), *combat.removed)
    lurkers = {character.id for character in everyone if is_lurking(state, character)}
    winner = last_side_standing(score for score in scores if score.id not in lurkers)

    in_view = {character.id: party_score(character) for character in everyone if not is_concealed(state, character)}
    known = (*in_view.values(), *(score for id, score in combat.last_seen.items() if id not in in_view))
    own = tuple(_witnessed_score(c) for c in everyone if c.id not in in_view or is_private(c))
    told = CombatEnded(combat.round, known, last_side_standing(known), tx.system.scores_footnote)
    tx.log(CombatEnded(combat.round, scores, winner, told.footnote), Audience(told, own_scores=own))
