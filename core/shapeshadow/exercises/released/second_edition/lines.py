"""The dealer of Draw the lines. A part is a box with steps and slots cut from above."""

from dataclasses import replace

from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import (
    STEPS,
    Box,
    Cube,
    Cubes,
    box_around,
    mirrored,
    neighbours,
    places_in,
)
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.facts import pieces
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.solids.seeing.sight import shares_in_sight

from ...kinds.lines import ask_lines
from ...question import DASHED_LINE, NO_LINE, Grade, Question
from .request import Request, Try

_BOXES: dict[Grade, tuple[Box, ...]] = {
    "easy": ((2, 3, 2), (3, 3, 2), (2, 4, 2), (2, 3, 3), (3, 3, 3), (2, 4, 3)),
    "medium": ((3, 3, 3), (3, 4, 3), (2, 4, 3), (3, 4, 2)),
    "hard": ((3, 3, 3), (3, 4, 3), (3, 4, 3), (2, 4, 3), (3, 4, 2)),
}
_CUTS: dict[Grade, tuple[int, int]] = {"easy": (2, 2), "medium": (2, 3), "hard": (2, 3)}
_MEETING: dict[Direction, tuple[Direction, ...]] = {
    "front": ("left", "right"),
    "top": ("left", "right", "front", "back"),
}
_AROUND_AN_EDGE = [(STEPS[one], STEPS[other]) for one in _MEETING for other in _MEETING[one]]


def _cut(box: Box, rng: Rng) -> set[Cube]:
    """Chooses a smaller box to cut away. It is open at the top, and at one side or more."""
    rows, columns, levels = box
    depth, width = rng.between(1, rows), rng.between(1, columns - 1)
    if rng.chance(50):
        depth, width = rng.between(1, rows - 1), rng.between(1, columns)
    back, left = rng.choice((0, rows - depth)), rng.between(0, columns - width)
    if rng.chance(40):
        back, left = rng.between(0, rows - depth), rng.choice((0, columns - width))
    floor = rng.below(levels)
    cells = Size(depth, width).cells()
    return {(back + r, left + c, level) for r, c in cells for level in range(floor, levels)}


def _stepped_part(grade: Grade, rng: Rng) -> Cubes | None:
    box = rng.choice(_BOXES[grade])
    cuts = [_cut(box, rng) for _ in range(rng.between(*_CUTS[grade]))]
    part = frozenset(places_in(box)).difference(*cuts)
    fills_the_box = all({cube[axis] for cube in part} == set(range(box[axis])) for axis in range(3))
    if not (fills_the_box and len(pieces(part)) == 1 and _is_sound(part)):
        return None
    # A part shows more of its shape with its heavier end at the back.
    is_front_heavy = 2 * sum(row for row, _, _ in part) > (box[0] - 1) * len(part)
    return mirrored(part, 0) if is_front_heavy else part


def _is_sound(part: Cubes) -> bool:
    """No two blocks of a real part touch along an edge alone."""
    return not any(
        (row + a + d, column + b + e, level + c + f) in part
        and (row + a, column + b, level + c) not in part
        and (row + d, column + e, level + f) not in part
        for row, column, level in part
        for (a, b, c), (d, e, f) in _AROUND_AN_EDGE
    )


def _tunnel(part: Cubes, request: Request, rng: Rng) -> Cubes | None:
    """Chooses a line of cubes that has walls all round, and a mouth in full sight."""
    camera = request.camera()
    direction, start = rng.choice(camera.directions_seen), rng.choice(sorted(part))
    one, other = across = [axis for axis, step in enumerate(STEPS[direction]) if not step]

    def has_walls(cube: Cube) -> bool:
        beside = (it for it in neighbours(cube) if (it[one], it[other]) != (cube[one], cube[other]))
        return all(place in part or place[2] < 0 for place in beside)

    if not has_walls(start):  # Most tries end here, which spares them finding the whole line.
        return None
    line = frozenset(it for it in part if (it[one], it[other]) == (start[one], start[other]))
    if not all(map(has_walls, line)) or len(pieces(line)) > 1:
        return None
    mouths = shares_in_sight((Face(cube, direction) for cube in line), part, camera)
    if 1 not in mouths:
        return None
    # In an isometric picture, a mouth that is set back can seem to be part of a nearer face.
    (axis,), box = set(range(3)) - set(across), box_around(part)
    end = box[axis] - 1 if STEPS[direction][axis] > 0 else 0
    return (
        line if request.style.picture == "oblique" or any(it[axis] == end for it in line) else None
    )


def _drilled(part: Cubes, request: Request, rng: Rng) -> Cubes | None:
    drilled = (part - it for it in filter(None, (_tunnel(part, request, rng) for _ in range(10))))
    return next((it for it in drilled if _is_sound(it) and len(pieces(it)) == 1), None)


def deal(request: Request, rng: Rng) -> Try:
    grade, has_tunnel = request.grade, request.grade == "hard"
    sides: tuple[Direction, ...] = (
        (request.side_from,) if grade == "easy" else ("back", "left", "right")
    )
    direction: Direction = rng.choice(("front", "top", "front", "top", *sides))

    def attempt() -> Question | None:
        if not (stepped := _stepped_part(grade, rng)):
            return None
        if not (part := _drilled(stepped, request, rng) if has_tunnel else stepped):
            return None
        if not (pictures := request.pictures(stepped, 1 if grade == "easy" else 2)):
            return None
        given = replace(pictures, cubes=part, finish="block")
        inside = ask_lines(given, direction, True, has_tunnel)
        if len(inside.answer) - inside.answer.count(NO_LINE) < 2:
            return None
        if has_tunnel and DASHED_LINE not in inside.answer:
            return None
        return ask_lines(given, direction, False, has_tunnel) if grade == "medium" else inside

    return attempt
