"""A page that is slow to open is first prepared in steps, while an empty one stands in for it."""

from shapeshadow.kit.errors import PuzzleError, TooNewError
from shapeshadow.protocol import AnyPage, Page, Reply
from shapeshadow.protocol.page import Task
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.ui.markup import fragment
from shapeshadow.ui.widgets import alert


def stand_in(page: AnyPage, detail: str, task: Task, problem: Text | None = None) -> Page[Task]:
    return Page(
        page.slug,
        page.title,
        page.game,
        open=lambda _detail, _services: task,
        address=lambda _task: detail,
        reply=lambda _task, _input, _services: Reply(task),
        draw=lambda _task, _services: fragment(alert(problem)),
        task=lambda _task: task,
        fills_screen=page.fills_screen,
    )


def refusal_of(error: PuzzleError) -> Text:
    """Says why a page's link does not open."""
    damaged = None if isinstance(error, TooNewError) else Message("That link is damaged.")
    return Sentences(damaged, error.cause)
