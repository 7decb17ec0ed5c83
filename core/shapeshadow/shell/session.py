"""The session holds what every screen needs: the games, the store and the current message."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, AnyPage, Classroom, Page
from shapeshadow.protocol.page import AnyFolder, Entrance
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
        self, puzzles: Iterable[AnyGame], entrance: Entrance, languages: Iterable[Language]
    ) -> None:
        self.puzzles = {game.slug: game for game in puzzles}
        self.entrance = entrance
        self.languages = {language.code: language for language in languages}
        self.notices = Notices()
        self.store = Store(self.notices)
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

    @cached_property
    def classroom(self) -> Classroom:
        return self.entrance.enter()

    @cached_property
    def games(self) -> dict[str, AnyGame]:
        """Gives the puzzles and the course, and so loads the classroom."""
        return self.puzzles | {self.classroom.course.slug: self.classroom.course}

    @cached_property
    def folders(self) -> dict[str, AnyFolder]:
        """This release can read these sections of the store."""
        folders: list[AnyFolder] = [SETTINGS, RECORDS, *map(saves_of, self.games.values())]
        return {folder.section: folder for folder in (*folders, *self.classroom.folders)}

    def may_have_class_work(self) -> bool:
        """If this is false, the home screen has no need to load the classroom."""
        texts = self.store.mirror.texts
        has_studied = not texts(RECORDS.section).keys() <= self.puzzles.keys()
        return has_studied or bool(texts(self.entrance.work_section))

    def games_with_saves(self) -> list[AnyGame]:
        saved = self.store.slugs_with_saves()
        games = self.puzzles if saved <= self.puzzles.keys() else self.games
        return [game for slug, game in games.items() if slug in saved]

    def named(self, slug: str) -> AnyGame | AnyPage | None:
        """Loads the classroom only for a slug that is not of a puzzle, a lesson or a shelf."""
        shelves = (game.journey.shelf for game in self.puzzles.values() if game.journey)
        found = _find(slug, *self.puzzles.values(), *self.entrance.lessons, *shelves)
        return found or _find(slug, self.classroom.course, *self.classroom.pages)

    def page_named(self, slug: str) -> AnyPage | None:
        found = self.named(slug) if slug else None
        return found if isinstance(found, Page) else None

    def lesson_for(self, game: AnyGame) -> AnyPage | None:
        return next((page for page in self.entrance.lessons if page.game == game.slug), None)


def _find(slug: str, *places: AnyGame | AnyPage) -> AnyGame | AnyPage | None:
    return next((it for it in places if it.slug == slug), None)
