"""What a browser downloads to open the page."""

import gzip

from support.browser.pages import button, character, send, until, view

DOWNLOADS = """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter(({ name }) => !/\\/(api|socket\\.io)\\//.test(name))
    .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""
BUDGET = 100_000


def downloads_of(page):
    """Gzipped, as a page on plain HTTP gets them."""
    button(page, "Draw").wait_for()
    page.locator(".portrait .emblem path[d^=M]").first.wait_for()
    page.wait_for_load_state("networkidle")
    return {name: len(gzip.compress(page.request.get(name).body())) for name, _ in page.evaluate(DOWNLOADS)}


def test_a_player_first_loads_under_100_kb_gzipped_and_none_of_the_gms_editors(serve, visit):
    page = visit(serve().links["players"]["Juno"])
    downloads = downloads_of(page)
    assert 30_000 < sum(downloads.values()) < BUDGET
    assert not any("/chunk-" in name for name in downloads), "nothing that the page needs at once is split off"
    assert not any("api/seats" in page.request.get(name).text() for name in downloads)


def test_a_browser_that_takes_brotli_gets_a_smaller_script_and_style_sheet(serve, visit):
    page = visit(serve().links["players"]["Juno"])
    gzipped = downloads_of(page)
    sent = {name: size for name, size in page.evaluate(DOWNLOADS) if "/app-" in name or "/style-" in name}
    assert len(sent) == 2
    assert all(size < 0.95 * gzipped[name] for name, size in sent.items())


def test_one_who_comes_in_mid_combat_is_in_budget_and_sees_the_blow_that_fetches_the_show(serve, visit):
    links = serve().links
    gm = visit(links["gm"], bare=True)
    send(gm, {"do": "start"})
    page = visit(links["players"]["Juno"], animated=True)
    assert view(page)["combat"]
    assert sum(downloads_of(page).values()) < BUDGET

    page.evaluate("window.moments = []; Hooks.on('moment', ({ kind }) => moments.push(kind))")
    send(gm, {"do": "damage-group", "characters": [character(gm, "Juno")["id"]], "pool": "hp", "amount": 3})
    until(page, "moments.length")
