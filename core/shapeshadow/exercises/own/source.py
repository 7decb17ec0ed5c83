"""A teacher's own question is some cubes, what is asked of them, and how they are pictured."""

from typing import NamedTuple

from shapeshadow.kit.codes import Unpacker, mistyped
from shapeshadow.solids.cubes import Cubes, box_around, in_corner, places_in
from shapeshadow.solids.stacks import LARGEST_SIDE, TALLEST_STACK
from shapeshadow.solids.styles import CORNERS, PICTURES

_SIDES = ("front", "back", "left", "right", "top")

TASKS = (
    *(("count", ""), ("plan", ""), ("turned", "")),
    *(("pick-view", side) for side in _SIDES),
    ("pick-solid", ""),
    *(("missing-view", view) for view in ("front", "side", "top")),
    *(("build", ""), ("fewest-most", "")),
    *(("surface", ""), ("surface", "without-base"), ("draw-views", "")),
    *(("lines", side) for side in _SIDES),
    *(("hidden-lines", side) for side in _SIDES),
)
"""Each is a kind and its detail. Codes rely on this order, so a new one goes at the end."""

PICTURINGS: tuple[tuple[str, ...], ...] = (
    *((corner,) for corner in CORNERS),
    ("front-left", "front-right"),
    ("front-left", "back-right"),
    ("front-right", "back-left"),
    (),
)
"""Each lists the corners from which the solid is pictured. With none, its plans are shown."""

KINDS_THAT_PICTURE = (
    "count",
    "plan",
    "pick-view",
    "surface",
    "draw-views",
    "lines",
    "hidden-lines",
)
"""These show the solid as the teacher chooses. The others have no corners."""

_ROOM_FOR_TASKS, _ROOM_FOR_PICTURES, _ROOM_FOR_PICTURINGS = 64, 4, 16


class OwnQuestion(NamedTuple):
    cubes: Cubes
    """They touch row 0, column 0 and the ground."""
    kind: str
    detail: str
    picture: str
    """It is "isometric" or "oblique"."""
    corners: tuple[str, ...]

    def fields(self) -> list[tuple[int, int]]:
        """Lists the numbers that a code packs."""
        rows, columns, levels = box = box_around(self.cubes)
        return [
            (TASKS.index((self.kind, self.detail)), _ROOM_FOR_TASKS),
            (PICTURES.index(self.picture), _ROOM_FOR_PICTURES),
            (PICTURINGS.index(self.corners), _ROOM_FOR_PICTURINGS),
            *((rows - 1, LARGEST_SIDE), (columns - 1, LARGEST_SIDE), (levels - 1, TALLEST_STACK)),
            *((place in self.cubes, 2) for place in places_in(box)),
        ]

    @classmethod
    def read(cls, fields: Unpacker) -> "OwnQuestion":
        task = fields.choose(TASKS, _ROOM_FOR_TASKS)
        picture = fields.choose(PICTURES, _ROOM_FOR_PICTURES)
        corners = fields.choose(PICTURINGS, _ROOM_FOR_PICTURINGS)
        rows, columns, levels = (
            fields.take(most) + 1 for most in (LARGEST_SIDE, LARGEST_SIDE, TALLEST_STACK)
        )
        cubes = [place for place in places_in((rows, columns, levels)) if fields.take(2)]
        if not cubes:
            raise mistyped()
        return cls(in_corner(cubes), *task, picture, corners)


def is_small_enough(cubes: Cubes) -> bool:
    """Tells whether a code has room for the cubes."""
    rows, columns, levels = box_around(cubes)
    return max(rows, columns) <= LARGEST_SIDE and levels <= TALLEST_STACK
