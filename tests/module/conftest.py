from contextlib import ExitStack
from itertools import count

import pytest

from support.browser.pages import chromium
from support.browser.profiles import ONE_PROCESS_A_CONTEXT, Profiles
from support.browser.thrift import FEW_FRAMES, UNPAINTED
from support.server.forked import ForkedServer
from support.server.ports import usual_port

STILL = {"reduced_motion": "reduce", "script": FEW_FRAMES + UNPAINTED}
ANIMATED = {"script": UNPAINTED}
_TO_LOOPBACK = ("--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server")
_FEWER_PROCESSES = ("--in-process-gpu", "--enable-features=NetworkServiceInProcess2")


# Playwright runs an event loop of its own, which must be gone before another folder's async tests begin.
@pytest.fixture(scope="package")
def browser():
    """Every name leads to loopback."""
    with chromium(*_TO_LOOPBACK, *_FEWER_PROCESSES, *ONE_PROCESS_A_CONTEXT) as launched:
        yield launched


@pytest.fixture(scope="package")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def serve(tmp_path):
    """Starts a server, with the arguments of `Server`."""
    numbers = count()

    def start(*arguments, **options):
        number = next(numbers)
        options.setdefault("port", None if number else usual_port())
        return stack.enter_context(ForkedServer(tmp_path / f"server{number}", *arguments, **options))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def visit(profiles, serve):
    """Opens a link in a browser context of its own. A script error on any page fails the test.

    Nothing glides or slides, unless a page is opened with `animated=True`. A screenshot is taken within `painted`.
    With `bare=True`, it has only the connection.
    """
    yield lambda link, animated=False, **options: profiles.open(link, **(ANIMATED if animated else STILL) | options)
    assert profiles.take_back() == []
