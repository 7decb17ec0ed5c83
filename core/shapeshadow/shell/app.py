"""The top of the engine: one message from the page in, one frame out."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from shapeshadow.game import AnyGame, Page
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.inputs import Input, Key, Press, command_of
from shapeshadow.kit.rng import Rng
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import icon_button

from .boards import open_run
from .events import read_input
from .routes import Route, parse_route
from .screens.dialogs import install_dialog
from .screens.home import HomeScreen
from .screens.missing import MissingScreen
from .screens.page import PageScreen
from .screens.play import PlayScreen
from .screens.records import RecordsScreen
from .screens.screen import APP_NAME, Screen
from .screens.settings import SettingsScreen
from .session import Reply, Session

_SHELL_SCREENS: dict[str, Callable[[Session], Screen]] = {
    "": HomeScreen,
    "records": RecordsScreen,
    "settings": SettingsScreen,
}
_UNSAVED = "This browser’s storage is blocked or full. Play goes on, but progress is not saved."


class App:
    def __init__(self, games: Iterable[AnyGame], pages: Iterable[Page[Any]]) -> None:
        self._session = Session(
            {game.slug: game for game in games}, {page.slug: page for page in pages}
        )
        self._screen: Screen = HomeScreen(self._session)
        self._warned_unsaved = False

    def handle(self, message: str) -> str:
        """Answer one JSON message with one JSON frame. `web/src/protocol.js` lists the fields."""
        return json.dumps(self._answer(json.loads(message)))

    def _answer(self, message: Mapping[str, Any]) -> dict[str, Any]:
        session = self._session
        session.today, session.site = message["date"], message["site"]
        session.rng, session.reply = Rng(message["seed"]), Reply()
        if message["stored"]:
            session.store.absorb(message["stored"])
            self._screen.catch_up()
        if message["unsaved"] and not self._warned_unsaved:
            session.store.notice, self._warned_unsaved = _UNSAVED, True
        if message["type"] == "route":
            self._go_to(parse_route(message["route"]))
        elif event := read_input(message):
            self._dispatch(event)
        return self._frame()

    def _go_to(self, route: Route) -> None:
        self._session.dialog = None
        self._session.reply.focus = "h1"
        self._screen = self._screen_for(route)

    def _screen_for(self, route: Route) -> Screen:
        session = self._session
        if route.screen in _SHELL_SCREENS:
            if route.detail:
                return MissingScreen(session, f"There is nothing at {quoted(str(route))}.")
            return _SHELL_SCREENS[route.screen](session)
        if game := session.games.get(route.screen):
            try:
                return PlayScreen(session, open_run(session, game, route.detail))
            except PuzzleError as error:
                problem = f"{quoted(route.detail)} is not a {game.title} board. {error}"
                return MissingScreen(session, problem, game)
        if page := session.pages.get(route.screen):
            return PageScreen(session, session.games[page.game], page, route.detail)
        return MissingScreen(session, f"There is no game or page called {quoted(route.screen)}.")

    def _dispatch(self, event: Input) -> None:
        session = self._session
        if isinstance(event, Key) and not session.store.settings().allows(event.name):
            return
        if session.dialog and not isinstance(event, Press):
            return
        match command_of(event):
            case "close":
                session.dialog = None
            case "dismiss":
                session.store.notice = ""
            case "install":
                session.dialog = install_dialog()
            case _:
                self._screen.handle(event)

    def _frame(self) -> dict[str, Any]:
        session, screen = self._session, self._screen
        markup, settings = screen.draw(), session.store.settings()
        return {
            "markup": fragment(self._notice(), markup),
            "dialog": session.dialog,
            "title": f"{screen.title} · {APP_NAME}" if screen.title else APP_NAME,
            "route": screen.address(),
            "look": {"theme": settings.theme, "shortcuts": "on" if settings.shortcuts else "off"},
            "still": screen.still(),
            "writes": session.store.take_writes(),
            "say": session.reply.say,
            "focus": session.reply.focus,
            "addsHistory": session.reply.adds_history,
            "effects": session.reply.effects,
        }

    def _notice(self) -> Markup | None:
        if not (notice := self._session.store.notice):
            return None
        dismiss = icon_button("dismiss", "Dismiss", "close")
        return el("aside.notice", el("p", notice, role="alert"), dismiss, aria_label="Notice")
