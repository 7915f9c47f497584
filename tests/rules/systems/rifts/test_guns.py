import pytest

from clashgrid.rules import ask, view
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.model.basics import GM
from clashgrid.rules.model.events import Rolled
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.systems.rifts.commands import Fire
from clashgrid.rules.systems.rifts.model import Clip, Gun
from clashgrid.rules.systems.rifts.weapons import spec_of
from clashgrid.rules.views.queries import AskCatalogue, AskControls, AskPreview, AskSheet
from support.tables.scripted import ANN, BOB, PLAYER, SHADE, Scripted

DRUM = {"name": "MG", "preset": "USA-40R", "spares": 1, "range": 6}


def table(gun=DRUM, **top):
    return Scripted(ANN | {"weapons": [gun]}, BOB | {"weapons": [gun]}, SHADE, game="rifts", **top)


@pytest.mark.parametrize(
    ("preset", "feed", "size", "die"),
    [
        ("NEMA standard", None, 21, 20),
        ("NEMA handgun", None, 45, 44),
        ("pr 470", None, 7, 6),
        ("NEMA PR-470", "E-Canister", 21, 20),
        ("NEMA PR-476", None, 10, 9),
        ("NEMA PR-476", "e-canister", 21, 20),
        ("NEMA GLR-540", None, 10, 9),
        ("R-660", "drum", 20, 20),
        ("R-670", None, 10, 9),
        ("USA-40R", None, 10, 9),
    ],
)
def test_each_preset_has_its_clip_and_die(preset, feed, size, die):
    spec = spec_of(Gun("Gun", preset, feed))
    assert (spec.size, spec.die) == (size, die)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "preset"),
        ({"preset": "R-666"}, 'Did you mean "R-660"'),
        ({"preset": "R-660", "feed": "belt"}, "feed"),
        ({"preset": "RG-14"}, "loaded"),
        ({"preset": "RG-14", "loaded": 9, "modes": {"long": 2}}, "modes"),
        ({"clip": 8, "die": 6}, "d7"),
        ({"clip": 8, "loaded": 9}, "holds 8"),
        ({"clip": 8, "damage": "lots"}, "dice formula"),
    ],
)
def test_a_wrong_gun_is_refused_with_the_cause(fields, cause):
    with pytest.raises(Refused, match=cause):
        spec_of(Gun("Gun", **fields))


def test_a_long_burst_is_billed_as_forty_rounds_and_a_short_as_twenty():
    rifts = table()
    for mode, rounds in (("short", 20), ("long", 40)):
        preview = ask(rifts.state, AskPreview(Fire(by="c1", weapon="MG", mode=mode, target="c2")), PLAYER)
        assert (preview.code, preview.cost[0].value, preview.strikes[0].id) == (None, rounds, "c2")
        rifts.do("fire", PLAYER, by="c1", weapon="MG", mode=mode)
        assert f"{rounds} rounds" in rifts.log()


def test_offers_say_why_a_shot_or_reload_is_not_possible():
    rifts = table(DRUM | {"spares": 0, "loaded": 1})
    controls = ask(rifts.state, AskControls("c1"), PLAYER)
    assert [offer.refusal is None for offer in controls.attacks] == [True, False]
    assert "no spare" in next(offer for offer in controls.actions if offer.label == "Reload MG").refusal


def test_a_wall_stops_a_shot_unless_the_gm_forces_it():
    rifts = table(walls=[[3, 0, 3, 5]])
    rifts.refuses("obstructed", "fire", PLAYER, by="c1", weapon="MG", target="c2")
    rifts.do("fire", by="c1", weapon="MG", target="c2", force=True)
    assert rifts["Ann"].clips["MG"].loaded == 9


def test_a_hidden_target_is_refused_like_one_that_does_not_exist():
    hidden, unknown = (
        table().refuses("invalid", "fire", PLAYER, by="c1", weapon="MG", target=id) for id in ("c3", "x")
    )
    assert hidden == unknown


def test_damage_is_rolled_for_the_gm_to_apply():
    rifts = table(DRUM | {"damage": "1d4x10"})
    rifts.do("fire", PLAYER, [3], by="c1", weapon="MG", target="c2")
    (roll,) = (event for event in rifts.entry.events if isinstance(event, Rolled))
    assert (roll.total, roll.damage, roll.other, rifts["Bob"].hp) == (30, True, "c2", 50)


def test_what_is_left_in_an_enemys_clip_is_kept_from_the_party():
    rifts = table()
    rifts.do("start")
    rifts.do("fire", by="c2", weapon="MG", times=3)
    assert "7 of 10" in rifts.log(GM) and "left" not in rifts.log()
    rifts.do("end-combat", rolls=[8])
    assert "over the 7 left" in rifts.log(GM) and "left" not in rifts.log()


def test_a_roll_is_applied_once_and_only_while_its_shot_stands():
    rifts = table(DRUM | {"damage": "1d4x10"})
    rifts.do("fire", PLAYER, [3, 1], by="c1", weapon="MG", target="c2", times=2)
    first, second = (event.key for event in rifts.entry.events if isinstance(event, Rolled))
    assert (view(rifts.state, GM).unapplied, view(rifts.state, PLAYER).unapplied) == ((first, second), ())
    rifts.refuses("forbidden", "apply-damage", PLAYER, roll=first)
    rifts.do("apply-damage", roll=first)
    rifts.refuses("stale", "apply-damage", roll=first)
    assert (rifts["Bob"].hp, rifts["Ann"].dealt, view(rifts.state, GM).unapplied) == (20, 30, (second,))
    rifts.do("undo")
    assert (rifts["Bob"].hp, view(rifts.state, GM).unapplied) == (50, (first, second))
    rifts.do("undo")
    rifts.refuses("stale", "apply-damage", roll=second)


def test_damage_outlasts_its_shooter_but_not_its_target():
    rifts = table(DRUM | {"damage": "1d4"})
    rifts.do("fire", PLAYER, [3, 1], by="c1", weapon="MG", target="c2", times=2)
    first, second = view(rifts.state, GM).unapplied
    rifts.do("remove-character", character="c1")
    rifts.do("apply-damage", roll=first)
    assert rifts["Bob"].hp == 47
    rifts.do("remove-character", character="c2")
    rifts.refuses("stale", "apply-damage", roll=second)


RIFLE = {"name": "Rifle", "clip": 10, "spares": 1}


def test_a_clip_that_the_gm_edits_down_rolls_after_combat():
    rifts = table(RIFLE)
    rifts.do("start")
    rifts.do("set", character="c1", clips={"Rifle": {"loaded": 2, "spares": 0}})
    rifts.do("end-combat", rolls=[9])
    assert rifts["Ann"].clips["Rifle"] == Clip(0, 0)


@pytest.mark.parametrize("by_hand", [True, False], ids=["edited down", "started short"])
def test_a_short_clip_takes_a_spare_to_reload(by_hand):
    rifts = table(RIFLE if by_hand else RIFLE | {"loaded": 2})
    if by_hand:
        rifts.do("set", character="c1", clips={"Rifle": {"loaded": 2, "spares": 1}})
    rifts.do("reload", PLAYER, by="c1", weapon="Rifle")
    assert rifts["Ann"].clips["Rifle"] == Clip(10, 0, swapped=(2,))


def test_a_full_gun_is_not_reloaded_even_by_force():
    rifts = table(RIFLE)
    assert rifts.refuses("invalid", "reload", PLAYER, by="c1", weapon="Rifle") == "Rifle is already full."
    rifts.refuses("invalid", "reload", by="c1", weapon="Rifle", force=True)


def test_one_shot_is_not_plural():
    rifts = table(RIFLE | {"loaded": 1})
    assert ask(rifts.state, AskPreview(Fire(by="c1", weapon="Rifle")), PLAYER).cost[0].label == "shot"
    assert "1 shot left, too few for 2 shots" in rifts.refuses("no-ammo", "fire", by="c1", weapon="Rifle", times=2)


def test_a_rifts_table_offers_only_its_own_statuses():
    rifts = table(homebrew={"statuses": [{"name": "Stunned"}]})
    assert [status.name for status in ask(rifts.state, AskCatalogue(), GM).statuses] == ["Stunned"]


def test_a_rifts_character_does_not_take_its_hp_from_project_moons_formula():
    rifts = table()
    rifts.do("add-character", recruit={"sheet": {"name": "Cy"}})
    rifts.do("add-character", recruit={"sheet": {"name": "Di"}, "hp": 35})
    rifts.do("set-sheet", by="c2", sheet={"name": "Bob"})
    shown = {each.name: each.numbers.hp for each in view(rifts.state, GM).characters.values()}
    assert shown == dict.fromkeys(("Ann", "Bob", "Shade", "Cy"), (20, 20)) | {"Di": (35, 35)}
    assert ask(rifts.state, AskSheet(Sheet("New")), GM).maxima["hp"] == 20
