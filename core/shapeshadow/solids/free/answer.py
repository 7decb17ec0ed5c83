"""The fewest and the most free cubes that cast some views, or why none do."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.text import Message, Sentences, Text

from ..cubes import Cubes, box_around, in_corner
from ..facts import pieces
from ..solving.contradictions import IN_PIECES
from ..words import view_caption
from .search import find_fewest
from .views import AXES, FreeViews, Square

EXACT_SIDE = 4
EXACT_SIDE_JOINED = 3
"""In a box with sides up to this long, the search runs to its end, so the fewest is exact."""

_EFFORT = 100_000
"""In a larger box the search stops after this much work, so that the answer comes at once."""


class FreeAnswer(NamedTuple):
    at_least: int
    """No solid has fewer cubes than this."""
    smallest: Cubes
    """The smallest solid that was found. A better search may find another of the same size."""
    largest: Cubes
    """No solid has more cubes than this one."""

    @property
    def fewest(self) -> int | None:
        """The fewest cubes, or `None` if the search stopped before it knew."""
        return self.at_least if self.at_least == len(self.smallest) else None


class Misfit(NamedTuple):
    """No solid fits, because this square cannot be cast."""

    square: Square
    reason: Text


@lru_cache(maxsize=8)
def solve_free(views: FreeViews, joined: bool = False) -> FreeAnswer | Misfit:
    allowed = views.allowed()
    if missed := views.not_cast_by(allowed):
        return Misfit(missed[0], _ruled_out(views, missed[0]))
    if not allowed:
        return FreeAnswer(0, allowed, allowed)
    # A joined solid lies within one piece of the allowed cubes, and more than one may serve.
    groups = sorted(map(frozenset, pieces(allowed)), key=_by_size) if joined else [allowed]
    squares = max(len(figure.filled) for figure in views.figures.values())
    fitting = [group for group in groups if len(group) >= squares and not views.not_cast_by(group)]
    if not fitting:
        square = views.not_cast_by(groups[-1])[0]
        return Misfit(square, _out_of_reach(views, square))
    axes = [AXES[view] for view in views.figures]
    is_small = max(box_around(in_corner(allowed))) <= exact_side(joined)
    effort = inf if is_small else _EFFORT / len(fitting)
    found = [find_fewest(group, axes, joined, effort) for group in fitting]
    smallest = min((each.example for each in found), key=len)
    return FreeAnswer(min(each.at_least for each in found), smallest, fitting[-1])


def exact_side(joined: bool) -> int:
    return EXACT_SIDE_JOINED if joined else EXACT_SIDE


def _by_size(cubes: Cubes) -> tuple[int, tuple[int, ...]]:
    return len(cubes), min(cubes)


def _ruled_out(views: FreeViews, square: Square) -> Text:
    view, cell = square
    return Message(
        "{view}: no cube can cast the square at row {row}, column {column}, because each place "
        "behind it is empty in another view.",
        view=view_caption(view, views.side_from),
        **counted_from_1(cell),
    )


def _out_of_reach(views: FreeViews, square: Square) -> Text:
    view, cell = square
    which = Message(
        "{view}: the largest piece cannot cast the square at row {row}, column {column}.",
        view=view_caption(view, views.side_from),
        **counted_from_1(cell),
    )
    return Sentences(IN_PIECES, which)
