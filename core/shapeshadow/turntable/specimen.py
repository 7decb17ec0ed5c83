"""A specimen is a solid to turn and look at, on which the answer to a question is shown."""

from math import hypot
from typing import NamedTuple

from shapeshadow.kit.grid import Size
from shapeshadow.kit.pose import Pose, Tour
from shapeshadow.solids.cubes import Box, Cubes, QuarterTurn, box_around, turned
from shapeshadow.solids.draw.paint import (
    SCALE,
    Frame,
    paint_block,
    paint_cubes,
    paint_lit_cubes,
    segment_lines,
)
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.edges import Segment
from shapeshadow.text import Message, Text
from shapeshadow.ui.markup import Markup, el, fragment, svg
from shapeshadow.ui.widgets import icon_button

from .controls import direction_faced
from .names import draw_names
from .scenery import Scenery, draw_scenery, frame_of
from .widget import stand, turning_buttons

SHOW_AGAIN = Message("Show it again")

_DIRECTIONS = ("front", "back", "left", "right", "top")


class Specimen(NamedTuple):
    cubes: Cubes
    pose: Pose
    label: Text
    finish: str = "cubes"
    """It is drawn as "cubes" on a floor, as one "block" on a floor, or as "loose" cubes."""
    lit: Cubes = frozenset()
    """These cubes shine through the others, and so do the lit edges."""
    lit_edges: tuple[Segment, ...] = ()
    quarter_turns: tuple[QuarterTurn, ...] = ()
    """A loose solid has made as many of these as its pose says."""
    tour: Tour | None = None
    box: Box | None = None
    """Its floor is that of this box, if it does not fill one."""

    @property
    def lowest_pitch(self) -> float:
        return -90

    def draw(self, caption: Text | None = None) -> Markup:
        """The specimen fills its parent's grid cell, which must have a height."""
        directions = () if self.finish == "loose" else _DIRECTIONS
        again = icon_button("show-again", SHOW_AGAIN, "play") if self.tour else None
        buttons = turning_buttons(directions, direction_faced(self.pose), last=again)
        return stand(self.picture(self.pose), buttons, caption)

    def picture(self, pose: Pose, is_held: bool = False) -> Markup:
        frame, content = self._loose(pose) if self.finish == "loose" else self._on_floor(pose)
        view_box = " ".join(str(round(number)) for number in frame)
        return svg(
            view_box, content, cls="turntable-picture", label=None if is_held else self.label
        )

    def _on_floor(self, pose: Pose) -> tuple[Frame, Markup]:
        box, camera = self.box or box_around(self.cubes), Camera.at(pose.yaw, pose.pitch, SCALE)
        scenery = Scenery(box, room=None)
        frame, floor = frame_of(scenery, pose), draw_scenery(scenery, self.cubes, pose, False)
        solid = self._painted(self.cubes, camera)
        line = el("path", d=segment_lines(self.lit_edges, camera))
        return frame, fragment(
            (solid, floor) if pose.pitch < 0 else (floor, solid),
            el("g.lit-edges", line, line) if self.lit_edges else None,
            draw_names(pose, camera, frame, Size(box[0], box[1])),
        )

    def _loose(self, pose: Pose) -> tuple[Frame, Markup]:
        """The cubes make the nearest whole number of turns, and the camera makes up the rest."""
        made, camera = round(pose.quarter_turns), Camera.at(pose.yaw, pose.pitch, SCALE)
        if rest := pose.quarter_turns - made:
            camera = camera.after(self.quarter_turns[int(pose.quarter_turns)], rest)
        cubes = turned(self.cubes, *self.quarter_turns[:made])
        rows, columns, levels = box = box_around(cubes)
        camera = camera.aimed((rows / 2, columns / 2, levels / 2), (0, 0))
        width = SCALE * hypot(*box)
        return Frame(-width / 2, -width / 2, width, width), self._painted(cubes, camera)

    def _painted(self, cubes: Cubes, camera: Camera) -> Markup:
        if self.lit:
            return paint_lit_cubes(cubes, self.lit, camera)
        return paint_block(cubes, camera) if self.finish == "block" else paint_cubes(cubes, camera)
