"""A teacher's own questions, of every kind, against a student who has only their drawings."""

from itertools import islice

import pytest

from shapeshadow import PuzzleError
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.exercises.released.second_edition.shapes import textbook_solid
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.codes import pack, write_code
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.layouts import LAYOUTS_IN_CODE_ORDER
from shapeshadow.solids.styles import STYLES_IN_CODE_ORDER

from ..sweeps import sweep
from .pinned import RESPELLED, meaning, questions_of, slips_of
from .printed_questions import check_on_paper
from .solving import BOARDS, answer, attempt_in, give
from .tab import Tab
from .teaching import add_own, follow, keys_in, link_of, new_set, restyle, set_routes

BRIDGE = "cubes-01.11.00.10-00.10.10.10-00.10.00.00"
CROSS = "cubes-000.010.000-010.111.010-000.010.000"


def suited(task):
    """Gives the questions that seeded solids suit, where their pictures leave no doubt."""
    rng = Rng(task.slug.replace("/", " "))
    for _ in range(400):
        style = rng.choice(STYLES_IN_CODE_ORDER)
        corners = ("front-right",) if task.shows_solid else ()
        grades = ("easy", "medium") if "lines" in task.slug else ("easy", "medium", "hard")
        if not (cubes := textbook_solid(rng.choice(grades), rng)):
            continue
        own = OwnQuestion(cubes, task, style.picture, corners)
        try:
            attempt = Attempt.at(own, rng.choice(LAYOUTS_IN_CODE_ORDER), style)
        except PuzzleError:
            continue
        if not own.is_in_doubt:
            yield attempt


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_the_drawing_decides_the_answer_and_the_code_gives_the_question_back(task):
    attempts = list(islice(suited(task), count := sweep(2, 8)))
    assert len(attempts) == count
    for attempt in attempts:
        check_on_paper(attempt)
        assert BOARDS.read(BOARDS.id_of(attempt)) == attempt


@pytest.mark.parametrize(
    ("address", "task", "key"),
    [
        ("solid-332.321.321", "count/", "Cubes: 20."),
        (BRIDGE, "count/", "Cubes: 8."),
        (CROSS, "surface/", "Area: 30."),
        ("solid-000.321.100", "surface/without-base", "Area: 24."),
        ("views-f21-s12-joined", "fewest-most/", "Fewest: 4. Most: 5."),
        ("solid-4232.3312.2131.1212", "pick-view/back", "Heights from left to right: 2 3 3 4."),
    ],
)
def test_a_published_exercise_has_its_published_key(address, task, key):
    tab = follow(add_own(Tab(), f"{address}", task=task), "#/assign/")
    assert keys_in(restyle(tab, style="isometric-grid"))[0].endswith(key)
    assert "1 of 1 correct" in answer(Tab(link_of(tab)).press("next")).press("next").text


def stacks_code(solid, task, layout=0):
    """Spells stacks as their released codes do. The tasks are views, cubes, area and no base."""
    heights = [height for row in solid for height in row]
    head = (layout, 6), (task, 12), (len(solid) - 1, 8), (len(solid[0]) - 1, 8)
    rest = (max(heights) - 1, 9), *((height, max(heights) + 1) for height in heights)
    return write_code(pack(*head, *rest), 6, 2)


def test_a_code_of_stacks_keeps_its_key_under_an_own_questions_code():
    assert stacks_code(((3, 2, 1), (1, 0, 0)), 0) == "03kfp8v0"
    keys = [BOARDS.parse(stacks_code(((3, 2, 1), (1, 0, 0)), task)) for task in (1, 2, 3)]
    assert [it.question.answer for it in keys] == [(7,), (28,), (24,)]
    for old, new in RESPELLED.items():
        assert meaning(new) == meaning(old)
        assert len(BOARDS.id_of(BOARDS.parse(old))) == len(new) > len(old)


@pytest.mark.parametrize("layout", [0, 1])
def test_a_code_of_stacks_gets_pictures_that_decide_it_or_else_its_plan(layout):
    rng, shown = Rng(layout), set()
    for _ in range(sweep(100, 300)):
        solid = [[rng.between(1, 3) for _ in range(3)] for _ in range(rng.between(2, 3))]
        attempt = BOARDS.parse(stacks_code(solid, rng.below(4), layout))
        check_on_paper(attempt)
        assert BOARDS.parse(BOARDS.id_of(attempt)) == attempt
        shown.add((attempt.source.task.slug == "draw-views/", len(attempt.source.corners)))
    assert shown == {(False, 0), (False, 1), (False, 2), (True, 0), (True, 1)}


def test_a_code_of_stacks_with_an_empty_border_was_never_written():
    with pytest.raises(PuzzleError):
        BOARDS.parse(stacks_code(((2, 1, 0), (1, 1, 0)), 1))


def test_a_count_is_asked_of_pictures_where_a_number_plan_would_give_it_away():
    code = stacks_code(((3, 3, 2), (3, 2, 1), (3, 2, 1)), 1)
    for route in (f"#/code/{code}", "#/workbench/solid-332.321.321-cubes-hidden"):
        tab = Tab(route)
        assert (len(tab.select(".asked svg")), tab.select(".numerals")) == (1, [])
        assert check_on_paper(attempt_in(tab)).startswith("How many cubes")
        assert give(tab, (20,)).game["status"] == "won"


def test_the_picture_is_the_one_that_the_teacher_chose_and_a_doubt_is_told():
    tab = Tab("#/ask/solid-332.321.321-cubes-oblique")
    assert not tab.has_alert
    assert "may hide a cube" in tab.edit("corners", "back-left").select(".alert")[0].text
    chosen = tab.select(".question-card > svg")[0]
    editor = restyle(follow(tab.press("add"), "#/assign/"), style="isometric-outline")
    shown = Tab(link_of(editor)).press("next").select(".asked svg")[0]
    assert (shown.contents, shown.select(".numerals")) == (chosen.contents, [])
    assert tab.go("#/ask/solid-332.321.321").edit("corners", "plans").select(".numerals")


def test_a_rule_never_promises_that_no_cube_is_hidden_where_one_is():
    tab = Tab("#/ask/cubes-11.10-11.11-cubes").edit("corners", "front-right")
    assert tab.select(".question-card small")[0].text == "At least one cube overhangs."


def test_a_kind_that_does_not_suit_the_solid_says_so_and_is_not_added():
    tab = add_own(Tab(), "solid-1", task="turned/")
    assert "suit this solid. It needs a few joined cubes" in tab.select(".alert")[0].text
    assert set_routes(tab) == []


def test_a_solid_that_is_too_large_says_so():
    tab = Tab("#/workbench/cubes-100000001")
    assert ("up to 8 by 8" in tab.text, tab.select("[href^='#/ask']")) == (True, [])


def test_a_question_goes_to_the_latest_set_or_to_the_one_chosen_and_only_once():
    tab = new_set(1, tab=new_set(1, title="First"), title="Second")
    assert add_own(tab, "solid-21").said == "It is question 2 of “Second”."
    first = tab.press("add").select("[name=set] option")[1]["value"]
    assert add_own(tab, "solid-31", set=first).said == "It is question 2 of “First”."
    assert add_own(tab, "solid-41", set="new").said == "It is question 1 of “Three views”."
    assert [len(keys_in(tab.go(route))) for route in set_routes(tab)] == [1, 2, 2]


def test_every_slip_in_an_own_code_is_caught():
    (code,) = questions_of(link_of(follow(add_own(Tab(), BRIDGE), "#/assign/")))
    for slip in slips_of(code):
        with pytest.raises(PuzzleError):
            BOARDS.read(slip)


def test_only_a_teacher_who_comes_from_a_set_gets_the_way_on_at_the_top_of_the_workbench():
    assert follow(new_set(0), "#/workbench").select(".primary")[0]["href"].startswith("#/ask/")
    assert Tab("#/workbench").select(".primary")[0]["href"].startswith("#/present/")


def test_an_area_with_overhangs_says_that_no_cube_is_hidden():
    tab = Tab("#/ask/cubes-00.10-01.11-area").edit("corners", "front-right")
    assert tab.select(".question-card small")[0].text.endswith("and none is hidden.")


def test_free_views_say_that_the_question_is_about_one_solid():
    assert "not about the views" in Tab("#/ask/free-f11.11-s11.11").text
    assert "not about the views" not in Tab("#/ask/views-f21-s12").text


def test_asking_of_nothing_that_can_be_asked_leads_to_the_workbench():
    tab = Tab("#/workbench/solid-1").press("clear")
    assert tab.go("#/ask/cubes-100000001").frame["route"].startswith("#/workbench")
    assert "up to 8 by 8" in tab.select("[role=alert]")[0].text
