"""The dossier and the after-action report, in the page."""

from playwright.sync_api import expect

from support.browser.pages import answer_all, button, character, send, serious_violations, until, view

TRICKY = "</title><img src=x onerror=alert(1)>"


def shoot(gm, by, target, answer="none"):
    send(gm, {"do": "attack", "by": character(gm, by)["id"], "target": character(gm, target)["id"], "force": True})
    answer_all(gm, answer)


def test_a_spectator_reads_a_dossier_that_survives_a_reload_and_goes_with_undo(serve, visit):
    server = serve()
    gm, watcher = visit(server.links["gm"], bare=True), visit(server.links["watch"])
    send(gm, {"do": "start"})
    shoot(gm, "Vesper", "Hookhand", "block")
    watcher.reload()
    watcher.get_by_label("Turns").get_by_text("Hookhand").first.click()
    dossier = watcher.locator(".dossier")
    expect(dossier.get_by_text("Block ×1")).to_be_visible()
    expect(dossier).to_contain_text("d10")
    send(gm, {"do": "undo"})
    expect(dossier).to_have_count(0)


def test_the_report_leads_to_its_moments_and_is_saved_as_one_harmless_file(serve, visit, tmp_path):
    server = serve()
    gm, watcher = visit(server.links["gm"], bare=True), visit(server.links["watch"], phone=True)
    vesper = character(gm, "Vesper")["id"]
    send(gm, {"do": "set-table", "name": TRICKY})
    send(gm, {"do": "set-sheet", "by": vesper, "sheet": view(gm)["sheets"][vesper] | {"name": TRICKY}})
    send(gm, {"do": "start"})
    send(gm, {"do": "end-round"})
    shoot(gm, TRICKY, "Hookhand")
    for number in range(15):  # The replay plays on while the test reaches for its pause button.
        send(gm, {"do": "say", "text": str(number)})
    for id, enemy in view(gm)["characters"].items():
        if enemy["side"] == "enemies":
            send(gm, {"do": "damage", "character": id, "amount": 999})
    send(gm, {"do": "end-combat"})

    button(watcher, "After-action report").tap()
    report = watcher.locator(".after-action")
    expect(report).to_contain_text("The party wins in 2 rounds")
    expect(report.locator(".legend").first).to_contain_text(TRICKY)
    assert serious_violations(watcher) == []
    with watcher.expect_download() as saved:
        button(watcher, "Save as HTML").tap()
    file = tmp_path / "report.html"
    saved.value.save_as(file)
    told = report.locator(".legend").first.inner_text()

    button(report.locator("section").filter(has_text="The hardest hit"), "Watch").tap()
    button(watcher, "Pause the replay").tap()
    assert until(watcher, "clashgrid.past && view.combat.round") == 2
    assert not character(watcher, "Hookhand").get("defeated")

    server.kill()
    assert server.links["watch"].split("#")[1] not in file.read_text(encoding="utf-8")
    offline = watcher.context.new_page()
    offline.goto(file.as_uri())
    assert offline.title() == f"{TRICKY} - Combat 1"
    assert offline.locator(".legend").first.inner_text() == told
    assert offline.locator("img, script, link, button").count() == 0
    assert offline.locator(".pile i").last.evaluate("(piece) => getComputedStyle(piece).boxShadow") != "none"
    assert offline.locator(".piles").first.bounding_box()["height"] > 100
