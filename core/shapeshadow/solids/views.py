"""The words of this game.

A *solid* is a stack height for each square of a plan. A *line* is a column or a row, and its
*bar* is its tallest stack. A *drawing* is the three views: front bars, side bars, and the squares
seen from the top. A square's *cap* is the lower of its two bars.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell, Size

Solid: TypeAlias = tuple[tuple[int, ...], ...]

LARGEST_SIDE = 8
TALLEST_STACK = 9


class Line(NamedTuple):
    kind: Literal["column", "row"]
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number + 1}"

    @property
    def view(self) -> str:
        return "front" if self.kind == "column" else "side"

    def heights(self, solid: Solid) -> tuple[int, ...]:
        if self.kind == "row":
            return solid[self.number]
        return tuple([row[self.number] for row in solid])


@cache
def lines_through(cell: Cell) -> tuple[Line, Line]:
    return Line("column", cell[1]), Line("row", cell[0])


@dataclass(frozen=True)
class Views:
    front: tuple[int, ...]
    side: tuple[int, ...]
    """Back row first, as seen from the left."""
    top: frozenset[Cell] | None

    @property
    def size(self) -> Size:
        return Size(len(self.side), len(self.front))

    @property
    def floor(self) -> int:
        """The least that an open square can hold."""
        return 0 if self.top is None else 1

    @cached_property
    def bars(self) -> dict[Line, int]:
        columns = {Line("column", number): bar for number, bar in enumerate(self.front)}
        return columns | {Line("row", number): bar for number, bar in enumerate(self.side)}

    @cached_property
    def caps(self) -> dict[Cell, int]:
        """The cap of each square that may hold blocks, row by row."""
        cells = self.size.cells() if self.top is None else sorted(self.top)
        return {(row, column): min(self.side[row], self.front[column]) for row, column in cells}

    @cached_property
    def squares(self) -> dict[Line, list[Cell]]:
        """The squares of each line that may hold blocks."""
        squares: dict[Line, list[Cell]] = {line: [] for line in self.bars}
        for cell in self.caps:
            for line in lines_through(cell):
                squares[line].append(cell)
        return squares

    def fullest(self) -> Solid:
        """The minimum rule: every square at its cap."""
        return solid_from(self.size, lambda cell: self.caps.get(cell, 0))


def solid_from(size: Size, height: Callable[[Cell], int]) -> Solid:
    return tuple(
        tuple([height((row, column)) for column in range(size.columns)]) for row in range(size.rows)
    )


def size_of(solid: Solid) -> Size:
    return Size(len(solid), len(solid[0]))


def with_height(solid: Solid, cell: Cell, height: int) -> Solid:
    row, column = cell
    changed = (*solid[row][:column], height, *solid[row][column + 1 :])
    return (*solid[:row], changed, *solid[row + 1 :])


def stacks(solid: Solid) -> dict[Cell, int]:
    return {
        (row, column): height
        for row, heights in enumerate(solid)
        for column, height in enumerate(heights)
        if height
    }


def block_count(solid: Solid) -> int:
    return sum(map(sum, solid))


def views_of(solid: Solid) -> Views:
    front = tuple(map(max, zip(*solid, strict=True)))
    return Views(front, tuple(map(max, solid)), frozenset(stacks(solid)))


def spell_solid(solid: Solid, between_rows: str = "/") -> str:
    return between_rows.join("".join(map(str, row)) for row in solid)


def spell_top(views: Views, between_rows: str = "") -> str:
    return spell_solid(solid_from(views.size, lambda cell: int(cell in views.caps)), between_rows)
