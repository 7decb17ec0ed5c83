"""Polyominoes. A shape is a sorted tuple of squares that touches row 0 and column 0."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from shapeshadow.kit.grid import Cell, Size

Shape: TypeAlias = tuple[Cell, ...]


def shape_of(cells: Iterable[Cell]) -> Shape:
    rows, columns = zip(*cells, strict=True)
    return shifted(zip(rows, columns, strict=True), (-min(rows), -min(columns)))


def shifted(cells: Iterable[Cell], by: Cell) -> tuple[Cell, ...]:
    return tuple(sorted([(row + by[0], column + by[1]) for row, column in cells]))


def extent(shape: Shape) -> Size:
    return Size(*(max(line) + 1 for line in zip(*shape, strict=True)))


@lru_cache(maxsize=256)
def turnings(shape: Shape) -> tuple[Shape, ...]:
    """The different looks of a shape as it turns clockwise, itself first."""
    looks = [shape]
    while (turned := shape_of((column, -row) for row, column in looks[-1])) != shape:
        looks.append(turned)
    return tuple(looks)


def handle(shape: Shape) -> Cell:
    """The square that a piece is held by: the one nearest to all the others."""
    return min(shape, key=lambda cell: sum(distance(cell, other) for other in shape))


def distance(first: Cell, second: Cell) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2
