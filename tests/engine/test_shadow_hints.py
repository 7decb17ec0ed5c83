"""Every Shadow Match hint is one step from what is on the screen."""

import random

import pytest

from shapeshadow import deal
from shapeshadow.games.shadow_match.game import SHADOW_MATCH

from ..sweeps import sweep
from .hint_reader import Plan, check_hint, check_where_to_look, every_argument
from .tab import CLASSIC, FEWEST, Tab, relaxed

LEVELS = [level for level in SHADOW_MATCH.boards.levels if level.dealt]
TOTALS_EXPERT = (
    "totals-f534555-s534554-t110111110010111001111111100110011111"
    "-c15.12.12.19.22.18-r18.5.15.26.15.19"
)
REPORTED = [
    TOTALS_EXPERT,
    "fewest-f222523-s232252-t001111101111111111010111100111000011",
    "fewest-f33442-s32344-t0110111011111011101111100",
]
WITH_RARE_ARGUMENTS = [
    "totals-f332-s331-t111100111-c5.4.3-r6.3.3",
    *deal("shadow-match", mode="totals", level="expert", seed=3),
]
WRONG_BUILDS = [
    ("fewest-f322-s232-t001101111", "001101111"),
    ("fewest-f322-s232-t001101111", "002302222"),
    ("totals-f322-s232-t001101111-c4.2.4-r2.4.4", "002301222"),
    ("totals-f322-s232-t001101111-c5.2.4-r2.4.5", "002301121"),
]


def plan_in(tab):
    return Plan(tab.tree)


def put(tab, cell, height):
    """Raise a square of an open plan until it has this height."""
    place = f"{cell[0] - 1},{cell[1] - 1}"
    for _ in range(height):
        tab.press(cell=place)
    return tab


def answer_of(board):
    """The build that meets every clue on the screen."""
    plan = plan_in(relaxed(f"#/shadow-match/{board}").follow_hints())
    assert plan.is_solved()
    return plan.heights


def follow(tab, answer, most=99):
    """Read and play hints, and return the arguments that they used."""
    used = []
    while tab.game["status"] == "playing" and len(used) < most:
        check_where_to_look(plan_in(tab.press("hint")), answer, tab.message)
        used.append(check_hint(plan_in(tab.press("hint")), answer, tab.message))
        tab.press("hint")
    return used


def half_built(board, answer, mistakes, rng):
    heights = dict(rng.sample(sorted(answer.items()), len(answer) * rng.randint(1, 4) // 5))
    heights |= {cell: rng.randint(1, 3) for cell in rng.sample(sorted(answer), mistakes)}
    tab = relaxed(f"#/shadow-match/{board}")
    for cell, height in heights.items():
        put(tab, cell, height)
    return tab


def arguments_on(board, rng):
    answer = answer_of(board)
    used = follow(tab := relaxed(f"#/shadow-match/{board}"), answer)
    assert tab.game["status"] == "won"
    for mistakes in (0, 1, 3):
        used += follow(half_built(board, answer, mistakes, rng), answer, most=4)
    return used


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.key)
def test_every_hint_is_true_of_the_screen(level):
    rng = random.Random(level.key)
    options = {"mode": level.mode.slug, "level": level.name.slug, "count": sweep(1, 2)}
    for board in deal("shadow-match", seed=1, **options):
        assert arguments_on(board, rng)


def test_every_argument_is_met_and_is_true():
    rng, used = random.Random(1), {"being_built", "minimum_rule"}  # These have tests of their own.
    for board in (*REPORTED, *WITH_RARE_ARGUMENTS):
        used.update(arguments_on(board, rng))
    for board, heights in WRONG_BUILDS:
        tab = Tab(f"#/shadow-match/{board}")
        for index, height in enumerate(heights):
            put(tab, (index // 3 + 1, index % 3 + 1), int(height))
        used.update(follow(tab, answer_of(board), most=1))
    assert used == every_argument()


@pytest.mark.parametrize("board", [REPORTED[2], TOTALS_EXPERT, CLASSIC.split("/")[-1]])
def test_a_hint_is_true_or_gone_after_any_change(board):
    rng, answer, kept = random.Random(board), answer_of(board), 0
    tab = relaxed(f"#/shadow-match/{board}")
    for _ in range(40):
        if not tab.tree.css(".hinting"):
            tab.keys("hh")
        tab.keys(rng.choice([["Enter"], "f", "3", "0", "u", "y", ["d", "Enter"], ["s", "2"]]))
        if tab.game["status"] == "playing" and tab.tree.css(".hinting"):
            kept += bool(check_hint(plan_in(tab), answer, tab.message))
            assert Tab(tab.frame["route"], tab.storage).message == tab.message
    assert kept


def test_a_stack_that_breaks_no_clue_gets_no_reason_and_is_cleared():
    tab = put(Tab("#/shadow-match/challenge/2026-12-20"), (6, 6), 2).keys("hh")
    assert tab.message == "Row 6, column 6 is not 2. Clear it, and work it out again."
    assert set(tab.press("hint").heights) == {"0"}


def test_a_hint_about_a_mistake_goes_when_the_stack_is_changed():
    tab = put(Tab(f"#/shadow-match/{REPORTED[2]}"), (5, 2), 4).keys("hh")
    assert tab.message == "Row 5, column 2 cannot be 4. The bar of column 2 is only 3."
    assert not tab.keys("3").select(".hinting")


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


def test_a_reason_that_rests_on_the_cube_count_names_it():
    tab = Tab("#/shadow-match/custom-f43-s43-t1101-b9").keys("4sd3hh")
    assert tab.message.endswith("the last square to build, and the others hold 7 of the 9.")
    assert (
        "the most that these views" in tab.go("#/shadow-match/custom-f22-s22-b8").keys("hh").message
    )


def test_a_hint_stays_through_the_taps_that_it_asks_for_and_costs_one():
    tab = Tab(FEWEST).keys("hh")
    for built in (1, 2):
        assert tab.press(cell="1,0").message == f"Row 2, column 1 must be 3, not {built}."
    assert not tab.press(cell="1,0").select(".hinting")
    assert tab.saves("shadow-match")[0]["hints"] == 1


def test_a_move_elsewhere_ends_a_hint():
    assert not Tab(FEWEST).press("hint").press(cell="0,0").select(".hinting")


def test_a_hint_shows_on_the_solid_as_on_the_plan():
    tab = Tab(FEWEST).press("flip").keys("hh")
    assert tab.select("[data-shown=room]")
    assert tab.select(".turntable .ring.hinted")


def test_a_cube_that_should_not_be_there_comes_before_a_half_built_stack():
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
