"""Random solids and figures, from which the first edition's questions are made."""

from collections.abc import Mapping

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.grid import Cell, Size, is_connected
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.directions import Side, View
from shapeshadow.solids.figures import Figure, upright_figure
from shapeshadow.solids.stacks import Stacks, mirrored, stack_heights, stacks_from
from shapeshadow.solids.views import views_of

from .sight import lowest_in_sight

TALLEST = (3, 3, 4)
"""This is the height of the tallest stack at each level."""

_PLANS = (
    (Size(2, 3), Size(3, 2), Size(2, 4), Size(4, 2), Size(3, 3)),
    (Size(3, 3),),
    (Size(3, 4), Size(4, 3)),
)
_RISES = (0, 0, 1, 1, 2)


def readable_solid(level: int, side_from: Side, rng: Rng) -> Stacks:
    """Deals a solid whose picture shows all of each top at the first level, and half at others."""
    size = rng.choice(_PLANS[level])

    def attempt() -> Stacks | None:
        heights: dict[Cell, int] = {}
        for cell in _nearest_first(size):
            lowest = lowest_in_sight(heights, cell, wholly=level == 0)
            height = lowest + rng.choice(_RISES)
            heights[cell] = height if height <= TALLEST[level] else lowest
        return _if_well_made(stacks_from(size, heights.__getitem__))

    solid = first_accepted(attempt)
    return solid if side_from == "left" else mirrored(solid)


def any_solid(level: int, rng: Rng) -> Stacks:
    """Deals a solid for a question with no picture, so any stack may stand behind a taller one."""
    size = rng.choice(_PLANS[level])
    heights = (0, 0, 1, *range(1, TALLEST[level] + 1))
    return first_accepted(lambda: _if_well_made(stacks_from(size, lambda _: rng.choice(heights))))


def try_solid_with_view(
    figure: Figure, view: View, level: int, rng: Rng, is_pictured: bool
) -> Stacks | None:
    """Makes one try at a solid that has this view, with its side seen from the left."""
    size, limits = _limits(figure, view, level, is_pictured and level == 0, rng)
    heights: dict[Cell, int] = {}
    for cell in _nearest_first(size):
        floor, cap = limits[cell]
        lowest = max(floor, lowest_in_sight(heights, cell, wholly=False) if is_pictured else 0)
        if lowest > cap:
            return None
        heights[cell] = min(cap, lowest + rng.choice(_RISES))
    return _if_well_made(stacks_from(size, heights.__getitem__))


def _limits(
    figure: Figure, view: View, level: int, is_shallow: bool, rng: Rng
) -> tuple[Size, Mapping[Cell, tuple[int, int]]]:
    """Chooses a plan, and the least and greatest height for each of its squares."""
    if view == "top":
        cells = figure.size.cells()
        return figure.size, {
            c: (1, TALLEST[level]) if c in figure.filled else (0, 0) for c in cells
        }
    depth, limits = 2 if is_shallow else 3, {}
    for line, bar in enumerate(figure.bars):
        peak = rng.below(depth)
        for step in range(depth):
            cell = (step, line) if view == "front" else (line, step)
            limits[cell] = (bar if step == peak else 0), bar
    lines = figure.size.columns
    return Size(depth, lines) if view == "front" else Size(lines, depth), limits


def _nearest_first(size: Size) -> list[Cell]:
    return sorted(size.cells(), key=lambda cell: cell[1] - cell[0])


def is_well_made(solid: Stacks) -> bool:
    """A well-made solid is in one piece, has no empty line, and is neither flat nor a box."""
    views, heights = views_of(solid), {height for row in solid for height in row}
    has_empty_line = 0 in views.front or 0 in views.side
    has_relief = len(heights) > 1 and max(heights) > 1
    return has_relief and not has_empty_line and is_connected(stack_heights(solid))


def _if_well_made(solid: Stacks) -> Stacks | None:
    return solid if is_well_made(solid) else None


def any_outline(width: int, height: int, rng: Rng) -> Figure:
    """Deals a front or side view of just this size."""
    bars = [height, *(rng.between(1, height) for _ in range(width - 1))]
    return upright_figure(rng.shuffled(bars))


def any_footprint(size: Size, gaps: int, rng: Rng) -> Figure:
    """Deals a top view of just this size, in one piece."""

    def attempt() -> Figure | None:
        figure = Figure(size, frozenset(rng.shuffled(size.cells())[gaps:]))
        return figure if figure.is_whole else None

    return first_accepted(attempt)
