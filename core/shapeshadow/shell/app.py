"""The app is the top of the engine. It answers each message from the page with one frame."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, Progress
from shapeshadow.protocol.inputs import Input, Key, Press, Turned, Upload, command_of
from shapeshadow.protocol.page import Entrance
from shapeshadow.text import Language, Message, speaking
from shapeshadow.text.regions import country_in, locale_in
from shapeshadow.ui.lasting import without_kept
from shapeshadow.ui.markup import Markup, el, fragment

from .events import read_input
from .motion import Motion
from .router import screen_for
from .routes import HOME, parse_route
from .screens.home import HomeScreen
from .screens.in_app import in_app_dialog
from .screens.install import install_dialog
from .screens.screen import APP_NAME, Screen
from .session import Context, Outbox, Session
from .storage.mirror import NotReadyError
from .transfer.earlier_keys import EARLIER, import_earlier_keys

_REFUSED = Message(
    "This browser’s storage is blocked or full. Play goes on, but progress is not saved."
)
_UNSAVED = {
    "failing": _REFUSED,
    "unread": _REFUSED,
    "newer": Message(
        "A newer version has opened your data, so this tab saves nothing more. Reload to update."
    ),
}
_INPUT_DROPPED = Message(
    "The puzzle engine had to restart, and could not carry out your last action."
)
_DIALOG_OUTCOMES = {
    "copied": Message("Copied."),
    "not-copied": Message("Could not copy. Select the text instead."),
    "not-sent": Message("This browser would not send it."),
}


class App:
    def __init__(
        self, puzzles: Iterable[AnyGame], entrance: Entrance, languages: Iterable[Language]
    ) -> None:
        self._session = Session(puzzles, entrance, languages)
        self._screen: Screen = HomeScreen(self._session)
        self._motion = Motion()
        self._earlier_import: Iterator[bool] | None = None
        self._has_asked_to_persist = False

    def handle(self, message: str) -> str:
        """Answers one JSON message with one JSON frame. `web/src/protocol.js` lists the fields."""
        fields = json.loads(message)
        self._take_context(fields)
        has_news = bool(fields["stored"] or fields["loaded"] or fields["dropped"])
        with speaking(self._session.language):
            try:
                self._import_earlier_keys()
                if has_news:
                    self._screen.catch_up()
                self._act_on(fields)
            except NotReadyError:
                return json.dumps({"again": True, **self._session.store.mirror.take_orders()})
            if _moves_only_the_solid(fields) and not has_news:
                return json.dumps(self._solid_frame(self._motion.picture()))
        with speaking(self._session.language):  # The message may have changed the language.
            return json.dumps(self._frame(frozenset(fields["kept"])))

    def _take_context(self, message: Mapping[str, Any]) -> None:
        session = self._session
        old, new = _UNSAVED.get(session.context.storage), _UNSAVED.get(message["storage"])
        if old and old != new:
            session.notices.withdraw(old)
        if new and old != new:
            session.notices.post(new)
        session.outbox = Outbox()
        region = country_in(message["timeZone"]) or message["region"]
        session.context = Context(
            today=date.fromisoformat(message["date"]),
            site=message["site"],
            browser_language=message["language"],
            locale=locale_in(message["locale"], region),
            region=region,
            rng=Rng(message["seed"]),
            input_came_while_loading=message["early"],
            is_repeated=message["dropped"] == "stale",
            storage=message["storage"],
            is_storage_persistent=message["persistent"],
        )
        session.store.mirror.absorb(message["dropped"], message["loaded"], message["stored"])

    def _import_earlier_keys(self) -> None:
        """No screen opens until this is done. The page sends its message again for each step."""
        if self._earlier_import is None and self._session.store.mirror.texts(EARLIER):
            self._earlier_import = import_earlier_keys(self._session)
        if self._earlier_import and next(self._earlier_import, False):
            raise NotReadyError
        self._earlier_import = None

    def _act_on(self, message: Mapping[str, Any]) -> None:
        match message:
            case {"type": "route", "route": address}:
                self._go_to(address)
            case {"type": "step"} if self._screen.pause() is not None:
                self._screen.advance()
            case {"type": "report", "what": what}:
                self._hear(what)
            case {"type": "tick", "ms": ms}:
                self._motion.tick(ms)
            case {"type": "turn", "dx": dx, "dy": dy, "released": released}:
                if pose := self._motion.drag(dx, dy, released):
                    self._dispatch(Turned(pose))
            case _ if event := read_input(message):
                self._dispatch(event)

    def _go_to(self, address: str) -> None:
        self._session.page_left = None
        self._session.route_left = self._screen.address() or HOME
        self._screen.leave()
        self._session.notices.leave_screen()
        self._session.dialog = None
        self._session.outbox.focus = "h1"
        self._motion = Motion()
        self._screen = screen_for(self._session, parse_route(address))

    def _hear(self, what: str) -> None:
        """Acts on the bridge's report of something that only it could do or see."""
        session = self._session
        if what == "input-dropped":
            session.notices.post(_INPUT_DROPPED)
        elif what == "in-app":
            session.dialog = in_app_dialog(session.context.site + (self._screen.address() or HOME))
        elif what not in _DIALOG_OUTCOMES:
            self._screen.hear(what)
        elif session.dialog:  # The answer may come after the dialog was closed.
            session.dialog = session.dialog._replace(outcome=_DIALOG_OUTCOMES[what])
            session.outbox.say = _DIALOG_OUTCOMES[what]

    def _dispatch(self, event: Input) -> None:
        session = self._session
        if isinstance(event, Key) and not session.store.settings().allows(event.name):
            return
        if session.dialog and not isinstance(event, Press | Upload):
            return
        match command_of(event):
            case "close":
                session.dialog = None
            case "dismiss":
                session.notices.dismiss()
            case "install":
                session.dialog = install_dialog()
            case _:
                self._screen.handle(event)

    def _frame(self, kept: frozenset[str]) -> dict[str, Any]:
        session, screen = self._session, self._screen
        # Drawing may read the store for the first time, which may post a notice.
        markup, settings, progress = screen.draw(), session.store.settings(), screen.progress()
        title = screen.title and Message("{screen} · {app}", screen=screen.title, app=APP_NAME)
        self._motion.follow(screen.turntable())
        self._ask_for_lasting_storage()
        still = screen.still_request()
        return {
            **self._solid_frame(None if self._motion.is_at_rest else self._motion.picture()),
            "markup": fragment(
                session.notices.draw(),
                markup if still else without_kept(markup, kept),  # A still is stored whole.
                progress and _progress_bar(progress),
            ),
            "dialog": session.dialog.draw() if session.dialog else None,
            "title": str(title or APP_NAME),
            "language": session.language.code,
            "route": screen.address(),
            "look": {
                "theme": settings.theme,
                "shortcuts": _on_or_off(settings.shortcuts),
                "sound": _on_or_off(settings.sound),
            },
            "still": still,
            "firstPaint": {
                "language": settings.language,
                "opened": [
                    slug for slug, it in session.puzzles.items() if session.store.has_opened(it)
                ],
            },
            "say": str(session.outbox.say or ""),
            "focus": session.outbox.focus,
            "effects": session.outbox.effects,
            "stepAfter": screen.pause(),
            **session.store.mirror.take_orders(),
        }

    def _ask_for_lasting_storage(self) -> None:
        """Asks once in each visit that keeps work, as a browser that has refused may yet agree."""
        session = self._session
        is_settled = self._has_asked_to_persist or session.context.is_storage_persistent
        if session.store.mirror.is_storing_work and not is_settled:
            self._has_asked_to_persist = True
            session.outbox.effect("persist")

    def _solid_frame(self, picture: Markup | None) -> dict[str, Any]:
        return {"solid": picture, "gliding": self._motion.is_gliding}


def _moves_only_the_solid(message: Mapping[str, Any]) -> bool:
    """The answer to such a message is the solid alone, which is much quicker than a whole frame."""
    is_held = message["type"] == "turn" and not message["released"]
    return is_held or message["type"] == "tick"


def _on_or_off(setting: bool) -> str:
    return "on" if setting else "off"


def _progress_bar(progress: Progress) -> Markup:
    bar = el("progress", value=progress.done, max=max(1, progress.total), aria_label=progress.task)
    return el("section.waiting", el("p", progress.task), bar, aria_label=progress.task)
