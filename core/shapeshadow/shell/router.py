"""Finds the screen that a route opens."""

from collections.abc import Callable

from shapeshadow.kit.errors import PuzzleError, TooNewError, quoted
from shapeshadow.protocol import AnyGame, AnyPage, Moved, Page
from shapeshadow.text import Message, Sentences

from .opening import open_run
from .routes import NotYetError, Route, parse_route, read_past_date
from .screens.calendar import CalendarScreen
from .screens.home import HomeScreen
from .screens.missing import MissingScreen, NotYetScreen
from .screens.page import PageScreen
from .screens.play.screen import PlayScreen
from .screens.preparing import refusal_of
from .screens.records import RecordsScreen
from .screens.screen import Screen
from .screens.settings import SettingsScreen
from .session import Session

_SHELL_SCREENS: dict[str, Callable[[Session], Screen]] = {
    "": HomeScreen,
    "records": RecordsScreen,
    "settings": SettingsScreen,
}


def screen_for(session: Session, route: Route) -> Screen:
    if not route.screen:
        session.store.require([session.entrance.work_section])
    if route.screen in _SHELL_SCREENS:
        if route.detail:
            return MissingScreen(
                session, Message("There is nothing at {link}.", link=quoted(route))
            )
        return _SHELL_SCREENS[route.screen](session)
    if route.screen == "calendar":
        return _calendar_screen(session, route.detail)
    if route.screen == "code":
        return _code_screen(session, route.detail)
    place = session.named(route.screen)
    if isinstance(place, Page):
        return _page_screen(session, place, route.detail)
    if place:
        return _game_screen(session, place, route.detail)
    unknown = Message("There is no game or page called {name}.", name=quoted(route.screen))
    return MissingScreen(session, unknown)


def _page_screen(session: Session, page: AnyPage, detail: str) -> Screen:
    session.store.require(folder.section for folder in page.folders)
    try:
        return PageScreen(session, page, detail)
    except Moved as moved:
        return screen_for(session, parse_route(moved.route))
    except PuzzleError as error:
        screen = _page_screen(session, page, "")
        screen.problem = refusal_of(error)
        return screen


def _calendar_screen(session: Session, detail: str) -> Screen:
    today = session.context.today
    try:
        return CalendarScreen(session, read_past_date(detail, today) if detail else today)
    except NotYetError as error:
        return NotYetScreen(session, error.cause, Route("calendar"))
    except PuzzleError as error:
        return MissingScreen(session, error.cause)


def _code_screen(session: Session, code: str) -> Screen:
    try:
        game, board = session.classroom.open_code(code)
    except PuzzleError as error:
        return MissingScreen(session, error.cause)
    return _game_screen(session, game, game.boards.id_of(board))


def _game_screen(session: Session, game: AnyGame, detail: str) -> Screen:
    try:
        run = open_run(session, game, detail)
    except NotYetError as error:
        return NotYetScreen(session, error.cause, Route(game.slug, detail.partition("/")[0]))
    except TooNewError as error:
        return MissingScreen(session, error.cause, game)
    except PuzzleError as error:
        refusal = Message(
            "There is no board {board} in {game}.", board=quoted(detail), game=game.title
        )
        return MissingScreen(session, Sentences(refusal, error.cause), game)
    return PlayScreen(session, run)
