"""Tells whether some pictures decide a solid, so that no other one looks the same."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from shapeshadow.kit.grid import Size

from ..cubes import STEPS, Cube, Cubes, box_around, neighbours, overhanging, propped_up
from .camera import Camera
from .faces import Face
from .mosaic import Mosaic
from .sight import shares_in_sight


def one_decides(cubes: Cubes, camera: Camera) -> bool:
    if _unseen(_deciding_places(cubes), cubes, camera):
        return False
    if _has_false_joint(cubes, _off_the_ground(cubes), camera):
        return False
    return not _could_have_more(cubes, [camera])


def two_decide(cubes: Cubes, first: Camera, second: Camera) -> bool:
    """Whatever one picture hides or leaves in doubt, the other must show."""
    if _unseen(_unseen(_deciding_places(cubes), cubes, first), cubes, second):
        return False
    for one, other in ((first, second), (second, first)):
        doubtful = cubes & _in_line_with_cubes(cubes, one)
        doubtful -= _unseen(doubtful, cubes, one)
        if _unseen(doubtful, cubes, other) or doubtful & _in_line_with_cubes(cubes, other):
            return False
        if _has_false_joint(cubes, _unseen(_off_the_ground(cubes), cubes, other), one):
            return False
    return not _could_have_more(cubes, [first, second])


# A dealer tries each turn of a few small solids, and so meets the same ones again and again.
@lru_cache(maxsize=2048)
def decides_without_ground(cubes: Cubes, camera: Camera) -> bool:
    """With no ground to go by, the picture must show a whole face of every cube."""
    return not (_has_false_joint(cubes, cubes, camera) or _unseen(cubes, cubes, camera, least=1))


def _deciding_places(cubes: Cubes) -> Cubes:
    """In stacks, these are each top cube and the place above it.

    A question with overhangs says that no cube is hidden. There they are the cubes, and the gaps
    under them.
    """
    if overhanging(cubes):
        return propped_up(cubes)
    rows, columns, levels = box_around(cubes)
    cells = Size(rows, columns).cells()
    heights = {cell: sum((*cell, z) in cubes for z in range(levels)) for cell in cells}
    return frozenset(
        (*cell, z)
        for cell, height in heights.items()
        for z in (height - 1, height)
        if 0 <= z < levels
    )


def _off_the_ground(cubes: Cubes) -> Cubes:
    """Finds the cubes that overhang, and those that stand on them."""
    return frozenset(it for it in cubes if any((*it[:2], z) not in cubes for z in range(it[2])))


def _unseen(places: Iterable[Cube], cubes: Cubes, camera: Camera, least: float = 0.5) -> Cubes:
    """Finds the places at which a cube does not, or would not, show that share of any face."""
    directions = camera.directions_seen[::-1]

    def is_seen(place: Cube) -> bool:
        faces = (Face(place, direction) for direction in directions)
        return any(share >= least for share in shares_in_sight(faces, cubes, camera))

    return frozenset(place for place in places if not is_seen(place))


def _steps_that_move_nothing(camera: Camera) -> list[Cube]:
    """An isometric camera looks along a cube's long diagonal, so the places on it look alike."""
    if any(abs(part) < 0.99 for part in camera.towards_eye):
        return []
    row, column, level = map(round, camera.towards_eye)
    return [(n * row, n * column, n * level) for n in (1, 2)]


def _in_line_with_cubes(cubes: Cubes, camera: Camera) -> Cubes:
    """Finds the places that look the same with a cube or without, since one lies just behind."""
    ground, steps = Size(*box_around(cubes)[:2]), _steps_that_move_nothing(camera)
    places = ((row + r, column + c, level + z) for row, column, level in cubes for r, c, z in steps)
    return frozenset(place for place in places if ground.holds(place[:2]))


def _could_have_more(cubes: Cubes, cameras: list[Camera]) -> bool:
    """Tells whether more cubes would leave the pictures as they are, by passing for others."""
    if not _steps_that_move_nothing(cameras[0]):
        return False
    mosaics = [Mosaic(cubes, camera) for camera in cameras]
    additions = _additions(cubes, cameras)
    return any(all(mosaic.stays_with(more) for mosaic in mosaics) for more in additions)


def _additions(cubes: Cubes, cameras: list[Camera]) -> Iterator[list[Cube]]:
    """A stack could be taller. With overhangs, a cube could hang in line with another."""
    if overhanging(cubes):
        in_line = {place for camera in cameras for place in _in_line_with_cubes(cubes, camera)}
        yield from ([it] for it in in_line - cubes if not cubes.isdisjoint(neighbours(it)))
        return
    rows, columns, levels = box_around(cubes)
    for cell in Size(rows, columns).cells():
        above = [(*cell, level) for level in range(levels + 1) if (*cell, level) not in cubes]
        yield from (above[: count + 1] for count in range(len(above)))


def _has_false_joint(cubes: Cubes, unplaced: Cubes, camera: Camera) -> bool:
    """Tells whether a cube whose depth is not plain seems to touch one that is far from it."""
    return any(
        (other := (row + r, column + c, level + z)) in cubes
        and (other in unplaced or (row, column, level) in unplaced)
        for r, c, z in (_steps_that_seem_joined(camera) if unplaced else ())
        for row, column, level in cubes
    )


@lru_cache(maxsize=8)
def _steps_that_seem_joined(camera: Camera) -> Cubes:
    return frozenset(
        (row + r, column + c, level + z)
        for row, column, level in _steps_that_move_nothing(camera)
        for r, c, z in (STEPS[direction] for direction in camera.directions_seen)
    )
