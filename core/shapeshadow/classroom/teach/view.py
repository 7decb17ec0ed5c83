"""Draws Teach: the ready lessons, four pictured doors, and the teacher's sets."""

from datetime import date

from shapeshadow.protocol import Services
from shapeshadow.text import Message, Text
from shapeshadow.text.dates import full_date
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import icon_link, link_card

from .. import pictures
from ..long_lists import newest_cards
from ..results.pages import RESULTS
from ..sets.links import write_link
from ..sets.question_set import QuestionSet
from ..sets.saved import saved_sets
from ..sets.words import beside, size_of, title_of
from ..workbench import WORKBENCH
from ..worksheets.pages import WORKSHEETS
from .lesson_page import TO_PRINT
from .lessons import LESSONS, ReadyLesson

_ABOUT_SETS = Message("Choose questions, and give them out by link, on paper or on a projector.")
_KEEP_A_COPY = Message("Sets stay in this browser. Export, in Settings, keeps a copy of them all.")


def draw(shown: int, services: Services) -> Markup:
    lessons = el(
        "section", el("h2", Message("Ready lessons")), el("ul.lessons", map(_lesson, LESSONS))
    )
    tools = el(
        "ul.teaching-tools",
        _door("assign", Message("New set"), pictures.questions(), _ABOUT_SETS),
        _door(
            WORKBENCH.slug,
            WORKBENCH.title,
            pictures.solid(),
            Message("Build a solid or a net, and show it to the class."),
        ),
        _door(
            WORKSHEETS.slug,
            WORKSHEETS.title,
            pictures.sheet(),
            Message("Print questions or puzzles, with answers."),
        ),
        _door(RESULTS.slug, RESULTS.title, pictures.marks(), Message("See what to teach again.")),
    )
    return el("div.teach", lessons, tools, _sets(shown, services))


def _lesson(lesson: ReadyLesson) -> Markup:
    route, words = (
        f"#/ready/{lesson.slug}",
        (el("strong", lesson.title), " ", el("small", lesson.for_whom)),
    )
    to_paper = icon_link(
        f"{route}/{TO_PRINT}", Message("Print: {title}", title=lesson.title), "print"
    )
    return el("li", el("a", pictures.of_kind(lesson.kinds[0]), words, href=route), to_paper)


def _door(slug: str, title: Text, picture: Markup, blurb: Text) -> Markup:
    words = el("div", el("h2", title), el("p.note", blurb))
    return el("li", el("a", picture, words, href=f"#/{slug}"))


def _sets(shown: int, services: Services) -> Markup | None:
    if not (cards := newest_cards((_item(*each) for each in saved_sets(services)), shown)):
        return None
    note = el("p.note", el("a", _KEEP_A_COPY, href="#/settings")) if services.is_saving else None
    return el("section.one-column", el("h2", Message("Your sets")), cards, note)


def _item(question_set: QuestionSet, changed: str, to_come: int) -> Markup:
    note = beside(size_of(question_set, to_come), full_date(date.fromisoformat(changed)))
    return link_card(f"#/assign/{write_link(question_set)}", "list", title_of(question_set), note)
