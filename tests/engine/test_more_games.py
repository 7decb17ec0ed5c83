"""Par and uniqueness against independent oracles, and what sets each game apart."""

import pytest

from shapeshadow import PuzzleError
from shapeshadow.kit.rng import Rng

from ..sweeps import sweep
from . import oracles
from .tab import BY_SLUG, CLASSIC, Tab, play

levels = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
TWO_PIECES = "#/block-fit/fixed-3x2-3f-31.23"
SEEDS = range(sweep(40, 200))


def dealt(slug, name):
    game = BY_SLUG[slug]
    level = game.boards.find_level(None, name)
    for seed in SEEDS:
        board = game.deal(level, Rng(seed))
        assert game.boards.level_of(board) == level
        yield game.boards.id_of(board), game.rules.standing(board)


@levels
@pytest.mark.parametrize(
    ("slug", "par"),
    [
        ("mirror-fold", oracles.mirror_par),
        ("grid-paint", oracles.sliding_par),
        ("tilt-maze", oracles.sliding_par),
    ],
)
def test_the_budget_is_the_true_par_plus_five(slug, par, level):
    budgets = {board: standing.budget for board, standing in dealt(slug, level)}
    assert budgets == {board: par(board) + 5 for board in budgets}
    assert len(budgets) > 0.75 * len(SEEDS)


@levels
def test_block_fit_has_exactly_one_covering(level):
    assert {oracles.covering_count(board) for board, _ in dealt("block-fit", level)} == {1}


@pytest.mark.parametrize(
    ("slug", "board", "reason"),
    [
        ("block-fit", "fixed-2x2-f-3.3", "several coverings"),
        ("block-fit", "fixed-2x2-f-11.3", "no covering"),
        ("block-fit", "fixed-2x2-f-5.3", "not a piece"),
        ("mirror-fold", "axis-4x4-0001", "odd"),
        ("mirror-fold", "axis-3x3-010", "symmetrical already"),
        ("grid-paint", "3x3-r1c1-1ff", "No route"),
        ("grid-paint", "3x3-r1c1-1f", "3 characters, not 2"),
        ("tilt-maze", "2x2-r1c1-f-4-0-2", "between two squares"),
    ],
)
def test_an_unfair_id_is_refused_with_its_reason(slug, board, reason):
    with pytest.raises(PuzzleError, match=reason):
        BY_SLUG[slug].boards.parse(board)


def test_a_locked_mark_costs_no_move_and_a_stray_one_blocks_the_win():
    tab = Tab("#/mirror-fold/axis-3x3-100").press(cell="0,0")
    assert tab.game["moves"] == "0"
    assert tab.press(cell="1,1").press(cell="0,2").game["status"] == "playing"
    assert tab.press(cell="1,1").game["score"] == "800"


def test_a_push_against_a_wall_is_free_and_a_slide_says_where_it_ended():
    tab = Tab("#/grid-paint/3x3-r1c1-1ef").keys(["ArrowUp"])
    assert tab.game["moves"] == "0"
    assert tab.send("swipe", direction="right").frame["say"].startswith("Now at row 1, column 3.")


def test_the_player_is_told_when_no_finish_is_left():
    stranded = Tab("#/tilt-maze/3x2-r1c2-3a-00-00-02").keys("a")
    assert "can no longer be finished" in stranded.frame["say"]
    assert stranded.game["status"] == "playing"
    dawdling = Tab("#/grid-paint/3x3-r1c1-1ef").keys("dadadad")
    assert "can no longer be finished" in dawdling.frame["say"]


def test_a_piece_snaps_moves_and_goes_back_to_the_tray():
    def covered():
        return [e["data-cell"] for e in tab.having("data-cell") if "piece" in e["aria-label"]]

    tab = Tab(TWO_PIECES).press(piece="1").press(cell="1,0")
    assert covered() == ["0,0", "0,1", "1,0"]
    tab.send("drag", source={"cell": "0,0"}, target={"cell": "0,1"}, released=True)
    assert covered() == ["0,1", "0,2", "1,1"]
    tab.send("drag", source={"cell": "0,1"}, target={}, released=True)
    assert covered() == ["0,1", "0,2", "1,1"]
    assert "Lift piece 1" in tab.press("hint").text
    tab.send("drag", source={"cell": "0,1"}, target={"tray": ""}, released=True)
    assert covered() == []


def test_a_placed_piece_that_is_picked_up_is_said_to_be_in_hand():
    tab = Tab(TWO_PIECES).keys("1 1")
    assert tab.frame["say"].startswith("Piece 1 is in hand.")


def test_a_hint_blames_a_piece_for_a_square_only_if_lifting_it_helps():
    game = BY_SLUG["block-fit"]
    board = game.boards.parse("fixed-5x5-079cf7f-17.1111.722.2232")
    state = play(game, board, [("place", 0, 0, 3, 0), ("place", 1, 0, 1, 3)])
    assert (
        str(game.hints.explain(state, game.hints.find(state)))
        == "Lift piece 2: as things lie, nothing can cover row 1, column 3."
    )


@pytest.mark.parametrize("route", [CLASSIC, "#/mirror-fold/axis-5x5-0085a98"])
def test_a_hint_does_not_lead_on_into_a_certain_loss(route):
    tab = Tab(route).keys(["Enter"] * 8).keys("hh")
    assert "can no longer be finished" in tab.text
    assert tab.game["moves"] == "8"


@levels
def test_mirror_fold_deals_whole_named_pictures(level):
    game, captions = BY_SLUG["mirror-fold"], set()
    for board, _ in dealt("mirror-fold", level):
        start = game.boards.parse(board)
        captions.add(
            str(game.wording.verdict(play(game, start, game.rules.solve(start)))).split(".")[0]
        )
    assert len(captions) >= 8
    assert all(caption.startswith("It is a") for caption in captions)


@pytest.mark.parametrize(
    ("route", "keys", "heard"),
    [
        ("#/shape-matching/default", "1", "Selected: arch"),
        ("#/shape-matching/default", "19", "A match"),
        ("#/shape-matching/default", "16", "No match"),
        ("#/mirror-fold/axis-5x5-0085a98", ["Enter"], "Marked row 1"),
        ("#/block-fit/turn-3x1-7-7", "1r", "Piece 1 is turned"),
        (TWO_PIECES, "1", "Piece 1 is in hand"),
        (TWO_PIECES, ["1", "Enter"], "Piece 1 is in."),
        (TWO_PIECES, ["1", "Enter", "Backspace"], "back in the tray"),
        ("#/grid-paint/3x3-r1c1-1ef", "d", "Now at row 1, column 3"),
    ],
)
def test_what_the_board_shows_is_heard_and_not_written(route, keys, heard):
    tab = Tab(route).keys(keys)
    assert (heard in tab.said, heard in tab.message) == (True, False)


@pytest.mark.parametrize(
    ("route", "keys", "news"),
    [
        ("#/shape-matching/default", "16", "A different wrong pair ends the board."),
        ("#/mirror-fold/axis-3x3-100", ["Enter"], "That mark is locked."),
        (TWO_PIECES, ["Enter"], "Take a piece first."),
        ("#/grid-paint/3x3-r1c1-1ef", "w", "A wall is in the way. That costs nothing."),
    ],
)
def test_a_refusal_or_a_last_chance_is_written(route, keys, news):
    assert Tab(route).keys(keys).message == news


@pytest.mark.parametrize(
    ("slug", "controls", "picture"),
    [
        ("block-fit", ".tray", ".block"),
        ("grid-paint", ".arrows", ".band"),
        ("tilt-maze", ".arrows", ".star"),
    ],
)
def test_a_win_leaves_the_stage_to_the_finished_picture(slug, controls, picture):
    def shown():
        return bool(tab.select(f".stage {controls}")), bool(
            tab.select(f".overlay:not(.sample) {picture}")
        )

    tab = Tab(f"#/{slug}")
    assert shown() == (True, False)
    tab.follow_hints()
    assert shown() == (False, True)
