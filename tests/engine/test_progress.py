"""Saves, records, dailies and sharing."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapeshadow import deal
from shapeshadow.shell.storage.saves import MOST_ACTIONS, MOST_SAVES

from .damage import damaged
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING_WIN, Tab

SAVES, RECORDS = "shapeshadow.saves.shadow-match", "shapeshadow.records.shadow-match"
LOSS = ["s", "s", *["Enter"] * 10]


def test_a_reload_restores_moves_cursor_hint_and_redo():
    first = Tab(FEWEST).keys("dd2s1uh")
    second = Tab(FEWEST, first.storage)
    assert second.frame["markup"] == first.frame["markup"]
    assert second.press("redo").heights == "002001000"


def test_records_count_plays_wins_best_and_streaks():
    tab = Tab("#/shape-matching")
    for keys in (MATCHING_WIN, MATCHING_WIN, "192627", MATCHING_WIN):
        tab.keys(keys).press("restart")
    assert tab.record("shape-matching") == {
        "played": 4,
        "won": 3,
        "best": 1000,
        "streak": 1,
        "best_streak": 2,
    }


def test_restarted_and_revealed_boards_are_practice():
    restarted = Tab(CLASSIC).keys(["Enter"]).press("restart").keys(CLASSIC_WIN)
    assert "Practice" in restarted.text
    assert restarted.record("shadow-match") is None
    revealed = Tab(CLASSIC).keys(LOSS)
    del revealed.storage[SAVES]
    assert "Practice" in revealed.go(CLASSIC).keys(CLASSIC_WIN).text
    assert revealed.record("shadow-match")["won"] == 0


def test_persistent_storage_is_asked_for_at_the_first_win_only():
    tab = Tab("#/shape-matching").keys(MATCHING_WIN)
    assert tab.frame["effects"] == [{"type": "persist"}]
    assert tab.press("restart").keys(MATCHING_WIN).frame["effects"] == []


def test_a_stale_tab_erases_no_move_and_lowers_no_best():
    storage = {}
    stale, busy = Tab(CLASSIC, storage), Tab(CLASSIC, storage)
    busy.keys(["Enter", "Enter"])
    assert stale.press(cell="0,1").heights == "210000000"
    stale.go("#/shape-matching")
    busy.go("#/shape-matching/12345-12345").keys("1627384950")
    assert stale.keys("192627").record("shape-matching")["best"] == 1000


def test_a_held_key_walks_the_cursor_but_plays_nothing():
    tab = Tab(CLASSIC).keys(["d", "Enter", "f", "h"], repeat=True)
    assert (tab.having("data-cursor")[0]["data-cell"], tab.game["moves"]) == ("0,1", "0")


def test_settings_switch_off_lone_shift_and_single_keys():
    tab = Tab("#/settings").edit("lone-shift", "").edit("shortcuts", "").go(CLASSIC)
    assert tab.keys(["Shift", "f", "d", "h", "Enter"]).heights == "100000000"
    assert "Shift" not in tab.text


def test_a_daily_result_belongs_to_the_day_it_was_started():
    tab = Tab("#/shape-matching/daily", date="2030-03-30").keys("1")
    later = Tab(tab.frame["route"], tab.storage, date="2030-03-31")
    win_matching(later)
    assert later.stored("records", "shape-matching")["dailies"] == {"2030-03-30": 1000}


def win_matching(tab):
    for piece in tab.having("data-source"):
        tab.press(source=piece["data-source"]).press(target=piece["data-source"])


def test_more_than_a_year_of_dailies_stays_bounded():
    tab = Tab()
    for day in range(420):
        tab.date = str(date(2030, 1, 1) + timedelta(day))
        win_matching(tab.go("#/shape-matching/daily"))
    assert len(tab.stored("saves", "shape-matching")["boards"]) == MOST_SAVES
    assert "400 daily boards played, 400 days in a row" in tab.go("#/records").text
    assert sum(map(len, tab.storage.values())) < 20_000


def test_a_board_in_progress_outlasts_finished_boards_and_abandoned_dailies():
    tab = Tab(CLASSIC).keys(["Enter"]).press("level", level="classic/tight")
    for day in range(1, MOST_SAVES + 2):
        assert tab.press("level", level="classic/tight").follow_hints().game["status"] == "won"
        tab.date = f"2030-01-{day:02}"
        tab.go("#/shadow-match/daily").keys(["Enter"])
    assert tab.go(CLASSIC).game["moves"] == "1"


def test_opening_a_link_discards_no_board_in_progress():
    tab = Tab()
    first, *others = deal("mirror-fold", level="hard", count=MOST_SAVES + 1)
    for board in others:
        tab.go(f"#/mirror-fold/{board}").keys("h")
    assert tab.go(f"#/mirror-fold/{first}").game["board"] == first
    assert {save["board"] for save in tab.stored("saves", "mirror-fold")["boards"]} == set(others)


def test_the_default_layout_keeps_its_unfinished_save():
    tab = Tab("#/shape-matching").keys("1928").press("shuffle")
    win_matching(tab)
    assert tab.go("#/shape-matching").game["score"] == "400"


def test_home_says_in_progress_just_when_the_card_resumes():
    tab = Tab("#/tilt-maze/daily").keys("hh")
    assert "In progress" in tab.go("#/").text
    assert tab.go("#/tilt-maze").game["moves"] == "1"
    assert "In progress" not in tab.press("new").go("#/").text
    assert tab.go("#/tilt-maze/daily").game["moves"] == "1"


def test_a_daily_that_was_only_looked_at_does_not_come_back():
    tab = Tab("#/tilt-maze/daily")
    assert "Daily" not in tab.go("#/tilt-maze").text


def test_endless_play_keeps_a_short_save_that_still_undoes():
    tab = Tab(FEWEST).keys(["d", "2", "a", *["Enter"] * 1201])
    assert tab.stored("saves", "shadow-match")["boards"][0]["actions"].count(";") < MOST_ACTIONS
    assert Tab(FEWEST, tab.storage).keys("u" * 199).heights == "220000000"


def test_endless_selecting_after_a_mistake_stays_playable():
    tab = Tab("#/shape-matching").keys("1619" + "23" * MOST_ACTIONS)
    assert Tab("#/shape-matching", tab.storage).keys(MATCHING_WIN).game["score"] == "1000"


def test_share_gives_the_exact_link_and_no_spoiler():
    (effect,) = Tab(CLASSIC).keys(CLASSIC_WIN).press("share").press("copy").frame["effects"]
    assert (
        effect["text"]
        == f"Shadow Match (Classic · Any): solved in 5 moves, 1,000 points.\nhttps://example.test/{CLASSIC}"
    )


def test_a_late_answer_from_the_clipboard_reopens_nothing():
    assert (
        not Tab(CLASSIC).press("share").press("copy").press("close").press("copied").frame["dialog"]
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: text.replace('"undone":0', '"undone":"0"'),
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace("raise 0 0", "raise 7 7"),
    ],
    ids=["cut", "mistyped", "newer", "impossible"],
)
def test_a_bad_save_is_set_aside_and_costs_nothing_else(spoil):
    storage = Tab(CLASSIC).keys(CLASSIC_WIN).storage
    bad, records = spoil(storage[SAVES]), storage[RECORDS]
    tab = Tab(CLASSIC, storage | {SAVES: bad})
    assert tab.has_alert
    assert tab.keys(["Enter"]).game["moves"] == "1"
    assert bad in tab.storage.values()
    assert tab.storage[RECORDS] == records


def test_one_bad_entry_spares_its_neighbours():
    storage = Tab(FEWEST).keys("2").go(CLASSIC).storage
    storage[SAVES] = storage[SAVES].replace('"fresh"', "7")
    assert Tab(FEWEST, storage).heights[0] == "2"


def test_one_bad_field_spares_the_others():
    storage = Tab("#/settings").edit("lone-shift", "").go(CLASSIC).keys(CLASSIC_WIN).storage
    storage[RECORDS] = storage[RECORDS].replace('"dailies":{}', '"dailies":null')
    storage["shapeshadow.settings"] = storage["shapeshadow.settings"].replace("auto", "Dark")
    tab = Tab(CLASSIC, storage)
    assert (tab.has_alert, "Best1,000" in tab.text, "Shift" in tab.text) == (True, True, False)


def test_newer_data_is_left_in_place_until_something_must_be_written():
    newer = '{"version": 2}'
    assert Tab("#/", {SAVES: newer}).storage[SAVES] == newer


PLAYED = (
    Tab(CLASSIC)
    .keys(CLASSIC_WIN)
    .go("#/shadow-match/daily")
    .keys("h")
    .go(FEWEST)
    .keys("2d1uh")
    .storage
)


@given(st.sampled_from(sorted(PLAYED)), st.data())
def test_any_stored_text_leaves_a_playable_app(key, data):
    text = data.draw(st.text() | damaged(json.loads(PLAYED[key])).map(json.dumps))
    tab = Tab("#/", PLAYED | {key: text})
    assert tab.go("#/records").go(CLASSIC).go(FEWEST).keys("1h").game["status"] == "playing"


def test_erase_needs_confirming_and_then_leaves_nothing():
    tab = Tab("#/settings", dict(PLAYED)).press("erase").press("close")
    assert tab.storage == PLAYED
    assert tab.press("erase").press("erase-confirmed").storage == {}
