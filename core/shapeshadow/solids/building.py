"""A solid that is being built: any cubes, on a floor that grows to hold them."""

from typing import NamedTuple

from shapeshadow.kit.grid import Size

from .cubes import LARGEST_BOX, Box, Cubes, box_around, cubes_of, cut_to_height, stacks_of
from .stacks import Stacks, size_of


class Solid(NamedTuple):
    cubes: Cubes
    floor: Size

    @classmethod
    def in_box(cls, cubes: Cubes, box: Box) -> "Solid":
        return cls(cubes, Size(box[0], box[1]))

    @classmethod
    def of_stacks(cls, stacks: Stacks) -> "Solid":
        return cls(cubes_of(stacks), size_of(stacks))

    @property
    def box(self) -> Box:
        """The box covers the floor, and is as high as the cubes."""
        return cut_to_height((*self.floor, LARGEST_BOX), self.cubes)

    @property
    def stacks(self) -> Stacks | None:
        """This is `None` if any cube has a gap under it."""
        return stacks_of(self.cubes, self.box)

    def holding(self, cubes: Cubes) -> "Solid | None":
        """Widens the floor to lie under these cubes, unless they do not fit the largest box.

        A cube behind or to the left of the floor becomes row or column 0, and the rest move along.
        """
        back, left, low = (min([0, *(cube[axis] for cube in cubes)]) for axis in range(3))
        rows, columns, levels = box_around(cubes)
        floor = Size(max(rows, self.floor.rows) - back, max(columns, self.floor.columns) - left)
        if low < 0 or max(*floor, levels) > LARGEST_BOX:
            return None
        moved = frozenset((row - back, column - left, level) for row, column, level in cubes)
        return Solid(moved, floor)

    def on_floor(self, floor: Size) -> "Solid":
        """Changes the floor at its front and right, and drops any cubes that are left beyond it."""
        return Solid(frozenset(cube for cube in self.cubes if floor.holds(cube[:2])), floor)
