"""A screen that is not a board, such as the workbench. All of its state is in its address."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeAlias

from shapeshadow.kit.rng import Rng
from shapeshadow.text import Text
from shapeshadow.ui.markup import Markup

from .controls import Reply
from .inputs import Input
from .variables import Ui


class Progress(NamedTuple):
    """How far a long piece of work has got."""

    task: Text
    done: int
    total: int


class Page(NamedTuple, Generic[Ui]):
    slug: str
    title: Text
    blurb: Text
    symbol: str
    game: str
    """The slug of the game whose colours it takes, and which links to it."""

    open: Callable[[str, Rng], Ui]
    address: Callable[[Ui], str | None]
    """`None` while the state is half typed, which leaves the last good address in place."""
    reply: Callable[[Ui, Input, Rng], Reply[Ui]]
    draw: Callable[[Ui], Markup]

    is_lesson: bool = False
    """Whether its game offers it to newcomers."""
    progress: Callable[[Ui], Progress | None] = lambda _ui: None
    """While there is any, the shell shows it and keeps calling `advance`, between inputs."""
    advance: Callable[[Ui], Ui] = lambda ui: ui


AnyPage: TypeAlias = Page[Any]


class Shelf(NamedTuple):
    """The pages, and their heading on the home screen."""

    title: Text
    pages: tuple[AnyPage, ...]
