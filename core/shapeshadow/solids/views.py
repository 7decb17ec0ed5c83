"""The front, side and top views of some stacks, which are the clues that the solvers take.

A *line* is a column or a row of the plan, and its *bar* is its tallest stack. The front view is
the columns' bars, and the side view is the rows'. A square's *cap* is the lower of its two bars.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal, NamedTuple

from shapeshadow.kit.grid import Cell, Size

from .directions import VIEWS, View
from .stacks import Stacks, spell_stacks, stack_heights, stacks_from


class Line(NamedTuple):
    kind: Literal["column", "row"]
    number: int

    @property
    def is_column(self) -> bool:
        return self.kind == "column"

    @property
    def view(self) -> View:
        return "front" if self.is_column else "side"

    def heights(self, solid: Stacks) -> tuple[int, ...]:
        if self.is_column:
            return tuple([row[self.number] for row in solid])
        return solid[self.number]


@cache
def lines_through(cell: Cell) -> tuple[Line, Line]:
    row, column = cell
    return Line("column", column), Line("row", row)


def crossing(line: Line, cell: Cell) -> Line:
    """Returns the other line through a square."""
    column, row = lines_through(cell)
    return row if line.is_column else column


@dataclass(frozen=True)
class Views:
    front: tuple[int, ...]
    side: tuple[int, ...]
    """The bars of the rows, back row first, which is how they are seen from the left."""
    top: frozenset[Cell] | None
    """The squares that carry cubes, if that is known."""
    unknown: View | None = None
    """This names the front or side view if it is not given. Its bars are then only a ceiling."""

    def without(self, view: View) -> "Views":
        """Forgets the front, side or top view."""
        if view == "top":
            return replace(self, top=None)
        if view == "front":
            return replace(self, front=(max(self.side),) * len(self.front), unknown=view)
        return replace(self, side=(max(self.front),) * len(self.side), unknown=view)

    @property
    def missing(self) -> View | None:
        return "top" if self.top is None else self.unknown

    @property
    def known(self) -> list[View]:
        return [view for view in VIEWS if view != self.missing]

    @property
    def size(self) -> Size:
        return Size(len(self.side), len(self.front))

    @property
    def floor(self) -> int:
        """The fewest cubes on a square that may hold any. A top view makes that 1."""
        return 0 if self.top is None else 1

    @cached_property
    def bars(self) -> dict[Line, int]:
        columns = {Line("column", number): bar for number, bar in enumerate(self.front)}
        rows = {Line("row", number): bar for number, bar in enumerate(self.side)}
        return {line: bar for line, bar in (columns | rows).items() if line.view != self.unknown}

    @cached_property
    def caps(self) -> dict[Cell, int]:
        """The cap of each square that may hold cubes, row by row."""
        cells = self.size.cells() if self.top is None else sorted(self.top)
        return {(row, column): min(self.side[row], self.front[column]) for row, column in cells}

    @cached_property
    def squares(self) -> dict[Line, list[Cell]]:
        """The squares of each line that may hold cubes."""
        squares: dict[Line, list[Cell]] = {line: [] for line in self.bars}
        for cell in self.caps:
            for line in lines_through(cell):
                if line in squares:
                    squares[line].append(cell)
        return squares

    @cached_property
    def lone_peaks(self) -> set[Cell]:
        """Each of these squares alone can reach the bar of its row, or that of its column."""
        peaks = (
            [cell for cell in self.squares[line] if self.caps[cell] == bar]
            for line, bar in self.bars.items()
        )
        return {cells[0] for cells in peaks if len(cells) == 1}

    def fullest(self) -> Stacks:
        """Builds every square up to its cap. No solid that fits has more cubes."""
        return stacks_from(self.size, lambda cell: self.caps.get(cell, 0))


def views_of(solid: Stacks) -> Views:
    front = tuple(map(max, zip(*solid, strict=True)))
    return Views(front, tuple(map(max, solid)), frozenset(stack_heights(solid)))


def spell_top(views: Views, between_rows: str) -> str:
    return spell_stacks(stacks_from(views.size, lambda cell: int(cell in views.caps)), between_rows)
