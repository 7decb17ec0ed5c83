"""Stores each table of results as one entry: its set's link, and a line for each hand-in."""

import re
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import filterfalse
from typing import Any, NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.fields import Problems, calendar_date, count, field, items
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Message, Plural

from ..assignments.hand_in import HandIn, without_wordings
from ..assignments.work import LONGEST_NAME
from ..sets.links import name_of, whole_link, write_link
from ..sets.question_set import QuestionSet
from ..sets.saved import as_worded_here
from .wordings import with_wordings_of

MOST_ROWS = 1000

_LINE = re.compile(rf"[-0-9]{{10}} [0-9]{{1,9}} [0-9]{{1,10}} [0-9a-f]+ .{{0,{LONGEST_NAME}}}")


def row_key(student: int, round_number: int, answers: int) -> str:
    return f"{student}.{round_number}.{crc32(f'{answers:x}'.encode())}"


class Received(NamedTuple):
    """A hand-in without its set is stored as a line, such as "2030-01-31 512 1 9f3 Ada"."""

    day: str
    student: int
    round: int
    answers: int
    name: str
    naming: int = 0
    """This is the hand-in's `naming`. It is stored beside the lines, under the line's `key`."""

    @classmethod
    def of(cls, hand_in: HandIn, day: str) -> "Received":
        return cls(
            day, hand_in.student, hand_in.round, hand_in.answers, hand_in.name, hand_in.naming
        )

    @classmethod
    def read(cls, line: str) -> "Received":
        day, student, round_number, answers, name = line.split(" ", 4)
        return cls(day, int(student), int(round_number), int(answers, 16), name)

    @property
    def line(self) -> str:
        return f"{self.day} {self.student} {self.round} {self.answers:x} {self.name}"

    @property
    def key(self) -> str:
        """The name is left out, so that a student who corrects theirs keeps one row."""
        return row_key(self.student, self.round, self.answers)

    def with_later_name(self, other: "Received") -> "Received":
        """A name gives way only to one that is known to be later, and never to none."""
        later = max(self, other, key=lambda it: (bool(it.name), it.naming))
        return self._replace(name=later.name, naming=later.naming)


class StoredTable(NamedTuple):
    link: str
    changed: str
    """The last hand-in arrived on this date."""
    lines: tuple[str, ...] = ()
    namings: Mapping[str, int] = {}

    def received(self) -> dict[str, Received]:
        rows = {each.key: each for each in map(Received.read, self.lines)}
        return {key: row._replace(naming=self.namings.get(key, 0)) for key, row in rows.items()}

    def holding(self, received: Iterable[Received]) -> "StoredTable":
        rows = list(received)
        namings = {row.key: row.naming for row in rows if row.naming}
        return self._replace(lines=tuple(row.line for row in rows), namings=namings)

    def merged(self, other: "StoredTable") -> "StoredTable":
        received = self.received()
        for key, theirs in other.received().items():
            received[key] = received.get(key, theirs).with_later_name(theirs)
        later, earlier = sorted((self, other), key=lambda table: table.changed, reverse=True)
        link = with_wordings_of(later.link, earlier.link)
        return StoredTable(link, later.changed).holding(received.values())

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value != {}}


def _read_table(document: object, problems: Problems) -> StoredTable:
    lines = items(document, "lines", str)
    for line in (bad := dict.fromkeys(filterfalse(_LINE.fullmatch, lines))):
        problems.append(PuzzleError(Message("{line} is not a hand-in.", line=quoted(line))))
    link, changed = field(document, "link", str), field(document, "changed", str)
    sound = tuple(filterfalse(bad.__contains__, lines))
    stored = field(document, "namings", dict, {})
    namings = {key: count(stored, key) for key in stored}
    return StoredTable(whole_link(link), calendar_date(changed), sound, namings)


TABLES = Folder(
    "results",
    _read_table,
    StoredTable.merged,
    lambda count: Plural(
        "{count} table of results was added or updated.",
        "{count} tables of results were added or updated.",
        count,
    ),
)


class Intake(NamedTuple):
    """Counts what became of some hand-ins."""

    added: int = 0
    known: int = 0
    refused: int = 0
    """These found their table full."""
    renamed: Sequence[tuple[str, str]] = ()
    """Each pair is a row's old name and its new one."""
    undecided: Sequence[tuple[str, str]] = ()
    """Each pair is a row's name, and another that is not known to be earlier or later."""


def table_of(question_set: QuestionSet, services: Services) -> StoredTable:
    empty = StoredTable(write_link(question_set), str(services.today))
    return services.entry(TABLES, name_of(question_set)) or empty


def hand_ins_of(question_set: QuestionSet, services: Services) -> list[HandIn]:
    """Makes the hand-in of each row again."""
    link, reworded = without_wordings(question_set)
    return [
        HandIn(link, it.name, it.student, it.round, it.answers, it.naming, reworded)
        for it in table_of(question_set, services).received().values()
    ]


def keep_table(question_set: QuestionSet, table: StoredTable, services: Services) -> None:
    services.keep(TABLES, name_of(question_set), table if table.lines else None)


def receive(hand_ins: Iterable[HandIn], services: Services) -> Intake:
    """A link that is in the table already brings only its name, if that is a later one."""
    by_set, today = defaultdict(list), str(services.today)
    for hand_in in hand_ins:
        by_set[hand_in.link, hand_in.reworded].append(hand_in)
    added = known = refused = 0
    renamed, undecided = [], []
    for arrivals in by_set.values():
        question_set = as_worded_here(arrivals[0].question_set, services)
        table = table_of(question_set, services)
        rows, links = table.received(), [table.link, write_link(question_set)]
        for new in (Received.of(hand_in, today) for hand_in in arrivals):
            if ours := rows.get(new.key):
                known, rows[new.key] = known + 1, ours.with_later_name(new)
                if rows[new.key].name != ours.name:
                    renamed.append((ours.name, new.name))
                elif new.naming == ours.naming and new.name not in {"", ours.name}:
                    undecided.append((ours.name, new.name))
            elif len(rows) < MOST_ROWS:
                added, rows[new.key] = added + 1, new
                table = StoredTable(write_link(question_set), today)
            else:
                refused += 1
        link = reduce(with_wordings_of, links, table.link)
        keep_table(question_set, table._replace(link=link).holding(rows.values()), services)
    return Intake(added, known, refused, renamed, undecided)
