import random

import pytest

from shapeshadow.games.shadow_match import SHADOW_MATCH as GAME
from shapeshadow.games.shadow_match.hints import next_step
from shapeshadow.games.shadow_match.levels import DEMANDS
from shapeshadow.games.shadow_match.solving.steps import Technique
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.views import stacks

from . import oracles
from .tab import CLASSIC, FEWEST, Tab, play

levels = pytest.mark.parametrize("level", DEMANDS, ids=lambda level: level.key)


def boards(level, count):
    return [GAME.deal(level, Rng(seed)) for seed in range(count)]


def test_the_worked_examples():
    fewest = GAME.parse("fewest-f322-s232-t001101111").puzzle
    totals = GAME.parse("totals-f322-s232-t001101111-c4.2.4-r2.4.4").puzzle
    assert fewest.answer == totals.answer == ((0, 0, 2), (3, 0, 1), (1, 2, 1))
    assert fewest.clues.blocks == 10


@levels
def test_boards_have_their_size_and_grade_and_defeat_the_minimum_rule(level):
    side = {"easy": 3, "medium": 4, "hard": 5, "expert": 6}[level.name]
    for board in boards(level, 25):
        answer, drawing = board.puzzle.answer, board.puzzle.clues.views
        assert (drawing.size, GAME.level_of(board)) == ((side, side), level)
        assert any(
            h < min(drawing.side[r], drawing.front[c]) for (r, c), h in stacks(answer).items()
        )


@pytest.mark.parametrize(
    "level", [lv for lv in DEMANDS if DEMANDS[lv].side <= 4], ids=lambda level: level.key
)
def test_brute_force_finds_the_same_single_answer(level):
    for board in boards(level, 25):
        answer, side = sum(board.puzzle.answer, ()), DEMANDS[level].side
        if level.mode == "totals":
            totals = list(board.puzzle.clues.totals.values())
            solids = oracles.solids_casting(
                *oracles.views(answer, side), totals[side:], totals[:side]
            )
        else:
            solids = oracles.solids_casting(*oracles.views(answer, side))
            solids = [solid for solid in solids if sum(solid) <= sum(answer)]
        assert solids == [answer]


@levels
def test_every_hint_agrees_with_the_exact_solver_from_any_sound_build(level):
    rng = random.Random(1)
    for build in boards(level, 25):
        answer = stacks(build.puzzle.answer)
        head_start = rng.sample(sorted(answer), rng.choice([0, 0, 1, len(answer) // 2]))
        state = play(GAME, build, [("set", *cell, answer[cell]) for cell in head_start])
        while not GAME.standing(state).over:
            hint = GAME.hint(state)
            assert next_step(state).technique is not Technique.TRIAL
            assert hint.actions == (("set", *hint.cell, answer[hint.cell]),)
            assert f"must be {answer[hint.cell]}." in hint.text
            assert hint.marks
            state = play(GAME, state, hint.actions)


def test_a_hint_points_out_a_mistake_first_and_asking_again_mends_it():
    tab = Tab(FEWEST).keys("1").press("hint")
    assert "Row 1, column 1 cannot be 1. The top view shows that square empty." in tab.text
    assert tab.heights[0] == "1"
    assert tab.press("hint").heights == "0" * 9


def test_hints_cost_100_each_down_to_100():
    assert Tab(FEWEST).follow_hints().game["score"] == "400"
    assert (
        Tab("#/shadow-match").press("level", level="totals/expert").follow_hints().game["score"]
        == "100"
    )


def test_digits_undo_and_redo():
    tab = Tab(FEWEST).keys("2d39")
    assert "budget" not in tab.game
    assert [tab.heights[:2], tab.press("undo").heights[:2], tab.press("redo").heights[:2]] == [
        "23",
        "20",
        "23",
    ]
    assert tab.keys("u1y").heights[:2] == "21"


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


def test_following_a_hint_by_hand_costs_one_hint():
    tab = Tab(FEWEST).press("hint")
    square = tab.having("data-cursor")[0]["data-cell"]
    assert tab.press(cell=square).press("hint").heights.replace("0", "") in {"2", "3"}
    assert tab.stored("saves", "shadow-match")["boards"][0]["hints"] == 1


@levels
def test_a_hint_on_a_wrong_build_mends_a_wrong_square_and_hints_still_finish(level):
    rng = random.Random(2)
    for build in boards(level, 10):
        answer, size = stacks(build.puzzle.answer), build.puzzle.clues.views.size
        state = play(GAME, build, [("set", *cell, rng.randint(0, 3)) for cell in size.cells()])
        for _ in range(2 * len(size.cells())):
            if not GAME.standing(state).over:
                wrong = {
                    cell
                    for cell, height in stacks(state.solid).items()
                    if height != answer.get(cell)
                }
                hint = GAME.hint(state)
                state = play(GAME, state, hint.actions)
                assert hint.cell in wrong or not wrong
                assert state.height(hint.cell) in {0, answer.get(hint.cell)}
        assert GAME.standing(state).status == "won"


def test_redo_brings_back_what_restart_cleared():
    tab = Tab(FEWEST).keys("2d3").press("restart")
    assert (tab.heights[:2], tab.keys("yy").heights[:2]) == ("00", "23")


def test_a_lucky_square_is_not_given_as_a_reason():
    board = GAME.parse("totals-f332-s331-t111100111-c5.4.3-r6.3.3")
    ones = play(GAME, board, [("set", *cell, 1) for cell in stacks(board.puzzle.answer)])
    # Row 1, column 1 could be 3 as far as its bars go, so column 1 has two candidates.
    assert "Column 1 needs a stack of 3" not in GAME.hint(ones).text


def test_a_mistake_that_takes_several_steps_to_see_lights_those_steps():
    board = GAME.parse("totals-f233-s323-t001011111-c2.5.5-r3.3.6")
    hint = GAME.hint(play(GAME, board, [("set", 2, 1, 3), ("set", 2, 2, 2)]))
    assert hint.text.startswith("Row 3, column 3 must be 1, not 2. The other lit squares work")
    assert hint.marks & {(0, 2), (1, 2)}


def test_a_block_that_should_not_be_there_comes_before_a_half_built_stack():
    tab = Tab(CLASSIC).press(cell="0,0").press(cell="2,2").press("hint")
    assert tab.frame["say"].startswith("Row 3, column 3 cannot be 1.")


def test_a_move_in_totals_gives_both_running_sums():
    tab = Tab("#/shadow-match/totals-f322-s232-t001101111-c4.2.4-r2.4.4").keys("s1")
    assert tab.frame["say"].endswith("Column total 1 of 4. Row total 1 of 4.")
