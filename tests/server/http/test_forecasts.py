"""A GM asks how a scene would go, and worker processes play it."""

import asyncio
import json
import logging
import subprocess
from contextlib import asynccontextmanager

import aiohttp
import pytest
from click.testing import CliRunner

from clashgrid.server.base import limits
from clashgrid.server.cli.simulate import simulate
from support.server.clients import eventually

ENDLESS = {"fights": limits.MAX_FORECAST_FIGHTS}


@pytest.fixture
def workers(monkeypatch):
    """Every process that the server starts."""
    started, popen = [], subprocess.Popen

    def start(*arguments, **options):
        started.append(popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", start)
    return started


def all_ended(workers):
    return workers and all(worker.returncode is not None for worker in workers)


async def short_fight(site):
    gm = await site.join("gm")
    await gm.do("scale-group", characters=list(gm.view["characters"]), percent=2)
    return gm


async def lines_of(gm, **order):
    return [json.loads(line) for line in (await gm.api("POST", "forecast", json=order)).splitlines()]


@asynccontextmanager
async def under_way(gm):
    url, headers = f"{gm.url}api/forecast", {"Authorization": f"Bearer {gm.key}"}
    async with (
        aiohttp.ClientSession() as http,
        http.post(url, json=ENDLESS, headers=headers) as got,
    ):
        await got.content.readline()
        yield got.content


async def last_line(content):
    return json.loads((await content.read()).splitlines()[-1])


async def test_a_forecast_counts_hidden_enemies_and_leaves_no_trace(site, workers):
    gm, ann = await short_fight(site), await site.join("Ann")
    state = site.table.state
    *earlier, last = await lines_of(gm, fights=20)
    assert (last["done"], last["played"], last["now"]["fights"]) == (True, 20, 20)
    assert not any(line["done"] for line in earlier)
    assert [one["name"] for one in last["now"]["fighters"]] == ["Ann", "Bea", "Thug", "Lurker"]
    assert site.table.state is state
    assert ann.events("update") == []
    assert all_ended(workers)


async def test_a_proposed_change_does_what_was_forecast_and_is_one_step(site, monkeypatch):
    monkeypatch.setattr(limits, "WORKERS_PER_FORECAST", 1)  # Each would start up, and play the same trials.
    gm = await short_fight(site)
    sheets = gm.view["sheets"]
    for lean in ("easier", "harder"):
        last = (await lines_of(gm, fights=10, lean=lean))[-1]
        assert len(last["tweaks"]) == 3
        tweak = last["tweaks"][0 if lean == "harder" else -1]
        await gm.do(**{key: value for key, value in tweak["command"].items() if key != "id"})
        assert (await lines_of(gm, fights=10))[-1]["now"] == tweak["forecast"] != last["now"]
        await gm.do("undo")
        assert gm.view["sheets"] == sheets


async def test_the_command_line_finds_the_same_of_the_demo(site, visitor):
    gm = visitor((await site.visit("host").api("POST", "tables", json={"name": "Demo", "demo": True}))["link"])
    found = (await lines_of(gm, fights=20, seed=3))[-1]["now"]
    told = json.loads(CliRunner().invoke(simulate, "--fights 20 --seed 3 --jobs 1 --json").stdout)
    assert (found["win"]["value"], found["rounds"]["value"]) == (told["win_rate"], told["rounds"]["mean"])
    assert found["casualty"] == told["casualty"]


async def test_only_the_gm_may_ask_and_bad_orders_start_nothing(site, workers):
    for who in ("Ann", "watch", "host"):
        await site.visit(who).api("POST", "forecast", status=403, json={})
    for order in ({"fights": limits.MAX_FORECAST_FIGHTS + 1}, {"fights": 1}, {"lean": "up"}, {"scene": "none"}):
        assert (await site.visit("gm").fetch("POST", "api/forecast", json=order)).status in (400, 404)
    assert workers == []


async def test_a_scene_with_no_enemy_says_so(site):
    gm = await site.join("gm")
    await gm.do("remove-group", characters=[gm.id_of("Thug"), gm.id_of("Lurker")])
    answer = await gm.fetch("POST", "api/forecast", json={})
    assert json.loads(answer.data.splitlines()[-1])["message"].startswith('No enemy is standing in "Yard".')


async def test_the_table_plays_on_and_hanging_up_ends_the_workers(site, workers):
    gm = await site.join("gm")
    async with under_way(gm):
        await gm.do("start")
        assert 0 < len(workers) <= limits.WORKERS_PER_FORECAST
        assert not all_ended(workers)
    await eventually(lambda: all_ended(workers))


async def test_a_newer_forecast_takes_the_place_of_the_older(site, workers, monkeypatch):
    monkeypatch.setattr(limits, "FORECASTS_AT_ONCE", 1)
    gm = await short_fight(site)
    async with under_way(gm) as older:
        newer = await lines_of(gm, fights=10)
        assert (await last_line(older))["code"] == "conflict"
    assert (newer[0]["queued"], newer[-1]["done"]) == (True, True)
    assert all_ended(workers)


async def test_a_fight_too_slow_to_forecast_is_given_up(site, workers, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_FORECAST", 0)
    assert "too large to forecast" in (await site.visit("gm").api("POST", "forecast", status=400, json={}))["message"]
    assert all_ended(workers)


async def test_a_worker_that_dies_is_told_of(site, workers, caplog):
    async with under_way(site.visit("gm")) as content:
        workers[0].kill()
        assert (await last_line(content))["code"] == "unavailable"
    assert all_ended(workers)
    assert [record.levelno for record in caplog.records if "ended early" in record.getMessage()] == [logging.ERROR]
    caplog.clear()


async def test_a_server_that_stops_ends_its_forecasts(site, workers):
    async with under_way(site.visit("gm")) as content:
        last, _ = await asyncio.gather(last_line(content), site.server.close())
    assert last["message"] == "The server is stopping."
    assert all_ended(workers)
