"""What a view that is not given could be."""

from typing import NamedTuple

from shapeshadow.kit.grid import Cell, is_connected

from ..directions import Side
from ..figures import Figure, figure_of
from ..stacks import stacks_from
from ..views import views_of
from .conditions import Conditions


class Bounds(NamedTuple):
    always: Figure
    """The squares that the view has in every solid that fits."""
    at_most: Figure
    """The squares that it has in at least one."""


def bounds(question: Conditions, side_from: Side) -> Bounds | None:
    """Bounds the missing view. Some solid must fit the conditions.

    Returns None if no view is missing, or if a number of cubes narrows it further.
    """
    views = question.views
    if views.missing is None or question.blocks is not None:
        return None
    least = stacks_from(views.size, lambda cell: _least_height(question, cell))
    always, at_most = (
        figure_of(views_of(solid), views.missing, side_from, height=max(views.front))
        for solid in (least, views.fullest())
    )
    return Bounds(always, at_most)


def _least_height(question: Conditions, cell: Cell) -> int:
    views = question.views
    if not views.caps.get(cell):
        return 0
    if cell in views.lone_peaks:
        return views.caps[cell]
    others = [other for other, cap in views.caps.items() if cap and other != cell]
    return max(views.floor, question.joined and not is_connected(others))
