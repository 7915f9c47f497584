"""A browser context that is lent again keeps nothing of the test before."""

LEFT_OVER = """async () => ({
    stored: localStorage.left ?? null,
    granted: (await navigator.permissions.query({ name: "clipboard-read" })).state === "granted",
    year: new Date().getFullYear() > 2000 ? "now" : "faked",
})"""


def test_storage_permissions_and_a_faked_clock_are_gone(profiles, serve, visit):
    link, clean = serve().links["watch"], {"stored": None, "granted": False, "year": "now"}
    first = visit(link)
    first.evaluate("localStorage.left = 'over'")
    first.context.grant_permissions(["clipboard-read"])
    profiles.take_back()

    second = visit(link)
    assert second.context == first.context
    assert second.evaluate(LEFT_OVER) == clean
    second.clock.set_fixed_time(0)
    assert second.evaluate(LEFT_OVER)["year"] == "faked"
    profiles.take_back()
    assert visit(link).evaluate(LEFT_OVER) == clean
