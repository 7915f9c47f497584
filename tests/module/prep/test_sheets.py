import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from clashgrid.rules.model.effects.amounts import AnyCondition
from clashgrid.rules.model.effects.outcomes import AnyOutcome
from support.browser.dialogs import (
    accessible,
    add_character,
    add_effect,
    box,
    choose_file,
    copied,
    create_table,
    dialog,
    finish,
    from_list,
    group,
    opened,
    png,
    press,
    shared_lobby,
    write_effect,
)
from support.browser.pages import button, character, send, until, view

OTHER_GAMES_POOLS = re.compile("Light|Stagger|ST|SP")

host = pytest.fixture(scope="module")(shared_lobby)


@pytest.fixture
def gm(host, visit):
    return create_table(visit(host))


def test_the_picker_offers_what_fits_and_the_meter_follows_each_edit(gm):
    vera = add_character(gm, "Vera", "Players")
    sheet = from_list(gm, "Sheet of Vera", "Vera: sheet")
    pistol = group(sheet, "Pistol")
    expect(pistol).to_contain_text("1 / 4 EP")
    expect(sheet.locator("li")).to_have_count(0)

    press(pistol, "Add effect")
    picker = dialog(gm, "Add an effect to Pistol")
    expect(picker.get_by_text("Burst Fire", exact=True)).to_be_visible()
    for unfit in ("Magazine", "Kickback"):
        expect(picker.get_by_text(unfit, exact=True)).to_have_count(0)
    accessible(gm)
    finish(picker)

    box(add_effect(gm, pistol, "Burst Fire"), "N").fill("3")
    expect(pistol).to_contain_text("7 / 4 EP: over")
    expect(sheet).to_contain_text("over its budget of 4")
    box(add_effect(gm, pistol, "Extra Range"), "Negative").check()
    expect(pistol).to_contain_text("6 / 4 EP")
    box(group(pistol, "Ammo Burn"), "Result").select_option(label="Lose")
    box(group(sheet, "HP"), "Slash").select_option(label="Weak")
    box(sheet, "Justice").select_text()
    gm.keyboard.type("-1")
    accessible(gm)
    finish(sheet, "Save")

    saved = view(gm)["sheets"][vera]
    effects = [(effect["name"], effect["n"], effect["result"]) for effect in saved["weapons"][0]["effects"]]
    assert effects == [("Ammo Burn", 1, "lose"), ("Burst Fire", 3, None), ("Extra Range", -1, None)]
    assert saved["outfit"]["hp"]["slash"] == "weak"
    assert saved["stats"]["justice"] == -1


def test_unsaved_edits_survive_escape_and_someone_elses_save(gm):
    vera = add_character(gm, "Vera", "Players")
    sheet = from_list(gm, "Sheet of Vera", "Vera: sheet")
    box(sheet, "Fortitude").fill("4")
    send(gm, {"do": "set-sheet", "by": vera, "sheet": {**view(gm)["sheets"][vera], "rank": 3}})
    expect(box(sheet, "Rank").first).to_have_value("3")
    gm.keyboard.press("Escape")
    expect(gm.get_by_text("kept, but not saved")).to_be_visible()
    assert view(gm)["sheets"][vera]["stats"]["fortitude"] == 0

    press(gm, "Sheet of Vera")
    expect(box(sheet, "Fortitude")).to_have_value("4")
    choose_file(gm, button(sheet, "Picture"), "vera.png", png(64, 64), "image/png")
    expect(sheet.locator("img")).to_be_visible()
    finish(sheet, "Save")
    saved = view(gm)["sheets"][vera]
    assert (saved["rank"], saved["stats"]["fortitude"], bool(saved["picture"])) == (3, 4, True)


def test_a_refused_sheet_stays_open_with_the_reason(gm):
    add_character(gm, "Vera", "Players")
    sheet = from_list(gm, "Sheet of Vera", "Vera: sheet")
    press(sheet, "Add weapon")
    box(group(sheet, "Weapon 2"), "Name").fill("Pistol")
    expect(sheet).to_contain_text('Two weapons are named "Pistol"')
    press(sheet, "Save")
    expect(gm.get_by_role("alert")).to_contain_text("Pistol")
    press(sheet, "Discard")
    expect(group(sheet, "Pistol")).to_have_count(1)


def test_a_player_edits_their_own_sheet_outside_combat_and_only_reads_a_shared_one(gm, visit):
    vera, thug = add_character(gm, "Vera", "Players"), add_character(gm, "Thug", "Enemies", "Brawler")
    send(gm, {"do": "set", "character": thug, "shared": True})
    invites = opened(gm, "Invites")
    finish(opened(gm, "Add a player"), "Add player")
    player = visit(copied(gm, box(invites, "Player 1")))

    sheet = opened(player, "Sheet", "Vera: sheet")
    box(sheet, "Charm").fill("2")
    finish(sheet, "Save")
    assert view(player)["sheets"][vera]["stats"]["charm"] == 2

    send(gm, {"do": "start"})
    press(player, "Sheet")
    expect(box(sheet, "Charm")).to_be_disabled()
    finish(sheet)
    player.evaluate("(id) => clashgrid.select(id)", thug)
    press(player.get_by_role("region", name="Thug"), "Sheet")
    shared = dialog(player, "Thug: sheet")
    expect(box(group(shared, "Sword"), "Form")).to_be_disabled()
    expect(button(shared, "Save")).to_have_count(0)
    accessible(player)


def test_a_rifts_gun_is_picked_from_the_presets_and_its_clips_can_be_set(host, visit):
    gm = create_table(visit(host), game="Rifts")
    add_character(gm, "Ames", "Players")
    sheet = from_list(gm, "Sheet of Ames", "Ames: sheet")
    expect(sheet).not_to_contain_text(OTHER_GAMES_POOLS)
    box(sheet, "Preset").select_option(label="NEMA PR-470")
    box(sheet, "Feed").select_option(label="e-canister")
    sheet.locator("summary").click()
    press(sheet, "Mode")
    box(group(sheet, "Modes"), "Name").press_sequentially("burst")
    box(group(sheet, "Modes"), "Shots used").fill("3")
    accessible(gm)
    finish(sheet, "Save")
    assert next(iter(view(gm)["sheets"].values()))["guns"][0]["modes"] == {"burst": 3}

    panel = opened(gm, "Edit Ames")
    expect(panel).not_to_contain_text(OTHER_GAMES_POOLS)
    box(panel, "Loaded").fill("5")
    gm.keyboard.press("Tab")
    until(gm, "Object.values(view.characters)[0].numbers.clips.Rifle.loaded === 5")
    assert character(gm, "Ames")["numbers"]["clips"]["Rifle"] == {"loaded": 5, "spares": 3, "size": 21}
    finish(panel, "Done")
    finish(dialog(gm, "Characters"))
    press(gm.get_by_role("navigation"), "Ames")
    expect(gm.locator(".character .meter small")).to_have_text(["HP"])
    expect(gm.locator(".panel")).not_to_contain_text(OTHER_GAMES_POOLS)
    expect(gm.locator("nav .bar")).to_have_count(1)


def test_the_gm_sets_anything_and_sees_what_the_table_made_of_it(gm):
    thug = add_character(gm, "Thug", "Enemies")
    panel = from_list(gm, "Edit Thug", "Edit Thug")
    pools = group(panel, "Pools")
    most = character(gm, "Thug")["numbers"]["hp"][1]
    box(pools, "HP").fill("9999")
    box(pools, "Ammo").fill("7")
    box(panel, "Hidden").click()
    box(group(panel, "Statuses"), "Status").select_option("Burn")
    box(group(panel, "Next round"), "Status").select_option("Rupture")
    box(panel, "Burn").fill("4")
    accessible(gm)
    expect(box(pools, "HP")).to_have_value(str(most))
    box(panel, "Notes, for the GM only").fill("<b>Flees</b>")
    gm.keyboard.press("Escape")
    until(gm, f"view.characters['{thug}'].notes")
    now = character(gm, "Thug")
    assert (now["numbers"]["ammo"], now["hidden"], now["notes"]) == (7, True, "<b>Flees</b>")
    assert (now["statuses"], now["next_round"]) == ({"Burn": 4}, {"Rupture": 1})


def test_a_sheet_kept_in_the_roster_can_be_added_again_and_a_removal_undone(gm):
    add_character(gm, "Thug", "Enemies", "Brawler")
    window = opened(gm, "Characters")
    press(window, "Keep Thug in the roster")
    box(window, "Start from").select_option(label="Thug")
    box(window, "How many").fill("2")
    press(window, "Add")
    press(window, "Remove Thug 3")
    accessible(gm)
    until(gm, "Object.keys(view.characters).length === 2")
    press(window, "Undo")
    until(gm, "Object.keys(view.characters).length === 3")
    assert {sheet["weapons"][0]["name"] for sheet in view(gm)["sheets"].values()} == {"Sword"}
    press(window, "Drop Thug from the roster")
    until(gm, "!view.roster.Thug")


def test_options_are_explained_and_saved(gm):
    options = opened(gm, "Options", "Table options")
    expect(options).to_contain_text("A diagonal costs one square")
    box(options, "Diagonals").select_option(label="One, then two")
    box(options, "Party vision").check()
    box(options, "Table name").fill("Backstreets")
    accessible(gm)
    finish(options, "Save")
    table = view(gm)["table"]
    assert table["name"] == "Backstreets"
    assert (table["options"]["diagonals"], table["options"]["party_vision"]) == ("alternating", True)


def test_homebrew_written_from_the_picker_goes_on_a_sheet_and_works(gm):
    add_character(gm, "Vera", "Players")
    sheet = from_list(gm, "Sheet of Vera", "Vera: sheet")
    press(group(sheet, "Coat"), "Add effect")
    homebrew = write_effect(
        gm, "Bandolier", "Outfit", "At the start of combat", "A value is at most", "Gain a resource"
    )
    then = group(homebrew, "Then")
    box(then, "Resource").select_option(label="Ammo")
    box(then, "N ×").fill("3")
    expect(homebrew).to_contain_text("you gain 3N Ammo")
    accessible(gm)
    finish(homebrew, "Save")

    gm.get_by_role("searchbox").fill("bandol")
    gm.get_by_role("button", name="Bandolier").click()
    expect(group(sheet, "Coat")).to_contain_text("3 / 4 EP")
    finish(sheet, "Save")
    send(gm, {"do": "start"})
    assert character(gm, "Vera")["numbers"]["ammo"] == 8 + 3


def test_the_homebrew_editor_says_what_is_missing_and_knows_a_status_before_it_is_saved(gm):
    opened(gm, "Options", "Table options")
    homebrew = write_effect(gm, "Taser", "Weapon", "On Clash Win", "The damage is", "Give a status")
    expect(homebrew).to_contain_text("Status: Please fill")
    box(homebrew, "Status").fill("Shock")
    expect(homebrew).to_contain_text('There is no status "Shock"')
    press(homebrew, "Add status")
    box(homebrew, "Name").fill("Shock")
    press(homebrew, "Taser")
    expect(homebrew).to_contain_text("the target gains N Shock")
    expect(homebrew.locator("datalist option[value=Shock]")).to_have_count(1)

    box(homebrew, "When").select_option(label="When you gain [status]")
    expect(box(homebrew, "Status")).to_have_count(2)


def test_a_hybrid_weapon_is_offered_the_effects_of_both_kinds(gm):
    add_character(gm, "Vera", "Players")
    pistol = group(from_list(gm, "Sheet of Vera", "Vera: sheet"), "Pistol")
    box(pistol, "Form").select_option(label="Hybrid")
    add_effect(gm, pistol, "Kickback")
    expect(pistol).not_to_contain_text("Does nothing here")


def test_every_condition_and_outcome_of_the_vocabulary_can_be_drawn(gm):
    opened(gm, "Options", "Table options")
    homebrew = opened(gm, "Homebrew")
    press(homebrew, "Add status")
    press(homebrew, "Rule")
    drawn = {"If": set(), "Then": set()}
    for when in ("On Clash Win", "Always", "When you would heal HP", "When you would Panic"):
        box(homebrew, "When").select_option(label=when)
        for part, kinds in drawn.items():
            menu = homebrew.get_by_role("combobox", name=part, exact=True)
            for kind in set(menu.locator("option").all_text_contents()[1:]) - kinds:
                menu.select_option(label=kind)
                kinds.add(kind)
            expect(box(homebrew, f"{part}: kind")).to_have_count(len(kinds))
    assert [len(kinds) for kinds in drawn.values()] == [len(get_args(AnyCondition)), len(get_args(AnyOutcome))]
    expect(homebrew).not_to_contain_text("undefined")


def test_the_homebrew_editor_offers_only_what_works_at_the_chosen_moment(gm):
    opened(gm, "Options", "Table options")
    homebrew = write_effect(gm, "Jinx", "Weapon", "At the end of the round", "A value is at most", "Give a status")
    box(homebrew, "Status").fill("Burn")
    expect(homebrew).to_contain_text("you gain N Burn")
    expect(box(homebrew, "To")).not_to_contain_text("The target")
    expect(homebrew.get_by_role("combobox", name="Then", exact=True)).not_to_contain_text("Change a stat")
    expect(box(homebrew, "When")).not_to_contain_text("ability")

    box(homebrew, "When").select_option(label="Always")
    expect(homebrew).to_contain_text('"you gain N Burn" does nothing under "Always"')


def test_a_standalone_tool_and_a_spare_outfit_are_written_on_the_sheet(gm):
    vera = add_character(gm, "Vera", "Players")
    sheet = from_list(gm, "Sheet of Vera", "Vera: sheet")
    press(sheet, "Add spare outfit")
    gm.keyboard.type("Mail")
    add_effect(gm, group(sheet, "Mail"), "Magazine")
    press(sheet, "Add tool")
    gm.keyboard.type("Medkit")
    kit = group(sheet, "Medkit")
    expect(box(kit, "Stat")).to_have_count(0)
    box(kit, "Kind").select_option(label="Standalone")
    box(kit, "Stat").select_option(label="Prudence")
    box(kit, "Reusable").check()
    add_effect(gm, kit, "Regen HP")
    expect(kit).to_contain_text("1 / 2 EP")
    finish(sheet, "Save")

    saved = view(gm)["sheets"][vera]
    assert [(outfit["name"], len(outfit["effects"])) for outfit in saved["spare_outfits"]] == [("Mail", 1)]
    assert [saved["tools"][-1][key] for key in ("kind", "stat", "reusable")] == ["standalone", "prudence", True]


def test_a_mode_is_named_past_another_and_a_preset_takes_the_place_of_a_clip_size(host, visit):
    gm = create_table(visit(host), game="Rifts")
    ames = add_character(gm, "Ames", "Players")
    gun = {"name": "Pump", "clip": 8, "die": 8, "modes": {"pulse": 3}}
    send(gm, {"do": "set-sheet", "by": ames, "sheet": {"name": "Ames", "guns": [gun]}})
    sheet = from_list(gm, "Sheet of Ames", "Ames: sheet")
    sheet.locator("summary").click()
    press(sheet, "Mode")
    name = box(group(sheet, "Modes"), "Name").last
    name.press_sequentially("pulse")
    expect(sheet).to_contain_text("This name is taken.")
    press(sheet, "Save")
    assert view(gm)["sheets"][ames]["guns"][0]["modes"] == {"pulse": 3}
    name.press_sequentially(" long")
    press(sheet, "Mode")
    name.press_sequentially("5 rounds")
    box(sheet, "Preset").select_option(label="R-670")
    finish(sheet, "Save")
    saved = view(gm)["sheets"][ames]["guns"][0]
    assert saved["modes"] == {"pulse": 3, "pulse long": 1, "5 rounds": 1}
    assert (saved["preset"], saved["clip"], saved["die"]) == ("R-670", None, None)
