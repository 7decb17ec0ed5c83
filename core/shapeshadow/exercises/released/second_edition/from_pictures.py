"""Dealers of the questions that show one solid, and are answered with numbers or on a grid."""

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.facts import painted_faces

from ...exhibits import Pictures, Plans
from ...kinds.count import ask_count, ask_for_box
from ...kinds.draw_views import ask_views
from ...kinds.plan import ask_plan
from ...kinds.surface import ask_area, ask_painted
from ...question import Question
from .request import Request, Try
from .shapes import textbook_solid

_CUBES_THAT_HIDE_OTHERS = (10, 14)


def _pictures(solid: Cubes | None, request: Request, most: int = 2) -> Pictures | None:
    return request.pictures(solid, 1 if request.grade == "easy" else most) if solid else None


def _pictured(request: Request, rng: Rng, most: int = 2) -> Pictures | None:
    return _pictures(textbook_solid(request.grade, rng), request, most)


def count(request: Request, rng: Rng) -> Try:
    def attempt() -> Question | None:
        is_medium = request.grade == "medium"
        solid = textbook_solid(request.grade, rng, _CUBES_THAT_HIDE_OTHERS if is_medium else None)
        if not (given := _pictures(solid, request)):
            return None
        if request.grade == "hard":
            return ask_for_box(given)
        hides_enough = request.grade == "easy" or given.buried
        return ask_count(given) if hides_enough else None

    return attempt


def plan(request: Request, rng: Rng) -> Try:
    return lambda: ask_plan(given) if (given := _pictured(request, rng)) else None


def draw_views(request: Request, rng: Rng) -> Try:
    """The three grids leave room for only one picture."""

    def from_picture() -> Question | None:
        given = _pictured(request, rng, most=1)
        return ask_views(given, request.side_from) if given else None

    def from_plan() -> Question | None:
        solid = textbook_solid(request.grade, rng)
        return ask_views(Plans(solid), request.side_from) if solid else None

    return from_plan if request.grade == "medium" and rng.chance(40) else from_picture


def surface(request: Request, rng: Rng) -> Try:
    with_base = request.grade == "easy" or rng.chance(50)

    def attempt() -> Question | None:
        if not (given := _pictured(request, rng)):
            return None
        if request.grade != "hard":
            return ask_area(given, with_base)
        counts = sorted(set(painted_faces(given.cubes, with_base).values()) - {0})
        return ask_painted(given, with_base, rng.choice(counts))

    return attempt
