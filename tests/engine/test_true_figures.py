"""Streaks, records, marks and names say what really happened."""

import pytest

from shapeshadow import deal

from .tab import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING_WIN, Tab, relaxed, win_matching

DEAD_MAZE = "#/tilt-maze/7x7-r2c2-0fbfffeffffbe-0204104188200-00a0920029200-0020000080908"
DOOMING = ["0,2", "1,2", "2,2"]


def shared(tab, command="share"):
    return tab.press(command).dialog.select_one("[data-command=copy]")["data-text"]


def shared_route(tab, command="share"):
    return "#" + shared(tab, command).partition("#")[2]


def doomed(tab):
    for cell in DOOMING:
        tab.go(CLASSIC).press(cell=cell)
    assert "can no longer be finished" in tab.message
    return tab


def test_the_card_and_home_give_one_streak():
    tab = win_matching(Tab("#/shape-matching/daily"))
    for day in ("2029-12-31", "2029-06-01"):
        assert "days in a row2" in win_matching(tab.go(f"#/shape-matching/daily/{day}")).text
    assert tab.go("#/").select(".streak")[0].text == "2 days in a row"


def test_a_shared_day_with_no_win_claims_no_streak():
    tab = win_matching(Tab("#/shape-matching/daily/2029-12-31")).go("#/tilt-maze/daily")
    assert "in a row" not in shared(tab.follow_hints().go("#/calendar"), "share-day")


def test_a_daily_solved_with_hints_looks_unlike_a_lost_one_and_has_no_tick():
    tab = Tab("#/tilt-maze/daily").follow_hints().go("#/shadow-match/daily").keys(["Enter"] * 30)
    solved, lost = (
        tab.go("#/").select(f"a[href='#/{it}/daily']")[0] for it in ("tilt-maze", "shadow-match")
    )
    assert solved["aria-label"] == "Tilt Maze, Daily, solved as practice"
    assert solved.select("svg") != lost.select("svg")
    assert not tab.select(".daily .tick-icon")
    tab.go("#/calendar")
    assert {"(✓) Tilt Maze", "– Shadow Match"} < set(shared(tab, "share-day").splitlines())


@pytest.mark.parametrize("leave", ["new", "restart", "home", "play on"])
def test_a_board_past_winning_is_one_loss_however_it_is_left(leave):
    tab = doomed(Tab("#/shadow-match/f100-s100-t100000000").keys(["Enter"]))
    ways = {"home": lambda: tab.go("#/"), "play on": lambda: tab.keys(["Enter"] * 9)}
    ways.get(leave, lambda: tab.press(leave))()
    record = tab.record("shadow-match")
    assert (record["played"], record["won"], record["streak"]) == (2, 1, 0)
    assert "Continue" not in tab.go("#/").text
    assert not tab.go("#/records").select(".unfinished")


def test_a_relaxed_board_that_undo_can_save_is_not_lost():
    tab = relaxed(DEAD_MAZE).keys("w")
    assert (tab.record("tilt-maze"), tab.select("[data-command=watch]")) == (None, [])


def test_a_board_past_winning_shows_its_best_route_at_once_and_is_then_practice():
    tab = Tab(DEAD_MAZE).keys("w")
    par = int(tab.game["budget"]) - 5
    assert tab.select(".message [data-command=watch]")
    assert f"Move {par} of {par}." in tab.press("watch").select(".result")[0].text
    assert tab.keys("s").press("watch").game["moves"] == "1"
    assert "Practice" in tab.press("restart").text


def test_the_best_route_names_and_lights_each_move():
    tab, moves = doomed(Tab()).send_alone("press", target={"command": "watch"}), []
    while tab.is_working:
        before = tab.heights
        (lit,) = tab.send_alone("step").select(".plan .spoken-of")
        (changed,) = (n for n in range(9) if before[n] != tab.heights[n])
        assert lit["data-cell"] == "{},{}".format(*divmod(changed, 3))
        assert not tab.having("data-flipped")
        moves.append(tab.select(".result p")[0].text)
    assert moves[1] == "Move 2 of 5. Raise row 1, column 1 to 2."
    assert moves[3] == "Move 4 of 5. Lower row 2, column 1, which wraps round to 3."
    assert tab.select("figcaption")[0].text == "Best route"


def test_turned_sets_no_record_after_a_guess_and_a_restart():
    tab = Tab("#/shape-matching/turned/hard")
    assert tab.keys("167278").game["status"] == "lost"
    tab.press("restart")
    assert "Practice" in win_matching(tab).text
    assert tab.record("shape-matching")["won"] == 0


def test_turned_sets_no_record_after_a_guess_and_a_shuffle():
    assert "Practice" not in Tab("#/shape-matching/turned/hard").press("shuffle").text
    assert "Practice" in Tab("#/shape-matching/turned/hard").keys("16").press("shuffle").text


def test_mirror_folds_best_route_lights_each_mark_and_counts_its_own_moves():
    tab = (
        Tab("#/mirror-fold/axis-5x5-08e1610").press(cell="0,0").press(cell="4,1").press(cell="4,3")
    )
    tab.send_alone("press", target={"command": "watch"})
    for made in (1, 2, 3):
        (lit,) = tab.send_alone("step").select(".square.lit")
        row, column = (int(number) + 1 for number in lit["data-cell"].split(","))
        assert f"Marked row {row}, column {column}." in tab.said
        assert tab.select(".result p")[0].text.startswith(f"Move {made} of")


def test_the_home_card_goes_on_at_the_level_last_played():
    tab = win_matching(Tab("#/shape-matching/turned/hard"))
    assert tab.go("#/").go("#/shape-matching").game["board"].startswith("turned-")


def test_winning_one_layout_again_adds_nothing():
    tab = Tab("#/shape-matching").keys(MATCHING_WIN).press("restart").keys(MATCHING_WIN)
    assert ("Practice" in tab.text, tab.record("shape-matching")["streak"]) == (True, 1)
    assert tab.go("#/shape-matching").game["board"] != "12345-35214"


def test_a_deadlocks_card_offers_the_second_try_that_it_speaks_of():
    tab = Tab("#/shape-matching/daily")
    first, *others = (piece["data-source"] for piece in tab.having("data-source"))
    (card,) = (
        tab.press(source=first).press(target=others[0]).press(target=others[1]).select(".result")
    )
    assert "a second wrong pair, so this board is over. Win it to earn" in card.text
    assert card.select_one(".primary[data-command=restart]").text == "Try again"


def test_relaxed_play_says_which_boards_it_changes():
    assert "would have a move limit" in Tab("#/settings").text
    for route in (CLASSIC, FEWEST, "#/block-fit", "#/tilt-maze", "#/shape-matching"):
        assert (" Relaxed" in relaxed(route).text) == ("budget" in Tab(route).game)


@pytest.mark.parametrize("series", ["shadow-match/challenge", "tilt-maze/daily"])
def test_a_dailys_link_is_that_daily_later_and_still_opens_a_day_early(series):
    sender = Tab(f"#/{series}", date="2030-01-02")
    link, title = shared_route(sender), sender.select("[data-command=levels]")[0].text
    later, early = Tab(link, date="2030-02-09"), Tab(link, date="2030-01-01")
    assert later.select("[data-command=levels]")[0].text == title
    assert "Until then, this is an ordinary board." in early.text
    assert later.game["board"] == early.game["board"] == Tab(link, date="2030-01-02").game["board"]


@pytest.mark.parametrize("route", ["#/calendar/2030-01-02", "#/tilt-maze/daily/2030-01-02"])
def test_a_day_that_has_begun_elsewhere_is_not_called_damaged(route):
    tab = Tab(route)
    assert not any(word in tab.text for word in ("damaged", "lost", "is not a"))
    assert not tab.go(tab.select("main .primary")[0]["href"]).has_alert


def test_a_challenge_names_its_mode_and_offers_no_lesson_on_classic():
    tab = Tab("#/shadow-match/challenge/2026-12-20")
    mode = tab.game["board"].split("-")[0].title()
    assert tab.select("[data-command=levels]")[0].text == f"Challenge · {mode}, 20 December"
    assert "#/lesson" not in tab.frame["markup"]
    assert "#/lesson" in tab.go(CLASSIC).frame["markup"]


def test_classics_lit_squares_are_those_to_build_on_and_have_the_crosses():
    tab = Tab("#/lesson").go(CLASSIC)
    assert "each lit square" in tab.message
    assert tab.select(".square.wanted") == tab.select(".square:has(.mark)")
    crossed = [square["data-cell"] for square in tab.select(".square:has(.mark)")]
    assert crossed == [
        it["data-cell"] for it in tab.keys(CLASSIC_WIN).select(".square:not([data-height='0'])")
    ]


@pytest.mark.parametrize(
    ("kind", "advice"),
    [("press", "Choose a number to mark."), ("secondary-press", "Turn it off to lower a stack.")],
)
def test_with_the_pencil_on_and_no_number_a_tap_builds_nothing(kind, advice):
    tab = Tab(FEWEST).press("pencil").send(kind, target={"cell": "0,2"})
    assert (set(tab.heights), tab.message) == ({"0"}, f"The pencil is on. {advice}")


def test_what_the_lesson_teaches_is_enough_for_par():
    for board in ["f131-s113-t101111010", *deal("shadow-match", count=20)]:
        answer, tab = (
            relaxed(f"#/shadow-match/{board}").follow_hints().heights,
            Tab(f"#/shadow-match/{board}"),
        )
        for index, height in enumerate(map(int, answer)):
            row, column = map(str, divmod(index, 3))
            if height == 3:
                tab.press(bar="column", line=column).press(bar="row", line=row).press("lower")
            for _ in range(height % 3):
                tab.press(cell=f"{row},{column}")
        assert tab.game["score"] == "1000"
