"""Every reason in a Shadow Match hint follows from the clues and the lit squares alone."""

import random
import re

import pytest

from shapeshadow.games.shadow_match import SHADOW_MATCH as GAME
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Scene

from .reasoning import Clues, Knowledge, across, lines_of
from .tab import CLASSIC, FEWEST, Tab, play, soup

LEVELS = [level for level in GAME.boards.levels if level.dealt]
levels = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.key)
TOTALS_EXPERT = (
    "totals-f452355-s535355-t110110000111011001111011111111110110"
    "-c14.20.4.12.20.11-r13.9.7.11.24.17"
)


def boards(level, count):
    return [GAME.boards.deal(level, Rng(seed)) for seed in range(count)]


def answer_of(board):
    return {(r, c): h for r, row in enumerate(board.puzzle.answer) for c, h in enumerate(row)}


def built(board, heights):
    """Directly, so that Classic's budget plays no part."""
    rows, columns = board.size
    solid = tuple(tuple(heights.get((r, c), 0) for c in range(columns)) for r in range(rows))
    return type(board)(board.puzzle, solid)


def check(build):
    """The hint's claim, from its data, and then that the sentence gives the same numbers."""
    hint, answer = GAME.hints.find(build), answer_of(build)
    clues = Clues(GAME.boards.id_of(build))
    cell, height, reason = hint.cell, hint.height, hint.reason.name.lower()
    known = Knowledge(clues, hint.premises)
    line = tuple(hint.lines[0]) if hint.lines else None
    assert all(answer[other] == given for other, given in hint.premises.items())
    assert cell not in hint.premises
    if reason == "outside_top_view":
        assert cell not in clues.top
    elif reason == "above_bar":
        assert line in lines_of(cell)
        assert height > clues.bars[line]
    elif reason == "over_total":
        assert line in lines_of(cell)
        assert height > known.left(line)
    else:
        assert line in lines_of(cell)
        assert getattr(known, reason)(cell, line) == height == answer[cell] != build.height(cell)
    if reason == "only_afford":
        others = {across(line, other) for other in known.servers(line) if other != cell}
        assert others <= set(hint.lines)
    text = str(GAME.hints.explain(build, hint).on_screen())
    assert text.startswith(f"Row {cell[0] + 1}, column {cell[1] + 1} ")
    assert numbers_in_reason(text) == expected_numbers(build, known, reason, hint)
    return hint


def numbers_in_reason(text):
    return [int(number) for number in re.findall(r"\d+", text.split(". ", 1)[1])]


def expected_numbers(build, known, reason, hint):
    if reason == "outside_top_view":
        return []
    clues, cell, height, line = known.clues, hint.cell, hint.height, tuple(hint.lines[0])
    bars = [clues.front[cell[1]], clues.side[cell[0]]]
    own, other = line[1] + 1, across(line, cell)[1] + 1
    total = clues.totals.get(line, 0)
    lit = sum(known.heights(line))
    return {
        "minimum_rule": bars,
        "no_room": bars,
        "spare": [*bars, sum(answer_of(build).values())],
        "above_bar": [own, clues.bars[line]],
        "only_reach": [own, height],
        "only_afford": [own, height],
        "shared_peak": [own, other, height],
        "squeeze": [own, height, other, height],
        "last_open": [own, total, lit],
    }.get(reason, [own, total, total - lit])


def check_lighting(build, hint):
    """The board lights the hint's lines and premises, and shows each premise's height."""
    page = soup(GAME.view.board(Scene(build, GAME.controls.first_ui, build, hint)))

    def shown(square):
        marked = square.select_one("[data-given]")
        return int(marked["data-given"] if marked else square["data-height"])

    lit = {square["data-cell"]: shown(square) for square in page.select(".square.premise")}
    assert lit == {f"{r},{c}": height for (r, c), height in hint.premises.items()}
    assert [square["data-cell"] for square in page.select(".square.lit")] == [
        "{},{}".format(*hint.cell)
    ]
    bars = {(bar["data-bar"], int(bar["data-line"])) for bar in page.select(".bar.lit")}
    assert bars == set(hint.lines)


@levels
def test_every_single_wrong_square(level):
    for board in boards(level, 4):
        for cell, right in answer_of(board).items():
            for height in set(range(1, board.clues.tallest + 1)) - {right}:
                assert check(built(board, {cell: height})).cell == cell


@levels
def test_half_built_boards_with_and_without_mistakes(level):
    rng = random.Random(level.key)
    for board in boards(level, 20):
        answer = answer_of(board)
        for mistakes in (0, 1, 3):
            heights = dict(rng.sample(sorted(answer.items()), len(answer) // 2))
            heights |= {cell: rng.randint(1, 3) for cell in rng.sample(sorted(answer), mistakes)}
            if (build := built(board, heights)).solid == board.puzzle.answer:
                continue
            hint = check(build)
            check_lighting(build, hint)
            wrong = {cell for cell, height in heights.items() if height not in {0, answer[cell]}}
            assert hint.cell in wrong or not wrong


@levels
def test_hints_finish_a_board_and_rest_only_on_what_is_built(level):
    for board in boards(level, 6):
        build = board
        while not GAME.rules.standing(build).over:
            hint = check(build)
            assert all(build.height(cell) == height for cell, height in hint.premises.items())
            build = play(GAME, build, GAME.hints.actions(build, hint))
        assert GAME.rules.standing(build).status == "won"


@pytest.mark.parametrize(
    ("board", "cell"),
    [("fewest-f24442-s44224-t1101110011111100001111101", (0, 1)), (TOTALS_EXPERT, (0, 4))],
)
def test_a_reason_that_rests_on_unbuilt_squares_lights_and_names_them(board, cell):
    build = built(GAME.boards.parse(board), {cell: 3})
    hint = check(build)
    check_lighting(build, hint)
    assert hint.premises
    said = str(GAME.hints.explain(build, hint))
    assert all(
        f"Height {h} at row {r + 1}, column {c + 1}." in said for (r, c), h in hint.premises.items()
    )


def test_a_hint_points_out_a_mistake_first_and_asking_again_mends_it():
    tab = Tab(FEWEST).keys("1hh")
    assert tab.message == "Row 1, column 1 cannot be 1. The top view shows that square empty."
    assert tab.heights[0] == "1"
    assert tab.press("hint").heights == "0" * 9


def test_hints_cost_100_each_down_to_100():
    assert Tab(FEWEST).follow_hints().game["score"] == "400"
    assert Tab(f"#/shadow-match/{TOTALS_EXPERT}").follow_hints().game["score"] == "100"


@pytest.mark.parametrize(
    "board",
    [
        "custom-f21-s12-b3",
        "custom-f2020-s22-t10100010-b5",
        "custom-f33-s3",
        "custom-f322-s232-t001101111-b13",
    ],
)
def test_hints_finish_boards_from_the_workbench(board):
    assert Tab(f"#/shadow-match/{board}").follow_hints().game["status"] == "won"


def test_a_hint_stays_through_the_taps_that_it_asks_for_and_costs_one():
    tab = Tab(FEWEST).keys("hh")
    square, reason = tab.having("data-cursor")[0]["data-cell"], tab.message.split(". ", 1)[1]
    for _ in range(2):
        assert tab.press(cell=square).message.endswith(reason)
    assert Tab(FEWEST, tab.storage).message == tab.message
    assert not tab.press(cell=square).select(".hinting")
    assert tab.saves("shadow-match")[0]["hints"] == 1


def test_a_move_elsewhere_ends_a_hint():
    assert not Tab(FEWEST).press("hint").press(cell="0,0").select(".hinting")


def test_a_hint_turns_the_solid_back_to_the_plan():
    tab = Tab(FEWEST).press("flip")
    assert (bool(tab.having("data-flipped")), tab.press("hint").having("data-flipped")) == (
        True,
        [],
    )


def test_a_lucky_square_is_not_given_as_a_reason():
    board = GAME.boards.parse("totals-f332-s331-t111100111-c5.4.3-r6.3.3")
    ones = built(board, {cell: 1 for cell, height in answer_of(board).items() if height})
    # Row 1, column 1 could be 3 as far as its bars go, so column 1 has two candidates.
    assert "Column 1 needs a stack of 3" not in str(GAME.hints.explain(ones, check(ones)))


def test_a_block_that_should_not_be_there_comes_before_a_half_built_stack():
    tab = Tab(CLASSIC).press(cell="0,0").press(cell="2,2").keys("hh")
    assert tab.said.startswith("Row 3, column 3 cannot be 1.")


def test_a_hint_gives_where_to_look_then_the_reason_then_the_move_for_one_price():
    def showing():
        lit = [len(tab.select(selector)) for selector in (".bar.lit", ".square.lit")]
        return tab.message, lit, tab.select("[data-command=hint]")[0].text, tab.heights

    tab = Tab(FEWEST).press("hint")
    assert showing() == (
        "Look at column 1: a square there can be worked out.",
        [1, 0],
        "Why?",
        "0" * 9,
    )
    assert tab.having("data-cursor")[0]["data-cell"] == "0,0"
    assert Tab(FEWEST, tab.storage).message == tab.message
    tab.press("hint")
    message, *rest = showing()
    assert (message[:26], rest) == ("Row 2, column 1 must be 3.", [[1, 1], "Do it", "0" * 9])
    assert (tab.press("hint").heights[3], tab.saves("shadow-match")[0]["hints"]) == ("3", 1)
