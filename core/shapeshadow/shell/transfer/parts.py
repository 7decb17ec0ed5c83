"""An export is one JSON object. Each of its parts is stored as one text."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.fields import field
from shapeshadow.text import Message

from ..storage.mirror import PAGES, Mirror
from ..storage.records import Records
from ..storage.settings import Settings
from ..storage.store import RECORDS, SAVES, SETTINGS

APP_ID = "shapeshadow"
FORMAT_VERSION = 4
"""This rises only when a meaning changes. `database.js` has the same number."""

_UNKNOWN = "play.unknown"
"""This section holds the fields of an export that a later release added."""


class Part(NamedTuple):
    section: str
    name: str
    """A save has none yet. It takes its board's ID once it is checked."""
    content: object


def parts_of(export: dict[str, Any]) -> Iterator[Part]:
    yield Part(SETTINGS.section, "", field(export, "settings", dict))
    for slug in (games := field(export, "games", dict)):
        records = dict(field(games, _checked(slug), dict))
        saves = field(records, "boards", list, [])
        records.pop("boards", None)
        yield Part(RECORDS.section, slug, records)
        for number, save in enumerate(saves, 1):
            placed = {**save, "place": -number} if isinstance(save, dict) else save
            yield Part(SAVES + slug, "", placed)
    for slug in (folders := field(export, "folders", dict, {})):
        entries = field(folders, _checked(slug), dict)
        yield from (Part(PAGES + slug, *entry) for entry in entries.items())
    for name, content in export.items():
        if name not in {"app", "version", "settings", "games", "folders"}:
            yield Part(_UNKNOWN, name, content)


def export_of(mirror: Mirror, games_known: Iterable[str]) -> dict[str, Any]:
    """The pages' sections must be loaded first."""

    def read(section: str) -> dict[str, Any]:
        return {name: json.loads(text) for name, text in sorted(mirror.texts(section).items())}

    def read_all(prefix: str) -> dict[str, dict[str, Any]]:
        found = ((name.removeprefix(prefix), read(name)) for name in mirror.sections(prefix))
        return {slug: entries for slug, entries in found if entries}

    records, saves = read(RECORDS.section), read_all(SAVES)
    games = {
        slug: {
            **Records().to_json(),
            **records.get(slug, {}),
            "boards": sorted(saves.get(slug, {}).values(), key=lambda it: -it.pop("place", 0)),
        }
        for slug in dict.fromkeys([*games_known, *records, *saves])
    }
    return {
        "app": APP_ID,
        "version": FORMAT_VERSION,
        "settings": Settings().to_json() | read(SETTINGS.section).get("", {}),
        "folders": read_all(PAGES),
        "games": games,
        **read(_UNKNOWN),
    }


def _checked(slug: str) -> str:
    """In a key, a slash ends the section."""
    if "/" in slug:
        raise PuzzleError(Message("No game or folder can be called {name}.", name=quoted(slug)))
    return slug
