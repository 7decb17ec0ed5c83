"""An open assignment knows which student is at work, and where they are.

Its address is the teacher's link. Once a student has begun, `/as-<key>` and the number of their
question follow, so that a reload carries on. The teacher's link alone always opens the cover,
which shows nobody's answers.
"""

import re
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.ui_state import ExerciseUi
from shapeshadow.play.run import Run
from shapeshadow.protocol import Services
from shapeshadow.text import Text

from ..dealing import Dealing
from ..released.folders import claim_work_of_format_2
from ..sets.links import read_link, write_link
from ..sets.question_set import QuestionSet
from .work import STUDENT_KEYS, StudentWork, students

_WITH_STUDENT = re.compile("(?P<link>.*)/as-(?P<key>[0-9]{1,12})(?:/(?P<number>[0-9]{1,2}))?")


class Assignment(NamedTuple):
    """The answers are not here, because they are read from storage for each input."""

    question_set: QuestionSet
    dealing: Dealing[Attempt]
    student: int
    """This is the student's key. Nothing is stored under it until they type or answer."""
    is_on_cover: bool = True
    on_show: int | None = None
    """This is the index of the question on show, or `None` where they are all listed."""
    ui: ExerciseUi = ExerciseUi()
    is_naming: bool = False
    """If true, the summary has the field for a name, though the student has one."""
    refusal: Text | None = None
    """These words say why the last input changed nothing."""

    def work(self, services: Services) -> StudentWork:
        own = (work for work in students(self.question_set, services) if work.key == self.student)
        return next(own, StudentWork(self.student))

    def attempt(self, index: int, work: StudentWork) -> Attempt:
        return work.attempt(index, self.dealing.questions[index], self.question_set.is_test)

    def run(self, work: StudentWork) -> Run | None:
        """Gives the question on show. One that was left blank cannot be opened after handing in."""
        index = self.on_show
        if index is None or self.dealing.progress:
            return None
        attempt = self.attempt(index, work)
        if work.is_handed_in and not attempt.is_checked:
            return None
        return Run.start(EXERCISES, attempt, EXERCISES.boards.level_of(attempt)).with_ui(self.ui)

    def at(self, index: int | None) -> "Assignment":
        return self.on_cover_for(self.student)._replace(is_on_cover=False, on_show=index)

    def on_cover_for(self, student: int) -> "Assignment":
        return Assignment(self.question_set, self.dealing, student)


def new_key(services: Services) -> int:
    return services.rng.below(STUDENT_KEYS)


def open_assignment(detail: str, services: Services) -> Assignment | None:
    if not detail:
        return None
    place = _WITH_STUDENT.fullmatch(detail)
    question_set = read_link(link := place["link"] if place else detail)
    claim_work_of_format_2(link, question_set, services)
    keys = [work.key for work in students(question_set, services)]
    opened = Assignment(
        question_set, question_set.dealing(), keys[0] if keys else new_key(services)
    )
    if not place or int(place["key"]) not in keys:
        return opened
    index = int(place["number"] or 0) - 1
    resumed = opened._replace(student=int(place["key"]))
    return resumed.at(index if index in range(question_set.length) else None)


def address(assignment: Assignment | None) -> str | None:
    if assignment is None:
        return None
    link = write_link(assignment.question_set)
    if assignment.is_on_cover:
        return link
    number = "" if assignment.on_show is None else f"/{assignment.on_show + 1}"
    return f"{link}/as-{assignment.student}{number}"
