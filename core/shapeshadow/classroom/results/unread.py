"""Keeps the links that could not be read, until each comes whole or is dismissed."""

from binascii import crc32
from collections.abc import Iterable
from typing import Any, NamedTuple

from shapeshadow.kit.fields import field
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Text

from ..assignments.hand_in import HEAD_LENGTH, HandIn


class Unread(NamedTuple):
    """This names a link or a file that may be a missing student's."""

    line: Text
    head: str = ""
    """If the link holds the start of a hand-in's code, this is that start."""

    @property
    def name(self) -> str:
        return self.head or f"{crc32(ascii(str(self.line)).encode()):08x}"


class _Kept(NamedTuple):
    line: str

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


UNREAD = Folder("unread", lambda document, _: _Kept(field(document, "line", str)))


def note_arrival(unread: Iterable[Unread], hand_ins: Iterable[HandIn], services: Services) -> None:
    if kept := services.entries(UNREAD):
        for head in kept.keys() & {it.code[:HEAD_LENGTH] for it in hand_ins}:
            services.keep(UNREAD, head, None)
    for it in unread:
        services.keep(UNREAD, it.name, _Kept(str(it.line)))


def unread_before(on_show: Iterable[Unread], services: Services) -> list[str]:
    kept = services.entries(UNREAD)
    return [kept[name].line for name in sorted(kept.keys() - {it.name for it in on_show})]


def dismiss_unread(on_show: Iterable[Unread], services: Services) -> None:
    """The latest paste's are listed apart, and stay."""
    for name in services.entries(UNREAD).keys() - {it.name for it in on_show}:
        services.keep(UNREAD, name, None)
