"""In an attempt at a question, the player fills in the answer and then checks it, once."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from shapeshadow.protocol import Action, Standing
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.styles import PLAIN, Style

from .own import OwnQuestion
from .question import Building, Entries, Explanation, Lines, Question
from .sources import Source, has_style, question_from
from .textbook import Textbook


@dataclass(frozen=True)
class Attempt:
    source: Source
    layout: Layout
    style: Style
    question: Question = field(compare=False)
    entries: Entries
    is_checked: bool = False
    is_in_test: bool = False
    """In a test there is no Check, so the answer can be changed until the test is handed in."""

    @classmethod
    def at(cls, source: Source, layout: Layout, style: Style = PLAIN) -> "Attempt":
        style = style if has_style(source) else PLAIN
        if isinstance(source, OwnQuestion):
            style = style._replace(picture=source.picture)
        question = question_from(source, Textbook(layout.side_from, style))
        return cls(source, layout, style, question, question.blank)

    @property
    def is_right(self) -> bool:
        return self.question.accepts(self.entries)

    @property
    def is_begun(self) -> bool:
        return self.entries != self.question.blank

    @property
    def is_filled_in(self) -> bool:
        return self.question.is_whole(self.entries)

    @cached_property
    def explanation(self) -> Explanation | None:
        is_wrong = self.is_checked and not self.is_right
        return self.question.explain(self.entries) if is_wrong else None


def reduce(attempt: Attempt, action: Action) -> Attempt:
    if attempt.is_checked:
        return attempt
    entries = attempt.entries
    match action:
        case ("set", int(index), int(value)) if index in range(len(entries)):
            if value in attempt.question.allowed and value != entries[index]:
                return replace(attempt, entries=(*entries[:index], value, *entries[index + 1 :]))
        case ("check",) if attempt.is_filled_in and not attempt.is_in_test:
            return replace(attempt, is_checked=True)
    return attempt


def standing(attempt: Attempt) -> Standing:
    if not attempt.is_checked:
        return Standing("playing", 0, undoable=isinstance(attempt.question.form, Building | Lines))
    return Standing("won", FULL_SCORE) if attempt.is_right else Standing("lost", 0)


def solve(attempt: Attempt) -> list[Action]:
    return [*retrace(replace(attempt, entries=attempt.question.answer)), ("check",)]


def retrace(attempt: Attempt) -> list[Action]:
    pairs = enumerate(zip(attempt.entries, attempt.question.blank, strict=True))
    return [("set", index, entry) for index, (entry, blank) in pairs if entry != blank]
