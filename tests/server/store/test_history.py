"""Long histories, and saves of other versions."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import msgpack

from clashgrid.server.store.history import CHECKPOINT_EVERY
from clashgrid.server.store.interface import Record, StoreError
from clashgrid.server.store.migrations import versions
from clashgrid.server.store.sqlite.database import SqliteStore
from clashgrid.server.store.sqlite.folder import DATABASE
from support.server.campaign import trimmed
from support.server.clients import board_of
from support.server.forked import ForkedServer
from support.server.yard import next_command

FIXTURES = sorted(path for path in (Path(__file__).parents[1] / "fixtures").glob("format-*"))


async def test_a_long_fight_takes_under_a_kilobyte_a_command_and_loads_from_its_last_checkpoint(site, monkeypatch):
    gm, luck = await site.join("gm"), random.Random(4)
    while gm.view["rev"] < 2 * CHECKPOINT_EVERY + 20:
        await gm.send(**next_command(gm.view, luck))
    before = board_of(gm.view)
    records = await site.store.records(site.table_id, 0, before["rev"])
    assert sum(len(record.body) for record in records) / len(records) < 600

    await site.start()
    read, asked = site.store.records, []
    monkeypatch.setattr(site.store, "records", lambda *span: asked.append(span[1]) or read(*span))
    assert board_of((await gm.connect()).view) == before
    assert min(asked) >= CHECKPOINT_EVERY


async def test_undo_goes_back_past_a_restart_and_a_checkpoint_without_resending_the_map(site):
    gm = await site.join("gm")
    ann = gm.id_of("Ann")
    for to in ([1, 1], [2, 2]):
        await gm.do("move", by=ann, to=to)
    for number in range(CHECKPOINT_EVERY):
        await gm.do("say", text=str(number))
    await site.start()
    await gm.connect()
    for at in ([1, 1], [0, 0]):
        await gm.do("undo")
        assert gm.character("Ann")["at"] == at
        assert "layouts" not in gm.events("update")[-1]


async def test_an_older_save_is_migrated_as_it_is_read_and_play_goes_on(site, monkeypatch):
    gm = await site.join("gm")
    await gm.do("say", text="hello")
    await gm.do("move", by=gm.id_of("Ann"), to=[1, 1])

    def add_ten_ammo(character):
        character["ammo"] = character.get("ammo", 0) + 10

    def shout(entry):
        for event in entry.get("events", ()):
            if event["type"] == "said":
                event["text"] += "!"

    step = versions.Migration(character=(add_ten_ammo,), entry=(shout,))
    monkeypatch.setattr(versions, "MIGRATIONS", [*versions.MIGRATIONS, step])
    for text in ("new", "newer"):
        await site.start()
        await gm.connect()
        assert gm.character("Ann")["numbers"]["ammo"] == 15
        await gm.do("say", text=text)
    await gm.do("undo")
    assert (gm.character("Ann")["at"], gm.character("Ann")["numbers"]["ammo"]) == ([0, 0], 15)
    said = [line["event"] for entry in await gm.api("GET", "log") for line in entry["lines"]]
    assert [event["text"] for event in said if event["type"] == "said"] == ["hello!", "new", "newer"]


async def test_a_save_from_a_newer_version_is_refused_untouched(tmp_path):
    await SqliteStore(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.execute(f"PRAGMA user_version = {versions.current_version() + 1}")
    saved = (tmp_path / DATABASE).read_bytes()
    with pytest.raises(StoreError, match="newer Clashgrid"):
        SqliteStore(tmp_path)
    assert (tmp_path / DATABASE).read_bytes() == saved


async def test_a_record_from_a_newer_version_is_refused(site):
    await site.store.commit(site.table_id, Record(1, "gm:x", None, msgpack.encode([99, {}, {}, {}, [], "9"])))
    assert "newer Clashgrid" in (await site.visit("gm").api("GET", "summary", status=503))["message"]


def test_there_is_a_saved_fixture_of_the_current_format():
    assert f"format-{versions.current_version()}" in [path.name for path in FIXTURES]


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
async def test_saved_fixtures_open_and_a_clash_in_them_can_be_finished(fixture, tmp_path, visitor):
    expected = json.loads((fixture / "summaries.json").read_text())
    server = ForkedServer(tmp_path)
    server.data.mkdir()
    shutil.copy(fixture / DATABASE, server.data)
    with server:
        host = visitor(server.links["host"])
        await host.api("POST", "tables/import", data=(fixture / "mid-clash.clashgrid").read_bytes())
        tables = await host.api("GET", "tables")
        assert [table["name"] for table in tables] == ["Mid-clash", "After the fight", "Mid-clash (imported)"]
        for table in tables:
            gm = await visitor(table["link"]).connect()
            name = gm.view["table"]["name"]
            weapons = [weapon for sheet in gm.view["sheets"].values() for weapon in sheet["weapons"]]
            assert weapons and all(part["id"] for weapon in weapons for part in (weapon, *weapon["effects"]))
            assert trimmed(await gm.api("GET", "summary"), expected[name]) == expected[name]
            assert (await gm.api("GET", f"combats/{(await gm.api('GET', 'combats'))[0]['start']}"))["updates"]
            if name == "Mid-clash":
                await gm.do("answer", prompt=gm.view["questions"][0]["id"], **{"with": "block"})
                assert not gm.view["waiting"]
            await gm.do("undo")
