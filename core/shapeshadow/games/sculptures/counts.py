"""A block has a line of cubes behind each square of its three shadows. Some lines have counts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.cubes import Box, Cube, Cubes, places_in
from shapeshadow.solids.directions import VIEWS, Direction, View, direction_of
from shapeshadow.solids.six_views import squares_behind

LONGEST_SIDE = 8

AXES: dict[Direction, int] = {"front": 0, "back": 0, "left": 1, "right": 1, "top": 2, "bottom": 2}
"""The line behind a face runs along this axis, and ends on the view at this place in `VIEWS`."""


class Line(NamedTuple):
    view: View
    square: Cell
    """The line ends on this square of that view. The side view is from the left."""


class Layer(NamedTuple):
    """A layer is one cube thick, and faces a view."""

    view: View
    place: int
    """This is the row, the column or the level that all its cubes share."""

    def holds(self, cube: Cube) -> bool:
        return cube[VIEWS.index(self.view)] == self.place


class Block(NamedTuple):
    box: Box
    cubes: Cubes
    lines: Mapping[Line, Cubes]
    through: Mapping[Cube, tuple[Line, ...]]
    """Each cube lies on three lines, which are in the order of `VIEWS`."""

    def size_of(self, view: View) -> Size:
        rows, columns, levels = self.box
        return Size(rows if view == "top" else levels, rows if view == "side" else columns)


@lru_cache(maxsize=8)
def block_of(box: Box) -> Block:
    places = places_in(box)
    behind = (
        [Line(view, it) for it in squares_behind(direction_of(view, "left"), places, box)]
        for view in VIEWS
    )
    through = dict(zip(places, zip(*behind, strict=True), strict=True))
    lines: dict[Line, set[Cube]] = {}
    for cube, three in through.items():
        for line in three:
            lines.setdefault(line, set()).add(cube)
    return Block(
        box, frozenset(places), {it: frozenset(lines[it]) for it in sorted(lines)}, through
    )


@dataclass(frozen=True)
class Counts:
    box: Box
    shown: Mapping[Line, int]
    """A line that is left out has a covered square."""

    @classmethod
    def of(cls, cubes: Cubes, box: Box) -> "Counts":
        return cls(box, {line: len(on & cubes) for line, on in block_of(box).lines.items()})

    @cached_property
    def block(self) -> Block:
        return block_of(self.box)

    def covering(self, lines: Collection[Line]) -> "Counts":
        return Counts(self.box, {it: count for it, count in self.shown.items() if it not in lines})

    def fit(self, cubes: Cubes) -> bool:
        lines = self.block.lines
        return all(len(lines[line] & cubes) == count for line, count in self.shown.items())
