"""Stores each table of results as one entry: its set's link, and a line for each hand-in."""

import re
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Any, NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.fields import Problems, calendar_date, field, items
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Message, Plural

from ..assignments.hand_in import HandIn
from ..assignments.work import LONGEST_NAME
from ..sets.links import name_of, read_link, whole_link, write_link
from ..sets.question_set import QuestionSet

MOST_ROWS = 1000

_LINE = re.compile(rf"[-0-9]{{10}} [0-9]{{1,9}} [0-9]{{1,10}} [0-9a-f]+ .{{0,{LONGEST_NAME}}}")


class Received(NamedTuple):
    """A hand-in without its set is stored as a line, such as "2030-01-31 512 1 9f3 Ada"."""

    day: str
    student: int
    round: int
    answers: int
    name: str

    @classmethod
    def of(cls, hand_in: HandIn, day: str) -> "Received":
        return cls(day, hand_in.student, hand_in.round, hand_in.answers, hand_in.name)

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
        return f"{self.student}.{self.round}.{crc32(f'{self.answers:x}'.encode())}"


class StoredTable(NamedTuple):
    link: str
    changed: str
    """The last hand-in arrived on this date."""
    lines: tuple[str, ...] = ()

    def received(self) -> dict[str, Received]:
        return {each.key: each for each in map(Received.read, self.lines)}

    def holding(self, received: Iterable[Received]) -> "StoredTable":
        return self._replace(lines=tuple(each.line for each in received))

    def merged(self, other: "StoredTable") -> "StoredTable":
        received = self.received()
        for key, theirs in other.received().items():
            ours = received.get(key, theirs)
            received[key] = ours._replace(name=ours.name or theirs.name)
        return max(self, other, key=lambda table: table.changed).holding(received.values())

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


def _read_table(document: object, problems: Problems) -> StoredTable:
    lines = items(document, "lines", str)
    for line in (bad := dict.fromkeys(filterfalse(_LINE.fullmatch, lines))):
        problems.append(PuzzleError(Message("{line} is not a hand-in.", line=quoted(line))))
    link, changed = field(document, "link", str), field(document, "changed", str)
    sound = tuple(filterfalse(bad.__contains__, lines))
    return StoredTable(whole_link(link), calendar_date(changed), sound)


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


def table_of(question_set: QuestionSet, services: Services) -> StoredTable:
    empty = StoredTable(write_link(question_set), str(services.today))
    return services.entry(TABLES, name_of(question_set)) or empty


def keep_table(question_set: QuestionSet, table: StoredTable, services: Services) -> None:
    services.keep(TABLES, name_of(question_set), table if table.lines else None)


def receive(hand_ins: Iterable[HandIn], services: Services) -> Intake:
    """A link that is in the table already brings only its name, if it has one."""
    by_link, today = defaultdict(list), str(services.today)
    for hand_in in hand_ins:
        by_link[hand_in.link].append(Received.of(hand_in, today))
    added = known = refused = 0
    renamed = []
    for link, arrivals in by_link.items():
        table = table_of(question_set := read_link(link), services)
        rows = table.received()
        for new in arrivals:
            if ours := rows.get(new.key):
                known += 1
                if new.name and new.name != ours.name:
                    renamed.append((ours.name, new.name))
                    rows[new.key] = ours._replace(name=new.name)
            elif len(rows) < MOST_ROWS:
                added, rows[new.key] = added + 1, new
                table = StoredTable(write_link(question_set), today)
            else:
                refused += 1
        keep_table(question_set, table.holding(rows.values()), services)
    return Intake(added, known, refused, renamed)
