"""What a hand-in holds: the latest name wins, and the wordings stay with the teacher."""

import json
from itertools import permutations, product

import pytest

from shapeshadow.classroom.assignments.hand_in import read_hand_in
from tools.project import ROOT

from .pinned import PINS
from .tab import Tab
from .teaching import (
    SITE,
    add_own,
    assignment,
    follow,
    hand_in_of,
    link_of,
    new_set,
    paste,
    route_in,
    sit,
    table_in,
)

FIXTURES = ROOT / "tests/fixtures"
NOT_HERE = "that wording is not on this device"


def names_in(tab):
    return [name for name, *_ in table_in(tab)]


def tasks_in(tab):
    return [card.p.text for card in tab.select(".question-card")]


def test_the_latest_name_stays_in_any_order_of_pastes_and_imports():
    student = Tab(assignment(1))
    links = [sit(student, "Maxx Bauer", "+")]
    links += [hand_in_of(student.press("rename").edit("name", it)) for it in ("Max Z", "Max B")]
    exports = {link: paste(Tab("#/results"), link).export().encode() for link in links}
    route = Tab(route_in(links[0])).frame["route"]
    for order in permutations(links):
        assert names_in(paste(Tab("#/results"), "\n> ".join(order))) == ["Max B"]
        for ways in product(["paste", "import"], repeat=len(order)):
            tab = Tab()
            for link, way in zip(order, ways, strict=True):
                paste(tab.go(route), link) if way == "paste" else tab.upload(exports[link])
            assert names_in(tab.go(route)) == ["Max B"], (order, ways)


def test_a_name_of_form_0_gives_way_to_form_1_and_never_to_another_of_form_0():
    old = next(iter(PINS["hand-ins"]))
    hand_in = read_hand_in(old.split("from-")[1])
    tab = paste(Tab(old), hand_in._replace(name="A. C.").route)
    assert (names_in(tab), "also came with the name “A. C.”" in tab.text) == (["A. B."], True)
    paste(tab, hand_in._replace(name="A. D.", naming=1).route)
    assert names_in(paste(tab, old)) == ["A. D."]


def test_a_stored_table_keeps_how_late_its_names_are():
    earlier, later = json.loads((FIXTURES / "hand-ins.json").read_bytes())["hand-ins"]
    tab = Tab().upload((FIXTURES / "export-v4-names.json").read_bytes()).go(earlier)
    assert table_in(tab) == [tuple(PINS["hand-ins"][later])]
    assert [NOT_HERE in task for task in tasks_in(tab)] == [False, True, False, False, True]


def test_a_stored_unread_link_is_listed_until_it_comes_whole():
    whole, _ = json.loads((FIXTURES / "hand-ins.json").read_bytes())["hand-ins"]
    tab = Tab().upload((FIXTURES / "export-v4-unread.json").read_bytes()).go("#/results")
    (line,) = tab.select(".missing li > span")
    assert line.text == "“Mum … A. B”: not read on 1 January 2030."
    assert not tab.go(whole).select(".missing")


@pytest.fixture
def teacher():
    editor = new_set(12, title="Week 3")
    for index in range(12):
        editor.press("reword", question=str(index)).edit("wording", f"Task {index}: " + "so " * 30)
    return editor


def test_twelve_wordings_leave_a_qr_code_that_is_easy_to_scan(teacher):
    sit(student := Tab(link_of(teacher)), "Ana López García", "+-" * 6)
    side_with_margins = int(student.select(".qr-code")[0]["viewbox"].split()[-1])
    assert side_with_margins - 8 <= 57


def test_a_table_shows_the_wordings_that_its_device_knows_and_no_usual_task_for_them(teacher):
    editor, link = teacher.frame["route"], sit(Tab(link_of(teacher)), "Ana", "-" * 12)
    elsewhere = Tab(route_in(link))
    assert [NOT_HERE in task for task in tasks_in(elsewhere)] == [True] * 12
    row = elsewhere.having("data-row")[0]["data-row"]
    assert elsewhere.press("answers", row=row).dialog.text.count(NOT_HERE) == 12
    tasks, route = tasks_in(teacher.go(route_in(link))), elsewhere.frame["route"]
    assert [task.split(":")[0] for task in tasks] == [f"Task {index}" for index in range(12)]
    teacher.go(editor).press("delete").press("delete-confirmed")
    assert tasks_in(teacher.go(route_in(link))) == tasks
    assert tasks_in(elsewhere.upload(teacher.export().encode()).go(route)) == tasks


def test_a_hand_in_of_form_0_brings_its_wordings_to_a_table_that_lacks_them():
    old = next(iter(PINS["hand-ins"]))
    tasks, route = tasks_in(teacher := Tab(old)), teacher.frame["route"]
    new = sit(Tab(route.replace("results", "assignment")), "Ana", "." * len(tasks))
    assert NOT_HERE in (tab := Tab(route_in(new))).text
    assert tasks_in(paste(tab, SITE + old)) == tasks_in(paste(teacher, new)) == tasks


def test_a_follow_up_gives_an_own_question_its_usual_task_if_the_wording_is_not_known():
    usual = tasks_in(follow(add_own(Tab(), "solid-21"), "#/assign/"))
    route = link_of(follow(add_own(Tab(), "solid-21", wording="Draw it."), "#/assign/"))
    tab = Tab(route_in(sit(Tab(route), "Ana", "-")))
    assert tasks_in(tab.go(tab.press("follow-up").frame["effects"][0]["route"])) == usual
