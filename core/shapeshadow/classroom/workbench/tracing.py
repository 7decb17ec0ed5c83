"""Views are copied from a book by tapping squares. A figure may lie anywhere on its grid."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from shapeshadow.exercises.grids import Cursor
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.cubes import LARGEST_BOX
from shapeshadow.solids.directions import View
from shapeshadow.solids.figures import Figure, upright_figure
from shapeshadow.solids.reading.free_views import read_upright
from shapeshadow.solids.reading.given_numbers import GapError, read_figure, read_rows
from shapeshadow.solids.reading.stack_views import read_bars
from shapeshadow.solids.stacks import LARGEST_SIDE, TALLEST_STACK

_Squares = frozenset[Cell]


class Tracing(NamedTuple):
    side: int = 4
    """Each grid has this many squares along a side, up to the largest that a solid allows."""
    shaded: frozenset[tuple[View, Cell]] = frozenset()
    """Each is a view and a square. Front and side count rows from the ground, so grids can grow."""
    cursor: Cursor = Cursor()
    is_free: bool = False
    """If this is true, cubes may overhang or float, so any square can be shaded alone."""
    wants_gap: bool = False
    """This is true if the last tap would have left a gap under a square, and so did nothing."""

    @property
    def sizes(self) -> dict[View, Size]:
        across = min(self.side, self._largest.columns)
        upright = Size(self.side, across)
        return {"front": upright, "side": upright, "top": Size(across, across)}

    @property
    def can_grow(self) -> bool:
        return self.side < self._largest.rows

    def is_shaded(self, view: View, cell: Cell) -> bool:
        return (view, self._place(view, cell)) in self.shaded

    def tapped(self, view: View, cell: Cell) -> "Tracing":
        """With stacks, a square is shaded with those below it, and only a top one is cleared."""
        level, column = place = self._place(view, cell)
        squares = self._squares(view)
        if view == "top" or self.is_free:
            return self._with(view, squares ^ {place})
        if {place, (level + 1, column)} <= squares:
            return self._replace(wants_gap=True)
        height = level if place in squares else level + 1
        others = frozenset(square for square in squares if square[1] != column)
        return self._with(view, others | {(n, column) for n in range(height)})

    def spelled(self, view: View) -> str:
        """Writes a view's shaded squares as the text that its field would hold."""
        if not (cells := self._cells(view)):
            return ""
        figure = Figure.around(cells)
        fits_stacks = figure.size.rows <= TALLEST_STACK and figure.size.columns <= LARGEST_SIDE
        if view == "top" or figure.overhangs or not fits_stacks:
            return "/".join(figure.spelled)
        return " ".join(map(str, figure.bars))

    def on_grid(self, view: View, figure: Figure, square: Cell) -> Cell:
        """Finds a square of the figure that was read from this view's grid."""
        (top, left), (row, column) = min(self._cells(view)), min(figure.filled)
        return square[0] + top - row, square[1] + left - column

    def over_a_gap(self, view: View) -> Cell | None:
        """Finds the first shaded square of an upright view's grid that has nothing under it."""
        grid = Figure(self.sizes[view], frozenset(self._cells(view)))
        return min(grid.overhangs, default=None)

    def following(self, typed: Mapping[str, str], top: _Squares | None) -> "Tracing":
        """Shades what was typed, as far as it can be read. `top` is the top view, if known."""
        tracing = self._replace(shaded=frozenset(), wants_gap=False)
        for view in ("front", "side"):
            with suppress(PuzzleError):
                tracing = tracing._with(view, self._upright(typed[view]).upside_down().filled)
        with suppress(PuzzleError):
            tracing = tracing._with("top", self._top(typed["top"]) if top is None else top)
        needed = max((max(cell) + 1 for _, cell in tracing.shaded), default=0)
        return tracing._replace(side=max(min(self.side, self._largest.rows), needed))

    @property
    def _largest(self) -> Size:
        if self.is_free:
            return Size(LARGEST_BOX, LARGEST_BOX)
        return Size(TALLEST_STACK, LARGEST_SIDE)

    def _upright(self, text: str) -> Figure:
        try:
            return read_upright(text) if self.is_free else upright_figure(read_bars(text))
        except GapError:
            return read_figure(text)

    def _top(self, text: str) -> _Squares:
        most = self._largest.columns
        return frozenset(
            (row, column)
            for row, digits in enumerate(read_rows(text)[:most])
            for column, digit in enumerate(digits[:most])
            if digit
        )

    def _place(self, view: View, cell: Cell) -> Cell:
        """Turns a square of the grid into its place in `shaded`, and back again."""
        return cell if view == "top" else (self.side - 1 - cell[0], cell[1])

    def _squares(self, view: View) -> _Squares:
        return frozenset(cell for its_view, cell in self.shaded if its_view == view)

    def _cells(self, view: View) -> list[Cell]:
        return [self._place(view, square) for square in self._squares(view)]

    def _with(self, view: View, squares: _Squares) -> "Tracing":
        others = {square for square in self.shaded if square[0] != view}
        shaded = frozenset(others | {(view, cell) for cell in squares})
        return self._replace(shaded=shaded, wants_gap=False)
