"""Draws dot paper, on which a student draws a solid or the lines of a view."""

from collections.abc import Iterable
from math import sqrt

from shapeshadow.kit.grid import Size
from shapeshadow.ui.ink import UNIT, Diagram, stroke

from ..seeing.camera import Spot


def square_dots(size: Size) -> Diagram:
    """There is a dot at each corner of each square."""
    corners = Size(size.rows + 1, size.columns + 1).cells()
    return _dots((column * UNIT, row * UNIT) for row, column in corners)


def isometric_dots(size: Size) -> Diagram:
    """Every other column of dots is half a unit lower, so each dot has six at the same distance."""
    corners = Size(size.rows + 1, size.columns + 1).cells()
    return _dots((c * UNIT * sqrt(3) / 2, (r + c % 2 / 2) * UNIT) for r, c in corners)


def _dots(spots: Iterable[Spot]) -> Diagram:
    xs, ys = zip(*spots, strict=True)
    path = "".join(f"M{x:.0f} {y:.0f}h0" for x, y in zip(xs, ys, strict=True))
    return Diagram(max(xs), max(ys), stroke(path, 13, cls="dot-paper", stroke_linecap="round"))
