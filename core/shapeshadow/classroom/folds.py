"""A fold keeps what is seldom needed behind its title."""

from collections.abc import Callable

from shapeshadow.text import Text
from shapeshadow.ui.markup import Child, Markup, el


def fold(name: str, title: Text, *content: Child, starts_open: bool = False) -> Markup:
    """Once it is on the page, only the user opens and shuts it."""
    body = el("div", content)
    return el("details.fold", el("summary", title), body, id=f"{name}-fold", open=starts_open)


def lazy_fold(name: str, title: Text, content: Callable[[], Child], is_wanted: bool) -> Markup:
    """Its title sends `unfold`, so that a page may put off slow content until that has come."""
    summary = el("summary", title, data_command="unfold", data_fold=name)
    return el(
        "details.fold", summary, el("div", content() if is_wanted else None), id=f"{name}-fold"
    )
