"""The faces of a solid that a camera sees, in the order to paint them."""

from typing import NamedTuple

from shapeshadow.kit.grid import Size

from ..cubes import STEPS, Cube, Cubes
from .camera import Camera, Point

CORNERS: dict[str, tuple[Point, Point, Point, Point]] = {
    "front": ((1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)),
    "back": ((0, 0, 0), (0, 1, 0), (0, 1, 1), (0, 0, 1)),
    "left": ((0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)),
    "right": ((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)),
    "top": ((0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)),
    "bottom": ((0, 0, 0), (0, 1, 0), (1, 1, 0), (1, 0, 0)),
}
"""The corners of each face of the cube (0, 0, 0), in order around it."""


class Face(NamedTuple):
    cube: Cube
    direction: str
    """One of the six in `STEPS`."""
    nearness: int = 0
    """How many steps towards the eye its cube is. Faces that are equally near never overlap."""


def visible_faces(cubes: Cubes, camera: Camera) -> list[Face]:
    """Lists the faces that are turned to the eye and touch no cube, from far to near.

    Painted in this order, nearer faces cover whatever they hide. A cube can hide another only if
    it is at least as near along all three axes, so it is enough to count steps towards the eye.
    """
    steps = {direction: STEPS[direction] for direction in camera.directions_seen}
    rows, columns, levels = map(sum, zip(*steps.values(), strict=True))
    found = [
        (row * rows + column * columns + level * levels, direction, (row, column, level))
        for direction, (r, c, z) in steps.items()
        for row, column, level in cubes
        if (row + r, column + c, level + z) not in cubes
    ]
    return [Face(cube, direction, nearness) for nearness, direction, cube in sorted(found)]


def ground_faces(ground: Size) -> list[Face]:
    """Lists the squares of the ground, as the tops of cubes that are sunk into it."""
    return [Face((row, column, -1), "top") for row, column in ground.cells()]
