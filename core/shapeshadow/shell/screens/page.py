"""The shell's side of a game's extra page."""

from typing import Any

from shapeshadow.game import AnyGame, Page
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.ids import slug
from shapeshadow.kit.inputs import Input
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert

from ..routes import Route
from ..session import Session
from .screen import Screen, top_bar


class PageScreen(Screen):
    def __init__(self, session: Session, game: AnyGame, page: Page[Any], detail: str) -> None:
        super().__init__(session)
        self.title, self._game, self._page = page.title, game, page
        try:
            self._state, self._problem = page.open(slug(detail), session.rng), ""
        except PuzzleError as error:
            self._state, self._problem = (
                page.open("", session.rng),
                f"That link is damaged. {error}",
            )

    def address(self) -> str | None:
        detail = self._page.address(self._state)
        return None if detail is None else str(Route(self._page.slug, detail))

    def handle(self, event: Input) -> None:
        self._state, turn = self._page.update(self._state, event, self.session.rng)
        self._problem = ""
        reply = self.session.reply
        reply.say, reply.focus = turn.say, turn.focus
        if turn.prints:
            reply.effect("print")

    def draw(self) -> Markup:
        body = (alert(self._problem), self._page.draw(self._state))
        return fragment(top_bar(self.title), el("main.page", body, cls=f"theme-{self._game.slug}"))
