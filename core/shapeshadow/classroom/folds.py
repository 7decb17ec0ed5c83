"""A fold keeps what is seldom needed behind its title."""

from shapeshadow.text import Text
from shapeshadow.ui.markup import Child, Markup, el


def fold(name: str, title: Text, *content: Child, starts_open: bool = False) -> Markup:
    """Once it is on the page, only the user opens and shuts it."""
    body = el("div", content)
    return el("details.fold", el("summary", title), body, id=f"{name}-fold", open=starts_open)
