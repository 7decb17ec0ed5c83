"""Every picture of a solid, read from its SVG in paint order and compared with a ray cast."""

import random
from itertools import product

import pytest

from shapeshadow.exercises.exhibits import Pictures
from shapeshadow.exercises.released.first_edition.sight import shows_every_top
from shapeshadow.kit.grid import Size
from shapeshadow.solids.draw.paint import paint_cubes
from shapeshadow.solids.draw.picture import picture
from shapeshadow.solids.draw.stencil import LIT
from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.solids.seeing.sight import buried_cubes, shares_in_sight

from ..sweeps import sweep
from . import rays, student
from .ink import covers, having, marks_of
from .seeing import drawings
from .tab import soup

SIDES = {"left": -1, "right": 1}


def solids(count):
    """They have gaps and hidden stacks, and no empty border."""
    rng = random.Random(5)
    for _ in range(count):
        columns = rng.randint(2, 4)
        rows = [rng.choices([0, 0, 1, 2, 3, 4], k=columns) for _ in range(rng.randint(2, 4))]
        rows[0][0], rows[-1][-1] = rng.randint(1, 4), rng.randint(1, 4)
        yield rows


def checked_picture(marks, solid, side):
    """Checks a textbook picture, and gives its camera."""
    faces = [mark for mark in having(marks, "cubes") if "lit" not in mark.classes]
    camera = rays.camera_of(marks, faces, solid)
    to_front, to_right, _ = camera.towards_eye
    assert (to_front > 0, to_right * SIDES[side] > 0) == (True, True)
    rays.check_painting(camera, rays.cubes_of(solid), faces)
    return camera


def question_picture(solid, side):
    diagram = Pictures.steep(tuple(map(tuple, solid)), side).draw(LAYOUTS[f"first-{side}"])
    return marks_of(student.parse(diagram.content))


def loose_cubes(rng):
    """They overhang, float and leave tunnels."""
    box = list(product(*(range(rng.randint(2, 4)) for _ in range(3))))
    return frozenset(rng.sample(box, rng.randint(3, min(len(box), 16))))


def cameras():
    """Each of the engine's cameras, beside the one that the ray cast works out for itself."""
    rng = random.Random(7)
    angles = [
        *((yaw, 0) for yaw in (0, 90, 180, -90)),
        *((0, 90), (0, -90), (30, 0), (90, 25), (-45, 35.26), (135, -35.26)),
        *(
            (quarter + rng.uniform(3, 87), side * rng.uniform(3, 87))
            for quarter, side, _ in product((0, 90, 180, 270), (1, -1), range(sweep(2, 12)))
        ),
    ]
    pairs = [(Camera.at(*angle, 1000), rays.orbiting(*angle, 1000)) for angle in angles]
    for side, sign in SIDES.items():
        pairs.append((Camera.oblique(side, 1000), rays.oblique(side, 1000)))
        pairs.append((Camera.isometric(side, 1000), rays.orbiting(45 * sign, 35.2644, 1000)))
    return pairs


@pytest.mark.parametrize("colours", [{}, {(9, 9, 9): LIT}], ids=["by runs", "by slices"])
def test_any_cubes_are_painted_rightly_from_any_angle(colours):
    rng = random.Random(1)
    for camera, expected in cameras():
        cubes = loose_cubes(rng)
        painted = paint_cubes(cubes, camera, colours=colours)
        rays.check_painting(expected, cubes, marks_of(student.parse(painted)))


def test_a_top_that_is_painted_straight_after_another_hides_its_lines():
    cubes = frozenset({(0, 0, 0), (1, 0, 1), (2, 0, 1), (1, 1, 1)})
    marks = marks_of(student.parse(paint_cubes(cubes, Camera.at(20, 43, 1000))))
    rays.check_painting(rays.orbiting(20, 43, 1000), cubes, marks)


def test_a_face_knows_its_cube_and_direction():
    rng, names = random.Random(2), [("back", "front"), ("left", "right"), ("bottom", "top")]
    for camera, expected in cameras():
        cubes, eye = loose_cubes(rng), expected.towards_eye
        (painted,) = drawings(soup(paint_cubes(cubes, camera, is_pressable=True)), ".cubes")
        faces, marks = painted.findall(".//*[@data-cube]"), marks_of(painted)
        for mark in marks:
            a, b, _, d = mark.points
            spot = a + 0.3119 * (b - a) + 0.5573 * (d - a)
            *_, pressed = (f for f, m in zip(faces, marks, strict=True) if covers(m.points, spot))
            cube, axis = rays.first_hit(cubes, expected.point_under(spot), eye)
            assert pressed.get("data-cube") == ",".join(map(str, cube))
            assert pressed.get("data-face") == names[axis][eye[axis] > 0]


def test_a_picture_is_framed_whole_from_any_angle():
    rng = random.Random(3)
    for camera, _ in cameras():
        width, height, content = picture(loose_cubes(rng), Size(1, 1), camera)
        marks = marks_of(student.parse(content))
        points = [
            at for mark in having(marks, "cubes") + having(marks, "ground") for at in mark.points
        ]
        assert all(-1 < at.real < width + 1 and -1 < at.imag < height + 1 for at in points)


def share_by_rays(cubes, cube, towards_eye, places):
    """How many of some places on a cube's top the eye sees."""
    row, column, level = cube
    hits = (
        rays.first_hit(cubes | {cube}, (row + u, column + v, level + 1), towards_eye)
        for u, v in places
    )
    return sum(hit == (cube, 2) for hit in hits) / len(places)


def test_the_share_of_a_face_in_sight_is_near_that_of_a_ray_cast():
    rng, places = random.Random(6), list(product([(n + 0.47) / 7 for n in range(7)], repeat=2))
    errors = []
    for camera, expected in cameras():
        if expected.towards_eye[2] > 1:
            cubes = loose_cubes(rng)
            lowest = min(cubes, key=lambda cube: cube[::-1])
            (share,) = shares_in_sight([Face(lowest, "top")], cubes, camera)
            errors.append(abs(share - share_by_rays(cubes, lowest, expected.towards_eye, places)))
    assert max(errors) < 0.2


@pytest.mark.parametrize("side", SIDES)
def test_what_an_isometric_picture_hides(side):
    rng, eye, verdicts = random.Random(8), (1, SIDES[side], 1), set()
    halves = [(0.5, 0.1), (0.5, 0.9)]
    for _ in range(sweep(60, 600)):
        rows, columns, most = rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 5)
        solid = [[rng.randint(0, most) for _ in range(columns)] for _ in range(rows)]
        cubes = rays.cubes_of(solid)
        tops = [(r, c, solid[r][c] - 1) for r, c in product(range(rows), range(columns))]
        readable = all(share_by_rays(cubes, top, eye, halves) for top in tops)
        assert shows_every_top(solid, side) == readable
        assert buried_cubes(frozenset(cubes), [Camera.isometric(side)]) == {
            (r, c, z)
            for r, c, z in cubes
            if {(r + 1, c, z), (r, c + SIDES[side], z), (r, c, z + 1)} <= cubes
        }
        verdicts.add(readable)
    assert verdicts == {True, False}


@pytest.mark.parametrize("side", SIDES)
def test_the_textbook_picture(side):
    for solid in solids(10):
        checked_picture(question_picture(solid, side), solid, side)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda faces: faces[::-1], "painted over"),
        (lambda faces: faces[:-1], "painted over|not painted"),
        (lambda faces: [face._replace(path="") for face in faces], "show through"),
        (lambda faces: [face._replace(classes=frozenset()) for face in faces], "one shade"),
    ],
)
def test_a_wrong_painting_would_be_caught(spoil, complaint):
    solid = [[2, 1], [3, 2]]
    marks = question_picture(solid, "left")
    camera = checked_picture(marks, solid, "left")
    with pytest.raises(AssertionError, match=complaint):
        rays.check_painting(camera, rays.cubes_of(solid), spoil(having(marks, "cubes")))
