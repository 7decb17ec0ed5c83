"""The plan, with front bars above its columns and side bars beside its rows."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.views import Line, Solid, Views, block_count, lines_through, views_of
from shapeshadow.ui.icons import icon, mark
from shapeshadow.ui.markup import Markup, el, numbers, svg
from shapeshadow.ui.widgets import BOARD_KEYS, grid_square, square_grid, unseen

from ..puzzle import Clues
from ..words import bar_label, square_label, top_label

_LARGEST_ROOMY_PLAN = 4


@dataclass(frozen=True)
class PlanView:
    clues: Clues
    solid: Solid
    cursor: Cell
    lit: frozenset[Hashable] = frozenset()
    """The lines and the square that a hint points at."""
    answer: Solid | None = None
    """Given only after a loss."""
    checked: bool = True
    """False where the views simply follow the solid, so ticks would mean nothing."""

    def draw(self) -> Markup:
        size, built = self.clues.views.size, views_of(self.solid)
        return el(
            "div.plan",
            self._bars("front", built),
            self._bars("side", built),
            self._top(built),
            self._totals(),
            self._block_count(),
            el("span.sum-sign", "Σ", aria_hidden=True) if self.clues.totals else None,
            square_grid(size, "Plan", self._square, "plan-squares"),
            cls=numbers(rows=size.rows, cols=size.columns),
            data_dense=max(size) > _LARGEST_ROOMY_PLAN,
            data_totals=bool(self.clues.totals),
            data_keys=BOARD_KEYS,
        )

    def _heading(self, view: str, agrees: bool) -> Markup:
        return _heading(view, agrees if self.checked else None)

    def _bars(self, view: str, built: Views) -> list[Markup]:
        wanted, under_cursor = self.clues.views.bars, lines_through(self.cursor)
        lines = [line for line in wanted if line.view == view]
        bars = (
            _bar(
                line,
                (wanted[line], built.bars[line], self.clues.tallest),
                "lit" if line in self.lit else "crossed" if line in under_cursor else "",
                self.checked,
            )
            for line in lines
        )
        return [
            self._heading(view, all(wanted[line] == built.bars[line] for line in lines)),
            el("div", bars, cls=f"bars {view}-bars", role="group", aria_label=f"{view} view"),
        ]

    def _top(self, built: Views) -> list[Markup]:
        views = self.clues.views
        if views.top is None:
            return []
        return [self._heading("top", views.top == built.top), _top_view(views)]

    def _totals(self) -> list[Markup]:
        def total(line: Line) -> Markup:
            return _total(line, totals[line], sum(line.heights(self.solid)), line in self.lit)

        totals = self.clues.totals
        return [
            el(
                "div",
                (total(line) for line in totals if line.kind == kind),
                cls=f"totals {kind}-totals",
                role="group",
                aria_label=f"{kind} totals",
            )
            for kind in ("column", "row")
            if totals
        ]

    def _block_count(self) -> Markup | None:
        wanted, built = self.clues.blocks, block_count(self.solid)
        if wanted is None:
            return None
        return el("p.view-name.block-count", f"Blocks {built} of {wanted}", mark(built == wanted))

    def _square(self, cell: Cell) -> Markup:
        row, column = cell
        built, top = self.solid[row][column], self.clues.views.top
        label = square_label(self.clues, self.solid, cell)
        shown = built if self.answer is None else self.answer[row][column]
        flags = (
            "lit" if cell in self.lit else "",
            "disagrees" if top is not None and (cell in top) != bool(shown) else "",
            "vacant" if self.clues.mode != "classic" and top and cell not in top else "",
        )
        if self.answer is not None:
            label += f", answer {shown}"
        return _square(
            cell, label, cell == self.cursor, (shown, built), " ".join(filter(None, flags))
        )


# A move changes a few of these parts, so remembering them makes a redraw several times quicker.
@lru_cache(maxsize=256)
def _square(cell: Cell, label: str, is_cursor: bool, heights: tuple[int, int], cls: str) -> Markup:
    shown, built = heights
    return grid_square(
        cell,
        label,
        is_cursor,
        el("span.stack", shown or None, aria_hidden=True),
        icon("cross") if "disagrees" in cls else None,
        el("small.yours", data_built=built, aria_hidden=True) if shown != built else None,
        cls=cls,
        data_height=shown,
    )


@lru_cache(maxsize=128)
def _bar(line: Line, heights: tuple[int, int, int], cls: str, checked: bool) -> Markup:
    wanted, built, tallest = heights
    pips = (el("i.solid" if level < wanted else "i") for level in range(tallest))
    return el(
        "div.bar",
        el("span.reading", wanted, mark(wanted == built) if checked else None),
        el("span.pips", pips),
        cls=cls,
        role="img",
        aria_label=bar_label(line, wanted, built),
        data_press=True,
        data_bar=line.kind,
        data_line=line.number,
    )


@lru_cache(maxsize=64)
def _total(line: Line, wanted: int, built: int, lit: bool) -> Markup:
    label = f"Total of {bar_label(line, wanted, built).lower()}"
    cls = "lit" if lit else ""
    return el("div.total", wanted, mark(wanted == built), cls=cls, role="img", aria_label=label)


@lru_cache(maxsize=9)
def _heading(view: str, agrees: bool | None) -> Markup:
    verdict = agrees is not None and (mark(agrees), unseen(" matches" if agrees else " differs"))
    return el("p.view-name", view.capitalize(), verdict, cls=f"{view}-name")


@lru_cache(maxsize=2)
def _top_view(views: Views) -> Markup:
    def pips(filled: bool) -> Markup:
        cells = (cell for cell in views.size.cells() if (cell in views.caps) == filled)
        path = "".join(f"M{10 * column + 1} {10 * row + 1}h8v8h-8z" for row, column in cells)
        return el("path.solid" if filled else "path", d=path)

    box = f"0 0 {10 * views.size.columns} {10 * views.size.rows}"
    return svg(box, pips(filled=True), pips(filled=False), cls="top-view", label=top_label(views))
