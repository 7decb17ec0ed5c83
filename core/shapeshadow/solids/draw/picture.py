"""A solid as a textbook pictures it: on its ground, with an arrow at its front."""

from math import copysign, hypot
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Size
from shapeshadow.ui.ink import UNIT, Diagram, fill, placed, write_label
from shapeshadow.ui.markup import Markup, fragment

from ..cubes import Box, Cubes
from ..directions import Corner, Side, side_of
from ..paints import PAINTS, UNPAINTED, Painting
from ..seeing.camera import CORNER_YAW, Camera, Spot
from ..styles import Finish, PictureKind
from ..words import FRONT_EDGE
from .paint import (
    SCALE,
    Place,
    box_corners,
    frame_around,
    paint_block,
    paint_cubes,
    paint_ground,
    polygon_outline,
)
from .stencil import LIT, Colour

CameraKind: TypeAlias = PictureKind | Literal["steep"]
"""A steep picture is seen from higher than an isometric one, and only from the front."""

_PITCH = 42
"""It is steeper than isometric, where the edges of near and far cubes would run together. So it
shows every top that an isometric picture shows."""
_OTHER_SIDE: dict[Side, Side] = {"left": "right", "right": "left"}
_LETTERS = 50
_ARROW = ((0.2, 0), (0.65, 0.26), (0.65, 0.09), (1.2, 0.09))
"""The corners of half the arrow, each as a distance out from the front edge and one along it."""
_SHORTEST_ARROW = 90
"""An oblique picture halves depth, so there the arrow is stretched to this length."""
_CLEARANCE = 0.15
_WORD_WIDTH = 180


class _FrontMark(NamedTuple):
    content: Markup
    word_corners: list[Spot]


def camera_at(corner: Corner, kind: CameraKind) -> Camera:
    """Gives the camera at a corner, such as "back-left"."""
    side = side_of(corner)
    if kind == "steep":
        return Camera.at(CORNER_YAW[side], _PITCH, SCALE)
    camera = Camera.oblique if kind == "oblique" else Camera.isometric
    scale = UNIT if kind == "oblique" else SCALE
    if corner.startswith("front"):
        return camera(side, scale)
    # From behind, the rows and the columns both run the other way.
    (row_x, row_y), (column_x, column_y), level, _ = camera(_OTHER_SIDE[side], scale)
    return Camera((-row_x, -row_y), (-column_x, -column_y), level)


def picture_from(
    corner: Corner, cubes: Cubes, box: Box, kind: PictureKind, painting: Painting = UNPAINTED
) -> Diagram:
    """Draws a picture from a corner, on the floor of the box."""
    return picture(cubes, Size(box[0], box[1]), camera_at(corner, kind), painting=painting)


def picture(
    cubes: Cubes,
    ground: Size,
    camera: Camera,
    finish: Finish = "cubes",
    lit: Cubes = frozenset(),
    painting: Painting = UNPAINTED,
) -> Diagram:
    """Draws the solid from above one of its corners. A loose one has no ground and no front."""
    if finish == "block":
        solid = paint_block(cubes, camera)
    else:
        colours: dict[Place, Colour] = {it: PAINTS[paint].colour for it, paint in painting.items()}
        solid = paint_cubes(cubes, camera, colours=colours | dict.fromkeys(lit, LIT))
    if finish == "loose":
        return framed(cubes, camera, solid, [])
    mark = _front_mark(ground, camera)
    content = fragment(paint_ground(ground, camera), mark.content, solid)
    floor = map(camera.project, box_corners((0, 0, 0), (*ground, 0)))
    return framed(cubes, camera, content, [*mark.word_corners, *floor])


def _front_mark(ground: Size, camera: Camera) -> _FrontMark:
    """The arrow points at the middle of the front edge, and has its word below it.

    From behind, the cubes could cover it there. So it moves to the end of the edge that sticks out.
    """
    is_behind = "back" in camera.directions_seen
    middle = ground.columns / 2
    if is_behind:
        middle = -_CLEARANCE if "left" in camera.directions_seen else ground.columns + _CLEARANCE
    stretch = max(1, _SHORTEST_ARROW / max(hypot(*camera.row), UNIT / 2))
    outline = (*_ARROW, *((out, -along) for out, along in reversed(_ARROW[1:])))
    corners = [(ground.rows + out * stretch, middle + along, 0) for out, along in outline]
    x, y = camera.project((ground.rows + _ARROW[-1][0] * stretch, middle, 0))
    top = y - _LETTERS - 30 if is_behind else y
    if is_behind:
        x += copysign(_WORD_WIDTH / 4, camera.row[0])
    content = fragment(
        fill(polygon_outline(corners, camera), cls="front-arrow"),
        write_label(FRONT_EDGE, x, top + _LETTERS + 6, _LETTERS, "above" if is_behind else "below"),
    )
    reach = _WORD_WIDTH / 2
    return _FrontMark(content, [(x - reach, top), (x + reach, top + _LETTERS + 18)])


def framed(cubes: Cubes, camera: Camera, content: Markup, spots: list[Spot]) -> Diagram:
    """Cuts the diagram to what holds the cubes and some more spots."""
    one_cube = frame_around(map(camera.project, box_corners((0, 0, 0), (1, 1, 1))))
    for x, y in map(camera.project, cubes):
        left, top = x - camera.origin[0] + one_cube.left, y - camera.origin[1] + one_cube.top
        spots += (left, top), (left + one_cube.width, top + one_cube.height)
    frame = frame_around(spots)
    return Diagram(frame.width, frame.height, placed(-frame.left, -frame.top, content))
