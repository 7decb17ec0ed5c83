"""What schools ask about a solid: its pieces, its surface area and its painted faces.

The *base* is the faces that lie on the ground.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from shapeshadow.kit.grid import Cell

from .cubes import STEPS, Cube, Cubes, layers_of, neighbours

_FACES = len(STEPS)


def pieces(cubes: Iterable[Cube]) -> list[set[Cube]]:
    """Splits the cubes into groups that are joined face to face."""
    unvisited, found = set(cubes), []
    while unvisited:
        piece = [unvisited.pop()]
        for cube in piece:  # The loop also visits what it appends.
            touching = unvisited.intersection(neighbours(cube))
            unvisited -= touching
            piece += touching
        found.append(set(piece))
    return found


def surface(cubes: Cubes, with_base: bool) -> int:
    """Counts the faces that touch no other cube, also those around a sealed hollow."""
    base = 0 if with_base else sum(map(len, layers_of(cubes)[:1]))
    return _FACES * len(cubes) - 2 * _joints(cubes) - base


def painted_faces(cubes: Cubes, with_base: bool) -> dict[Cube, int]:
    """Counts each cube's painted faces when the outside is painted. A sealed hollow gets none."""
    closed = _closed_below(cubes, with_base)
    closed |= _sealed_hollows(closed)
    return {cube: _FACES - len(closed.intersection(neighbours(cube))) for cube in cubes}


def painted(cubes: Cubes, with_base: bool) -> tuple[int, ...]:
    """Counts the cubes with 0 painted faces, those with 1, and so on up to 6."""
    counts = list(painted_faces(cubes, with_base).values())
    return tuple(map(counts.count, range(_FACES + 1)))


def faces_in_hollows(cubes: Cubes, with_base: bool) -> int:
    """Counts the faces that are in the surface area, but that no paint reaches."""
    hollows = _sealed_hollows(_closed_below(cubes, with_base))
    return sum(len(cubes.intersection(neighbours(place))) for place in hollows)


def _joints(cubes: Cubes) -> int:
    """Counts the pairs of cubes that share a face."""
    layers = layers_of(cubes)
    return sum(map(_joints_in, layers)) + sum(len(low & high) for low, high in pairwise(layers))


@lru_cache(maxsize=32)
def _joints_in(layer: frozenset[Cell]) -> int:
    return sum(((row + 1, column) in layer) + ((row, column + 1) in layer) for row, column in layer)


def _closed_below(cubes: Cubes, with_base: bool) -> Cubes:
    """Unless the base is painted too, the ground covers it as more cubes would."""
    return cubes if with_base else cubes | {(row, column, -1) for row, column, _ in cubes}


def _sealed_hollows(cubes: Cubes) -> set[Cube]:
    """Finds the empty places that cannot be reached from outside. Each has a cube above it."""
    roofed = set()
    for row, column, level in cubes:
        while (level := level - 1) >= 0 and (row, column, level) not in cubes:
            roofed.add((row, column, level))
    enclosing = cubes | roofed
    return {
        place
        for hollow in pieces(roofed)
        if all(enclosing.issuperset(neighbours(inside)) for inside in hollow)
        for place in hollow
    }
