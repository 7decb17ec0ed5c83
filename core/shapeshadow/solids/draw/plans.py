"""Draws the plans of any cubes: one with the stacks' heights, or one for each layer."""

from math import ceil

from shapeshadow.kit.grid import Cell
from shapeshadow.text import cached_per_language
from shapeshadow.ui.ink import Diagram, in_a_column, in_a_row, titled
from shapeshadow.ui.lasting import lasting
from shapeshadow.ui.markup import el

from ..cube_words import layer_name
from ..cubes import LARGEST_BOX, Box, Cubes, cut_to_height, stacks_of
from ..figures import Figure, layer_figures
from ..painted_views import paints_in_layer
from ..paints import UNPAINTED, Paint, Painting
from .painted_squares import with_paints
from .textbook import flat, number_plan, with_front_marked

_MOST_IN_A_ROW = 4
_LETTERS = 50


def plan_of(
    cubes: Cubes, box: Box, most_in_a_row: int = _MOST_IN_A_ROW, painting: Painting = UNPAINTED
) -> Diagram:
    """A number plan cannot show a gap under a cube, so such a solid gets its layer plans."""
    stacks = stacks_of(cubes, box)
    return number_plan(stacks) if stacks else layer_plans(cubes, box, most_in_a_row, painting)


def layer_plans(
    cubes: Cubes, box: Box, most_in_a_row: int = _MOST_IN_A_ROW, painting: Painting = UNPAINTED
) -> Diagram:
    """Draws each layer from above, bottom first, in rows that are about equally long."""
    layers = layer_figures(cubes, cut_to_height(box, cubes))
    plans = [
        _layer_plan(level, layer, frozenset(paints_in_layer(painting, level).items()))
        for level, layer in enumerate(layers)
    ]
    length = ceil(len(plans) / ceil(len(plans) / most_in_a_row))
    return in_a_column(*(in_a_row(*plans[at : at + length]) for at in range(0, len(plans), length)))


@cached_per_language(LARGEST_BOX + 1)
def _layer_plan(level: int, layer: Figure, paints: frozenset[tuple[Cell, Paint]]) -> Diagram:
    squares = with_paints(flat(layer, on_grid=True), dict(paints))
    plan = titled(layer_name(level), with_front_marked(squares), _LETTERS)
    return plan._replace(content=lasting(el("g.layer-plan", plan.content)))
