"""What a game says is true of its screen, and where it leads is where the player came from."""

import re

import pytest

from shapeshadow.puzzles import PUZZLES

from .tab import CLASSIC, FEWEST, PUZZLE_LEVELS, Tab, relaxed, win_matching


@pytest.mark.parametrize("open_at", [Tab, relaxed])
def test_help_and_the_chooser_speak_of_a_move_limit_only_on_a_board_that_has_one(open_at):
    tab = open_at("#/")
    for game, level in PUZZLE_LEVELS:
        tab.go(f"#/{game.slug}").press("level", level=level.key)
        words = tab.press("help").dialog.text + tab.press("close").press("levels").dialog.text
        assert bool(re.search(r"five (moves )?more", words)) == ("budget" in tab.game), level
        assert "against a move budget" not in words
        assert ("is relaxed" in words) == ("∞" in tab.text), level
        assert ("hint" in words + tab.text) <= bool(tab.select("[data-command=hint]")), level


def test_after_a_loss_the_plan_comes_forward_and_marks_what_differed():
    tab = Tab(CLASSIC).press("flip").press(cell="0,2")
    tab.keys(["Enter"] * 9)
    assert (tab.game["status"], "small numbers are yours" in tab.text) == ("lost", True)
    assert tab.select("[data-shown=plan] .yours")
    marked = [square for square in tab.select("[data-cell]") if square.select(".yours")]
    assert [square["data-cell"] for square in marked] == ["0,0", "0,1", "0,2", "1,0", "2,1"]


def test_lowering_with_the_pencil_on_says_what_stands_in_the_way():
    tab = Tab(FEWEST).press(cell="0,2").press("pencil").press("number", number="2")
    assert tab.press("lower").message == "The pencil is on. Turn it off to lower a stack."
    assert tab.heights.startswith("001")
    assert tab.press("pencil").press("number", number="2").press("lower").heights.startswith("000")


def test_the_lesson_never_speaks_of_a_pencil():
    assert Tab("#/lesson/1").keys("p").said == ""


def test_a_streak_that_has_ended_is_not_counted_aloud():
    tab = win_matching(Tab("#/shape-matching/daily"))
    assert "1 day in a row" in tab.go("#/records").text
    assert "days in a row" not in Tab("#/records", tab.storage, date="2030-01-05").text


def test_no_article_stands_before_a_games_name():
    for slug in ("exercises", *(game.slug for game in PUZZLES)):
        assert re.match(
            r"There is no board “x” in [A-Z]", Tab(f"#/{slug}/x").select(".alert")[0].text
        )


def test_home_offers_the_game_that_was_open_last():
    def on_offer():
        return [link["href"].split("/")[1] for link in tab.go("#/").select(".primary")]

    tab, slugs = Tab(), ["shadow-match", "mirror-fold", "grid-paint", "tilt-maze"]
    for slug in slugs:
        tab.go(f"#/{slug}").press("hint").press("hint").press("hint")
    assert on_offer() == ["tilt-maze"]
    tab.go("#/mirror-fold")
    assert on_offer() == ["mirror-fold"]


@pytest.mark.parametrize(
    ("route", "back"),
    [
        ("#/tilt-maze/daily/2029-12-20", "#/calendar/2029-12-20"),
        ("#/shadow-match/challenge/2029-12-31", "#/calendar/2029-12-31"),
        ("#/tilt-maze/daily", "#/"),
    ],
)
def test_back_from_a_past_daily_leads_to_its_day_in_the_calendar(route, back):
    tab = Tab(route)
    for each in (tab, Tab(tab.frame["route"], tab.storage)):
        assert each.select(".top-bar a")[0]["href"] == back
