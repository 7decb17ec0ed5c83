"""Tabs of releases 1 and 2 that stay open over an update cost nothing.

Each fixture is what those releases really stored. `before` follows a day of play: seven dailies
and a begun board. `after` follows a second such day, in a tab that was left open.
"""

import json

import pytest

from tools.project import ROOT

from .solving import answer
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, Tab, key_of

ASSIGNMENT = "#/assignment/xrftbkv4ph-nvfcdm6a81kj5-02p76a0j"
releases = pytest.mark.parametrize("release", ["v1", "v2", "v1-over-v2"])


def stored_by(release):
    fixture = json.loads((ROOT / f"tests/fixtures/open-tab-{release}.json").read_bytes())
    return fixture["before"], fixture["after"]


def updated(storage):
    return Tab("#/", dict(storage), date="2030-01-02")


def wins(tab, slug, level):
    return tab.stored("records", slug)["levels"][level]["won"]


@releases
def test_what_an_open_tab_plays_later_is_added_to_what_was_played_here(release):
    before, after = stored_by(release)
    tab = updated(before).go(CLASSIC).keys(CLASSIC_WIN).go("#/block-fit").keys("hh")
    begun = tab.game
    assert {key: tab.storage[key] for key in before} == before
    tab.storage |= after
    assert tab.go("#/").select(".today .chip")[0].text == "2 days in a row"
    assert len(tab.select(".dailies .won")) == 6  # Block Fit's was won with hints.
    assert (tab.go("#/block-fit").game, tab.has_alert) == (begun, False)
    assert tab.go(CLASSIC).game["status"] == "won"
    assert {key: tab.storage[key] for key in after} == after
    if release != "v1-over-v2":  # There, release 1 could not read the board, and began it again.
        assert tab.go(FEWEST).heights == "002001000"
        assert wins(tab, "shadow-match", "classic/any") == 3


@releases
def test_a_first_start_after_both_days_finds_both(release):
    tab = updated(stored_by(release)[1])
    assert tab.select(".today .chip")[0].text == "2 days in a row"
    assert (tab.go(FEWEST).heights != "0" * 9, tab.has_alert) == (True, False)


@releases
def test_nothing_is_taken_twice(release):
    before, after = stored_by(release)
    tab = updated(before)
    tab.storage |= after
    once = tab.export()
    for other in (tab, updated(tab.storage)):
        other.storage["shapeshadow.settings"] += " "
        assert other.export() == once


def test_what_was_discarded_or_changed_here_does_not_come_back():
    before, after = stored_by("v2")
    tab = updated(before).go("#/assign")
    tab.press("remove", own=(gone := tab.having("data-own")[0]["data-own"]))
    tab.press("remove-confirmed", own=gone).go("#/records")
    tab.press("discard", of="shadow-match", save=FEWEST.split("/")[-1]).press("discard-confirmed")
    tab.storage["shapeshadow.notes"] = after["shapeshadow.notes"]
    assert not tab.send("sync").select(".unfinished a")
    (own,) = tab.go("#/assign").having("data-own")
    assert own["data-own"] != gone


def test_answers_given_in_both_releases_are_all_kept():
    before, after = stored_by("v2")
    untouched, answered = updated(before), updated(before)
    answer(answered.go(ASSIGNMENT).press("next"))
    for tab in (untouched, answered):
        tab.storage |= after
        assert "Answered so far: 2." in tab.go(ASSIGNMENT).text
    assert not untouched.select("[data-command=switch]")
    assert [other.text for other in answered.select("[data-command=switch]")] == [
        "A. B.: 2 answered"
    ]


def test_a_choice_made_in_an_open_tab_arrives_and_the_defaults_do_not():
    tab = updated({"shapeshadow.settings": '{"version": 2, "theme": "dark", "sound": true}'})
    tab.go("#/settings").edit("theme", "light")
    tab.storage["shapeshadow.settings"] = '{"version": 2, "theme": "dark", "shortcuts": false}'
    assert tab.send("sync").frame["look"] == {"theme": "light", "sound": "on", "shortcuts": "off"}


def test_damaged_data_of_an_earlier_release_is_set_aside_once_and_left_in_place():
    storage = stored_by("v2")[0] | {"shapeshadow.saves.tilt-maze": '{"version": 2, "boa'}
    tab = updated(storage)
    assert tab.has_alert
    assert list(tab.storage.values()).count('{"version": 2, "boa') == 2
    tab.storage["shapeshadow.settings"] += " "
    assert not updated(tab.storage).has_alert
    assert key_of("records", "tilt-maze") in tab.storage


def test_erasing_reaches_the_earlier_keys_too():
    tab = updated(stored_by("v2")[0]).go("#/settings")
    assert tab.press("erase").press("erase-confirmed").storage == {}
