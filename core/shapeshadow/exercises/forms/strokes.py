"""A grid of lines has a place for each dot, each line and each square, so it counts in half steps.

A dot has an even row and column there. A line has one odd number, and a square has two.
"""

from itertools import product
from typing import NamedTuple

from shapeshadow.kit.grid import Cell, Size, neighbours
from shapeshadow.solids.six_views import Edge


def in_half_steps(size: Size) -> Size:
    return Size(2 * size.rows + 1, 2 * size.columns + 1)


def edge_at(place: Cell) -> Edge | None:
    row, column = place
    if row % 2 == column % 2:
        return None
    return (row // 2, column // 2), "left" if row % 2 else "up"


def is_dot(place: Cell) -> bool:
    return place[0] % 2 == place[1] % 2 == 0


class Tip(NamedTuple):
    """The tip of a pen follows a pointer, but keeps to its line when the pointer strays."""

    on_line: Cell
    pointer: Cell

    def moved_to(self, place: Cell) -> tuple["Tip", list[Cell]]:
        """Gives the tip after a step of the pointer, and the places that it has drawn over."""
        start = self.on_line
        if place == start:
            return Tip(start, place), []
        if _share_a_line(start, place):
            return Tip(place, place), _straight(start, place)
        if is_dot(place):  # A pointer that cuts a corner counts as going round it.
            corner = (place[0], start[1]) if start[0] % 2 else (start[0], place[1])
            passed = _straight(start, corner) + _straight(corner, place) if edge_at(start) else []
            return Tip(place, place), passed
        if _runs_beside(start, self.pointer, place):
            return Tip(self.pointer, place), [self.pointer]
        is_in_a_square = not (edge_at(start) or is_dot(start))
        return Tip(place if is_in_a_square else start, place), []


def _runs_beside(start: Cell, middle: Cell, end: Cell) -> bool:
    """Tells whether a pointer crossed a square, and on the way came near the line in the middle."""
    down, across = end[0] - start[0], end[1] - start[1]
    crossed = bool(edge_at(start)) and sorted(map(abs, (down, across))) == [0, 2]
    square = start[0] + down // 2, start[1] + across // 2
    return crossed and middle in neighbours(square) and middle not in {start, end}


def _share_a_line(start: Cell, end: Cell) -> bool:
    return any(a == b and a % 2 == 0 for a, b in zip(start, end, strict=True))


def _straight(start: Cell, end: Cell) -> list[Cell]:
    rows, columns = (range(min(it), max(it) + 1) for it in zip(start, end, strict=True))
    return list(product(rows, columns))
