"""Wrong options look like the right one. Released codes rely on how they are drawn by lot."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import (
    Cube,
    Cubes,
    box_around,
    in_corner,
    mirrored,
    neighbours,
    overhanging,
    places_in,
)
from shapeshadow.solids.facts import pieces
from shapeshadow.text import Message

from ..question import OPTIONS

T = TypeVar("T")

TRIES = 120
MOST_CUBES_IN_AN_OPTION = 16
NEEDS_FEW_CUBES = Message(
    "It needs a few joined cubes, {most} at most, that one picture shows in full.",
    most=MOST_CUBES_IN_AN_OPTION,
)
NEEDS_LOOKALIKES = Message("It needs joined cubes, and a view that has three wrong lookalikes.")


def lookalikes(solid: Cubes, rng: Rng) -> Iterator[Cubes]:
    """Each is an earlier one with a cube moved. Later on, one may have a cube added instead."""
    found, may_overhang, parts = [solid], bool(overhanging(solid)), len(pieces(solid))
    for tried in range(TRIES):
        start = rng.choice(found)
        if tried < TRIES // 2:
            other = with_cube_moved(start, rng)
        else:
            other = in_corner(start | {rng.choice(neighbours(rng.choice(sorted(start))))})
        is_alike = len(pieces(other)) <= parts and (may_overhang or not overhanging(other))
        if is_alike and other not in found:
            found.append(other)
            yield other


def with_cube_moved(solid: Cubes, rng: Rng) -> Cubes:
    """Moves one cube to a free place beside another, in the same box. The solid may fall apart."""
    cubes = sorted(solid)
    gone = rng.choice(cubes)
    beside = {place for cube in cubes if cube != gone for place in neighbours(cube)}
    free: list[Cube] = [
        it for it in places_in(box_around(solid)) if it in beside and it not in solid
    ]
    return in_corner(solid - {gone} | {rng.choice(free)}) if free else solid


def with_mirror_images(solid: Cubes) -> tuple[Cubes, ...]:
    """Their views are students' usual slips: the other side, or the top view turned round."""
    return solid, mirrored(solid), mirrored(solid, 0), mirrored(mirrored(solid), 0)


def four_of(
    candidates: Iterable[T], rng: Rng, key: Callable[[T], Hashable] = lambda it: it
) -> tuple[T, ...]:
    """Shuffles the first four candidates that differ in their keys. It gives none if too few do."""
    different: dict[Hashable, T] = {}
    for candidate in candidates:
        different.setdefault(key(candidate), candidate)
        if len(different) == OPTIONS:
            return rng.shuffled(different.values())
    return ()
