"""The figures of any cubes, read back from their SVG and compared with a ray cast."""

import random
import re
from cmath import phase
from itertools import product
from math import degrees

import pytest

from shapeshadow.solids.cube_words import cubes_in_words, layers_in_words, views_in_words
from shapeshadow.solids.draw.cube_views import named_views, one_view
from shapeshadow.solids.draw.picture import picture_from
from shapeshadow.solids.draw.plans import layer_plans, plan_of
from shapeshadow.solids.layouts import FIRST_ANGLE, LAYOUTS
from shapeshadow.solids.reading.layers import read_layers
from shapeshadow.ui.ink import as_file

from ..sweeps import sweep
from . import rays, student
from .ink import cell_at, cells_of, covers, having, marks_of
from .seeing import heights_in, squares_in

ANGLES = {
    "front": (0, 0),
    "back": (180, 0),
    "left": (-90, 0),
    "right": (90, 0),
    "top": (0, 90),
    "bottom": (0, -90),
}
CORNERS = {"front-left": -45, "front-right": 45, "back-right": 135, "back-left": -135}


def seeded_solids(count):
    """They overhang, float and leave tunnels, and may not fill their box."""
    rng = random.Random(19)
    for _ in range(count):
        box = tuple(rng.randint(2, 4) for _ in range(3))
        places = list(product(*map(range, box)))
        yield frozenset(rng.sample(places, rng.randint(3, len(places) * 3 // 4))), box


def marks_in(diagram):
    return marks_of(student.parse(diagram.content))


def lines_in(marks, name):
    """Each line is one square long, so its middle names it."""
    assert all(abs(mark.points[1] - mark.points[0]) == 100 for mark in having(marks, name))
    return {mark.centre for mark in having(marks, name)}


def camera_facing(direction, box):
    """It has the box's top left corner at 0."""
    camera = rays.orbiting(*ANGLES[direction], 100)
    spots = [camera.project(corner) for corner in product(*((0, side) for side in box))]
    return camera._replace(origin=-complex(min(s.real for s in spots), min(s.imag for s in spots)))


def depth_at(spot, camera, cubes):
    hit = rays.first_hit(cubes, camera.point_under(spot), camera.towards_eye)
    return hit and hit[0][hit[1]]


def creases(cubes, camera):
    """The middles of the solid's own edges, unless they point at the eye."""
    found = set()
    for cube, axis in product(cubes, range(3)):
        one, other = (n for n in range(3) if n != axis)
        for steps in product((0, 1), repeat=2) if camera.axes[axis] else ():
            point = list(cube)
            point[one], point[other] = point[one] + steps[0], point[other] + steps[1]
            a, b, c, d = (
                tuple(at - i * (n == one) - j * (n == other) for n, at in enumerate(point)) in cubes
                for i, j in ((0, 0), (0, 1), (1, 1), (1, 0))
            )
            if not ((a == b and c == d) or (a == d and b == c)):
                found.add(camera.project(point) + camera.axes[axis] / 2)
    return found


def seen_by_rays(cubes, box, direction):
    """Gives the view's squares, its visible lines and its hidden ones."""
    camera, edges = camera_facing(direction, box), set()
    middles = [complex(50 + 100 * c, 50 + 100 * r) for r, c in product(range(-1, 5), repeat=2)]
    depths = {middle: depth_at(middle, camera, cubes) for middle in middles}
    for middle, way in product(middles, (100, 100j)):
        if depths[middle] != depths.get(middle + way):
            edges.add(middle + way / 2)
    squares = {cell_at(middle) for middle, depth in depths.items() if depth is not None}
    return squares, edges, creases(cubes, camera) - edges


@pytest.mark.parametrize("direction", ANGLES)
def test_a_view_draws_what_rays_see_in_each_style(direction):
    dashed = 0
    for cubes, box in seeded_solids(sweep(10, 200)):
        squares, visible, hidden = seen_by_rays(cubes, box, direction)
        drawn = {
            lines: marks_in(one_view(cubes, box, direction, lines))
            for lines in ("grid", "outline", "hidden")
        }
        assert cells_of(having(drawn["grid"], "view-squares")) == squares
        for lines, wanted in (("outline", set()), ("hidden", hidden)):
            assert cells_of(having(drawn[lines], "view-area")) == squares
            assert lines_in(drawn[lines], "visible-edges") == visible
            assert lines_in(drawn[lines], "hidden-edges") == wanted
        dashed += len(hidden)
    assert dashed


@pytest.mark.parametrize("direction", ANGLES)
def test_a_view_can_be_drawn_again_from_its_words(direction):
    def lines_named(words, kind):
        above = squares_in(words, f"A {kind} runs above")
        beside = squares_in(words, f"A {kind} runs to the left of")
        return {complex(100 * c + 50, 100 * r) for r, c in above} | {
            complex(100 * c, 100 * r + 50) for r, c in beside
        }

    for cubes, _ in seeded_solids(sweep(4, 100)):
        box = tuple(max(axis) + 1 for axis in zip(*cubes, strict=True))
        squares, visible, hidden = seen_by_rays(cubes, box, direction)
        inner = {at for at in visible if {cell_at(at + 1 + 1j), cell_at(at - 1 - 1j)} <= squares}
        wanted = {"grid": (set(), set()), "outline": (inner, set()), "hidden": (inner, hidden)}
        for lines, edges in wanted.items():
            words = str(views_in_words(cubes, [direction], lines))
            assert words.startswith(f"{direction.title()} view.")
            assert squares_in(words, "Filled") == squares
            assert (lines_named(words, "line"), lines_named(words, "dashed line")) == edges


def test_a_stepped_block_from_above_in_outline_is_a_rectangle_with_one_line_across_it():
    cubes = frozenset(rays.cubes_of([[4, 4, 4, 2, 2, 2]] * 2))
    diagram = one_view(cubes, (2, 6, 4), "top", "outline")
    along = {complex(x, y) for x in range(50, 600, 100) for y in (0, 200)}
    across = {complex(x, y) for x in (0, 300, 600) for y in (50, 150)}
    assert lines_in(marks_in(diagram), "visible-edges") == along | across
    stroked = [path for path in student.parse(diagram.content) if path.get("stroke")]
    assert [path.get("class") for path in stroked] == ["visible-edges"]


def test_only_a_hidden_edge_is_dashed():
    tunnel, box = read_layers(["101", "111"])
    paths = student.parse(one_view(tunnel, box, "top", "hidden").content)
    assert [path.get("class") for path in paths if path.get("stroke-dasharray")] == ["hidden-edges"]


def views_by_name(diagram):
    views = student.with_class(student.parse(diagram.content), "view")
    return {marks[-1].text.split()[0].lower(): marks for marks in map(marks_of, views)}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_view_stands_above_its_own_name(layout):
    cubes, box = next(seeded_solids(1))
    chosen = LAYOUTS[layout]
    three, six = (
        views_by_name(named_views(cubes, box, places, "grid"))
        for places in (chosen.places_of_three, chosen.places_of_six)
    )
    assert (set(three), set(six)) == ({"front", "top", chosen.side_from}, set(ANGLES))
    for direction, marks in (*three.items(), *six.items()):
        camera = camera_facing(direction, box)
        squares = rays.faces_towards(camera, cubes)
        moved = camera.fitted(squares, having(marks, "view-squares"))
        wanted = {sum(map(moved.project, square)) / 4 for square in squares}
        assert {mark.centre for mark in having(marks, "view-squares")} == wanted


@pytest.mark.parametrize(("layout", "sign"), [("first-left", -1), ("third-right", 1)])
def test_third_angle_puts_a_view_on_the_side_that_it_is_seen_from_and_first_opposite(layout, sign):
    places = LAYOUTS[layout].places_of_six
    views = views_by_name(named_views(frozenset({(0, 0, 0)}), (1, 1, 1), places, "grid"))
    for direction, way in {"left": -1, "right": 1, "top": -1j, "bottom": 1j}.items():
        apart = views[direction][0].centre - views["front"][0].centre
        assert apart / abs(apart) == sign * way


def expected_camera(kind, corner):
    if kind == "isometric":
        return rays.orbiting(CORNERS[corner], 35.2644, 123)
    if corner.startswith("front"):
        return rays.oblique(corner.removeprefix("front-"), 100)
    # One who stands behind a solid has its left side on their right.
    row, column, level = rays.oblique("right" if corner == "back-left" else "left", 100).axes
    return rays.Camera((-row, -column, level))


@pytest.mark.parametrize("kind", ["isometric", "oblique"])
@pytest.mark.parametrize("corner", CORNERS)
def test_a_picture_is_painted_from_its_corner(kind, corner):
    for cubes, box in seeded_solids(sweep(2, 30)):
        marks = marks_in(picture_from(corner, cubes, box, kind))
        floor = [rays.face_of((r, c, 0), 2) for r, c in product(range(box[0]), range(box[1]))]
        camera = expected_camera(kind, corner).fitted(floor, having(marks, "ground"))
        assert rays.are_same(camera, floor, having(marks, "ground"))
        rays.check_painting(camera, cubes, having(marks, "cubes"))
        to_front, to_right, up = (way > 0 for way in camera.towards_eye)
        assert (to_front, to_right, up) == ("front" in corner, "right" in corner, True)


@pytest.mark.parametrize("kind", ["isometric", "oblique"])
@pytest.mark.parametrize("corner", CORNERS)
@pytest.mark.parametrize("box", [(1, 1, 1), (1, 6, 5), (6, 1, 5), (4, 4, 10)])
def test_no_cube_covers_the_arrow_which_points_at_the_front(kind, corner, box):
    diagram = picture_from(corner, frozenset(product(*map(range, box))), box, kind)
    marks = marks_in(diagram)
    (arrow,), (word,) = having(marks, "front-arrow"), [mark for mark in marks if mark.text]
    around_word = [word.centre + x + y for x in (-65, 65) for y in (0, -36j)]
    for spot in (*arrow.points, *around_word):
        assert not any(covers(face.points, spot) for face in having(marks, "cubes"))
        assert (0 <= spot.real <= diagram.width, 0 <= spot.imag <= diagram.height) == (True, True)
    tip, tail = arrow.points[0], (arrow.points[3] + arrow.points[4]) / 2
    assert abs(degrees(phase((tail - tip) / expected_camera(kind, corner).axes[0]))) < 1
    assert word.text == "Front"


def test_the_layer_plans_and_their_words_give_the_cubes_back():
    for cubes, box in seeded_solids(sweep(10, 100)):
        plans = student.with_class(student.parse(layer_plans(cubes, box).content), "layer-plan")
        drawn = set()
        for marks in map(marks_of, plans):
            level, grid = int(marks[0].text.removeprefix("Layer ")) - 1, having(marks, "view-grid")
            cells = (cell_at(it.centre - grid[0].points[0]) for it in having(marks, "view-squares"))
            drawn |= {(*cell, level) for cell in cells}
            assert len(grid) == box[0] * box[1]
            assert having(marks, "front-arrow")[0].centre.imag > grid[-1].centre.imag
        assert drawn == cubes
        said = re.findall(r"Layer (\d+)\. ([^.]*)", str(layers_in_words(cubes, box)))
        named = {(*cell, int(number) - 1) for number, words in said for cell in squares_in(words)}
        assert named == cubes


def test_stacks_get_a_number_plan_and_other_cubes_their_layers():
    stacks, box = frozenset(rays.cubes_of([[10, 0], [1, 2]])), (2, 2, 10)
    numerals = having(marks_in(plan_of(stacks, box)), "numerals")
    assert {cell_at(it.centre): it.text for it in numerals} == {
        (0, 0): "10",
        (1, 0): "1",
        (1, 1): "2",
    }
    assert heights_in(str(cubes_in_words(stacks, box))) == ((10, 0), (1, 2))
    arch = read_layers(["101", "111"])
    assert plan_of(*arch) == layer_plans(*arch)
    assert str(cubes_in_words(*arch)) == str(layers_in_words(*arch))


def test_a_saved_figure_has_its_own_ink_and_its_words():
    cubes, box = read_layers(["101", "111"])
    words = views_in_words(cubes, ["top"], "hidden")
    six = named_views(cubes, box, FIRST_ANGLE.places_of_six, "hidden")
    (root,) = student.parse(as_file(six, words))
    assert root[0].tag.endswith("}title")
    assert root[0].text == str(words)
    paths = [element for element in root.iter() if element.tag.endswith("}path")]
    assert all(path.get("fill") != "none" or path.get("stroke") for path in paths)
    assert all(path.get("fill") for path in paths)
