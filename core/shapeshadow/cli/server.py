"""Serves the built site to this computer, or to the local network. It only ever answers."""

import argparse
import contextlib
import errno
import gzip
import hashlib
import io
import os
import socket
import threading
import time
import webbrowser
from collections.abc import Mapping
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from shapeshadow.kit.errors import PuzzleError, quoted

from .output import complain

# Browsers keep saves by address, so the port must be the same from one day to the next.
DEFAULT_PORT = 8642
_LAST_PORT = 65535
_LOOPBACK = IPv4Address("127.0.0.1")
_WHERE_TO_FIND_IT = "Its network settings show its address, such as 192.168.1.20."
_PIECE = 1 << 16
_PAUSE_WHEN_FULL = 0.1
_FULL = (
    "This computer has run out of open files, so some devices must wait their turn. "
    "To serve more at once, run `ulimit -n 4096` before this command."
)

# `mimetypes` will not do: Windows can tell it that `.js` is plain text, which browsers refuse.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/zip",
    ".zip": "application/zip",
}


class SiteFile:
    def __init__(self, path: Path) -> None:
        self.content_type = CONTENT_TYPES[path.suffix]
        self.content = path.read_bytes()
        self.etag = f'W/"{hashlib.sha256(self.content).hexdigest()[:16]}"'

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6, mtime=0)


def read_site(folder: Path) -> dict[str, SiteFile]:
    """Reads every file, by its URL path. No request reaches the disk, so none leaves the folder."""
    files = {
        f"/{path.relative_to(folder).as_posix()}": SiteFile(path)
        for path in folder.rglob("*")
        if path.suffix in CONTENT_TYPES and path.is_file() and not path.is_symlink()
    }
    return files | {"/": files["/index.html"]}


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port without a word.
    allow_reuse_address = os.name != "nt"
    request_queue_size = socket.SOMAXCONN

    def __init__(
        self,
        files: Mapping[str, SiteFile],
        port: int,
        handler: "type[SiteHandler] | None" = None,
        host: IPv4Address | IPv6Address = _LOOPBACK,
    ) -> None:
        self.files, self.host, self._has_been_full = files, host, False
        self.address_family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
        super().__init__((str(host), port), handler or SiteHandler)

    def server_bind(self) -> None:
        """Unlike the usual server, this one does not ask a name server what it is called."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    def get_request(self) -> tuple[socket.socket, Any]:
        """With no file to spare, a connection stays in the queue. Trying at once would spin."""
        try:
            return self.socket.accept()
        except OSError as error:
            if error.errno in {errno.EMFILE, errno.ENFILE}:
                if not self._has_been_full:
                    complain(_FULL)
                self._has_been_full = True
                time.sleep(_PAUSE_WHEN_FULL)
            raise

    @property
    def url(self) -> str:
        """Where the server listens on every address, this gives the computer's own."""
        if self.host.version == 6:
            name = f"[{'::1' if self.host.is_unspecified else self.host}]"
        else:
            name = str(_LOOPBACK if self.host.is_unspecified else self.host)
        return f"http://{name}:{self.server_port}/"


class _TimedReader(io.RawIOBase):
    """A socket's own timeout begins again with each byte. This one is for all of them together."""

    def __init__(self, connection: socket.socket, seconds: float) -> None:
        self._connection, self._deadline = connection, time.monotonic() + seconds

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:  # noqa: ANN401 - Python 3.11 has no type for a buffer
        self._connection.settimeout(max(self._deadline - time.monotonic(), 0.001))
        return self._connection.recv_into(buffer)


class SiteHandler(BaseHTTPRequestHandler):
    """Each connection holds one of the computer's files, so it gets one answer and is closed."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer
    seconds_to_ask: float = 10
    seconds_for_a_piece: float = 60
    """A slow download may take any time, as long as it goes on."""

    def setup(self) -> None:
        super().setup()
        self.rfile.close()
        self.rfile = io.BufferedReader(_TimedReader(self.connection, self.seconds_to_ask))

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A closed tab is no error.
            super().handle()

    def do_GET(self) -> None:
        self.connection.settimeout(self.seconds_for_a_piece)
        path = unquote(self.path.partition("?")[0])
        if (file := self.server.files.get(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        unchanged = self.headers.get("If-None-Match") == file.etag
        compress = "gzip" in self.headers.get("Accept-Encoding", "")
        body = file.gzipped if compress else file.content
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        # An asset's folder is named for its content, so it never changes.
        lasting = path.startswith("/assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Connection", "close")
        self.send_header("Content-Type", file.content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", file.etag)
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("X-Content-Type-Options", "nosniff")
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), _PIECE):
            self.wfile.write(body[start : start + _PIECE])

    do_HEAD = do_GET  # noqa: N815 - the name that http.server looks for

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Logs nothing, so that requests do not fill the terminal."""


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=str(_LOOPBACK),
        metavar="ADDRESS",
        help="this computer's address on the local network, to let other devices open the app",
    )
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"default: {DEFAULT_PORT}; 0 takes any free port. Saves are kept by port.",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def serve(folder: Path, options: argparse.Namespace) -> None:
    host, port = _read_host(options.host), options.port
    if not 0 <= port <= _LAST_PORT:
        raise PuzzleError(f"A port is a number from 0 to {_LAST_PORT}, not {port}.")
    files = read_site(folder)
    try:
        server = SiteServer(files, port, host=host)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise PuzzleError(f"{host} is not this computer. {_WHERE_TO_FIND_IT}") from None
        raise PuzzleError(f"Cannot listen on port {port} ({error}). Try another --port.") from None
    print(f"Shape & Shadow is at {server.url} (Ctrl+C stops it)")
    print(who_can_open(host, server.server_port), flush=True)
    if not options.no_open:
        # In a thread, because a text browser would otherwise block the server it is waiting for.
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def who_can_open(host: IPv4Address | IPv6Address, port: int) -> str:
    if host.is_loopback:
        return "Only this computer can open it. For a class, add --host and its network address."
    if host.is_unspecified:
        return (
            f"Other devices can open it at http://<this computer's address>:{port}/.\n"
            f"{_WHERE_TO_FIND_IT} Open it there yourself too, so that your links work for them."
        )
    return "Every device on this network can open it, for as long as this runs."


def _read_host(text: str) -> IPv4Address | IPv6Address:
    """A name would have to be looked up, so only numbers are taken."""
    address = text.strip().strip("[]")
    try:
        return _LOOPBACK if address.lower() == "localhost" else ip_address(address)
    except ValueError:
        refusal = f"--host takes this computer's address in numbers, not {quoted(text)}."
        raise PuzzleError(f"{refusal} {_WHERE_TO_FIND_IT}") from None
