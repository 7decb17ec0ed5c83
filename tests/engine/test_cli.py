import gzip
import http.client
import json
import threading

import pytest

import shapeshadow
from shapeshadow.cli.main import main
from shapeshadow.cli.server import SiteServer, read_site

from .tab import EVERY_LEVEL, LEVEL_NAMES


def test_the_public_surface():
    assert shapeshadow.__all__ == ["PuzzleError", "Solution", "deal", "solve", "worksheet"]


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
                game.title,
                "--mode",
                level.mode.upper(),
                "--level",
                level.name,
                "--seed",
                "7",
                "--count",
                "2",
            ]
        )
        == 0
    )
    lines = capsys.readouterr().out.splitlines()
    assert lines == shapeshadow.deal(game.slug, mode=level.mode, level=level.name, seed=7, count=2)
    assert [game.board_id(game.parse(line)) for line in lines] == lines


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
