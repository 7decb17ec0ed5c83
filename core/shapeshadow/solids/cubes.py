"""A solid as any set of cubes, which may overhang, float or leave tunnels.

Rows run from the back to the front, columns from left to right, and levels up from the ground.
All three count from 0.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell, Size

from .directions import Direction
from .stacks import Stacks, stacks_from

Cube: TypeAlias = tuple[int, int, int]
"""A row, a column and a level."""
Cubes: TypeAlias = frozenset[Cube]
Box: TypeAlias = tuple[int, int, int]
"""A number of rows, of columns and of levels."""

LARGEST_BOX = 10
"""A solid that someone types or builds has at most this many rows, columns and levels."""

STEPS: dict[Direction, tuple[int, int, int]] = {
    "front": (1, 0, 0),
    "back": (-1, 0, 0),
    "left": (0, -1, 0),
    "right": (0, 1, 0),
    "top": (0, 0, 1),
    "bottom": (0, 0, -1),
}
"""The six directions, each with its step from one cube to the next."""

_AXES = itemgetter(0), itemgetter(1), itemgetter(2)


def cubes_of(solid: Stacks) -> Cubes:
    return frozenset(
        (row, column, level)
        for row, heights in enumerate(solid)
        for column, height in enumerate(heights)
        for level in range(height)
    )


@lru_cache(maxsize=4)
def stacks_of(cubes: Cubes, box: Box) -> Stacks | None:
    """Gives the cubes as stacks, or `None` if any cube has a gap under it."""
    layers, floor = layers_of(cubes), Size(box[0], box[1])
    if len(layers) > box[2] or not all(map(frozenset.issuperset, layers, layers[1:])):
        return None
    heights = {cell: height for height, layer in enumerate(layers, 1) for cell in layer}
    stacks = stacks_from(floor, lambda cell: heights.get(cell, 0))
    return stacks if sum(map(sum, stacks)) == len(cubes) else None


@lru_cache(maxsize=4)
def layers_of(cubes: Cubes) -> tuple[frozenset[Cell], ...]:
    """Gives the squares that each level fills, from the ground up to the highest cube."""
    layers: list[list[Cell]] = [[] for _ in range(box_around(cubes)[2])]
    for row, column, level in cubes:
        layers[level].append((row, column))
    return tuple(map(frozenset, layers))


@lru_cache(maxsize=2048)
def neighbours(cube: Cube) -> tuple[Cube, ...]:
    """Returns the six places that share a face with the cube."""
    row, column, level = cube
    return tuple((row + r, column + c, level + z) for r, c, z in STEPS.values())


# One frame asks this dozens of times about the same solid.
@lru_cache(maxsize=8)
def box_around(cubes: Cubes) -> Box:
    """Returns the smallest box that starts at row, column and level 0 and holds the cubes."""
    rows, columns, levels = [max(-1, max(map(axis, cubes), default=-1)) for axis in _AXES]
    return rows + 1, columns + 1, levels + 1


def lowest_corner(cubes: Collection[Cube]) -> Cube:
    """Gives the first row, the first column and the lowest level that have a cube."""
    row, column, level = [min(map(axis, cubes), default=0) for axis in _AXES]
    return row, column, level


def places_in(box: Box) -> list[Cube]:
    rows, columns, levels = map(range, box)
    return list(product(rows, columns, levels))


def cut_to_height(box: Box, cubes: Cubes) -> Box:
    """Drops the box's empty levels from above the cubes. One level always stays."""
    return box[0], box[1], max(1, box_around(cubes)[2])


def in_corner(cubes: Iterable[Cube]) -> Cubes:
    """Moves the cubes together until they touch row 0, column 0 and the ground."""
    cubes = cubes if isinstance(cubes, frozenset) else list(cubes)
    back, left, low = lowest_corner(cubes)
    if not (back or left or low):
        return frozenset(cubes)
    return frozenset([(row - back, column - left, level - low) for row, column, level in cubes])


class QuarterTurn(NamedTuple):
    axis: int
    """The turn leaves a cube's row (0), its column (1) or its level (2) as it is."""
    way: int
    """This is 1 or -1."""

    @property
    def plane(self) -> tuple[int, int]:
        """The turn takes a step along the first of these axes to a step along the second."""
        one, other = (self.axis + 1) % 3, (self.axis + 2) % 3
        return (one, other) if self.way > 0 else (other, one)


QUARTER_TURNS = [QuarterTurn(axis, way) for axis in range(3) for way in (1, -1)]
"""Released dealers draw lots among these, so their order never changes."""


def turned(cubes: Cubes, *quarter_turns: QuarterTurn) -> Cubes:
    return in_corner(_swung(cubes, quarter_turns))


def turned_with(part: Cubes, cubes: Cubes, *quarter_turns: QuarterTurn) -> Cubes:
    """Finds where some of a solid's cubes are, once the whole solid is `turned`."""
    row, column, level = lowest_corner(_swung(cubes, quarter_turns))
    return frozenset((r - row, c - column, z - level) for r, c, z in _swung(part, quarter_turns))


def _swung(cubes: Cubes, quarter_turns: Iterable[QuarterTurn]) -> list[Cube]:
    places = [list(cube) for cube in cubes]
    for first, second in (turn.plane for turn in quarter_turns):
        for place in places:
            place[first], place[second] = -place[second], place[first]
    return [(row, column, level) for row, column, level in places]


def mirrored(cubes: Cubes, axis: int = 1) -> Cubes:
    """Swaps the back and the front (axis 0), or left and right (axis 1)."""
    rows, columns = (-1, 1) if axis == 0 else (1, -1)
    return in_corner((rows * row, columns * column, level) for row, column, level in cubes)


def overhanging(cubes: Cubes) -> Cubes:
    """Finds the cubes that stand neither on the ground nor on another cube."""
    return frozenset(
        (row, column, level)
        for row, column, level in cubes
        if level and (row, column, level - 1) not in cubes
    )


def propped_up(cubes: Cubes) -> Cubes:
    """Fills every gap under a cube, which makes stacks."""
    return frozenset((row, column, z) for row, column, level in cubes for z in range(level + 1))


def turns(cubes: Cubes) -> list[Cubes]:
    """Lists the ways that the solid can stand, itself first. There are 24, or fewer by symmetry."""
    return list(dict.fromkeys(map(in_corner, places_after_turns(tuple(cubes)))))


def places_after_turns(cubes: tuple[Cube, ...]) -> list[tuple[Cube, ...]]:
    """Lists where each cube goes in each turn. Released dealers rely on the order of the turns."""
    found = [cubes]
    for way in found:  # The loop also visits what it appends.
        spun = tuple((column, -row, level) for row, column, level in way)
        tipped = tuple((level, column, -row) for row, column, level in way)
        found += (it for it in (spun, tipped) if it not in found)
    return found
