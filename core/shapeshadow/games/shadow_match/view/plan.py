"""Draws the plan, with its clues around it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.directions import View
from shapeshadow.solids.stacks import Stacks, block_count, height_at
from shapeshadow.solids.views import Line, Views, lines_through, views_of
from shapeshadow.text import Label
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import BOARD_KEYS, square_grid

from ..hints import Hint
from ..puzzle import Clues
from . import clues as draw
from .clues import Reading, Verdict
from .squares import Callout, Square, draw_square

_LARGEST_ROOMY_PLAN = 4


class PlanView(NamedTuple):
    clues: Clues
    solid: Stacks
    cursor: Cell
    hint: Hint | None = None
    answer: Stacks | None = None
    """The answer is given only after a loss."""
    notes: Mapping[Cell, tuple[int, ...]] = MappingProxyType({})
    just_changed: Cell | None = None
    """The best route's latest move changed this square."""
    has_chosen: bool = False
    """If true, the player put the cursor where it is."""
    callout: Callout | None = None

    @property
    def is_dense(self) -> bool:
        return max(self.clues.views.size) > _LARGEST_ROOMY_PLAN

    def draw(self) -> Markup:
        size, built = self.clues.views.size, views_of(self.solid)
        return el(
            "div.plan.drawn",
            self._bars("front", built),
            self._bars("side", built),
            self._top(built),
            self._totals(),
            self._block_count(),
            square_grid(size, Label("of a solid", "Plan"), self._square, "plan-squares"),
            cls=numbers(rows=size.rows, cols=size.columns),
            data_dense=self.is_dense,
            data_has_chosen=self.has_chosen,
            data_totals=bool(self.clues.totals),
            data_keys=BOARD_KEYS,
        )

    def _verdict(self, is_met: bool, is_overshot: bool) -> Verdict:
        """Marks judge the player's build, so they go when the plan shows another."""
        if self.answer is not None:
            return "none"
        if is_met:
            return "met"
        if self.clues.mode == "classic":
            return "differs"
        return "broken" if is_overshot else "none"

    def _reading(self, line: Line, wanted: int, built: int, hint: Hint | None) -> Reading:
        is_lit = hint is not None and line in hint.lines
        return Reading(line, wanted, built, self._verdict(built == wanted, built > wanted), is_lit)

    def _bars(self, view: View, built: Views) -> list[Markup]:
        readings = [
            self._reading(line, wanted, built.bars[line], self.hint)
            for line, wanted in self.clues.views.bars.items()
            if line.view == view
        ]
        verdicts = {reading.verdict for reading in readings}
        overall = self._verdict(all(each == "met" for each in verdicts), "broken" in verdicts)
        chosen = self.cursor if self.has_chosen else None
        in_hand = self.callout.cell if self.callout else chosen
        crossed = lines_through(in_hand) if in_hand else ()
        bars = [draw.bar(each, self.clues.tallest, each.line in crossed) for each in readings]
        return [
            draw.heading(view, overall),
            el("div", bars, cls=f"bars {view}-bars", role="group", aria_label=draw.GROUPS[view]),
        ]

    def _top(self, built: Views) -> list[Markup]:
        views = self.clues.views
        if views.top is None:
            return []
        verdict = self._verdict(built.top == views.top, not views.top.issuperset(built.top or ()))
        return [draw.heading("top", verdict), draw.top_view(views)]

    def _totals(self) -> Markup | None:
        hint = self.hint if self.hint and self.hint.uses_totals else None
        readings = tuple(
            self._reading(line, total, sum(line.heights(self.solid)), hint)
            for line, total in self.clues.totals.items()
        )
        return draw.totals(readings) if readings else None

    def _block_count(self) -> Markup | None:
        wanted, built = self.clues.blocks, block_count(self.solid)
        if wanted is None:
            return None
        return draw.block_count(wanted, built, self._verdict(built == wanted, built > wanted))

    def _square(self, cell: Cell) -> Markup:
        top, hint, callout = self.clues.views.top, self.hint, self.callout
        return draw_square(
            Square(
                cell=cell,
                built=height_at(self.solid, cell),
                answer=height_at(self.answer, cell) if self.answer else None,
                in_top_view=None if top is None else cell in top,
                is_classic=self.clues.mode == "classic",
                is_cursor=cell == self.cursor,
                is_hinted=hint is not None and not hint.is_veiled and cell == hint.cell,
                is_spoken_of=cell == self.just_changed
                or (hint is not None and cell in hint.stacks),
                notes=self.notes.get(cell, ()),
                callout=callout.words if callout and callout.cell == cell else None,
            )
        )
