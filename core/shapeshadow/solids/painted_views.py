"""Finds the paint on each square of a view or a layer of a painted solid."""

from collections.abc import Mapping

from shapeshadow.kit.grid import Cell

from .cubes import Box, Cubes
from .directions import Direction
from .paints import Paint, Painting
from .six_views import nearest_cubes


def paints_seen(
    direction: Direction, cubes: Cubes, box: Box, painting: Painting
) -> dict[Cell, Paint]:
    """A square has the paint of its nearest cube. If that cube has none, neither has the square."""
    if not painting:
        return {}
    nearest = nearest_cubes(direction, cubes, box)
    return {square: painting[cube] for square, cube in nearest.items() if cube in painting}


def paints_in_layer(painting: Painting, level: int) -> dict[Cell, Paint]:
    return {cube[:2]: paint for cube, paint in painting.items() if cube[2] == level}


def squares_by_paint(squares: Mapping[Cell, Paint]) -> dict[Paint, list[Cell]]:
    found: dict[Paint, list[Cell]] = {}
    for square, paint in squares.items():
        found.setdefault(paint, []).append(square)
    return found
