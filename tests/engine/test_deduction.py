import re

import pytest

from shapeshadow import deal
from shapeshadow.games.shadow_match.game import SHADOW_MATCH as GAME
from shapeshadow.games.shadow_match.levels import DEMANDS
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.stacks import stack_heights
from tools.project import ROOT

from ..sweeps import sweep
from . import oracles, reasoning
from .tab import FEWEST, Tab

levels = pytest.mark.parametrize("level", DEMANDS, ids=lambda level: level.key)


def boards(level, count):
    return [GAME.deal(level, Rng(seed)) for seed in range(count)]


def test_the_worked_examples():
    fewest = GAME.boards.parse("fewest-f322-s232-t001101111").puzzle
    totals = GAME.boards.parse("totals-f322-s232-t001101111-c4.2.4-r2.4.4").puzzle
    assert fewest.answer == totals.answer == ((0, 0, 2), (3, 0, 1), (1, 2, 1))
    assert fewest.clues.blocks == 10


@levels
def test_boards_have_their_size_and_grade_and_defeat_the_minimum_rule(level):
    side = {"easy": 3, "medium": 4, "hard": 5, "expert": 6}[level.name.slug]
    for board in boards(level, 25):
        answer, drawing = board.puzzle.answer, board.puzzle.clues.views
        assert (drawing.size, GAME.boards.level_of(board)) == ((side, side), level)
        assert any(
            h < min(drawing.side[r], drawing.front[c])
            for (r, c), h in stack_heights(answer).items()
        )


@pytest.mark.parametrize(
    "level", [lv for lv in DEMANDS if DEMANDS[lv].side <= 4], ids=lambda level: level.key
)
def test_brute_force_finds_the_same_single_answer(level):
    for board in boards(level, sweep(5, 25)):
        answer, side = sum(board.puzzle.answer, ()), DEMANDS[level].side
        if level.mode.slug == "totals":
            totals = list(board.puzzle.clues.totals.values())
            solids = oracles.solids_casting(
                *oracles.views(answer, side), totals[side:], totals[:side]
            )
        else:
            solids = oracles.solids_casting(*oracles.views(answer, side))
            solids = [solid for solid in solids if sum(solid) <= sum(answer)]
        assert solids == [answer]


def test_digits_undo_and_redo():
    tab = Tab(FEWEST).keys("2d39")
    assert "budget" not in tab.game
    assert tab.said == "Stacks here stop at 3."
    assert (tab.heights[:2], tab.press("undo").heights[:2]) == ("23", "20")
    assert tab.said == "Undone. Height 0 at row 1, column 2. Side bar matches."
    assert tab.press("redo").heights[:2] == "23"
    assert tab.keys("u1y").heights[:2] == "21"


def test_a_move_in_totals_gives_both_running_sums():
    tab = Tab("#/shadow-match/totals-f322-s232-t001101111-c4.2.4-r2.4.4").keys("s1")
    assert tab.frame["say"].endswith("Column total 1 of 4. Row total 1 of 4.")


def documented_levels():
    """The table in the manual: each level's side, tallest stack and fewest steps."""
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\w+) \| (\d)×\d \| (\d) \| (\d+) \|", manual, re.M)
    return {name: tuple(map(int, figures)) for name, *figures in rows}


# The table's last two columns: the kind of deduction that a level needs, and how many times.
NEEDS = {
    "fewest/easy": ("plain", 1),
    "fewest/medium": ("shared", 1),
    "fewest/hard": ("shared", 2),
    "fewest/expert": ("shared", 4),
    "totals/easy": ("plain", 1),
    "totals/medium": ("no slack", 1),
    "totals/hard": ("no slack", 3),
    "totals/expert": ("crossing", 1),
}


@levels
def test_dealt_boards_meet_the_documented_table(level):
    side, tallest, steps = documented_levels()[level.name.slug]
    kind, times = NEEDS[level.key]
    for board in deal("shadow-match", mode=level.mode.slug, level=level.name.slug, count=25):
        clues = reasoning.Clues(board)
        used = reasoning.deductions(clues)
        assert (len(clues.front), len(clues.side), max(clues.front)) == (side, side, tallest)
        assert len(used) == len(clues.top) >= steps
        assert used.count(kind) >= times
        assert set(used) <= {"plain", kind, *(["no slack"] if kind == "crossing" else [])}
