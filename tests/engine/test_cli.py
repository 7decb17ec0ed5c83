import errno
import gzip
import http.client
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import shapeshadow
from shapeshadow.cli.main import main
from shapeshadow.cli.server import SiteServer, read_site
from tools.project import CORE

from .tab import EVERY_LEVEL, LEVEL_NAMES


def test_the_public_surface():
    assert shapeshadow.__all__ == [
        *("Description", "Folded", "PuzzleError", "Solution"),
        *("deal", "fold", "solve", "views", "views_svg", "worksheet"),
    ]


def test_solve_as_json(capsys):
    assert (
        main(
            ["solve", "--front", "3", "2", "2", "--side", "2,3,2", "--top", "001/101/111", "--json"]
        )
        == 0
    )
    answer = json.loads(capsys.readouterr().out)
    assert (answer["solids"], answer["fewest"], answer["most"]) == (8, 10, 13)
    assert answer["fewest_build"] == [[0, 0, 2], [3, 0, 1], [1, 2, 1]]


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        (
            "solve --front 322 --side 232 --top 001/101/111 --blocks 10",
            0,
            "fewest-f322-s232-t001101111",
        ),
        ("solve --front 32 --side 22", 1, "tallest stack"),
        ("solve --front 32 --side 22 --json", 1, '"solids": 0'),
        ("solve --front 3x --side 22", 2, "“3x”"),
        ("solve --front 111111111 --side 1", 2, "the most is 8"),
        ("deal chess", 2, "tilt-maze"),
        ("deal shadow-match --mode totals --level tight", 2, "easy, medium, hard or expert"),
        ("deal block-fit --count 0", 2, "1 to 10,000"),
        ("worksheet --count 49 -o unused.html", 2, "1 to 48"),
        ("worksheet -o no/such/folder.html", 2, "Cannot write"),
    ],
)
def test_exit_status_and_message(capsys, command, status, words):
    assert main(command.split()) == status
    assert words in capsys.readouterr()[status == 2]


@pytest.mark.parametrize(("game", "level"), EVERY_LEVEL, ids=LEVEL_NAMES)
def test_deal_prints_the_same_playable_ids_as_the_api(capsys, game, level):
    assert (
        main(
            [
                "deal",
                game.slug.replace("-", " ").title(),
                "--mode",
                level.mode.slug.upper(),
                "--level",
                level.name.slug,
                "--seed",
                "7",
                "--count",
                "2",
            ]
        )
        == 0
    )
    lines = capsys.readouterr().out.splitlines()
    assert lines == shapeshadow.deal(
        game.slug, mode=level.mode.slug, level=level.name.slug, seed=7, count=2
    )
    assert [game.boards.id_of(game.boards.parse(line)) for line in lines] == lines


def test_worksheet_writes_a_page(tmp_path):
    assert (
        main(["worksheet", "--mode", "fewest", "--seed", "1", "-o", str(tmp_path / "w.html")]) == 0
    )
    assert (tmp_path / "w.html").read_text(encoding="utf-8") == shapeshadow.worksheet(
        mode="fewest", seed=1
    )


def test_the_server_compresses_sets_types_and_stays_inside_the_site(tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    (site := tmp_path / "site").mkdir()
    types = {
        "index.html": "text/html",
        "a.js": "text/javascript",
        "a.mjs": "text/javascript",
        "a.wasm": "application/wasm",
    }
    for name in types:
        (site / name).write_text(name)
    with SiteServer(read_site(site), 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def get(path):
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            return connection.getresponse()

        assert server.server_address[0] == "127.0.0.1"
        for name, kind in types.items():
            reply = get(f"/{name}?x=1")
            assert (reply.headers.get_content_type(), gzip.decompress(reply.read())) == (
                kind,
                name.encode(),
            )
        assert {
            get(path).status for path in ("/../secret.txt", "/%2e%2e/secret.txt", "/..\\secret.txt")
        } == {404}
        server.shutdown()


def test_a_worksheet_is_not_passed_off_as_a_pdf(tmp_path, capsys):
    assert main(["worksheet", "-o", str(tmp_path / "sheet.PDF")]) == 2
    assert ("print to PDF" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])


def test_a_level_of_another_mode_names_that_mode(capsys):
    assert main(["deal", "shadow-match", "--level", "hard"]) == 2
    assert "the mode fewest or totals" in capsys.readouterr().err


def run_command(*arguments, before="", **options):
    """The command in a process of its own, after a line of set-up."""
    script = f"import sys\n{before}\nfrom shapeshadow.cli.main import main\nsys.exit(main())"
    environment = {**os.environ, "PYTHONPATH": str(CORE), **options.pop("env", {})}
    return subprocess.run(
        [sys.executable, "-B", "-c", script, *arguments],
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        env=environment,
        check=False,
    )


def test_a_write_that_fails_midway_leaves_the_old_sheet(tmp_path, monkeypatch, capsys):
    def fill_the_disk(path, text, **_):
        path.write_bytes(text[:4096].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    (sheet := tmp_path / "sheet.html").write_text("old")
    monkeypatch.setattr(Path, "write_text", fill_the_disk)
    assert main(["worksheet", "-o", str(sheet)]) == 2
    assert f"Cannot write {sheet}: No space left" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), sheet.read_text()) == ([sheet], "old")


@pytest.mark.posix
def test_a_new_sheet_keeps_the_link_and_permissions_of_the_old(tmp_path):
    (sheet := tmp_path / "sheet.html").touch(0o600)
    (link := tmp_path / "link.html").symlink_to(sheet)
    assert main(["worksheet", "-o", str(link)]) == 0
    assert (link.is_symlink(), sheet.stat().st_mode & 0o777) == (True, 0o600)
    assert sheet.read_text(encoding="utf-8").startswith("<!doctype")


@pytest.mark.posix
def test_a_sheet_can_go_down_a_pipe():
    assert run_command("worksheet", "-o", "/dev/stdout").stdout.startswith(b"<!doctype")


@pytest.mark.parametrize("command", ["solve --front 1 --side 1", "deal block-fit"])
def test_output_that_cannot_be_written_is_not_taken_for_no_solid(tmp_path, command):
    (file := tmp_path / "out").touch()
    with file.open("rb") as read_only:
        done = run_command(*command.split(), stdout=read_only)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"Cannot write the output" in done.stderr


def test_a_plain_encoding_gets_plain_punctuation():
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    clash = run_command("solve", "--front=21", "--side=21", "--top=01/10", env=ascii_only)
    assert (clash.returncode, b"top view's squares" in clash.stdout) == (1, True)
    assert b'"3x"' in run_command("solve", "--front=3x", "--side=1", env=ascii_only).stderr


def test_ctrl_c_ends_quietly():
    interrupt = (
        "import shapeshadow, signal; "
        "shapeshadow.deal = lambda *_, **__: signal.raise_signal(signal.SIGINT)"
    )
    done = run_command("deal", "block-fit", before=interrupt)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        ("deal", {"game": "block-fit", "count": "3"}, "“count”"),
        ("deal", {"game": "block-fit", "count": 2.0}, "“count”"),
        ("deal", {"game": "block-fit", "seed": None}, "“seed”"),
        ("deal", {"game": "block-fit", "level": 2}, "“level”"),
        ("deal", {"game": None}, "“game”"),
        ("worksheet", {"paper": 4}, "“paper”"),
        ("worksheet", {"mode": ["totals"]}, "“mode”"),
        ("worksheet", {"count": None}, "“count”"),
        ("solve", {"front": "1", "side": "1", "top": 5}, "top view"),
        ("solve", {"front": "1", "side": "1", "top": [None]}, "top view"),
        ("solve", {"front": None, "side": "1"}, "at least two"),
        ("solve", {"front": "1", "side": [1.5]}, "side view"),
        ("solve", {"front": "1", "side": "1", "blocks": [1]}, "cube count"),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_puzzle_error(function, arguments, cause):
    with pytest.raises(shapeshadow.PuzzleError, match=cause):
        getattr(shapeshadow, function)(**arguments)
