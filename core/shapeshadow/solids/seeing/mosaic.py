"""An isometric picture is a mosaic of equal triangles, each showing half of one face."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from ..cubes import Cube, Cubes
from .camera import Camera
from .faces import CORNERS

_Triangle: TypeAlias = tuple[float, float]
"""A triangle is known by three times its middle, slid along the line of sight to the ground."""
_Shown: TypeAlias = tuple[int, int]
"""A triangle shows a cube that is so many steps near, and one of its six halves of a face."""


class Mosaic:
    def __init__(self, cubes: Cubes, camera: Camera) -> None:
        self._camera = camera
        self._shown = self._paint(cubes)

    def stays_with(self, more: Iterable[Cube]) -> bool:
        """Tells whether the picture is the same with more cubes."""
        for triangle, (nearness, half) in self._paint(more).items():
            before = self._shown.get(triangle)
            if before is None or ((nearness, half) > before and half != before[1]):
                return False
        return True

    def _paint(self, cubes: Iterable[Cube]) -> dict[_Triangle, _Shown]:
        eye_row, eye_column = map(round, self._camera.towards_eye[:2])
        shown: dict[_Triangle, _Shown] = {}
        for row, column, level in cubes:
            down, across = 3 * (row - level * eye_row), 3 * (column - level * eye_column)
            nearness = row * eye_row + column * eye_column + level
            for half, (r, c) in enumerate(_halves(self._camera)):
                triangle = down + r, across + c
                shown[triangle] = max(shown.get(triangle, (nearness, half)), (nearness, half))
        return shown


@cache
def _halves(camera: Camera) -> list[_Triangle]:
    """Lists the triangles of the cube (0, 0, 0). They all meet at its nearest corner."""
    eye_row, eye_column = map(round, camera.towards_eye[:2])
    nearest = max(0, eye_row), max(0, eye_column), 1
    halves = []
    for direction in camera.directions_seen:
        corners = CORNERS[direction]
        at = corners.index(nearest)
        for way in (1, -1):
            three = nearest, corners[(at + way) % 4], corners[(at + 2) % 4]
            row, column, level = map(sum, zip(*three, strict=True))
            halves.append((row - level * eye_row, column - level * eye_column))
    return halves
