"""The store reads the mirror's texts as settings, records, saves and the pages' entries."""

import json
from binascii import crc32
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from typing import Any, Generic, NamedTuple

from shapeshadow.kit.errors import PuzzleError, TooNewError
from shapeshadow.kit.fields import Problems
from shapeshadow.protocol import AnyGame
from shapeshadow.protocol.page import AnyFolder, Document, Entry, Folder
from shapeshadow.text import Message

from ..notices import Notices
from .documents import as_text, parse_json
from .mirror import PAGES, Mirror, NotLoadedError
from .records import Records, read_records
from .saves import Save, Saves, read_save
from .settings import Settings, read_settings
from .unknown import carried_over

_UNREADABLE = Message("Some saved data could not be read and was set aside. Settings has a copy.")


class Section(NamedTuple, Generic[Entry]):
    """A section holds named documents of one kind."""

    name: str
    read: Callable[[object, Problems], Entry]
    """This adds to the problems what it can work around, and raises `PuzzleError` for the rest."""


SETTINGS = Section("play.settings", read_settings)
RECORDS = Section("play.records", read_records)
SAVES = "play.saves."
ASIDE = "play.aside"


@cache
def saves_of(game: AnyGame) -> Section[Save]:
    return Section(SAVES + game.slug, partial(read_save, game))


def section_of(folder: Folder[Entry]) -> Section[Entry]:
    return Section(PAGES + folder.slug, lambda document, _problems: folder.read(document))


class Store:
    def __init__(self, notices: Notices) -> None:
        self.mirror, self._notices = Mirror(), notices
        self._documents: dict[tuple[str, str], tuple[str, Any]] = {}
        """Each section and name has here the text that was last read, and what it was read as."""

    def settings(self) -> Settings:
        return self.get(SETTINGS, "") or Settings()

    def put_settings(self, settings: Settings) -> None:
        self.put(SETTINGS, "", settings)

    def records(self, game: AnyGame) -> Records:
        return self.get(RECORDS, game.slug) or Records()

    def put_records(self, game: AnyGame, records: Records) -> None:
        self.put(RECORDS, game.slug, records)

    def saves(self, game: AnyGame) -> Saves:
        saves = self.every(saves_of(game)).values()
        return Saves(tuple(sorted(saves, key=lambda save: (-save.place, save.board))))

    def put_saves(self, game: AnyGame, saves: Saves) -> None:
        """Each save has a key of its own, so a move writes as little however many are kept."""
        section, new = saves_of(game), {save.board: save for save in saves.boards}
        old = self.every(section)
        for board in {**old, **new}:
            if new.get(board) is not old.get(board):
                self.put(section, board, new.get(board))

    def has_opened(self, game: AnyGame) -> bool:
        texts = self.mirror.texts
        return bool(texts(saves_of(game).name)) or game.slug in texts(RECORDS.name)

    def require(self, folders: Iterable[AnyFolder]) -> None:
        """A screen calls this before it does anything else."""
        if not self.mirror.ask_for(f"{section_of(folder).name}/" for folder in folders):
            raise NotLoadedError

    def every(self, section: Section[Entry], prefix: str = "") -> dict[str, Entry]:
        """Reads the documents whose names begin with the prefix."""
        names = [name for name in self.mirror.texts(section.name) if name.startswith(prefix)]
        return {name: it for name in names if (it := self.get(section, name)) is not None}

    def get(self, section: Section[Entry], name: str) -> Entry | None:
        """What is damaged is set aside. What only a later release can read stays where it is."""
        if (text := self.mirror.texts(section.name).get(name)) is None:
            return None
        document: Entry | None
        last_text, document = self._documents.get((section.name, name), (None, None))
        if text == last_text:
            return document
        document, problems = None, Problems()
        try:
            with suppress(TooNewError):
                document = section.read(parse_json(text), problems)
        except PuzzleError as error:
            problems.append(error)
        if problems:
            self.set_aside(f"{section.name}/{name}", text)
            self._write(section, name, document, _text_of(document))
        else:
            self._documents[section.name, name] = text, document
        return document

    def put(
        self,
        section: Section[Entry],
        name: str,
        document: Entry | None,
        merged_from: tuple[str, Entry] | None = None,
    ) -> None:
        """Stores a document, or removes it if given `None`. Unknown fields stay as they were.

        So do those of a text that was merged into it, which comes with what it was read as.
        """
        old = self.get(section, name)
        old_text = self.mirror.texts(section.name).get(name)
        if old_text is not None and old is None:
            self.set_aside(f"{section.name}/{name}", old_text)
        text = _text_of(document)
        for source in (merged_from, old_text and old and (old_text, old)):
            if text and source:
                text = _with_unknown_fields(text, *source)
        self._write(section, name, document, text)

    def set_board_aside(self, game: AnyGame, board: str) -> None:
        """Sets aside a save that can be read but does not replay."""
        section = saves_of(game)
        if text := self.mirror.texts(section.name).get(board):
            self.set_aside(f"{section.name}/{board}", text)
            self.put(section, board, None)

    def set_aside(self, label: str, text: str) -> None:
        self.mirror.write(ASIDE, f"{label} {crc32(text.encode(errors='replace')):08x}", text)
        self._notices.post(_UNREADABLE)

    def unreadable(self) -> dict[str, str]:
        return dict(sorted(self.mirror.texts(ASIDE).items()))

    def erase(self) -> None:
        """The pages' sections must be loaded first."""
        for section in self.mirror.sections():
            for name in list(self.mirror.texts(section)):
                self.mirror.write(section, name, None)
        self._documents.clear()

    def _write(
        self, section: Section[Entry], name: str, document: Entry | None, text: str | None
    ) -> None:
        self.mirror.write(section.name, name, text)
        self._documents.pop((section.name, name), None)
        if text:
            self._documents[section.name, name] = text, document


def _text_of(document: Document | None) -> str | None:
    return None if document is None else as_text(document.to_json())


def _with_unknown_fields(text: str, stored: str, read_as: Document) -> str:
    if (known := as_text(read_as.to_json())) == stored:
        return text
    return as_text(carried_over(*map(json.loads, (stored, known, text))))
