"""A set that is slow to check or to deal opens in steps, and then as any other does."""

import pytest

from shapeshadow.classroom.assignments.hand_in import HandIn
from shapeshadow.classroom.sets.links import write_link
from shapeshadow.classroom.sets.question_set import QuestionSet, SetQuestion
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.solids.cubes import places_in
from shapeshadow.solids.layouts import FIRST_ANGLE
from shapeshadow.solids.styles import PLAIN

from .tab import Tab, as_file
from .teaching import SITE, problems_in, table_in

PAGES = ["assign", "hand-out", "projector", "print", "assignment", "results"]


def link_asking(*tasks, box=(6, 6, 6)):
    own = (OwnQuestion(frozenset(places_in(box)), TASKS[it], PLAIN.picture, ()) for it in tasks)
    return write_link(
        QuestionSet(1, FIRST_ANGLE, PLAIN, "Blocks", False, (*map(SetQuestion, own),))
    )


LARGE = link_asking("surface/", "draw-views/", "surface/without-base")


@pytest.mark.parametrize("page", PAGES)
def test_a_page_shows_only_its_progress_until_large_questions_are_checked(page):
    tab = Tab().send_alone("route", route=f"#/{page}/{LARGE}")
    for done in "012":
        assert tab.tree.css_first(".waiting progress").attributes["value"] == done
        assert (tab.frame["route"], tab.tree.css_first("main").text()) == (f"#/{page}/{LARGE}", "")
        tab.send_alone("key", name="n", repeat=False).send_alone("step")
    assert tab.send("sync").tree.css_first("main").text()
    assert not tab.has_alert


def test_small_questions_need_no_steps():
    link = link_asking("surface/", "draw-views/", box=(3, 3, 3))
    assert not Tab().send_alone("route", route=f"#/hand-out/{link}").is_working


@pytest.mark.parametrize("page", PAGES)
def test_a_late_question_that_makes_no_sense_refuses_the_link(page):
    tab = Tab(f"#/{page}/{link_asking('surface/', 'draw-views/', 'lines/front', 'pick-solid/')}")
    (problem,) = problems_in(tab.keys("n"))
    assert problem.startswith("That link is damaged. That kind of question does not suit")
    assert not any(key.startswith("pages.") for key in tab.storage)


def test_a_hand_in_for_large_questions_is_read_in_steps():
    route = HandIn(LARGE, "Ada", 1, 1, 0).route
    opened = Tab().send_alone("route", route=route)
    pasted = Tab("#/results").send_alone("upload", files=[as_file(SITE + route)])
    for tab in (opened, pasted):
        assert tab.is_working
        assert not any(key.startswith("pages.") for key in tab.storage)
        assert table_in(tab.send("step")) == [("Ada", 0, "...")]


def test_a_long_link_of_an_earlier_release_is_dealt_in_steps():
    tab = Tab().send_alone("route", route="#/print/exercises-count-easy-13-a4-c9")
    assert tab.is_working
    assert not tab.tree.css_first("main").text()
    assert tab.send("step").tree.css(".sheet")
