"""A set is known by its number and its questions, whatever its title and wording."""

import json

import pytest

from tools.project import ROOT

from .pinned import PINS, questions_of
from .solving import answer
from .tab import Tab, left_by_earlier_release
from .teaching import (
    add_own,
    cards,
    follow,
    link_of,
    new_set,
    paste,
    restyle,
    set_routes,
    sit,
    table_in,
)

MENDS = {
    "title": lambda editor: editor.edit("title", "Week 3"),
    "wording": lambda editor: editor.press("reword", question="0").edit("wording", "Count them."),
    "places of the views": lambda editor: restyle(editor, layout="row-left"),
}
CHANGES = {
    "swap": lambda editor: editor.press("swap", question="0"),
    "remove": lambda editor: editor.press("remove", question="0"),
    "move": lambda editor: editor.press("move-up", question="1"),
    "add": lambda editor: editor.press("add"),
    "undo": lambda editor: editor.edit("title", "Weak 3").press("undo"),
    "side": lambda editor: restyle(editor, layout="first-right"),
    "style": lambda editor: restyle(editor, style="oblique-grid"),
    "purpose": lambda editor: editor.edit("purpose", "test"),
}


def with_a_typo():
    return new_set(2, "count", title="Weak 3", layout="first-left")


def given_out(editor):
    Tab(editor.frame["route"].replace("assign", "hand-out"), editor.storage)
    return editor


def tables_of(tab):
    return [
        card.get_text("|").split(" · ")[0] for card in tab.go("#/results").select(".link-cards a")
    ]


@pytest.mark.parametrize("mend", MENDS)
def test_a_mend_keeps_one_table_and_a_students_begun_work(mend):
    old = link_of(teacher := given_out(with_a_typo()))
    assert not MENDS[mend](teacher).frame["dialog"]
    new = link_of(teacher)
    begun = answer(Tab(old, seed=100).edit("name", "Bo").press("next"))
    assert (new != old, "Bo: 1 of 2 answered" in begun.go(new).text) == (True, True)
    links = [sit(Tab(new, seed=200), "Ada", "+-"), sit(Tab(old, seed=300), "Cy", "--")]
    paste(teacher.go("#/results"), " ".join(links))
    assert table_in(teacher) == [("Ada", 1, "+-"), ("Cy", 0, "--")]
    assert "another assignment" not in teacher.text
    assert tables_of(teacher) == ["Week 3|2 hand-ins" if mend == "title" else "Weak 3|2 hand-ins"]


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_to_a_set_that_was_given_out_asks_first_and_makes_another_table(change):
    assert not CHANGES[change](with_a_typo()).frame["dialog"]
    teacher = given_out(with_a_typo())
    route, before = teacher.frame["route"], cards(teacher)
    old = sit(Tab(route.replace("assign", "assignment"), seed=100), "Ada", "++")
    assert "new table of results" in CHANGES[change](teacher).dialog.text
    assert (teacher.press("close").frame["route"], cards(teacher)) == (route, before)
    assert CHANGES[change](teacher).press("change-confirmed").frame["route"] != route
    assert not teacher.press("add").frame["dialog"]
    editor = teacher.frame["route"]
    paste(teacher.go("#/results"), old)
    assert table_in(follow(teacher.go(editor), "#/results/")) == []
    assert "another version" in teacher.text


def test_an_own_question_asks_first_too():
    teacher = add_own(given_out(with_a_typo()), "solid-21")
    assert "new table of results" in teacher.dialog.text
    assert "It is question 3" in teacher.press("change-confirmed").said


def test_an_export_from_before_a_mend_brings_no_second_set():
    route, file = (teacher := with_a_typo()).frame["route"], teacher.export().encode()
    mended = teacher.go(route).edit("title", "Week 3").frame["route"]
    assert set_routes(teacher.upload(file)) == [mended]
    assert set_routes(Tab().upload(file).upload(teacher.export().encode())) == [mended]


def test_tables_that_a_mended_title_split_in_format_3_become_one():
    keys = json.loads((ROOT / "tests/fixtures/storage-v3-mended.json").read_bytes())
    assert len({key.split(".")[3] for key in keys if ".hand-ins." in key}) == 2
    tab = Tab("#/", left_by_earlier_release(keys))
    assert tables_of(tab) == ["Week 3|2 hand-ins"]
    assert table_in(follow(tab, "#/results/")) == [("A. B.", 2, "++"), ("C. D.", 1, "+-")]
    cover = tab.go(set_routes(tab)[0].replace("assign", "assignment")).text
    assert all(name in cover for name in ("A. B.", "C. D."))


def test_a_link_of_format_2_and_the_set_that_is_made_of_it_share_a_table():
    route = next(it for it in PINS["hand-ins"] if "uset" not in it)
    teacher = Tab(route)
    teacher.go(teacher.frame["route"].replace("results", "assign")).edit("title", "Week 3")
    link = link_of(teacher)
    assert len(questions_of(link)) == 3
    paste(teacher.go("#/results"), sit(Tab(link, seed=100), "Ada", "+++"))
    assert tables_of(teacher) == ["Week 3|2 hand-ins"]


def test_an_earlier_version_keeps_its_mended_title_and_its_old_address_finds_the_set():
    route = (teacher := given_out(with_a_typo())).frame["route"]
    link = sit(Tab(link_of(teacher), seed=100), "Ada", "++")
    for keystroke in range(150):
        teacher.edit("title", f"Week {keystroke}")
    teacher.edit("title", "Week 3").press("swap", question="0").press("change-confirmed")
    latest = teacher.frame["route"]
    assert tables_of(paste(teacher.go("#/results"), link)) == ["Week 3|1 hand-in"]
    assert teacher.go(route).frame["route"] == latest


def test_an_editor_follows_another_tab_and_a_press_that_crosses_it_removes_nothing():
    first = new_set(4, "count")
    second = Tab(first.frame["route"], first.storage, seed=50)
    second.edit("title", "Week 3").press("remove", question="0")
    assert cards(first.send("sync")) == cards(second)
    assert first.frame["route"] == second.frame["route"]
    assert first.select("[name=title]")[0]["value"] == "Week 3"
    second.press("remove", question="0")
    assert cards(first.press("remove", question="0")) == cards(second)


def test_an_import_says_whether_it_brought_a_hand_in():
    link = link_of(there := with_a_typo())
    paste(there.go("#/results"), sit(Tab(link, seed=100), "Ada", "++"))
    here = Tab().upload(file := there.export().encode())
    assert here.upload(file).said == "Imported. It changed nothing here."
    paste(there.go("#/results"), sit(Tab(link, seed=200), "Bo", "+-"))
    said = here.upload(there.export().encode()).said
    assert said.endswith("what was here. 1 table of results was added or updated.")
