"""Writes the words in a turntable's picture: where its front is, and which view it shows."""

from shapeshadow.kit.grid import Size
from shapeshadow.kit.pose import Pose
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.draw.paint import SCALE, Frame
from shapeshadow.solids.seeing.camera import Camera, Spot
from shapeshadow.solids.words import FRONT_EDGE
from shapeshadow.text import Label, Text
from shapeshadow.ui.markup import Markup, el, numbers

from .floor import THICKNESS, arrow_tail

_FAR_FRONT = Label("beside the arrow of a solid that is seen from behind", "Front, far side")


def draw_names(pose: Pose, camera: Camera, frame: Frame, ground: Size, cubes: Cubes) -> Markup:
    """The style sheet gives the words their size, so their offsets are in `em`."""
    is_far = "back" in camera.directions_seen and abs(pose.pitch) < 60
    x, y = camera.project(arrow_tail(ground))
    if is_above := camera.row[1] < -SCALE / 10:
        y = _clear_of(cubes, camera, (x, y))
    else:
        y -= THICKNESS * camera.level[1]
    front = el(
        "text.label.front-word",
        _FAR_FRONT if is_far else FRONT_EDGE,
        cls=numbers(x=round(10 * _share_on_the_left(pose, camera, (x - frame.left) / frame.width))),
        x=round(x),
        y=round(y),
        dy="-0.8em" if is_above else "0.8em",
    )
    return el("g.names", front)


def draw_title(title: Text, frame: Frame) -> Markup:
    middle = round(frame.left + frame.width / 2)
    return el(
        "g.names", el("text.label.view-title", title, x=middle, y=round(frame.top), dy="0.3em")
    )


def _share_on_the_left(pose: Pose, camera: Camera, across: float) -> float:
    """The word leans away from the floor, unless it is near an edge, where `across` is 0 or 1."""
    if abs(pose.pitch) < 10:  # It is under the floor, and so clear of it anywhere.
        return across
    if not 0.15 < across < 0.85:
        return 0.3 if across < 0.5 else 0.7
    return 0.5 - 0.4 * camera.row[0] / SCALE


def _clear_of(cubes: Cubes, camera: Camera, spot: Spot) -> float:
    """Gives the `y` to which words at a spot must rise, to be above all the cubes near it."""
    middles = (camera.project((r + 0.5, c + 0.5, z + 0.5)) for r, c, z in cubes)
    return min([spot[1], *(y - 0.8 * SCALE for x, y in middles if abs(x - spot[0]) < 3 * SCALE)])
