"""An open assignment knows which student is at work, and where they are."""

from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.play.run import Run
from shapeshadow.protocol import Services
from shapeshadow.text import Text

from ..dealing import Dealing
from ..sets.question_set import QuestionSet
from .hand_in import HandIn
from .sitting import Sitting, end_sitting, sitting_at
from .stored import students
from .work import STUDENT_KEYS, StudentWork


class Assignment(NamedTuple):
    """The answers are not here, because they are read from storage for each input."""

    question_set: QuestionSet
    dealing: Dealing[Attempt]
    student: int
    """This is the student's key. Nothing is stored under it until they type or answer."""
    sitting: Sitting | None = None
    """The cover has none."""
    on_show: int | None = None
    """This is the index of the question on show, or `None` where they are all listed."""
    played: Run | None = None
    """This has the cursor and the history of the question on show, which are not stored."""
    is_naming: bool = False
    """If true, the summary has the field for a name, though the student has one."""
    refusal: Text | None = None
    """These words say why the last input changed nothing."""
    hand_in: HandIn | None = None
    """The address of finished work ends in this, and an address cannot read storage."""

    @property
    def is_on_cover(self) -> bool:
        return self.sitting is None

    @property
    def is_visit(self) -> bool:
        return self.sitting is not None and self.sitting.is_visit

    @property
    def is_sealed(self) -> bool:
        """A visit to a test gives only its link."""
        return self.is_visit and self.question_set.is_test

    @property
    def shows_marks(self) -> bool:
        """A test shows them only if the teacher chose so, and only to whoever handed it in."""
        return not self.question_set.is_test or (
            self.question_set.shows_marks and not self.is_visit
        )

    def work(self, services: Services) -> StudentWork:
        own = (work for work in students(self.question_set, services) if work.key == self.student)
        return next(own, StudentWork(self.student))

    def attempt(self, index: int, work: StudentWork) -> Attempt:
        return work.attempt(index, self.dealing.questions[index], self.question_set.is_test)

    def attempts(self, work: StudentWork) -> list[Attempt]:
        return [self.attempt(index, work) for index in range(self.question_set.length)]

    def hand_in_of(self, work: StudentWork) -> HandIn:
        return HandIn.of(self.question_set, work, self.attempts(work))

    def can_open(self, attempt: Attempt, work: StudentWork) -> bool:
        """After handing in, a question opens only to show how its answer was marked."""
        return not work.is_handed_in or (attempt.is_checked and self.shows_marks)

    def run(self, work: StudentWork) -> Run | None:
        """Gives the question on show, if it can be opened."""
        index = self.on_show
        if index is None or self.dealing.progress:
            return None
        attempt = self.attempt(index, work)
        if not self.can_open(attempt, work):
            return None
        if self.played and self.played.state == attempt:
            return self.played
        run = Run.start(EXERCISES, attempt, EXERCISES.boards.level_of(attempt))
        return run.with_ui(self.played.ui) if self.played else run

    def at(self, index: int | None) -> "Assignment":
        return Assignment(self.question_set, self.dealing, self.student, self.sitting, index)

    def on_cover_for(self, student: int) -> "Assignment":
        return Assignment(self.question_set, self.dealing, student)


def new_key(services: Services) -> int:
    return services.rng.below(STUDENT_KEYS)


def as_seated(assignment: Assignment, services: Services) -> Assignment:
    """Goes back to the cover if another tab has ended the sitting."""
    if assignment.is_on_cover:
        return assignment
    if sitting := sitting_at(assignment.question_set, assignment.student, services):
        return assignment._replace(sitting=sitting)
    return assignment.on_cover_for(assignment.student)


def caught_up(shown: Assignment | None, services: Services) -> Assignment | None:
    """Runs before each frame is drawn, and notes any hand-in."""
    assignment = shown and as_seated(shown, services)
    if assignment is None or assignment.is_on_cover or assignment.dealing.progress:
        return assignment
    work = assignment.work(services)
    is_finished = work.is_finished(assignment.question_set)
    return assignment._replace(hand_in=assignment.hand_in_of(work) if is_finished else None)


def leave(assignment: Assignment | None, services: Services) -> None:
    if assignment and sitting_at(assignment.question_set, assignment.student, services):
        end_sitting(services)
