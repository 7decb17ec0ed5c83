"""Nothing that a person made or earned is dropped to make room, here or by an import."""

import json
from datetime import date, timedelta

from shapeshadow import deal
from shapeshadow.games import PUZZLES

from .solving import answer, shared_route
from .tab import MATCHING_WIN, Tab, key_of, win_matching


def assignment(count="2"):
    return shared_route(Tab("#/assign").edit("count", count))


def with_own(numbers):
    tab = Tab()
    for number in numbers:
        tab.go(f"#/workbench/solid-1{number}1").press("add")
    return tab


def own_codes(tab):
    return [item["data-own"] for item in tab.go("#/assign").having("data-own")]


def test_ten_years_of_dailies_keep_every_tick():
    today = date(2030, 1, 1)
    days = {str(today - timedelta(n)): 1000 for n in range(1, 3653)}
    records = json.dumps({"version": 3, "dailies": days})
    tab = Tab("#/shape-matching/daily", {key_of("records", game.slug): records for game in PUZZLES})
    moved = Tab().upload(win_matching(tab).export().encode())
    for each in (tab, moved):
        assert each.go("#/").select(".today .chip")[0].text == "3,653 days in a row"
        assert len(each.go(f"#/calendar/{min(days)}").select(".dailies .won")) == len(PUZZLES)


def test_every_unfinished_board_stays_and_travels():
    here, there, boards = Tab(), Tab(), list(dict.fromkeys(deal("shape-matching", count=120)))
    for number, board in enumerate(boards):
        (here, there)[number % 2].go(f"#/shape-matching/{board}").keys("1")
    here.upload(there.export().encode())
    assert {code.text for code in here.go("#/records").select(".unfinished code")} == set(boards)


def test_a_move_writes_only_its_own_board():
    tab = Tab()
    for board in deal("shape-matching", count=5):
        tab.go(f"#/shape-matching/{board}").keys("1")
    (written,) = tab.keys("2").frame["writes"].values()
    assert [save["board"] for save in json.loads(written)["boards"]] == [board]


def test_answers_to_any_number_of_assignments_push_nothing_out():
    tab = with_own([11])
    routes = [
        shared_route(tab.go("#/assign").edit("count", "0").press("redeal")) for _ in range(210)
    ]
    for number, route in enumerate(routes):
        tab.go(route).edit("name", f"Student {number}")
    moved = with_own([12]).upload(tab.export().encode())
    for each, own in ((tab, 1), (moved, 2)):
        names = [each.go(route).select("[name=name]")[0]["value"] for route in routes[::209]]
        assert (names, len(own_codes(each))) == (["Student 0", "Student 209"], own)


def test_own_exercises_from_both_devices_stay_and_a_thirteenth_tick_is_refused():
    here, there = with_own(range(11, 23)), with_own(range(31, 43))
    ours, theirs = own_codes(here), own_codes(there)
    assert sorted(own_codes(here.upload(there.export().encode()))) == sorted(ours + theirs)
    unticked = here.select(".own-exercises input:not([checked])")
    assert "room for 12" in here.edit(unticked[0]["name"], "on").select(".alert")[0].text
    assert len(here.select(".own-exercises [checked]")) == 13


def test_own_exercises_keep_the_order_in_which_they_were_added():
    codes = [own_codes(with_own([number]))[0] for number in (31, 12, 23)]
    assert own_codes(Tab("#/", with_own([31, 12, 23]).storage)) == codes


def test_the_bin_asks_before_it_removes_an_own_exercise():
    first, second = own_codes(tab := with_own([11, 12]))
    assert own_codes(tab.press("remove", own=first).press("close")) == [first, second]
    confirm = tab.press("remove", own=first).dialog.select_one(".danger")
    tab.press(confirm["data-command"], own=confirm["data-own"])
    assert (tab.frame["dialog"], own_codes(tab)) == (None, [second])


def test_a_name_typed_at_home_takes_in_the_answers_given_at_school():
    route = assignment()
    school = answer(Tab(route).press("next")).export().encode()
    home = Tab(route).edit("name", "Ana").upload(school).go(route)
    assert "Answered so far: 1." in home.text
    assert home.select("[name=name]")[0]["value"] == "Ana"


def test_another_students_answers_are_kept_beside_ours_and_can_be_opened():
    route = assignment("1")
    file = answer(Tab(route).edit("name", "Ben").press("next"), rightly=False).export().encode()
    tab = answer(Tab(route).edit("name", "Ana").press("next")).upload(file).upload(file).go(route)
    assert "1 of 1 right" in tab.text
    assert [other.text for other in tab.select("[data-command=switch]")] == ["Ben: 1 answered"]
    assert "0 of 1 right" in tab.press("switch", student="1").text
    assert [other.text for other in tab.select("[data-command=switch]")] == ["Ana: 1 answered"]


def test_a_name_typed_while_the_questions_are_dealt_is_saved():
    tab = Tab().send_alone("route", route=(route := assignment("8")))
    assert tab.send_alone("edit", field="name", value="Ana").is_working
    assert Tab(route, tab.storage).select("[name=name]")[0]["value"] == "Ana"


def test_a_result_in_a_file_never_takes_the_place_of_a_half_played_board():
    won = Tab("#/shape-matching").keys(MATCHING_WIN)
    half = Tab("#/shape-matching").keys(MATCHING_WIN[:4])
    files = won.export().encode(), half.export().encode()
    for tab in (half.upload(files[0]), won.upload(files[1])):
        assert tab.go("#/shape-matching").game["score"] == "400"
        assert tab.keys(MATCHING_WIN).record("shape-matching")["won"] == 1


def test_every_unreadable_text_is_kept():
    tab, texts = Tab(), [f"damage {number}" for number in range(15)]
    for text in texts:
        tab.storage[key_of("settings")] = text
        tab.send("sync")
    file = tab.go("#/settings").press("export-aside").frame["effects"][0]["text"]
    assert sorted(json.loads(file).values()) == sorted(texts)
