"""The session holds what every screen needs: the games, the store and the current message."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, AnyPage, Classroom
from shapeshadow.protocol.page import AnyFolder
from shapeshadow.text import ENGLISH, Language, Text
from shapeshadow.text.regions import Locale
from shapeshadow.ui.dialog import Dialog

from .notices import Notices
from .routes import HOME
from .storage.store import RECORDS, SETTINGS, Store, saves_of

StorageState: TypeAlias = Literal["working", "failing", "unread", "newer"]
"""Writes may be failing, a read may have failed, or a later format may have opened the database."""


class Context(NamedTuple):
    """Holds all that a pure engine cannot find out for itself. Each message brings it afresh."""

    today: date = date.min
    site: str = ""
    browser_language: str = ENGLISH.code
    locale: Locale = Locale(ENGLISH.code, "")
    region: str = ""
    rng: Rng = Rng(0)
    input_came_while_loading: bool = False
    """If true, the input was made on a still, before the engine could answer."""
    is_repeated: bool = False
    """If true, the input is sent again, because another tab's writes came before its own."""
    storage: StorageState = "working"
    is_storage_persistent: bool = False


@dataclass
class Outbox:
    """Holds what the page should do with the next frame, besides drawing it."""

    say: Text | None = None
    focus: str = ""
    """The focus moves to the element with this CSS selector."""
    effects: list[dict[str, object]] = field(default_factory=list)

    def effect(self, kind: str, **details: object) -> None:
        self.effects.append({"type": kind, **details})


class Session:
    def __init__(
        self, games: Iterable[AnyGame], classroom: Classroom, languages: Iterable[Language]
    ) -> None:
        self.games = {game.slug: game for game in games}
        self.classroom = classroom
        self.languages = {language.code: language for language in languages}
        self.notices = Notices()
        self.store = Store(self.notices)
        folders: list[AnyFolder] = [SETTINGS, RECORDS, *map(saves_of, self.games.values())]
        self.folders = {folder.section: folder for folder in (*folders, *classroom.folders)}
        """This release can read these sections of the store."""
        self.dialog: Dialog | None = None
        self.page_left: object = None
        """If the screen before this one was a page, this is the state in which it was left."""
        self.route_left = HOME
        """The screen before this one was at this route."""
        self.context = Context()
        self.outbox = Outbox()

    @property
    def language(self) -> Language:
        wanted = (self.store.settings().language, self.context.browser_language)
        return next((self.languages[code] for code in wanted if code in self.languages), ENGLISH)

    def page_named(self, slug: str) -> AnyPage | None:
        shelves = (game.journey.shelf for game in self.games.values() if game.journey)
        return next((it for it in (*self.classroom.pages, *shelves) if it.slug == slug), None)

    def lesson_for(self, game: AnyGame) -> AnyPage | None:
        lessons = (page for page in self.classroom.pages if page.is_lesson)
        return next((page for page in lessons if page.game == game.slug), None)
