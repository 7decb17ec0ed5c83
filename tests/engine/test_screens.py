"""The other games' boards and the shell's figures, read back from the markup."""

import re

import pytest

from shapeshadow import deal
from shapeshadow.games.matching.artwork import OBJECTS

from . import oracles
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING_WIN, Tab, win_matching
from .test_drawings import cells


def squares_with(tab, selector):
    return {square["data-cell"] for square in tab.select(f".square:has({selector})")}


def test_a_sheet_shows_its_locked_marks_and_only_the_players_own():
    tab = Tab("#/mirror-fold/axis-3x3-180").press(cell="2,2")
    assert (squares_with(tab, ".locked"), squares_with(tab, ".marked")) == ({"0,0", "0,1"}, {"2,2"})


@pytest.mark.parametrize(
    ("fold", "crease", "on_it"),
    [
        ("axis", "M15 0V30", "0,1 1,1 2,1"),
        ("cross", "M15 0V30M0 15H30", "0,1 1,0 1,1 1,2 2,1"),
        ("diag", "M0 0L30 30", "0,0 1,1 2,2"),
        ("anti", "M30 0L0 30", "0,2 1,1 2,0"),
    ],
)
def test_the_crease_lies_where_the_sheet_folds(fold, crease, on_it):
    tab = Tab(f"#/mirror-fold/{fold}-3x3-180")
    assert tab.select(".crease")[0]["d"] == crease
    assert [square["data-cell"] for square in tab.having("data-on-fold")] == on_it.split()


def test_a_maze_shows_its_walls_its_ball_and_the_markers_that_are_left():
    def picture():
        gems = cells(tab.select(".gem:not(.taken)")[0], 20)
        return tab.select(".mover")[0]["class"][1:3], gems

    tab = Tab("#/tilt-maze/3x2-r1c1-3f-04-00-0a")
    inner = re.findall(r"M(20|40) (\d+)v", tab.select(".walls")[0]["d"])
    assert (inner, picture()) == ([("20", "20")], (["x-0", "y-0"], [(0, 2), (1, 1)]))
    tab.keys("d")
    assert picture() == (["x-2", "y-0"], [(1, 1)])


def test_paint_covers_just_what_was_rolled_over():
    (board,) = deal("grid-paint", seed=1)
    tab = Tab(f"#/grid-paint/{board}").keys("hhhh")
    painted = {cell for path in tab.select(".paint") for cell in cells(path, 20)}
    bare = set(cells(tab.select(".bare")[0], 20))
    size, _, floor = board.split("-")
    assert (painted | bare, painted & bare) == (oracles.squares(size, floor), set())
    assert f"{len(bare)} squares to go" in tab.said


def test_the_tray_shows_a_piece_as_it_is_turned():
    def drawn():
        return cells(tab.select("[data-piece='1'] .sample .fill")[0], 20)

    tab = Tab("#/block-fit/turn-3x1-7-7")
    assert drawn() == [(0, 0), (0, 1), (0, 2)]
    tab.keys("1r")
    assert drawn() == [(0, 0), (1, 0), (2, 0)]


def test_each_slot_shows_its_own_picture_in_colour_or_in_black():
    tab = Tab("#/shadow-matching/mixed-cat.dog.duck.fish.turtle-23451")
    for slot in tab.select(".slot"):
        layers = OBJECTS.pictures[slot.get("data-source") or slot["data-target"]].layers
        paints = [paint if slot.has_attr("data-source") else "night" for paint, _ in layers]
        assert [path["d"] for path in slot("path")] == [path for _, path in layers]
        assert [path["class"][0].removeprefix("paint-") for path in slot("path")] == paints


def figures(tab, within):
    return {pair.dt.text: pair.dd.text for pair in tab.select(f"{within} .figures div")}


def test_the_status_row_and_the_announcement_count_the_moves():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN[:2])
    assert figures(tab, ".status-row") == {"Moves": "2/10", "Par": "5"}
    assert tab.said.endswith("8 moves left.")
    assert figures(tab.go("#/shape-matching").keys("1926"), ".status-row") == {
        "Score": "200",
        "Mistakes": "1",
    }
    assert "hint" not in tab.go(FEWEST).select(".status-row")[0].text.lower()
    assert "1 hint" in tab.keys("h").select(".status-row")[0].text


def test_the_result_card_gives_the_score_and_calls_only_a_higher_one_a_new_best():
    def card():
        return figures(tab, ".result")["points"], "New best" in tab.text

    tab = Tab(CLASSIC).keys(["Enter", "f", *CLASSIC_WIN])
    assert card() == ("800", True)
    tab.go("#/shape-matching").keys(MATCHING_WIN).press("restart").keys(MATCHING_WIN)
    assert card() == ("1,000", False)


def test_records_puts_each_figure_under_its_own_name():
    tab = win_matching(win_matching(Tab("#/shape-matching/12345-12345")).press("new"))
    tab.go("#/shape-matching/default").keys("1617").press("restart").keys(MATCHING_WIN)
    (row,) = tab.go("#/records").select(".record li")
    assert row.small.text == "Won: 3 of 4. In a row: 1, and 2 at best."
    assert list(row.p.stripped_strings) == ["Full marks", "Best", "1,000"]


def test_records_leads_to_the_calendar_and_shows_no_board_id():
    tab = Tab(FEWEST).keys("1").go("#/records")
    assert tab.select("main a[href='#/calendar']")
    (bin_button,) = tab.select("[data-command=discard]")
    tab.press("discard", of="shadow-match", save=bin_button["data-save"])
    assert "Fewest" in bin_button.text
    assert "f322" not in tab.text + tab.dialog.text
