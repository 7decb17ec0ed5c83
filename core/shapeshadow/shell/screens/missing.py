"""Where a broken link lands."""

from shapeshadow.game import AnyGame
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, link_button

from ..routes import HOME, Route
from ..session import Session
from .screen import Screen, top_bar


class MissingScreen(Screen):
    title = "That link does not open"

    def __init__(self, session: Session, problem: str, game: AnyGame | None = None) -> None:
        super().__init__(session)
        self._problem, self._game = problem, game

    def draw(self) -> Markup:
        game = self._game
        ways_on = el(
            "div.button-row",
            link_button(str(Route(game.slug)), f"Play {game.title}", cls="primary")
            if game
            else None,
            link_button(HOME, "See all games"),
        )
        advice = el("p", "Part of it may have been lost on the way. Your own games are untouched.")
        return fragment(
            top_bar(self.title), el("main.prose", alert(self._problem), advice, ways_on)
        )
