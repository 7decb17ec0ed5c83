"""Teach leads to each of a teacher's pages, and they lead back to it."""

import re

import pytest

from shapeshadow import PuzzleError, worksheet
from shapeshadow.kit.codes import for_print

from ..sweeps import sweep
from .pinned import printed_at, questions_of
from .solving import BOARDS, KINDS
from .tab import Tab, soup
from .teaching import follow, keys_in, link_of, new_set, set_routes

DOORS = ["#/assign", "#/workbench", "#/worksheets", "#/results"]


LESSONS = [link["href"] for link in Tab("#/teach").select(".lessons a:not(.button)")]


def test_it_opens_on_eight_lessons_and_then_has_a_way_to_each_page():
    routes = [link["href"] for link in Tab("#/teach").select("main a:not(.button)")]
    assert (len(LESSONS), routes) == (8, LESSONS + DOORS)


def test_the_lessons_cover_every_kind():
    sets = (questions_of(link_of(Tab(route))) for route in LESSONS)
    levels = {BOARDS.level_of(BOARDS.parse(code)) for codes in sets for code in codes}
    assert {level.mode.slug for level in levels} == set(KINDS)


@pytest.mark.parametrize("route", LESSONS)
def test_a_lesson_prints_links_projects_and_copies_the_questions_that_it_shows(route):
    tab = Tab(route)
    assert tab.select(".lesson-top svg")
    assert re.search(r"Ages \d+ to \d+ · Practice · 8 questions", tab.text)
    codes, keys = questions_of(link_of(tab)), keys_in(tab)
    assert link_of(Tab(route, seed=99, date="2031-01-01")) == link_of(tab)
    assert printed_at(follow(Tab(route), "#/print/").frame["route"]).split() == list(
        map(for_print, codes)
    )
    assert follow(Tab(route), "#/projector/").game["board"] == codes[0]
    tab.go(tab.press("duplicate").frame["effects"][0]["route"])
    assert (keys_in(tab), len(set_routes(tab))) == (keys, 1)


def test_a_sheet_on_one_topic_is_three_presses_from_home():
    tab = follow(follow(Tab(), "#/teach"), "#/ready/volume/")
    assert not tab.select("[data-command=print]")[0].has_attr("disabled")
    assert "Worked example: Volume." in tab.select(".sheet")[0].text


def test_a_sheet_may_begin_with_examples_and_may_have_no_codes():
    tab = follow(new_set(14), "#/print/")
    assert (len(tab.select(".printed-example")), bool(tab.select(".code"))) == (0, True)
    again = Tab(tab.edit("examples", "on").edit("codes", "").edit("versions", "2").frame["route"])
    assert (len(again.select(".printed-example")), again.select(".code")) == (28, [])
    assert len(again.select(".printed-given, .printed-sheet")) == 28
    assert not again.select(".sheet[aria-label^=Answers] .printed-example")


def test_the_command_has_the_same_two_choices():
    page = soup(worksheet(game="exercises", mode="fold", examples=True, codes=False))
    assert (len(page.select(".printed-example")), page.select(".code")) == (1, [])
    with pytest.raises(PuzzleError, match="Only a worksheet of exercises"):
        worksheet(examples=True)


@pytest.mark.parametrize("kinds", [("count",), ("count", "plan", "surface"), ("volume",)])
def test_a_sheet_never_shows_one_solid_twice(kinds):
    tab = follow(new_set(sweep(20, 30), *kinds), "#/print/").edit("versions", "2")
    solids = [BOARDS.read(it).question.solid for it in printed_at(tab.frame["route"]).split()]
    assert len(set(solids)) == len(solids) == sweep(40, 60)


def test_each_kind_is_chosen_by_a_picture_of_its_own():
    pictures = Tab("#/assign").select("#kinds-fold label svg")
    assert len(set(map(str, pictures))) == len(KINDS)


@pytest.mark.parametrize("route", [*DOORS, "#/ready/nets", "#/net"])
def test_each_page_leads_back_to_it(route):
    assert Tab(route).select(".top-bar a")[0]["href"] == "#/teach"


@pytest.mark.parametrize("route", ["#/sets", "#/hand-out", "#/print", "#/projector"])
def test_an_address_that_names_no_set_opens_it_with_the_list_of_sets(route):
    tab = new_set(1, title="Week 3").go(route)
    assert tab.frame["route"] == "#/teach"
    assert [it.text for it in tab.select(".link-cards strong")] == ["Week 3"]


def test_back_from_a_lessons_sheet_or_projector_leads_to_where_it_was_opened():
    for origin, start in (("#/teach", "#/ready/nets/"), ("#/ready/nets", "#/projector/")):
        assert follow(Tab(origin), start).select(".top-bar a")[0]["href"] == origin
    assert Tab("#/ready/nets").go("#/teach").select(".top-bar a")[0]["href"] == "#/"


@pytest.mark.parametrize("pages", ["questions", "answers", "both"])
def test_the_questions_and_the_answers_can_be_printed_apart(pages):
    tab = follow(new_set(2), "#/print/").edit("versions", "2").edit("pages", pages)
    wanted = ["Worksheet"] * 2 * (pages != "answers") + ["Answers"] * 2 * (pages != "questions")
    for shown in (tab, Tab(tab.frame["route"])):
        assert [it["aria-label"].partition(",")[0] for it in shown.select(".sheet")] == wanted


def test_an_address_that_names_the_questions_and_the_answers_prints_both():
    route = follow(new_set(2), "#/print/").frame["route"]
    sheets = Tab(f"{route}/1-questions-answers").select(".sheet")
    assert [it["aria-label"].partition(",")[0] for it in sheets] == ["Worksheet", "Answers"]
