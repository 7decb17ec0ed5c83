"""After an answer the solid turns beside the question, and shows what went wrong."""

from itertools import pairwise

import pytest

from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.exercises.rules import Attempt
from shapeshadow.solids.layouts import FIRST_ANGLE

from ..sweeps import sweep
from . import rays, student
from .ink import having, marks_of
from .seeing import drawings
from .solving import BOARDS, answer, attempt_in, question_route
from .tab import EXERCISE_LEVELS, Tab
from .teaching import assignment

SCALE = 123
every_level = pytest.mark.parametrize("level", EXERCISE_LEVELS, ids=lambda level: level.key)


def opened(kind, level="medium", **options):
    tab = Tab(question_route(kind, level, **options))
    return tab, attempt_in(tab).question


def at_rest(tab):
    (picture,) = drawings(tab, "svg.turntable-picture")
    return marks_of(picture)


def played(tab):
    """Lists the pictures of the solid, from now until it is at rest."""
    pictures = []
    while tab.motion["gliding"]:
        pictures.append(tab.motion["solid"])
        tab.send_alone("tick", ms=100)
    return pictures


def explained(tab):
    return tab.select(".result p")[0].text


def still_needed(tab):
    """The solid that turns has no lengths, and a student's own net makes another cube."""
    return tab.select(".asked svg:has(.cubes):has(.length, .motif)")


def check_anywhere(camera, cubes, faces):
    camera = camera.fitted(rays.faces_towards(camera, cubes), faces)
    rays.check_painting(camera, cubes, faces)
    return camera


def squares_seen(marks):
    spots = {(mark.centre.imag, mark.centre.real) for mark in having(marks, "cubes")}
    top, left = (min(spot[axis] for spot in spots) for axis in (0, 1))
    return {(round((y - top) / SCALE), round((x - left) / SCALE)) for y, x in spots}


@every_level
def test_a_wrong_answer_is_explained_beside_the_question_and_can_be_played_again(level):
    for seed in range(sweep(1, 4)):
        tab, _ = opened(level.mode.slug, level.name.slug, seed=seed)
        before = [it["d"] for it in tab.select(".asked .view-squares")]
        needed = still_needed(tab)
        first = played(answer(tab, rightly=False))
        after = [it["d"] for it in tab.select(".asked .view-squares")]
        assert tab.select(".asked svg:has(.cubes)") == needed, "the solid is shown twice"
        assert (tab.game["status"], set(before) <= set(after)) == ("lost", True)
        assert all(sentence in tab.said for sentence in explained(tab).split(". "))
        assert len(set(first)) > 3
        played(tab.turn(40, 20))
        assert played(tab.press("show-again")) == first
        assert played(tab.keys("p")) == first


@every_level
def test_after_a_right_answer_the_solid_waits_to_be_turned(level):
    tab, _ = opened(level.mode.slug, level.name.slug)
    assert bool(tab.having("data-solid")) == (level.mode.slug == "build")
    resting = at_rest(answer(tab))
    assert not tab.select("[data-command=show-again], .lit-edges")
    if level.key == "nets/medium":  # The two opposite faces are the answer, so they are lit.
        assert len(tab.select(".turntable .lit-faces")) == 2
    else:
        assert not tab.select(".lit, .lit-faces")
    assert at_rest(tab.turn(70, 10)) != resting
    assert at_rest(Tab(tab.frame["route"], tab.storage)) == at_rest(tab)
    assert tab.game["status"] == "won"


def test_the_solid_turns_in_an_assignment_too():
    link = assignment(1)
    tab = answer(Tab(link).press("next"), rightly=False)
    assert len(set(played(tab))) > 3
    resting = at_rest(tab)
    assert at_rest(tab.turn(70, 10)) != resting
    assert played(tab.press("next").press("review", question="0"))


@pytest.mark.parametrize("layout", ["first-left", "third-right"])
def test_the_solid_comes_to_rest_as_the_view_that_was_asked_for(layout):
    names = set()
    for seed in range(16):
        tab, question = opened("pick-view", seed=seed, layout=layout)
        right = student.squares_of(drawings(tab, ".option svg")[question.answer[0]])
        assert squares_seen(at_rest(answer(tab, rightly=False))) == right
        names.add(tab.select(".view-title")[0].text.split()[0])
    assert names == {"Front", "Back", "Left", "Right", "Top"}


@pytest.mark.parametrize("kind", ["count", "surface"])
def test_lit_cubes_are_painted_in_front_of_the_dimmed_solid(kind):
    for seed in range(3):
        tab, question = opened(kind, "hard", seed=seed)
        marks, explanation = at_rest(answer(tab, rightly=False)), question.explain((0,))
        camera = rays.orbiting(-45, 39, SCALE)
        camera = check_anywhere(camera, explanation.solid, having(marks, "dimmed"))
        rays.check_painting(camera, explanation.lit, having(marks, "lit"))


def test_a_built_solid_stays_on_the_whole_floor():
    tab, question = opened("build")
    rows, columns, _ = question.form.box
    assert len(having(at_rest(answer(tab, rightly=False)), "floor-square")) == rows * columns


@pytest.mark.parametrize("picture", ["isometric", "oblique"])
@pytest.mark.parametrize("corner", ["front-left", "front-right", "back-left", "back-right"])
def test_the_solid_starts_with_the_sides_that_its_picture_shows(corner, picture):
    own = OwnQuestion(frozenset({(0, 0, 0)}), TASKS["count/"], picture, (corner,))
    tab = Tab(f"#/exercises/{BOARDS.id_of(Attempt.at(own, FIRST_ANGLE))}")
    in_picture = {face["class"][0] for face in tab.select(".asked .cubes path")}
    on_turntable = {face["class"][0] for face in answer(tab).select(".turntable .cubes path")}
    assert in_picture == on_turntable == {f"{it}-face" for it in ("top", *corner.split("-"))}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_turned_solid_tumbles_smoothly_until_it_stands_like_the_right_option(level):
    def corners(picture):
        return [at for mark in marks_of(student.parse(picture)) for at in mark.points]

    for seed in range(3):
        tab, question = opened("turned", level, seed=seed)
        answer(tab, rightly=False)
        camera, pictures = rays.orbiting(-45, 39, SCALE), [tab.motion["solid"]]
        check_anywhere(camera, question.solid, marks_of(student.parse(pictures[0])))
        while tab.send_alone("tick", ms=20).motion["gliding"]:
            pictures.append(tab.motion["solid"])
        reaches = [max(at.real for at in corners(picture)) for picture in pictures]
        assert max(abs(a - b) for a, b in pairwise(reaches)) < SCALE / 4
        right = question.form.options[question.answer[0]].cubes
        check_anywhere(camera, right, at_rest(tab))
