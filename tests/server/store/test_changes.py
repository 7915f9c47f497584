"""Stored changes lead exactly from one state to the next, and hold little else."""

import random

import msgspec
import pytest
from msgspec import msgpack
from msgspec.structs import replace

from clashgrid import rules
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.files.encounter import new_table, read_encounter
from clashgrid.rules.grid.layout import Layout, Wall
from clashgrid.rules.model.basics import GM
from clashgrid.rules.model.state import State
from clashgrid.server.store.format.changes import advance, diff, patch
from clashgrid.server.store.format.checkpoints import CheckpointWriter, HistoryCursor
from clashgrid.server.store.migrations.versions import current_version
from support.server.yard import YARD, next_command
from support.tables.states import command_of

START = new_table(read_encounter(YARD.encode(), "toml"))
WALLS = tuple(Wall((x / 300, 6.0, x / 300, 7.0)) for x in range(5_000))


def stored(value):
    return msgpack.decode(msgpack.encode(value))


def with_walls(walls):
    return replace(START, scenes={START.active: replace(START.scene, layout=Layout((20, 10), walls))})


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_fight_is_followed_from_its_changes_as_states_and_as_plain_data(seed):
    luck = random.Random(seed)
    states, followed, document = [START], START, stored(START)
    while len(states) < 150:
        state = states[-1]
        view = {**msgspec.to_builtins(rules.view(state, GM)), "you": {"role": "gm"}}
        command = command_of(next_command(view, luck))
        try:
            needed = rules.revision_needed(state, command, GM)
            earlier = None if needed is None else states[needed]
            states.append(rules.apply(state, command, GM, lambda sides: luck.randint(1, sides), earlier=earlier).state)
        except Refused:
            continue
        change = stored(diff(state, states[-1]))
        followed, document = advance(followed, change), patch(document, change)
        assert followed == states[-1] == msgspec.convert(document, State)
        assert followed.scenes is START.scenes


@pytest.mark.parametrize("seed", range(30))
def test_any_edit_of_a_list_or_a_mapping_is_reproduced_in_order(seed):
    luck = random.Random(seed)
    old, new = (tuple(luck.choices(range(40), k=luck.randrange(60))) for _ in "ab")
    assert tuple(patch(old, stored(diff(old, new)))) == new
    old, new = ({str(key): luck.randrange(3) for key in keys} for keys in (old, new))
    assert list(patch(old, stored(diff(old, new))).items()) == list(new.items())


def test_editing_a_wall_does_not_store_the_others():
    before, after = with_walls(WALLS), with_walls((*WALLS[:70], *WALLS[71:], Wall((1.0, 1.0, 2.0, 2.0))))
    for old, new in ((before, after), (after, before)):
        change = msgpack.encode(diff(old, new))
        assert len(change) < 150
        assert advance(old, msgpack.decode(change)) == new


def test_checkpoints_do_not_repeat_a_layout():
    writer, state = CheckpointWriter(), with_walls(WALLS)
    assert len(writer.write(HistoryCursor(current_version(), state))[1]) == 1
    checkpoint, layouts = writer.write(HistoryCursor(current_version(), replace(state, rev=200)))
    assert layouts == {}
    assert len(checkpoint.body) < 2_000
