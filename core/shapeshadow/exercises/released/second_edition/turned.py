"""The dealer of The same solid, turned."""

from itertools import product
from typing import TypeAlias

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import (
    QUARTER_TURNS,
    Cubes,
    QuarterTurn,
    box_around,
    mirrored,
    turned,
    turns,
)
from shapeshadow.solids.facts import pieces

from ...exhibits import Pictures
from ...kinds.lookalikes import with_cube_moved
from ...kinds.turned import ask_turned
from ...question import OPTIONS, Grade, Question
from .request import Request, Try
from .shapes import grown

_Route: TypeAlias = tuple[QuarterTurn, ...]

_UPRIGHT = 2
_ABOUT_ONE_AXIS: list[_Route] = [
    *((turn,) for turn in QUARTER_TURNS),
    *((turn, turn) for turn in QUARTER_TURNS[::2]),
]
_ROUTES: dict[Grade, list[_Route]] = {
    "easy": [route for route in _ABOUT_ONE_AXIS if route[0].axis == _UPRIGHT],
    "medium": _ABOUT_ONE_AXIS,
    "hard": [
        (one, other) for one, other in product(QUARTER_TURNS, repeat=2) if one.axis != other.axis
    ],
}
_CUBES: dict[Grade, tuple[int, int]] = {"easy": (5, 6), "medium": (7, 7), "hard": (7, 8)}
_ROOM = (3, 3, 3)


def _any_solid(count: int, rng: Rng) -> Cubes:
    def attempt() -> Cubes | None:
        solid = grown(count, _ROOM, True, rng)
        return solid if len(solid) == count and min(box_around(solid)) > 1 else None

    return first_accepted(attempt)


def _near_miss(solid: Cubes, rng: Rng) -> Cubes:
    def attempt() -> Cubes | None:
        other = with_cube_moved(solid, rng)
        return other if len(pieces(other)) == 1 else None

    return first_accepted(attempt)


def _family(grade: Grade, rng: Rng) -> list[Cubes]:
    """Makes four solids. Above Easy they are alike, and at Hard two mirror the other two."""
    count = rng.between(*_CUBES[grade])
    if grade == "easy":
        return [_any_solid(count, rng) for _ in range(OPTIONS)]
    first = _any_solid(count, rng)
    if grade == "medium":
        return [_near_miss(first, rng) for _ in range(OPTIONS)]
    near = _near_miss(first, rng)
    return [first, near, mirrored(first), mirrored(near)]


def _ways_to_stand(family: tuple[Cubes, ...], grade: Grade) -> list[list[Cubes]]:
    """Lists each solid's turns, if no turn takes one to another, nor a mirror below Hard."""
    ways: list[list[Cubes]] = []
    for solid in family:
        alike = [solid] if grade == "hard" else [solid, mirrored(solid)]
        if any(it in earlier for earlier in ways for it in alike):
            return []
        ways.append(turns(solid))
    return ways


def deal(request: Request, rng: Rng) -> Try:
    answer = rng.below(OPTIONS)

    def stood_up(ways: list[Cubes]) -> Pictures | None:
        return next(filter(None, map(request.loose_picture, rng.shuffled(ways))), None)

    def attempt() -> Question | None:
        ways = _ways_to_stand(rng.shuffled(_family(request.grade, rng)), request.grade)
        options = tuple(filter(None, map(stood_up, ways)))
        if len(options) < OPTIONS:
            return None
        goal = options[answer].cubes
        shortcuts = [(), *_ABOUT_ONE_AXIS] if request.grade == "hard" else [()]
        too_near = {turned(goal, *shortcut) for shortcut in shortcuts}
        for route in rng.shuffled(_ROUTES[request.grade]):
            start = turned(goal, *(turn._replace(way=-turn.way) for turn in reversed(route)))
            if start not in too_near and (given := request.loose_picture(start)):
                return ask_turned(given, options, route)
        return None

    return attempt
