"""The cover asks who is at work. It shows nobody's answers or marks."""

from shapeshadow.protocol import Services
from shapeshadow.text import Label, Message, Text
from shapeshadow.text.alphabet import by_name
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, submit_button

from .. import pictures
from ..sets.question_set import QuestionSet
from ..sets.words import marking_of, size_of
from .assignment import Assignment
from .stored import students
from .summary import name_field, someone_else_button
from .words import how_far, student_name
from .work import StudentWork

_NO_HURRY = Message("You can skip a question, or stop and carry on later.")
_NAME_IS_TAKEN = Message(
    "Someone of that name has begun here. If it was you, press your name below. "
    "If not, add to yours."
)


def cover(assignment: Assignment, work: StudentWork, services: Services) -> Markup:
    question_set = assignment.question_set
    others = [
        other for other in students(assignment.question_set, services) if other.key != work.key
    ]
    who = _to_go_on(assignment, work) if work.is_begun else _to_start(assignment, work, others)
    return fragment(
        el("p", size_of(question_set)),
        el("div.cover-picture", pictures.questions()),
        el("form.one-column", who),
        el("p.note", marking_of(question_set), " ", _NO_HURRY),
        _other_students(others, question_set) if others else None,
    )


def _to_start(assignment: Assignment, work: StudentWork, others: list[StudentWork]) -> Child:
    name = work.plain_name.casefold()
    is_taken = name and any(other.plain_name.casefold() == name for other in others)
    was_named_earlier = name and not assignment.is_naming
    return (
        name_field(work, Message("Your name"), Message("Your teacher sees it when you hand in.")),
        alert(_NAME_IS_TAKEN) if is_taken else None,
        _way_in(assignment, Label("verb", "Start"), "primary"),
        someone_else_button() if was_named_earlier else None,
    )


def _to_go_on(assignment: Assignment, work: StudentWork) -> Child:
    """Begun work has no field for a name, so that the next student cannot take it over."""
    progress = el("p.how-far", how_far(work, assignment.question_set))
    if work.is_finished(assignment.question_set):
        # If the latest student has finished, whoever opens the link is most likely another.
        summary = _way_in(assignment, Message("Summary for {name}", name=student_name(work)))
        return progress, someone_else_button("primary"), summary
    as_named = Message("Continue as {name}", name=student_name(work))
    label = as_named if work.plain_name else Label("verb", "Continue")
    # In a test neither way stands out, so that the next student reads before they press.
    cls = None if assignment.question_set.is_test else "primary"
    return progress, _way_in(assignment, label, cls), someone_else_button()


def _way_in(assignment: Assignment, label: Text, cls: str | None = None) -> Markup:
    is_waiting = assignment.dealing.progress is not None
    return submit_button("next", label, "play", cls=cls, disabled=is_waiting)


def _other_students(others: list[StudentWork], question_set: QuestionSet) -> Markup:
    in_order = by_name(sorted(others, key=lambda work: work.key), lambda work: work.plain_name)
    names = (
        button("switch", how_far(work, question_set), data_student=work.key) for work in in_order
    )
    return fragment(el("h3", Message("Begun on this device already?")), el("div.button-row", names))
