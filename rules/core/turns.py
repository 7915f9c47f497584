"""Starting and ending combat, initiative, rounds and turns."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from clashgrid.rules.base.data import Part
from clashgrid.rules.base.limits import MAX_CHARACTERS
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.counters import reset_counters
from clashgrid.rules.core.forms import leave_form
from clashgrid.rules.core.hazards import forget_hazards
from clashgrid.rules.core.light import end_flash
from clashgrid.rules.core.picture_scenes import require_map
from clashgrid.rules.core.placing import make_room
from clashgrid.rules.core.scores import clear_tallies, full_score, sum_up
from clashgrid.rules.core.secrecy import is_lurking
from clashgrid.rules.core.spills import clear_spills
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import statuses, vitals
from clashgrid.rules.core.triggers.marks import fire_all_marks
from clashgrid.rules.core.triggers.scope import fire_own, own_scope
from clashgrid.rules.model.agenda import Walk
from clashgrid.rules.model.commands import EndCombat, EndRound, EndTurn, Start
from clashgrid.rules.model.effects.vocabulary import Trigger
from clashgrid.rules.model.events import Rolled
from clashgrid.rules.model.memory import NEW_TURN, NO_MEMORY
from clashgrid.rules.model.state import Character, Combat, State


def start(tx: Transaction, command: Start) -> None:
    if command.scene not in (None, tx.state.active):
        raise Refused("invalid", "The players are in another scene. Show them this one before you start combat.")
    if tx.state.combat:
        raise Refused("invalid", "Combat has already started.")
    require_map(tx.state.scene, "fight")
    everyone = _everyone(tx)
    if not everyone:
        raise Refused("invalid", "Add a character to this scene first.")
    tx.note("combat-started", "Combat starts.")
    for character in everyone:
        _roll_initiative(tx, character)
    tx.state.combat = Combat(1, _order(everyone), None)
    for character in everyone:
        _enter(tx, character)
    _open_round(tx, everyone)
    next_turn(tx)


def end_turn(tx: Transaction, command: EndTurn) -> None:
    combat = _combat(tx)
    if command.by is not None and not tx.viewer.commands(command.by):
        raise Refused("forbidden", "That is not your character.")
    if not tx.viewer.commands(combat.turn or ""):
        raise Refused("not-your-turn", "It is not your turn.")
    if command.by not in (None, combat.turn) or command.round not in (None, combat.round):
        raise Refused("not-your-turn", "That turn is not the current one.")
    next_turn(tx)


def end_round(tx: Transaction, command: EndRound) -> None:
    ending = _combat(tx).round
    for character in _everyone(tx):
        tx.system.turns.cut_short(tx, character)
    next_turn(tx)
    touched: dict[str, Character] = {}
    while (combat := _combat(tx)).round == ending and combat.turn is not None:
        touched |= tx.edited
        vitals.put_down_those_at_rest(tx)
        next_turn(tx)
    tx.edited = {id: tx.state.characters[id] for id in touched} | tx.edited


def end_combat(tx: Transaction, command: EndCombat) -> None:
    state = tx.state
    sum_up(tx, _combat(tx))
    clear_spills(state, every=True)
    state.combat = state.action = None
    # A move that is cut short may have been passing through someone.
    make_room(tx, state.active, [tx.edit(step.who) for step in state.agenda if isinstance(step, Walk)])
    state.agenda = state.questions = ()
    for character in _everyone(tx):
        leave_form(tx, character)
        reset_counters(character)
        _stand_down(character)
    tx.system.turns.end_combat(tx)


def join_combat(tx: Transaction, character: Character) -> None:
    """Bring a newcomer into a combat that is under way, if there is one."""
    combat = tx.state.combat
    if combat is None or character.scene != tx.state.active or character.id in combat.order:
        return
    _roll_initiative(tx, character)

    def is_slower(other: Character) -> bool:
        return _sort_key(other) > _sort_key(character)

    order = _with_place(tx.state, combat.order, character.id, is_slower)
    this_round = combat.this_round and _with_place(tx.state, combat.this_round, character.id, is_slower)
    sequence = this_round or order
    place = sequence.index(character.id)
    waiting = {id for id in combat.waiting if not is_lurking(tx.state, tx.state.characters[id])}
    too_late = combat.turn in sequence[place:] and waiting.isdisjoint(sequence[:place])
    acted = (*combat.passed, character.id) if too_late else combat.passed
    tx.state.combat = replace(combat, order=order, this_round=this_round, acted=acted)
    _enter(tx, character)


def place_in(state: State, order: Sequence[str], is_slower: Callable[[Character], bool]) -> int:
    """Before the first who is slower. Lurkers have no say in which of the others that is."""
    others = [state.characters[id] for id in order]
    slower = (place for place, other in enumerate(others) if is_slower(other) and not is_lurking(state, other))
    place = next(slower, len(others))
    while place and is_slower(others[place - 1]):
        place -= 1
    return place


def set_order(tx: Transaction, order: Sequence[str]) -> None:
    """Those who have had their turn this round get no other, and those still waiting keep theirs.

    A new order overrules the places that were delayed to, unless it only leaves someone out.
    """
    combat = _combat(tx)
    only_fewer = len(order) < len(combat.order)
    tx.state.combat = replace(
        combat,
        order=tuple(order),
        acted=tuple(id for id in combat.passed if id in order),
        sprung=tuple(id for id in order if id in combat.sprung),
        delayed=tuple(id for id in combat.delayed if id in order),
        this_round=tuple(id for id in combat.this_round if only_fewer and id in order),
    )


def move_in_order(tx: Transaction, character_id: str, is_slower: Callable[[Character], bool]) -> None:
    """Give one character a new place. Those that others have delayed to stay, or a secret change would show."""
    combat = _combat(tx)
    set_order(tx, _with_place(tx.state, combat.order, character_id, is_slower))
    if combat.this_round:
        this_round = _with_place(tx.state, combat.this_round, character_id, is_slower)
        tx.state.combat = replace(_combat(tx), this_round=this_round)


def _with_place(
    state: State, order: Sequence[str], character_id: str, is_slower: Callable[[Character], bool]
) -> tuple[str, ...]:
    others = [id for id in order if id != character_id]
    place = place_in(state, others, is_slower)
    return (*others[:place], character_id, *others[place:])


def put_off_turn(tx: Transaction, after: str | None) -> None:
    """Break off the current turn, to go on with it after someone who is waiting, or else last in this round."""
    combat = _combat(tx)
    assert combat.turn
    sequence = [id for id in combat.sequence if id != combat.turn]
    place = sequence.index(after) + 1 if after else len(sequence)
    tx.state.combat = replace(
        combat,
        turn=None,
        acted=tuple(id for id in combat.passed if id != combat.turn),
        delayed=(*combat.delayed, combat.turn),
        this_round=(*sequence[:place], combat.turn, *sequence[place:]),
    )
    next_turn(tx)


def leave_combat(tx: Transaction, character: Character) -> None:
    combat = tx.state.combat
    if combat is None or character.id not in combat.order:
        return
    if not is_lurking(tx.state, character):
        removed = (*combat.removed, replace(full_score(character), removed=True))
        tx.state.combat = replace(combat, removed=removed[-MAX_CHARACTERS:])
    if combat.turn == character.id:
        tx.edit(character.id).defeated = True
        next_turn(tx)
    set_order(tx, [other for other in _combat(tx).order if other != character.id])


def _combat(tx: Transaction) -> Combat:
    if tx.state.combat is None:
        raise Refused("invalid", "Combat has not started.")
    return tx.state.combat


def _everyone(tx: Transaction) -> list[Character]:
    return [tx.edit(id) for id, character in tx.state.characters.items() if character.scene == tx.state.active]


def _fire_for_all(tx: Transaction, everyone: list[Character], trigger: Trigger) -> None:
    for character in everyone:
        if not character.defeated:
            fire_own(tx, character, trigger)
    fire_all_marks(tx, trigger)


def _roll_initiative(tx: Transaction, character: Character) -> None:
    character.initiative = character.sheet.initiative
    if character.initiative is None:
        turns = tx.system.turns
        sides = turns.initiative_die
        face = Part(f"d{sides}", tx.roll(sides))
        parts = [face, *turns.initiative_bonus(character), *own_scope(tx, character).parts("initiative")]
        character.initiative = sum(part.value for part in parts)
        tx.log(
            Rolled("Initiative", f"1d{sides}", tuple(parts), character.initiative, initiative=True, who=character.id)
        )


def _sort_key(character: Character) -> tuple[int, bool]:
    return -(character.initiative or 0), character.side != "players"


def _order(characters: list[Character]) -> tuple[str, ...]:
    return tuple(character.id for character in sorted(characters, key=_sort_key))


def _enter(tx: Transaction, character: Character) -> None:
    clear_tallies(character)
    tx.system.turns.join(tx, character)
    tx.system.turns.refill(tx, character)
    if not character.defeated:
        fire_own(tx, character, "combat-start")


def _anyone_standing(state: State) -> bool:
    for character in state.characters.values():
        if not character.defeated and character.scene == state.active and not is_lurking(state, character):
            return True
    return False


def next_turn(tx: Transaction) -> None:
    """End the current turn and begin the next that can be played. With all defeated or lurking, no one has it."""
    combat = _combat(tx)
    if combat.turn is not None:
        leaving = tx.edit(combat.turn)
        if not leaving.defeated:
            fire_own(tx, leaving, "turn-end")
            tx.system.turns.end_turn(tx, leaving)
        _forget_turn(leaving)
        vitals.settle(tx)
        combat = _combat(tx)
    anyone_stands = _anyone_standing(tx.state)
    while anyone_stands:
        tx.count_work()
        waiting = combat.waiting
        if not waiting:
            tx.state.combat = combat
            if tx.system.turns.goes_round_again(tx):
                tx.state.combat = replace(combat, turn=None, acted=())
            else:
                _turn_round_over(tx)
            combat, anyone_stands = _combat(tx), _anyone_standing(tx.state)
            continue
        character = tx.edit(waiting[0])
        plays = tx.system.turns.can_play(character) and not is_lurking(tx.state, character)
        character.had_turn |= plays or bool(combat.sprung)
        combat = replace(combat, acted=(*combat.passed, character.id), sprung=combat.sprung[1:])
        if character.id in combat.delayed:
            combat = replace(combat, delayed=tuple(id for id in combat.delayed if id != character.id))
            if plays:
                tx.state.combat = replace(combat, turn=character.id)
                tx.note("turn", "{who}'s delayed turn.", character)
                return
            _forget_turn(character)
            continue
        tx.system.turns.refill(tx, character)
        end_flash(character)
        if plays:
            tx.state.combat = replace(combat, turn=character.id)
            tx.note("turn", "{who}'s turn.", character)
            _forget_turn(character)
            forget_hazards(character)
            tx.system.turns.start_turn(tx, character)
            fire_own(tx, character, "turn-start")
            return
    tx.state.combat = replace(combat, turn=None)


def _forget_turn(character: Character) -> None:
    if character.memory.turn != NEW_TURN:
        character.remember(turn=NEW_TURN)


def _turn_round_over(tx: Transaction) -> None:
    everyone = _everyone(tx)
    _fire_for_all(tx, everyone, "round-end")
    clear_spills(tx.state)
    for character in everyone:
        if character.defeated:
            character.statuses = character.next_round = {}
        elif character.statuses:
            statuses.expire(tx, character)
        if character.memory.fired_this_round:
            character.remember(fired_this_round=frozenset())
    vitals.settle(tx)
    combat = _combat(tx)
    tx.state.combat = replace(combat, round=combat.round + 1, turn=None, acted=(), this_round=())
    if tx.system.turns.initiative_each_round or tx.state.options.initiative == "each-round":
        for character in everyone:
            if not character.defeated:
                _roll_initiative(tx, character)
        tx.state.combat = replace(tx.state.combat, order=_order(everyone))
    _open_round(tx, everyone)


def _open_round(tx: Transaction, everyone: list[Character]) -> None:
    number = _combat(tx).round
    tx.note("round", f"Round {number}")
    for character in everyone:
        if not character.defeated and number > 1:
            tx.system.turns.open_round(tx, character)
            if character.next_round:
                statuses.wake(tx, character)
    _fire_for_all(tx, everyone, "round-start")
    vitals.settle(tx)


def _stand_down(character: Character) -> None:
    character.statuses = character.next_round = character.temporary = {}
    character.memory = NO_MEMORY
    character.inflicted_by, character.had_turn, character.initiative = {}, False, None
