"""Pictures, maps and encounters sent to a table in play."""

import asyncio
import base64
import json
import random
import struct
import zlib
from io import BytesIO
from unittest.mock import ANY

import pytest
from PIL import Image

from clashgrid.server.base import limits
from support.server.yard import YARD, picture


def map_file(image):
    corner, wall = {"x": 0, "y": 0}, [{"x": 1, "y": 1}, {"x": 1, "y": 3}]
    resolution = {"map_origin": corner, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 1}
    drawn = {"resolution": resolution, "line_of_sight": [wall], "image": base64.b64encode(image).decode()}
    return BytesIO(json.dumps(drawn).encode())


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
async def test_a_picture_is_served_as_what_it_really_is_and_a_cut_one_is_refused(site, kind):
    gm, image = site.visit("gm"), picture(kind, (200, 100))
    info = await gm.api("POST", "pictures", data=image, headers={"Content-Type": "text/html"})
    assert (info["width"], info["height"]) == (200, 100)
    response = await gm.fetch("GET", f"api/pictures/{info['id']}")
    assert (response.data, response.content_type) == (image, f"image/{kind.lower()}")
    await gm.api("POST", "pictures", data=image[: len(image) // 2], status=400)


async def test_what_is_no_picture_or_too_much_of_one_is_refused(site, monkeypatch):
    gm, ann = site.visit("gm"), site.visit("Ann")
    for data in (b"", b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', picture("GIF")):
        assert "PNG, JPEG or WebP" in (await gm.api("POST", "pictures", data=data, status=400))["message"]
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + picture()[24:29]
    bomb = picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]
    assert "pixels" in (await gm.api("POST", "pictures", data=bomb, status=400))["message"]
    assert "10 MB" in (await ann.api("POST", "pictures", data=BytesIO(bytes(11_000_000)), status=413))["message"]
    monkeypatch.setattr(limits, "MAX_PICTURES_PER_PLAYER", 1)
    monkeypatch.setattr(limits, "MAX_PICTURES", 2)
    for client, count in ((ann, 1), (gm, 2)):  # The GM's second takes the place of Ann's, which is unused.
        for _ in range(count):
            await client.api("POST", "pictures", data=picture())
        assert (await client.api("POST", "pictures", data=picture(), status=400))["code"] == "limit"


async def test_a_scenes_picture_is_secret_until_shown_even_from_a_player_who_names_it(site):
    gm, ann, watcher = await site.join("gm", "Ann", "watch")
    scene = (await gm.api("POST", "import?name=Crypt.dd2vtt", data=map_file(picture())))["scene"]
    await gm.reach(1)
    assert gm.view["scenes"][scene]["name"] == "Crypt"
    secret, own = gm.view["scenes"][scene]["picture"], ann.id_of("Ann")
    answers = [
        await ann.send("set-sheet", by=own, sheet={**ann.view["sheets"][own], "picture": wanted})
        for wanted in (secret, "nonesuch")
    ]
    answers.append(await ann.send("set-sheet", by=own, edit={"was": {}, "now": {"picture": secret}}))
    assert answers[0] == answers[1] == answers[2]
    assert not answers[0]["ok"]
    for client in (ann, watcher):
        assert await client.api("GET", f"pictures/{secret}", 404) == await client.api("GET", "pictures/x", 404)
    await gm.do("show-scene", scene=scene)
    assert await watcher.api("GET", f"pictures/{secret}") == await gm.api("GET", f"pictures/{secret}")


async def test_a_players_token_is_theirs_alone_until_it_is_on_their_sheet(site):
    ann, bea = await site.join("Ann", "Bea")
    token, own = (await ann.api("POST", "pictures", data=picture()))["id"], ann.id_of("Ann")
    await ann.api("GET", f"pictures/{token}")
    await bea.api("GET", f"pictures/{token}", status=404)
    await ann.do("set-sheet", by=own, sheet={**ann.view["sheets"][own], "picture": token})
    await bea.api("GET", f"pictures/{token}")


async def test_a_40_mb_map_goes_in_while_play_goes_on_and_one_over_the_limit_is_refused_in_words(site):
    gm, ann = await site.join("gm", "Ann")
    image = BytesIO()
    Image.frombytes("L", (6400, 4800), random.Random(1).randbytes(6400 * 4800)).save(image, "PNG", compress_level=0)
    drawn = map_file(image.getvalue())
    assert len(drawn.getbuffer()) > 40_000_000
    upload, said = asyncio.create_task(gm.api("POST", "import?name=big.dd2vtt", data=drawn)), 0
    while not upload.done():
        said += bool(await ann.do("say", text="still playing"))
        await asyncio.sleep(0.02)  # A flood would only take the processor from the upload.
    assert said > 3
    await gm.reach(site.table.state.rev)
    assert await gm.api("GET", f"pictures/{gm.view['scenes'][upload.result()['scene']]['picture']}") == image.getvalue()

    async def endless():
        for _ in range(101):
            yield bytes(limits.MB)

    assert "100 MB" in (await gm.api("POST", "import?name=huge.dd2vtt", data=endless(), status=413))["message"]
    assert len(ann.events("snapshot")) == len(gm.events("snapshot")) == 1


async def test_an_encounter_becomes_a_scene_that_players_do_not_see_yet(site):
    gm, ann = await site.join("gm", "Ann")
    imported = await gm.api("POST", "import?name=second.TOML", data=b"\xef\xbb\xbf" + YARD.encode())
    await asyncio.gather(gm.reach(1), ann.catch_up(1))
    assert imported["kind"] == "encounter"
    assert sum(character["scene"] == imported["scene"] for character in gm.view["characters"].values()) == 2
    assert imported["scene"] not in ann.view["scenes"]


async def test_an_encounter_brings_the_homebrew_that_the_table_lacks_and_one_undo_takes_it_back(site):
    gm, _ = await site.join("gm", "Ann")
    await gm.do("set-table", homebrew={"statuses": [{"name": "Acid", "cap": 2}]})
    homebrew = {
        "statuses": [{"name": "acid", "cap": 6}],
        "effects": [{"name": "Acid Rounds", "costs": {"weapon": 2}}],
    }
    thug = {"name": "Thug", "side": "enemies", "at": [1, 1], "weapons": [{"name": "Gun", "effects": ["Acid Rounds"]}]}
    encounter = {"name": "Vats", "size": [5, 5], "homebrew": homebrew, "characters": [thug]}
    imported = await gm.api("POST", "import?name=vats.json", data=json.dumps(encounter))
    await gm.reach(2)
    assert imported["notes"] == [
        'The table gains the homebrew "Acid Rounds".',
        'The table keeps its own "acid", which differs from the file\'s.',
    ]
    assert gm.view["homebrew"] == {
        "effects": [{**homebrew["effects"][0], "id": ANY}],
        "statuses": [{"name": "Acid", "cap": 2, "id": ANY}],
    }
    await gm.do("undo")
    await gm.reach(3)
    assert not gm.view["homebrew"]["effects"] and imported["scene"] not in gm.view["scenes"]
    await gm.do("set-table", homebrew=homebrew)
    assert not (await gm.api("POST", "import?name=vats.json", data=json.dumps(encounter))).get("notes")


async def test_an_upload_cannot_name_a_file_on_the_server_and_a_bad_one_changes_nothing(site, tmp_path):
    (tmp_path / "private.dd2vtt").write_bytes(map_file(b"").getvalue())
    naming = f"map_file = {json.dumps(str(tmp_path / 'private.dd2vtt'))}".encode()
    for client, path in ((site.visit("gm"), "import"), (site.visit("host"), "tables/import")):
        assert "map_file" in (await client.api("POST", f"{path}?name=x.toml", data=naming, status=400))["message"]
        for name, data in (("x.dd2vtt", b"{"), ("x.json", b"[]"), ("", b"\xff\xfe"), ("x.png", picture())):
            await client.api("POST", f"{path}?name={name}", data=data, status=400)
    assert (site.table.state.rev, len(await site.store.tables())) == (0, 1)


async def test_a_refused_import_leaves_no_picture(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLE_BYTES", 1)
    await site.visit("gm").api("POST", "import?name=Crypt.dd2vtt", data=map_file(picture()), status=400)
    assert await site.store.pictures(site.table_id) == []
