"""A question set is a teacher's list of questions, with a title. It is practice, or a test."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.sources import Dealt, Source
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Look, Services
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.styles import Style
from shapeshadow.text import Message, Verbatim

from ..dealing import Dealing, another_like, new_question, subject_of
from ..layouts import look_in_settings
from ..mix import Mix
from ..typed import on_one_line

MOST_QUESTIONS = 60
MOST_OWN = 12
LONGEST_WORDING = 200
NUMBERS = 1 << 25


class SetQuestion(NamedTuple):
    source: Source
    wording: str = ""
    """If the teacher wrote any words, they stand in for the usual task."""


class QuestionSet(NamedTuple):
    number: int
    """This random number stays through every edit. It tells apart sets that are otherwise alike."""
    layout: Layout
    style: Style
    title: str = ""
    is_test: bool = False
    questions: tuple[SetQuestion, ...] = ()
    shows_marks: bool = False
    """If true, a student who hands in the test sees their marks, and the right answers."""

    @classmethod
    def new(cls, services: Services) -> "QuestionSet":
        return cls(services.rng.below(NUMBERS), *look_in_settings(services))

    @property
    def length(self) -> int:
        return len(self.questions)

    @property
    def look(self) -> Look:
        return Look(self.layout.slug, self.style.slug)

    def attempt(self, question: SetQuestion) -> Attempt:
        attempt = _attempt_at(question.source, self.layout, self.style)
        if not question.wording:
            return attempt
        return replace(attempt, question=attempt.question._replace(task=Verbatim(question.wording)))

    def dealing(self) -> Dealing[Attempt]:
        return Dealing(self.length, map(self.checked().attempt, self.questions))

    def later_versions(self, versions: int) -> Iterator[Attempt]:
        """Each has other questions at the same levels. What the teacher wrote stays."""
        rng, first = Rng(self.number), list(map(self.attempt, self.questions))
        shown = set(map(subject_of, first))
        for _ in range(1, versions):
            for chosen, attempt in zip(self.questions, first, strict=True):
                yield attempt if chosen.wording else another_like(attempt, self.look, shown, rng)

    def dealt_from(self, mix: Mix, count: int, rng: Rng) -> "QuestionSet":
        """Gives the set new questions, of which no two show the same solid."""
        shown: set[object] = set()
        dealt = (new_question(level, self.look, shown, rng) for level in mix.levels(count))
        return self._replace(questions=tuple(SetQuestion(attempt.source) for attempt in dealt))

    def checked(self) -> "QuestionSet":
        """Raises a `PuzzleError` if it is empty, or if an own question makes no sense."""
        if not self.questions:
            raise PuzzleError(Message("This set has no questions yet."))
        for question in self.questions:
            if not isinstance(question.source, Dealt):
                self.attempt(question)
        return self

    def with_room_for(self, count: int) -> "QuestionSet":
        if self.length + count > MOST_QUESTIONS:
            raise PuzzleError(
                Message(
                    "A set holds {most} questions, and this one has {total} already.",
                    most=MOST_QUESTIONS,
                    total=self.length,
                )
            )
        return self

    def spliced(self, start: int, stop: int, *questions: SetQuestion) -> "QuestionSet":
        """Puts other questions in the place of those from `start` up to `stop`."""
        return self._replace(questions=self.questions[:start] + questions + self.questions[stop:])

    def with_question(self, question: SetQuestion) -> "QuestionSet":
        return self.with_room_for(1)._replace(questions=(*self.questions, question))


_attempt_at = lru_cache(maxsize=2 * MOST_QUESTIONS)(Attempt.at)


def read_wording(text: str) -> str:
    if len(wording := on_one_line(text)) > LONGEST_WORDING:
        raise PuzzleError(Message("A wording has at most {most} characters.", most=LONGEST_WORDING))
    return wording


def read_own(codes: Iterable[str]) -> tuple[Attempt, ...]:
    if len(codes := list(codes)) > MOST_OWN:
        raise PuzzleError(
            Message(
                "One set has room for {most} questions of your own, and you have chosen {chosen}.",
                most=MOST_OWN,
                chosen=len(codes),
            )
        )
    return tuple(map(EXERCISES.boards.read, codes))
