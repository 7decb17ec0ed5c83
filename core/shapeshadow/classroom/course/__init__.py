"""The course's pages are its path, its worked examples, and its checks and reviews."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.course import REVIEW
from shapeshadow.exercises.path import MIXED_CHECK
from shapeshadow.exercises.worked import WORKED_EXAMPLE
from shapeshadow.protocol import Page
from shapeshadow.text import Message, Text

from ..left_off import LEFT_OFF
from ..ways import COURSE_ROUTE
from . import example, page, quiz, quiz_view

_TITLE = Message("Course")


def _back_to_course(_ui: object) -> tuple[str, Text]:
    return COURSE_ROUTE, _TITLE


COURSE = Page(
    slug=EXERCISES.page,
    title=_TITLE,
    game=EXERCISES.slug,
    open=page.open_course,
    address=lambda _grade: "",
    reply=page.reply,
    draw=page.draw,
    folders=(LEFT_OFF,),
)
EXAMPLE = Page(
    slug="example",
    title=WORKED_EXAMPLE,
    game=EXERCISES.slug,
    open=example.open_example,
    address=lambda shown: shown.stop.key,
    reply=example.reply,
    draw=example.draw,
    turntable=lambda shown, _services: shown.worked.turntable(shown.ui),
    way_back=_back_to_course,
)
CHECK = Page(
    slug="check",
    title=MIXED_CHECK,
    game=EXERCISES.slug,
    open=quiz.open_check,
    address=quiz.address,
    reply=quiz.reply,
    draw=quiz_view.draw,
    turntable=quiz_view.turntable,
    way_back=_back_to_course,
)
REVIEWING = CHECK._replace(slug="review", title=REVIEW, open=quiz.open_review)
