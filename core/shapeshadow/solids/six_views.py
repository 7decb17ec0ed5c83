"""The six views of any cubes, as squares and as the lines of a technical drawing."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import floor
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell, Size, step

from .cubes import STEPS, Box, Cube, Cubes, box_around, places_in
from .directions import Direction
from .figures import Figure
from .seeing.camera import Camera, dot
from .seeing.edges import Segment, edges_of

Edge: TypeAlias = tuple[Cell, Literal["up", "left"]]
"""An edge is one side of a square. That square may lie just outside the figure."""


class ViewWithEdges(NamedTuple):
    figure: Figure
    visible_edges: frozenset[Edge]
    """The outline, and the lines where the depth changes."""
    hidden_edges: frozenset[Edge]
    """The edges behind a flat surface, which are drawn dashed. A visible edge covers them."""


@lru_cache(maxsize=8)
def view_from(direction: Direction, cubes: Cubes, box: Box | None = None) -> ViewWithEdges:
    """Looks at the cubes from one of the six directions. The figure is as large as the box."""
    box = box or box_around(cubes)
    size, depths = _looking(direction, box)[0], _depths(direction, cubes, box)
    visible: set[Edge] = set()
    hidden: set[Edge] = set()
    for cell in Size(size.rows + 1, size.columns + 1).cells():
        for side in ("up", "left"):
            here, beside = depths.get(cell, []), depths.get(step(cell, side), [])
            if here != beside:
                (hidden if here[:1] == beside[:1] else visible).add((cell, side))
    return ViewWithEdges(Figure(size, frozenset(depths)), frozenset(visible), frozenset(hidden))


# A view is both drawn and put into words, with its paints, so this is asked four times.
@lru_cache(maxsize=6)
def nearest_cubes(direction: Direction, cubes: Cubes, box: Box) -> dict[Cell, Cube]:
    """Finds the cube that each filled square of a view shows."""
    nearest = {}
    for square, line in _lines_of_sight(direction, box).items():
        for place in line:
            if place in cubes:
                nearest[square] = place
                break
    return nearest


def figure_from(direction: Direction, cubes: Cubes, box: Box | None = None) -> Figure:
    """Gives a view's squares alone, which is quicker."""
    box = box or box_around(cubes)
    return Figure(_looking(direction, box)[0], frozenset(nearest_cubes(direction, cubes, box)))


def squares_behind(direction: Direction, cubes: Iterable[Cube], box: Box) -> list[Cell]:
    """Gives the square of the box's view on which each cube falls. Its top left is (0, 0)."""
    return list(map(_square_finder(direction, box), cubes))


def edges_behind_lines(direction: Direction, cubes: Cubes) -> dict[Edge, list[Segment]]:
    """For each line of a view, lists the solid's edges that fall on it, nearest first."""
    _, camera = _looking(direction, box_around(cubes))
    found: dict[Edge, list[Segment]] = {}
    for edge in sorted(edges_of(cubes), key=lambda it: -dot(it[0], STEPS[direction])):
        start, end = sorted((round(y), round(x)) for x, y in map(camera.project, edge))
        if start != end:
            found.setdefault((start, "up" if start[0] == end[0] else "left"), []).append(edge)
    return found


def _depths(direction: Direction, cubes: Cubes, box: Box) -> dict[Cell, list[int]]:
    """Gives the depths of the cubes behind each filled square, nearest first."""
    return {
        square: depths
        for square, line in _lines_of_sight(direction, box).items()
        if (depths := [depth for depth, place in enumerate(line) if place in cubes])
    }


@lru_cache(maxsize=64)
def _lines_of_sight(direction: Direction, box: Box) -> dict[Cell, list[Cube]]:
    """Lists the places behind each square of the box's view, nearest first."""
    places = sorted(places_in(box), key=lambda place: -dot(place, STEPS[direction]))
    lines: dict[Cell, list[Cube]] = {}
    for place, square in zip(places, squares_behind(direction, places, box), strict=True):
        lines.setdefault(square, []).append(place)
    return lines


@lru_cache(maxsize=64)
def _square_finder(direction: Direction, box: Box) -> Callable[[Cube], Cell]:
    """A dealer asks about the same few places many times, so each is projected just once."""
    _, camera = _looking(direction, box)

    @cache
    def square_behind(cube: Cube) -> Cell:
        x, y = camera.project((cube[0] + 0.5, cube[1] + 0.5, cube[2] + 0.5))
        return floor(y), floor(x)

    return square_behind


@lru_cache(maxsize=64)
def _looking(direction: Direction, box: Box) -> tuple[Size, Camera]:
    """Gives a view's size, and the camera that puts its top left corner at (0, 0)."""
    camera = Camera.facing(direction)
    width, height = (abs(round(length)) for length in camera.project(box))
    middle = box[0] / 2, box[1] / 2, box[2] / 2
    return Size(height, width), camera.aimed(middle, (width / 2, height / 2))
