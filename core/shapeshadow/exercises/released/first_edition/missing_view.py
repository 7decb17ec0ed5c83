"""The dealer of The missing view."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import cubes_of
from shapeshadow.solids.directions import Side, View
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.solving.contradictions import contradiction
from shapeshadow.solids.stacks import Stacks
from shapeshadow.solids.views import views_of

from ...kinds.lookalikes import four_of
from ...kinds.missing_view import ask_missing_view
from ...question import OPTIONS, Question
from .shapes import TALLEST, any_footprint, any_outline, try_solid_with_view

_MISSING_AT_LEVEL: tuple[tuple[View, ...], ...] = (
    ("side",),
    ("front", "side"),
    ("front", "side", "top", "top"),
)
_TRIES_FOR_A_SOLID = 60
_MOST_CANDIDATES = 40


def _candidates(view: View, level: int, rng: Rng) -> Iterator[Figure]:
    """All have the same size and as many squares, because a fuller one would more likely fit."""
    if view == "top":
        gaps = rng.between(3, 4)
        while True:
            yield any_footprint(Size(3, 3), gaps, rng)
    width = 4 if level == 2 else 3
    yield (first := any_outline(width, TALLEST[level], rng))
    others = (any_outline(width, TALLEST[level], rng) for _ in range(_TRIES_FOR_A_SOLID))
    yield from (other for other in others if len(other.filled) == len(first.filled))


def _clashes(solid: Stacks, view: View, figure: Figure) -> bool:
    """Tells whether a figure, seen from the left, cannot go with the solid's two other views."""
    views = views_of(solid)
    if view == "top":
        return bool(contradiction(replace(views, top=figure.filled)))
    if view == "front":
        return bool(contradiction(replace(views, front=figure.bars)))
    return bool(contradiction(replace(views, side=figure.bars)))


def _solid_for(
    figures: tuple[Figure, ...], answer: int, view: View, level: int, rng: Rng
) -> Stacks | None:
    wrong = [figure for figure in figures if figure != figures[answer]]
    for _ in range(_TRIES_FOR_A_SOLID):
        solid = try_solid_with_view(figures[answer], view, level, rng, is_pictured=False)
        if solid and all(_clashes(solid, view, figure) for figure in wrong):
            return solid
    return None


def deal(level: int, side_from: Side, rng: Rng) -> Question | None:
    view, answer = rng.choice(_MISSING_AT_LEVEL[level]), rng.below(OPTIONS)
    figures = four_of(islice(_candidates(view, level, rng), _MOST_CANDIDATES), rng)
    if not (figures and (solid := _solid_for(figures, answer, view, level, rng))):
        return None
    return ask_missing_view(cubes_of(solid), view, figures, answer, side_from)
