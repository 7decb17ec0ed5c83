"""The scenery is all that a solid stands on and in. Its size decides the picture's frame."""

from functools import lru_cache
from typing import NamedTuple

from shapeshadow.kit.grid import Size
from shapeshadow.kit.pose import Pose
from shapeshadow.solids.cubes import Box, Cubes
from shapeshadow.solids.directions import DIRECTIONS
from shapeshadow.solids.draw.paint import SCALE, Frame, box_corners, frame_around
from shapeshadow.solids.seeing.camera import Camera, Point
from shapeshadow.ui.lasting import lasting
from shapeshadow.ui.markup import Markup, el

from .controls import face_on
from .floor import RIM, THICKNESS, arrow_tail, floor_squares, front_arrow, on_floor, slab
from .room import Room

FROM_ABOVE_DEGREES = 80
_CLOSER_WITHIN_DEGREES = 40
_CLOSE_UP = 10 * SCALE, 10.4 * SCALE
"""In a frame this wide and high, a face is 24 px wide on a small phone."""
_CLOSE_UP_MARGINS = 3 * SCALE, 1.6 * SCALE


class Scenery(NamedTuple):
    box: Box
    room: Room | None
    is_close_up: bool = False

    @property
    def ground(self) -> Size:
        return Size(*self.box[:2])

    def bounds(self, camera: Camera) -> tuple[Point, Point]:
        if self.room:
            return self.room.bounds(self.box, camera)
        return (-RIM, -RIM, 0), (self.box[0] + RIM, self.box[1] + RIM, self.box[2])


def draw_scenery(scenery: Scenery, cubes: Cubes, pose: Pose, is_pressable: bool) -> Markup:
    """The cubes show in it only by the shadows that they cast in a room."""
    return _scenery(scenery, cubes if scenery.room else frozenset(), pose, is_pressable)


# Moving the cursor changes neither the scenery nor the frame, so both are remembered.
@lru_cache(maxsize=2)
def _scenery(scenery: Scenery, cubes: Cubes, pose: Pose, is_pressable: bool) -> Markup:
    (box, room, is_close_up), camera = scenery, Camera.at(pose.yaw, pose.pitch, SCALE)
    if room and not is_pressable:
        room = room._replace(targets="none")
    squares = floor_squares(scenery.ground, is_pressable and pose.pitch > 0 and not is_close_up)
    frame = close_up_of(box, pose) if is_close_up else None
    floor = el(
        "g.floor",
        slab(*scenery.bounds(camera), camera),
        room.draw_walls(cubes, box, camera, frame) if room else None,
        on_floor(camera, squares, front_arrow(scenery.ground)),
        room.draw_floor(cubes, box, camera) if room else None,
        cls="overhead" if pose.pitch < 0 else None,
        data_from_above=pose.pitch >= FROM_ABOVE_DEGREES,
        data_has_clue=bool(room and room.top.wanted),
    )
    return lasting(floor) if is_pressable and not room else floor


@lru_cache(maxsize=2)
def frame_of(scenery: Scenery, pose: Pose) -> Frame:
    """The solid keeps its size as it turns, except that it comes closer to show a view."""
    now, first = _extent(scenery, pose), _extent(scenery, Pose())
    off = min(pose.degrees_from(face_on(direction)) for direction in DIRECTIONS)
    closeness = max(0, 1 - off / _CLOSER_WITHIN_DEGREES) ** 2
    least, margin = 1.03 - 0.33 * closeness, 1.03 + 0.3 * closeness
    width = max(now.width * 1.03, first.width * least)
    height = max(now.height * margin, first.height * least)
    left, top = now.left - (width - now.width) / 2, now.top - (height - now.height) / 2
    return Frame(left, top, width, height)


@lru_cache(maxsize=2)
def close_up_of(box: Box, pose: Pose) -> Frame:
    """Frames the box with as much of its room as leaves the cubes large enough to touch."""
    now, first = (
        frame_around(map(Camera.at(yaw, pose.pitch, SCALE).project, box_corners((0, 0, 0), box)))
        for yaw in (pose.yaw, Pose().yaw)
    )
    width, height = (
        max(1.03 * shown, min(usual + margin, most))
        for shown, usual, margin, most in zip(
            now[2:], first[2:], _CLOSE_UP_MARGINS, _CLOSE_UP, strict=True
        )
    )
    # The walls rise above the box, so most of the spare height goes there.
    left, top = now.left - (width - now.width) / 2, now.top - (height - now.height) * 0.75
    return Frame(left, top, width, height)


def _extent(scenery: Scenery, pose: Pose) -> Frame:
    camera = Camera.at(pose.yaw, pose.pitch, SCALE)
    low, high = scenery.bounds(camera)
    corners = box_corners((low[0], low[1], -THICKNESS), high)
    return frame_around(map(camera.project, (*corners, arrow_tail(scenery.ground))))
