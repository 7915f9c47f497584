"""Every command from every seat, interleaved, and what must hold whatever comes. Set HISTORIES for a longer run."""

import os
import random
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple, get_args

import pytest
from msgspec import ValidationError
from msgspec.structs import replace

from clashgrid.rules import GM, SPECTATOR, Refused, apply, ask, is_heavy, revision_needed, update, view
from clashgrid.rules.core.form_sheets import own_sheet_of
from clashgrid.rules.core.secrecy import is_concealed, is_lurking
from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.grid import overlaps
from clashgrid.rules.model import commands, events
from clashgrid.rules.model.belongings import NOTHING
from clashgrid.rules.model.state import Preferences, State
from clashgrid.rules.model.story_commands import Bookkeeping
from clashgrid.rules.queries.workload import Scales
from clashgrid.rules.systems.project_moon.downtime.commands import Rest
from clashgrid.rules.systems.rifts.commands import Reload
from clashgrid.rules.systems.rifts.weapons import spec_of
from clashgrid.rules.table.integrity import check_state
from clashgrid.rules.table.stuck_tokens import misplaced
from clashgrid.rules.views.last_seen import LastSeen
from clashgrid.rules.views.queries import AskControls
from clashgrid.server.store.format.changes import diff, validated
from clashgrid.server.store.format.checking import check_change, passes_field_by_field
from clashgrid.server.store.format.packing import encode, unpack
from support.generated.commands import GAMES, MAKERS, any_command, random_table, rare_command, seat_of
from support.generated.fights import dice_for
from support.tables.states import reloaded
from support.views import applied, as_json

LENGTH = 250
TAGS = {kind.__struct_config__.tag for kind in get_args(AnyCommand)}
HISTORIES = [(game, seed) for seed in range(int(os.environ.get("HISTORIES", "5"))) for game in GAMES]


class Played(NamedTuple):
    before: State
    sender: object
    command: object
    after: State
    entry: events.Entry


@cache
def play(game, seed):
    """The accepted commands of one history. Any exception but a refusal fails every test."""
    rng = random.Random(f"{game}/{seed}")
    states, history = [random_table(rng, game)], []

    def attempt(sender, command):
        state = states[-1]
        try:
            needed = revision_needed(state, command, sender)
            earlier = None if needed is None else states[needed]
            return apply(state, command, sender, dice_for(seed, state), earlier=earlier)
        except Refused:
            assert not (sender is GM and command == commands.Undo() and state.last_step), "The GM can always undo."
            return None

    for step in range(LENGTH):
        state = states[-1]
        missing = TAGS - {played.command.__struct_config__.tag for played in history}
        chasing = rng.random() < 0.5 * step / LENGTH
        sender, command = rare_command(rng, state, missing, attempt) if chasing else any_command(rng, state)
        if applied := attempt(sender, command):
            states.append(applied.state)
            history.append(Played(state, sender, command, applied.state, applied.entry))
    return history


@pytest.fixture(params=HISTORIES, ids=lambda param: "-".join(map(str, param)))
def history(request):
    return play(*request.param)


def notes(entry, *kinds):
    return [event for event in entry.events if isinstance(event, events.Note) and event.kind in kinds]


def test_every_command_is_in_the_machine():
    assert set(MAKERS) == TAGS, "Add it to tests/support/generated/commands.py."
    accepted = {played.command.__struct_config__.tag for each in HISTORIES for played in play(*each)}
    assert accepted == TAGS


def ready(state):
    return (
        {character.id for character in state.present() if character.able and not is_lurking(state, character)}
        if state.combat
        else set()
    )


def test_each_character_has_one_turn_a_round(history):
    """One is owed to whoever is there and able to take it from the round's start to its end."""
    rounds = {0: (set(), set())}
    for before, _, _, after, entry in history:
        had, owed = map(set, rounds[entry.undoes - 1 if entry.undoes else before.rev])
        owed &= after.characters.keys()
        opened, goes_round = False, after.game == "rifts" and after.options.rifts_combat
        for note in notes(entry, "turn", "round", "staggered", "defeated"):
            if note.kind == "turn":
                assert (note.who in had) == ("delayed" in note.text) or goes_round, after.rev
                had.add(note.who)
            elif note.kind == "round":
                assert owed <= had or goes_round, after.rev
                had, owed, opened = set(), set(), True
            else:
                owed.discard(note.who)
        rounds[after.rev] = had, ready(after) if opened else owed & ready(after)


def test_a_melee_round_ends_only_when_the_actions_do(history):
    for before, _, command, after, entry in history:
        if before.game == "rifts" and before.options.rifts_combat and before.combat:
            if isinstance(command, commands.EndTurn) and notes(entry, "round"):
                left = {id: before.characters[id].actions for id in ready(before) & {*before.combat.order}}
                assert left.pop(before.combat.turn, 0) <= 1 and not any(left.values()), after.rev
            elif not (notes(entry, "round") or isinstance(command, commands.Set | commands.Undo)):
                both = {*before.combat.order} & {*(after.combat.order if after.combat else ())}
                assert all(0 <= after.characters[id].actions <= before.characters[id].actions for id in both)


def stock(character):
    """What no rule adds to in play: the units in its guns, and the uses of its tools."""
    clips = [(character.clips[gun.name], spec_of(gun).size) for gun in character.sheet.guns]
    return sum(clip.loaded + clip.spares * size + sum(clip.swapped) for clip, size in clips), sum(
        character.tools.values()
    )


def test_no_ammunition_comes_from_nowhere(history):
    for before, _, command, after, entry in history:
        if isinstance(command, commands.Undo):
            continue
        logged = Counter()
        for event in entry.events:
            if isinstance(event, events.Changed) and event.resource == "ammo":
                logged[event.who] += event.amount
        for id in before.characters.keys() & after.characters.keys():
            was, now = before.characters[id], after.characters[id]
            if isinstance(command, commands.Set) and command.character == id:
                continue
            assert 0 <= now.ammo == was.ammo + logged[id], after.rev
            if was.transformed or now.transformed:  # A form has guns and tools of its own.
                continue
            # A clip that passes its roll is full again, and the GM may force a reload with no spare.
            if not (isinstance(command, commands.EndCombat | Rest) or (isinstance(command, Reload) and command.force)):
                assert all(new <= old for old, new in zip(stock(was), stock(now), strict=True)), after.rev


def undoable(state):
    """The state without what Undo leaves alone. Of those who are hidden or gone, it may withdraw more of the past."""
    shown = {id for id, each in state.characters.items() if not each.hidden}
    return replace(
        state,
        rev=0,
        stepped_at=0,
        stepped_openly_at=0,
        paused=False,
        holding=None,
        autopilot_held=False,
        drawings={},
        handouts={},
        proposals={},
        withdrawn={id: rev for id, rev in state.withdrawn.items() if id in shown},
        questions=tuple(replace(question, id="") for question in state.questions),
        characters={
            id: replace(each, preferences=Preferences(), belongings=NOTHING) for id, each in state.characters.items()
        },
    )


def is_players_edit(played):
    return played.sender.role == "player" and isinstance(played.command, commands.SetSheet)


def test_undo_takes_back_one_step_exactly_and_as_it_said(history):
    steps, last_edit = [], 0
    for played in history:
        before, _, command, after, entry = played
        if is_players_edit(played):
            assert entry.step is None
            last_edit = after.rev
        elif isinstance(command, Bookkeeping):
            assert entry.step is None
            if played.sender.role == "player" and any(command.by not in step.before.characters for step in steps):
                last_edit = after.rev  # The character now outlasts the undoing of its arrival.
        elif (command.is_step and entry.events) or entry.step == after.rev:
            steps.append(played)
        elif entry.step:
            assert not (steps[-1].command.is_step and steps[-1].before.questions), "An answer joined a GM's edit."
        elif isinstance(command, commands.Undo) and entry.undoes != before.last_step.rev:
            # A player takes back a move from under the GM's secret steps, which stand. That is a step of its own.
            assert played.sender.role == "player"
            steps.append(played)
        elif isinstance(command, commands.Undo):
            step = steps.pop()
            assert entry.undoes == step.after.rev
            assert (after.paused, after.holding) == (before.paused, before.holding)
            both = [(each, after.characters[id]) for id, each in before.characters.items() if id in after.characters]
            assert all((was.preferences, was.belongings) == (now.preferences, now.belongings) for was, now in both)
            assert after.handouts == before.handouts
            if last_edit < step.after.rev:
                assert undoable(after) == undoable(step.before), after.rev
                flipped = {was.name for was, now in both if is_concealed(before, was) != is_concealed(after, now)}
                said = view(before, GM).undo
                assert {*said.reveals, *said.hides} == flipped, after.rev


def test_undo_leaves_what_a_player_changed_in_a_sheet(history):
    """Each field that a player set keeps its value until someone sets it again."""
    standing = {}
    for played in history:
        before, _, command, after, _ = played
        if isinstance(command, commands.Undo):
            for (id, field), value in standing.items():
                assert getattr(own_sheet_of(after.characters[id]), field) == value, after.rev
            continue
        for id, was in before.characters.items():
            now = after.characters.get(id)
            for field in ("name", "size", "max_hp"):
                if now is None or getattr(own_sheet_of(now), field) != getattr(own_sheet_of(was), field):
                    standing.pop((id, field), None)
                    if is_players_edit(played) and id == command.by:
                        standing[id, field] = getattr(own_sheet_of(now), field)


def test_nobody_stands_in_a_wall_or_on_someone_else(history):
    for state in (played.after for played in history):
        assert misplaced(state) == [], state.rev
        standing = [] if state.agenda else [each.body for each in state.present() if not each.defeated]
        assert not any(overlaps(*pair) for pair in combinations(standing, 2)), state.rev


def test_each_state_holds_together_and_is_saved_whole(history):
    for played in history:
        check_state(played.after)
    assert all(reloaded(played.after) == played.after for played in history[::3])


def test_updates_keep_each_seats_view_equal_to_a_fresh_one(history):
    for viewer in (GM, seat_of("c1"), SPECTATOR):
        held = as_json(view(history[0].before, viewer))
        for before, _, _, after, entry in history:
            held = applied(held, as_json(update(before, after, entry, viewer)))
            assert held == as_json(view(after, viewer)), after.rev


def test_an_update_that_starts_from_the_last_is_the_one_made_afresh(history):
    for viewer in (GM, seat_of("c1"), SPECTATOR):
        last = LastSeen()
        for before, _, _, after, entry in history:
            if after.rev % 40:  # Now and then a viewer misses one.
                assert update(before, after, entry, viewer, last=last) == update(before, after, entry, viewer), (
                    after.rev
                )


def test_scales_that_remember_weigh_a_table_as_new_ones_do(history):
    scales = Scales()
    for before, _, command, _, _ in history:
        assert scales.room_for_statuses(before) == Scales().room_for_statuses(before), before.rev
        assert is_heavy(before, command, scales) == is_heavy(before, command), before.rev


def spoiled(change, rng):
    """With one of its values replaced, mostly by one that does not belong there."""
    if not (isinstance(change, dict) and change):
        return [rng.choice([None, -(10**9), 10**9, "", "x" * 100_000, [], {}, True])]
    key = rng.choice(list(change))
    return change | {key: spoiled(change[key], rng)}


def test_checking_only_the_changed_fields_refuses_what_checking_the_state_does(history):
    def refusal(check, state, change):
        try:
            check(state, change)
        except ValidationError as error:
            return str(error)
        return None

    rng, quick = random.Random(0), 0
    for before, _, _, after, _ in history:
        change = unpack(encode(diff(before, after)))
        quick += passes_field_by_field(before, change)
        for bad in (spoiled(change, rng) for _ in range(3)):
            assert refusal(check_change, before, bad) == refusal(validated, before, bad), after.rev
    assert quick > len(history) // 3


def test_every_open_question_can_be_shown_and_declined(history):
    for state in (played.after for played in history):
        for question in state.questions:
            assert ask(state, AskControls(question.who), seat_of(question.who)).prompt.id == question.id
            declined = apply(state, commands.Answer(prompt=question.id), GM, dice_for(0, state))
            assert question not in declined.state.questions and declined.entry.step
