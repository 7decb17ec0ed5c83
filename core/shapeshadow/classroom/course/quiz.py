"""A quiz asks one fresh question at each of a few levels. It is a mixed check, or a review.

A check's marks are kept in its own study, so one that was left goes on where it stopped. A
review's are in its address, so it outlasts a reload.
"""

from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import level_of
from shapeshadow.exercises.path import CHECK_LENGTH, PASS_MARK, STOPS, Stop, next_recency, to_review
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.rng import Rng
from shapeshadow.play.run import Run
from shapeshadow.play.turns import history_command, take_turn
from shapeshadow.protocol import Moved, Reply, Services
from shapeshadow.protocol.inputs import Input, Key, command_of
from shapeshadow.text import Message, Text
from shapeshadow.ui.widgets import CURSOR

from ..dealing import another_to_practise, subject_of
from ..ways import COURSE_ROUTE


class Quiz(NamedTuple):
    check: Stop | None
    """A review has none."""
    stops: tuple[Stop, ...]
    marks: str = ""
    """It has a "1" or a "0" for each question that is answered."""
    run: Run | None = None
    """The summary has none."""
    refusal: Text | None = None

    @property
    def is_passed(self) -> bool:
        return self.marks.count("1") >= PASS_MARK


def open_check(detail: str, services: Services) -> Quiz:
    """The address is a part and a grade, as in "see/easy"."""
    if not detail:
        raise Moved(COURSE_ROUTE)
    if not (check := STOPS.get(f"check-{detail}")):
        raise PuzzleError(Message("There is nothing at {link}.", link=quoted(detail)))
    kinds = islice(cycle(check.part.kinds), CHECK_LENGTH)
    marks = check.study(services.studies(EXERCISES)).recent
    stops = tuple(check._replace(kind=kind) for kind in kinds)
    return _asking(Quiz(check, stops, marks if len(marks) < CHECK_LENGTH else ""), services)


def open_review(detail: str, services: Services) -> Quiz:
    """Once begun, the address has the marks and the levels, as in "1/count.easy/plan.hard"."""
    studies, today = services.studies(EXERCISES), services.today
    marks, *keys = detail.split("/")
    stops = [STOPS[key] for it in keys if (key := it.replace(".", "/")) in STOPS]
    is_sound = 0 < len(marks) <= len(stops) <= CHECK_LENGTH and all(it.kind for it in stops)
    if is_sound and set(marks) <= {"0", "1"}:
        to_come = (it for it in stops[len(marks) :] if it.study(studies).is_due(today))
        return _asking(Quiz(None, (*stops[: len(marks)], *to_come), marks), services)
    if not (due := to_review(studies, today)):
        raise Moved(COURSE_ROUTE)
    return _asking(Quiz(None, tuple(due)), services)


def address(quiz: Quiz) -> str:
    if quiz.check:
        return f"{quiz.check.part.slug}/{quiz.check.grade.slug}"
    keys = (stop.key.replace("/", ".") for stop in quiz.stops)
    return "/".join([quiz.marks, *keys]) if quiz.marks else ""


def _asking(quiz: Quiz, services: Services) -> Quiz:
    """The seed changes only with an answer, so a reload brings the same question again."""
    if len(quiz.marks) == len(quiz.stops):
        return quiz._replace(run=None)
    stop = quiz.stops[len(quiz.marks)]
    study = stop.study(services.studies(EXERCISES))
    rng = Rng(f"{stop.key} {study.answered} {services.today}")
    attempt = EXERCISES.deal(stop.level, rng, look=services.look)
    with suppress(PuzzleError):  # A later release may have stored what was missed.
        if not quiz.check and level_of(missed := EXERCISES.boards.read(study.missed)) == stop.level:
            attempt = another_to_practise(missed, services.look, {subject_of(missed)}, rng)
    return quiz._replace(run=Run.start(EXERCISES, attempt, stop.level))


def reply(quiz: Quiz, event: Input, services: Services) -> Reply[Quiz]:
    run = quiz.run
    if run is None:
        if command_of(event) == "again" and quiz.check:
            return _shown(_asking(quiz._replace(marks=""), services))
        return Reply(quiz)
    if run.standing.over and (command_of(event) == "next" or event == Key("n")):
        return _shown(_asking(quiz, services))
    turn = take_turn(run, event, history_command(event))
    is_refused = turn.said and turn.run.state is run.state and str(turn.said.on_screen())
    quiz = quiz._replace(run=turn.run, refusal=turn.said if is_refused else None)
    if turn.run.standing.over and not run.standing.over:
        quiz = _marked(quiz, turn.run, services)
    return Reply(quiz, say=turn.spoken, focus=turn.focus)


def _shown(quiz: Quiz) -> Reply[Quiz]:
    if quiz.run is None:
        return Reply(quiz, focus="h2")
    return Reply(quiz, say=EXERCISES.wording.describe(quiz.run.state), focus=CURSOR)


def _marked(quiz: Quiz, run: Run, services: Services) -> Quiz:
    """A check becomes the student's place on the path. The level of its question does not."""
    asked, before = quiz.stops[len(quiz.marks)], services.studies(EXERCISES)
    services.record_answer(EXERCISES, run.state)
    study = asked.study(services.studies(EXERCISES))
    services.keep_study(EXERCISES, asked.key, study._replace(recency=asked.study(before).recency))
    quiz = quiz._replace(marks=f"{quiz.marks}{run.state.is_right:d}")
    if quiz.check:
        study = quiz.check.study(before)._replace(recency=next_recency(before))
        is_ticked = study.is_ticked or (len(quiz.marks) == CHECK_LENGTH and quiz.is_passed)
        study = study._replace(answered=study.answered + 1, recent=quiz.marks, is_ticked=is_ticked)
        services.keep_study(EXERCISES, quiz.check.key, study)
    return quiz
