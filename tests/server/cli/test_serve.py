"""`clashgrid serve`, `backup` and `restore` as real processes."""

import resource
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from clashgrid.server.store.sqlite.folder import DATABASE
from support.server.clients import board_of
from support.server.forked import ForkedServer, clashgrid
from support.server.process import Server, key_of
from support.server.yard import YARD, picture, shoot


def complaint(*arguments):
    done = clashgrid(*arguments)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("game", ["project-moon", "rifts"])
async def test_a_demo_is_served_on_loopback_with_private_files_and_a_link_for_each_of_the_party(
    tmp_path, visitor, game
):
    with Server(tmp_path, *(["--demo", game] if game == "rifts" else []), port=0) as server:
        assert server.url.startswith("http://127.0.0.1:")
        gm = await visitor(server.links["gm"]).connect()
        assert gm.view["table"]["game"] == game
        party = [character["name"] for character in gm.view["characters"].values() if character["side"] == "players"]
        assert list(server.links["players"]) == party != []
        for path in (server.data, server.data / DATABASE, tmp_path / "links.json"):
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
        assert server.stop() == 0
    for link in (server.links["gm"], server.links["watch"], server.links["host"], *server.links["players"].values()):
        assert server.output.count(key_of(link)) == 1
    assert "Traceback" not in server.output


async def test_a_clash_goes_on_after_a_kill_with_the_same_links_ammo_and_question(tmp_path, visitor):
    with ForkedServer(tmp_path, encounter=YARD) as server:
        links = server.links
        gm, bea = await visitor(links["gm"]).connect(), visitor(links["players"]["Bea"])
        await gm.do("start")
        prompt = await shoot(gm, "Ann", "Bea")
        before = gm.view
        assert board_of((await gm.connect()).view) == board_of(before)
        server.kill()
        server.arguments = []
        assert server.start().links == links
        assert (await gm.connect()).view == before
        await (await bea.connect()).do("answer", prompt=prompt, **{"with": "evade"})
        assert server.summary()["characters"]["Ann"]["ammo"] == 4


def test_kills_in_mid_fight_lose_no_acknowledged_command_and_apply_none_twice():
    soak = Path(__file__).parents[3] / "benchmarks" / "soak.py"
    done = subprocess.run([sys.executable, soak, "--kills", "4"], capture_output=True, text=True, timeout=180)
    assert done.returncode == 0, done.stderr
    assert "4 kills" in done.stdout


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit another process's files")
async def test_a_full_disk_refuses_commands_and_keeps_the_table(tmp_path, visitor):
    with ForkedServer(tmp_path, encounter=YARD) as server:
        gm = await visitor(server.links["gm"]).connect()
        await gm.do("start")
        _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        room = (server.data / f"{DATABASE}-wal").stat().st_size + 50_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, most))
        answers = [await gm.send("say", text="filling up") for _ in range(20)]
        assert answers[0]["ok"]
        assert answers[-1]["code"] == "unavailable"
        await gm.api("POST", "pictures", data=picture(size=(300, 300)), status=503)
        assert gm.view["rev"] == 1 + sum(answer["ok"] for answer in answers)
        assert server.summary()["turn"] == "Ann"

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
        await gm.do("end-turn")
        before = gm.view
        server.kill()
        server.start()
        assert (await gm.connect()).view == before


def test_a_second_server_is_told_that_the_folder_or_the_port_is_taken(tmp_path):
    with ForkedServer(tmp_path, encounter=YARD) as server:
        assert "Another server is using" in complaint("serve", "--port", 0, "--data", server.data)
        assert f"Port {server.port} is in use" in complaint(
            "serve", "--port", server.port, "--data", tmp_path / "other"
        )
        assert "Another server is using" in complaint("restore", server.data / DATABASE, "--data", server.data)
        assert server.summary()["round"] == 0


def test_a_bad_file_or_database_is_named_and_left_alone(tmp_path):
    serve = "serve", "--port", 0, "--data", tmp_path / "data"
    (tmp_path / "bad.toml").write_text('name = "Bad"\nsise = [3, 3]\n')
    assert "sise" in complaint(*serve, tmp_path / "bad.toml")
    assert "missing.toml" in complaint(*serve, tmp_path / "missing.toml")
    assert "whole address" in complaint(*serve, "--allow-origin", "example.org")
    (tmp_path / "data" / DATABASE).write_text("not a database, but somebody's notes")
    assert DATABASE in complaint(*serve)
    assert (tmp_path / "data" / DATABASE).read_text() == "not a database, but somebody's notes"


def test_a_malformed_request_does_not_put_its_key_in_the_log(tmp_path):
    with ForkedServer(tmp_path, encounter=YARD) as server:
        key = key_of(server.links["gm"])
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {key}\0\r\n\r\n".encode())
            assert b" 400 " in raw.recv(100)
    assert server.output.count(key) == 1


async def test_a_backup_taken_during_play_restores_the_table_its_links_and_its_pictures(tmp_path, visitor):
    backup, image = tmp_path / "night.backup", picture()
    with ForkedServer(tmp_path, encounter=YARD) as server:
        gm = await visitor(server.links["gm"]).connect()
        uploaded = await gm.api("POST", "pictures", data=image)
        await gm.do("start")
        await shoot(gm, "Ann", "Thug")
        before = gm.view
        assert clashgrid("backup", backup, "--data", server.data).returncode == 0
        await gm.do("end-combat")
        server.kill()
        assert "not a database" in complaint("restore", tmp_path / "encounter.toml", "--data", server.data)
        assert "replaced-1" in clashgrid("restore", backup, "--data", server.data).stdout
        server.start()
        assert (await gm.connect()).view == before
        assert await gm.api("GET", f"pictures/{uploaded['id']}") == image
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "no saved tables" in complaint("backup", backup, "--data", tmp_path / "nowhere")
