"""Lists the assignments that have work on this device, for the home screen and on a page."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Begun, Services
from shapeshadow.text import Message, Plural
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import link_card

from ..sets.links import read_link
from ..sets.question_set import QuestionSet
from ..sets.words import title_of
from .stored import ANSWERS
from .words import how_far
from .work import ClassWork, StudentWork

_MOST_AT_HOME = 2
_DAYS_TO_SEND = 7


def recent_work(services: Services) -> list[Begun]:
    """Finished work stays for some days, because its link may not have been sent yet."""
    unfinished, finished = [], []
    since = str(services.today - timedelta(_DAYS_TO_SEND))
    for class_work, question_set in _assignments(services):
        students = [work for work in class_work.students if work.is_begun]
        if not all(work.is_finished(question_set) for work in students):
            unfinished.append(_begun(class_work.link, question_set, students))
        elif students and class_work.changed >= since:
            finished.append(_begun(class_work.link, question_set, students))
    begun = unfinished + finished
    if len(begun) <= _MOST_AT_HOME:
        return begun
    more = Message("All those on this device")
    return [
        *begun[:_MOST_AT_HOME],
        Begun("#/assignment", Message("Question sets"), more, EXERCISES.slug),
    ]


def all_work(services: Services) -> Markup:
    listed = [
        _begun(it.link, question_set, list(it.students))
        for it, question_set in _assignments(services)
    ]
    cards = (link_card(route, "list", title, note) for route, title, note, _ in listed)
    return el(
        "section.flat.sitting",
        el("p", Message("A question set opens from the link that your teacher gave you.")),
        el("ul.link-cards.one-column", cards) if listed else None,
    )


def _assignments(services: Services) -> Iterator[tuple[ClassWork, QuestionSet]]:
    """The latest comes first. Work from format 2 has no link until its link is opened."""
    for work in sorted(services.entries(ANSWERS).values(), key=lambda it: it.changed, reverse=True):
        with suppress(PuzzleError):
            if work.link and work.students:
                yield work, read_link(work.link)


def _begun(link: str, question_set: QuestionSet, students: list[StudentWork]) -> Begun:
    several = Plural("{count} student", "{count} students", len(students))
    note = how_far(students[0], question_set) if len(students) == 1 else several
    return Begun(f"#/assignment/{link}", title_of(question_set), note, EXERCISES.slug)
