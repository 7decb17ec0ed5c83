"""Keeps the links that could not be read, until each comes whole or is dismissed."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from shapeshadow.kit.fields import calendar_date, field
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Text

from ..assignments.hand_in import HandIn
from .stored import row_key


class Unread(NamedTuple):
    """This is a link or a file that may be a missing hand-in."""

    line: Text
    """This says where it is in the paste, and what is wrong with it."""
    clue: str
    """This is the best sign of who sent it, such as the name in the link or the words before it."""
    name: str
    """This is the seal of its code or, failing that, a `checksum_of` it."""
    row: str = ""
    """If it says who answered what, this is the key of the row that it would have."""


class Kept(NamedTuple):
    clue: str
    day: str
    row: str
    table: str
    """It came with the links of this table. If that is empty, it may be for any."""

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


def _read(document: object, _problems: object) -> Kept:
    clue, day, row, table = (field(document, name, str) for name in Kept._fields)
    return Kept(clue, calendar_date(day), row, table)


UNREAD = Folder("unread", _read)


def checksum_of(*texts: str) -> str:
    return f"{crc32(ascii(texts).encode()):08x}"


def signs_of(hand_ins: Iterable[HandIn]) -> dict[str, str]:
    """Gives the key of each one's row, under its seal and under that key itself.

    One slip spoils either the seal of a code or its answers, so the other still tells whose it is.
    """
    rows = {it.seal: row_key(it.student, it.round, it.answers) for it in hand_ins}
    return rows | {row: row for row in rows.values()}


def keep_unread(unread: Iterable[Unread], table: str, services: Services) -> None:
    """A link that comes again, cut shorter, does not replace an entry that says more."""
    for it in unread:
        if it.row or not ((kept := services.entry(UNREAD, it.name)) and kept.row):
            services.keep(UNREAD, it.name, Kept(it.clue, str(services.today), it.row, table))


def forget_arrived(hand_ins: Sequence[HandIn], services: Services) -> None:
    if kept := services.entries(UNREAD):
        signs = signs_of(hand_ins)
        for name in [name for name, it in kept.items() if name in signs or it.row in signs]:
            services.keep(UNREAD, name, None)


def forget_table(table: str, services: Services) -> None:
    for name in [name for name, it in services.entries(UNREAD).items() if it.table == table]:
        services.keep(UNREAD, name, None)


def kept_for(table: str, services: Services) -> dict[str, Kept]:
    """Gives the entries that may be for this table, or all if none is named, oldest first."""
    kept = services.entries(UNREAD).items()
    in_order = sorted(kept, key=lambda it: (it[1].day, it[1].clue, it[0]))
    return {name: it for name, it in in_order if not table or it.table in {table, ""}}
