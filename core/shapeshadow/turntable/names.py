"""Writes the words in a turntable's picture: where its front is, and which view it shows."""

from shapeshadow.kit.grid import Size
from shapeshadow.kit.pose import Pose
from shapeshadow.solids.draw.paint import SCALE, Frame
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.words import FRONT_EDGE, VIEW_CAPTIONS
from shapeshadow.text import Label
from shapeshadow.ui.markup import Markup, el

from .controls import direction_faced
from .floor import THICKNESS, arrow_tail

_LETTERS = 0.043
"""The letters are this share of the picture's size, so that they read alike for any solid."""
_FAR_FRONT = Label("beside the arrow of a solid that is seen from behind", "Front, far side")


def draw_names(pose: Pose, camera: Camera, frame: Frame, ground: Size) -> Markup:
    letters = round(_LETTERS * max(frame.width, frame.height))
    x, y = camera.project(arrow_tail(ground))
    is_far = "back" in camera.directions_seen and abs(pose.pitch) < 60
    points_down = camera.row[1] < -SCALE / 10
    front = el(
        "text.front-name",
        _FAR_FRONT if is_far else FRONT_EDGE,
        cls="far" if is_far else None,
        x=round(max(frame.left + 2 * letters, min(frame.left + frame.width - 2 * letters, x))),
        y=round(
            y - 0.8 * letters if points_down else y + 0.8 * letters - THICKNESS * camera.level[1]
        ),
    )
    direction = direction_faced(pose)
    view = direction and el(
        "text.view-title",
        VIEW_CAPTIONS[direction],
        x=round(frame.left + frame.width / 2),
        y=round(frame.top + 0.8 * letters),
    )
    return el("g.names", front, view, font_size=letters)
