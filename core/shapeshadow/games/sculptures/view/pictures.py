"""Draws the small pictures of the shelf and the home screen."""

from functools import cache
from math import hypot

from shapeshadow.protocol import Collected
from shapeshadow.solids.cubes import Box
from shapeshadow.solids.draw.paint import (
    SCALE,
    box_corners,
    frame_around,
    paint_cubes,
    polygon_outline,
)
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.faces import CORNERS
from shapeshadow.text import Verbatim
from shapeshadow.ui.markup import Child, Markup, el, svg

from ..controls import FOUND_POSE
from ..ids import read_box
from ..journey import STOPS
from ..journey.sculpture import Sculpture
from .block import colours_of

_CAMERA = Camera.at(FOUND_POSE.yaw, FOUND_POSE.pitch, SCALE)
_MASCOT = Sculpture(
    "heart",
    Verbatim(""),
    """
    .rr.rr. .rr.rr.
    rprrrrr rrrrrrr
    rrrrrrr rrrrrrr
    .rrrrr. .rrrrr.
    ..rrr.. ..rrr..
    ...r... ...r...
    """,
)
"""This one is no part of the journey, so showing it gives nothing away."""


@cache
def in_colour(sculpture: Sculpture) -> Markup:
    colours = colours_of(sculpture.cubes, sculpture.painting)
    return _framed(sculpture.box, paint_cubes(sculpture.cubes, _CAMERA, colours=colours))


@cache
def uncarved(box: Box) -> Markup:
    """Draws a whole block as three faces and a few lines, which is quicker than as cubes."""
    rows, columns, levels = box
    faces = (
        el(
            "path",
            cls=f"{direction}-face",
            d=polygon_outline(
                ((r * rows, c * columns, z * levels) for r, c, z in CORNERS[direction]), _CAMERA
            ),
        )
        for direction in _CAMERA.directions_seen
    )
    bands = (
        *(((row, 0, 0), (row, 0, levels), (row, columns, levels)) for row in range(1, rows)),
        *(((rows, c, 0), (rows, c, levels), (0, c, levels)) for c in range(1, columns)),
        *(((0, 0, level), (rows, 0, level), (rows, columns, level)) for level in range(1, levels)),
    )
    seams = "".join(polygon_outline(band, _CAMERA).removesuffix("z") for band in bands)
    return _framed(box, el("g.cubes.uncarved", faces, el("path.seams", d=seams)))


def _framed(box: Box, content: Child) -> Markup:
    """A small one is not enlarged all the way, so that the grand ones look grand."""
    left, top, width, height = frame_around(map(_CAMERA.project, box_corners((0, 0, 0), box)))
    side = max(width, height, (hypot(width, height) + 5 * SCALE) / 2) + 20
    view_box = (
        f"{left + (width - side) / 2:.0f} {top + height + 10 - side:.0f} {side:.0f} {side:.0f}"
    )
    return svg(view_box, content, cls="drawing miniature")


def cover() -> Markup:
    return in_colour(_MASCOT)


def cover_before(board: str | None, collected: Collected) -> Markup:
    """The next block stands behind the furthest sculpture that has been found."""
    found = [_MASCOT, *(stop.sculpture for stop in STOPS.values() if stop.board in collected)]
    return el("div.next-up", uncarved(read_box(board)) if board else None, in_colour(found[-1]))
