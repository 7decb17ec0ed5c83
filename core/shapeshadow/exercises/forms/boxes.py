"""One or two numbers are typed into boxes."""

from shapeshadow.protocol import KeyHelp, Reply
from shapeshadow.protocol.inputs import DIGITS, Focus, Input, Key, Press
from shapeshadow.text import Message, Sentences, Text, Verbatim
from shapeshadow.ui.ink import (
    Diagram,
    in_a_column,
    in_a_row,
    paragraph,
    stroke,
    titled,
    write,
    write_in,
)
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, icon_button

from ..exhibits import Plans
from ..grids import SHADES, Cursor, steer_along
from ..question import BLANK, Entries, Numbers
from ..ui_state import ExerciseUi
from .base import CHECK, AnswerForm
from .verdicts import judged, mark, tone


class Boxes(AnswerForm[Numbers]):
    @property
    def _names(self) -> list[Text]:
        """Where no unit is drawn beside a box, its name gives it, as in "Volume (cm³)"."""
        names, unit = self.asked
        return [Message("{name} ({unit})", name=it, unit=unit) if unit else it for it in names]

    def classes(self) -> str:
        return "with-boxes"

    def draw(self, ui: ExerciseUi) -> Markup:
        return el("div.answer-boxes", (self._box(n, ui.column) for n in range(len(self.entries))))

    def _box(self, index: int, cursor: int) -> Markup:
        name, entry, right = self.asked.names[index], self.entries[index], self.answer[index]
        verdict = entry == right if self.attempt.is_checked else None
        return el(
            "div.answer-box",
            el("span", name),
            el("strong", "?" if entry == BLANK else entry),
            el("em", right) if verdict is False else None,
            el("small.unit", self.asked.unit) if self.asked.unit else None,
            mark(verdict or None),
            cls=tone(verdict),
            role="spinbutton",
            tabindex=0,
            aria_label=judged(self._names[index], verdict),
            aria_valuenow=max(0, entry),
            aria_valuetext=SHADES[0] if entry == BLANK else Verbatim(entry),
            data_press=True,
            data_box=index,
            data_cursor=index == cursor,
        )

    def tools(self, ui: ExerciseUi) -> list[Markup]:
        digits = (button("digit", Verbatim(n % 10), data_digit=n % 10) for n in range(1, 11))
        keys = digits, icon_button("erase", Message("Erase a digit"), "erase"), self.last_button()
        return [el("div.digit-pad", keys, role="group", aria_label=Message("Number pad"))]

    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
        box, entries = ui.column, self.entries
        match event:
            case Key(digit) | Press({"command": "digit", "digit": digit}) if digit in DIGITS:
                return Reply(ui, (("set", box, max(0, entries[box]) * 10 + int(digit)),))
            case Key("Backspace" | "Delete") | Press({"command": "erase"}):
                return Reply(ui, (("set", box, entries[box] // 10 or BLANK),))
            case Press({"box": digit}) | Focus({"box": digit}) if digit in DIGITS[: len(entries)]:
                return Reply(ui._replace(column=int(digit)))
            case Key("Enter") if entries[box] != BLANK and BLANK in entries:
                return Reply(ui._replace(column=entries.index(BLANK)))
            case Key("Enter"):
                return Reply(ui, (("check",),))
        return Reply(ui._replace(column=steer_along(box, event, len(entries))[0]))

    def settle(self, ui: ExerciseUi) -> ExerciseUi:
        return ui.with_cursor(Cursor(column=max(0, min(ui.column, len(self.entries) - 1))))

    def keys(self) -> list[KeyHelp]:
        return [KeyHelp(("0–9",), Message("Type the answer")), KeyHelp(("Enter",), CHECK)]

    def prompt(self) -> Text:
        return Message("Enter your answer.")

    def entry_in_words(self, index: int) -> Text:
        shown = SHADES[0] if self.entries[index] == BLANK else self.entries[index]
        return Message("{name}: {value}.", name=self._names[index], value=shown)

    def print_with(self, given: Diagram) -> Diagram:
        return in_a_column(given, self._printed(None))

    def print_key(self) -> Diagram:
        question = self.attempt.question
        if question.working:
            return in_a_column(self._printed(self.answer), paragraph(question.working, 800, 52))
        plans = Plans(question.solid).draw(self.attempt.layout)
        return in_a_column(plans, self._printed(self.answer))

    def print_answer(self, entries: Entries) -> Diagram:
        boxes = zip(self._names, entries, strict=True)
        return in_a_row(*(titled(name, _in_a_box(entry), 48) for name, entry in boxes))

    def answer_in_words(self, entries: Entries) -> Text:
        shown = (SHADES[0] if entry == BLANK else entry for entry in entries)
        boxes = zip(self._names, shown, strict=True)
        return Sentences(*(Message("{name}: {value}.", name=name, value=it) for name, it in boxes))

    def _printed(self, entries: Entries | None) -> Diagram:
        def box(index: int, name: Text) -> Diagram:
            content = fragment(
                write(name, 270, 68, 48, text_anchor="end"),
                stroke("M290 0h170v100h-170z"),
                write_in((0, 3.25), entries[index], 70) if entries else None,
                write(unit, 476, 68, 48) if (unit := self.asked.unit) else None,
            )
            return Diagram(570 if unit else 460, 100, content)

        return in_a_row(*(box(index, name) for index, name in enumerate(self.asked.names)), gap=10)


def _in_a_box(entry: int) -> Diagram:
    number = None if entry == BLANK else write_in((0, 0.5), entry, 70)
    return Diagram(200, 100, fragment(stroke("M0 0h200v100H0z"), number))
