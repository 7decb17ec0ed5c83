"""Finds where each square of a shape lands on a cube. The printed side is the outside."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.grid import DIRECTIONS as SIDES
from shapeshadow.kit.grid import Cell, GridDirection, Size, is_connected, neighbours, step

from ..cubes import STEPS
from ..directions import Direction

Shape: TypeAlias = frozenset[Cell]
Pair: TypeAlias = tuple[Cell, Cell]

FACES = 6

_WITH_STEP = {way: direction for direction, way in STEPS.items()}
OPPOSITE = {it: _WITH_STEP[-row, -column, -level] for it, (row, column, level) in STEPS.items()}


class Lie(NamedTuple):
    """A square lies on this face of a cube, with its upper side next to that other face."""

    face: Direction
    up: Direction

    @property
    def around(self) -> tuple[Direction, Direction, Direction, Direction]:
        """Lists the faces beyond its upper, right, lower and left sides."""
        (a, b, c), (d, e, f) = STEPS[self.up], STEPS[self.face]
        right = _WITH_STEP[b * f - c * e, c * d - a * f, a * e - b * d]
        return self.up, right, OPPOSITE[self.up], OPPOSITE[right]

    def beyond(self, side: GridDirection) -> "Lie":
        """Gives the lie of the square that is hinged to that side."""
        up = {"up": OPPOSITE[self.face], "down": self.face}.get(side, self.up)
        return Lie(self.around[list(SIDES).index(side)], up)


ON_TOP = Lie("top", "back")
LIES = tuple(Lie(face, up) for face in STEPS for up in STEPS if up not in {face, OPPOSITE[face]})
"""A square can lie on a cube in these 24 ways, which are also the turns of the cube."""


def hinges(shape: Shape, root: Cell) -> Iterator[tuple[Cell, GridDirection]]:
    """Walks out from the root, and names the side by which each new square is reached.

    Four squares round one point cannot all stay hinged, so one of their joins is left out.
    """
    reached = [root]
    for cell in reached:
        for side in SIDES:
            if (beyond := step(cell, side)) in shape and beyond not in reached:
                reached.append(beyond)
                yield cell, side


def middle_of(shape: Shape) -> Cell:
    """Finds the square that is nearest to all the others."""
    return min(sorted(shape), key=lambda it: sum(abs(it[0] - r) + abs(it[1] - c) for r, c in shape))


def rolled(shape: Shape, root: Cell | None = None, lie: Lie = ON_TOP) -> dict[Cell, Lie]:
    """Lays the root, or else the middle square, on a cube, and folds down all that hangs on it."""
    lies = {(root := root or middle_of(shape)): lie}
    for cell, side in hinges(shape, root):
        lies[step(cell, side)] = lies[cell].beyond(side)
    return lies


def clash_in(shape: Shape) -> Pair | None:
    """Finds two squares that land on one face."""
    landed: defaultdict[Direction, list[Cell]] = defaultdict(list)
    for cell, lie in sorted(rolled(shape).items()):
        landed[lie.face].append(cell)
    return next(((cells[0], cells[1]) for cells in landed.values() if len(cells) > 1), None)


def four_round_a_point(shape: Shape) -> Shape | None:
    """Finds a block of two squares by two."""
    blocks = (frozenset(product((r, r + 1), (c, c + 1))) for r, c in sorted(shape))
    return next((block for block in blocks if block <= shape), None)


def folds(shape: Shape) -> bool:
    return len(shape) == FACES and is_connected(shape) and clash_in(shape) is None


def opposite_pairs(shape: Shape) -> list[Pair]:
    """Lists the squares that land on opposite faces, in the order in which one reads."""
    lies = rolled(shape)
    pairs = combinations(sorted(lies), 2)
    return [(one, other) for one, other in pairs if lies[one].face == OPPOSITE[lies[other].face]]


def size_of(shape: Shape) -> Size:
    return Size(1 + max(row for row, _ in shape), 1 + max(column for _, column in shape))


def top_left(cells: Iterable[Cell]) -> Cell:
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def in_corner(shape: Shape) -> Shape:
    top, left = top_left(shape)
    return frozenset((row - top, column - left) for row, column in shape)


def places_beside(shape: Shape) -> list[Cell]:
    return sorted({place for cell in shape for place in neighbours(cell)} - shape)


@cache
def shapes_of(squares: int) -> tuple[Shape, ...]:
    """Lists each joined shape in every turn and flip: 216 for six. Codes rely on the order."""
    if squares == 1:
        return (frozenset({(0, 0)}),)
    smaller = shapes_of(squares - 1)
    grown = {in_corner(shape | {place}) for shape in smaller for place in places_beside(shape)}
    return tuple(sorted(grown, key=sorted))
