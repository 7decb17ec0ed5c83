"""This field on the home screen opens a pasted link or a printed code."""

import re
from contextlib import suppress

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol.inputs import Edit, Input, command_of
from shapeshadow.text import Label, Message, Text
from shapeshadow.ui.fields import text_field
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import alert, button, submit_button

from ..routes import LONGEST_ROUTE, Route, parse_route
from ..session import Session

_TITLE = Message("Open a link or a code")


class Opener:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.is_shown = False
        """Until it is asked for, the field is only a button."""
        self.typed = ""
        self.problem: Text | None = None

    def handle(self, event: Input) -> None:
        if isinstance(event, Edit) and event.field == "code":
            self.typed, self.problem = event.value[:LONGEST_ROUTE], None
        elif command_of(event) == "show-opener":
            self.is_shown, self._session.outbox.focus = True, "#code-field"
        elif command_of(event) == "open":
            try:
                self._session.outbox.effect("go", route=str(self._route()))
            except PuzzleError as error:
                self.problem, self._session.outbox.focus = error.cause, "#code-field"

    def _route(self) -> Route:
        """A link may come with the rest of its message, and from any copy of the app."""
        text = self.typed.strip()
        if link := re.search(r"(?:#|%23)(!?(?:/|%2[Ff])\S+)", text):
            return parse_route(link[1])
        if not text or re.match(r"[^/]*[.:][^/]*/", text):  # This address has no route.
            raise PuzzleError(Message("Type the code beside a question, or paste a whole link."))
        if "/" in text:
            return parse_route(text)
        try:
            game, board = self._session.classroom.open_code(text)
        except PuzzleError:
            for game in self._session.games.values():  # Worksheets also print boards' IDs.
                with suppress(PuzzleError):
                    return Route(game.slug, game.boards.id_of(game.boards.read(text)))
            raise
        return Route(game.slug, game.boards.id_of(board))

    def draw(self) -> Markup:
        if not self.is_shown:
            return button("show-opener", _TITLE, "pencil", cls="quiet")
        field = text_field(
            "code",
            _TITLE,
            self.typed,
            Message("From a worksheet, a teacher or a friend"),
            autocapitalize="characters",
            enterkeyhint="go",
            aria_invalid=self.problem is not None,
        )
        go = submit_button("open", Label("verb", "Open"))
        return el("form.opener", field, go, alert(self.problem))
