"""Backups that are proved, databases that are lost, and keys that stay revoked."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from clashgrid.server.cli import main
from clashgrid.server.store import sql
from clashgrid.server.store.sqlite.folder import DATABASE
from support.server.forked import ForkedServer, clashgrid
from support.server.process import key_of
from support.server.yard import YARD


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def stopped(tmp_path):
    with ForkedServer(tmp_path, encounter=YARD) as server:
        pass
    return server


def test_a_backup_is_verified_and_a_bad_one_replaces_nothing(stopped, tmp_path):
    data, backup = stopped.data, tmp_path / "night.backup"
    assert "Verified: its table loads" in run("backup", backup, "--data", data)
    good = backup.read_bytes()
    with closing(sqlite3.connect(data / DATABASE)) as db, db:
        db.execute("UPDATE checkpoints SET body = x'00'")
    assert '"Yard" does not load' in run("backup", backup, "--data", data, status=1)
    assert backup.read_bytes() == good

    damaged = tmp_path / "night.backup.damaged"
    assert "Nothing was restored" in run("restore", damaged, "--data", data, status=1)
    assert not list(data.glob("replaced-*"))
    assert '"Yard" does not load' in run("restore", damaged, "--data", data, "--damaged-too")
    assert "Verified: its table loads" in run("restore", backup, "--data", data)


def test_an_empty_or_damaged_database_is_reported_and_left_as_it_is(stopped, tmp_path):
    path = stopped.data / DATABASE
    whole = path.read_bytes()
    for broken, word in ((b"", "empty"), (whole[:9_000], "damaged"), (bytes(len(whole)), "damaged")):
        path.write_bytes(broken)
        result = clashgrid("serve", "--port", 0, "--data", stopped.data)
        assert result.returncode == 1
        assert word in result.stderr
        assert "clashgrid restore" in result.stderr
        assert word in run("backup", tmp_path / "night.backup", "--data", stopped.data, status=1)
        assert path.read_bytes() == broken


@pytest.mark.parametrize("lost", [False, True], ids=["over the database", "after losing it"])
async def test_no_key_that_was_taken_away_comes_back_with_a_backup(tmp_path, visitor, lost):
    backup = tmp_path / "night.backup"
    with ForkedServer(tmp_path, encounter=YARD) as server:
        old, gm = server.links, visitor(server.links["gm"])
        seats = {seat["name"]: seat["id"] for seat in await gm.api("GET", "seats")}
        assert clashgrid("backup", backup, "--data", server.data).returncode == 0
        await gm.api("POST", "seats/watch/revoke")
        await gm.api("DELETE", f"seats/{seats['Ann']}")
        new_gm = (await gm.api("POST", "seats/gm/reissue"))["link"]
        new_host = clashgrid("lobby", "--replace", "--data", server.data).stdout.strip()
        await visitor(old["host"]).api("GET", "tables", status=401)
        await visitor(new_host).api("GET", "tables")
        server.kill()
        if lost:
            (server.data / DATABASE).write_bytes(b"")
        assert "shut out: 4" in clashgrid("restore", backup, "--data", server.data).stdout
        server.start()
        for link in (old["gm"], old["watch"], old["host"], old["players"]["Ann"]):
            await visitor(link).api("GET", "me", status=401)
        for link in (old["players"]["Bea"], server.links["gm"], server.links["host"]):
            await visitor(link).api("GET", "me")
        assert lost or (server.links["gm"], server.links["host"]) == (new_gm, new_host)


def test_the_lobbys_key_is_printed_once_and_every_link_can_be_replaced(tmp_path):
    with ForkedServer(tmp_path, encounter=YARD) as server:
        old = server.links
        server.stop()
        server.start()
        assert run("lobby", "--data", server.data) == f"{old['host']}\n" == f"{server.links['host']}\n"
        assert "Stop it" in run("lobby", "--replace-all", "--data", server.data, status=1)
        server.stop()
        assert server.output.count(key_of(old["host"])) == 1
        host = run("lobby", "--replace-all", "--data", server.data).strip()
        new = server.start().links
    assert new["host"] == host
    assert not any(new[who] == old[who] for who in ("gm", "watch", "host"))
    assert new["players"].keys() == old["players"].keys()
    assert not {*new["players"].values()} & {*old["players"].values()}


async def test_a_replaced_lobby_key_stops_working_at_once(site, visitor):
    await site.store.replace_host_key("0" * 32)
    await site.visit("host").api("GET", "tables", status=401)
    await visitor(f"{site.url}#{'0' * 32}").api("GET", "tables")


async def test_imports_and_copies_keep_seats_revoked_and_get_names_of_their_own(site, visitor):
    host = site.visit("host")
    await site.visit("gm").api("POST", "seats/watch/revoke")
    export = await host.api("GET", f"tables/{site.table_id}/export")
    for _ in range(2):
        await host.api("POST", "tables/import", data=export)
        await host.api("POST", f"tables/{site.table_id}/copy")
    tables = await host.api("GET", "tables")
    labels = ["", " (imported)", " (copy)", " (imported 2)", " (copy 2)"]
    assert [table["name"] for table in tables] == [f"Yard{label}" for label in labels]
    for table in tables:
        seats = await visitor(table["link"]).api("GET", "seats")
        assert [seat["id"] for seat in seats if not seat["link"]] == ["watch"]


async def test_health_fails_with_the_writes_and_recovers(site, monkeypatch, caplog):
    monkeypatch.setattr(sql, "_SECONDS_BETWEEN_FAILED_TRIALS", 0)
    gm = await site.join("gm")
    assert (await gm.fetch("GET", "healthz")).status == 200
    await site.store._write("ALTER TABLE journal RENAME TO away", ())
    assert (await gm.send("say", text="lost"))["code"] == "unavailable"
    assert [(await gm.fetch("GET", "healthz")).status for _ in range(2)] == [503, 503]
    await site.store._write("ALTER TABLE away RENAME TO journal", ())
    assert (await gm.fetch("GET", "healthz")).status == 200
    assert [row[0] for row in await site.store._rows("SELECT id FROM tables")] == [site.table_id]
    caplog.clear()
