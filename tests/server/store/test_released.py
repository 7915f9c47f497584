"""What each format's own release saved opens whole: its data folder, its backup and its exports."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from clashgrid.server.cli import main
from support.server import campaign
from support.server.campaign import trimmed
from support.server.clients import said
from support.server.forked import ForkedServer
from support.server.yard import HIDDEN, SECRET

CAMPAIGNS = sorted(Path(__file__).parents[1].glob("fixtures/format-*/campaign.zip"))


@pytest.fixture(params=CAMPAIGNS, ids=lambda path: path.parent.name)
def saved(request, tmp_path):
    """Unpacks a campaign, and returns what it should hold."""
    with ZipFile(request.param) as archive:
        archive.extractall(tmp_path)
    expected = json.loads((tmp_path / "expected.json").read_text(encoding="utf-8"))
    for name, table in expected["tables"].items():
        if any(sheet["guns"] for sheet in table["seen"]["sheets"].values()):
            expected["tables"][name] = as_rifts(table)
    return expected


def as_rifts(part):
    """Without the pools of Project Moon, which format 1 gave to every character."""
    if isinstance(part, dict):
        gone = ("st", "sp", "light", "ammo", "max_st", "max_sp", "max_light")
        return {key: as_rifts(value) for key, value in part.items() if key not in gone}
    return list(map(as_rifts, part)) if isinstance(part, list) else part


@pytest.fixture(params=["folder", "backup"])
def server(request, saved, tmp_path):
    server = ForkedServer(tmp_path if request.param == "folder" else tmp_path / "elsewhere")
    if request.param == "backup":
        result = CliRunner().invoke(main, ["restore", str(tmp_path / "night.backup"), "--data", str(server.data)])
        assert "all 3 tables load" in result.output
    with server:
        yield server


async def check_whole(gm, expected):
    seen = await campaign.observe(gm)
    for name, value in expected["seen"].items():
        assert trimmed(seen[name], value) == value, name
        assert not isinstance(value, dict) or name == "combat" or seen[name].keys() == value.keys(), name


async def check_play_goes_on(host, gm, expected, visitor):
    """Undo into the old history, play on, and move the mixed history to another table."""
    for board in expected["undone"]:
        await gm.do("undo")
        assert trimmed(campaign.pieces(gm.view), board) == board
    await gm.do("end-round")
    await gm.do("add-character", recruit={"sheet": {"name": "Latecomer"}})
    await gm.do("end-combat")
    export = await host.api("GET", f"tables/{(await gm.api('GET', 'me'))['table']}/export")
    twin = await visitor((await host.api("POST", "tables/import", data=export))["link"]).connect()
    assert await campaign.observe(twin) == await campaign.observe(gm)


async def test_a_data_folder_and_a_backup_open_whole_with_their_keys(saved, server, visitor):
    host = visitor(f"{server.url}#{saved['host']}")
    assert [table["name"] for table in await host.api("GET", "tables")] == list(saved["tables"])
    for expected in saved["tables"].values():
        gm = await visitor(f"{server.url}#{expected['keys']['GM']}").connect()
        links = {seat["name"]: seat["link"] for seat in await gm.api("GET", "seats")}
        assert links == {name: key and f"{server.url}#{key}" for name, key in expected["keys"].items()}
        await check_whole(gm, expected)
        await check_play_goes_on(host, gm, expected, visitor)

    keys = saved["tables"]["Campaign"]["keys"]
    assert keys["Bea"] is None
    for name, whispers in (("Ann", ["I pocket the key"]), ("Spectators", [])):
        viewer = await visitor(f"{server.url}#{keys[name]}").connect()
        log = await viewer.api("GET", "log")
        assert [text for text in said(log) if text and not text.isdigit()] == whispers
        replays = [await viewer.api("GET", f"combats/{one['start']}") for one in await viewer.api("GET", "combats")]
        told = json.dumps([viewer.view, log, replays])
        assert [secret for secret in (HIDDEN, SECRET, "Vault") if secret in told] == []


async def test_exports_open_whole_and_a_clash_in_one_can_be_finished(saved, site, tmp_path, visitor):
    host = site.visit("host")

    async def imported(name):
        table = await host.api("POST", "tables/import", data=(tmp_path / f"{name}.clashgrid").read_bytes())
        return await visitor(table["link"]).connect()

    for name, expected in saved["tables"].items():
        gm = await imported(name)
        await check_whole(gm, expected)
        assert [seat["name"] for seat in await gm.api("GET", "seats")] == list(expected["keys"])
        await check_play_goes_on(host, gm, expected, visitor)

    gm = await imported("Campaign")
    before = gm.character("Thug")["numbers"]["hp"]
    await gm.do("answer", prompt=gm.view["questions"][0]["id"], **{"with": "none"})
    assert gm.character("Thug")["numbers"]["hp"] < before
