"""The six views of any cubes, as squares and as the lines of a technical drawing."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell, Size, step

from .cubes import STEPS, Box, Cubes, box_around
from .figures import Figure
from .seeing.camera import Camera, dot
from .seeing.edges import Segment, edges_of

Edge: TypeAlias = tuple[Cell, str]
"""The "up" or "left" side of a square. That square may lie just outside the figure."""


class ViewWithEdges(NamedTuple):
    figure: Figure
    visible_edges: frozenset[Edge]
    """The outline, and the lines where the depth changes."""
    hidden_edges: frozenset[Edge]
    """The edges behind a flat surface, which are drawn dashed. A visible edge covers them."""


def view_from(direction: str, cubes: Cubes, box: Box | None = None) -> ViewWithEdges:
    """Looks at the cubes from one of the six directions. The figure is as large as the box."""
    size, depths = _depths(direction, cubes, box or box_around(cubes))
    visible, hidden = set(), set()
    for cell in Size(size.rows + 1, size.columns + 1).cells():
        for side in ("up", "left"):
            here, beside = depths.get(cell, []), depths.get(step(cell, side), [])
            if here[:1] != beside[:1]:
                visible.add((cell, side))
            elif here != beside:
                hidden.add((cell, side))
    return ViewWithEdges(Figure(size, frozenset(depths)), frozenset(visible), frozenset(hidden))


def figure_from(direction: str, cubes: Cubes, box: Box | None = None) -> Figure:
    """Gives a view's squares alone, which is quicker."""
    size, depths = _depths(direction, cubes, box or box_around(cubes))
    return Figure(size, frozenset(depths))


def edges_behind_lines(direction: str, cubes: Cubes) -> dict[Edge, list[Segment]]:
    """For each line of a view, lists the solid's edges that fall on it, nearest first."""
    _, camera = _looking(direction, box_around(cubes))
    found: dict[Edge, list[Segment]] = {}
    for edge in sorted(edges_of(cubes), key=lambda it: -dot(it[0], STEPS[direction])):
        start, end = sorted((round(y), round(x)) for x, y in map(camera.project, edge))
        if start != end:
            found.setdefault((start, "up" if start[0] == end[0] else "left"), []).append(edge)
    return found


def _depths(direction: str, cubes: Cubes, box: Box) -> tuple[Size, dict[Cell, list[float]]]:
    """Returns the view's size, and the depths of the cubes behind each square, nearest first."""
    size, camera = _looking(direction, box)
    depths: dict[Cell, list[float]] = {}
    for depth, (row, column, level) in sorted((-dot(it, STEPS[direction]), it) for it in cubes):
        x, y = camera.project((row + 0.5, column + 0.5, level + 0.5))
        depths.setdefault((int(y), int(x)), []).append(depth)
    return size, depths


@lru_cache(maxsize=64)
def _looking(direction: str, box: Box) -> tuple[Size, Camera]:
    """Gives a view's size, and the camera that puts its top left corner at (0, 0)."""
    camera = Camera.facing(direction)
    width, height = (abs(round(length)) for length in camera.project(box))
    middle = box[0] / 2, box[1] / 2, box[2] / 2
    return Size(height, width), camera.aimed(middle, (width / 2, height / 2))
