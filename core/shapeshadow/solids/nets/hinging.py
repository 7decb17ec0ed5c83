"""Bends a shape at its hinges, into squares in space."""

from math import cos, pi, sin
from typing import NamedTuple

from shapeshadow.kit.grid import DIRECTIONS, Cell, step

from ..seeing.camera import Point
from ..seeing.polygons import Polygon
from .rolling import Shape, hinges

_CORNERS = (-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)


class _Plate(NamedTuple):
    """A square has its middle here, and these steps run down it, across it and out of it."""

    middle: Point
    down: Point = (1, 0, 0)
    across: Point = (0, 1, 0)
    out: Point = (0, 0, 1)


def bent(shape: Shape, root: Cell, share: float) -> dict[Cell, Polygon]:
    """Bends each hinge down by a share of a right angle. Squares that are loose stay flat."""
    plates = {cell: _Plate((*cell, 0)) for cell in sorted(shape)}
    level, steep = cos(share * pi / 2), sin(share * pi / 2)
    for cell, side in hinges(shape, root):
        (middle, down, across, out), (rows, columns) = plates[cell], DIRECTIONS[side]
        away = _blend((rows, down), (columns, across))
        onward = _blend((level, away), (-steep, out))
        plates[step(cell, side)] = _Plate(
            _blend((1, middle), (0.5, away), (0.5, onward)),
            _blend((rows, onward)) if rows else down,
            _blend((columns, onward)) if columns else across,
            _blend((steep, away), (level, out)),
        )
    return {
        cell: [
            _blend((1, it.middle), (down, it.down), (right, it.across)) for down, right in _CORNERS
        ]
        for cell, it in plates.items()
    }


def _blend(*parts: tuple[float, Point]) -> Point:
    row = column = level = 0.0
    for share, (rows, columns, levels) in parts:
        row, column, level = row + share * rows, column + share * columns, level + share * levels
    return row, column, level
