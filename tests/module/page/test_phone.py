"""On a phone, all that a decision needs is in view together, upright and on its side."""

import pytest
from playwright.sync_api import expect

from support.browser.pages import (
    answer_all,
    button,
    character,
    offer,
    send,
    serious_violations,
    tap_square,
    until,
    view,
)
from support.browser.visibility import in_full_view, overlap, token_in_view


@pytest.mark.parametrize(("width", "height"), [(390, 800), (360, 640), (800, 390)])
def test_aiming_answering_and_moving_keep_their_warnings_odds_and_buttons_in_view(serve, visit, width, height):
    server = serve()
    gm = visit(server.links["gm"])
    ids = {found["name"]: id for id, found in view(gm)["characters"].items()}
    send(gm, {"do": "start"})
    send(gm, {"do": "place", "character": ids["Brand"], "at": [5, 7]})
    gm.set_viewport_size({"width": width, "height": height})
    turns = gm.get_by_role("navigation")
    in_full_view(button(turns, "Vesper"), *turns.locator(".orders button").all())
    phone = visit(server.links["players"]["Vesper"], phone=True, viewport={"width": width, "height": height})
    in_full_view(offer(phone, "Plain attack"), offer(phone, "Falling Star"), button(phone, "End turn"))

    aim_through_an_ally(phone)
    send(gm, {"do": "attack", "by": ids["Lookout"], "target": ids["Vesper"], "force": True})
    read_the_answers(phone)
    answer_all(gm)
    send(gm, {"do": "place", "character": ids["Hookhand"], "at": [3, 7]})
    leave_an_enemys_reach(phone)

    phone.evaluate("clashgrid.send({ do: 'start' })")
    assert not overlap(phone.get_by_role("alert"), phone.get_by_role("navigation"))
    assert not overlap(phone.get_by_role("alert"), phone.locator(".panel"))
    assert phone.evaluate("document.documentElement.scrollWidth") == width


def test_an_attack_with_more_choices_than_fit_scrolls_them_and_keeps_its_odds_and_button(serve, visit):
    links = serve().links
    gm = visit(links["gm"], bare=True)
    for command in ("start", "end-turn", "end-turn"):
        send(gm, {"do": command})
    phone = visit(links["players"]["Juno"], phone=True, viewport={"width": 360, "height": 640})
    offer(phone, "Hip Shot").tap()
    button(phone, "Automatic Fire: 2 strikes").tap()
    button(phone.get_by_role("group", name="Targets"), "Hookhand").tap()
    phone.get_by_label("Ammo Tool, die 2").select_option("Slug")
    button(phone, "Strike 2").tap()
    expect(button(phone, "Strike 2")).to_have_attribute("aria-pressed", "true")
    in_full_view(phone.get_by_role("group", name="Odds"), button(phone, "Attack"))
    assert token_in_view(phone, "Hookhand")


def aim_through_an_ally(phone):
    offer(phone, "Falling Star").tap()
    target = button(phone.get_by_role("group", name="Targets"), "Bruiser")
    target.tap()
    expect(phone.locator(".warning")).to_have_text("This strikes Brand, an ally.")
    expect(phone.locator(".against b")).to_have_text("Bruiser")
    expect(phone.locator(".caveat")).to_contain_text("plain")
    in_full_view(target, phone.get_by_role("group", name="Odds"), phone.locator(".warning"), button(phone, "Attack"))
    assert token_in_view(phone, "Bruiser")
    assert token_in_view(phone, "Vesper")
    assert serious_violations(phone) == []

    # A second pick would fire, but past a warning only the button does.
    tap_square(phone, *character(phone, "Bruiser")["at"])
    assert character(phone, "Vesper")["numbers"]["ammo"] == 4
    button(phone, "Cancel").tap()


def read_the_answers(phone):
    question = phone.get_by_role("dialog", name="Your answer")
    expect(offer(phone, "Take the hit")).to_contain_text("Take ")
    expect(question.locator(".odds")).to_have_count(6)
    title = question.get_by_role("heading", name="Lookout attacks Vesper with Carbine")
    in_full_view(title, question.locator(".caveat"), *question.locator("button.offer").all())
    assert token_in_view(phone, "Vesper")
    assert token_in_view(phone, "Lookout")


def leave_an_enemys_reach(phone):
    until(phone, "!view.waiting")
    for _ in range(2):
        tap_square(phone, 0, 7)
    expect(phone.locator(".warning")).to_contain_text("Opportunity Attack from Hookhand")
    in_full_view(phone.locator(".warning"), button(phone, "Move here"))
    assert not view(phone)["waiting"]
