"""One square is placed on a sheet of squared paper, beside those that are given."""

from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import KeyHelp, Reply
from shapeshadow.protocol.inputs import STEERING_HELP, Input, steer
from shapeshadow.solids.nets.drawing import SQUARE
from shapeshadow.text import Label, Message, Sentences, Text, places
from shapeshadow.ui.ink import (
    BLACK,
    GREY,
    UNIT,
    WHITE,
    Diagram,
    fill,
    in_a_column,
    paragraph,
    placed,
    write_in,
)
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import grid_square, square_grid, square_holding

from ..grids import SHADES, Cursor
from ..question import BLANK, Entries, Placing
from ..ui_state import ExerciseUi
from .base import CHECK_KEY, AnswerForm
from .verdicts import judged, mark, tone

_GIVEN, _YOURS = Label("a square of a net", "given"), Label("a square of a net", "yours")
_WORKS = Label("a place for a square", "would work")


class Sheet(AnswerForm[Placing]):
    @property
    def _chosen(self) -> Cell | None:
        return None if BLANK in self.entries else self.asked.places[self.entries[0]]

    @property
    def _working(self) -> list[Cell]:
        accepts = self.attempt.question.accepts
        return [place for index, place in enumerate(self.asked.places) if accepts((index,))]

    def classes(self) -> str:
        return f"with-sheet {numbers(n=max(self.asked.size))}"

    def draw(self, ui: ExerciseUi) -> Markup:
        verdict = self.attempt.is_right if self.attempt.is_checked else None
        missed, chosen = self._working if verdict is False else [], self._chosen
        folding = explanation.folding if (explanation := self.attempt.explanation) else None

        def square(cell: Cell) -> Markup:
            content: Text = _GIVEN if cell in self.asked.shape else SHADES[0]
            cls = "given" if cell in self.asked.shape else None
            sign: Markup | str | None = None
            if cell == chosen:
                content, cls, sign = (
                    judged(_YOURS, verdict),
                    f"chosen {tone(verdict) or ''}",
                    mark(verdict),
                )
            elif cell in missed:
                content, sign = _WORKS, "+"
            if folding and cell in folding.lit:
                cls = f"{cls} lit"
            return grid_square(
                cell, square_holding(cell, content), cell == ui.cursor.cell, sign, cls=cls
            )

        return el(
            "div.squared.net-sheet.drawn",
            square_grid(self.asked.size, Message("Squared paper"), square),
        )

    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
        cell, is_chosen = steer(ui.cursor.cell, event, self.asked.size)
        ui = ui.with_cursor(Cursor(ui.view, *cell))
        if not is_chosen:
            return Reply(ui)
        if cell not in self.asked.places:
            return Reply(
                ui, say=Message("Choose an empty square that shares a side with the shape.")
            )
        return Reply(ui, (("set", 0, self.asked.places.index(cell)),))

    def settle(self, ui: ExerciseUi) -> ExerciseUi:
        return ui.with_cursor(Cursor(ui.view, *self.asked.size.nearest(ui.cursor.cell)))

    def keys(self) -> list[KeyHelp]:
        return [
            STEERING_HELP,
            KeyHelp(("Enter", "Space"), Message("Put the square here")),
            CHECK_KEY,
        ]

    def prompt(self) -> Text:
        return Message("Tap the place for the sixth square.")

    def entry_in_words(self, index: int) -> Text:
        return self.answer_in_words(self.entries)

    def in_words(self) -> Text:
        rows, columns = self.asked.size
        return Sentences(
            Message("The paper is {columns} wide and {rows} high.", rows=rows, columns=columns),
            Message("Squares: {squares}.", squares=places(self.asked.shape)),
        )

    def answer_in_words(self, entries: Entries) -> Text:
        return square_holding(self.asked.places[entries[0]], SHADES[1])

    def print_with(self, given: Diagram) -> Diagram:
        return self._printed([])

    def print_answer(self, entries: Entries) -> Diagram:
        return self._printed([self.asked.places[entries[0]]])

    def print_key(self) -> Diagram:
        sheet = self._printed(self._working)
        return in_a_column(
            sheet, paragraph(Message("Each plus marks a place that works."), 560, 56)
        )

    def _printed(self, pluses: list[Cell]) -> Diagram:
        def square(cell: Cell) -> Markup:
            drawn = fill(SQUARE, WHITE, cls="blank-square", stroke="#888", stroke_width=2)
            if cell in self.asked.shape:
                drawn = fill(SQUARE, GREY, cls="view-squares", stroke=BLACK, stroke_width=5)
            return placed(cell[1] * UNIT, cell[0] * UNIT, drawn)

        cells = sorted(self.asked.size.cells(), key=lambda cell: cell in self.asked.shape)
        content = el(
            "g.printed-sheet", map(square, cells), (write_in(it, "+", 80) for it in pluses)
        )
        return Diagram(self.asked.size.columns * UNIT, self.asked.size.rows * UNIT, content)
