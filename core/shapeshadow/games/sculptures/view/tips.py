"""Teaches the game in three pictured tips, each of one line of cubes."""

from shapeshadow.protocol import Tip
from shapeshadow.solids.draw.numerals import Numeral
from shapeshadow.solids.draw.paint import SCALE, Place, box_corners, frame_around, paint_cubes
from shapeshadow.solids.draw.stencil import Colour
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, svg

from ..rules import Carving

_CAMERA = Camera.at(-30, 26, SCALE)
_END = Face((2, 0, 0), "front")
_KEPT = Colour("kept", "#35b5a2")


def how_to_play(_: Carving) -> list[Tip]:
    return [
        Tip(
            Message(
                "A count says how many cubes stay on the line behind it. "
                "A 0 is light, so tap all its cubes away."
            ),
            _line(Numeral(0), {_END: Colour("glowing", "#ffe79a")}),
        ),
        Tip(
            Message(
                "A faint count has just that many cubes left. "
                "Mark them with Keep, or all at once with Line."
            ),
            _line(Numeral(3, "quiet"), {(row, 0, 0): _KEPT for row in range(3)}),
        ),
        Tip(
            Message(
                "Once a line has kept its count, the rest must go. Line clears them in one tap."
            ),
            _line(Numeral(1), {(1, 0, 0): _KEPT}),
        ),
    ]


def _line(count: Numeral, colours: dict[Place, Colour]) -> Markup:
    cubes = frozenset((row, 0, 0) for row in range(3))
    frame = frame_around(map(_CAMERA.project, box_corners((0, 0, 0), (3, 1, 1))))
    painted = paint_cubes(cubes, _CAMERA, colours=colours, numeral_on={_END: count}.get)
    return svg(" ".join(f"{it:.0f}" for it in frame), painted, cls="turntable-picture")
