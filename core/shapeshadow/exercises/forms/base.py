"""Says what every form of answer must do."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from shapeshadow.protocol import KeyHelp, Reply, Turnable
from shapeshadow.protocol.inputs import Input
from shapeshadow.text import Label, Text
from shapeshadow.ui.ink import Diagram
from shapeshadow.ui.markup import Child, Markup
from shapeshadow.ui.widgets import button

from ..question import Entries
from ..rules import Attempt
from ..ui_state import ExerciseUi

Asked = TypeVar("Asked")

CHECK = Label("verb: an answer", "Check")
CHECK_KEY = KeyHelp(("K",), CHECK)


class AnswerForm(ABC, Generic[Asked]):
    def __init__(self, attempt: Attempt, asked: Asked) -> None:
        self.attempt, self.asked = attempt, asked
        self.entries, self.answer = attempt.entries, attempt.question.answer

    @abstractmethod
    def classes(self) -> str:
        """These tell the style sheet how to share the room between the question and the form."""

    @abstractmethod
    def draw(self, ui: ExerciseUi) -> Child:
        """Once the answer is checked, this draws it with its marks."""

    def beside_solid(self, ui: ExerciseUi) -> Markup | None:
        """Draws the mark of a checked answer, if that answer is the solid that turns."""
        return None

    def tools(self, ui: ExerciseUi) -> list[Markup]:
        return [self.last_button()]

    def last_button(self) -> Markup:
        """It checks the answer. In a test it leads on instead."""
        if self.attempt.is_in_test:
            return button("next", Label("verb: to the next question", "Next"), cls="primary check")
        return button("check", CHECK, cls="primary check")

    def turntable(self, ui: ExerciseUi) -> Turnable | None:
        """Gives the solid that `draw` draws, if there is one."""
        return None

    @abstractmethod
    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]: ...

    @abstractmethod
    def settle(self, ui: ExerciseUi) -> ExerciseUi:
        """Brings the cursor inside the form."""

    @abstractmethod
    def keys(self) -> list[KeyHelp]: ...

    @abstractmethod
    def prompt(self) -> Text:
        """Says how to fill in the answer."""

    @abstractmethod
    def entry_in_words(self, index: int) -> Text: ...

    def in_words(self) -> Text | None:
        """Gives what the form itself adds to the question, such as its options."""
        return None

    @abstractmethod
    def print_with(self, given: Diagram) -> Diagram:
        """Draws what the question shows, with room for its answer."""

    @abstractmethod
    def print_answer(self, entries: Entries) -> Diagram:
        """Draws any whole answer, right or wrong."""

    def print_key(self) -> Diagram:
        return self.print_answer(self.answer)

    @abstractmethod
    def answer_in_words(self, entries: Entries) -> Text: ...
