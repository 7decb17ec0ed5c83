"""Formats 1 to 3 were kept in `localStorage`. At a start, any such keys are imported as a file is.

The page removes them once the import is stored. If a tab of an earlier release then writes more,
the next start does the same.
"""

import json
import re
from binascii import crc32
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import field

from ..session import Session
from ..storage.documents import as_text, parse_json
from ..storage.mirror import PAGES
from ..storage.store import ASIDE
from .checking import Arrival, Damage, check
from .formats import version_of
from .merging import merge

EARLIER = "earlier"
"""The page shows the engine those keys as the names in this section."""

_PREFIX, _PREFIX_OF_3 = "shapeshadow.", "shapeshadow.3."
_INTAKE_NOTE = f"{_PREFIX_OF_3}taken"
_KEYS_A_STEP = 1000


def import_earlier_keys(session: Session) -> Iterator[bool]:
    """Yields `True` after each step but the last."""
    store, mirror = session.store, session.store.mirror
    mirror.ask_for([PAGES])
    texts, exports, arrivals = dict(mirror.texts(EARLIER)), dict[str, Any](), list[Arrival]()
    damaged = []
    for done, (key, text) in enumerate(_not_yet_imported(texts)):
        if done % _KEYS_A_STEP == 0:
            yield True
        try:
            _gather(exports, key, parse_json(text))
        except PuzzleError:
            damaged.append((key, text))
    for label, export in exports.items():
        try:
            for step in check(session, export, arrivals):
                if isinstance(step, Damage):
                    damaged.append((label, as_text(step.part.content)))
                yield True
        except PuzzleError:
            damaged.append((label, as_text(export)))
    yield True
    merge(session, arrivals, adds_counts=_INTAKE_NOTE not in texts)
    for label, text in damaged:
        store.set_aside(label, text)
    for key, text in texts.items():
        if ".aside." in key:
            mirror.write(ASIDE, key, text)
        mirror.write(EARLIER, key, None)


def _not_yet_imported(texts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Format 3 comes first, so that its choices stand."""
    older = {key: text for key, text in texts.items() if not key.startswith(_PREFIX_OF_3)}
    for key in sorted(texts.keys() - older.keys() - {_INTAKE_NOTE}):
        if ".aside." not in key:
            yield key, texts[key]
    if not _are_in_format_3(older, texts.get(_INTAKE_NOTE, "")):
        for key, text in sorted(older.items()):
            # A tab of format 1 sets aside what is in format 2, which is sound all the same.
            if ".aside." not in key or text.startswith('{"version":2,'):
                yield key, text


def _are_in_format_3(older: Mapping[str, str], note: str) -> bool:
    """Format 3 left the older keys in place, and noted a checksum of them as it took them in."""
    by_name = {key.removeprefix(_PREFIX): text for key, text in older.items()}
    checksum = crc32(json.dumps([by_name], sort_keys=True).encode())
    with suppress(PuzzleError):
        return field(parse_json(note), "whole", int) == checksum
    return False


def _gather(exports: dict[str, Any], key: str, document: Any) -> None:  # noqa: ANN401 - any JSON
    """Puts one key's document in an export. Each export is small, so that damage spoils little."""
    version = version_of(document)
    del document["version"]
    kind, _, name = re.sub(r"^shapeshadow\.(3\.|aside\.\d+\.)?", "", key).partition(".")
    is_in_a_folder = kind not in {"settings", "notes", "records", "latest", "saves"}
    label = key.removesuffix(name) if is_in_a_folder else key.replace(".latest.", ".saves.")
    export = exports.setdefault(label, {"version": version, "settings": {}, "games": {}})
    match kind:
        case "settings":
            export["settings"] = document
        case "notes":
            export["notes"] = field(document, "notes", dict, {})
        case "records":
            export["games"][name] = document
        case "latest" | "saves":
            saves = field(document, "boards", list, [])
            export["games"].setdefault(name, {"boards": []})["boards"] += saves
        case _:
            export.setdefault("folders", {kind: {}})[kind][name] = document
