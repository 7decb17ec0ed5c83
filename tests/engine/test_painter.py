"""The painter's colours, marks and hinged polygons, compared with a ray cast."""

import random
from itertools import pairwise, product
from math import cos, radians, sin

import pytest

from shapeshadow.solids.draw.paint import paint_cubes, paint_polygons
from shapeshadow.solids.draw.stencil import Colour
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.ui.markup import el

from ..sweeps import sweep
from . import rays, student
from .ink import covers, cross, having, marks_of, outlines
from .test_pictures import cameras, loose_cubes

NAMES = [("back", "front"), ("left", "right"), ("bottom", "top")]
RED, BLUE = Colour("red", "#ff0000"), Colour("blue", "#0000ff")
SAMPLES = list(product((0.0713, 0.4831, 0.9137), (0.0877, 0.5419, 0.9271)))


def square_mark(name):
    """It covers its whole face, clockwise from the top left."""
    return el("path", cls=name, d="M0 0h100v100h-100z")


def read(markup):
    return marks_of(student.parse(markup))


def spots_on(marks):
    for (a, b, *_, d), (u, v) in product((mark.points for mark in marks), SAMPLES):
        yield a + u * (b - a) + v * (d - a)


def last_at(spot, marks, holes=()):
    """What is seen at a spot, unless it is so near an outline that rounding decides."""

    def shows(mark, at):
        return covers(mark.points, at) and not any(
            is_in(it, at) for it in dict(holes).get(mark, ())
        )

    around = (spot + way for way in (0, 1, 1j, -1, -1j))
    seen = {next((it for it in marks[::-1] if shows(it, at)), None) for at in around}
    return seen.pop() if len(seen) == 1 else None


def is_in(outline, spot):
    """Whether a line from the spot to the right crosses the outline an odd number of times."""
    sides = pairwise((*outline, outline[0]))
    level = ((a, b) for a, b in sides if (a.imag > spot.imag) != (b.imag > spot.imag))
    return sum(cross(b - a, spot - a) / (b - a).imag > 0 for a, b in level) % 2 == 1


def test_each_face_in_sight_has_its_own_colour_and_mark_or_else_its_cubes():
    rng, met = random.Random(1), set()
    for camera, expected in cameras():
        cubes, eye = loose_cubes(rng), expected.towards_eye
        faces = [Face(cube, name) for cube in sorted(cubes) for pair in NAMES for name in pair]
        colours, marks = (
            dict.fromkeys(rng.sample(sorted(cubes), len(cubes) // 2), of_cube)
            | dict.fromkeys(rng.sample(faces, len(faces) // 3), of_face)
            for of_cube, of_face in (("red", "blue"), ("a", "b"))
        )
        painted = read(
            paint_cubes(
                cubes,
                camera,
                colours={place: RED if it == "red" else BLUE for place, it in colours.items()},
                marks={place: square_mark(it) for place, it in marks.items()},
            )
        )
        bare = [mark for mark in painted if "face-mark" not in mark.classes]
        for spot in spots_on(bare):
            if (face := last_at(spot, bare)) and (top := last_at(spot, painted)):
                cube, axis = rays.first_hit(cubes, expected.point_under(spot), eye)
                place = cube, NAMES[axis][eye[axis] > 0]
                wanted = {given.get(place, given.get(cube)) for given in (colours, marks)}
                seen = (face.classes | top.classes) & {"red", "blue", "a", "b"}
                assert seen == wanted - {None}
                assert rays.is_same(expected, rays.face_seen(cube, axis, eye), top)
                met.add(seen)
    assert len(met) == 9


@pytest.mark.parametrize("angles", [(0, 0), (90, 0), (180, 0), (-90, 0), (0, 90), (0, -90)])
def test_a_mark_stands_upright_in_each_view(angles):
    cube = (0, 0, 0)
    painted = paint_cubes(
        frozenset({cube}), Camera.at(*angles, 100), marks={cube: square_mark("a")}
    )
    (mark,) = having(read(painted), "a")
    assert [point - mark.points[0] for point in mark.points] == [0, 100, 100 + 100j, 100j]


def test_colours_are_shaded_with_no_style_sheet():
    cube = (0, 0, 0)
    painted = student.parse(
        paint_cubes(frozenset({cube}), Camera.isometric("left"), colours={cube: RED})
    )
    assert {path.get("class"): path.get("fill") for path in painted.iter("path")} == {
        "top-face red": "#ff0000",
        "front-face red": "#c80000",
        "left-face red": "#8c0000",
    }


def mixed(*terms):
    return tuple(sum(share * step[n] for share, step in terms) for n in range(3))


def folded(rng, degrees):
    """Six squares that are hinged at random, and fold down and away from their outer sides."""
    frames = {0j: ((0.5, 0.5, 1), (0, 1, 0), (1, 0, 0), (0, 0, 1))}
    c, s = cos(radians(degrees)), sin(radians(degrees))
    while len(frames) < 6:
        cell, way = rng.choice(list(frames)), rng.choice((1, -1, 1j, -1j))
        middle, right, down, out = frames[cell]
        away = mixed((way.real, right), (way.imag, down))
        bent = mixed((c, away), (-s, out))
        sign = way.real + way.imag
        frames.setdefault(
            cell + way,
            (
                mixed((1, middle), (0.5, away), (0.5, bent)),
                mixed((sign, bent)) if way.real else right,
                mixed((sign, bent)) if way.imag else down,
                mixed((s, away), (c, out)),
            ),
        )
    corners = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
    return {
        name: [mixed((1, middle), (x, right), (y, down)) for x, y in corners]
        for name, (middle, right, down, _) in zip("abcdef", frames.values(), strict=True)
    }


def faces_with_holes(element, holes=()):
    """Lists each face in the order of painting, with the outlines of the holes cut in it."""
    if element.tag == "path":
        return [(*marks_of(element), holes)]
    children = list(element)
    if element.get("clip-path"):
        clip, *children = children
        assert element.get("clip-path") == f"url(#{clip.get('id')})"
        assert clip[0].get("clip-rule") == "evenodd"
        _, hole = outlines(clip[0].get("d"))
        holes = (*holes, hole)
    return [face for child in children for face in faces_with_holes(child, holes)]


def check_polygons(camera, polygons, faces):
    painted = [mark for mark, _ in faces]
    assert len(painted) == len(polygons)
    for spot in spots_on(painted):
        if seen := last_at(spot, painted, faces):
            hit = rays.first_polygon_hit(polygons, camera.point_under(spot), camera.towards_eye)
            assert any(rays.is_same(camera, polygons[name], seen) for name in hit), "painted over"


def test_a_net_is_painted_rightly_at_any_stage_from_any_angle():
    rng, has_holes = random.Random(2), set()
    for (camera, expected), _ in product(cameras(), range(sweep(1, 4))):
        for degrees in (0, rng.uniform(5, 60), rng.uniform(60, 89), 90):
            net = folded(rng, degrees)
            faces = faces_with_holes(student.parse(paint_polygons(net, camera)))
            check_polygons(expected, net, faces)
            has_holes.add(any(holes for _, holes in faces))
    assert has_holes == {True, False}


def test_a_small_polygon_is_painted_after_a_large_one_whose_middle_is_nearer():
    polygons = {
        "roof": [(0, 0, 0.3), (0, 1, 0.3), (1, 1, 0.3)],
        "ramp": [(0, 0, 0), (0, 1, 0), (9, 1, 2), (9, 0, 2)],
    }
    faces = faces_with_holes(student.parse(paint_polygons(polygons, Camera.at(5, 70, 1000))))
    assert not any(holes for _, holes in faces)
    check_polygons(rays.orbiting(5, 70, 1000), polygons, faces)
    with pytest.raises(AssertionError, match="painted over"):
        check_polygons(rays.orbiting(5, 70, 1000), polygons, faces[::-1])


def test_only_the_outer_side_of_a_polygon_has_its_colour_and_mark():
    rng, met = random.Random(3), set()
    for camera, expected in cameras():
        corners = folded(rng, rng.uniform(5, 85))["f"]
        spots = [expected.project(corner) for corner in corners]
        is_outer = cross(spots[1] - spots[0], spots[3] - spots[0]) > 1
        face, *marks = read(
            paint_polygons(
                {"f": corners}, camera, colours={"f": RED}, marks={"f": square_mark("a")}
            )
        )
        assert ("red" in face.classes, len(marks)) == (is_outer, is_outer)
        assert all(mark.points == pytest.approx(spots, abs=0.2) for mark in marks)
        met.add(is_outer)
    assert met == {True, False}


def test_a_square_darkens_smoothly_from_the_shade_of_a_top_to_that_of_a_front():
    def painted(degrees):
        row, level = cos(radians(degrees)), -sin(radians(degrees))
        flap = [(0, 0, 0), (0, 1, 0), (row, 1, level), (row, 0, level)]
        return student.parse(paint_polygons({"a": flap}, Camera.at(0, 45))).find(".//path")

    paths = [painted(degrees) for degrees in (0, 30, 45, 60, 90)]
    assert [it.get("fill") for it in paths] == ["#fff", "#f1f1f1", "#e4e4e4", "#d6d6d6", "#c8c8c8"]
    assert [paths[n].get("class") for n in (0, 2, 4)] == [
        "top-face",
        "tilted-face x-5 y-0",
        "front-face",
    ]
