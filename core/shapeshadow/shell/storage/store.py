"""The store reads the mirror's texts as settings, records, saves and the pages' entries."""

import json
from binascii import crc32
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from shapeshadow.kit.errors import PuzzleError, TooNewError
from shapeshadow.kit.fields import Problems
from shapeshadow.protocol import AnyGame
from shapeshadow.protocol.page import Document, Entry, Folder
from shapeshadow.text import Message

from ..notices import Notices
from .documents import as_text, parse_json
from .mirror import Mirror, NotReadyError
from .records import Records, read_records
from .saves import Save, Saves, read_save
from .settings import Settings, read_settings
from .unknown import carried_over

_UNREADABLE = Message("Some saved data could not be read and was set aside. Settings has a copy.")


SETTINGS = Folder("settings", read_settings, Settings.merged, area="play")
RECORDS = Folder("records", read_records, Records.merged, area="play")
SAVES = "play.saves."
ASIDE = "play.aside"


@cache
def saves_of(game: AnyGame) -> Folder[Save]:
    return Folder(f"saves.{game.slug}", lambda entry, _: read_save(game, entry), area="play")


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
        folder, new = saves_of(game), {save.board: save for save in saves.boards}
        old = self.every(folder)
        for board in {**old, **new}:
            if new.get(board) is not old.get(board):
                self.put(folder, board, new.get(board))

    def has_opened(self, game: AnyGame) -> bool:
        texts = self.mirror.texts
        return bool(texts(saves_of(game).section)) or game.slug in texts(RECORDS.section)

    def slugs_with_saves(self) -> set[str]:
        sections = self.mirror.sections(SAVES)
        return {section.removeprefix(SAVES) for section in sections if self.mirror.texts(section)}

    def require(self, sections: Iterable[str]) -> None:
        """A screen calls this before it does anything else."""
        if not self.mirror.ask_for(f"{section}/" for section in sections):
            raise NotReadyError

    def every(self, folder: Folder[Entry], prefix: str = "") -> dict[str, Entry]:
        """Reads the documents whose names begin with the prefix."""
        names = [name for name in self.mirror.texts(folder.section) if name.startswith(prefix)]
        return {name: it for name in names if (it := self.get(folder, name)) is not None}

    def get(self, folder: Folder[Entry], name: str) -> Entry | None:
        """What is damaged is set aside. What only a later release can read stays where it is."""
        if (text := self.mirror.texts(folder.section).get(name)) is None:
            return None
        document: Entry | None
        last_text, document = self._documents.get((folder.section, name), (None, None))
        if text == last_text:
            return document
        document, problems = None, Problems()
        try:
            with suppress(TooNewError):
                document = folder.read(parse_json(text), problems)
        except PuzzleError as error:
            problems.append(error)
        if problems:
            self.set_aside(f"{folder.section}/{name}", text)
            self._write(folder, name, document, _text_of(document))
        else:
            self._documents[folder.section, name] = text, document
        return document

    def put(
        self,
        folder: Folder[Entry],
        name: str,
        document: Entry | None,
        merged_from: tuple[str, Entry] | None = None,
    ) -> None:
        """Stores a document, or removes it if given `None`.

        It keeps the unknown fields of the old text, and of a text that it was merged from. That
        one comes with the document that it was read as.
        """
        old, text = self.get(folder, name), _text_of(document)
        old_text = self.mirror.texts(folder.section).get(name)
        if text and merged_from:
            text = _with_unknown_fields(text, *merged_from)
        if old_text and old is None:  # Only a later release can read it.
            self.set_aside(f"{folder.section}/{name}", old_text)
        elif old_text and old and text:
            text = _with_unknown_fields(text, old_text, old)
        self._write(folder, name, document, text)

    def set_board_aside(self, game: AnyGame, board: str) -> None:
        """Sets aside a save that can be read but does not replay."""
        folder = saves_of(game)
        if text := self.mirror.texts(folder.section).get(board):
            self.set_aside(f"{folder.section}/{board}", text)
            self.put(folder, board, None)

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
        self, folder: Folder[Entry], name: str, document: Entry | None, text: str | None
    ) -> None:
        self.mirror.write(folder.section, name, text)
        self._documents.pop((folder.section, name), None)
        if text:
            self._documents[folder.section, name] = text, document


def _text_of(document: Document | None) -> str | None:
    return None if document is None else as_text(document.to_json())


def _with_unknown_fields(text: str, stored: str, read_as: Document) -> str:
    if (known := as_text(read_as.to_json())) == stored:
        return text
    return as_text(carried_over(*map(json.loads, (stored, known, text))))
