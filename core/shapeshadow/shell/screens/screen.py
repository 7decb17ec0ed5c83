"""Defines what the app asks of a screen, and draws the bar across the top of each."""

from typing import TypedDict

from shapeshadow.protocol import Progress, Turnable
from shapeshadow.protocol.inputs import Input
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import icon_button, icon_link

from ..routes import HOME
from ..session import Session

APP_NAME = Label("the app’s name", "Shape & Shadow")


class StillRequest(TypedDict):
    """Asks the page to keep this frame as a still, which it shows while the engine starts."""

    name: str
    routes: list[str]
    """The still is shown only at these routes."""
    date: str | None
    """If the frame shows anything of today, it is true only on this date."""


class Screen:
    """A screen must define `draw`. The other methods are optional."""

    title: Text | None = None
    problem: Text | None = None
    """A page that opens in place of a bad link says this about it."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def draw(self) -> Markup:
        raise NotImplementedError

    def handle(self, event: Input) -> None:
        """Acts on an input."""

    def hear(self, what: str) -> None:
        """Takes the bridge's report on an effect."""

    def catch_up(self) -> None:
        """Takes in what another tab stored. Most screens simply read the store as they draw."""

    def turntable(self) -> Turnable | None:
        """Gives the solid that the screen draws, if it can be turned."""
        return None

    def progress(self) -> Progress | None:
        """Tells how far some long work has got, for the app to show."""
        return None

    def pause(self) -> int | None:
        """Gives the milliseconds until the app should call `advance`, if it should."""
        return 0 if self.progress() else None

    def advance(self) -> None:
        """Does one short step of some long work, or of an animation."""

    def leave(self) -> None:
        """The app calls this just before another screen opens."""

    def address(self) -> str | None:
        """Gives the route to show, or `None` to leave it as it was typed."""
        return None

    def still_request(self) -> StillRequest | None:
        return None


def settings_link() -> Markup:
    return icon_link("#/settings", Message("Settings"), "settings")


def records_link() -> Markup:
    return icon_link("#/records", Message("Records"), "records")


@cached_per_language(32)
def top_bar(
    title: Text,
    *tools: Markup,
    back: Markup | None = None,
    is_home: bool = False,
    cls: str | None = None,
) -> Markup:
    """With no tools of its own, a screen's bar ends in the way to Settings."""
    back = back or icon_link(HOME, Message("All games"), "back")
    update = Message("Update to the new version")
    return el(
        "header.top-bar",
        None if is_home else back,
        el("h1", title, tabindex=-1),
        icon_button("update", update, "download", cls="when-update-waits"),
        icon_button("boss", Message("Boss Key"), "boss"),
        tools or settings_link(),
        cls="masthead" if is_home else cls,
    )
