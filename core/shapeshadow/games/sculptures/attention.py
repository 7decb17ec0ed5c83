"""Holds where the player's attention is: the cursor, the tool, the peeled layers and the pose."""

from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.cubes import Box, Cube
from shapeshadow.solids.directions import VIEWS, View
from shapeshadow.turntable import Pose

from .counts import Layer

Tool: TypeAlias = Literal["carve", "line", "keep"]
Touch: TypeAlias = Literal["", "solid", "layer"]

CARVING_POSE = Pose(pitch=30)
"""It is lower than other solids' first pose, so that a tall block fits a small phone."""


class CarvingUi(NamedTuple):
    row: int = 99
    column: int = 0
    level: int = 99
    """The cursor starts at the nearest top corner, where `settle` puts it."""
    touched: Touch = ""
    """The cursor was last moved on this. Its lines are lit, unless that is ""."""
    along: int = -1
    """If the line tool was the last to be used, only the line along this axis is lit."""
    tool: Tool = "carve"
    view: View = "front"
    peeled: int = 0
    """This many layers are peeled off the side that the view shows."""
    is_flat: bool = False
    """If true, the flat layer is shown where there is room for only that or the block."""
    yaw: int = int(CARVING_POSE.yaw)
    pitch: int = int(CARVING_POSE.pitch)
    turned_at: int = -1
    """This many cubes were gone when the block was last turned. No cube falls twice, then."""

    @property
    def cursor(self) -> Cube:
        return self.row, self.column, self.level

    @property
    def axis(self) -> int:
        return VIEWS.index(self.view)

    @property
    def pose(self) -> Pose:
        return Pose(self.yaw, self.pitch)

    def at(self, cube: Cube, touched: Touch) -> "CarvingUi":
        return self._replace(row=cube[0], column=cube[1], level=cube[2], touched=touched, along=-1)

    def posed(self, pose: Pose) -> "CarvingUi":
        return self._replace(yaw=round(pose.yaw), pitch=round(pose.pitch))

    def layer_in(self, box: Box) -> Layer:
        """Gives the nearest layer that is not peeled off."""
        return Layer(self.view, depth_of(Layer(self.view, self.peeled), box))

    def peeled_to(self, layer: Layer, box: Box) -> "CarvingUi":
        """The block turns back to its first corner if the cut would face away."""
        ui = self._replace(view=layer.view, peeled=depth_of(layer, box))
        is_in_sight = -90 < self.yaw < 0 and 0 < self.pitch < 90
        return (
            ui
            if is_in_sight or (layer.view == self.view and self.peeled)
            else ui.posed(CARVING_POSE)
        )


def depth_of(layer: Layer, box: Box) -> int:
    """Counts the layers in front of one. Given such a count, it gives the layer's place too."""
    return layer.place if layer.view == "side" else box[VIEWS.index(layer.view)] - 1 - layer.place


def cube_in(layer: Layer, square: Cell, box: Box) -> Cube:
    """Finds the cube of a layer that is behind a square of its view."""
    row, column = square
    level = box[2] - 1 - row
    cubes = (layer.place, column, level), (column, layer.place, level), (row, column, layer.place)
    return cubes[VIEWS.index(layer.view)]
