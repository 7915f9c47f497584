"""The state machine's histories, and those of an earlier release, through the real store."""

import os
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from clashgrid.rules import GM
from clashgrid.rules.model.commands import SetSheet, Undo
from clashgrid.server.files.new_tables import create_table
from support.generated.commands import any_command, random_table, seat_of

OLD_EXPORT = Path(__file__).parents[1] / "fixtures/format-1/mid-clash.clashgrid"
on_sqlite = pytest.mark.parametrize("store_kind", ["sqlite"])


async def imported(site, export):
    listing = await site.visit("host").api("POST", "tables/import?name=table.clashgrid", data=export)
    return await site.lobby.table(listing["id"])


async def played(site, monkeypatch, rng, game):
    monkeypatch.setattr("secrets.randbelow", rng.randrange)
    table = await site.lobby.table((await create_table(site.lobby, random_table(rng, game))).id)
    table.close()  # Autopilot would play in real time.
    for number in range(250):
        sender, command = any_command(rng, table.state)
        await table.submit(replace(command, id=str(number)), sender)
    return table


async def undo_all(table):
    """How many steps there were."""
    steps = 0
    while table.state.last_step:
        assert (await table.submit(Undo(id=f"undo-{steps}"), GM)).ok
        steps += 1
    return steps


@on_sqlite
@pytest.mark.parametrize("seed", range(int(os.environ.get("HISTORIES", "1"))))
@pytest.mark.parametrize("game", ["project-moon", "rifts"])
async def test_an_export_imports_to_the_same_table_which_undoes_alike(site, monkeypatch, game, seed):
    rng = random.Random(f"export/{game}/{seed}")
    table = await played(site, monkeypatch, rng, game)
    twin = await imported(site, await site.visit("host").api("GET", f"tables/{table.id}/export"))
    twin.close()
    assert twin.state == table.state
    assert await undo_all(twin) == await undo_all(table) > 20
    assert twin.state == table.state


@on_sqlite
@pytest.mark.parametrize("game", ["project-moon", "rifts"])
async def test_skipping_over_records_leads_where_playing_each_does(site, monkeypatch, game):
    rng = random.Random(f"skip/{game}")
    table = await played(site, monkeypatch, rng, game)
    records = [record async for record in table.history.records(0)]
    for stride in (7, len(records)):
        playing, skipping = [await table.history.cursor_at(0) for _ in range(2)]
        assert not skipping.skip_over([records[0], records[2]])
        for start in range(0, len(records), stride):
            for record in records[start : start + stride]:
                playing.play_record(record)
            assert skipping.skip_over(records[start : start + stride])
            assert (skipping.state(), skipping.usage) == (playing.state(), playing.usage)
            assert list(skipping.state().characters) == list(playing.state().characters)


@on_sqlite
async def test_undo_goes_back_through_a_format_1_history_and_keeps_a_new_edit(site):
    table = await imported(site, OLD_EXPORT.read_bytes())
    first = (await table.history.cursor_at(0)).state()
    while table.state.combat:
        assert (await table.submit(Undo(id=str(table.state.rev)), GM)).ok
    mine = next(each for each in first.characters.values() if each.side == "players")
    edit = SetSheet(id="edit", by=mine.id, sheet=replace(table.state.characters[mine.id].sheet, max_hp=123))
    assert (await table.submit(edit, seat_of(mine.id))).ok

    await site.start()
    table = await site.lobby.table(table.id)
    assert await undo_all(table) > 0
    assert table.state.characters[mine.id].sheet == replace(mine.sheet, max_hp=123)
    assert {**table.state.characters, mine.id: mine} == first.characters
