"""What is drawn, read back from the markup and compared with the oracles."""

import re

import pytest

from shapeshadow import deal, worksheet

from . import oracles
from .reasoning import Clues
from .tab import BY_SLUG, CLASSIC, LEVEL_NAMES, PUZZLE_LEVELS, Tab, soup

MODES = [("classic", "any"), ("fewest", "hard"), ("totals", "expert")]


def corners(path):
    return [(float(x), float(y)) for x, y in re.findall(r"M(-?[\d.]+) (-?[\d.]+)", path["d"])]


def cells(path, pitch):
    return sorted((int(y // pitch), int(x // pitch)) for x, y in corners(path))


def answer_of(board):
    return BY_SLUG["shadow-match"].boards.parse(board).puzzle.answer


@pytest.mark.parametrize(("mode", "level"), MODES)
def test_the_screen_shows_the_views_of_the_answer(mode, level):
    for board in deal("shadow-match", mode=mode, level=level, count=5):
        tab, answer = Tab(f"#/shadow-match/{board}"), answer_of(board)
        front, side, top = oracles.views(sum(answer, ()), len(answer))
        for view, heights in (("front", front), ("side", side)):
            bars = tab.select(f".{view}-bars .bar")
            assert [int(bar.select_one(".reading").text) for bar in bars] == list(heights)
            for bar, height in zip(bars, heights, strict=True):
                pips = [pip.has_attr("class") for pip in bar.select(".pips i")]
                from_the_plan = pips[::-1] if view == "front" else pips
                assert from_the_plan == [n < height for n in range(max(3, *front))]
        filled = [divmod(at, len(answer)) for at, bit in enumerate(top) if bit]
        assert cells(tab.select(".top-view .solid")[0], 10) == filled
        sums = [*map(sum, zip(*answer, strict=True)), *map(sum, answer)]
        assert [int(total.span.text) for total in tab.select(".total")] == sums * (mode == "totals")
        assert (f"Cubes 0 of {sum(sums) // 2}" in tab.text) == (mode == "fewest")


def marks(tab, selector):
    return "".join(
        "✓" if "tick-icon" in icon["class"] else "✗" for icon in tab.select(f"{selector} .icon")
    )


def test_ticks_and_crosses_follow_the_build():
    tab = Tab(CLASSIC).press(cell="1,0").press("lower").press("lower").press(cell="0,2")
    assert tab.heights == "001300000"
    assert (marks(tab, ".front-bars"), marks(tab, ".side-bars")) == ("✓✗✗", "✗✓✗")
    assert marks(tab, ".view-name") == "✗✗✗"
    assert [s["data-cell"] for s in tab.select(".square:has(.icon)")] == [
        "0,0",
        "0,1",
        "0,2",
        "2,1",
    ]


def test_after_a_loss_no_cross_stands_beside_the_answer():
    tab = Tab(CLASSIC).keys(["s", "s", *["Enter"] * 10])
    assert (tab.game["status"], marks(tab, ".plan")) == ("lost", "")


def printed(**options):
    """Each board's ID, with its question and its answer."""
    entries = [found.parent.parent for found in soup(worksheet(**options)).select(".board-id")]
    ids = [entry.select_one(".board-id").text for entry in entries]
    diagrams = [entry.select_one(".diagram") for entry in entries]
    half = len(entries) // 2
    assert ids[:half] == ids[half:]
    return list(zip(ids, diagrams[:half], diagrams[half:], strict=False))


@pytest.mark.parametrize(("mode", "level"), MODES)
def test_paper_shows_the_clues_of_the_id_and_then_the_answer(mode, level):
    for board, question, answer in printed(mode=mode, level=level, count=7, seed=3):
        clues = Clues(board)
        for view, bars in (("front", clues.front), ("side", clues.side)):
            assert [len(corners(bar)) for bar in question.select(f".{view} .solid")] == bars
        numerals = [int(text.text) for text in question.select(".numerals text")]
        assert (numerals, len(question.select(".front-arrow"))) == (clues.front + clues.side, 1)
        assert cells(question.select_one(".top .solid"), 10) == clues.top
        figures = {"fewest": [f"{sum(map(sum, answer_of(board)))} cubes"]}
        totals = figures.get(mode, list(map(str, clues.totals.values())))
        assert [text.text for text in question.select(".totals text")] == totals
        written = {
            (int(float(t["y"]) // 100), int(float(t["x"]) // 100)): int(t.text)
            for t in answer("text")
        }
        assert written == {(r, c): answer_of(board)[r][c] for r, c in clues.top}


@pytest.mark.parametrize(("game", "level"), PUZZLE_LEVELS, ids=LEVEL_NAMES[: len(PUZZLE_LEVELS)])
def test_every_level_prints_different_boards_with_answers_on_later_pages(game, level):
    options = {"game": game.slug, "mode": level.mode.slug, "level": level.name.slug, "count": 7}
    labels = [sheet["aria-label"] for sheet in soup(worksheet(**options)).select(".sheet")]
    questions, answers = (
        ("1-2 3-4 5-6 7-7", "1-6 7-7") if game.paper.is_large else ("1-6 7-7", "1-7")
    )
    assert labels == [
        f"{kind}, questions {span.replace('-', ' to ')}"
        for kind, spans in (("Worksheet", questions), ("Answers", answers))
        for span in spans.split()
    ]
    boards = printed(**options)
    assert len({game.boards.id_of(game.boards.parse(board)) for board, _, _ in boards}) == 7
    assert all(question != answer for _, question, answer in boards)


@pytest.mark.parametrize("slug", ["grid-paint", "tilt-maze"])
def test_a_printed_route_is_a_shortest_win(slug):
    ways = {"↑": "up", "→": "right", "↓": "down", "←": "left"}
    for board, _, answer in printed(game=slug, level="hard"):
        route = [ways[arrow] for arrow in answer.text]
        assert (oracles.sliding_par(board, route), len(route)) == (0, oracles.sliding_par(board))


def test_a_printed_fold_lacks_par_marks_and_its_answer_has_them():
    for board, question, answer in printed(game="mirror-fold", level="medium"):
        assert (len(question("circle")), len(answer("circle"))) == (0, oracles.mirror_par(board))
        assert set(cells(question.select_one(".locked"), 100)) == oracles.squares(
            *board.split("-")[1:]
        )


def test_printed_pieces_cover_their_outline():
    for board, _, answer in printed(game="block-fit", level="hard"):
        covered = [cell for piece in answer.select(".piece") for cell in cells(piece.path, 100)]
        assert sorted(covered) == sorted(oracles.squares(*board.split("-")[1:3]))


def test_printed_lines_join_each_piece_to_its_own_shadow():
    for board, _, answer in printed(game="shape-matching"):
        pieces, shadows = board.split("-")
        ends = re.findall(r"M(\d+) \d+L(\d+)", answer.select_one(".pairs")["d"])
        assert [shadows[int(end) // 125] for _, end in ends] == list(pieces)


def test_a_worksheet_page_is_dealt_in_steps_and_can_be_left_meanwhile():
    tab = Tab().send_alone("route", route="#/worksheets/totals-expert-48-a4-1").send_alone("step")
    assert (tab.select("progress")[0]["value"], tab.select(".sheet")) == ("1", [])
    assert not tab.send_alone("route", route="#/").is_working


def test_the_worksheet_page_prints_any_game_and_keeps_it_in_the_address():
    tab = Tab("#/worksheets/fewest-hard-2-a4-7").edit("game", "tilt-maze")
    assert tab.frame["route"].startswith("#/worksheets/tilt-maze-classic-hard-2-a4-k")
    codes = (Tab(f"#/code/{code.text}").game["board"] for code in tab.select(".code"))
    assert [board.text for board in tab.select(".board-id")] == [*codes] * 2
