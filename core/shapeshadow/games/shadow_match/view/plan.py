"""The plan, with its clues around it."""

from dataclasses import dataclass
from typing import NamedTuple

from shapeshadow.kit.grid import Cell, counted_from_1
from shapeshadow.solids.solid import Solid, block_count, height_at
from shapeshadow.solids.views import Line, Views, lines_through, views_of
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import BOARD_KEYS, grid_square, square_grid

from ..hints import Hint
from ..puzzle import Clues
from . import clues as draw

_LARGEST_ROOMY_PLAN = 4


@dataclass(frozen=True)
class PlanView:
    clues: Clues
    solid: Solid
    cursor: Cell
    hint: Hint | None = None
    answer: Solid | None = None
    """Given only after a loss."""
    follows_solid: bool = False
    """Whether the views are simply those of the solid, and not a task."""

    def draw(self) -> Markup:
        size, built = self.clues.views.size, views_of(self.solid)
        return el(
            "div.plan",
            self._bars("front", built),
            self._bars("side", built),
            self._top(built),
            self._totals(),
            self._block_count(),
            square_grid(size, Label("of a solid", "Plan"), self._square, "plan-squares"),
            cls=numbers(rows=size.rows, cols=size.columns),
            data_dense=max(size) > _LARGEST_ROOMY_PLAN,
            data_totals=bool(self.clues.totals),
            data_keys=BOARD_KEYS,
        )

    @property
    def _is_marked(self) -> bool:
        """Ticks and crosses judge the player's build, so they go when the plan shows another."""
        return self.answer is None and not self.follows_solid

    def _is_lit(self, line: Line) -> bool:
        return self.hint is not None and line in self.hint.lines

    def _heading(self, view: str, agrees: bool) -> Markup:
        return draw.heading(view, agrees if self._is_marked else None)

    def _bars(self, view: str, built: Views) -> list[Markup]:
        wanted = self.clues.views.bars
        lines = [line for line in wanted if line.view == view]
        bars = (
            draw.bar(
                draw.Reading(line, wanted[line], built.bars[line], self._is_lit(line)),
                self.clues.tallest,
                is_marked=self._is_marked,
                has_cursor=line in lines_through(self.cursor),
            )
            for line in lines
        )
        return [
            self._heading(view, all(wanted[line] == built.bars[line] for line in lines)),
            el("div", bars, cls=f"bars {view}-bars", role="group", aria_label=draw.GROUPS[view]),
        ]

    def _top(self, built: Views) -> list[Markup]:
        views = self.clues.views
        if views.top is None:
            return []
        return [self._heading("top", views.top == built.top), draw.top_view(views)]

    def _totals(self) -> list[Markup]:
        readings = [
            draw.Reading(line, total, sum(line.heights(self.solid)), self._is_lit(line))
            for line, total in self.clues.totals.items()
        ]
        return draw.totals(readings) if readings else []

    def _block_count(self) -> Markup | None:
        wanted = self.clues.blocks
        return None if wanted is None else draw.block_count(wanted, block_count(self.solid))

    def _square(self, cell: Cell) -> Markup:
        top, hint = self.clues.views.top, self.hint
        return _square(
            _Square(
                cell=cell,
                built=height_at(self.solid, cell),
                answer=height_at(self.answer, cell) if self.answer else None,
                in_top_view=None if top is None else cell in top,
                is_classic=self.clues.mode == "classic",
                is_cursor=cell == self.cursor,
                is_hinted=hint is not None and cell == hint.cell,
                premise=hint.premises.get(cell) if hint else None,
            )
        )


class _Square(NamedTuple):
    cell: Cell
    built: int
    answer: int | None
    in_top_view: bool | None
    is_classic: bool
    is_cursor: bool
    is_hinted: bool
    premise: int | None
    """The height that a hint's reason takes it to have."""


# A move changes a few squares, so remembering them makes a redraw several times quicker.
@cached_per_language(256)
def _square(square: _Square) -> Markup:
    shown = square.built if square.answer is None else square.answer
    disagrees = square.in_top_view is not None and square.in_top_view != bool(shown)
    classes = {
        "lit": square.is_hinted,
        "premise": square.premise is not None,
        "disagrees": disagrees,
        "vacant": square.in_top_view is False and not square.is_classic,
    }
    is_unbuilt_premise = square.premise not in {None, square.built}
    return grid_square(
        square.cell,
        _square_label(square),
        square.is_cursor,
        el("span.stack", shown or None, aria_hidden=True),
        icon("cross") if disagrees else None,
        shown != square.built and el("small.yours", data_built=square.built, aria_hidden=True),
        is_unbuilt_premise and el("small.given", data_given=square.premise, aria_hidden=True),
        cls=" ".join(name for name, applies in classes.items() if applies),
        data_height=shown,
        data_secondary=True,
    )


def _square_label(square: _Square) -> Text:
    details = [
        Message(
            "Row {row}, column {column}: height {height}",
            height=square.built,
            **counted_from_1(square.cell),
        )
    ]
    if square.in_top_view is not None:
        details.append(
            Message("top view filled") if square.in_top_view else Message("top view empty")
        )
    if square.answer is not None:
        details.append(Message("answer {height}", height=square.answer))
    return with_details(details)
