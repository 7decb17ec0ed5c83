"""Dealers of the questions that give views. No picture is needed, so any cube may be hidden."""

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cubes, box_around, cubes_of, stacks_of
from shapeshadow.solids.directions import View
from shapeshadow.solids.free.answer import FreeAnswer, solve_free
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.views import Views, views_of

from ...exhibits import SharedViews
from ...kinds.build import ask_to_build
from ...kinds.fewest_most import ask_range, ask_range_between
from ...kinds.shared import JOINED_FREELY
from ...question import Question
from .request import Request, Try
from .shapes import textbook_solid

_MOST_FREE_CUBES = 13


def _stack_views(solid: Cubes) -> Views:
    stacks = stacks_of(solid, box_around(solid))
    assert stacks, "it overhangs"
    return views_of(stacks)


def _shows_an_overhang(views: FreeViews) -> bool:
    return any(figure.overhangs for figure in (views.front, views.side) if figure)


def build(request: Request, rng: Rng) -> Try:
    def any_that_fits() -> Question | None:
        if not (solid := textbook_solid(request.grade, rng)):
            return None
        if request.grade == "hard" and not _shows_an_overhang(
            FreeViews.of(solid, side_from=request.side_from)
        ):
            return None
        return ask_to_build(solid, request.side_from)

    def with_the_fewest() -> Question | None:
        if not (solid := textbook_solid("medium", rng, cubes=(9, 13))):
            return None
        conditions = Conditions(_stack_views(solid))
        fewest, most = conditions.fewest_and_most
        if most - fewest < 2:
            return None
        return ask_to_build(cubes_of(conditions.solid(0)), request.side_from, is_fewest=True)

    return with_the_fewest if request.grade == "hard" and rng.chance(40) else any_that_fits


def fewest_most(request: Request, rng: Rng) -> Try:
    missing: View = rng.choice(("front", "front", "side", "side", "top"))

    def of_stacks() -> Question | None:
        is_easy = request.grade == "easy"
        if not (solid := textbook_solid(request.grade, rng, (6, 9) if is_easy else (7, 11))):
            return None
        views = _stack_views(solid) if is_easy else _stack_views(solid).without(missing)
        question = ask_range(Conditions(views, joined=True), request.side_from)
        return question if question.answer[0] < question.answer[1] else None

    def with_overhangs() -> Question | None:
        if not (solid := textbook_solid("hard", rng)) or max(box_around(solid)) > 3:
            return None
        views = FreeViews.of(solid, side_from=request.side_from)
        largest = views.allowed()
        if len(largest) > _MOST_FREE_CUBES or not _shows_an_overhang(views):
            return None
        found = solve_free(views, joined=True)
        assert isinstance(found, FreeAnswer)
        if found.largest != largest or found.smallest == largest:
            return None
        return ask_range_between(found.smallest, largest, SharedViews(views), JOINED_FREELY)

    return with_overhangs if request.grade == "hard" else of_stacks
