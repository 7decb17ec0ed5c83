"""Draws an assignment for a student: its cover, or a question, or the list of them all."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.play.run import Run
from shapeshadow.protocol import Services, Turnable
from shapeshadow.text import Label, Message, Text, Verbatim
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import button, icon_button

from ..question_frame import prompt_or_result, question_frame
from ..sets.words import position, title_of
from .assignment import Assignment
from .begun import all_work
from .cover import cover
from .summary import summary, unfinished_list
from .work import StudentWork

_ALL_QUESTIONS = Message("All the questions")


def draw(assignment: Assignment | None, services: Services) -> Markup:
    if assignment is None:
        return all_work(services)
    work = assignment.work(services)
    if run := assignment.run(work):
        below = prompt_or_result(run, assignment.refusal, _what_comes_next(assignment, work))
        return question_frame(run, _status(assignment, run, work), below)
    if assignment.is_on_cover or assignment.dealing.progress:
        body = cover(assignment, work, services)
    elif assignment.hand_in:
        body = summary(assignment, work, services.site + assignment.hand_in.route)
    else:
        body = unfinished_list(assignment, work)
    return el(
        "section.flat.sitting", el("h2", title_of(assignment.question_set), tabindex=-1), body
    )


def turntable(assignment: Assignment | None, services: Services) -> Turnable | None:
    run = assignment.run(assignment.work(services)) if assignment else None
    return EXERCISES.view.turntable(run.scene) if run else None


def _what_comes_next(assignment: Assignment, work: StudentWork) -> Text:
    if work.is_finished(assignment.question_set):
        return Message("Summary")
    later = range((assignment.on_show or 0) + 1, assignment.question_set.length)
    is_last = all(work.answer_to(index).is_given for index in later)
    return _ALL_QUESTIONS if is_last else Message("Next question")


def _status(assignment: Assignment, run: Run, work: StudentWork) -> Child:
    """A test has Next among its tools, so it needs no Skip."""
    index, total, is_test = (
        assignment.on_show or 0,
        assignment.question_set.length,
        run.state.is_in_test,
    )
    back = icon_button("review", Message("Previous question"), "left", data_question=index - 1)
    skip = button("next", Label("verb: leave a question for later", "Skip"), cls="quiet")
    return (
        icon_button("questions", _ALL_QUESTIONS, "list"),
        back if is_test and index else None,
        el("span", position(index, total), " ", el("strong", Verbatim(work.plain_name))),
        el("progress", value=work.answered, max=total, aria_label=position(index, total)),
        None if is_test or run.standing.over else skip,
    )
