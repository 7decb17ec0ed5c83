"""Teaches the game in three pictured tips, each of one line of cubes."""

from collections.abc import Collection

from shapeshadow.protocol import Tip
from shapeshadow.solids.cubes import Cube
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.numerals import Numeral
from shapeshadow.solids.draw.paint import SCALE, Look, box_corners, frame_around, paint_cubes
from shapeshadow.solids.draw.stencil import Colour
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, svg

from ..rules import Carving

_CAMERA = Camera.at(-30, 26, SCALE)
_END = (2, 0, 0), "front"
_KEPT = Colour("kept", "#35b5a2")
_GLOWING = Colour("glowing", "#ffe79a")


def how_to_play(_: Carving) -> list[Tip]:
    return [
        Tip(
            Message(
                "A count says how many cubes stay on the line through its face. "
                "At a 0, tap them all away."
            ),
            _line(Numeral(0)),
        ),
        Tip(
            Message(
                "A faint count has just that many cubes left. "
                "Hold each to keep it, or keep them all with Line."
            ),
            _line(Numeral(3, "quiet"), range(3)),
        ),
        Tip(
            Message(
                "When you have kept as many as the count, the rest must go. "
                "Line clears them in one tap."
            ),
            _line(Numeral(1), [1]),
        ),
    ]


def _line(count: Numeral, kept: Collection[int] = ()) -> Markup:
    """Draws a line of three cubes, of which those in the given rows are kept."""
    cubes = frozenset((row, 0, 0) for row in range(3))
    frame = frame_around(map(_CAMERA.project, box_corners((0, 0, 0), (3, 1, 1))))

    def look_of(cube: Cube, direction: Direction) -> Look:
        if (cube, direction) == _END:
            return _KEPT if cube[0] in kept else _GLOWING if count.digit == 0 else None, count
        return _KEPT if cube[0] in kept else None, None

    painted = paint_cubes(cubes, _CAMERA, look_of=look_of)
    return svg(" ".join(f"{it:.0f}" for it in frame), painted, cls="turntable-picture")
