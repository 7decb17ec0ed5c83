"""Carving a block: the tools, the layers, what is drawn, and the hints."""

import random

import pytest

from shapeshadow.games.sculptures import SCULPTURES
from shapeshadow.play.run import MOST_ACTIONS, Run
from shapeshadow.shell.storage.saves import read_actions

from ..sweeps import sweep
from .carver import answers_to, lines_of
from .carving import CHAIR, JOURNEY, air_in, carve, tap
from .sculpture_reader import Layer, check_hint, faces_on
from .tab import Tab, play

AXES = {"front": 0, "back": 0, "left": 1, "right": 1, "top": 2}


@pytest.fixture
def tab():
    return Tab(f"#/sculptures/{CHAIR}")


def known(tab):
    """Replays the save, and gives the cubes that are gone and those that are kept."""
    save = tab.saves("sculptures")[0]
    actions = read_actions(save["actions"])
    board = SCULPTURES.boards.parse(save["board"])
    return play(SCULPTURES, board, actions[: len(actions) - save["undone"]]).known


def test_a_tap_removes_a_long_press_keeps_and_a_kept_cube_is_safe(tab):
    tap(tap(tab, (2, 0, 4)), (0, 0, 4), kind="secondary-press")
    assert known(tab) == ({(2, 0, 4)}, {(0, 0, 4)})
    assert "That cube is kept" in tap(tab, (0, 0, 4)).message
    tap(tab.press("tool", tool="keep"), (0, 0, 4), (0, 1, 4))
    assert known(tab) == ({(2, 0, 4)}, {(0, 1, 4)})
    tab.press("tool", tool="line")  # A tap in the flat layer puts a cube back, with any tool.
    assert known(tab.press(cell="0,0")) == (set(), {(0, 1, 4)})
    assert known(tab.press("undo")) == ({(2, 0, 4)}, {(0, 1, 4)})


def test_one_tap_finishes_a_line_but_only_one_that_its_count_decides(tab):
    tap(tab.press("tool", tool="line"), (2, 0, 4), face="left")
    assert known(tab) == ({(2, 0, 4), (2, 1, 4), (2, 2, 4)}, set())
    assert (
        "count is 1. It has 2 left, and you have kept 0"
        in tap(tab, (1, 0, 4), face="front").message
    )
    tap(tab, (0, 0, 4), face="left")
    assert known(tab)[1] == {(0, 0, 4), (0, 1, 4), (0, 2, 4)}
    assert (1, 0, 4) in known(tap(tab, (1, 0, 4), face="front"))[0]


def test_a_cube_too_many_is_said_at_once_and_the_board_is_won_only_once_it_is_back(tab):
    assert "too few cubes" in tap(tab, (2, 0, 2)).message
    assert any("broken" in tone for _, _, tone in faces_on(tab.tree).values())
    assert tap(tab, *air_in(CHAIR)).game["status"] == "playing"
    assert (tab.press(cell="2,0").game["status"], tab.game["score"]) == ("won", "1000")


def test_keeping_more_than_a_count_turns_it_red_until_the_mark_is_off(tab):
    def red_digits():
        return {digit for _, digit, tone in faces_on(tab.tree).values() if "broken" in tone}

    tap(tab.press("tool", tool="keep"), (2, 1, 0))
    assert ("too many kept" in tab.message, red_digits()) == (True, {0})
    tap(tab, (2, 1, 0))
    assert ("too many kept" in tab.message, red_digits()) == (False, set())


@pytest.mark.parametrize("board", sweep(JOURNEY[9::20], JOURNEY[4::5]), ids=JOURNEY.index)
def test_each_face_shows_the_count_of_the_line_behind_it_from_any_side(board):
    rng, tab = random.Random(board), Tab(f"#/sculptures/{board}")
    block, lines = lines_of(board)
    for _ in range(6):
        tap(tab, *rng.sample(sorted(block), 8)).keys(rng.choices("qqxt", k=3))
        tab.turn(rng.randint(-300, 300), 0).send("tick", ms=1e6).press("tool", tool="carve")
        faces, gone = faces_on(tab.tree), known(tab)[0]
        assert faces
        for (cube, direction), (looks, digit, tone) in faces.items():
            others = [at for at in range(3) if at != AXES[direction]]
            line = {it for it in block if all(it[at] == cube[at] for at in others)}
            count = next((count for cubes, count in lines if cubes == line), None)
            assert (cube in gone, digit, "glowing" in looks) == (False, count, count == 0)
            assert ("quiet" in tone) == (len(line - gone) == count)


@pytest.mark.parametrize(
    ("keys", "axis", "left"), [("q", 0, {0, 1}), ("xqq", 1, {2}), ("xxqqqe", 2, {0, 1, 2})]
)
def test_layers_peel_off_along_each_axis_and_still_cast_their_shadows(tab, keys, axis, left):
    shadows = [it.attrs["d"] for it in tab.tree.css(".cast")]
    assert {cube[axis] for cube, _ in faces_on(tab.keys(keys).tree)} == left
    assert {cube[axis] for cube in Layer(tab.tree).looks} == {min(left) if axis == 1 else max(left)}
    assert [it.attrs["d"] for it in tab.tree.css(".cast")] == shadows


def test_a_touch_lights_three_lines_and_their_squares_of_shadow(tab):
    tap(tab, (2, 0, 2), kind="secondary-press")
    lit = {cube for (cube, _), (looks, _, _) in faces_on(tab.tree).items() if "in-line" in looks}
    assert lit == {it for it in lines_of(CHAIR)[0] if sum(map(int.__ne__, it, (2, 0, 2))) < 2}
    assert [it.attrs["d"].count("M") > 0 for it in tab.tree.css(".spoken-of")] == [True] * 3


def test_a_cube_falls_once_and_not_again_after_a_turn(tab):
    assert tap(tab, (2, 0, 4)).tree.css(".leaving")
    assert not tab.keys("t").tree.css(".leaving")


def kinds_of_hint(board, rng):
    """Follows every hint to the end, after a few slips, and checks each against the screen."""
    tab, (answer,), kinds = Tab(f"#/sculptures/{board}"), answers_to(board), set()
    tap(tab, *rng.sample(sorted(answer), 2))
    tap(tab, *rng.sample(air_in(board), 2), kind="secondary-press")
    while tab.game["status"] == "playing":
        assert check_hint(tab.press("hint").tree, board, tab.message)[0] == "look"
        kind, cubes = check_hint(tab.press("hint").tree, board, tab.message)
        (gone, kept), (now_gone, now_kept) = known(tab), known(tab.press("hint"))
        assert (gone ^ now_gone) | (kept ^ now_kept) == cubes != set()
        assert cubes <= answer if kind.endswith(("keep", "restore")) else not cubes & answer
        kinds.add(kind)
    return kinds


@pytest.mark.parametrize("board", sweep(JOURNEY[::10], JOURNEY[::3]), ids=JOURNEY.index)
def test_every_hint_is_true_of_the_screen_and_hints_alone_finish(board):
    kinds = kinds_of_hint(board, random.Random(board))
    assert kinds >= {"restore", "release"}
    assert any(kind.startswith("layer") for kind in kinds) == (board in JOURNEY[50:])


def test_a_hint_stays_while_it_is_carried_out_and_costs_100_once(tab):
    text = tab.keys("hh").message
    first, *_ = sorted(Layer(tab.tree).all("pink"))
    assert tap(tab, first).message == text
    assert Tab(tab.frame["route"], tab.storage).message == text
    assert carve(tab).game["score"] == "900"


def test_endless_play_keeps_a_small_save_and_never_wins_by_condensing():
    board = JOURNEY[-1]
    carving, air = SCULPTURES.boards.parse(board), air_in(board)
    lost, run = max(answers_to(board)[0]), Run.start(SCULPTURES, carving, carving.puzzle.level)
    for action in [("remove", *lost), *(("remove", *cube) for cube in air)]:
        run = run.play(action)
    for turn in range(2 * MOST_ACTIONS):
        run = run.play(("release" if turn % 2 else "keep", *min(carving.puzzle.answer)))
    assert (run.state.known.gone, run.standing.over) == ({lost, *air}, False)
    assert len(run.actions) <= MOST_ACTIONS


def test_the_line_tool_lights_only_the_line_that_it_speaks_of(tab):
    assert "count is 3" in tap(tab.press("tool", tool="line"), (2, 0, 4)).message
    lit = {cube for (cube, _), (looks, _, _) in faces_on(tab.tree).items() if "in-line" in looks}
    assert lit == {(2, 0, level) for level in range(5)}
    assert [bool(it.attrs["d"]) for it in tab.tree.css(".spoken-of")] == [False, False, True]
