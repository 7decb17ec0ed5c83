"""The shell's side of a game's extra page."""

from typing import Any

from ...game import AnyGame, Page
from ...kit.errors import PuzzleError
from ...kit.ids import slug
from ...kit.inputs import Input
from ...kit.markup import Markup, el, fragment
from ...kit.widgets import alert
from ..routes import Route
from ..visit import Visit
from .screen import Screen, top_bar


class PageScreen(Screen):
    def __init__(self, visit: Visit, game: AnyGame, page: Page[Any], detail: str) -> None:
        super().__init__(visit)
        self.title, self._game, self._page = page.title, game, page
        try:
            self._state, self._problem = page.open(slug(detail), visit.rng), ""
        except PuzzleError as error:
            self._state, self._problem = page.open("", visit.rng), f"That link is damaged. {error}"

    def address(self) -> str | None:
        detail = self._page.address(self._state)
        return None if detail is None else str(Route(self._page.slug, detail))

    def handle(self, event: Input) -> None:
        self._state, turn = self._page.update(self._state, event, self.visit.rng)
        self._problem = ""
        reply = self.visit.reply
        reply.say, reply.focus = turn.say, turn.focus
        if turn.prints:
            reply.effect("print")

    def draw(self) -> Markup:
        body = (alert(self._problem), self._page.draw(self._state))
        return fragment(top_bar(self.title), el("main.page", body, cls=f"theme-{self._game.slug}"))
