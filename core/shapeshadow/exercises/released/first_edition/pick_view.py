"""The dealer of Pick the view."""

from collections.abc import Iterator

from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.directions import VIEWS, Side, direction_of
from shapeshadow.solids.figures import Figure, upright_figure
from shapeshadow.solids.stacks import mirrored, stacks_from

from ...exhibits import Flat, Pictures
from ...kinds.lookalikes import four_of
from ...kinds.pick_view import ask_view
from ...question import OPTIONS, Question
from .shapes import TALLEST, any_footprint, any_outline, try_solid_with_view
from .sight import shows_every_top

_TRIES_FOR_A_SOLID = 150


def _outlines(level: int, rng: Rng) -> Iterator[Figure]:
    """Gives a view and a copy with one stack misjudged, each followed by its mirror image."""
    first = any_outline(4 if level == 2 else 3, TALLEST[level], rng)
    bars = list(first.bars)
    bars[rng.below(len(bars))] = rng.between(1, TALLEST[level])
    for figure in (first, upright_figure(tuple(bars))):
        yield from (figure, figure.mirrored())


def _footprints(level: int, rng: Rng) -> Iterator[Figure]:
    """Gives a top view turned round and mirrored, and then with one square more or fewer."""
    first = any_footprint(Size(3, 4 if level == 2 else 3), rng.between(1, 3), rng)
    turned = [first, first.mirrored(), first.upside_down(), first.mirrored().upside_down()]
    changed = (
        Figure(first.size, first.filled ^ {cell}) for cell in rng.shuffled(first.size.cells())
    )
    return filter(_could_be_pictured, (*turned, *changed))


def _could_be_pictured(top: Figure) -> bool:
    one_layer = stacks_from(top.size, lambda cell: int(cell in top.filled))
    return top.is_whole and shows_every_top(one_layer, "left")


def deal(level: int, side_from: Side, rng: Rng) -> Question | None:
    view = rng.choice(VIEWS[: 3 if level else 2])
    if not (figures := four_of((_footprints if view == "top" else _outlines)(level, rng), rng)):
        return None
    answer = rng.below(OPTIONS)
    tries = (
        try_solid_with_view(figures[answer], view, level, rng, is_pictured=True)
        for _ in range(_TRIES_FOR_A_SOLID)
    )
    if not (found := next(filter(None, tries), None)):
        return None
    solid = found if side_from == "left" else mirrored(found)
    if side_from == "right":
        figures = tuple(figure.mirrored() for figure in figures)
    options = tuple(Flat(figure, direction_of(view, side_from)) for figure in figures)
    return ask_view(
        Pictures.steep(solid, side_from), direction_of(view, side_from), options, answer
    )
