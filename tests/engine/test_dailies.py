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
            if verb == "set":
                tab.send("focus", target={"cell": "{},{}".format(*what)}).keys(str(what[2]))
                continue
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
    lines = [line.text for line in tab.go("#/records").select(f".record.theme-{slug} > p")]
    streaks = [int(line.split(". ")[1].split()[0]) for line in lines if "in a row" in line]
    return bool(link.select(".tick-icon")), sum(streaks)


def after_a_win_yesterday(slug):
    tab = win(Tab(f"#/{slug}/daily", date="2029-12-31"))
    tab.date = DAY
    return tab


# Yesterday's streak stands while Shadow Match still has its challenge to play.
@pytest.mark.parametrize(
    ("slug", "playing", "expected"),
    [
        ("shadow-match", lambda tab: tab, (False, 1)),
        ("shadow-match", win, (True, 2)),
        ("shadow-match", lose, (False, 1)),
        ("shadow-match", Tab.follow_hints, (False, 1)),
        ("shadow-match", lambda tab: win(tab.keys(["Enter"]).press("restart")), (False, 1)),
        ("shadow-match", lambda tab: win(lose(tab).press("restart")), (False, 1)),
        ("shape-matching", win, (True, 2)),
        ("shape-matching", lose, (False, 0)),
        ("shape-matching", lambda tab: lose(tab, pairs=1), (False, 0)),
        ("shape-matching", lambda tab: win(lose(tab).press("restart")), (True, 2)),
    ],
)
def test_the_tick_and_the_streak_follow_one_rule_and_the_result_says_so(slug, playing, expected):
    tab = playing(after_a_win_yesterday(slug).go(f"#/{slug}/daily"))
    if tab.game["status"] != "playing":
        card = tab.select(".result")[0].text
        says_it_missed = "tick" in card or "adds nothing to your streak" in card
        assert ("days in a row2" in tab.text, not says_it_missed) == (expected[0],) * 2
    assert tick_and_streak(tab, slug) == expected


def test_a_hinted_daily_stores_no_score_and_cannot_be_tried_afresh():
    tab = Tab("#/shadow-match/daily").follow_hints()
    del tab.storage[f"play.saves.shadow-match/{tab.game['board']}"]
    assert win(tab.go("#/shadow-match/daily")).records("shadow-match")["dailies"] == {}


def test_a_daily_that_repeats_an_earlier_one_still_counts():
    tab = win(Tab("#/shadow-match/daily", date="2027-06-07"))
    earlier, tab.date = tab.game["board"], "2027-07-13"
    assert (tab.go("#/shadow-match/daily").game["board"], tab.game["moves"]) == (earlier, "0")
    assert tick_and_streak(win(tab), "shadow-match") == (True, 1)


def test_a_daily_won_from_a_friends_link_counts():
    link = Tab("#/shadow-match/daily").frame["route"]
    assert tick_and_streak(win(Tab(link)), "shadow-match") == (True, 1)
    assert tick_and_streak(win(Tab(link, date="2030-01-02")), "shadow-match") == (False, 1)
    assert tick_and_streak(win(Tab(link, date="2030-01-03")), "shadow-match") == (False, 0)


def test_home_drops_its_ticks_at_midnight():
    tab = win(Tab("#/shadow-match/daily")).go("#/")
    assert (len(tab.select(".daily .tick-icon")), tab.frame["still"]["date"]) == (1, DAY)
    tab.date = "2030-01-02"
    assert tab.send("sync").select(".daily .tick-icon") == []


def test_a_result_belongs_to_the_day_on_which_it_was_started():
    tab = Tab("#/shape-matching/daily", date="2030-03-30").keys("1")
    later = win(Tab(tab.frame["route"], tab.storage, date="2030-03-31"))
    assert later.records("shape-matching")["dailies"] == {"2030-03-30": 1000}


def test_the_challenge_rises_through_the_week_in_both_modes():
    fortnight = [str(date(2027, 3, 1) + timedelta(n)) for n in range(14)]  # From a Monday.
    boards = [
        Tab("#/shadow-match/challenge", date=day).game["board"].split("-") for day in fortnight
    ]
    assert [len(front) - 1 for _, front, *_ in boards] == [3, 3, 4, 4, 5, 5, 6] * 2
    assert all({boards[n][0], boards[n + 7][0]} == {"fewest", "totals"} for n in range(7))


def test_the_challenge_is_recorded_apart_from_the_classic_daily():
    records = win(Tab("#/shadow-match/challenge")).records("shadow-match")
    assert (records["dailies"], records["challenges"]) == ({}, {f"{DAY}/challenge": 1000})


@pytest.mark.parametrize(
    "spelling", ["2029-12-05", "2029-12-5", "2029/12/05", "2029.12.05", "2029 12 05."]
)
def test_a_past_daily_opens_by_its_date_and_counts_for_it(spelling):
    tab = win(Tab(f"#/shadow-match/daily/{spelling}"))
    assert tab.game["board"] == Tab("#/shadow-match/daily", date="2029-12-05").game["board"]
    assert tab.records("shadow-match")["dailies"] == {"2029-12-05": 1000}


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("tilt-maze/daily/2030-01-02", "2 January 2030 is still to come"),
        ("shadow-match/challenge/2031-01-01", "still to come"),
        ("calendar/2030-02-01", "still to come"),
        ("tilt-maze/daily/2029-02-30", "not a date"),
        ("tilt-maze/daily/0001-01-01", "begin on"),
    ],
)
def test_a_date_with_no_daily_is_refused(route, cause):
    assert cause in Tab(f"#/{route}").select("[role=alert]")[0].text


def test_the_calendar_shows_wins_and_opens_any_past_day():
    tab = after_a_win_yesterday("shape-matching").go("#/calendar")
    assert [day.text for day in tab.select(".days button:not([disabled])")] == ["1"]
    assert tab.press("later-month").frame["route"] == f"#/calendar/{DAY}"
    assert [day.text for day in tab.press("earlier-month").select(".days button:has(.icon)")] == [
        "31"
    ]
    assert len(tab.select(".days i")) == 5  # December 2029 begins on a Saturday.
    links = [link["href"] for link in tab.press("day", day="9").select(".dailies a")]
    assert links[1:3] == ["#/shadow-match/daily/2029-12-09", "#/shadow-match/challenge/2029-12-09"]


def test_home_shows_one_streak_for_all_games_and_one_card_shares_the_day():
    tab = win(after_a_win_yesterday("shadow-match").go("#/shape-matching/daily"))
    lose(tab.go("#/shadow-match/daily")).go("#/")
    assert tab.select(".streak")[0].text == "2 days in a row"
    tab.go(tab.select(".streak")[0]["href"])
    lines = (
        tab.press("share-day").dialog.select_one("[data-command=copy]")["data-text"].splitlines()
    )
    assert lines == [
        f"Shape & Shadow, 1 January 2030: 1 of {len(tab.select('.dailies a'))} won",
        "✓ Shape Matching",
        "– Shadow Match",
        "2 days in a row",
        f"https://example.test/#/calendar/{DAY}",
    ]


def test_home_offers_the_boards_last_played():
    tab = Tab("#/block-fit").keys("h")
    tab.date = "2030-01-02"
    route = tab.go("#/tilt-maze").keys("h").frame["route"]
    assert [link["href"] for link in tab.go("#/").select(".primary")] == [route]


def test_records_welcomes_a_newcomer_and_then_adds_up():
    assert "Your first win goes here" in Tab("#/records").text
    tab = win(after_a_win_yesterday("shape-matching").go("#/shadow-match/daily"))
    tab.date = "2030-01-05"
    assert [figure.text for figure in tab.go("#/records").select(".records-top dd")] == list("2202")


def test_a_begun_daily_is_marked_at_home():
    tab = Tab("#/shadow-match/challenge").keys("1").go("#/")
    (begun,) = tab.select(".daily:has(.play-icon)")
    assert begun["aria-label"] == "Shadow Match, Challenge, in progress"


@pytest.mark.parametrize("command", ["shuffle", "new"])
def test_leaving_a_daily_for_a_fresh_board_says_so(command):
    tab = Tab("#/shape-matching/daily").press(command)
    assert "which is not the daily" in tab.message
    assert "daily" not in tab.press(command).message


def test_a_game_that_was_only_practised_is_not_still_to_try():
    tab = Tab("#/mirror-fold/daily").follow_hints().go("#/records")
    assert "No record yet" in tab.text
    assert "#/mirror-fold" not in [link["href"] for link in tab.select(".untried a")]


def test_a_finished_daily_leads_to_the_next_that_is_still_to_play():
    tab = Tab("#/shadow-match/daily").follow_hints()
    assert tab.select(".result .primary")[0]["href"] == "#/shape-matching/daily"
    earlier = Tab("#/shadow-match/daily/2029-12-31").follow_hints()
    assert earlier.select(".result .primary")[0]["data-command"] == "new"
