"""A view as a textbook draws it: a flat figure of squares."""

from collections.abc import Collection
from typing import NamedTuple

from shapeshadow.kit.grid import Cell, Size, is_connected, step
from shapeshadow.kit.polyominoes import extent, shape_of

from .cubes import Box, Cubes, layers_of
from .directions import Side, View
from .views import Views


class Figure(NamedTuple):
    size: Size
    filled: frozenset[Cell]

    @classmethod
    def around(cls, cells: Collection[Cell]) -> "Figure":
        """Makes a figure of the squares, with no empty border."""
        shape = shape_of(cells)
        return cls(extent(shape), frozenset(shape))

    @property
    def bars(self) -> tuple[int, ...]:
        """The number of squares in each column, which is its height in a view of stacks."""
        columns = [column for _, column in self.filled]
        return tuple(map(columns.count, range(self.size.columns)))

    @property
    def overhangs(self) -> list[Cell]:
        """The squares that have a gap under them, in reading order."""
        above_ground = (cell for cell in self.filled if cell[0] < self.size.rows - 1)
        return sorted(cell for cell in above_ground if step(cell, "down") not in self.filled)

    @property
    def is_whole(self) -> bool:
        """Tells whether it is one piece that reaches all four of its sides."""
        return bool(self.filled) and is_connected(self.filled) and self.around(self.filled) == self

    @property
    def spelled(self) -> tuple[str, ...]:
        """The rows in 0 and 1, top row first."""
        rows, columns = map(range, self.size)
        return tuple("".join("01"[(r, c) in self.filled] for c in columns) for r in rows)

    def mirrored(self) -> "Figure":
        last = self.size.columns - 1
        return Figure(self.size, frozenset((row, last - column) for row, column in self.filled))

    def upside_down(self) -> "Figure":
        last = self.size.rows - 1
        return Figure(self.size, frozenset((last - row, column) for row, column in self.filled))


def upright_figure(bars: tuple[int, ...], height: int = 0) -> Figure:
    """Makes a front or side view, with the ground below. Its size is at least `height` high."""
    height = max(height, *bars)
    filled = ((height - 1 - n, column) for column, bar in enumerate(bars) for n in range(bar))
    return Figure(Size(height, len(bars)), frozenset(filled))


def top_figure(views: Views) -> Figure:
    return Figure(views.size, frozenset(views.caps))


def side_as_seen(side: tuple[int, ...], side_from: Side) -> tuple[int, ...]:
    """Turns a side view with the back row first into what is seen, and back again."""
    return side[::-1] if side_from == "right" else side


def figure_of(views: Views, view: View, side_from: Side, height: int = 0) -> Figure:
    if view == "top":
        return top_figure(views)
    bars = views.front if view == "front" else side_as_seen(views.side, side_from)
    return upright_figure(bars, height)


def layer_figures(cubes: Cubes, box: Box) -> list[Figure]:
    """Gives the top view of each of the box's layers, bottom first."""
    rows, columns, levels = box
    layers = (*layers_of(cubes), *[frozenset[Cell]()] * levels)
    return [Figure(Size(rows, columns), layer) for layer in layers[:levels]]


def spell_layers(cubes: Cubes, box: Box) -> tuple[str, ...]:
    """Writes each layer as it is typed, such as "111/100"."""
    return tuple("/".join(figure.spelled) for figure in layer_figures(cubes, box))
