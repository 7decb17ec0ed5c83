"""A plain static host that a test can break in chosen ways."""

import hashlib
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tools.project import DIST


class Host(ThreadingHTTPServer):
    """Like many hosts, it redirects index.html to its folder and knows no type for wasm."""

    request_queue_size = 64

    def __init__(self, *prefixes, folder=DIST, cache_control="no-cache", has_index=True):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.prefixes, self.folder, self.cache_control = prefixes or ("/",), folder, cache_control
        self.has_index = has_index
        # A file name, to "missing", "cut", "damaged", an Event to wait for halfway, or a function
        # to call when it is asked for.
        self.faults = {}
        self.requests, self.downloads = [], []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + self.prefixes[0]
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Browsers hang up whenever they like."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        prefix = next((p for p in host.prefixes if path.startswith(p)), "/nowhere")
        file = host.folder / (path.removeprefix(prefix) or "index.html").lstrip("/")
        host.requests.append(file.name)
        fault = host.faults.get(file.name)
        if callable(fault):
            fault()
        if path.endswith("/") and not host.has_index:
            return self._reply(404)
        if path.endswith("/index.html") and host.has_index:
            return self._reply(301, Location="./")
        if fault == "missing" or not (path.startswith(prefix) and file.is_file()):
            return self._reply(404)
        body = file.read_bytes()
        body = body[: len(body) // 2] if fault == "cut" else body
        body = body[::-1] if fault == "damaged" else body
        headers = {
            "ETag": f'"{hashlib.md5(body).hexdigest()}"',
            "Cache-Control": host.cache_control,
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self._reply(304, **headers)
        kind = "text/javascript" if file.suffix == ".js" else mimetypes.guess_type(file)[0]
        headers["Content-Type"] = (
            kind if kind and file.suffix != ".wasm" else "application/octet-stream"
        )
        host.downloads.append(file.name)
        self._reply(200, len(body), **headers)
        self.wfile.write(body[: len(body) // 2])
        if isinstance(fault, threading.Event):
            fault.wait(60)
        return self.wfile.write(body[len(body) // 2 :])

    def _reply(self, status, length=0, **headers):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": length}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
