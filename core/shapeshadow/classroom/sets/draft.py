"""A draft is the set that is open in the editor. It deals its questions one step at a time."""

from collections import defaultdict
from collections.abc import Sequence

from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.sources import Source
from shapeshadow.protocol import Level, Look, Progress, Services

from ..dealing import DEALING, new_question, subject_of
from .cards import prepare_card
from .question_set import QuestionSet, SetQuestion
from .saved import latest_version, levels_to_come, save_change


class Draft:
    def __init__(self, question_set: QuestionSet, services: Services) -> None:
        self.question_set, self._services = question_set, services
        self._prepared: defaultdict[Look, set[Source]] = defaultdict(set)

    @property
    def attempts(self) -> list[Attempt]:
        """Lists the questions from the first on, for as long as they are ready to draw."""
        return list(map(self.question_set.attempt, self.question_set.questions[: self._ready]))

    @property
    def _ready(self) -> int:
        prepared, questions = self._prepared[self.question_set.look], self.question_set.questions
        waiting = (index for index, it in enumerate(questions) if it.source not in prepared)
        return next(waiting, len(questions))

    @property
    def _levels_to_come(self) -> list[Level]:
        """They are saved with the set, so an editor that was left goes on where it stopped."""
        return levels_to_come(self.question_set, self._services)

    @property
    def is_growing(self) -> bool:
        return bool(self._levels_to_come)

    @property
    def progress(self) -> Progress | None:
        done, total = self._ready, self.question_set.length + len(self._levels_to_come)
        return Progress(DEALING, done, total) if done < total else None

    def advance(self) -> None:
        done = self._ready
        if done == self.question_set.length:
            level, *later = self._levels_to_come
            new = SetQuestion(self.new_question(level).source)
            self.change(self.question_set.with_question(new), later)
        self._prepare(self.question_set.questions[done])

    def catch_up(self) -> bool:
        """Takes in what another tab changed, and tells whether there was anything."""
        old, self.question_set = (
            self.question_set,
            latest_version(self.question_set, self._services),
        )
        return self.question_set != old

    def change(self, question_set: QuestionSet, to_come: Sequence[Level] | None = None) -> None:
        """A set that came by a link is saved from its first change on."""
        save_change(self.question_set, question_set, self._services, to_come)
        self.question_set = question_set

    def replace_question(self, index: int, question: SetQuestion) -> None:
        self._prepare(question)
        self.change(self.question_set.spliced(index, index + 1, question))

    def add(self, levels: Sequence[Level]) -> None:
        self.change(self.question_set.with_room_for(len(levels)), levels)

    def new_question(self, level: Level) -> Attempt:
        shown = {subject_of(self.question_set.attempt(it)) for it in self.question_set.questions}
        return new_question(level, self.question_set.look, shown, self._services.rng)

    def _prepare(self, question: SetQuestion) -> None:
        prepare_card(self.question_set.attempt(question))
        self._prepared[self.question_set.look].add(question.source)
