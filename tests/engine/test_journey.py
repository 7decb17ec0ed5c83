"""The way through the sculptures: what opens next, the shelf, and what is kept."""

import json
import re

import pytest

from shapeshadow.games.sculptures.journey import STOPS

from .carving import CHAIR, JOURNEY, air_in, carve, having_found, tap
from .tab import Tab


def on_offer(tab):
    links = tab.go("#/shelf").select(".chapter .open a")
    return [JOURNEY.index(link["href"].split("/")[-1]) + 1 for link in links]


def test_a_win_names_the_sculpture_turns_it_and_leads_to_the_next():
    tab = carve(Tab("#/sculptures"))
    name = str(STOPS[JOURNEY[0]].sculpture.name)
    assert (tab.select("#result-title")[0].text, tab.frame["gliding"]) == (name, True)
    assert name in tab.said
    assert "1 of 60 on your shelf" in tab.text
    assert tab.press("new").game["board"] == JOURNEY[1] == tab.go("#/sculptures").game["board"]


@pytest.mark.parametrize("board", JOURNEY[5::18], ids=JOURNEY.index)
def test_no_name_or_colour_reaches_the_page_before_the_win(board):
    tab, name = Tab(f"#/sculptures/{board}"), str(STOPS[board].sculpture.name)
    *most, last = air_in(board)
    tap(tab.keys("hhc?").press("close").press("share").press("close"), *most)
    tab.go("#/shelf").go(f"#/shelf/{STOPS[board].number}").go("#/records").go("#/")
    assert not any(re.search(rf"\b{name}\b", reply) for reply in tab.replies)
    assert "painted" not in tab.go("#/shelf").frame["markup"]
    assert "painted" not in tab.go(f"#/sculptures/{board}").frame["markup"]
    assert (name in tap(tab, last).text, "painted" in tab.frame["markup"]) == (True, True)


def test_a_few_are_always_open_and_new_passes_to_another():
    assert on_offer(Tab()) == [1, 2, 3, 11, 21, 31, 41, 51]
    assert on_offer(having_found([*JOURNEY[1:9], JOURNEY[40]])) == [
        1,
        10,
        11,
        21,
        31,
        42,
        43,
        44,
        51,
    ]
    assert on_offer(having_found(JOURNEY[:58])) == [59, 60]
    tab = having_found(JOURNEY[:57], "#/sculptures")
    assert [tab.press("new").game["board"] for _ in range(3)] == [*JOURNEY[58:], JOURNEY[57]]
    assert having_found(JOURNEY[:22], "#/sculptures/classic/hollows").game["board"] == JOURNEY[22]


def test_the_shelf_stars_a_win_without_hints_even_at_a_second_try():
    tab = carve(Tab("#/sculptures").keys("h"))
    assert (len(tab.go("#/shelf").select("a[href='#/shelf/1']")), tab.select(".star-icon")) == (
        1,
        [],
    )
    carve(tab.go(f"#/sculptures/{JOURNEY[0]}").press("restart"))
    assert len(tab.go("#/shelf").select(".star-icon")) == 1
    carve(tab.go(f"#/sculptures/{JOURNEY[0]}").press("restart").keys("h"))
    assert "900 points. Your best is 1,000." in tab.text
    assert len(tab.go("#/shelf").select(".star-icon")) == 1


def test_a_restart_makes_a_sculpture_practice_only_after_a_hint():
    begun = tap(Tab("#/sculptures"), air_in(JOURNEY[0])[0])
    assert "Practice" not in begun.press("restart").text
    assert "Practice" in begun.keys("h").press("restart").text
    assert "1,000 points. Practice, as you began it again: no record." in carve(begun).text
    assert "No hints this time." in carve(begun.press("restart")).text


@pytest.mark.parametrize(("keys", "is_scored"), [("", True), ("h", False)])
def test_records_agree_with_the_shelf_after_a_restart(keys, is_scored):
    tab = carve(tap(Tab("#/sculptures"), air_in(JOURNEY[0])[0]).keys(keys).press("restart"))
    found = tab.go("#/shelf").select(".shelf-top p")[0].text
    assert tab.go("#/records").select(".record a[href='#/shelf'] small")[0].text == found
    assert ("No record yet" in tab.text, "Your first win" in tab.text) == (False, False)
    assert ("Won: 1 of 1" in tab.text) == is_scored


def test_a_found_sculpture_can_be_picked_up_and_turned_and_no_other_can():
    tab = having_found(JOURNEY[:2], "#/shelf/2")
    before = tab.select("[data-solid]")[0]
    assert tab.select("h2")[0].text == str(STOPS[JOURNEY[1]].sculpture.name)
    assert tab.turn(80, 0).select("[data-solid]")[0] != before
    assert (tab.go("#/shelf/3").frame["route"], tab.select("[data-solid]")) == ("#/shelf", [])


@pytest.mark.parametrize(
    ("found", "last", "onward", "words"),
    [
        (JOURNEY[:9], 9, 10, "The toy box. Count along each line."),
        (JOURNEY[1:20], 0, 20, "The kitchen. Reach into hollows."),
    ],
    ids=["in order", "out of order"],
)
def test_a_chapters_last_win_names_the_chapter_that_comes_next(found, last, onward, words):
    tab = carve(having_found(found, f"#/sculptures/{JOURNEY[last]}"))
    assert tab.select(".result .chip")[0].text == "Chapter complete"
    assert f"Next chapter: {words}" in tab.text
    assert tab.press("new").game["board"] == JOURNEY[onward]
    assert "chapter" not in carve(tab).text.lower()
    assert "chapter" not in tab.go(f"#/sculptures/{JOURNEY[last]}").text.lower()
    assert "chapter" not in carve(tab.press("restart")).text.lower()


def test_the_shelf_marks_each_full_chapter():
    chapters = having_found(JOURNEY[1:21], "#/shelf").select(".chapter")
    assert [it.h2.text for it in chapters if "Chapter complete" in it.text] == ["The toy box"]


@pytest.mark.parametrize("moves", [0, 1])
def test_the_way_on_passes_over_a_found_sculpture_that_was_opened_again(moves):
    tab = having_found(JOURNEY[:20], f"#/sculptures/{JOURNEY[11]}")
    tap(tab, *air_in(JOURNEY[11])[:moves])
    for route, link in (("#/shelf", ".shelf-top a"), ("#/", ".theme-sculptures h2 a")):
        assert tab.go(tab.go(route).select(link)[0]["href"]).game["board"] == JOURNEY[20]


def test_the_last_one_leads_to_the_ending():
    tab = having_found(JOURNEY[:59], "#/shelf", score=800)
    assert "The shelf is full" not in tab.text
    (way_on,) = carve(tab.go("#/sculptures")).select(".result .primary")
    assert "The shelf is full" in tab.go(way_on["href"]).text
    assert "Without hints: 1 of 60" in tab.text
    assert tab.go("#/").select(".theme-sculptures h2 a")[0]["href"] == "#/shelf"
    assert tab.go("#/sculptures").game["status"] == "playing"


def test_a_friends_sculpture_stays_off_the_shelf():
    tab = carve(Tab(f"#/sculptures/{CHAIR.replace('t5', 'tx')}"))
    assert "on your shelf" not in tab.text
    assert "collected" not in tab.records("sculptures")


def test_an_export_moves_the_shelf_and_an_import_adds_to_it():
    there = having_found(JOURNEY[:3], score=700)
    tap(there.go("#/sculptures"), air_in(JOURNEY[3])[0])
    here = having_found(JOURNEY[2:3] + JOURNEY[10:11]).upload(there.export().encode())
    scores = here.records("sculptures")["collected"]
    assert [scores[JOURNEY[n]] for n in (0, 1, 2, 10)] == [700, 700, 1000, 1000]
    assert here.go("#/sculptures").saves("sculptures")[0]["actions"].startswith("remove")


def test_a_shelf_outlasts_the_saves_of_its_boards():
    tab = Tab()
    for board in JOURNEY[:2]:
        carve(tab.go(f"#/sculptures/{board}"))
    records = json.loads(tab.storage["play.records/sculptures"]) | {"seen": []}
    again = Tab("#/shelf", {"play.records/sculptures": json.dumps(records)})
    assert "2 of 60 found" in again.text


def test_the_next_board_opens_on_its_lesson_and_with_no_best_of_another():
    tab = carve(Tab("#/sculptures")).press("new")
    assert ("With Line" in tab.message, "Best" in tab.text) == (True, False)


@pytest.mark.parametrize("axis", "012")
@pytest.mark.parametrize("tool", ["carve", "line", "keep"])
def test_with_any_tool_each_0_in_the_room_clears_its_own_line(axis, tool):
    tab, zeros = Tab(f"#/sculptures/{JOURNEY[4]}"), f".count-target.light[data-axis='{axis}']"
    squares = [it["data-count"] for it in tab.press("tool", tool=tool).select(zeros)]
    assert bool(tab.select(".count-target:not(.light)")) == (tool == "line")
    assert squares
    while squares:
        tab.press(count=squares.pop(), axis=axis)
        assert [it["data-count"] for it in tab.select(zeros)] == squares
    assert not tab.select(".broken")


def test_new_keeps_a_chapters_introduction_and_the_half_carved_board():
    tab = tap(having_found(JOURNEY[:10], "#/sculptures"), air_in(JOURNEY[10])[0])
    assert tab.press("new").press("new").press("new").game["board"] == JOURNEY[20]
    assert (tab.message[:18], "Undo brings" in tab.said) == ("This one is hollow", True)
    (button,) = tab.go("#/").select(".primary")
    assert (button.text, button["href"]) == ("Continue Sculptures", f"#/sculptures/{JOURNEY[10]}")


def test_the_chosen_tool_stays_in_hand_for_the_next_sculpture():
    tab = Tab("#/sculptures").press("tool", tool="line").follow_hints().press("new")
    assert tab.select(".carving-tools [aria-pressed=true]")[0].text == "Line"


def test_the_shelf_leads_to_making_a_sculpture():
    tab = Tab("#/shelf")
    (link,) = (it["href"] for it in tab.select("a") if it.text == "Make your own")
    assert tab.go(link).frame["route"].endswith("-sculpture")
