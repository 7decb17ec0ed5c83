"""A page checks a set's own questions as it opens. Large ones are asked ahead, one in each step."""

from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.exercises.sources import Source
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Progress, Services
from shapeshadow.protocol.page import Task
from shapeshadow.solids.solving.conditions import Conditions

from ..dealing import DEALING
from ..released.recipes import assignment_recipe
from .links import PREFIX, read_link
from .question_set import QuestionSet

EFFORT_A_STEP = 150
"""Questions with this many cubes between them are quick enough for one message."""


class Checking:
    """A set remembers its questions once they are asked, so `checked` is then quick."""

    def __init__(self, question_set: QuestionSet) -> None:
        self._set, self._done = question_set, 0
        self._own = [it for it in question_set.questions if effort_for(it.source)]

    @property
    def progress(self) -> Progress | None:
        total = len(self._own)
        return Progress(DEALING, self._done, total) if self._done < total else None

    def advance(self) -> None:
        effort = 0
        while self.progress and effort < EFFORT_A_STEP:
            question = self._own[self._done]
            effort, self._done = effort + effort_for(question.source), self._done + 1
            try:
                self._set.attempt(question)
            except PuzzleError:  # `checked` stops at this one too, and reports it.
                self._done = len(self._own)


def effort_for(source: Source) -> int:
    """Estimates, in cubes, how long an own question takes to ask."""
    if isinstance(source, Conditions):
        rows, columns = source.views.size
        return rows * columns * max(source.views.bars.values())
    return len(source.cubes) if isinstance(source, OwnQuestion) else 0


def checking(question_set: QuestionSet) -> Checking | None:
    """Gives `None` if the page may as well ask them all, as with one large and a few small."""
    efforts = [effort for it in question_set.questions if (effort := effort_for(it.source))]
    return Checking(question_set) if sum(sorted(efforts)[:-1]) > EFFORT_A_STEP else None


def checking_link(detail: str, _: Services) -> Task | None:
    """Prepares a page whose address begins with a set's link. A damaged one is left to the page."""
    link = detail.partition("/")[0]
    try:
        if link.startswith(PREFIX):
            return checking(read_link(link))
        return assignment_recipe(link).dealing_ahead()
    except PuzzleError:
        return None
