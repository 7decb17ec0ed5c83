"""A teacher's sets: editing and keeping them, and the three ways to give one out."""

import random

import pytest

from shapeshadow.classroom.released.recipes import kinds_in
from shapeshadow.classroom.sets.links import read_link, write_link

from ..sweeps import sweep
from .monkey import poke
from .pinned import PINS, printed_at, questions_of, slips_of
from .seeing import answer_on_screen
from .solving import BOARDS, KINDS, answer
from .tab import Tab
from .teaching import (
    add_own,
    all_sets,
    assignment,
    cards,
    follow,
    keys_in,
    link_of,
    new_set,
    set_routes,
)

RECIPES = [route for route in PINS["assignments"] if "set-" not in route]


def levels_in(route):
    return [BOARDS.level_of(BOARDS.parse(code)).key for code in questions_of(route)]


def titles(tab):
    return [title.text for title in all_sets(tab).select(".link-cards strong")]


def test_every_student_gets_the_same_questions_of_the_kinds_and_levels_chosen():
    route = assignment(4, "plan", "surface", "-easy", "hard", layout="third-right")
    assert questions_of(route) == questions_of(route, seed=99)
    assert levels_in(route) == ["plan/hard", "surface/hard"] * 2
    assert {BOARDS.parse(code).layout.slug for code in questions_of(route)} == {"third-right"}


def test_with_no_kind_ticked_a_set_has_them_all():
    kinds = {level.split("/")[0] for level in levels_in(assignment(len(KINDS)))}
    assert kinds == set(KINDS) > set(dict(kinds_in(2)))


def test_the_key_on_each_card_is_what_a_student_sees_in_that_question():
    editor = new_set(6, "count", "surface", "medium")
    student, seen = Tab(link_of(editor)).press("next"), []
    for _ in range(6):
        seen += answer_on_screen(student)
        student.press("next")
    assert [int(key.split()[1].rstrip(".")) for key in keys_in(editor)] == seen


def test_swapping_changes_one_question_and_keeps_its_level():
    editor = new_set(3, "count", "lines", "medium")
    before, levels = questions_of(link := link_of(editor)), levels_in(link)
    after = questions_of(link := link_of(editor.press("swap", question="1")))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    assert levels_in(link) == levels


def test_a_question_is_moved_or_removed_and_a_slip_can_be_undone():
    first, second, third = questions_of(link_of(editor := new_set(3)))
    assert questions_of(link_of(editor.press("move-up", question="2"))) == [first, third, second]
    assert questions_of(link_of(editor.press("remove", question="0"))) == [third, second]
    editor.press("swap", question="1").press("remove", question="0").press("add")
    assert questions_of(link_of(editor.press("undo").press("undo").press("undo"))) == [
        third,
        second,
    ]
    assert len(set_routes(editor)) == 1


@pytest.mark.parametrize("wording", ["<b>How many?</b> & why", "数一数一共有几个吧。" * 20])
def test_a_wording_reaches_the_student_the_paper_and_the_projector(wording):
    editor = new_set(2, "count").press("reword", question="1").edit("wording", f" {wording}\n")
    link = link_of(editor)
    assert Tab(link).press("next").press("next").select(".task")[0].contents[0] == wording
    assert wording in Tab(link.replace("assignment", "projector")).press("next").text
    printed = Tab(link.replace("assignment", "print")).select(".sheet .words")
    assert any(wording in words.text for words in printed)


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("title", "x" * 61, "at most 60"),
        ("wording", "x" * 201, "at most 200"),
        ("count", "two", "1 to 60"),
        ("count", "59", "holds 60 questions, and this one has 2"),
        ("tick-easy", "", "one level"),
    ],
)
def test_bad_input_is_named_and_leaves_the_set_as_it_was(field, text, cause):
    editor = new_set(2, title="Week 3").press("reword", question="0")
    route = editor.frame["route"]
    editor.edit(field, text)
    assert cause in (editor if editor.has_alert else editor.press("add")).select(".alert")[-1].text
    assert set_routes(editor) == [route]


def test_a_set_is_there_on_coming_back_also_by_an_address_from_before_a_change():
    editor = new_set(2, title="Week 3")
    early, latest = editor.frame["route"], cards(editor.press("swap", question="0"))
    later = Tab("#/", editor.storage)
    assert cards(later.go(*set_routes(later))) == cards(later.go(early)) == latest


def test_a_version_from_elsewhere_opens_as_it_is():
    school = new_set(2)
    home = Tab("#/", dict(school.storage), seed=50).go(school.frame["route"]).press("add")
    assert cards(school.go(home.frame["route"])) == cards(home)


def test_an_editor_that_was_left_open_takes_in_what_another_tab_added():
    editor = new_set(2)
    add_own(Tab("#/", editor.storage, seed=50), "solid-21")
    assert len(cards(editor.edit("title", "Week 3"))) == 3
    assert titles(editor) == ["Week 3"]


def test_a_question_cannot_be_swapped_while_more_are_dealt():
    editor = new_set(2).edit("count", "6").send_alone("press", target={"command": "add"})
    assert len(cards(editor.press("swap", question="0").press("undo"))) == 2


def test_a_copy_is_a_set_of_its_own_with_another_link():
    first = link_of(editor := new_set(2, title="7a"))
    second = link_of(editor.press("duplicate"))
    assert editor.select("[name=title]")[0]["value"] == "Copy of 7a"
    assert (first != second, questions_of(first)) == (True, questions_of(second))
    assert titles(editor.edit("title", "7a").edit("title", "7b")) == ["7b", "7a"]


def test_deleting_asks_first_and_spares_the_other_sets():
    editor = new_set(1, title="Stays")
    route = new_set(1, tab=editor, title="Goes").press("delete").press("close").frame["route"]
    assert titles(editor) == ["Goes", "Stays"]
    assert titles(editor.go(route).press("delete").press("delete-confirmed")) == ["Stays"]


def test_a_year_of_sets_is_kept_and_travels_and_an_import_overwrites_none():
    here, weeks = Tab(), [f"Week {number}" for number in range(sweep(20, 200))]
    for week in weeks:
        new_set(1, "count", tab=here, title=week)
    there = Tab().upload(here.export().encode())
    assert set_routes(there) == set_routes(here)
    there.go(set_routes(there)[0]).edit("title", "Changed there")
    here.go(set_routes(here)[0]).edit("title", "Changed here")
    here.upload(file := there.export().encode()).upload(file)
    assert sorted(titles(here)) == sorted([*weeks[:-1], "Changed here", "Changed there"])


@pytest.mark.parametrize("route", RECIPES)
def test_a_released_link_opens_as_a_set_with_its_questions(route):
    editor = Tab(route.replace("assignment", "assign"))
    assert questions_of(link_of(editor)) == PINS["assignments"][route]
    assert not Tab("#/sets", editor.storage).select(".link-cards a")
    assert len(set_routes(editor.press("keep"))) == 1


def test_a_worksheet_of_exercises_leads_to_a_set_with_its_questions():
    sheet = "#/worksheets/exercises-mixed-easy-4-a4-c1/e2/v2"
    editor = follow(Tab(sheet), "#/assign/")
    printed = [code.replace("-", "").lower() for code in printed_at(sheet).split()]
    assert questions_of(link_of(editor)) == printed[:4]


def test_every_slip_in_a_link_is_caught():
    link = link_of(follow(add_own(new_set(1, title="7"), "solid-21"), "#/assign/"))
    start, code = link.split("set-")
    slips = random.Random(1).sample(sorted(slips_of(code)), sweep(100, 1000))
    tab = Tab()
    for damaged in (*slips, *(code[:at] for at in range(1, len(code)))):
        assert "damaged" in tab.go(f"{start}set-{damaged}").select(".alert")[0].text


def test_paper_has_the_sets_questions_and_a_test_has_no_codes():
    editor = new_set(3, title="Week 3")
    practice = Tab(link_of(editor).replace("assignment", "print"))
    codes = [code.text.replace("-", "").lower() for code in practice.select(".code")]
    assert (codes, len(practice.select(".qr"))) == (questions_of(link_of(editor)), 3)
    test = follow(editor.edit("purpose", "test"), "#/print/")
    assert not test.select(".qr, .code, [font-family=monospace]")
    assert [len(sheet.select(".diagram")) for sheet in test.select(".sheet")] == [3, 3]


def test_other_versions_have_other_questions_but_keep_what_the_teacher_wrote():
    editor = new_set(3, "count").press("reword", question="1").edit("wording", "Count them.")
    paper = follow(follow(add_own(editor, "solid-21"), "#/assign/"), "#/print/").edit(
        "versions", "2"
    )
    codes = [code.text for code in Tab(paper.frame["route"], seed=9).select(".code")]
    assert codes == [code.text for code in paper.select(".code")]
    assert [a == b for a, b in zip(codes[:4], codes[4:], strict=True)] == [False, True, False, True]


def test_the_projector_shows_one_question_at_a_time_and_stores_nothing():
    codes = questions_of(link := assignment(3, purpose="practice"))
    tab = Tab(link.replace("assignment", "projector")).press("previous")
    shown = [tab.game["board"], *(tab.keys(["PageDown"]).game["board"] for _ in range(3))]
    assert shown == [*codes, codes[-1]]
    assert Tab(tab.frame["route"]).game["board"] == codes[-1]
    assert tab.press("reveal").having("data-solid")
    assert answer(tab.press("again"), rightly=False).game["status"] == "lost"
    assert tab.storage == {}


def test_on_the_projector_no_key_of_a_clicker_or_for_the_answer_wipes_what_is_built():
    tab = Tab(assignment(3, "build").replace("assignment", "projector") + "/2").keys("2")
    built = tab.frame["markup"]
    for keys in (["PageUp", "PageDown"], ["PageDown", "PageUp"], "rr", "bb", ".1"):
        assert tab.keys(keys[:1]).frame["markup"] != built
        assert tab.keys(keys[1:]).frame["markup"] == built
    assert {"b", "PageUp"} <= set(tab.game["keys"].split())
    assert tab.keys("r").select(".result h2")[0].text == "Answer"


@pytest.mark.parametrize("page", ["hand-out", "print", "assignment"])
def test_every_page_with_a_link_or_a_qr_code_warns_if_it_is_to_this_computer(page):
    tab = Tab(assignment(1).replace("assignment", page))
    if page == "assignment":
        answer(tab.press("next")).press("next")
    assert "only on this computer" not in tab.text
    tab.context["site"] = "http://127.0.0.1:8642/"
    assert "only on this computer" in tab.send("sync").text


def test_the_longest_set_opens_from_its_link_and_says_that_it_has_no_qr_code():
    short = read_link(assignment(1).split("/")[-1])
    questions = (short.questions[0]._replace(wording="😀" * 200),) * 60
    link = write_link(short._replace(title="😀" * 60, questions=questions))
    assert "😀" * 200 in Tab(f"#/assignment/{link}").press("next").text
    assert "too long for a QR code" in Tab(f"#/hand-out/{link}").text


@pytest.mark.parametrize("page", ["assign", "hand-out", "print", "projector", "assignment"])
def test_random_input_never_breaks_a_page_and_its_address_opens_again(page):
    rng, tab = random.Random(page), Tab(assignment(4).replace("assignment", page))
    for _ in range(sweep(3, 10)):
        for _ in range(20):
            poke(tab, rng)
        assert "damaged" not in Tab(tab.frame["route"]).text
