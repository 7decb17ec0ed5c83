"""The editor loses nothing that a teacher ordered or typed, and changes no question in silence."""

import re
from itertools import product

import pytest

from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.solids.styles import STYLES

from .pinned import questions_of
from .solving import BOARDS
from .tab import Tab
from .teaching import add_own, all_sets, cards, follow, link_of, new_set, restyle, set_routes


def asked_in(editor):
    questions = (BOARDS.read(code).question for code in questions_of(link_of(editor)))
    return [(str(it.task), it.solid, it.answer) for it in questions]


def changes_told(editor):
    return int(re.search(r"With this choice, (\d+)|$", editor.text)[1] or 0)


@pytest.mark.parametrize(
    ("field", "choice"), [*product(["layout"], LAYOUTS), *product(["style"], STYLES)]
)
def test_a_change_of_look_counts_the_questions_that_it_changes_and_can_be_undone(field, choice):
    editor = follow(add_own(new_set(6), "solid-321.210.100", task="draw-views/"), "#/assign/")
    before, shown = asked_in(editor), cards(editor)
    after = asked_in(restyle(editor, **{field: choice}))
    assert changes_told(editor) == sum(a != b for a, b in zip(before, after, strict=True))
    if changes_told(editor):
        assert (cards(editor.press("undo")), changes_told(editor)) == (shown, 0)


def test_a_wording_is_never_left_over_another_question():
    editor = new_set(2, "pick-view", layout="first-right").press("reword", question="0")
    shown = editor.edit("wording", "Look from the right.").frame["route"]
    assert not restyle(editor, layout="third-right").frame["dialog"]
    assert "Look from the right." in restyle(editor, layout="first-right").text
    assert "Question 1 would get another" in restyle(editor, layout="first-left").dialog.text
    assert editor.press("close").frame["route"] == shown
    restyle(editor, layout="first-left").press("change-confirmed")
    assert ("Look from the right." in editor.text, changes_told(editor)) == (False, 1)
    assert editor.press("undo").frame["route"] == shown


def test_questions_that_were_ordered_are_all_dealt_though_the_editor_was_left():
    editor = new_set(0).edit("count", "20").send_alone("press", target={"command": "add"})
    for _ in range(7):
        editor.send_alone("step")
    assert len(cards(editor)) == 7
    later = all_sets(Tab("#/", editor.storage, seed=50))
    assert "20 questions" in later.text
    assert len(set(map(str, asked_in(later.go(*set_routes(later)))))) == 20


@pytest.mark.parametrize("command", ["reword", "remove", "swap", "add", "undo", "duplicate"])
def test_a_wording_that_is_too_long_stays_in_its_field_until_it_is_mended(command):
    editor = new_set(2).press("reword", question="0").edit("wording", typed := "x" * 250)
    editor.press(command, **({"question": "1"} if command in "reword remove swap" else {}))
    assert editor.select("[name=wording]")[0]["value"] == typed
    assert "Shorten the wording of question 1" in editor.dialog.text
    in_place_of_links, by_the_field = editor.press("close").select(".alert")
    assert "Shorten" in in_place_of_links.text
    assert "at most 200 characters. It is not saved" in by_the_field.text
    assert not editor.select("[href^='#/hand-out/']")
    assert "x" * 200 in Tab(link_of(editor.edit("wording", "x" * 200))).press("next").text


def test_a_title_that_is_too_long_stays_named_as_unsaved():
    editor = new_set(2, title="x" * 61).press("swap", question="0")
    assert "at most 60 characters. It is not saved" in editor.select(".alert")[0].text


def test_what_is_being_typed_outlasts_another_tabs_change_to_something_else():
    first = new_set(2, title="Half ").press("reword", question="0").edit("wording", "Count ")
    second = Tab(first.frame["route"], first.storage, seed=50).edit("purpose", "test")
    typed = [field["value"] for field in first.send("sync").select("[name=title], [name=wording]")]
    assert typed == ["Half ", "Count "]
    second.edit("title", "Whole")
    assert first.send("sync").select("[name=title]")[0]["value"] == "Whole"


def test_a_card_that_the_page_has_kept_is_not_sent_again():
    tab = new_set(3, "count")
    whole, names = cards(tab), [card["data-lasting"] for card in tab.having("data-lasting")]
    tab.context["kept"] = names[:2]
    stand_ins = [f'<li data-lasting="{name}" data-stands-in=""></li>' for name in names[:2]]
    sent = tab.edit("title", "Week 1").tree.css(".question-cards > *")
    assert [card.html for card in sent] == [*stand_ins, whole[2]]
