"""This page shows a ready lesson: its aim, its questions, and the ways to give it out."""

from typing import NamedTuple

from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.protocol import Moved, Reply, Services
from shapeshadow.protocol.inputs import Input, command_of
from shapeshadow.text import Label, Message
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button

from .. import pictures
from ..dealing import Dealing
from ..sets.cards import prepare_card, question_card
from ..sets.links import write_link
from ..sets.question_set import NUMBERS, QuestionSet
from ..sets.saved import save
from ..sets.words import beside, size_of
from ..ways import TEACH_ROUTE
from ..worksheets.options import SheetOptions
from .lessons import LESSONS, ReadyLesson

TO_PRINT = "print"
"""After a lesson's name in an address, this leads straight to its sheet."""


class Opened(NamedTuple):
    lesson: ReadyLesson
    question_set: QuestionSet
    dealing: Dealing[Attempt]


def open_lesson(detail: str, services: Services) -> Opened:
    if not detail:
        raise Moved(TEACH_ROUTE)
    slug, _, rest = detail.partition("/")
    lesson = next((it for it in LESSONS if it.slug == slug), None)
    if lesson is None or rest not in {"", TO_PRINT}:
        raise PuzzleError(Message("There is nothing at {link}.", link=quoted(detail)))
    chosen = lesson.question_set(services)
    if rest:
        raise Moved(_sheet_route(chosen))
    prepared = map(_prepared, map(chosen.attempt, chosen.questions))
    return Opened(lesson, chosen, Dealing(chosen.length, prepared))


def _prepared(attempt: Attempt) -> Attempt:
    prepare_card(attempt)
    return attempt


def _sheet_route(question_set: QuestionSet) -> str:
    return f"#/print/{SheetOptions(has_examples=True).address(question_set)}"


def reply(opened: Opened, event: Input, services: Services) -> Reply[Opened]:
    if command_of(event) == "duplicate":
        save(copy := opened.question_set._replace(number=services.rng.below(NUMBERS)), services)
        services.go(f"#/assign/{write_link(copy)}")
    return Reply(opened)


def draw(opened: Opened, _: Services) -> Markup:
    lesson, chosen, dealing = opened
    link = write_link(chosen)
    about = el(
        "section.flat",
        el(
            "div.lesson-top",
            el(
                "div",
                el("h2", lesson.title),
                el("p.note", beside(lesson.for_whom, size_of(chosen))),
            ),
            pictures.of_kind(lesson.kinds[0]),
        ),
        el("p", lesson.aim),
        link_button(_sheet_route(chosen), Message("Print"), "print", cls="primary"),
        el(
            "div.other-ways",
            link_button(f"#/hand-out/{link}", Label("noun; to give out", "Link"), "share"),
            link_button(f"#/projector/{link}", Label("verb: on a projector", "Project"), "present"),
            button("duplicate", Message("Copy to edit"), "pencil"),
        ),
    )
    cards = (question_card(*each) for each in enumerate(dealing.questions))
    return el("div.set-editor", about, el("section.set-questions", el("ol.question-cards", cards)))
