"""What the app asks of a screen, and the bar across the top of each."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import TypedDict

from shapeshadow.kit.inputs import Input
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import icon_button, link_button

from ..routes import HOME
from ..session import Session

APP_NAME = "Shape & Shadow"


class Still(TypedDict):
    """Tells the page to keep this frame, and to show it at `routes` before the engine is up."""

    name: str
    routes: list[str]


class Screen(ABC):
    title = ""

    def __init__(self, session: Session) -> None:
        self.session = session

    @abstractmethod
    def draw(self) -> Markup: ...

    def handle(self, event: Input) -> None:  # noqa: B027 - a screen may be all links
        """Act on an input."""

    def catch_up(self) -> None:  # noqa: B027 - most screens read the store as they draw
        """Take in what another tab stored."""

    def address(self) -> str | None:
        """The route to show, or None to leave it as it was typed."""
        return None

    def still(self) -> Still | None:
        return None


@lru_cache(maxsize=32)
def top_bar(title: str, *tools: Markup, is_home: bool = False) -> Markup:
    return el(
        "header.top-bar",
        None if is_home else link_button(HOME, "All games", "back", cls="icon-only"),
        el("h1", title, tabindex=-1),
        icon_button("update", "Update to the new version", "download", cls="when-update-waits"),
        tools,
        icon_button("boss", "Boss Key", "boss"),
        cls="masthead" if is_home else None,
    )
