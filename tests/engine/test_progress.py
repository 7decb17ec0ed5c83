"""Saves, records and sharing."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapeshadow.play.run import MOST_ACTIONS

from .damage import damaged
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING_WIN, Tab, win_matching

SAVE, RECORDS = f"play.saves.{CLASSIC[2:]}", "play.records/shadow-match"
SETTINGS = "play.settings/"
LOSS = ["s", "s", *["Enter"] * 10]


def test_a_reload_restores_moves_cursor_hint_and_redo():
    first = Tab(FEWEST).keys("dd2s1uh")
    second = Tab(FEWEST, first.storage)
    assert second.frame["markup"] == first.frame["markup"]
    assert second.press("redo").heights == "002001000"


def test_records_count_plays_wins_best_and_streaks():
    tab = win_matching(win_matching(Tab("#/shape-matching/12345-12345")).press("new"))
    tab.go("#/shape-matching/default").keys("192627").press("restart").keys(MATCHING_WIN)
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
    del revealed.storage[SAVE]
    assert "Practice" in revealed.go(CLASSIC).keys(CLASSIC_WIN).text
    assert revealed.record("shadow-match")["won"] == 0


def test_persistent_storage_is_asked_for_once():
    tab = Tab("#/shape-matching").keys(MATCHING_WIN)
    assert tab.frame["effects"] == [{"type": "persist"}]
    assert tab.go(CLASSIC).keys(CLASSIC_WIN).frame["effects"] == []


def test_settings_warns_of_eviction_only_where_storage_is_not_persistent():
    tab = Tab("#/settings")
    assert "Install the app, or export" in tab.text
    assert "Install the app" not in tab.send("sync", persistent=True).text


def test_a_stale_tab_erases_no_move_and_lowers_no_best():
    storage = {}
    stale, busy = Tab(CLASSIC, storage), Tab(CLASSIC, storage)
    busy.keys(["Enter", "Enter"])
    assert stale.press(cell="0,1").heights == "210000000"
    stale.go("#/shape-matching/default")
    busy.go("#/shape-matching/12345-12345").keys("1627384950")
    assert stale.keys("192627").record("shape-matching")["best"] == 1000


def test_a_held_key_walks_the_cursor_but_plays_nothing():
    tab = Tab(CLASSIC).keys(["d", "Enter", "f", "h"], repeat=True)
    assert (tab.having("data-cursor")[0]["data-cell"], tab.game["moves"]) == ("0,1", "0")


def test_settings_switch_off_lone_shift_and_single_keys():
    tab = Tab("#/settings").edit("lone-shift", "").edit("shortcuts", "").go(CLASSIC)
    assert tab.keys(["Shift", "f", "d", "h", "Enter"]).heights == "100000000"
    assert "Shift" not in tab.text


def test_home_offers_to_continue_just_when_the_games_route_resumes():
    tab = Tab("#/tilt-maze/daily").keys("hh")
    assert "Continue Tilt Maze" in tab.go("#/").text
    assert tab.go("#/tilt-maze").game["moves"] == "1"
    assert "Continue Tilt Maze" not in tab.press("new").go("#/").text
    assert tab.go("#/tilt-maze/daily").game["moves"] == "1"


def test_a_daily_that_was_only_looked_at_does_not_come_back():
    tab = Tab("#/tilt-maze/daily")
    assert "Daily" not in tab.go("#/tilt-maze").text


def test_endless_play_keeps_a_short_save_that_still_undoes():
    tab = Tab(FEWEST).keys(["d", "2", "a", *["Enter"] * 1201])
    assert tab.saves("shadow-match")[0]["actions"].count(";") < MOST_ACTIONS
    assert Tab(FEWEST, tab.storage).keys("u" * 199).heights == "220000000"


def test_endless_selecting_after_a_mistake_stays_playable():
    tab = Tab("#/shape-matching").keys("1619" + "23" * MOST_ACTIONS)
    assert Tab("#/shape-matching", tab.storage).keys(MATCHING_WIN).game["score"] == "1000"


def test_share_gives_the_exact_link_and_no_spoiler():
    (copy,) = Tab(CLASSIC).keys(CLASSIC_WIN).press("share").dialog.select("[data-command=copy]")
    assert copy["data-text"] == (
        f"Shadow Match (Classic · Any). Solved: 1,000 points. 5 moves.\nhttps://example.test/{CLASSIC}"
    )


def test_a_late_answer_from_the_clipboard_reopens_nothing():
    tab = Tab(CLASSIC).press("share").press("close")
    assert not tab.send("report", what="copied").frame["dialog"]


def test_an_absent_field_takes_its_default_with_no_notice():
    save = {"board": FEWEST.split("/")[-1], "level": "fewest/easy", "stage": "playing"}
    storage = {
        SETTINGS: '{"theme": "dark"}',
        RECORDS: "{}",
        f"play.saves.{FEWEST[2:]}": json.dumps({**save, "actions": "set 0 0 2"}),
    }
    tab = Tab(FEWEST, storage)
    assert (tab.has_alert, tab.heights[0], tab.frame["look"]["theme"]) == (False, "2", "dark")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: text.replace('"undone":0', '"undone":"0"'),
        lambda text: text.replace("classic/any", "woven/any"),
        lambda text: text.replace("raise 0 0", "raise 7 7"),
    ],
    ids=["cut", "mistyped", "newer", "impossible"],
)
def test_a_bad_save_is_set_aside_and_costs_nothing_else(spoil):
    storage = Tab(CLASSIC).keys(CLASSIC_WIN).storage
    bad, records = spoil(storage[SAVE]), storage[RECORDS]
    tab = Tab(CLASSIC, storage | {SAVE: bad})
    assert tab.has_alert
    assert tab.keys(["Enter"]).game["moves"] == "1"
    assert bad in tab.storage.values()
    assert tab.storage[RECORDS] == records


def test_one_bad_entry_spares_its_neighbours():
    storage = Tab(FEWEST).keys("2").go(CLASSIC).storage
    storage[SAVE] = storage[SAVE].replace('"fresh"', "7")
    assert Tab(FEWEST, storage).heights[0] == "2"


def test_one_bad_field_spares_the_others():
    storage = Tab("#/settings").edit("lone-shift", "").go(CLASSIC).keys(CLASSIC_WIN).storage
    storage[RECORDS] = storage[RECORDS].replace('"dailies":{}', '"dailies":null')
    storage[SETTINGS] = storage[SETTINGS].replace('"auto"', "7")
    tab = Tab(CLASSIC, storage)
    assert (tab.has_alert, "Shift" in tab.text) == (True, False)
    assert "Best 1,000" in tab.press("levels").dialog.text


def test_newer_data_is_left_in_place_until_something_must_be_written():
    newer = '{"level": "woven/any"}'
    assert Tab("#/", {SAVE: newer}).storage[SAVE] == newer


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
