"""What the help, the hints and the warnings say is true of the board."""

import re

import pytest

from shapeshadow import deal
from shapeshadow.kit.rng import Rng

from ..sweeps import sweep
from . import oracles
from .reasoning import Clues
from .tab import BY_SLUG, CLASSIC, EVERY_LEVEL, PUZZLE_LEVELS, Tab

LEVELS = ("easy", "medium", "hard")


def dealt(slug, *levels, mode=None):
    count = sweep(10, 40)
    return [board for level in levels for board in deal(slug, mode=mode, level=level, count=count)]


def minimum_rule(board):
    clues = Clues(board)
    rows, columns = range(len(clues.side)), range(len(clues.front))
    return tuple(tuple(clues.cap((r, c)) * ((r, c) in clues.top) for c in columns) for r in rows)


def follows_minimum_rule(board):
    return BY_SLUG["shadow-match"].boards.parse(board).puzzle.answer == minimum_rule(board)


def deduction_boards():
    return [b for mode in ("fewest", "totals") for b in dealt("shadow-match", *LEVELS, mode=mode)]


def needs_turning(board):
    return oracles.covering_count(board.replace("turn", "fixed")) == 0


TIPS = {
    "as tall as the lower of its two bars": lambda: all(
        map(follows_minimum_rule, dealt("shadow-match", "any", "gentle", "steady", "tight"))
    ),
    "Waste no cubes": lambda: not any(map(follows_minimum_rule, deduction_boards())),
    "makes 3 in one move": lambda: Tab(CLASSIC).press("lower").heights[0] == "3",
    "lie on both sides": lambda: all(
        map(oracles.has_marks_on_both_sides, dealt("mirror-fold", *LEVELS))
    ),
    "its shadow, which is rotated": lambda: all(
        oracles.turned_fits(board) == [1] * 10 and not oracles.has_unturned_shadow(board)
        for board in dealt("shape-matching", *LEVELS, mode="turned")
    ),
    "With two folds": lambda: all(b.startswith("cross") for b in dealt("mirror-fold", "medium")),
    "A diagonal fold": lambda: all(
        b.startswith(("diag", "anti")) for b in dealt("mirror-fold", "hard")
    ),
    "There is just one way": lambda: (
        {*map(oracles.covering_count, dealt("block-fit", *LEVELS))} == {1}
    ),
    "Pieces need turning": lambda: all(map(needs_turning, dealt("block-fit", "medium", "hard"))),
    "some slides cannot be taken back": lambda: all(
        map(oracles.has_trap, dealt("grid-paint", "hard"))
    ),
    "where it cannot come back from": lambda: all(
        map(oracles.has_trap, dealt("tilt-maze", "hard"))
    ),
}


def every_tip():
    boards = ((game, game.deal(level, Rng(1))) for game, level in EVERY_LEVEL)
    return [tip.words for game, board in boards for tip in game.wording.how_to_play(board)]


@pytest.mark.parametrize("tip", TIPS)
def test_a_tip_is_true_of_dealt_boards(tip):
    assert any(tip in str(line) for line in every_tip())
    assert TIPS[tip]()


@pytest.mark.parametrize(("game", "level"), PUZZLE_LEVELS)
def test_a_puzzles_help_is_two_or_three_pictured_tips(game, level):
    tips = game.wording.how_to_play(game.deal(level, Rng(1)))
    assert [bool(tip.picture) for tip in tips] in ([True] * 2, [True] * 3)


@pytest.mark.parametrize(
    ("slug", "words", "levels"),
    [
        ("block-fit", "need turning", ["medium", "hard"]),
        ("mirror-fold", "two folds", ["medium"]),
        ("mirror-fold", "diagonal", ["hard"]),
        ("grid-paint", "taken back", ["hard"]),
        ("tilt-maze", "come back", ["hard"]),
    ],
)
def test_a_tip_is_given_only_where_it_applies(slug, words, levels):
    helps = {it: Tab(f"#/{slug}/classic/{it}").press("help").dialog.text for it in LEVELS}
    assert [level for level in LEVELS if words in helps[level]] == levels


def test_no_tip_about_a_level_goes_unchecked():
    lines = [str(line) for line in every_tip()]
    about_levels = [line for line in lines if re.search("(?i)easy|medium|hard|classic", line)]
    assert [line for line in about_levels if not any(tip in line for tip in TIPS)] == []


def test_no_tip_names_a_colour_that_a_theme_changes():
    words = " ".join(str(line) for line in every_tip())
    assert not re.search(r"(?i)\b(dark|light|black|white)\b", words)


@pytest.mark.parametrize("slug", ["grid-paint", "tilt-maze"])
def test_easy_sliding_boards_have_no_way_to_get_stuck(slug):
    assert not any(map(oracles.has_trap, dealt(slug, "easy")))


def test_the_matching_prompt_gives_the_order_that_works():
    tab = Tab("#/shape-matching")
    assert tab.message.endswith("choose the piece and then the silhouette.")
    assert tab.press(target="arch").message == "Choose a piece first, and then its silhouette."


@pytest.mark.parametrize(
    ("route", "cells"),
    [("#/mirror-fold/axis-5x5-08e1610", ["0,0", "4,1", "4,3"]), (CLASSIC, ["0,2", "1,2", "2,2"])],
)
def test_a_board_says_at_once_when_it_can_no_longer_be_won(route, cells):
    tab = Tab(route)
    warned = ["can no longer be finished" in tab.press(cell=cell).message for cell in cells]
    assert (warned, "can no longer" in tab.said) == ([False, False, True], True)
    assert "can no longer" in Tab(route, tab.storage).message


def test_a_symmetrical_picture_with_a_spare_mark_is_explained():
    tab = Tab("#/mirror-fold/axis-3x3-100").press(cell="1,1").press(cell="0,2")
    assert tab.message.startswith("Every reflection is there, but 1 mark of yours is extra. Find")


def test_a_block_fit_hint_counts_the_turns_and_stays_until_the_piece_is_down():
    tab = Tab("#/block-fit/turn-6x6-ffffdf5cf-f3.1113.632.117.2232.272").press("hint")
    piece = re.search(r"[Pp]iece (\d)", tab.message)[1]
    turns = int(re.search(r"needs (\d) turns? first", tab.message)[1])
    tab.press(piece=piece)
    for left in range(turns, 0, -1):
        assert f"needs {left} turn" in tab.message
        tab.press("turn")
    assert (bool(tab.select(".hinting")), "turn" in tab.message) == (True, False)


def test_a_hint_that_was_played_does_not_give_another_for_nothing():
    tab = Tab("#/block-fit/fixed-5x4-3ffff-447.311.133.232").press(piece="2").press(cell="1,0")
    assert tab.keys("h").message.startswith("Lift piece 2")
    assert not tab.keys("h").select(".hinting")
    assert tab.keys("h").saves("block-fit")[0]["hints"] == 2


@pytest.mark.parametrize("slug", ["grid-paint", "tilt-maze"])
def test_a_sliding_hint_names_each_way_once_and_its_traps_are_traps(slug):
    reported = "7x7-r6c2-0fbfffeffffbe-0408200022c00-0c10f02414200-0024000108400"
    for board in dealt(slug, "hard")[: sweep(2, 10)] + [reported] * (slug == "tilt-maze"):
        tab, made = Tab(f"#/{slug}/{board}"), []
        while tab.game["status"] == "playing":
            advised, *traps = re.findall(r"\b(up|down|left|right)\b", tab.keys("h").message)
            lengths = {way: oracles.sliding_par(board, [*made, way]) for way in oracles.WAYS}
            assert set(traps) == {way for way, length in lengths.items() if length is None}
            assert lengths[advised] == oracles.sliding_par(board, made) - 1
            assert re.findall(r"\d+", tab.message) == [str(lengths[advised])] * bool(
                lengths[advised]
            )
            made.append(advised)
            tab.keys("h")


@pytest.mark.parametrize(("command", "warning"), [("hint", "a hint"), ("restart", "a restarted")])
def test_help_warns_of_practice_and_the_status_row_marks_it(command, warning):
    tab = Tab(CLASSIC).keys(["Enter"])
    assert re.search(f"{warning}[^.]* is practice", tab.press("help").dialog.text)
    assert "Practice" not in tab.press("close").text
    assert tab.press(command).select(".chooser small")[0].text == " Practice"
