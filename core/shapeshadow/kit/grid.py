"""A square on a grid is a row and a column, counted from 0 at the top left."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]
GridDirection: TypeAlias = Literal["up", "right", "down", "left"]

DIRECTIONS: dict[GridDirection, Cell] = {
    "up": (-1, 0),
    "right": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
}


class Size(NamedTuple):
    rows: int
    columns: int

    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def nearest(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self.rows - 1)), max(0, min(cell[1], self.columns - 1))


def step(cell: Cell, direction: GridDirection) -> Cell:
    down, across = DIRECTIONS[direction]
    return cell[0] + down, cell[1] + across


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def is_connected(cells: Collection[Cell]) -> bool:
    """Tells whether the squares are all joined side to side."""
    unvisited = set(cells)
    frontier = [unvisited.pop()] if unvisited else []
    while frontier:
        touching = unvisited.intersection(neighbours(frontier.pop()))
        unvisited -= touching
        frontier += touching
    return not unvisited


def border(cells: Collection[Cell]) -> list[tuple[Cell, GridDirection]]:
    return [(cell, side) for cell in cells for side in DIRECTIONS if step(cell, side) not in cells]


def counted_from_1(cell: Cell) -> dict[str, int]:
    """Gives a square's `row` and `column` as players count them, for a message."""
    return {"row": cell[0] + 1, "column": cell[1] + 1}
