"""A hint gives the first slide of a shortest route."""

from typing import NamedTuple

from shapeshadow.kit.grid import DIRECTIONS, GridDirection

from .rules import SlidingState, best_route


class Hint(NamedTuple):
    direction: GridDirection
    moves_after: int
    traps: tuple[GridDirection, ...]
    """After any of these slides, no route finishes."""


def find(state: SlidingState) -> Hint:
    first, *rest = best_route(state)
    traps = tuple(way for way in DIRECTIONS if state.after(way).to_finish is None)
    return Hint(first, len(rest), traps)
