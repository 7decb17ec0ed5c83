"""Grows solids like a textbook's: few cubes, with arms, gaps and steps."""

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import (
    Box,
    Cubes,
    box_around,
    in_corner,
    neighbours,
    overhanging,
    places_in,
)
from shapeshadow.solids.facts import pieces

from ...question import Grade

_ROOMS: dict[Grade, tuple[Box, ...]] = {
    "easy": ((2, 3, 3), (3, 2, 3), (3, 3, 2), (2, 4, 2), (3, 3, 3)),
    "medium": ((3, 3, 3), (3, 4, 3), (4, 3, 3)),
    "hard": ((3, 3, 3), (3, 3, 3), (2, 4, 3), (3, 4, 3)),
}
_CUBES: dict[Grade, tuple[int, int]] = {"easy": (5, 7), "medium": (8, 11), "hard": (7, 10)}
_MOST_STEPS = 150
_FEWEST_ON_THE_GROUND = 3
_MOST_OVERHANGING = 3


def textbook_solid(grade: Grade, rng: Rng, cubes: tuple[int, int] | None = None) -> Cubes | None:
    """Makes one try at a solid. It has overhangs at Hard, and only there."""
    count, may_overhang = rng.between(*cubes or _CUBES[grade]), grade == "hard"
    solid = grown(count, rng.choice(_ROOMS[grade]), may_overhang, rng)
    return solid if len(solid) == count and is_well_made(solid, may_overhang) else None


def grown(count: int, room: Box, may_overhang: bool, rng: Rng) -> Cubes:
    """Adds one cube after another, often to the latest, and seldom where it would fill a nook."""
    places, cubes = set(places_in(room)), [(rng.below(room[0]), rng.below(room[1]), 0)]
    for _ in range(_MOST_STEPS):
        start = cubes[-1] if rng.chance(40) else rng.choice(cubes)
        row, column, level = place = rng.choice(neighbours(start))
        if place not in places or place in cubes:
            continue
        stands = level == 0 or (row, column, level - 1) in cubes
        fills_a_nook = sum(other in cubes for other in neighbours(place)) > 1
        if (stands or (may_overhang and rng.chance(50))) and (not fills_a_nook or rng.chance(35)):
            cubes.append(place)
        if len(cubes) == count:
            break
    return in_corner(cubes)


def is_well_made(solid: Cubes, has_overhangs: bool) -> bool:
    """A well-made solid is in one piece, is flat in no direction, and stands firmly."""
    return (
        min(box_around(solid)) > 1
        and bool(overhanging(solid)) == has_overhangs
        and _stands_firmly(solid)
        and len(pieces(solid)) == 1
    )


def _stands_firmly(solid: Cubes) -> bool:
    """Enough cubes are on the ground, and the solid's middle lies over them in both directions."""
    base = [cube for cube in solid if cube[2] == 0]

    def is_balanced(axis: int) -> bool:
        middle, under = sum(cube[axis] for cube in solid) / len(solid), [it[axis] for it in base]
        return min(under) - 0.4 < middle < max(under) + 0.4

    is_light_on_top = len(overhanging(solid)) <= _MOST_OVERHANGING
    return len(base) >= _FEWEST_ON_THE_GROUND and is_light_on_top and all(map(is_balanced, (0, 1)))
