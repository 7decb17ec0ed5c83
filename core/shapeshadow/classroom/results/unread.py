"""Keeps the links that could not be read, until each comes whole or is dismissed."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from shapeshadow.kit.fields import field
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Text

from ..assignments.hand_in import HEAD_LENGTH, HandIn
from .stored import row_key


class Unread(NamedTuple):
    """This names a link or a file that may be a missing student's."""

    line: Text
    head: str = ""
    """If the link holds the start of a hand-in's code, this is that start."""
    row: str = ""
    """If it says who answered what, this is the key of the row that it would have."""

    @property
    def name(self) -> str:
        return self.head or f"{crc32(ascii(str(self.line)).encode()):08x}"


class _Kept(NamedTuple):
    line: str
    row: str

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


UNREAD = Folder("unread", lambda it, _: _Kept(field(it, "line", str), field(it, "row", str, "")))


def rows_of(hand_ins: Iterable[HandIn]) -> set[str]:
    return {row_key(it.student, it.round, it.answers) for it in hand_ins}


def note_arrival(unread: Iterable[Unread], hand_ins: Sequence[HandIn], services: Services) -> None:
    """One slip spoils either the start of a code or its answers, so the other finds its entry."""
    if kept := services.entries(UNREAD):
        heads, rows = {it.code[:HEAD_LENGTH] for it in hand_ins}, rows_of(hand_ins)
        for name in [name for name, it in kept.items() if name in heads or it.row in rows]:
            services.keep(UNREAD, name, None)
    for it in unread:
        services.keep(UNREAD, it.name, _Kept(str(it.line), it.row))


def unread_before(on_show: Iterable[Unread], services: Services) -> dict[str, str]:
    """Gives each entry's line by its name. The latest paste's are listed apart."""
    kept = services.entries(UNREAD)
    names = kept.keys() - {it.name for it in on_show}
    return {name: kept[name].line for name in sorted(names, key=lambda it: (kept[it].line, it))}
