"""Teach is the one place for ready lessons, a teacher's sets, paper, results and the workbench."""

from typing import NoReturn

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Moved, Page, Services
from shapeshadow.text import Message

from ..long_lists import AT_FIRST, reply_on_list
from ..sets.saved import SETS
from ..ways import TEACH_ROUTE, TEACH_TITLE, back_to_teach
from . import lesson_page
from .view import draw


def _move_to_teach(_detail: str, _services: Services) -> NoReturn:
    raise Moved(TEACH_ROUTE)


TEACH: Page[int] = Page(
    slug="teach",
    title=TEACH_TITLE,
    game=EXERCISES.slug,
    open=lambda _detail, _services: AT_FIRST,
    address=lambda _ui: "",
    reply=lambda shown, event, _services: reply_on_list(shown, event),
    draw=draw,
    is_hub=True,
    folders=(SETS,),
)
SET_LIST = TEACH._replace(slug="sets", open=_move_to_teach)
"""The contract has the route `#/sets`, and the sets are listed in Teach."""
READY_LESSON = Page(
    slug="ready",
    title=Message("Lesson"),
    game=EXERCISES.slug,
    open=lesson_page.open_lesson,
    address=lambda opened: opened.lesson.slug,
    reply=lesson_page.reply,
    draw=lesson_page.draw,
    folders=(SETS,),
    task=lambda opened: opened.dealing,
    way_back=back_to_teach,
    is_hub=True,
)
