"""Puts a turntable together: the picture of the solid, and the buttons that turn it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from shapeshadow.kit.pose import Pose, Tour
from shapeshadow.solids.cubes import Box, Cube, Cubes, QuarterTurn, box_around, turned, turned_with
from shapeshadow.solids.directions import DIRECTIONS, Direction
from shapeshadow.solids.draw.paint import (
    SCALE,
    Frame,
    Look,
    Place,
    paint_block,
    paint_cubes,
    segment_lines,
)
from shapeshadow.solids.draw.stencil import LIT, Colour
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.edges import Segment
from shapeshadow.solids.styles import Finish
from shapeshadow.solids.words import VIEW_CAPTIONS, VIEW_NAMES
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.ui.markup import Child, Markup, el, svg
from shapeshadow.ui.widgets import button, icon_button

from .controls import direction_faced, lowest_pitch
from .dropping import falling, paint_landing, paint_leaving
from .names import draw_names, draw_title
from .rings import Rings, rings_in_front, rings_on_faces
from .room import Room, draw_heights
from .scenery import FROM_ABOVE_DEGREES, Scenery, close_up_of, draw_scenery, frame_of
from .shadows import HATCHING

ROOM_ID = "room"
"""The picture of a room that can be built in has this ID, so that a small copy can refer to it."""

_BUTTONS: dict[Direction, Text] = {
    "front": Label("a button that shows this view", "Front"),
    "back": Label("a button that shows this view", "Back"),
    "left": Label("a button that shows this view", "Left"),
    "right": Label("a button that shows this view", "Right"),
    "top": Label("a button that shows this view", "Top"),
    "bottom": Label("a button that shows this view", "Bottom"),
}
_HATCHED = Colour("hatched", "#f4775d")


@dataclass(frozen=True, eq=False)
class Coat:
    """A coat is what the cubes wear: their colours, or else a look for each face."""

    colours: Mapping[Place, Colour]
    look_of: Callable[[Cube, Direction], Look] | None = None


class Turntable(NamedTuple):
    cubes: Cubes
    box: Box
    """The picture has room for this box, so that building inside it moves nothing."""
    pose: Pose
    label: Text | None
    """A screen reader gives these words for the picture."""
    is_pressable: bool = False
    cursor: Place | None = None
    hinted: Place | None = None
    ringed: Cubes = frozenset()
    """A hint speaks of all these places, which may be empty."""
    lit: Cubes = frozenset()
    directions: tuple[Direction, ...] = DIRECTIONS
    """Each of these views has a button."""
    room: Room | None = None
    tour: Tour | None = None
    finish: Finish = "cubes"
    shining: Cubes = frozenset()
    """These cubes are lit, and shine through the others. So do the shining edges."""
    shining_edges: tuple[Segment, ...] = ()
    dropped: Cubes = frozenset()
    """These cubes have just been added, and fall into place."""
    quarter_turns: tuple[QuarterTurn, ...] = ()
    """A loose solid has made as many of these as its pose says."""
    coat: Coat = Coat({})
    fallen: Cubes = frozenset()
    """These cubes have just been removed, and fall away."""
    peeled: Cubes = frozenset()
    """These cubes are left out of the picture, but still cast their shadows."""
    touched: Cube | None = None
    """In a room, rays run from this place to its lit shadows."""
    is_close_up: bool = False
    """If true, the cubes fill the frame, the room runs beyond it, and there are no words."""

    @property
    def lowest_pitch(self) -> float:
        return lowest_pitch(self.directions)

    def draw(self, caption: Child = None, buttons: Markup | None = None) -> Markup:
        """The turntable fills its parent's grid cell, which must have a height."""
        faced, says_side = direction_faced(self.pose), self.room is not None
        return el(
            "figure.turntable.drawn",
            el("div", _at_rest(self), data_solid=True),
            buttons or turning_buttons(self.directions, faced, says_side=says_side),
            el("figcaption", caption) if caption else None,
            cls="all-round" if len(self.directions) > 3 and not buttons else None,
        )

    def picture(self, pose: Pose, is_held: bool = False) -> Markup:
        draw = self._loose if self.finish == "loose" else self._on_floor
        frame, content = draw(pose, self.is_pressable and not is_held)
        view_box = " ".join(str(round(number)) for number in frame)
        label = None if is_held else self.label
        cls = "turntable-picture at-dusk" if self.room else "turntable-picture"
        name = ROOM_ID if self.room and self.is_pressable else None
        return svg(view_box, content, cls=cls, label=label, id=name)

    def _on_floor(self, pose: Pose, is_pressable: bool) -> tuple[Frame, Child]:
        camera = Camera.at(pose.yaw, pose.pitch, SCALE)
        scenery = Scenery(self.box, self.room, self.is_close_up)
        floor = draw_scenery(scenery, self.cubes, pose, is_pressable)
        solid = self._painted(camera, is_pressable)
        if self.is_close_up:
            rays = (
                self.room and self.touched and self.room.draw_rays(self.touched, self.box, camera)
            )
            return close_up_of(self.box, pose), (floor, rays, solid)
        frame = frame_of(scenery, pose)
        line = el("path", d=segment_lines(self.shining_edges, camera))
        has_heights = self.room and self.is_pressable and pose.pitch >= FROM_ABOVE_DEGREES
        faced = direction_faced(pose)
        return frame, (
            (solid, floor) if pose.pitch < 0 else (floor, solid),
            el("g.lit-edges", line, line) if self.shining_edges else None,
            draw_heights(self.cubes, camera) if has_heights else None,
            draw_names(pose, camera, frame, scenery.ground),
            faced and draw_title(_caption(faced, self.room is not None), frame, faced),
        )

    def _loose(self, pose: Pose, is_pressable: bool) -> tuple[Frame, Child]:
        """The cubes make the nearest whole number of turns, and the camera makes up the rest."""
        made, camera = round(pose.quarter_turns), Camera.at(pose.yaw, pose.pitch, SCALE)
        if rest := pose.quarter_turns - made:
            camera = camera.after(self.quarter_turns[int(pose.quarter_turns)], rest)
        cubes = turned(self.cubes, *self.quarter_turns[:made])
        rows, columns, levels = box = box_around(cubes)
        camera = camera.aimed((rows / 2, columns / 2, levels / 2), (0, 0))
        width = SCALE * hypot(*box)
        lit = turned_with(self.lit, self.cubes, *self.quarter_turns[:made])
        solid = self._replace(cubes=cubes, lit=lit)._painted(camera, is_pressable)
        return Frame(-width / 2, -width / 2, width, width), solid

    def _painted(self, camera: Camera, is_pressable: bool) -> Child:
        if self.shining:
            lit = paint_cubes(self.shining, camera, colours=dict.fromkeys(self.shining, LIT))
            return paint_cubes(self.cubes, camera, cls="dimmed"), lit
        if self.finish == "block":
            return paint_block(self.cubes, camera)
        hatched = self.room.sticking_out(self.cubes, self.box) if self.room else ()
        rings: Rings = [
            *(("hinted", place) for place in (self.hinted, *sorted(self.ringed)) if place),
            *([("cursor", self.cursor)] if self.cursor else []),
        ]
        on_faces = rings_on_faces(rings, camera)
        colours: dict[Place, Colour] = {
            **self.coat.colours,
            **dict.fromkeys(self.lit, LIT),
            **dict.fromkeys(hatched, _HATCHED),
        }
        dropped = self.dropped if is_pressable else frozenset()
        cubes = paint_cubes(
            self.cubes - self.peeled,
            camera,
            colours={**colours, **falling(dropped, colours, len(self.cubes))},
            marks=dict.fromkeys(hatched, HATCHING),
            overlays=on_faces,
            look_of=self.coat.look_of,
            is_pressable=is_pressable,
        )
        on_floor = [ring for face, ring in on_faces.items() if face.cube[2] < 0]
        return (
            on_floor,
            paint_landing(dropped, self.cubes, camera),
            cubes,
            paint_leaving(self.fallen, len(self.cubes), camera) if is_pressable else None,
            rings_in_front(rings, camera),
        )


def _caption(direction: Direction, says_side: bool) -> Text:
    """A room has one side view, and calls it so. Elsewhere it is the left or the right view."""
    return Message("Side view") if says_side and direction == "left" else VIEW_CAPTIONS[direction]


@cached_per_language(2)
def _at_rest(turntable: Turntable) -> Markup:
    return turntable.picture(turntable.pose)


@cached_per_language(16)
def turning_buttons(
    directions: tuple[Direction, ...],
    faced: Direction | None,
    last: Markup | None = None,
    says_side: bool = False,
) -> Markup:
    views = (
        button(
            "face",
            VIEW_NAMES["side"] if says_side and it == "left" else _BUTTONS[it],
            data_direction=it,
            aria_pressed=it == faced,
            title=_caption(it, says_side),
        )
        for it in directions
    )
    return el(
        "div.turning",
        icon_button("turn-left", Message("Turn left"), "turn-left"),
        el("div.strip.views", views) if directions else None,
        icon_button("turn-right", Message("Turn right"), "turn-right"),
        last,
        role="group",
        aria_label=Message("Turn the solid"),
    )
