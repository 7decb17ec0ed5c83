"""Draws a check or a review: its question, or at the end how each one went."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.course import to_next_stop, way_on
from shapeshadow.exercises.forms.verdicts import judged, mark, tone
from shapeshadow.exercises.path import PASS_MARK, Stop
from shapeshadow.play.run import Run
from shapeshadow.protocol import Services, Turnable
from shapeshadow.text import Message, Sentences
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button, unseen

from .. import pictures
from ..question_frame import prompt_or_result, question_frame
from ..sets.words import position
from ..ways import COURSE_ROUTE
from .quiz import Quiz


def turntable(quiz: Quiz, _: Services) -> Turnable | None:
    return EXERCISES.view.turntable(quiz.run.scene) if quiz.run else None


def draw(quiz: Quiz, services: Services) -> Markup:
    return _question(quiz, quiz.run) if quiz.run else _summary(quiz, services)


def _question(quiz: Quiz, run: Run) -> Markup:
    done, total = len(quiz.marks), len(quiz.stops)
    where = position(done - run.standing.over, total)
    status = el("span", where), el("progress", value=done, max=total, aria_label=where)
    onward = Message("Summary") if done == total else Message("Next question")
    return question_frame(run, status, prompt_or_result(run, quiz.refusal, onward))


def _summary(quiz: Quiz, services: Services) -> Markup:
    studies, right = services.studies(EXERCISES), quiz.marks.count("1")
    is_open = quiz.check and not quiz.check.study(studies).is_ticked
    words = Sentences(
        Message("This check is ticked off.") if quiz.check and not is_open else None,
        Message("Get {goal} correct to tick this check off.", goal=PASS_MARK) if is_open else None,
        Message("What you missed will come back, as fresh questions.")
        if "0" in quiz.marks
        else None,
    )
    onward = way_on(studies, services.today, quiz.check) if quiz.check else to_next_stop(studies)
    if is_open:
        onward = button("again", Message("Try again"), cls="primary")
    return el(
        "section.quiz-summary",
        el(
            "h2",
            Message("{right} of {goal} correct.", right=right, goal=len(quiz.marks)),
            tabindex=-1,
        ),
        el(
            "ol",
            (_answer(stop, it == "1") for stop, it in zip(quiz.stops, quiz.marks, strict=True)),
        ),
        el("p", words),
        el(
            "div.button-row",
            onward,
            link_button(COURSE_ROUTE, Message("Course"), "steps", cls="quiet"),
        ),
    )


def _answer(stop: Stop, is_correct: bool) -> Markup:
    assert stop.kind, "a question has a kind"
    picture, name = (
        el("span.stop-picture", pictures.of_kind(stop.kind)),
        el("small", stop.name, aria_hidden=True),
    )
    return el(
        "li",
        picture,
        mark(is_correct),
        name,
        unseen(judged(stop.name, is_correct)),
        cls=tone(is_correct),
    )
