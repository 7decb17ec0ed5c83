import pytest

from shapeshadow import PuzzleError, solve

from .tab import CLASSIC, Tab


@pytest.mark.parametrize(
    "front",
    [
        "322",
        "3 2 2",
        "3,2,2",
        "3;2;2",
        "3-2-2",
        "3.2.2",
        "3、2、2。",
        "三二二",
        "\u0663\u0662\u0662",
        "3\u202f2\u202f2",
        " 3, 2, 2 ",
        "\uff13\uff12\uff12",
        [3, 2, 2],
    ],
)
@pytest.mark.parametrize(
    "top",
    [
        "001/101/111",
        "001101111",
        "001.101.111",
        "001-101-111",
        "001、101、111",
        ["001", "101", "111"],
        "001 101 111",
        "0,0,1;1,0,1;1,1,1",
        "0 0 1\n1 0 1\n1 1 1",
        [[0, 0, 1], [1, 0, 1], [1, 1, 1]],
    ],
)
def test_numbers_may_be_typed_any_ordinary_way(front, top):
    answer = solve(front, "232", top)
    assert (answer.solids, answer.fewest, answer.most) == (8, 10, 13)


def test_a_side_view_from_the_right_is_front_row_first():
    assert solve("310", "132", "110/100/010", side_from="Right").board == "f310-s231-t110100010"


@pytest.mark.parametrize(
    ("clues", "reason"),
    [
        ({"front": "32", "side": "22"}, "3 in the front view but 2 in the side view"),
        (
            {"front": "20", "side": "22", "top": "11/10"},
            "row 1, column 2, but the front view shows column 2 empty",
        ),
        ({"front": "21", "side": "21", "top": "01/10"}, "stack of 2 in column 1"),
        ({"front": "322", "side": "232", "top": "001/101/111", "blocks": 9}, "10 to 13 cubes"),
    ],
)
def test_contradicting_clues_are_named(clues, reason):
    assert reason in solve(**clues).reason


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        (("3,x", "3"), "“x”"),
        (("3,-1", "3"), "“-1”"),
        (("2.5", "3"), "“2.5”"),
        (("10,2", "3"), "height of 10"),
        (([10], "1"), "height of 10"),
        (("123456789", "9"), "9 bars"),
        (("", "1"), "empty"),
        (("11", "11", "1/111"), "Row 1 of the top view"),
        (("11", "11", "12/11"), "only 0 and 1"),
        (("1" * 10**6, "1"), "too long"),
    ],
)
def test_malformed_clues_are_named(clues, cause):
    with pytest.raises(PuzzleError, match=cause):
        solve(*clues)


def test_the_workbench_answers_steps_and_keeps_its_question_in_the_address():
    tab = Tab("#/workbench/views").edit("front", "3;2;2")
    assert tab.frame["say"] == "8 solids fit. It takes 10 to 13 cubes."
    assert len({tab.press("next").frame["say"] for _ in range(8)}) == 8
    assert tab.press("most").frame["say"].startswith("13 cubes")
    tab.edit("side-from", "right").edit("side", "2 2 3").edit("blocks", "11")
    assert Tab(tab.frame["route"]).text == tab.text


def test_a_built_solid_with_one_answer_becomes_a_playable_link():
    tab = Tab("#/workbench/solid-0").press("resize", change="more-columns").keys("9d4")
    (link,) = [a["href"] for a in tab.having("href") if a["href"].startswith("#/shadow-match/")]
    assert tab.go(link).keys("9d4").game["status"] == "won"


@pytest.mark.parametrize("top", ["1,1;1,0;1,1", "1 1, 1 0, 1 1", "1,1 1,0 1,1", "11 10 11"])
def test_a_top_view_on_its_side_is_refused(top):
    with pytest.raises(PuzzleError, match="Row 1 of the top view has 2 squares"):
        solve("111", "11", top)


def test_a_drawing_that_the_minimum_rule_solves_is_no_fewest_board():
    assert solve("3111", "3111", "1000/0100/0010/0001", blocks=6).board.startswith("custom-")
    tab = Tab("#/shadow-match/fewest-f310-s231-t110100010")
    assert tab.saves("shadow-match")[0]["level"] == "custom/custom"


def test_a_workbench_link_may_have_spaces_for_hyphens():
    assert Tab("#/workbench/Views f322 s232").frame["route"] == "#/workbench/views-f322-s232"


def test_the_workbench_shows_the_solid_that_was_built_until_asked_for_others():
    tab = Tab("#/workbench/solid-333.333.333")
    assert tab.select(".facts caption")[0].text.startswith("27 cubes.")
    assert "No. 1: 15 cubes" in tab.press("same-views").text


def test_a_lesson_that_was_found_first_is_not_offered_afterwards():
    assert "#/lesson" not in Tab("#/lesson").go(CLASSIC).frame["markup"]


def test_next_moves_on_only_from_a_solved_step():
    assert Tab("#/lesson/1").keys("2d1").press("next").press("next").frame["route"] == "#/lesson/2"
