"""Dealers of the questions that are answered with numbers or on a grid."""

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import cubes_of
from shapeshadow.solids.directions import Side
from shapeshadow.solids.facts import painted_faces
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.views import views_of

from ...exhibits import Pictures, Plans
from ...kinds.count import ask_count, ask_for_box
from ...kinds.draw_views import ask_views
from ...kinds.fewest_most import ask_range
from ...kinds.plan import ask_plan
from ...kinds.surface import ask_area, ask_painted
from ...question import Question
from .shapes import any_solid, readable_solid


def count(level: int, side_from: Side, rng: Rng) -> Question | None:
    given = Pictures.steep(readable_solid(level, side_from, rng), side_from)
    if level == 2:
        return ask_for_box(given)
    return ask_count(given) if len(given.buried) >= level else None


def draw_views(level: int, side_from: Side, rng: Rng) -> Question:
    if level == 2:
        return ask_views(Plans(cubes_of(any_solid(level, rng))), side_from)
    return ask_views(Pictures.steep(readable_solid(level, side_from, rng), side_from), side_from)


def plan(level: int, side_from: Side, rng: Rng) -> Question:
    return ask_plan(Pictures.steep(readable_solid(level, side_from, rng), side_from))


def fewest_most(level: int, side_from: Side, rng: Rng) -> Question | None:
    views = views_of(any_solid(min(level, 1), rng))
    if level:
        views = views.without("top" if level == 2 else rng.choice(("front", "side")))
    question = ask_range(Conditions(views, joined=True), side_from)
    return question if question.answer[0] < question.answer[1] else None


def surface(level: int, side_from: Side, rng: Rng) -> Question:
    solid, with_base = readable_solid(min(level, 1), side_from, rng), level == 0 or rng.chance(50)
    if level < 2:
        return ask_area(Pictures.steep(solid, side_from), with_base)
    faces = rng.choice(sorted(set(painted_faces(cubes_of(solid), with_base).values()) - {0}))
    return ask_painted(Pictures.steep(solid, side_from), with_base, faces)
