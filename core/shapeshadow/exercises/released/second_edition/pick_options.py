"""The dealers of Pick the view and Pick the solid."""

from collections.abc import Iterator
from itertools import chain, islice

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cubes, box_around
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.six_views import figure_from

from ...exhibits import Flat, Pictures, ViewsOf
from ...kinds.lookalikes import four_of, with_cube_moved, with_mirror_images
from ...kinds.pick_solid import ask_solid
from ...kinds.pick_view import ask_view
from ...question import OPTIONS, Grade, Question
from .request import Request, Try
from .shapes import is_well_made, textbook_solid

_TRIES_FOR_A_LOOKALIKE = 40
_MOST_CANDIDATES = 16
_CUBES_IN_AN_OPTION: dict[Grade, tuple[int, int]] = {
    "easy": (6, 7),
    "medium": (8, 9),
    "hard": (7, 8),
}


def _lookalikes(solid: Cubes, request: Request, rng: Rng) -> Iterator[Cubes]:
    """Gives the solid, and then others in its box. Each is an earlier one with a cube moved."""
    found = [solid]
    yield solid
    for _ in range(_TRIES_FOR_A_LOOKALIKE):
        other = with_cube_moved(rng.choice(found), rng)
        is_alike = box_around(other) == box_around(solid) and other not in found
        if is_alike and is_well_made(other, request.grade == "hard"):
            found.append(other)
            yield other


def pick_view(request: Request, rng: Rng) -> Try:
    """Each option is the view of a solid that could have been the one in the picture."""
    is_easy = request.grade == "easy"
    sides: tuple[Direction, ...] = (request.side_from,) if is_easy else ("back", "left", "right")
    directions: tuple[Direction, ...] = ("front", *sides, "top")
    direction, answer = rng.choice(directions), rng.below(OPTIONS)
    most_pictures = 1 if is_easy and direction in request.camera().directions_seen else 2

    def attempt() -> Question | None:
        if not (first := textbook_solid(request.grade, rng)):
            return None
        if figure_from(direction, first).size == (2, 2):  # Too few figures have that size.
            return None
        found: dict[Figure, Pictures] = {}
        alike = map(with_mirror_images, _lookalikes(first, request, rng))
        for solid in islice(chain.from_iterable(alike), _MOST_CANDIDATES):
            figure = figure_from(direction, solid)
            if figure not in found and (pictures := request.pictures(solid, most_pictures)):
                found[figure] = pictures
            if len(found) == OPTIONS:
                break
        else:
            return None
        four = rng.shuffled(found.values())
        options = tuple(Flat.of(it.cubes, direction, request.style.lines) for it in four)
        return ask_view(four[answer], direction, options, answer)

    return attempt


def pick_solid(request: Request, rng: Rng) -> Try:
    """The solids have few cubes, so that four can be told apart on a phone."""

    def attempt() -> Question | None:
        first = textbook_solid(request.grade, rng, _CUBES_IN_AN_OPTION[request.grade])
        shown = next(filter(request.pictures, with_mirror_images(first) if first else ()), None)
        if not shown:
            return None
        pictures = filter(None, map(request.pictures, _lookalikes(shown, request, rng)))
        if not (options := four_of(pictures, rng, lambda it: FreeViews.of(it.cubes))):
            return None
        answer = rng.below(OPTIONS)
        views = ViewsOf(options[answer].cubes, request.style.lines)
        return ask_solid(views, options, answer, request.side_from)

    return attempt
