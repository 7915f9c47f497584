import compileall

from support import ROOT


def pytest_sessionstart(session):
    """The tests start hundreds of processes. Where Python is told to keep no bytecode, each would compile it all."""
    if not hasattr(session.config, "workerinput"):
        for folder in ("rules", "server", "tests/support"):
            compileall.compile_dir(ROOT / folder, quiet=1)
