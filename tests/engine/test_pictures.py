"""Every picture of a solid, read from its SVG in paint order and compared with a ray cast."""

import random
import re
from itertools import product

import pytest

from . import oracles, rays, student
from .ink import covers, having, marks_of
from .seeing import answer_on_screen, drawings
from .solving import answer, give, question_route
from .tab import CLASSIC, CLASSIC_WIN, Tab

SIDES = {"left": -1, "right": 1}


def solids(count):
    """They have gaps and hidden stacks, and no empty border."""
    rng = random.Random(5)
    for _ in range(count):
        columns = rng.randint(2, 4)
        rows = [rng.choices([0, 0, 1, 2, 3, 4], k=columns) for _ in range(rng.randint(2, 4))]
        rows[0][0], rows[-1][-1] = rng.randint(1, 4), rng.randint(1, 4)
        yield rows


def bench(solid, *words):
    spelled = ".".join("".join(map(str, row)) for row in solid)
    return Tab("-".join(["#/workbench/solid", spelled, *words]))


def checked_picture(marks, solid, side):
    """Checks a textbook picture, and gives its camera."""
    faces = [mark for mark in having(marks, "cubes") if "lit" not in mark.classes]
    camera = rays.camera_of(marks, faces, solid)
    to_front, to_right, _ = camera.towards_eye
    assert (to_front > 0, to_right * SIDES[side] > 0) == (True, True)
    rays.check_painting(camera, rays.cubes_of(solid), faces)
    return camera


def saved_picture(solid, side):
    tab = bench(solid, side).edit("figure", "solid").press("save", format="svg")
    return marks_of(student.parse(tab.frame["effects"][0]["svg"]))


def checked_isometric(tab, solid):
    """Checks the turntable with any shadows, and gives the corner that it is seen from."""
    marks, cubes = marks_of(*drawings(tab, "svg.isometric")), rays.cubes_of(solid)
    faces = [mark for mark in marks if any(name.startswith("face-") for name in mark.classes)]
    camera = rays.camera_of(marks, faces, solid)
    rays.check_painting(camera, cubes, faces)
    cast = having(marks, "cast")
    for axis in range(3):
        rays.check_shadow(camera, cubes, cast, axis)
    for square in cast:
        layers = [mark for mark in marks if covers(mark.points, square.centre)]
        assert ("screen" in layers[0].classes, layers[1]) == (True, square)
        assert set(layers[2:]) <= set(faces)
    return tuple(way > 0 for way in camera.towards_eye[:2])


@pytest.mark.parametrize("side", SIDES)
def test_the_textbook_picture(side):
    for solid in solids(10):
        checked_picture(saved_picture(solid, side), solid, side)


def test_the_turntable_and_its_three_shadows_at_every_angle():
    for solid in solids(5):
        tab, corners = bench(solid), []
        for _ in range(4):
            corners.append(checked_isometric(tab, solid))
            tab.press("turn-right")
        assert corners == [(True, False), (True, True), (False, True), (False, False)]


def test_a_won_board_shows_the_solid_that_was_built():
    checked_isometric(Tab(CLASSIC).keys(CLASSIC_WIN), [[2, 1, 0], [3, 0, 0], [0, 1, 0]])


def at_moment(drawing, moment):
    """The moving faces, as their animation starts or ends."""
    for path in student.with_class(drawing, "moving")[0]:
        path.set("d", path[0].get("values").split(";")[moment])
    return having(marks_of(drawing), "moving")


def check_anywhere(camera, cubes, faces):
    rays.check_painting(camera.fitted(rays.faces_towards(camera, cubes), faces), cubes, faces)


@pytest.mark.parametrize(("side", "view"), list(product(SIDES, ["front", "side", "top"])))
def test_the_turning_picture_goes_from_the_corner_to_the_view_that_was_wrong(side, view):
    where = side if view == "side" else view
    for solid in solids(3):
        tab, cubes = bench(solid, side, "hidden"), rays.cubes_of(solid)
        right = answer_on_screen(tab.go(tab.select("a.primary")[0]["href"]))
        tab.press(view=view, cell="0,0")  # This one tap too many makes that view wrong.
        (drawing,) = drawings(give(tab, right), "figure.shown svg")
        marks = marks_of(drawing)
        assert [mark.text for mark in marks if mark.text] == [f"{where.title()} view"]
        still = having(marks, "still")
        end = rays.head_on(where, abs(still[0].points[1] - still[0].points[0]))
        for faces in (still, having(marks, "moving"), at_moment(drawing, -1)):
            check_anywhere(end, cubes, faces)
        corner = saved_picture(solid, side)
        start = rays.camera_of(corner, having(corner, "cubes"), solid)
        check_anywhere(start, cubes, at_moment(drawing, 0))


def asked_cubes(task, solid):
    cubes = rays.cubes_of(solid)
    if exactly := re.search(r"exactly (\d)", task):
        steps = [(*way, 0) for way in oracles.WAYS.values()] + [(0, 0, 1), (0, 0, -1)]
        ground = {(r, c, -1) for r, c, _ in cubes if "not painted" in task}
        return {
            (r, c, z)
            for r, c, z in cubes
            if sum((r + a, c + b, z + d) not in cubes | ground for a, b, d in steps)
            == int(exactly[1])
        }
    return rays.cubes_of([[max(map(max, solid))] * len(row) for row in solid]) - cubes


@pytest.mark.parametrize(("kind", "side"), list(product(["count", "surface"], SIDES)))
def test_an_explanation_lights_the_cubes_that_were_asked_for(kind, side):
    for seed in range(2):
        tab = Tab(question_route(kind, "hard", seed=seed, side_from=side))
        solid = student.read_picture(*drawings(tab))
        asked = asked_cubes(tab.select(".task")[0].text, solid)
        (drawing,) = drawings(answer(tab, rightly=False), "figure.shown svg")
        marks = marks_of(drawing)
        camera = rays.camera_of(marks, having(marks, "dimmed"), solid)
        rays.check_painting(camera, asked | rays.cubes_of(solid), having(marks, "dimmed"))
        rays.check_painting(camera, asked, having(marks, "lit"))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda faces: faces[::-1], "painted over"),
        (lambda faces: faces[:-1], "painted over|not painted"),
        (lambda faces: [face._replace(classes=frozenset()) for face in faces], "one shade"),
    ],
)
def test_a_wrong_painting_would_be_caught(spoil, complaint):
    solid = [[2, 1], [3, 2]]
    marks = saved_picture(solid, "left")
    camera = checked_picture(marks, solid, "left")
    with pytest.raises(AssertionError, match=complaint):
        rays.check_painting(camera, rays.cubes_of(solid), spoil(having(marks, "cubes")))
