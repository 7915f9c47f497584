"""`clashgrid` in a process that is forked from one which has already imported it, as importing is most of a start.

A test of what a fresh interpreter imports, or of a changed installation, takes `support.server.process` instead.
"""

import multiprocessing
import os
import pkgutil
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from clashgrid.rules.grid import bulk
from clashgrid.server import cli
from support.server.process import Server

_PRELOADED = [
    *("pytest", "numpy", "segno", "uvloop"),
    *(f"{folder.__name__}.{each.name}" for folder in (cli, bulk) for each in pkgutil.iter_modules(folder.__path__)),
]
_CONTEXT = multiprocessing.get_context("forkserver" if hasattr(os, "fork") else "spawn")
_CONTEXT.set_forkserver_preload(_PRELOADED)


def _run(arguments, folder, environment, outputs):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in enumerate(outputs, start=1):
        with path.open("ab") as output:
            os.dup2(output.fileno(), stream)
    cli.main(arguments, prog_name="clashgrid")


class _Process(_CONTEXT.Process):
    """With the methods of `subprocess.Popen` that it lacks."""

    @property
    def returncode(self):
        return self.exitcode

    def poll(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self.join(timeout)
        assert self.exitcode is not None, "The process did not end."
        return self.exitcode


def _forked(arguments, folder, outputs, **environment):
    process = _Process(target=_run, args=(arguments, folder, {**os.environ, **environment}, outputs))
    process.start()
    return process


def clashgrid(*arguments):
    """Run a command to its end."""
    arguments = list(map(str, arguments))
    with TemporaryDirectory() as scratch:
        outputs = [Path(scratch, name) for name in ("stdout", "stderr")]
        process = _forked(arguments, Path.cwd(), outputs)
        try:
            status = process.wait(60)
        finally:
            process.kill()
        return CompletedProcess(arguments, status, *(path.read_text(encoding="utf-8") for path in outputs))


class ForkedServer(Server):
    def launch(self, arguments, **environment):
        return _forked(arguments, self.folder, [self.folder / "output.txt"] * 2, **environment)
