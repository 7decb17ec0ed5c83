"""A solid that is being built: any cubes, perhaps painted, on a floor that grows to hold them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from shapeshadow.kit.grid import Size

from .cubes import (
    LARGEST_BOX,
    Box,
    Cube,
    Cubes,
    box_around,
    cubes_of,
    cut_to_height,
    lowest_corner,
    stacks_of,
)
from .paints import Paint, Painting
from .stacks import Stacks, size_of


class Solid(NamedTuple):
    cubes: Cubes
    floor: Size
    paints: frozenset[tuple[Cube, Paint]] = frozenset()
    """These are pairs, not a mapping, so that a solid can be the key of a cache."""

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

    @property
    def painting(self) -> Painting:
        return _painting_of(self.paints)

    @property
    def cropped(self) -> "Solid":
        """Moves the cubes into the corner, on a floor that just holds them."""
        return _cropped(self)

    def wearing(self, painting: Mapping[Cube, Paint | None]) -> "Solid":
        """Replaces all its paints. A paint for a place that has no cube is dropped."""
        paints = ((cube, paint) for cube, paint in painting.items() if paint and cube in self.cubes)
        return self._replace(paints=frozenset(paints))

    def holding(self, cubes: Cubes, paint: Paint | None = None) -> "Solid | None":
        """Widens the floor to lie under these cubes, unless they do not fit the largest box.

        A cube behind or to the left of the floor becomes row or column 0, and the rest move along.
        The cubes that are new take the paint.
        """
        added, painting = cubes - self.cubes, self.painting
        back, left, low = lowest_corner([(0, 0, 0), *added])
        rows, columns, levels = box_around(cubes)
        floor = Size(max(rows, self.floor.rows) - back, max(columns, self.floor.columns) - left)
        if low < 0 or max(*floor, levels) > LARGEST_BOX:
            return None
        gone = {(cube, painting[cube]) for cube in self.cubes - cubes if cube in painting}
        paints = self.paints - gone | {(cube, paint) for cube in added if paint}
        return Solid(cubes, floor, paints).moved(-back, -left, 0)

    def on_floor(self, floor: Size) -> "Solid":
        """Changes the floor at its front and right, and drops any cubes that are left beyond it."""
        cubes = frozenset(cube for cube in self.cubes if floor.holds(cube[:2]))
        return Solid(cubes, floor).wearing(self.painting)

    def moved(self, rows: int, columns: int, levels: int) -> "Solid":
        def shifted(cube: Cube) -> Cube:
            return cube[0] + rows, cube[1] + columns, cube[2] + levels

        if not (rows or columns or levels):
            return self
        paints = frozenset((shifted(cube), paint) for cube, paint in self.paints)
        return Solid(frozenset(map(shifted, self.cubes)), self.floor, paints)


@lru_cache(maxsize=2)
def _painting_of(paints: frozenset[tuple[Cube, Paint]]) -> Painting:
    return dict(paints)


@lru_cache(maxsize=2)
def _cropped(solid: Solid) -> Solid:
    back, left, low = lowest_corner(solid.cubes)
    cubes, _, paints = solid.moved(-back, -left, -low)
    return Solid.in_box(cubes, box_around(cubes))._replace(paints=paints)
