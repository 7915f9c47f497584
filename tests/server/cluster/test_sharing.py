"""Two healthy nodes are one server."""

import asyncio
import json
import random
from itertools import pairwise
from time import monotonic

from support.server.clients import board_of, said
from support.server.forked import ForkedServer
from support.server.yard import HIDDEN, SECRET, YARD, next_command, picture, shoot


def slow_down(member, method):
    """Make a node late with one kind of call to its store, so that it loses any race."""
    prompt = getattr(member.node.store, method)

    async def late(*arguments):
        await asyncio.sleep(0.1)
        return await prompt(*arguments)

    setattr(member.node.store, method, late)


async def test_players_on_different_nodes_race_and_every_accepted_command_has_its_own_revision(without_checks, pair):
    a, b = pair
    players = [await a.join("gm"), await b.join("gm"), await a.join("Ann"), await b.join("Bea")]
    watchers = [await node.join("watch") for node in pair]

    async def play(client, seed):
        luck = random.Random(seed)
        return [await client.send(**next_command(client.view, luck)) for _ in range(90)]

    answers = [answer for run in await asyncio.gather(*map(play, players, range(4))) for answer in run]
    revs = sorted(answer["rev"] for answer in answers if answer["ok"])
    assert len(revs) > 60
    assert revs == list(range(1, len(revs) + 1))
    assert not {answer.get("code") for answer in answers} & {"error", "unavailable", "not-found"}
    for here, there in (players[:2], watchers):
        await asyncio.gather(here.reach(revs[-1]), there.reach(revs[-1]))
        assert board_of(here.view) == board_of(there.view)
    for outsider in (*players[2:], *watchers):
        assert SECRET not in json.dumps(outsider.heard)


async def test_one_id_sent_to_two_nodes_at_once_gets_one_answer_and_happens_once(pair):
    twins = [await node.join("Ann") for node in pair]
    for number in range(20):
        # Every other time, one of the two would be refused.
        rivals = (
            {"do": "say", "text": str(number)},
            {"do": "start"} if number % 2 else {"do": "say", "text": str(number)},
        )
        sent = [twin.call("command", {"id": str(number), **rival}) for twin, rival in zip(twins, rivals, strict=True)]
        first, second = await asyncio.gather(*sent)
        assert first == second
        assert said(await twins[1].api("GET", "log")).count(str(number)) == first["ok"]


async def test_a_busy_node_does_not_shut_out_a_slow_one(pair):
    busy, slow = await pair[0].join("gm"), await pair[1].join("Ann")
    slow_down(pair[1], "commit")
    waiting = asyncio.create_task(slow.do("say", text="me too"))
    while not waiting.done():
        await busy.do("say", text="again")
    await busy.reach(await waiting)
    assert said(busy.view["log"]).count("me too") == 1


async def test_pings_and_presence_cross_nodes_and_a_node_that_falls_silent_is_counted_out(add_node, monkeypatch):
    monkeypatch.setattr("clashgrid.server.cluster.node._SECONDS_BETWEEN_ROLL_CALLS", 0.1)
    a, b = await add_node(), await add_node()
    ann, *_ = await a.join("Ann"), await a.join("watch"), await b.join("Ann"), await b.join("watch")
    bea = await b.join("Bea")

    def present(client):
        presence = client.events("presence")[-1]
        return sorted(seat["name"] for seat in presence["online"]), presence["spectators"]

    for client in (ann, bea):
        await client.until(lambda client=client: present(client) == (["Ann", "Bea"], 2))
    await bea.call("point", {"at": [2, 3]})
    await ann.until(lambda: ann.events("point"))
    monkeypatch.setattr("clashgrid.server.cluster.node.SECONDS_OF_SILENCE", 0.7)
    monkeypatch.setattr(b.node._relay, "tell", lambda _notice: None)
    await ann.until(lambda: present(ann) == (["Ann"], 1))
    assert ann.events("point") == bea.events("point") == [{"at": [2, 3], "name": "Bea"}]


async def test_a_question_times_out_once_though_both_nodes_keep_the_time(pair):
    gm, bea = await pair[0].join("gm"), await pair[1].join("Bea")
    await gm.do("set-table", options={"answer_seconds": 1})
    await gm.do("start")
    await shoot(gm, "Ann", "Bea")
    asked = gm.view["rev"]
    await asyncio.gather(gm.reach(asked + 1), bea.reach(asked + 1))
    await asyncio.sleep(0.3)
    assert not bea.view["waiting"]
    assert await bea.do("say", text="too slow") == asked + 2


async def test_autopilot_keeps_its_own_pace_on_two_nodes(pair, monkeypatch):
    pace = 0.2
    monkeypatch.setattr("clashgrid.server.live.clock.AUTOPILOT_SECONDS", pace)
    gm = await pair[0].join("gm")
    for character in gm.view["characters"]:
        await gm.do("prefer", by=character, autopilot=True)
    start = await gm.do("start")
    began = monotonic()
    await asyncio.sleep(pace / 2)  # So that the second node's clock is out of step.
    watcher = await pair[1].join("watch")
    await watcher.reach(start + 8)
    assert monotonic() - began > 6.5 * pace  # A slow machine only makes this truer.
    assert all(later["base"] == earlier["rev"] for earlier, later in pairwise(gm.events("update")))


async def test_a_revoked_key_dies_on_every_node_and_its_successor_works_at_once(without_checks, pair):
    gm, ann = await pair[0].join("gm"), await pair[1].join("Ann")
    reissued = await gm.api("POST", f"seats/{ann.view['you']['seat']}/reissue")
    assert (await ann.until(lambda: ann.events("closed")))[0]["code"] == "unauthorized"
    await ann.api("GET", "summary", status=401)
    heir = await pair[1].join(reissued["link"])
    await gm.api("PATCH", f"seats/{reissued['id']}", json={"characters": [gm.id_of("Bea")]})
    await heir.until(lambda: heir.view["you"]["characters"] == [gm.id_of("Bea")])


async def test_renaming_a_seat_on_one_node_never_brings_back_a_key_revoked_on_another(pair):
    here, there = [await node.join("gm") for node in pair]
    slow_down(pair[1], "save_seats")
    seat = f"seats/{(await here.api('POST', 'seats'))['id']}"
    await asyncio.gather(there.api("PATCH", seat, json={"name": "Cy"}), here.api("POST", f"{seat}/revoke"))
    last = (await here.api("GET", "seats"))[-1]
    assert (last["name"], last["link"]) == ("Cy", None)


async def test_any_node_serves_the_host_and_every_table_and_picture(without_checks, pair):
    a, b = pair
    made = await a.visit("host").api("POST", "tables", json={"name": "Second", "demo": True})
    gm, image = await b.join(made["link"]), picture()
    uploaded = await gm.api("POST", "pictures", data=image)
    assert await a.visit(made["link"]).api("GET", f"pictures/{uploaded['id']}") == image
    tile = f"pictures/{uploaded['id']}/tiles/0/0/0"
    assert await a.visit(made["link"]).api("GET", tile) == await gm.api("GET", tile)
    await gm.do("set-table", name="Renamed")
    assert [table["name"] for table in await a.visit("host").api("GET", "tables")] == ["Yard", "Renamed"]
    await a.visit("host").api("DELETE", f"tables/{made['id']}")
    assert "deleted" in (await gm.until(lambda: gm.events("closed")))[0]["message"]


async def test_nothing_secret_goes_through_redis_and_a_revision_goes_once_however_many_watch(pair, redis):
    from redis.asyncio import Redis

    async with Redis.from_url(redis.url) as client, client.pubsub() as tap:
        await tap.psubscribe("*")
        gm = await pair[0].join("gm")
        watchers = [await pair[1].join("watch") for _ in range(5)]
        await gm.do("move", by=gm.id_of(HIDDEN), to=[16, 7])
        rev = await gm.do("say", text=f"/gm {SECRET}")
        await asyncio.gather(*(watcher.catch_up(rev) for watcher in watchers))
        invited = await gm.api("POST", "seats")
        passed = ""
        while message := await tap.get_message(timeout=0.2):
            passed += message["data"].decode() if message["type"] == "pmessage" else ""
        assert await client.dbsize() == 0
    assert passed.count('"rev":1,') == 1
    keys = [link[-32:] for link in (*pair[0].links.values(), invited["link"])]
    for secret in (SECRET, HIDDEN, *keys):
        assert secret not in passed
        assert secret not in json.dumps(watchers[0].heard)


async def test_export_and_import_move_a_table_in_mid_clash_from_sqlite_to_postgresql_and_back(pair, tmp_path, visitor):
    async def move(gm, old_host, new_host):
        exported = await old_host.api("GET", f"tables/{(await old_host.api('GET', 'tables'))[-1]['id']}/export")
        moved = await visitor((await new_host.api("POST", "tables/import", data=exported))["link"]).connect()
        assert board_of(moved.view) == board_of(gm.view)
        assert await moved.api("GET", "log") == await gm.api("GET", "log")
        assert await moved.api("GET", f"pictures/{uploaded['id']}") == image
        return moved

    with ForkedServer(tmp_path, encounter=YARD) as alone:
        gm, image = await visitor(alone.links["gm"]).connect(), picture()
        uploaded = await gm.api("POST", "pictures", data=image)
        await gm.do("start")
        question = await shoot(gm, "Ann", "Bea")
        gm = await move(gm, visitor(alone.links["host"]), pair[0].visit("host"))
        await gm.do("answer", prompt=question, **{"with": "block"})
        gm = await move(gm, pair[1].visit("host"), visitor(alone.links["host"]))
        await gm.do("undo")
        await gm.close()
