"""Rates how much a classic board leans on all three views."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import prod

from shapeshadow.solids.solving.counting import Census
from shapeshadow.solids.views import Views

_COUNTED_UP_TO = 400
_TIGHT_FROM = 8


@lru_cache(maxsize=4)
def rating_number(views: Views) -> int:
    """Counts the fewest solids that still fit when any one view is taken away."""
    by_view: dict[str, list[tuple[int, int]]] = {"front": [], "side": []}
    for line, bar in views.bars.items():
        by_view[line.view].append((bar, len(views.squares[line])))
    without_top = Census(replace(views, top=None)).count()
    return min(_COUNTED_UP_TO, without_top, *map(_with_one_view, by_view.values()))


def rating(views: Views) -> str:
    number = rating_number(views)
    return "gentle" if number == 1 else "steady" if number < _TIGHT_FROM else "tight"


def _with_one_view(lines: Iterable[tuple[int, int]]) -> int:
    """Counts the solids that fit the top and one other view, whose lines are independent."""
    return prod(bar**squares - (bar - 1) ** squares for bar, squares in lines if squares)
