"""The faces of a solid that a camera sees, in the order to paint them."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from shapeshadow.kit.grid import Cell

from ..cubes import LARGEST_BOX, STEPS, Cube, Cubes, layers_of
from ..directions import Direction
from .camera import Camera, Point

CORNERS: dict[Direction, tuple[Point, Point, Point, Point]] = {
    "front": ((1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)),
    "back": ((0, 0, 0), (0, 1, 0), (0, 1, 1), (0, 0, 1)),
    "left": ((0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)),
    "right": ((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)),
    "top": ((0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)),
    "bottom": ((0, 0, 0), (0, 1, 0), (1, 1, 0), (1, 0, 0)),
}
"""The corners of each face of the cube (0, 0, 0), in the order that pictures trace them."""
UPRIGHT_CORNERS: dict[Direction, tuple[Point, Point, Point, Point]] = {
    "front": ((1, 0, 1), (1, 1, 1), (1, 1, 0), (1, 0, 0)),
    "back": ((0, 1, 1), (0, 0, 1), (0, 0, 0), (0, 1, 0)),
    "left": ((0, 0, 1), (1, 0, 1), (1, 0, 0), (0, 0, 0)),
    "right": ((1, 1, 1), (0, 1, 1), (0, 1, 0), (1, 1, 0)),
    "top": ((0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)),
    "bottom": ((1, 0, 0), (1, 1, 0), (0, 1, 0), (0, 0, 0)),
}
"""The same corners, clockwise from the top left in the view from that direction."""


class Face(NamedTuple):
    cube: Cube
    direction: Direction


class Run(NamedTuple):
    """The faces of a run look one way, and never overlap."""

    direction: Direction
    cubes: list[Cube]


def visible_runs(cubes: Cubes, camera: Camera) -> list[Run]:
    """Lists the faces that are turned to the eye and touch no cube, from far to near.

    Painted in this order, nearer faces cover whatever they hide. A cube can hide another only if
    it is at least as near along all three axes, so it is enough to count steps towards the eye.
    """
    steps = {direction: STEPS[direction] for direction in camera.directions_seen}
    rows, columns, levels = map(sum, zip(*steps.values(), strict=True))
    found, layers = defaultdict(list), dict(enumerate(layers_of(cubes)))
    for direction, (r, c, z) in steps.items():
        for level, layer in layers.items():
            uncovered = layer.difference(layers.get(level + z, ())) if z else _open(layer, r, c)
            for row, column in uncovered:
                nearness = row * rows + column * columns + level * levels
                found[nearness, direction].append((row, column, level))
    return [Run(direction, sorted(run)) for (_, direction), run in sorted(found.items())]


# A tap changes one layer, so the others are remembered.
@lru_cache(maxsize=4 * LARGEST_BOX)
def _open(layer: frozenset[Cell], down: int, across: int) -> list[Cell]:
    """Lists the squares of a layer that have no neighbour at this step."""
    return [(row, column) for row, column in layer if (row + down, column + across) not in layer]


def visible_slices(cubes: Cubes, camera: Camera) -> list[Run]:
    """Gives the same faces in far fewer runs, a slice at a time along the line of sight's axis.

    A ray crosses a slice in less than one cube's width, so only the faces that look along that
    axis can hide others of the same slice. Those come last.
    """
    eye, found = camera.towards_eye, defaultdict(list)
    axis = max(range(3), key=lambda it: abs(eye[it]))
    for direction, run in visible_runs(cubes, camera):
        is_facing = STEPS[direction][axis] != 0
        for cube in run:
            found[cube[axis] * eye[axis], is_facing, direction].append(cube)
    return [Run(direction, run) for (_, _, direction), run in sorted(found.items())]
