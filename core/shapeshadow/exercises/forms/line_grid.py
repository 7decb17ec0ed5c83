"""The lines of a view are drawn between dots, by dragging, by taps or by keys."""

from collections.abc import Callable

from shapeshadow.kit.grid import Cell, Size, counted_from_1
from shapeshadow.protocol import Action, KeyHelp, Reply
from shapeshadow.protocol.inputs import (
    DIGITS,
    STEERING_HELP,
    Drag,
    Input,
    Key,
    Press,
    cell_of,
    steer,
)
from shapeshadow.solids.draw.cube_views import draw_lines
from shapeshadow.solids.draw.dot_paper import square_dots
from shapeshadow.solids.draw.textbook import set_out
from shapeshadow.solids.six_views import Edge
from shapeshadow.solids.words import VIEW_CAPTIONS
from shapeshadow.text import Label, Message, Spoken, Text, cached_per_language
from shapeshadow.text.phrases import groups
from shapeshadow.ui.ink import UNIT, Diagram, in_a_column, padded, scaled
from shapeshadow.ui.markup import Markup, el, fragment, numbers, svg
from shapeshadow.ui.widgets import button, grid_square, square_grid, square_holding

from ..grids import Cursor
from ..question import DASHED_LINE, FULL_LINE, NO_LINE, Entries, Lines
from ..ui_state import ExerciseUi
from .base import CHECK_KEY, AnswerForm
from .strokes import Tip, edge_at, in_half_steps, is_dot
from .verdicts import corrected

_CONTENTS = {
    NO_LINE: Label("between two dots", "no line"),
    FULL_LINE: Label("between two dots", "full line"),
    DASHED_LINE: Label("between two dots", "dashed line"),
}
_GIVEN = Label("between two dots; it cannot be changed", "given line")
_PENS = {
    FULL_LINE: (Label("a pen for visible edges", "Full"), Message("You draw full lines.")),
    DASHED_LINE: (Label("a pen for hidden edges", "Dashed"), Message("You draw dashed lines.")),
}


class LineGrid(AnswerForm[Lines]):
    @property
    def _places(self) -> Size:
        return in_half_steps(self.asked.size)

    @property
    def _has_two_pens(self) -> bool:
        return self.asked.most == DASHED_LINE

    def classes(self) -> str:
        return f"with-lines {numbers(rows=self._places.rows, cols=self._places.columns)}"

    def draw(self, ui: ExerciseUi) -> Markup:
        """A wrong drawing stays as it is, with its marks, and the right one stands beside it."""
        view = VIEW_CAPTIONS[self.asked.direction]
        grid = square_grid(self._places, view, self._place_drawer(ui))
        if not self.attempt.explanation:
            return self._sheet(self.entries, view, grid)
        yours = self._sheet(self.entries, Label("under a drawing of lines", "Yours"), grid)
        return el("div.line-pair", yours, self._sheet(self.answer, Message("Answer")))

    def _sheet(self, entries: Entries, caption: Text, grid: Markup | None = None) -> Markup:
        """The lines are one drawing, under a grid that takes the presses and the focus."""
        width, height, lines = self._drawing(entries)
        view_box = f"{-UNIT / 4} {-UNIT / 4} {width + UNIT / 2} {height + UNIT / 2}"
        sheet = el("div", svg(view_box, lines, cls="drawing"), grid)
        return el("div.line-grid.drawn", sheet, el("p", caption, aria_hidden=True))

    def _place_drawer(self, ui: ExerciseUi) -> Callable[[Cell], Markup]:
        is_checked = self.attempt.is_checked
        indexes = {edge: index for index, edge in enumerate(self.asked.edges)}

        def place(cell: Cell) -> Markup:
            edge, is_cursor = edge_at(cell), cell == ui.cursor.cell
            if edge is None or edge not in indexes:
                return _place(cell, self._fixed_place_in_words(cell), is_cursor, not is_checked)
            entry, right = self.entries[indexes[edge]], self.answer[indexes[edge]]
            if is_checked and entry != right:
                label = self._edge_holding(edge, corrected(_CONTENTS[right], _CONTENTS[entry]))
                return _place(cell, label, is_cursor, False, mark=_mark(entry, right))
            label = self._edge_holding(edge, _CONTENTS[entry])
            return _place(cell, label, is_cursor, not is_checked, erases=entry == ui.pen)

        return place

    def _drawing(self, entries: Entries) -> Diagram:
        drawn = list(zip(self.asked.edges, entries, strict=True))
        full, dashed = ([edge for edge, it in drawn if it == pen] for pen in _PENS)
        dots = square_dots(self.asked.size)
        given = el("g.given-lines", draw_lines(self.asked.given, ()))
        return dots._replace(content=fragment(dots.content, given, draw_lines(full, dashed)))

    def tools(self, ui: ExerciseUi) -> list[Markup]:
        pens = (
            button("pen", name, data_pen=pen, aria_pressed=pen == ui.pen)
            for pen, (name, _) in _PENS.items()
        )
        name = Message("Kind of line")
        switch = el("div.strip.tool-switch.pens", pens, role="group", aria_label=name)
        return [switch, self.last_button()] if self._has_two_pens else [self.last_button()]

    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
        match event:
            case Press({"command": "pen", "pen": "1" | "2" as pen}) if self._has_two_pens:
                return Reply(ui._replace(pen=int(pen)), say=Spoken(_PENS[int(pen)][1]))
            case Drag():
                return self._draw_along(ui, event)
            case Key(digit) if digit in DIGITS[: self.asked.most + 1]:
                return self._set(ui, int(digit))
            case Key("Backspace" | "Delete"):
                return self._set(ui, NO_LINE)
        (row, column), is_chosen = steer(ui.cursor.cell, event, self._places)
        ui = ui._replace(row=row, column=column)
        if not is_chosen:
            return Reply(ui)
        has_line = not self._changes([ui.cursor.cell], ui.pen)
        return self._set(ui, NO_LINE if has_line else ui.pen)

    def _set(self, ui: ExerciseUi, line: int) -> Reply[ExerciseUi]:
        edge = edge_at(ui.cursor.cell)
        if edge is None:
            return Reply(ui, say=Message("A line goes between two dots."))
        if edge in self.asked.given:
            return Reply(ui, say=Message("That line is given, and stays."))
        return Reply(ui, self._changes([ui.cursor.cell], line))

    def _draw_along(self, ui: ExerciseUi, drag: Drag) -> Reply[ExerciseUi]:
        """The cursor stays where the pen was last on its line."""
        first, latest = cell_of(drag.source, self._places), cell_of(drag.target, self._places)
        if not (first and latest):
            return Reply(ui._replace(is_drawing=ui.is_drawing and not drag.released))
        tip = Tip(ui.cursor.cell, (ui.pointer_row, ui.pointer_column))
        tip, passed = (tip if ui.is_drawing else Tip(first, first)).moved_to(latest)
        ui = ui.with_cursor(Cursor(ui.view, *tip.on_line))._replace(
            is_drawing=not drag.released, pointer_row=latest[0], pointer_column=latest[1]
        )
        return Reply(ui, self._changes(passed, NO_LINE if "erases" in drag.source else ui.pen))

    def _changes(self, places: list[Cell], line: int) -> tuple[Action, ...]:
        wanted, edges = set(map(edge_at, places)), enumerate(self.asked.edges)
        return tuple(
            ("set", n, line) for n, it in edges if it in wanted and self.entries[n] != line
        )

    def settle(self, ui: ExerciseUi) -> ExerciseUi:
        cursor = Cursor(ui.view, *self._places.nearest(ui.cursor.cell))
        return ui.with_cursor(cursor)._replace(pen=max(FULL_LINE, min(ui.pen, self.asked.most)))

    def keys(self) -> list[KeyHelp]:
        pens = [KeyHelp(("1", "2", "0"), Message("Full, dashed or no line"))] * self._has_two_pens
        draw = KeyHelp(("Enter", "Space"), Message("Draw or rub out a line"))
        return [STEERING_HELP, draw, *pens, CHECK_KEY]

    def prompt(self) -> Text:
        return Message("Drag or tap between dots. A second tap rubs out.")

    def entry_in_words(self, index: int) -> Text:
        return self._edge_holding(self.asked.edges[index], _CONTENTS[self.entries[index]])

    def _fixed_place_in_words(self, place: Cell) -> Text:
        if edge := edge_at(place):
            return self._edge_holding(edge, _GIVEN)
        content = Label("of dot paper", "dot") if is_dot(place) else Label("of dot paper", "square")
        return square_holding((place[0] // 2, place[1] // 2), content)

    def _edge_holding(self, edge: Edge, content: Text) -> Text:
        cell, side = edge
        square = self.asked.size.nearest(cell)
        at: dict[str, Text | int] = {"content": content, **counted_from_1(square)}
        if side == "up" and square == cell:
            return Message("Above row {row}, column {column}: {content}", **at)
        if side == "up":
            return Message("Below row {row}, column {column}: {content}", **at)
        if square == cell:
            return Message("Left of row {row}, column {column}: {content}", **at)
        return Message("Right of row {row}, column {column}: {content}", **at)

    def print_with(self, given: Diagram) -> Diagram:
        return in_a_column(given, self.print_answer(self.attempt.question.blank), gap=60)

    def answer_in_words(self, entries: Entries) -> Text:
        drawn = zip(self.asked.edges, entries, strict=True)
        return groups(self._edge_holding(edge, _CONTENTS[it]) for edge, it in drawn if it)

    def print_answer(self, entries: Entries) -> Diagram:
        lines = scaled(self._drawing(entries), 1.2)
        lines = lines._replace(content=el("g.bare-lines", lines.content))
        drawing = padded(lines, 0, lines.height + 30)
        return set_out({(0, 0): (drawing, VIEW_CAPTIONS[self.asked.direction])})


def _mark(entry: int, right: int) -> Markup:
    """A line of the wrong pen gets a ring, through which it still shows."""
    if entry == NO_LINE:
        return el("b.missed", "+")
    return el("b", "×") if right == NO_LINE else el("b.ringed")


@cached_per_language(256)
def _place(
    cell: Cell,
    label: Text,
    is_cursor: bool,
    is_open: bool,
    mark: Markup | None = None,
    erases: bool = False,
) -> Markup:
    edge = edge_at(cell)
    return grid_square(
        cell,
        label,
        is_cursor,
        mark,
        cls=edge and {"up": "across", "left": "down"}[edge[1]],
        data_drag=is_open,
        data_drop=is_open,
        data_erases=erases,
    )
