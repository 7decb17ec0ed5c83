"""One chain turns an export of any earlier format into today's, a format at a time.

The classroom does the last step for the entries of its own folders, as each is checked.
"""

import re
from typing import Any, TypeAlias

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import field
from shapeshadow.text import Message

from .parts import FORMAT_VERSION

_Export: TypeAlias = dict[str, Any]

_CURSOR_FIELDS = ("row", "column", "held", "angle", "flipped")
_QUESTIONS_IN_A_SET = 60


def version_of(document: object) -> int:
    version = field(document, "version", int)
    if version > FORMAT_VERSION:
        raise PuzzleError(
            Message(
                "It is in format {version}, from a newer Shape & Shadow. Update this one first.",
                version=version,
            )
        )
    if version < 1:
        raise PuzzleError(Message("There is no format {version}.", version=version))
    return version


def brought_up_to_date(export: _Export) -> _Export:
    for step in (_from_1, _from_2, _from_3)[version_of(export) - 1 :]:
        export = step(export)
    return export


def _from_1(export: _Export) -> _Export:
    """Format 1 had one cursor for all games. Each game takes the fields that are its own."""
    for game in field(export, "games", dict).values():
        for save in field(game, "boards", list, []):
            match save:
                case {"cursor": list(cursor)}:
                    save["ui"] = dict(zip(_CURSOR_FIELDS, cursor, strict=False))
    return export


def _from_2(export: _Export) -> _Export:
    """Format 2 had notes, which are texts under names such as "own 02p76a0j", and no folders."""
    notes, folders = field(export, "notes", dict, {}), dict(field(export, "folders", dict, {}))
    entry: dict[str, object]
    for place, note in enumerate(notes):
        kind, _, name = note.partition(" ")
        text = field(notes, note, str)
        if kind == "own":
            slug, entry = "own", {"place": place}
        elif kind == "draft":
            slug, entry = "drafts", {"link": text}
        else:
            slug, entry = "answers", {"students": [_student(text)]}
        folders[slug] = {**field(folders, slug, dict, {}), name: entry}
    export.pop("notes", None)
    return {**export, "folders": folders}


def _student(text: str) -> dict[str, Any]:
    """Reads a line for the round, one for the name, and one such as "4 7 !" for each answer."""
    if not re.match(r"[0-9]{1,8}\n", text):
        return {"round": text}  # The classroom will call that damaged.
    number, name, *lines = text.split("\n")
    answers = [
        {"entries": list(map(int, re.findall("-?[0-9]{1,8}", line))), "checked": line.endswith("!")}
        for line in lines
    ]
    return {"name": name, "round": int(number), "answers": answers}


def _from_3(export: _Export) -> _Export:
    """Format 3 had an entry for each hand-in and own exercise. Each table or set becomes one."""
    folders = field(export, "folders", dict, {})
    tables: dict[str, list[object]] = {}
    for name, hand_in in field(folders, "hand-ins", dict, {}).items():
        tables.setdefault(name.partition(".")[0], []).append(hand_in)
    own = field(folders, "own", dict, {})
    codes = sorted(own, key=lambda code: field(own[code], "place", int, 0))
    sets = {
        str(start): codes[start : start + _QUESTIONS_IN_A_SET]
        for start in range(0, len(codes), _QUESTIONS_IN_A_SET)
    }
    settings = field(export, "settings", dict)
    if settings and settings.get("style", "earlier") == "earlier":
        settings["style"] = "isometric-grid"  # Before there were styles, every figure had this one.
    return {**export, "folders": {**folders, "hand-ins": tables, "own": sets}}
