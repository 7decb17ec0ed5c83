"""Merges an export file into the store. All of it is checked first, and stored in one go."""

import json
from collections.abc import Generator
from typing import Any

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Progress
from shapeshadow.text import Message

from ..session import Session
from ..storage.documents import parse_json
from ..storage.mirror import PAGES
from .checking import IMPORTING, Arrival, Damage, check
from .merging import Tally, merge
from .parts import APP_ID

LARGEST_FILE_MB = 100
"""Ten years of results from six classes take under a third of this, even in format 3."""
LARGEST_FILE = LARGEST_FILE_MB * 1024 * 1024


def import_file(session: Session, content: bytes) -> Generator[Progress, None, Tally]:
    mirror, arrivals = session.store.mirror, list[Arrival]()
    mirror.ask_for([PAGES])
    yield Progress(IMPORTING, 0, 1)
    for step in check(session, _read_export(content), arrivals):
        if isinstance(step, Damage):
            raise step.error
        yield step
    while True:  # If another tab stored under the same keys meanwhile, it is merged again.
        tally = merge(session, arrivals)
        mirror.insist()
        yield Progress(IMPORTING, 1, 1)
        if mirror.last_drop == "refused":
            raise PuzzleError(Message("This browser’s storage would not take it."))
        if not mirror.last_drop:
            return tally


def _read_export(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST_FILE:
        raise PuzzleError(Message("It is larger than {most} MB.", most=LARGEST_FILE_MB))
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise PuzzleError(Message("It is not text in UTF-8 or UTF-16.")) from None
    if not text or text.isspace():
        raise PuzzleError(Message("It is empty."))
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("app") != APP_ID:
        raise PuzzleError(Message("It is JSON, but not a Shape & Shadow export."))
    return document
