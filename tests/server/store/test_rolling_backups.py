import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from clashgrid.server.base.limits import MAX_BACKUP_BYTES, MAX_BACKUPS, RECENT_BACKUPS
from clashgrid.server.store.interface import StoreError
from clashgrid.server.store.rolling_backups import is_due, kept, roll, spare
from clashgrid.server.store.sqlite.folder import DATABASE
from support.server.clients import eventually, said
from support.server.forked import ForkedServer, clashgrid
from support.server.yard import YARD, picture

EVENING = datetime(2025, 3, 1, 19)


@pytest.fixture
def store_kind():
    return "sqlite"


async def test_a_server_backs_up_by_itself_and_the_backup_restores(tmp_path, visitor):
    with ForkedServer(tmp_path, "--backup-every", "0.005", encounter=YARD) as server:
        gm = await visitor(server.links["gm"]).connect()
        await gm.do("say", text="Worth keeping")
        await eventually(lambda: not is_due(server.data))
        await gm.disconnect()
    assert "backup failed" not in server.output
    newest = kept(server.data)[0]
    assert stat.S_IMODE(newest.stat().st_mode) & 0o077 == 0
    (server.data / DATABASE).write_bytes(b"lost")
    assert str(newest.parent) in clashgrid("serve", "--port", "0", "--data", server.data).stderr
    assert "Verified" in clashgrid("restore", newest, "--data", server.data).stdout
    with server:
        assert said((await gm.connect()).view["log"]) == ["Worth keeping"]
        await gm.disconnect()


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
async def test_the_last_minutes_of_an_evening_are_backed_up_as_the_server_stops(tmp_path, visitor, ending):
    hanging_up = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests themselves may be run under nohup.
    with ForkedServer(tmp_path, encounter=YARD) as server:
        signal.signal(signal.SIGHUP, hanging_up)
        gm = await visitor(server.links["gm"]).connect()
        await gm.do("say", text="Good night")
        await gm.disconnect()
        server.process.send_signal(signal.Signals[ending])
        assert server.process.wait(20) == 0
    (last,) = kept(server.data)
    (server.data / DATABASE).write_bytes(b"lost")
    assert "Verified" in clashgrid("restore", last, "--data", server.data).stdout
    with server:
        assert said((await gm.connect()).view["log"]) == ["Good night"]
        await gm.disconnect()
    assert kept(server.data) == [last]


def test_a_last_backup_that_fails_or_is_switched_off_does_not_spoil_the_stop(tmp_path):
    with ForkedServer(tmp_path, "--backup-every", "0") as server:
        assert server.stop() == 0
    assert not (server.data / "backups").exists()
    (server.data / "backups").touch()
    with ForkedServer(tmp_path) as server:
        assert server.stop() == 0
    assert "The automatic backup failed" in server.output
    assert "Traceback" not in server.output


async def test_one_is_due_only_after_a_change(site, tmp_path):
    data, gm = tmp_path / "data", await site.join("gm")
    changes = (
        lambda: gm.do("say", text="Hello"),
        lambda: gm.api("POST", "seats", json={}),
        lambda: gm.api("POST", "pictures", data=picture()),
        lambda: site.visit("host").api("POST", "tables", json={}),
    )
    for change in changes:
        await change()
        assert is_due(data)
        made = await roll(data, EVENING)  # The clock stands still, and the newest is the newest all the same.
        assert (kept(data)[0], is_due(data)) == (made, False)
    await gm.disconnect()
    await site.start()
    assert (await gm.fetch("GET", "healthz")).status == 200
    assert not is_due(data)
    made.write_bytes(b"rotten")
    assert is_due(data)


async def test_a_bad_copy_or_a_full_disk_costs_no_good_backup_and_no_file_of_the_users(site, tmp_path, monkeypatch):
    data = tmp_path / "data"
    (data / "backups").mkdir()
    (own := data / "backups/auto-mine.backup").touch()
    made = [await roll(data, EVENING) for _ in range(RECENT_BACKUPS + 1)]
    good = made[:0:-1]
    assert kept(data) == good
    with closing(sqlite3.connect(data / DATABASE)) as db, db:
        db.execute("UPDATE checkpoints SET body = x'00'")
    for _ in range(2):
        with pytest.raises(StoreError, match="does not load"):
            await roll(data, EVENING)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(StoreError, match="nearly full"):
        await roll(data, EVENING)
    assert set(own.parent.iterdir()) == {*good, own, own.with_name("new.backup.damaged")}


def left_after(weeks, size):
    """What a group that plays for four hours each week is left with, as (week, quarter of an hour)."""
    left = {}
    for week in range(weeks):
        for quarter in range(16):
            name = f"auto-{EVENING + timedelta(weeks=week, minutes=15 * quarter):%Y-%m-%d-%H%M%S}.backup"
            left = {Path(name): (week, quarter), **left}
            for path in spare(dict.fromkeys(left, size)):
                del left[path]
    return list(left.values())


def test_the_last_hour_and_the_ends_of_earlier_evenings_are_kept_within_bounds():
    recent = [(19, 15 - back) for back in range(RECENT_BACKUPS)]
    assert left_after(20, 1) == recent + [(18 - back, 15) for back in range(MAX_BACKUPS - RECENT_BACKUPS)]
    assert left_after(20, MAX_BACKUP_BYTES // 3) == [(19, 15), (18, 15), (17, 15)]
    assert left_after(20, MAX_BACKUP_BYTES * 2) == [(19, 15)]
