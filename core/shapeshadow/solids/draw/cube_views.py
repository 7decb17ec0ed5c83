"""Draws the views of any cubes: with grid lines, in outline, or with hidden edges dashed."""

from collections.abc import Collection, Mapping

from shapeshadow.kit.grid import Cell
from shapeshadow.ui.ink import GREY, UNIT, Diagram, fill, stroke
from shapeshadow.ui.markup import Markup, fragment
from shapeshadow.ui.paths import edge_path, fill_path

from ..cubes import Box, Cubes
from ..directions import Direction
from ..painted_views import paints_seen
from ..paints import UNPAINTED, Painting
from ..six_views import Edge, figure_from, view_from
from ..styles import LineStyle
from ..words import VIEW_CAPTIONS
from .painted_squares import painted_squares, with_paints
from .textbook import flat, set_out

_DASH, _SPACE = 20, 13.33
"""Each square's side starts and ends with half a dash, so a long edge is dashed evenly."""


def one_view(
    cubes: Cubes, box: Box, direction: Direction, lines: LineStyle, painting: Painting = UNPAINTED
) -> Diagram:
    paints = paints_seen(direction, cubes, box, painting)
    if lines == "grid":
        return with_paints(flat(figure_from(direction, cubes, box)), paints)
    figure, visible, hidden = view_from(direction, cubes, box)
    area = fill(fill_path(figure.filled, UNIT), GREY, cls="view-area")
    edges = draw_lines(visible, hidden if lines == "hidden" else ())
    content = fragment(area, painted_squares(paints), edges)
    return Diagram(figure.size.columns * UNIT, figure.size.rows * UNIT, content)


def draw_lines(visible: Collection[Edge], hidden: Collection[Edge]) -> Markup:
    dashed = stroke(
        edge_path(hidden, UNIT),
        4,
        cls="hidden-edges",
        stroke_dasharray=f"{_DASH} {_SPACE}",
        stroke_dashoffset=_DASH / 2,
    )
    return fragment(
        dashed if hidden else None,
        stroke(edge_path(visible, UNIT), 6, cls="visible-edges", stroke_linecap="square"),
    )


def named_views(
    cubes: Cubes,
    box: Box,
    places: Mapping[Direction, Cell],
    lines: LineStyle,
    painting: Painting = UNPAINTED,
) -> Diagram:
    """Sets each view above its name, at a place such as `Layout.places_of_three` gives."""
    return set_out(
        {
            place: (one_view(cubes, box, direction, lines, painting), VIEW_CAPTIONS[direction])
            for direction, place in places.items()
        }
    )
