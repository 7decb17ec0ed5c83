"""Lays paints over the squares of a view or a plan. They are the same on screen and in a file."""

from collections.abc import Mapping
from functools import lru_cache

from shapeshadow.kit.grid import Cell
from shapeshadow.ui.ink import UNIT, Diagram, fill, stroke
from shapeshadow.ui.lasting import lasting
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.paths import fill_path

from ..painted_views import squares_by_paint
from ..paints import PAINTS, Paint

_FILLS: dict[Paint, str] = {paint: pot.colour.rgb for paint, pot in PAINTS.items()}
_FILLS["k"] = "#54546e"  # The lines of a view would be lost on a full black.


def painted_squares(squares: Mapping[Cell, Paint]) -> Markup:
    cells = squares_by_paint(squares)
    return fragment(
        fill(fill_path(cells[paint], UNIT), rgb, cls="view-paint")
        for paint, rgb in _FILLS.items()
        if paint in cells
    )


def with_paints(grid: Diagram, squares: Mapping[Cell, Paint]) -> Diagram:
    """Paints some squares of a figure that has grid lines, and draws their lines again."""
    return _with_paints(grid, frozenset(squares.items())) if squares else grid


# A tap on a large solid leaves most of its views as they were.
@lru_cache(maxsize=6)
def _with_paints(grid: Diagram, paints: frozenset[tuple[Cell, Paint]]) -> Diagram:
    squares = dict(paints)
    lines = stroke(fill_path(squares, UNIT), 6, cls="visible-edges", stroke_linejoin="round")
    return grid._replace(content=lasting(el("g", grid.content, painted_squares(squares), lines)))
