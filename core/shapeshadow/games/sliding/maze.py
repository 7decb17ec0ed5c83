"""A maze has a floor, walls and goals, and says how far a slide goes."""

from dataclasses import dataclass

from shapeshadow.kit.grid import Cell, GridDirection, Size, step

_OPPOSITE: dict[GridDirection, GridDirection] = {"left": "right", "up": "down"}


@dataclass(frozen=True)
class Maze:
    size: Size
    floor: frozenset[Cell]
    start: Cell
    goals: frozenset[Cell]
    """The player must cross each of these squares."""
    walls: frozenset[tuple[Cell, GridDirection]] = frozenset()
    """These thin walls stand between floor squares, each on a square's "right" or "down" side."""

    def is_blocked(self, cell: Cell, direction: GridDirection) -> bool:
        ahead = step(cell, direction)
        wall = (ahead, _OPPOSITE[direction]) if direction in _OPPOSITE else (cell, direction)
        return ahead not in self.floor or wall in self.walls

    def slide(self, cell: Cell, direction: GridDirection) -> tuple[Cell, ...]:
        """Lists the squares that a slide crosses, ending with the one where it stops."""
        path = []
        while not self.is_blocked(cell, direction):
            cell = step(cell, direction)
            path.append(cell)
        return tuple(path)
