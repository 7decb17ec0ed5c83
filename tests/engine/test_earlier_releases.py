"""What formats 1 to 3 left in `localStorage` is imported at a start, and then removed.

Each `open-tab` fixture is what a release really stored. `before` follows a day of play, and `after`
follows a second day, in a tab that was left open.
"""

import json

import pytest

from tools.project import ROOT

from .solving import answer
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, Tab, left_by_earlier_release, stored_in
from .teaching import assignment, cards, keys_in, set_routes, table_in

ASSIGNMENT = "#/assignment/xrftbkv4ph-nvfcdm6a81kj5-02p76a0j"
releases = pytest.mark.parametrize("release", ["v1", "v2", "v1-over-v2"])


def fixture(name):
    return json.loads((ROOT / f"tests/fixtures/{name}.json").read_bytes())


def stored_by(release):
    both = fixture(f"open-tab-{release}")
    return both["before"], both["after"]


def started(local_storage, tab=None):
    """Starts the app beside these keys, with the database of an earlier start if there was one."""
    storage = (tab.storage if tab else {}) | left_by_earlier_release(local_storage)
    return Tab("#/", storage, date="2030-01-02")


def earlier_keys(tab):
    return [key for key in tab.storage if key.startswith("earlier/")]


def won(tab, slug, level):
    return tab.records(slug)["levels"][level]["won"]


@releases
def test_what_an_open_tab_stores_later_joins_what_was_played_here(release):
    before, after = stored_by(release)
    tab = started(before).go(CLASSIC).keys(CLASSIC_WIN).go("#/block-fit").keys("hh")
    begun, tab = tab.game, started(after, tab)
    assert (tab.select(".streak")[0].text, earlier_keys(tab)) == ("2 days in a row", [])
    assert len(tab.select(".daily.won")) == 6  # Block Fit's was won with hints.
    assert (tab.go("#/block-fit").game, tab.has_alert) == (begun, False)
    assert tab.go(CLASSIC).game["status"] == "won"
    if release != "v1-over-v2":  # There, format 1 could not read the board, and began it again.
        assert tab.go(FEWEST).heights == "002001000"


@releases
def test_a_first_start_after_both_days_finds_both(release):
    tab = started(stored_by(release)[1])
    assert tab.select(".streak")[0].text == "2 days in a row"
    assert (tab.go(FEWEST).heights != "0" * 9, tab.has_alert) == (True, False)


@pytest.mark.parametrize("name", ["storage-v1", "storage-v2-course", "storage-v3-class"])
def test_keys_that_come_back_because_their_removal_was_lost_change_nothing(name):
    tab = started(fixture(name))
    assert started(fixture(name), tab).export() == tab.export()


def test_a_start_that_is_cut_off_at_any_step_has_written_and_removed_nothing():
    keys = left_by_earlier_release(fixture("storage-v3") | fixture("storage-v3-class"))
    tab, steps = Tab(None, dict(keys)), 0
    while "again" in tab.exchange("route", route="#/"):
        assert tab.storage == keys
        steps += 1
    assert (steps > 10, earlier_keys(tab)) == (True, [])


def test_what_an_open_tab_of_format_3_does_after_its_keys_are_removed_is_added():
    before, after = stored_by("v3")
    tab = started(after, started(before))
    assert (won(tab, "shadow-match", "classic/any"), tab.has_alert) == (2, False)
    assert tab.go(FEWEST).heights == "002001000"
    (route,) = set_routes(tab)
    assert table_in(tab.go(route.replace("assign", "results"))) == [
        ("A. B.", 2, "++"),
        ("C. D.", 1, "+-"),
    ]
    assert won(started(after, tab), "shadow-match", "classic/any") == 2


def test_what_was_discarded_in_format_3_does_not_come_back_from_format_2():
    keys = fixture("storage-v3-over-v2")
    assert FEWEST.split("/")[-1] in keys["shapeshadow.saves.shadow-match"]
    tab = started(keys)
    assert (tab.go(FEWEST).heights, earlier_keys(tab)) == ("0" * 9, [])
    keys["shapeshadow.settings"] += " "  # A tab of format 2 has written since, so all is imported.
    assert started(keys).go(FEWEST).heights != "0" * 9


def test_answers_given_in_both_releases_are_all_kept():
    before, after = stored_by("v2")
    untouched, answered = started(before), started(before)
    answer(answered.go(ASSIGNMENT).press("next"))
    untouched, answered = (started(after, tab).go(ASSIGNMENT) for tab in (untouched, answered))
    assert all("A. B.: 2 of 3 answered" in tab.text for tab in (untouched, answered))
    assert not untouched.select("[data-command=switch]")
    assert [other.text for other in answered.select("[data-command=switch]")] == [
        "A. B.: 2 of 3 answered"
    ]


def test_a_name_typed_in_the_open_tab_makes_one_student():
    tab = answer(Tab(ASSIGNMENT).press("next"))
    for name in ("A", "An", "Ann", "Anna"):
        notes = {"assignment fad8e1ced1548e66": f"1\n{name}"}
        tab = started({"shapeshadow.notes": json.dumps({"version": 2, "notes": notes})}, tab)
    assert tab.go(ASSIGNMENT).select("[data-command=next]")[0].text == "Continue as Anna"
    assert not tab.select("[data-command=switch]")


def test_an_open_tabs_choices_arrive_and_its_defaults_undo_none():
    tab = started({"shapeshadow.settings": '{"version": 2, "theme": "dark"}'})
    tab = started({"shapeshadow.settings": '{"version": 1, "shortcuts": false}'}, tab)
    assert tab.frame["look"] == {"theme": "dark", "sound": "off", "shortcuts": "off"}


def test_a_board_that_was_already_past_winning_counts_as_one_loss():
    moves = "raise 0 2;raise 1 2;raise 2 2"
    save = {"board": CLASSIC.split("/")[-1], "level": "classic/any", "stage": "playing"}
    saves = json.dumps({"version": 2, "boards": [{**save, "actions": moves}]})
    keys = {"shapeshadow.saves.shadow-match": saves}
    tab = started(keys, started(keys)).go(CLASSIC).keys(["Enter"] * 9)
    assert tab.record("shadow-match")["played"] == 1


def test_the_open_tabs_wins_extend_the_streak_and_its_loss_ends_it():
    tab, counts = Tab(CLASSIC).keys(CLASSIC_WIN), []
    for played, wins, board in ((2, 2, "one"), (1, 0, "another")):
        level = {"classic/any": {"played": played, "won": wins, "streak": wins}}
        records = json.dumps({"version": 3, "levels": level, "seen": [board]})
        tab = started({"shapeshadow.3.records.shadow-match": records}, tab)
        counts.append([*tab.record("shadow-match").values()])
    assert counts == [[3, 3, 1000, 3, 3], [4, 3, 1000, 0, 3]]


def test_any_number_of_own_exercises_become_sets_in_their_order():
    solids = [f"{a}{b}{c}" for a in "12345" for b in "12345" for c in "123"]
    tab = Tab()
    codes = [tab.go(f"#/workbench/solid-{it}-cubes-hidden").game["board"] for it in solids]
    notes = {f"own {code}": "kept" for code in codes}
    tab = started({"shapeshadow.notes": json.dumps({"version": 2, "notes": notes})})
    keys = [key for route in set_routes(tab)[::-1] for key in keys_in(tab.go(route))]
    assert keys == [f"Cubes: {sum(map(int, solid))}." for solid in solids]


@pytest.mark.parametrize(
    ("page", "link"),
    [("assign", ASSIGNMENT.split("/")[-1]), ("worksheets", "exercises-mixed-easy-3-a4-77")],
)
def test_a_form_that_was_left_for_the_workbench_becomes_a_set(page, link):
    tab = started({f"shapeshadow.3.drafts.{page}": json.dumps({"version": 3, "link": link})})
    assert len(cards(tab.go(*set_routes(tab)))) == 3


@pytest.mark.parametrize(
    ("key", "spoil"),
    [
        ("saves.tilt-maze", lambda _: '{"version": 3, "boa'),
        ("records.block-fit", lambda _: '{"version": 99}'),
        ("latest.tilt-maze", lambda _: '{"version": 3, "boards": [7]}'),
        ("own.x", lambda _: '{"version": 3, "place": "first"}'),
        ("hand-ins.9495e88c29cf12e4.1611479.c1395be0", lambda text: text.replace("va2", "xx2")),
    ],
)
def test_a_damaged_key_is_set_aside_and_costs_nothing_else(key, spoil):
    keys, key = fixture("storage-v3-class"), f"shapeshadow.3.{key}"
    tab = started(keys | {key: spoil(keys.get(key))})
    assert (tab.has_alert, earlier_keys(tab), len(set_routes(tab))) == (True, [], 2)
    assert len(tab.go("#/results").select(".link-cards a")) == 1
    file = tab.go("#/settings").press("export-aside").frame["effects"][0]["text"]
    assert len(json.loads(file)) == 1
    assert not started({}, tab).has_alert


def test_what_an_earlier_release_set_aside_stays_on_offer():
    tab = started({"shapeshadow.3.aside.1.shapeshadow.3.settings": "{"}).go("#/settings")
    assert [*json.loads(tab.press("export-aside").frame["effects"][0]["text"]).values()] == ["{"]


def in_an_open_tab_of_format_3(*students):
    link = assignment(3, purpose="test").split("/")[-1]
    work = json.dumps({"version": 3, "link": link, "students": students})
    return {"shapeshadow.3.answers.1": work}


def answers(*entries):
    return [{"entries": [it], "checked": True} if it else {} for it in entries]


@pytest.mark.parametrize(
    ("round_before", "kept"),
    [
        (1, [("Ada", [[7], [8], [9]], True)]),
        (2, [("Ada", [[7], [8]], False), ("", [[], [], [9]], True)]),
    ],
)
def test_a_student_who_hands_in_after_their_keys_were_removed_loses_nothing(round_before, kept):
    before = {"key": 1, "name": "Ada", "round": round_before, "answers": answers(7, 8)}
    after = {"key": 1, "answers": answers(0, 0, 9), "handed_in": True}
    tab = started(in_an_open_tab_of_format_3(after), started(in_an_open_tab_of_format_3(before)))
    (work,) = stored_in(tab.storage, "pages.answers").values()
    assert kept == [
        (it["name"], [answer["entries"] for answer in it["answers"]], it["handed_in"])
        for it in work["students"]
    ]


def test_wins_that_format_3_took_in_from_format_2_are_not_counted_twice():
    def records(version, wins, board):
        levels = {"classic/any": {"played": wins, "won": wins}}
        return json.dumps({"version": version, "levels": levels, "seen": [board]})

    keys = {
        "shapeshadow.3.taken": '{"version": 3, "whole": 1}',
        "shapeshadow.3.records.shadow-match": records(3, 70, "new"),
        "shapeshadow.records.shadow-match": records(2, 11, "old"),
    }
    assert won(started(keys), "shadow-match", "classic/any") == 70


def test_an_export_with_a_marked_test_a_second_try_and_work_in_hand_opens_whole():
    tab = Tab().upload((ROOT / "tests/fixtures/export-v4-class.json").read_bytes())
    half_dealt, test = set_routes(tab)
    assert (len(cards(tab.go(half_dealt))), len(cards(tab.go(test)))) == (5, 2)
    assert tab.select("[name=shows-marks][checked]")
    assert "Student A (try 2): 1 of 2" in tab.go(test.replace("assign", "assignment")).text
    tab.press("switch", student=tab.having("data-student")[0]["data-student"]).press("next")
    assert table_in(Tab(tab.frame["route"])) == [("Student A", 1, "+-")]
    assert tab.go("#/workbench/views").select("[name=front]")[0]["value"] == "2 x"
    solids = tab.edit("source", "solid").select("[name=own-solid] option")
    assert [solid["value"] for solid in solids] == ["solid-21.10", "solid-54"]


def test_an_export_with_a_shelf_a_block_in_hand_and_a_friends_sculpture_opens_whole():
    tab = Tab().upload((ROOT / "tests/fixtures/export-v4-shelf.json").read_bytes())
    assert "59 of 60 found" in tab.go("#/shelf").text
    assert "Ünï 星" in tab.go("#/sculptures/f10.21-s10.21-t21.10-n31srvp3nwged64z59-p55a8").text
    assert len(tab.select("[data-solid] .painted")) > 3
    tab.go("#/shelf").go(tab.select(".open a")[0]["href"])
    assert tab.select("[data-solid] svg")[0]["aria-label"] == "The block, with 165 cubes left"
    assert tab.select("[data-cube='0,0,4'].kept")


def test_an_export_with_ticks_a_review_a_check_in_hand_and_a_net_opens_whole():
    tab = Tab(date="2030-01-05").upload(
        (ROOT / "tests/fixtures/export-v4-course.json").read_bytes()
    )
    assert len(tab.go("#/course").select(".passed")) == 1
    assert "total surface area" in tab.go(tab.select(".next-up a")[0]["href"]).text
    assert "Question 3 of 6" in tab.go("#/check/see/easy").text
    assert "Opposite faces: 윗면 and F" in tab.go("#/net").text
    assert tab.select('[data-cell="2,2"] .paint-cherry')
