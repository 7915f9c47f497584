from contextlib import ExitStack
from itertools import count

import pytest

from support.browser.pages import chromium, open_page
from support.server.forked import ForkedServer

# With no graphics card, frames are most of a page's work. So a running animation gets three a second, while a frame
# that answers an event comes at once, and brings the animation's along.
FEW_FRAMES = """{
    const request = requestAnimationFrame;
    const held = [];
    let inFrame = false;
    const frame = (callback) => (now) => {
        inFrame = true;
        try { callback(now); } finally { inFrame = false; }
    };
    const release = () => held.splice(0).forEach((callback) => request(frame(callback)));
    window.requestAnimationFrame = (callback) => {
        held.push(callback);
        if (inFrame) setTimeout(release, 333);
        else release();
    };
}"""
STILL = {"reduced_motion": "reduce", "script": FEW_FRAMES}


# Playwright runs an event loop of its own, which must be gone before another folder's async tests begin.
@pytest.fixture(scope="package")
def browser():
    """Every name leads to loopback."""
    with chromium("--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server") as launched:
        yield launched


@pytest.fixture
def serve(tmp_path):
    """Starts a server, with the arguments of `Server`."""
    numbers = count()
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(
            ForkedServer(tmp_path / f"server{next(numbers)}", *arguments, **options)
        )


@pytest.fixture
def visit(browser, serve):
    """Opens a link in a browser context of its own. A script error on any page fails the test.

    Nothing glides or slides, unless a page is opened with `animated=True`.
    """
    errors = []

    def open_link(link, animated=False, **options):
        return open_page(browser, link, errors, **({} if animated else STILL), **options)

    yield open_link
    for context in browser.contexts:
        context.close()
    assert errors == []
