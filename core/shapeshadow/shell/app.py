"""The top of the engine: one message from the page in, one frame out."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..game import AnyGame
from ..kit.errors import PuzzleError, quoted
from ..kit.inputs import Input, Key, Press, command_of
from ..kit.markup import Markup, el, fragment
from ..kit.rng import Rng
from ..kit.widgets import icon_button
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
from .visit import Reply, Visit

_SHELL_SCREENS: dict[str, Callable[[Visit], Screen]] = {
    "": HomeScreen,
    "records": RecordsScreen,
    "settings": SettingsScreen,
}
_UNSAVED = "This browser’s storage is blocked or full. Play goes on, but progress is not saved."


class App:
    def __init__(self, games: Iterable[AnyGame]) -> None:
        self._visit = Visit({game.slug: game for game in games})
        self._screen: Screen = HomeScreen(self._visit)
        self._warned_unsaved = False

    def handle(self, message: str) -> str:
        """Answer one JSON message with one JSON frame. `web/src/protocol.js` lists the fields."""
        return json.dumps(self._answer(json.loads(message)))

    def _answer(self, message: Mapping[str, Any]) -> dict[str, Any]:
        visit = self._visit
        visit.today, visit.site = message["date"], message["site"]
        visit.rng, visit.reply = Rng(message["seed"]), Reply()
        if message["stored"]:
            visit.store.absorb(message["stored"])
            self._screen.catch_up()
        if message["unsaved"] and not self._warned_unsaved:
            visit.store.notice, self._warned_unsaved = _UNSAVED, True
        if message["type"] == "route":
            self._go_to(parse_route(message["route"]))
        elif event := read_input(message):
            self._dispatch(event)
        return self._frame()

    def _go_to(self, route: Route) -> None:
        self._visit.dialog = None
        self._visit.reply.focus = "h1"
        self._screen = self._screen_for(route)

    def _screen_for(self, route: Route) -> Screen:
        visit = self._visit
        if route.screen in _SHELL_SCREENS:
            if route.detail:
                return MissingScreen(visit, f"There is nothing at {quoted(str(route))}.")
            return _SHELL_SCREENS[route.screen](visit)
        if game := visit.games.get(route.screen):
            try:
                return PlayScreen(visit, open_run(visit, game, route.detail))
            except PuzzleError as error:
                problem = f"{quoted(route.detail)} is not a {game.title} board. {error}"
                return MissingScreen(visit, problem, game)
        for game in visit.games.values():
            for page in (game.lesson, *game.pages):
                if page and page.slug == route.screen:
                    return PageScreen(visit, game, page, route.detail)
        return MissingScreen(visit, f"There is no game or page called {quoted(route.screen)}.")

    def _dispatch(self, event: Input) -> None:
        visit = self._visit
        if isinstance(event, Key) and not visit.store.settings().allows(event.name):
            return
        if visit.dialog and not isinstance(event, Press):
            return
        match command_of(event):
            case "close":
                visit.dialog = None
            case "dismiss":
                visit.store.notice = ""
            case "install":
                visit.dialog = install_dialog()
            case _:
                self._screen.handle(event)

    def _frame(self) -> dict[str, Any]:
        visit, screen = self._visit, self._screen
        markup, settings = screen.draw(), visit.store.settings()
        return {
            "markup": fragment(self._notice(), markup),
            "dialog": visit.dialog,
            "title": f"{screen.title} · {APP_NAME}" if screen.title else APP_NAME,
            "route": screen.address(),
            "look": {"theme": settings.theme, "shortcuts": "on" if settings.shortcuts else "off"},
            "still": screen.still(),
            "writes": visit.store.take_writes(),
            "say": visit.reply.say,
            "focus": visit.reply.focus,
            "addsHistory": visit.reply.adds_history,
            "effects": visit.reply.effects,
        }

    def _notice(self) -> Markup | None:
        if not (notice := self._visit.store.notice):
            return None
        dismiss = icon_button("dismiss", "Dismiss", "close")
        return el("aside.notice", el("p", notice, role="alert"), dismiss, aria_label="Notice")
