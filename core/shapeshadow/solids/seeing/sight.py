"""What a picture shows of a solid, and what it hides."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from math import floor

from ..cubes import Cube, Cubes, box_around
from ..directions import Direction
from .camera import Camera, Point
from .faces import CORNERS, Face, visible_runs

_SAMPLES = [
    ((across + u) / 3, (along + v) / 3)
    for across, along in product(range(3), repeat=2)
    for u, v in ((0.5, 0.2), (0.8, 0.5), (0.5, 0.8), (0.2, 0.5))
]
"""These places are spread evenly over a face. Either diagonal has just half of them on each side,
so the shares of an isometric picture come out exactly."""
_USUAL_REACH = 3
"""Lines of sight are worked out at least this far, so that all small solids share one cache."""


def buried_cubes(cubes: Cubes, cameras: Iterable[Camera]) -> Cubes:
    """Finds the cubes that have another against each face that the cameras could show."""
    return cubes.difference(*(run.cubes for it in cameras for run in visible_runs(cubes, it)))


def shares_in_sight(faces: Iterable[Face], cubes: Cubes, camera: Camera) -> Iterator[float]:
    """Estimates how much of each face no cube hides, from 0 to 1."""
    reach = max(_USUAL_REACH + 1, *box_around(cubes))
    for (row, column, level), direction in faces:
        steps = _steps_to_eye(camera, direction, reach)
        if len(cubes) < len(steps):
            around = steps.intersection([(r - row, c - column, z - level) for r, c, z in cubes])
        else:
            around = frozenset(
                [(r, c, z) for r, c, z in steps if (row + r, column + c, level + z) in cubes]
            )
        yield _share_in_sight(around, camera, direction, reach) if around else 1


@lru_cache(maxsize=1024)
def _share_in_sight(in_the_way: Cubes, camera: Camera, direction: Direction, reach: int) -> float:
    paths = _paths_to_eye(camera, direction, reach).items()
    return sum(n for path, n in paths if in_the_way.isdisjoint(path)) / len(_SAMPLES)


@lru_cache(maxsize=32)
def _steps_to_eye(camera: Camera, direction: Direction, reach: int) -> Cubes:
    """Finds every place at which a cube could hide some of that face of the cube (0, 0, 0)."""
    return frozenset().union(*_paths_to_eye(camera, direction, reach))


@lru_cache(maxsize=32)
def _paths_to_eye(camera: Camera, direction: Direction, reach: int) -> Counter[tuple[Cube, ...]]:
    """Counts the samples on a face of the cube (0, 0, 0) by the places between them and the eye."""
    corner, one_way, _, other_way = CORNERS[direction]
    axes = list(zip(corner, one_way, other_way, strict=True))
    starts = ([at + u * (a - at) + v * (b - at) for at, a, b in axes] for u, v in _SAMPLES)
    return Counter(_places_passed(start, camera.towards_eye, reach) for start in starts)


def _places_passed(start: list[float], step: Point, reach: int) -> tuple[Cube, ...]:
    """Lists the places that a line passes through, until it has left a box of size `reach`."""
    crossings = {
        round((wall - at) / pace, 9)
        for at, pace in zip(start, step, strict=True)
        if pace
        for wall in range(-reach - 1, reach + 3)
    }
    times = sorted({0, reach + 1} | {time for time in crossings if 0 < time < reach + 1})
    places = []
    for enter, leave in pairwise(times):
        midway = (at + pace * (enter + leave) / 2 for at, pace in zip(start, step, strict=True))
        row, column, level = map(floor, midway)
        places.append((row, column, level))
    return tuple(places)
