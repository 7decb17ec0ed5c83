"""The edges of a solid that is one block. Faces in one plane have no edge between them."""

from itertools import pairwise
from typing import TypeAlias

from ..cubes import STEPS, Cube, Cubes
from ..directions import Direction
from .camera import Point
from .faces import CORNERS, Face

Segment: TypeAlias = tuple[Point, Point]
"""A side of one face, with its lesser end first."""


def _sides_of(direction: Direction) -> list[tuple[Segment, Cube]]:
    """Pairs each side of a face of the cube (0, 0, 0) with the step that leaves the face by it."""
    corners, sides = CORNERS[direction], []
    for start, end in pairwise((*corners, corners[0])):
        towards = zip(start, end, STEPS[direction], strict=True)
        row, column, level = (int(a + b - 1 - out) for a, b, out in towards)
        sides.append(((min(start, end), max(start, end)), (row, column, level)))
    return sides


_SIDES = {direction: _sides_of(direction) for direction in STEPS}


def edges_around(face: Face, cubes: Cubes) -> list[Segment]:
    """Lists the sides of a face where the surface bends."""
    row, column, level = face.cube
    edges = []
    for ends, step in _SIDES[face.direction]:
        beside = _moved(face.cube, step)
        if beside not in cubes or _moved(beside, STEPS[face.direction]) in cubes:
            start, end = ((row + r, column + c, level + z) for r, c, z in ends)
            edges.append((start, end))
    return edges


def edges_of(cubes: Cubes) -> set[Segment]:
    return {
        edge
        for cube in cubes
        for direction, step in STEPS.items()
        if _moved(cube, step) not in cubes
        for edge in edges_around(Face(cube, direction), cubes)
    }


def _moved(cube: Cube, step: Cube) -> Cube:
    return cube[0] + step[0], cube[1] + step[1], cube[2] + step[2]
