"""`serve --host`, on loopback addresses alone, and what the page says of links to this computer."""

import argparse
import errno
import http.client
import os
import re
import socket
import subprocess
import sys
import time
from ipaddress import ip_address

import pytest

from shapeshadow import PuzzleError
from shapeshadow.cli.server import (
    SiteHandler,
    SiteServer,
    add_server_options,
    read_site,
    serve,
    who_can_open,
)
from tools.project import CORE

from .tab import CLASSIC, Tab

LARGE = 32_000_000
"""This is more than a connection's buffers hold."""

# The audit hook reports each look-up and each outward connection that the server makes.
SERVER = """
import argparse, pathlib, sys
from shapeshadow.cli.server import add_server_options, serve
OUTWARD = ("socket.connect", "socket.sendto", "socket.get")
sys.addaudithook(lambda event, _: event.startswith(OUTWARD) and print(event, flush=True))
add_server_options(parser := argparse.ArgumentParser())
serve(pathlib.Path.cwd(), parser.parse_args())
"""


def start(folder, host):
    (folder / "index.html").write_text("the app")
    return subprocess.Popen(
        [sys.executable, "-c", SERVER, "--no-open", "--port", "0", "--host", host],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(CORE), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@pytest.mark.parametrize("typed", ["127.0.0.1", "LocalHost "])
def test_the_server_answers_at_the_address_that_it_prints_and_contacts_nothing(tmp_path, typed):
    with start(tmp_path, typed) as server:
        try:
            host, port = re.search(r"http://(.+):(\d+)/", server.stdout.readline()).groups()
            connection = http.client.HTTPConnection(host, int(port))
            connection.request("GET", "/")
            assert (host, connection.getresponse().read()) == ("127.0.0.1", b"the app")
        finally:
            server.terminate()
        assert server.stdout.read().splitlines() == [who_can_open(ip_address(host), port)]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ((), "127.0.0.1"),
        (("--host", "192.168.1.20"), "192.168.1.20"),
        (("--host", "0.0.0.0"), "0.0.0.0"),
    ],
)
def test_the_server_asks_for_the_address_that_it_is_given_and_no_other(
    tmp_path, monkeypatch, typed, address
):
    def refuse(_socket, wanted):
        asked.append(wanted)
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    asked = []
    monkeypatch.setattr(socket.socket, "bind", refuse)
    (tmp_path / "index.html").write_text("the app")
    add_server_options(parser := argparse.ArgumentParser())
    with pytest.raises(PuzzleError, match=f"{address} is not this computer"):
        serve(tmp_path, parser.parse_args([*typed, "--port", "80"]))
    assert asked == [(address, 80)]


@pytest.fixture
def server(tmp_path):
    """It answers one connection for each `handle_request`, and its handlers may be made hasty."""
    (tmp_path / "index.html").write_text("the app")
    (tmp_path / "large.wasm").write_bytes(bytes(LARGE))
    with SiteServer(read_site(tmp_path), 0) as server:
        server.daemon_threads = False  # Closing the server then waits for its handlers.
        yield server


@pytest.fixture
def device(server):
    with socket.create_connection(server.server_address, timeout=60) as connection:
        yield connection


def all_that_comes(device):
    with device.makefile("rb") as stream:
        return stream.read()


@pytest.mark.parametrize("path", ["/", "/missing"])
def test_a_connection_is_closed_once_it_is_answered(server, device, monkeypatch, path):
    monkeypatch.setattr(SiteHandler, "seconds_to_ask", 600)
    device.sendall(f"GET {path} HTTP/1.1\r\nConnection: keep-alive\r\n\r\n".encode())
    server.handle_request()
    assert b"Connection: close" in all_that_comes(device)


def test_a_connection_that_asks_nothing_is_closed(server, device, monkeypatch):
    monkeypatch.setattr(SiteHandler, "seconds_to_ask", 0.05)
    server.handle_request()
    assert all_that_comes(device) == b""


def test_a_request_that_trickles_without_end_is_dropped(server, device, monkeypatch):
    def is_dropped_after_a_byte():
        try:
            device.sendall(b"x")
            return device.recv(1) == b""
        except (TimeoutError, ConnectionError) as error:
            return isinstance(error, ConnectionError)

    monkeypatch.setattr(SiteHandler, "seconds_to_ask", 0.3)
    server.handle_request()
    device.settimeout(0.01)
    assert any(is_dropped_after_a_byte() for _ in range(3000))


def test_a_download_that_has_stopped_is_dropped(server, device, monkeypatch):
    monkeypatch.setattr(SiteHandler, "seconds_for_a_piece", 0.05)
    device.sendall(b"GET /large.wasm HTTP/1.1\r\n\r\n")
    server.handle_request()
    server.server_close()
    assert 0 < len(all_that_comes(device)) < LARGE


def test_a_download_may_outlast_the_time_to_ask_and_is_timed_piece_by_piece(
    server, device, monkeypatch
):
    def note(connection, piece):
        waits.append((len(piece), connection.gettimeout()))
        send(connection, piece)

    device.sendall(b"GET /large.wasm HTTP/1.1\r\n\r\n")
    waits, send = [], socket.socket.sendall
    monkeypatch.setattr(socket.socket, "sendall", note)
    monkeypatch.setattr(SiteHandler, "seconds_to_ask", 0)
    server.handle_request()
    assert all_that_comes(device).endswith(b"\r\n\r\n" + bytes(LARGE))
    assert max(size / seconds for size, seconds in waits) < 2000  # Bytes a second are enough.


def test_with_no_file_to_spare_the_server_says_so_once_and_rests_and_then_goes_on(
    server, device, monkeypatch, capsys
):
    def refuse(_socket):
        raise OSError(errno.EMFILE, "Too many open files")

    device.sendall(b"GET / HTTP/1.1\r\n\r\n")
    with monkeypatch.context() as patch:
        patch.setattr(socket.socket, "accept", refuse)
        patch.setattr(time, "sleep", (rests := []).append)
        for _ in range(3):
            server.handle_request()
    assert (capsys.readouterr().err.count("run out of open files"), len(rests)) == (1, 3)
    server.handle_request()
    assert all_that_comes(device).endswith(b"the app")


@pytest.mark.parametrize("host", ["school-pc", "127.0.0.1:80", "http://127.0.0.1/", ""])
def test_a_host_that_is_not_in_numbers_is_refused_without_a_look_up(tmp_path, host):
    output, _ = start(tmp_path, host).communicate()
    assert f"address in numbers, not “{host}”" in output
    assert "socket." not in output


def test_the_server_says_who_can_open_it():
    said = [who_can_open(ip_address(host), 80) for host in ("::1", "192.168.1.20", "0.0.0.0")]
    assert [words.split(" can ")[0] for words in said] == [
        "Only this computer",
        "Every device on this network",
        "Other devices",
    ]


@pytest.mark.parametrize(
    ("site", "is_local"),
    [
        ("http://127.0.0.1:8642/", True),
        ("http://127.0.0.2/app/", True),
        ("http://localhost:8000/", True),
        ("http://[::1]:8642/", True),
        ("http://0.0.0.0:8642/", True),
        ("http://192.168.1.20:8642/", False),
        ("https://localhost.example.test/", False),
        ("https://example.test/127.0.0.1/", False),
    ],
)
def test_a_link_to_this_computer_comes_with_a_warning(site, is_local):
    tab = Tab(CLASSIC)
    tab.context["site"] = site
    assert ("only on this computer" in tab.press("share").dialog.text) == is_local
