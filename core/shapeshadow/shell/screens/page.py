"""This screen runs a page: it opens it, passes it the inputs and draws it."""

from shapeshadow.kit.ids import slug
from shapeshadow.protocol import AnyPage, Progress, Turnable
from shapeshadow.protocol.inputs import Input
from shapeshadow.text import Text
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, icon_link

from ..routes import Route, parse_route
from ..session import Session
from .screen import Screen, top_bar
from .services import PageServices


class PageScreen(Screen):
    title: Text

    def __init__(self, session: Session, page: AnyPage, detail: str) -> None:
        super().__init__(session)
        self.title, self._page = page.title, page
        self._services = PageServices(session)
        self._ui = page.take_over(page.open(slug(detail), self._services), session.page_left)
        self._ui_before = self._ui
        if (
            page in session.entrance.lessons
        ):  # A player who has opened the lesson is not offered it again.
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
