"""A session that begins on a WebSocket is served without the library's reader and writer."""

import aiohttp
import pytest

from support.server.clients import eventually


@pytest.fixture
async def raw(site):
    async with aiohttp.ClientSession() as http:
        socket = await http.ws_connect(f"{site.url}socket.io/?EIO=4&transport=websocket")
        assert (await socket.receive_str()).startswith('0{"sid"')
        await socket.send_str(f'40{{"key":"{site.visit("Ann").key}"}}')
        while not (await socket.receive_str(timeout=10)).startswith('42["presence"'):
            pass
        yield socket


async def test_packets_of_no_known_kind_are_passed_over(raw):
    for packet in ("9", "0", "3", "6"):
        await raw.send_str(packet)
    await raw.send_bytes(b"\4")
    await raw.send_str('427["command",{"id":"a","do":"say","text":"hello"}]')
    while not (packet := await raw.receive_str(timeout=10)).startswith("43"):
        pass
    assert packet == '437[{"ok":true,"rev":1}]'


@pytest.mark.parametrize(
    "event",
    [
        '0["probe"]',
        '007["probe",null,1]',
        '7["query",{"ask":"ruler","start":[0,0],"end":[1,1]}]',
        '7["command",{"do":"say","text":"é, with no id"}]',
        '7["command",{"do":',
        '7["disconnect"]',
        '7["nothing"]',
        "7[]",
    ],
)
async def test_an_event_is_answered_as_the_library_answers_it(raw, event):
    answers = []
    for namespace in ("", "/,"):  # One that names its namespace is left to the library.
        await raw.send_str(f"42{namespace}{event}")
        while not (packet := await raw.receive_str(timeout=10)).startswith("43"):
            pass
        answers.append(packet)
    assert answers[0] == answers[1]


@pytest.mark.parametrize("last", ["1", "", "x"])
async def test_a_goodbye_or_nonsense_frees_the_seat(site, raw, last):
    await raw.send_str(last)
    await eventually(lambda: not len(site.table.audience))
