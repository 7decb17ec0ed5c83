"""One of four options is chosen, which also checks it, except in a test."""

from shapeshadow.protocol import KeyHelp, Reply
from shapeshadow.protocol.inputs import DIGITS, STEERING_HELP, Input, Key, Press
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.ui.ink import (
    BLACK,
    WHITE,
    Diagram,
    in_a_column,
    in_a_row,
    on_screen,
    placed,
    scaled,
    stroke,
    write_in,
)
from shapeshadow.ui.markup import Markup, el, fragment

from ..exhibits import Pictures, at_one_scale
from ..grids import Cursor, steer_along
from ..net_exhibits import CubeCorner, FlatNet
from ..question import OPTIONS, Choice, Entries
from ..ui_state import ExerciseUi
from .base import AnswerForm
from .verdicts import judged, mark, tone


class Options(AnswerForm[Choice]):
    @property
    def _are_solids(self) -> bool:
        return isinstance(self.asked.options[0], Pictures)

    @property
    def _are_detailed(self) -> bool:
        """Such options get as much room as pictures of solids do."""
        return isinstance(self.asked.options[0], FlatNet | CubeCorner)

    @property
    def _is_choice_turning(self) -> bool:
        """Where views are given, the solid that turns after the check is the chosen one."""
        is_pictured = isinstance(self.attempt.question.given, Pictures)
        return self.attempt.is_checked and self._are_solids and not is_pictured

    @property
    def _on_show(self) -> list[int]:
        """After the check, only the chosen option and the correct one stay."""
        is_checked = self.attempt.is_checked
        return list(dict.fromkeys((*self.entries, *self.answer) if is_checked else range(OPTIONS)))

    def classes(self) -> str:
        if self._are_detailed:
            is_nets = isinstance(self.asked.options[0], FlatNet)
            return f"with-options of-solids {'of-nets' if is_nets else 'of-cubes'}"
        return "with-options of-solids" if self._are_solids else "with-options"

    def draw(self, ui: ExerciseUi) -> Markup | None:
        marked = explanation.marked_options if (explanation := self.attempt.explanation) else {}
        exhibits = [marked.get(index, it) for index, it in enumerate(self.asked.options)]
        drawings = at_one_scale(exhibits, self.attempt.layout)
        drawn = self._on_show[1:] if self._is_choice_turning else self._on_show
        if not drawn:
            return None
        options = (self._option(it, on_screen(drawings[it], None), ui.column) for it in drawn)
        return el("div.options", options, role="group", aria_label=Message("Options"))

    def beside_solid(self, ui: ExerciseUi) -> Markup | None:
        return self._option(self.entries[0], None, ui.column) if self._is_choice_turning else None

    def _option(self, index: int, picture: Markup | None, cursor: int) -> Markup:
        verdict = index in self.answer if self.attempt.is_checked else None
        is_chosen = index in self.entries if self.attempt.is_in_test else None
        return el(
            "div.option",
            el("b", index + 1),
            picture,
            mark(verdict),
            # With real buttons, Enter straight after an arrow key would press the one just left.
            role="button",
            tabindex=0 if index == cursor else -1,
            cls=tone(verdict),
            aria_label=judged(self._option_in_words(index), verdict),
            aria_pressed=is_chosen,
            aria_disabled=self.attempt.is_checked or None,
            data_press=True,
            data_option=index + 1,
            data_cursor=index == cursor,
        )

    def tools(self, ui: ExerciseUi) -> list[Markup]:
        return [self.last_button()] if self.attempt.is_in_test else []

    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
        match event:
            case Key(digit) | Press({"option": digit}) if digit in DIGITS[1 : OPTIONS + 1]:
                option, is_chosen = int(digit) - 1, True
            case _:
                shown = self._on_show
                place, is_chosen = steer_along(
                    shown.index(self.settle(ui).column), event, len(shown)
                )
                option = shown[place]
        if is_chosen and self.attempt.is_in_test:
            return Reply(ui._replace(column=option), (("set", 0, option),))
        actions = (("set", 0, option), ("check",)) if is_chosen else ()
        return Reply(ui._replace(column=option), actions)

    def settle(self, ui: ExerciseUi) -> ExerciseUi:
        return ui.with_cursor(Cursor(column=min(self._on_show, key=lambda it: abs(it - ui.column))))

    def keys(self) -> list[KeyHelp]:
        return [STEERING_HELP, KeyHelp((f"1–{OPTIONS}", "Enter"), Message("Choose the answer"))]

    def prompt(self) -> Text:
        return Message("Choose one.")

    def entry_in_words(self, index: int) -> Text:
        return _name(self.entries[index])

    def in_words(self) -> Text:
        return Sentences(*map(self._option_in_words, range(OPTIONS)))

    def _option_in_words(self, index: int) -> Text:
        return Sentences(_name(index), self.asked.options[index].in_words(self.attempt.layout))

    def print_with(self, given: Diagram) -> Diagram:
        drawings = at_one_scale(self.asked.options, self.attempt.layout)
        if not (self._are_solids or self._are_detailed):
            options = (_above_ring(n, scaled(it, 0.7)) for n, it in enumerate(drawings))
            return in_a_column(given, in_a_row(*options, gap=36))
        first, second, third, fourth = (self._numbered(n, it) for n, it in enumerate(drawings))
        block = in_a_column(
            in_a_row(first, second, gap=24), in_a_row(third, fourth, gap=24), gap=24
        )
        if self._are_detailed:
            given = scaled(given, 1.4 if given.width > given.height else 0.8)
            ways = in_a_row(given, block), in_a_column(given, block)
            return min(ways, key=lambda it: max(it.width, 1.2 * it.height))
        # Each of these arrangements leaves the solids the most room beside what is given.
        if isinstance(self.attempt.question.given, Pictures):
            rule = Diagram(0, block.height, stroke(f"M0 0v{block.height:.0f}"))
            return in_a_row(given, rule, block, gap=36)
        if self.attempt.layout.arrangement == "row":
            return in_a_column(scaled(given, 0.9), block, gap=24)
        return in_a_column(in_a_row(given, first), in_a_row(second, third, fourth, gap=24), gap=24)

    def _numbered(self, index: int, drawing: Diagram) -> Diagram:
        """The number stands at the top left, where a picture of a solid has room to spare."""
        x, y = (30, 50) if self._are_solids else (96, 30)
        content = el("g.printed-option", placed(x, y, drawing.content), _ring(index).content)
        return Diagram(drawing.width + x, drawing.height + y, content)

    def answer_in_words(self, entries: Entries) -> Text:
        return self._option_in_words(entries[0])

    def print_answer(self, entries: Entries) -> Diagram:
        (index,) = entries
        drawing = self.asked.options[index].draw(self.attempt.layout)
        return _above_ring(index, drawing)


def _name(index: int) -> Text:
    return Message("Option {number}.", number=index + 1)


def _ring(index: int) -> Diagram:
    ring = el("circle", cx=50, cy=50, r=48, fill=WHITE, stroke=BLACK, stroke_width=4)
    return scaled(Diagram(100, 100, fragment(ring, write_in((0, 0), index + 1, 70))), 0.8)


def _above_ring(index: int, drawing: Diagram) -> Diagram:
    option = in_a_column(drawing, _ring(index), gap=16)
    return option._replace(content=el("g.printed-option", option.content))
