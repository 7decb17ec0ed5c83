"""What the first edition's one picture hides. It looks from above the front left corner."""

from collections.abc import Mapping

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.directions import Side
from shapeshadow.solids.stacks import Stacks, mirrored, size_of, stack_heights


def lowest_in_sight(heights: Mapping[Cell, int], cell: Cell, wholly: bool) -> int:
    """Finds how low a stack here can be, and still show half of its top, or all of it."""
    row, column = cell

    def lowest_past(start: Cell) -> int:
        """Each step nearer along the line of sight takes one more cube to be in the way."""
        in_line = (
            height - (other_row - start[0])
            for (other_row, other_column), height in heights.items()
            if other_row - start[0] == start[1] - other_column >= 0
        )
        return max(in_line, default=0)

    halves = lowest_past((row + 1, column)), lowest_past((row, column - 1))
    return max(0, lowest_past((row + 1, column - 1)), max(halves) if wholly else min(halves))


def shows_every_top(solid: Stacks, side_from: Side) -> bool:
    heights = stack_heights(solid if side_from == "left" else mirrored(solid))
    return all(
        heights.get(cell, 0) >= lowest_in_sight(heights, cell, wholly=False)
        for cell in size_of(solid).cells()
    )
