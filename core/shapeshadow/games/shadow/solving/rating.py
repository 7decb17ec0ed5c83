"""How much a classic board leans on all three views."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import prod

from ..drawing import Drawing
from .census import Census

_COUNTED_UP_TO = 400
_TIGHT_FROM = 8


@lru_cache(maxsize=4)
def rating_number(drawing: Drawing) -> int:
    """The fewest solids that still fit when any one view is taken away."""
    by_view: dict[str, list[tuple[int, int]]] = {"front": [], "side": []}
    for line, bar in drawing.bars.items():
        by_view[line.view].append((bar, len(drawing.squares[line])))
    without_top = Census(replace(drawing, top=None)).count()
    return min(_COUNTED_UP_TO, without_top, *map(_with_one_view, by_view.values()))


def rating(drawing: Drawing) -> str:
    number = rating_number(drawing)
    return "gentle" if number == 1 else "steady" if number < _TIGHT_FROM else "tight"


def _with_one_view(lines: Iterable[tuple[int, int]]) -> int:
    """Lines are then independent: all ways up to the bar, less those that fall short of it."""
    return prod(bar**squares - (bar - 1) ** squares for bar, squares in lines if squares)
