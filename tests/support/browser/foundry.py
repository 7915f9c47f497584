"""A stand-in for Foundry's server: it serves the built module, and puts every client's writes in one order."""

import io
import json
import mimetypes
import threading
import zipfile
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from clashgrid.server.files.foundry_module import archive
from support import ROOT
from support.server.ports import usual_port

PAGE = ROOT / "tests/module/foundry/stand-in"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        if path.startswith("/writes/"):
            self._reply(json.dumps(self.server.writes_after(int(path.rpartition("/")[2]))).encode())
        elif path in _files():
            self._reply(_files()[path], mimetypes.guess_type(path)[0])
        else:
            self.send_error(404)

    def do_POST(self):
        self.server.write(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self._reply(b"")

    def _reply(self, body, kind="application/json"):
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", kind or "text/plain")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@cache
def _files():
    module = zipfile.ZipFile(io.BytesIO(archive()))
    built = {f"/modules/{name}": module.read(name) for name in module.namelist()}
    return built | {f"/{path.name}": path.read_bytes() for path in PAGE.iterdir()}


class Foundry(ThreadingHTTPServer):
    """`writes` is the whole world, as every user can read it."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", usual_port(1)), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.writes = []
        self._written = threading.Condition()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def write(self, write):
        with self._written:
            self.writes.append(write)
            self._written.notify_all()

    def writes_after(self, count):
        with self._written:
            self._written.wait_for(lambda: len(self.writes) > count, 2)
            return self.writes[count:]

    def create(self, kind, parent=None, **data):
        self.write({"action": "create", "kind": kind, "parent": parent, "data": data})

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
