"""Writes the words in a turntable's picture: where its front is, and which view it shows."""

from shapeshadow.kit.grid import Size
from shapeshadow.kit.pose import Pose
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.paint import SCALE, Frame
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.words import FRONT_EDGE
from shapeshadow.text import Label, Text
from shapeshadow.ui.markup import Markup, el, numbers

from .floor import THICKNESS, arrow_tail

_FAR_FRONT = Label("beside the arrow of a solid that is seen from behind", "Front, far side")


def draw_names(pose: Pose, camera: Camera, frame: Frame, ground: Size) -> Markup:
    """The style sheet gives the words their size, so their offsets are in `em`."""
    is_far = "back" in camera.directions_seen and abs(pose.pitch) < 60
    # An arrow that points down the picture may be behind the cubes, so its word goes on top.
    is_above = camera.row[1] < -SCALE / 10
    x, y = camera.project(arrow_tail(ground))
    across = (x - frame.left) / frame.width
    is_clear = is_above or abs(pose.pitch) < 10
    front = el(
        "text.label.front-word",
        _FAR_FRONT if is_far else FRONT_EDGE,
        cls=numbers(x=round(10 * (across if is_clear else _leaning(camera, across)))),
        x=round(x),
        y=round(frame.top if is_above else y - THICKNESS * camera.level[1]),
        dy="-0.3em" if is_above else "0.8em",
    )
    return el("g.names", front)


def draw_title(title: Text, frame: Frame, faced: Direction) -> Markup:
    """The bottom view has its front at the top, so its title goes under it."""
    x, y = frame.left + frame.width / 2, frame.top + frame.height * (faced == "bottom")
    return el("g.names", el("text.label.view-title", title, x=round(x), y=round(y), dy="0.3em"))


def _leaning(camera: Camera, across: float) -> float:
    """Gives the share of the word that is left of the arrow's tail, where the floor is beside it.

    It leans away from the floor, unless it is near the picture's edge, where `across` is 0 or 1.
    """
    if not 0.15 < across < 0.85:
        return 0.3 if across < 0.5 else 0.7
    return 0.5 - 0.4 * camera.row[0] / SCALE
