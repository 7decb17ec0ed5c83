"""This screen runs a page: it opens it, passes it the inputs and draws it."""

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.ids import slug
from shapeshadow.protocol import AnyPage, Moved, Progress, Turnable
from shapeshadow.protocol.inputs import Input
from shapeshadow.text import Text
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, icon_link

from ..routes import Route, parse_route
from ..session import Session
from .preparing import refusal_of, stand_in
from .screen import Screen, top_bar
from .services import PageServices


class PageScreen(Screen):
    title: Text

    def __init__(self, session: Session, page: AnyPage, detail: str) -> None:
        super().__init__(session)
        self.title, self._services = page.title, PageServices(session)
        self._to_open: tuple[AnyPage, str] | None = None
        """While a page is being prepared, a stand-in shows the progress."""
        if task := page.prepare(detail := slug(detail), self._services):
            self._to_open, page = (page, detail), stand_in(page, detail, task)
        self._open(page, detail)

    def _open(self, page: AnyPage, detail: str) -> None:
        session = self.session
        self._ui = page.take_over(page.open(detail, self._services), session.page_left)
        self._page, self._ui_before = page, self._ui
        if page in session.entrance.lessons:  # A player who has opened it is not offered it again.
            session.store.put_settings(session.store.settings().with_lessons_offered(page.game))

    def address(self) -> str | None:
        detail = self._page.address(self._ui)
        return None if detail is None else str(Route(self._page.slug, detail))

    def leave(self) -> None:
        self._page.leave(self._ui, self._services)
        self.session.page_left = self._ui

    def handle(self, event: Input) -> None:
        self.session.dialog = None
        if not self.session.context.is_repeated:
            self._ui_before = self._ui
        reply = self._page.reply(self._ui_before, event, self._services)
        self._ui, self.problem = reply.ui, None
        self.session.outbox.say, self.session.outbox.focus = reply.say, reply.focus

    def turntable(self) -> Turnable | None:
        return self._page.turntable(self._ui, self._services)

    def progress(self) -> Progress | None:
        task = self._page.task(self._ui)
        return task.progress if task else None

    def advance(self) -> None:
        if task := self._page.task(self._ui):
            task.advance()
        if self._to_open and not self.progress():
            self._open_prepared(*self._to_open)

    def _open_prepared(self, page: AnyPage, detail: str) -> None:
        try:
            self._open(page, detail)
        except Moved as moved:
            self._services.go(moved.route)
        except PuzzleError as error:
            self._open(stand_in(page, detail, self._ui, refusal_of(error)), detail)
        self._to_open = None

    def _way_back(self) -> tuple[str, Text] | None:
        usual, route = self._page.way_back(self._ui), self.session.route_left
        if not usual or self._page.is_hub:
            return usual
        left = self.session.page_named(parse_route(route).screen)
        return (route, left.title) if left and left.is_hub else usual

    def draw(self) -> Markup:
        self._ui = self._page.catch_up(self._ui, self._services)
        page, way_back = self._page, self._way_back()
        back = icon_link(*way_back, "back") if way_back else None
        body = (alert(self.problem), page.draw(self._ui, self._services))
        cls = f"theme-{page.game} wide" if page.fills_screen else f"theme-{page.game}"
        bar = top_bar(self.title, back=back, cls="wide" if page.fills_screen else None)
        return fragment(bar, el("main.page", body, cls=cls))
