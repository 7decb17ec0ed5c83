"""The dealer of The missing view."""

from shapeshadow.kit.grid import Size, is_connected, neighbours
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cube, Cubes, in_corner
from shapeshadow.solids.directions import VIEWS, View
from shapeshadow.solids.figures import Figure, upright_figure
from shapeshadow.solids.free.views import FreeViews

from ...kinds.lookalikes import four_of
from ...kinds.missing_view import ask_missing_view
from ...question import OPTIONS, Grade, Question
from .request import Request, Try
from .shapes import is_well_made

_TRIES_FOR_FOUR_FIGURES = 80
_TRIES_FOR_A_SOLID = 40


def _any_figure(size: Size, squares: int, view: View, grade: Grade, rng: Rng) -> Figure | None:
    """Makes one try at a figure in one piece. At Hard, a front or side view overhangs."""
    if view != "top" and grade != "hard":
        bars = [size.rows, *[1] * (size.columns - 1)]
        while sum(bars) < squares:
            bars[rng.choice([n for n, bar in enumerate(bars) if bar < size.rows])] += 1
        return upright_figure(rng.shuffled(bars))
    cells = rng.shuffled(size.cells())[:squares]
    if not is_connected(cells) or (figure := Figure.around(cells)).size != size:
        return None
    stands = sum(row == size.rows - 1 for row, _ in cells) > 1
    return figure if view == "top" or (stands and figure.overhangs) else None


def _thin_solid(figure: Figure, view: View, may_overhang: bool, rng: Rng) -> Cubes:
    """Gives each square a cube beside that of a neighbour, or else one step nearer or further."""
    start, depth = max(figure.filled), 3 if view == "top" else rng.between(3, 4)
    depths, queue = {start: [rng.below(depth)]}, [start]
    for cell in queue:  # The loop also visits what it appends.
        for other in rng.shuffled(neighbours(cell)):
            if other in figure.filled and other not in depths:
                here = rng.choice(depths[cell])
                depths[other] = [here, max(0, min(here + rng.choice((-1, 0, 1)), depth - 1))]
                queue.append(other)
    cubes: set[Cube] = set()
    for (down, across), along in depths.items():
        up = figure.size.rows - 1 - down
        for at in along:
            places = {
                "front": (at, across, up),
                "side": (across, at, up),
                "top": (down, across, at),
            }
            row, column, level = places[view]
            cubes.update((row, column, z) for z in range(level if may_overhang else 0, level + 1))
    return in_corner(cubes)


def _with_peaks(top: Figure, rng: Rng) -> Cubes:
    """Makes one layer of cubes, with two or three taller stacks on it."""
    peaks = rng.choice(((3, 2), (3, 2), (3, 2, 2), (3, 3, 2), (2, 2)))
    cells = rng.shuffled(sorted(top.filled))
    heights = dict.fromkeys(cells, 1) | dict(zip(cells, peaks, strict=False))
    return frozenset((*cell, level) for cell in cells for level in range(heights[cell]))


def _rules_out(solid: Cubes, view: View, wrong: list[Figure]) -> bool:
    views = FreeViews.of(solid)
    return all(views.with_figure(view, figure).ruled_out() for figure in wrong)


def _four_figures(view: View, grade: Grade, rng: Rng) -> tuple[Figure, ...]:
    """They have one size and as many squares, because a fuller one would more likely fit."""
    size = Size(3, 3 if grade == "easy" else rng.between(3, 4))
    squares = size.columns + rng.between(2, 3 if grade == "easy" else 4)
    tries = (_any_figure(size, squares, view, grade, rng) for _ in range(_TRIES_FOR_FOUR_FIGURES))
    return four_of(filter(None, tries), rng)


def deal(request: Request, rng: Rng) -> Try:
    may_overhang = request.grade == "hard"
    view, answer = "side" if request.grade == "easy" else rng.choice(VIEWS), rng.below(OPTIONS)

    def solid_for(figure: Figure, figures: tuple[Figure, ...]) -> Cubes | None:
        wrong = [other for other in figures if other != figure]
        for _ in range(_TRIES_FOR_A_SOLID):
            if view == "top" and not may_overhang:
                solid = _with_peaks(figure, rng)
            else:
                solid = _thin_solid(figure, view, may_overhang, rng)
            if is_well_made(solid, may_overhang) and _rules_out(solid, view, wrong):
                return solid
        return None

    def attempt() -> Question | None:
        figures = _four_figures(view, request.grade, rng)
        if not (figures and (solid := solid_for(figures[answer], figures))):
            return None
        return ask_missing_view(solid, view, figures, answer, request.side_from)

    return attempt
