import compileall
import gc
import os
import sys

from support import ROOT

sys.dont_write_bytecode = False  # Or each worker of each run rewrites the assertions of every test anew.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads spin in each process that imports numpy.


def pytest_sessionstart(session):
    """The tests start hundreds of processes. Where Python is told to keep no bytecode, each would compile it all."""
    if not hasattr(session.config, "workerinput"):
        for folder in ("rules", "server", "tests/support"):
            compileall.compile_dir(ROOT / folder, quiet=1)


def pytest_collection_finish():
    """Modules, tests and the histories that they share live for the whole run, so the collector need seldom look."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)
