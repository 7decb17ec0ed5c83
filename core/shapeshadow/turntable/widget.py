"""Puts a turntable together: the picture of the solid, and the buttons that turn it."""

from typing import NamedTuple

from shapeshadow.kit.pose import Pose, Tour
from shapeshadow.solids.cubes import Box, Cube, Cubes
from shapeshadow.solids.draw.paint import SCALE
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.solids.words import VIEW_CAPTIONS
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.ui.markup import Child, Markup, el, svg
from shapeshadow.ui.widgets import button, icon_button

from .controls import ALL_DIRECTIONS, direction_faced, lowest_pitch
from .faces import Ring, draw_faces
from .names import draw_names
from .room import Room, draw_heights
from .scenery import FROM_ABOVE_DEGREES, Scenery, draw_scenery, frame_of

_BUTTONS = {
    "front": Label("a button that shows this view", "Front"),
    "back": Label("a button that shows this view", "Back"),
    "left": Label("a button that shows this view", "Left"),
    "right": Label("a button that shows this view", "Right"),
    "top": Label("a button that shows this view", "Top"),
    "bottom": Label("a button that shows this view", "Bottom"),
}


class Turntable(NamedTuple):
    cubes: Cubes
    box: Box
    """The picture has room for this box, so that building inside it moves nothing."""
    pose: Pose
    label: Text | None
    """A screen reader gives these words for the picture."""
    is_pressable: bool = False
    cursor: Face | Cube | None = None
    hinted: Face | Cube | None = None
    lit: Cubes = frozenset()
    directions: tuple[str, ...] = ALL_DIRECTIONS
    """Each of these views has a button."""
    room: Room | None = None
    tour: Tour | None = None

    @property
    def lowest_pitch(self) -> float:
        return lowest_pitch(self.directions)

    def draw(self, caption: Child = None) -> Markup:
        """The turntable fills its parent's grid cell, which must have a height."""
        cls = "all-round" if len(self.directions) > 3 else None
        buttons = turning_buttons(self.directions, direction_faced(self.pose), cls)
        return stand(_at_rest(self), buttons, caption)

    def picture(self, pose: Pose, is_held: bool = False) -> Markup:
        camera, room = Camera.at(pose.yaw, pose.pitch, SCALE), self.room
        scenery, is_pressable = Scenery(self.box, room), self.is_pressable and not is_held
        frame = frame_of(scenery, pose)
        floor = draw_scenery(scenery, self.cubes, pose, is_pressable)
        hatched = room.sticking_out(self.cubes) if room else frozenset()
        places = {"hinted": self.hinted, "cursor": self.cursor}
        rings = [Ring(place, cls) for cls, place in places.items() if place]
        faces = draw_faces(self.cubes, camera, self.lit, hatched, rings, is_pressable)
        has_heights = room and self.is_pressable and pose.pitch >= FROM_ABOVE_DEGREES
        return svg(
            " ".join(str(round(number)) for number in frame),
            (faces, floor) if pose.pitch < 0 else (floor, faces),
            draw_heights(self.cubes, camera) if has_heights else None,
            draw_names(pose, camera, frame, scenery.ground),
            cls="turntable-picture",
            label=None if is_held else self.label,
        )


def stand(picture: Markup, buttons: Markup, caption: Child) -> Markup:
    return el(
        "figure.turntable.drawn",
        el("div", picture, data_solid=True),
        buttons,
        el("figcaption", caption) if caption else None,
    )


@cached_per_language(2)
def _at_rest(turntable: Turntable) -> Markup:
    return turntable.picture(turntable.pose)


@cached_per_language(16)
def turning_buttons(
    directions: tuple[str, ...],
    faced: str | None,
    cls: str | None = None,
    last: Markup | None = None,
) -> Markup:
    views = (
        button(
            "face",
            _BUTTONS[it],
            data_direction=it,
            aria_pressed=it == faced,
            title=VIEW_CAPTIONS[it],
        )
        for it in directions
    )
    return el(
        "div.turning",
        icon_button("turn-left", Message("Turn left"), "restart"),
        el("div.views", views) if directions else None,
        icon_button("turn-right", Message("Turn right"), "turn"),
        last,
        cls=cls,
        role="group",
        aria_label=Message("Turn the solid"),
    )
