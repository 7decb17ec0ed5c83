"""Format versions, and the migrations that bring older data up to date.

A field that is merely new needs no migration, because an absent field takes its default.
"""

import json
from collections.abc import Mapping
from typing import Any

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.text import Message

from .fields import field

FORMAT_VERSION = 2

_CURSOR_FIELDS_IN_1 = ("row", "column", "held", "angle", "flipped")


class NewerFormatError(PuzzleError):
    """Written by a later release. It is not damaged, only unreadable here."""


def version_of(document: object) -> int:
    version = field(document, "version", int)
    if version > FORMAT_VERSION:
        raise NewerFormatError(
            Message(
                "It is in format {version}, from a newer Shape & Shadow. Update this one first.",
                version=version,
            )
        )
    if version < 1:
        raise PuzzleError(Message("There is no format {version}.", version=version))
    return version


def versioned(body: Mapping[str, Any]) -> str:
    return json.dumps({"version": FORMAT_VERSION, **body}, separators=(",", ":"))


def migrated_save(save: object, version: int) -> object:
    if version == 1 and isinstance(save, dict):
        # Format 1 had one cursor for all games. Each game now takes the fields that are its own.
        cursor = field(save, "cursor", list, [])
        return {**save, "ui": dict(zip(_CURSOR_FIELDS_IN_1, cursor, strict=False))}
    return save
