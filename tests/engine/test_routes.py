import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ..sweeps import sweep
from .monkey import poke
from .tab import BY_SLUG, CLASSIC, Tab

SCREENS = [*BY_SLUG, "lesson", "workbench", "worksheets", "records", "settings", ""]


@pytest.mark.parametrize(
    "link",
    [
        "#/Shadow-Match/F310-S231-T110100010",
        "#/shadow match/f310 s231 t110100010",
        "#/shadow_match/f310-s231-t110 100 010/",
        "#%2Fshadow-match%2Ff310%252Ds231-t110100010",
        "#/shadow-match/f310–s231–t110100010].",
    ],
)
def test_ordinary_spellings_open_the_same_board(link):
    assert Tab(link).frame["route"] == CLASSIC


@pytest.mark.parametrize(
    ("link", "cause"),
    [("#/chess", "“chess”"), ("#/shape-matching/12345-35211", "“35211”"), ("#/lesson/9", "1 to 4")],
)
def test_a_broken_link_names_the_damage_and_offers_a_way_on(link, cause):
    tab = Tab(link)
    assert tab.has_alert
    assert cause in tab.text
    assert any(a["href"] == "#/" for a in tab.having("href"))


@given(
    st.sampled_from(SCREENS),
    st.text() | st.text("fstbr0123456789-.", max_size=30),
    st.sampled_from(["", "views-", "solid-", "custom-", "classic-any-"]),
)
def test_any_route_gives_a_screen(screen, detail, prefix):
    assert Tab(f"#/{screen}/{prefix}{detail}").tree.css("h1")


@pytest.mark.parametrize("screen", SCREENS)
def test_a_link_is_never_markup(screen):
    assert not Tab(f'#/{screen}/"><img src=x onerror=y>z').tree.css("img")


@pytest.mark.parametrize(
    "route",
    [
        "#/lesson",
        "#/lesson/4",
        "#/workbench",
        "#/workbench/solid-12.30",
        "#/worksheets",
        "#/settings",
    ],
)
def test_random_events_never_raise_on_other_screens(route):
    rng, tab = random.Random(route), Tab(route)
    for _ in range(sweep(50, 150)):
        assert poke(tab, rng).frame["markup"]


def test_opening_a_link_keeps_the_game_in_progress():
    tab = Tab(CLASSIC).keys(["Enter"]).go("#/shadow-match/f132-s231-t110011011").go("#/")
    assert "Continue Shadow Match" in tab.text
    assert (tab.go("#/shadow-match").frame["route"], tab.game["moves"]) == (CLASSIC, "1")


def test_a_board_left_for_a_new_one_comes_back_only_by_its_link():
    tab = Tab(CLASSIC).keys(["Enter"]).press("new")
    assert tab.go("#/shadow-match").frame["route"] != CLASSIC
    assert tab.go(CLASSIC).game["moves"] == "1"


def test_the_game_goes_back_to_the_board_last_chosen():
    after_daily = Tab("#/tilt-maze/daily").keys("hh").press("new")
    dealt = after_daily.frame["route"]
    assert after_daily.go("#/tilt-maze").frame["route"] == dealt
