"""Taking in what releases of formats 1 and 2 stored, before the update or in a tab left open.

Their keys are only read, because such a tab still needs them. Whenever they change, whatever is new
there is merged in. What has been taken once is not taken again, so it can be changed or discarded.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from typing import Any, TypeVar

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import Problems
from shapeshadow.protocol import AnyGame

from ..session import Session
from ..storage.documents import parse_json
from ..storage.records import Records, read_records
from ..storage.saves import Save, read_saves
from ..storage.settings import Settings, read_settings
from ..storage.taken import Taken, fingerprint
from ..storage.versions import EARLIER_PREFIX, version_of
from .merging import Tally, merge_entry, merge_saves, should_replace
from .reading import read_notes

T = TypeVar("T")


def take_in_earlier_data(session: Session) -> None:
    texts = session.store.earlier_texts()
    if texts and fingerprint(texts) != session.store.taken().whole:
        _Intake(session, texts).run()


class _Intake:
    def __init__(self, session: Session, texts: Mapping[str, str]) -> None:
        self._session, self._store, self._texts = session, session.store, texts
        self._before = session.store.taken()
        self._items: set[int] = set()
        self._counts = dict(self._before.counts)

    def run(self) -> None:
        # Written first, so that another tab never sees the new counts without it, and adds again.
        self._store.put_taken(replace(self._before, whole=fingerprint(self._texts)))
        self._take_settings()
        self._take_notes()
        for game in self._session.games.values():
            self._take_saves(game)
            self._take_records(game)
        self._store.put_taken(Taken(fingerprint(self._texts), frozenset(self._items), self._counts))

    def _take_settings(self) -> None:
        """Only choices are taken, because a release 1 tab may have put the defaults back."""
        defaults = Settings().to_json()
        for theirs in self._documents("settings", read_settings):
            choices: dict[str, Any] = {
                name: value
                for name, value in theirs.to_json().items()
                if value != defaults[name] and self._is_new(name, value)
            }
            if choices:
                self._store.put_settings(replace(self._store.settings(), **choices))

    def _take_notes(self) -> None:
        for entries in self._documents("notes", partial(read_notes, self._session.shelf.folders)):
            for theirs in entries:
                folder, name, entry = theirs
                if not self._is_new(name, entry.to_json()):
                    continue
                ours = self._store.entry(folder, name)
                if ours and fingerprint(name, ours.to_json()) in self._before.items:
                    self._store.put_entry(folder, name, entry)  # Only that tab has changed it.
                else:
                    merge_entry(self._store, theirs)

    def _take_saves(self, game: AnyGame) -> None:
        def is_new(save: Save) -> bool:
            return self._is_new(game.slug, save.board, save.actions, save.undone, save.hints)

        for theirs in self._documents(f"saves.{game.slug}", partial(read_saves, game)):
            if new := list(filter(is_new, theirs.boards)):
                winners = {save.board for save in new if should_replace(self._store, game, save)}
                merge_saves(self._store, game, new, winners, Tally())

    def _take_records(self, game: AnyGame) -> None:
        """Both releases count boards, so what the earlier one has counted since is added."""
        if not (
            found := list(self._documents(f"records.{game.slug}", partial(read_records, game)))
        ):
            return
        ours, theirs = self._store.records(game), reduce(Records.merged, found)
        merged = ours.merged(theirs)
        levels = dict(merged.levels)
        for level, record in theirs.levels.items():
            played = ours.of(level).played + self._rise(
                f"{game.slug} {level} played", record.played
            )
            won = ours.of(level).won + self._rise(f"{game.slug} {level} won", record.won)
            levels[level] = levels[level]._replace(played=played, won=won)
        self._store.put_records(game, replace(merged, levels=levels))

    def _is_new(self, *item: object) -> bool:
        self._items.add(fingerprint(*item))
        return fingerprint(*item) not in self._before.items

    def _rise(self, name: str, count: int) -> int:
        taken = self._counts.get(name, 0)
        self._counts[name] = max(taken, count)
        return self._counts[name] - taken

    def _documents(self, name: str, read: Callable[[object, Problems], T]) -> Iterator[T]:
        """A release 1 tab sets format 2 aside and writes over it, so that is read too."""
        if name not in self._texts:
            return
        problems: Problems = []
        try:
            raw = parse_json(self._texts[name])
            if version_of(raw) == 1:
                yield from self._set_aside_by_release_1(name, read)
            yield read(raw, problems)
        except PuzzleError as error:
            problems.append(error)
        if problems and self._is_new(self._texts[name]):
            self._store.set_aside(EARLIER_PREFIX + name)

    def _set_aside_by_release_1(
        self, name: str, read: Callable[[object, Problems], T]
    ) -> Iterator[T]:
        for other, text in self._texts.items():
            if other.startswith("aside.") and other.endswith(f".{name}"):
                with suppress(PuzzleError):
                    if version_of(raw := parse_json(text)) == 2:
                        yield read(raw, [])
