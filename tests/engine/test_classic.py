from collections import Counter
from contextlib import suppress
from statistics import quantiles

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapeshadow import PuzzleError, deal, solve
from shapeshadow.games.shadow_match.game import SHADOW_MATCH as GAME
from shapeshadow.games.shadow_match.solving.rating import rating_number
from shapeshadow.protocol.standing import on_budget

from ..sweeps import sweep
from . import oracles
from .tab import CLASSIC, CLASSIC_WIN, Tab


def is_fit_to_deal(solid):
    stacks = [height for height in solid if height]
    return len(stacks) >= 4 and len(set(stacks)) >= 2


@pytest.fixture(scope="module")
def unique():
    return {d: solids[0] for d, solids in oracles.every_drawing().items() if len(solids) == 1}


@pytest.fixture(scope="module")
def dealable(unique):
    return {oracles.classic_id(d): d for d, solid in unique.items() if is_fit_to_deal(solid)}


@pytest.fixture(scope="module")
def tried():
    return list(oracles.every_drawing())[:: sweep(11, 1)]


@pytest.fixture(scope="module")
def accepted(tried):
    """The drawings that the engine accepts as classic boards."""
    boards = {}
    for drawing in tried:
        with suppress(PuzzleError):
            boards[drawing] = GAME.boards.parse(oracles.classic_id(drawing)).puzzle
    return boards


def test_exactly_the_drawings_with_one_solid_are_boards(unique, tried, accepted):
    assert (len(oracles.every_drawing()), len(unique)) == (52_612, 27_743)
    assert {d: sum(p.answer, ()) for d, p in accepted.items()} == {
        d: unique[d] for d in tried if any(unique.get(d, ()))
    }


def test_the_answer_is_always_the_minimum_rule(accepted):
    for (front, side, top), puzzle in accepted.items():
        assert sum(puzzle.answer, ()) == tuple(
            top[n] * min(side[n // 3], front[n % 3]) for n in range(9)
        )


def test_rating_numbers(dealable, accepted):
    numbers = {drawing: oracles.rating_number(drawing) for drawing in dealable.values()}
    assert len(numbers) == 25_047
    for drawing in numbers.keys() & accepted.keys():
        assert rating_number(accepted[drawing].clues.views) == numbers[drawing]
    assert Counter(numbers.values()) == {
        1: 2286,
        3: 4626,
        5: 8208,
        7: 1812,
        9: 72,
        11: 216,
        15: 1728,
        19: 5559,
        25: 324,
        57: 216,
    }


@pytest.mark.parametrize(
    ("level", "allowed"),
    [("any", range(400)), ("gentle", [1]), ("steady", range(2, 8)), ("tight", range(8, 401))],
)
def test_dealt_boards_are_fit_and_have_the_rating_asked_for(dealable, level, allowed):
    assert all(
        oracles.rating_number(dealable[board]) in allowed
        for board in deal("shadow-match", level=level, count=sweep(40, 200))
    )


def test_solids_that_fit_with_the_top_view_dropped(dealable):
    pairs = [drawing[:2] for drawing in dealable.values()]
    counts = {views: solve(*views).solids for views in set(pairs)}
    assert quantiles(map(counts.get, pairs)) == [49, 89, 175]


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("f322-s232-t001101111", "Several solids"),
        ("f300-s200-t100000000", "No solid"),
        ("f410-s231-t110100010", "heights run from 0 to 3"),
        ("f31-s231-t110100010", "3 bars, not 2"),
        ("f310-s231-t11010001", "9 squares, not 8"),
        ("f310-s231", "top view is missing"),
        ("f000-s000-t000000000", "empty"),
    ],
)
def test_a_bad_id_is_refused_with_its_reason(board, reason):
    with pytest.raises(PuzzleError, match=reason):
        GAME.boards.parse(board)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["raise", "lower", "set"]), st.integers(-1, 3), st.integers(-1, 3)
        ),
        max_size=25,
    )
)
def test_reducer_agrees_with_a_plain_model(actions):
    state, heights, moves = GAME.boards.parse("f310-s231-t110100010"), [0] * 9, 0
    wanted, status = ((3, 1, 0), (2, 3, 1), (1, 1, 0, 1, 0, 0, 0, 1, 0)), "playing"
    for verb, row, column in actions:
        state = GAME.rules.reduce(
            state, (verb, row, column, 1) if verb == "set" else (verb, row, column)
        )
        if status == "playing" and verb != "set" and 0 <= row < 3 and 0 <= column < 3:
            heights[3 * row + column] = (
                heights[3 * row + column] + (1 if verb == "raise" else 3)
            ) % 4
            moves += 1
            status = (
                "won" if oracles.views(heights, 3) == wanted else "lost" if moves == 10 else status
            )
        standing = GAME.rules.standing(state)
        assert (list(sum(state.solid, ())), standing.moves, standing.status) == (
            heights,
            moves,
            status,
        )


def test_par_scores_1000_and_reveals_the_rating_only_then():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN[:-1])
    assert "rating" not in tab.game
    game = tab.keys(["Enter"]).game
    assert (game["status"], game["score"], game["moves"], game["budget"], game["rating"]) == (
        "won",
        "1000",
        "5",
        "10",
        "steady",
    )


def test_each_move_over_par_costs_100():
    assert Tab(CLASSIC).keys(["Enter", "f", "Enter", "f", *CLASSIC_WIN]).game["score"] == "600"


def test_a_win_is_checked_before_the_budget():
    assert on_budget(moves=10, par=5, needed=0).status == "won"
    assert on_budget(moves=10, par=5, needed=1).status == "lost"


def test_a_loss_scores_0_and_shows_the_answer_beside_the_build():
    tab = Tab(CLASSIC).keys(["s", "s", *["Enter"] * 10])
    assert (tab.game["status"], tab.game["score"], tab.heights) == ("lost", "0", "210300010")
    assert [note["data-built"] for note in tab.having("data-built")] == list("00020")


def test_the_cursor_is_free_and_stops_at_the_edges():
    tab = Tab(CLASSIC).keys("wawadddds")
    assert (tab.having("data-cursor")[0]["data-cell"], tab.game["moves"]) == ("1,2", "0")


def test_tapping_bars_moves_the_cursor_for_free_so_touch_can_make_par():
    tab = Tab(CLASSIC).press(bar="row", line="1").press(bar="column", line="2").press("lower")
    assert (tab.heights, tab.game["moves"]) == ("000003000", "1")


def test_classic_has_no_undo_and_no_digit_keys():
    tab = Tab(CLASSIC).keys(["Enter", "u", "3"]).press("undo")
    assert (tab.heights, tab.game["moves"]) == ("100000000", "1")


def test_the_hidden_solid_is_not_in_the_page_before_the_end():
    tab = Tab(CLASSIC)
    assert tab.heights == "0" * 9
    assert not tab.select(".top-face, .cast:not([d=''])")
    assert "answer" not in tab.frame["markup"].lower()
    assert tab.keys(CLASSIC_WIN).select(".cast:not([d=''])")
