"""A daily earns its tick, and extends the streak, when it is won and is not practice."""

from datetime import date, timedelta

import pytest

from .tab import BY_SLUG, Tab

DAY = "2030-01-01"


def win(tab):
    """By the solver's route, through keys and taps. Shadow Match and the matching games only."""
    game = BY_SLUG[tab.game["game"]]
    for verb, *what in game.rules.solve(game.boards.parse(tab.game["board"])):
        if verb in {"select", "match"}:
            tab.press(**{"source" if verb == "select" else "target": what[0]})
        else:
            kind = "press" if verb == "raise" else "secondary-press"
            tab.send(kind, target={"cell": "{},{}".format(*what)})
    assert tab.game["status"] == "won"
    return tab


def lose(tab, pairs=0):
    if tab.game["game"] == "shadow-match":
        return tab.keys(["Enter"] * 30)
    shapes = [piece["data-source"] for piece in tab.having("data-source")]
    for shape in shapes[:pairs]:
        tab.press(source=shape).press(target=shape)
    return tab.press(source=shapes[-1]).press(target=shapes[-2]).press(target=shapes[-3])


def tick_and_streak(tab, slug):
    (link,) = tab.go("#/").select(f"a[href='#/{slug}/daily']")
    lines = [line.text for line in tab.go("#/records").select(f".theme-{slug} > p")]
    streaks = [int(line.split(". ")[1].split()[0]) for line in lines if "in a row" in line]
    return bool(link.select(".tick-icon")), sum(streaks)


def after_a_win_yesterday(slug):
    tab = win(Tab(f"#/{slug}/daily", date="2029-12-31"))
    tab.date = DAY
    return tab


@pytest.mark.parametrize(
    ("slug", "playing", "expected"),
    [
        ("shadow-match", lambda tab: tab, (False, 1)),
        ("shadow-match", win, (True, 2)),
        ("shadow-match", lose, (False, 0)),
        ("shadow-match", Tab.follow_hints, (False, 0)),
        ("shadow-match", lambda tab: win(tab.keys(["Enter"]).press("restart")), (False, 0)),
        ("shadow-match", lambda tab: win(lose(tab).press("restart")), (False, 0)),
        ("shape-matching", win, (True, 2)),
        ("shape-matching", lose, (False, 0)),
        ("shape-matching", lambda tab: lose(tab, pairs=1), (False, 0)),
        ("shape-matching", lambda tab: win(lose(tab).press("restart")), (True, 2)),
    ],
)
def test_the_tick_and_the_streak_follow_one_rule_and_the_result_says_so(slug, playing, expected):
    tab = playing(after_a_win_yesterday(slug).go(f"#/{slug}/daily"))
    if tab.game["status"] != "playing":
        assert ("has its tick: 2 days" if expected[0] else "No tick") in tab.text
    assert tick_and_streak(tab, slug) == expected


def test_a_hinted_daily_stores_no_score_and_cannot_be_tried_afresh():
    tab = Tab("#/shadow-match/daily").follow_hints()
    del tab.storage["shapeshadow.saves.shadow-match"]
    assert win(tab.go("#/shadow-match/daily")).stored("records", "shadow-match")["dailies"] == {}


def test_a_daily_that_repeats_an_earlier_one_still_counts():
    tab = win(Tab("#/shadow-match/daily", date="2027-06-07"))
    earlier, tab.date = tab.game["board"], "2027-07-13"
    assert (tab.go("#/shadow-match/daily").game["board"], tab.game["moves"]) == (earlier, "0")
    assert tick_and_streak(win(tab), "shadow-match") == (True, 1)


def test_a_daily_won_from_a_friends_link_counts():
    link = Tab("#/shadow-match/daily").frame["route"]
    assert tick_and_streak(win(Tab(link)), "shadow-match") == (True, 1)
    assert tick_and_streak(win(Tab(link, date="2030-01-02")), "shadow-match") == (False, 0)


def test_home_drops_its_ticks_at_midnight():
    tab = win(Tab("#/shadow-match/daily")).go("#/")
    assert (len(tab.select(".card-foot .tick-icon")), tab.frame["still"]["date"]) == (1, DAY)
    tab.date = "2030-01-02"
    assert tab.send("sync").select(".card-foot .tick-icon") == []


def test_a_result_belongs_to_the_day_on_which_it_was_started():
    tab = Tab("#/shape-matching/daily", date="2030-03-30").keys("1")
    later = win(Tab(tab.frame["route"], tab.storage, date="2030-03-31"))
    assert later.stored("records", "shape-matching")["dailies"] == {"2030-03-30": 1000}


def test_more_than_a_year_of_dailies_stays_bounded():
    tab = Tab()
    for day in range(420):
        tab.date = str(date(2030, 1, 1) + timedelta(day))
        win(tab.go("#/shape-matching/daily"))
    assert "400 daily boards played, 400 won. 400 days in a row." in tab.go("#/records").text
    assert sum(map(len, tab.storage.values())) < 20_000
