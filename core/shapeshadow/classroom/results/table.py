"""A table marks the hand-ins for one set. It trusts only their answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from shapeshadow.exercises.question import Entries
from shapeshadow.protocol import Progress, Services
from shapeshadow.text import Message, Text
from shapeshadow.text.alphabet import by_name

from ..assignments.hand_in import unpack_answers
from ..assignments.stored import was_taken_here
from ..sets.cards import prepare_card
from ..sets.links import read_link, write_link
from ..sets.question_set import QuestionSet
from ..sets.saved import as_worded_here, has_any_version
from .stored import Received, keep_table, table_of
from .wordings import as_asked, with_wordings_of

_MARKING = Message("Marking…")
_ROWS_A_STEP = 40
_QUESTIONS_A_STEP = 4


class Row(NamedTuple):
    hand_in: Received
    answers: list[Entries | None]
    marks: list[bool | None]
    """A question with no answer has `None` in both lists."""
    copy: int = 1
    """One try may have been finished differently on two devices. The first to arrive is copy 1."""

    namesake: int = 1
    """Two students may give one name. The first whose hand-in arrived is number 1."""

    @property
    def right(self) -> int:
        return self.marks.count(True)

    def told_apart(self, name: Text) -> Text:
        if self.namesake > 1:
            name = Message("{name} (student {number})", name=name, number=self.namesake)
        if self.copy > 1:
            name = Message("{name} (copy {number})", name=name, number=self.copy)
        return name


class Tally(NamedTuple):
    """Counts how one question went."""

    right: int
    blank: int
    wrong: Counter[Entries]

    @property
    def missed(self) -> int:
        return self.blank + self.wrong.total()


class Table:
    """It reads the store afresh, so it also marks what another tab adds."""

    def __init__(self, question_set: QuestionSet, services: Services) -> None:
        link = with_wordings_of(write_link(question_set), table_of(question_set, services).link)
        self.question_set, self._services = as_worded_here(read_link(link), services), services
        is_teachers = has_any_version(question_set, services)
        self.is_on_students_device = was_taken_here(question_set, services) and not is_teachers
        self.is_withheld = self.is_on_students_device and question_set.is_test
        """If true, the table would give a student the key to a test."""
        self._dealing = self.question_set.dealing()
        self.questions = self._dealing.questions
        self._marked: dict[str, Row] = {}
        """Each stored line that has been marked has its row here."""
        self._is_right = cache(
            lambda index, entries: self.questions[index].question.accepts(entries)
        )

    @property
    def progress(self) -> Progress | None:
        if self._dealing.progress:
            return self._dealing.progress
        lines = self._lines()
        done = sum(line in self._marked for line in lines)
        return Progress(_MARKING, done, len(lines)) if done < len(lines) else None

    def advance(self) -> None:
        if self._dealing.progress:
            for _ in range(min(_QUESTIONS_A_STEP, self.question_set.length - len(self.questions))):
                self._dealing.advance()
                prepare_card(as_asked(self.questions[-1]))
            return
        waiting = [line for line in self._lines() if line not in self._marked]
        for line in waiting[:_ROWS_A_STEP]:
            hand_in = Received.read(line)
            answers = unpack_answers(hand_in.answers, self.questions)
            marks = [self._is_right(n, it) if it else None for n, it in enumerate(answers)]
            self._marked[line] = Row(hand_in, answers, marks)

    def rows(self) -> list[Row]:
        """Lists the rows that are marked, by name, with each student's tries in order."""
        if self.is_withheld:
            return []
        rows = (self._marked[line] for line in self._lines() if line in self._marked)
        tries = groupby(sorted(_with_namesakes(rows), key=_whose_try), _whose_try)
        in_turn = (row._replace(copy=n) for _, copies in tries for n, row in enumerate(copies, 1))
        return by_name(in_turn, lambda row: row.hand_in.name)

    def delete(self, rows: list[Row]) -> None:
        stored, gone = table_of(self.question_set, self._services), {it.hand_in.key for it in rows}
        kept = (each for each in stored.received().values() if each.key not in gone)
        keep_table(self.question_set, stored.holding(kept), self._services)

    def _lines(self) -> tuple[str, ...]:
        return table_of(self.question_set, self._services).lines


def _with_namesakes(rows: Iterable[Row]) -> Iterator[Row]:
    students = defaultdict[str, dict[int, int]](dict)
    for row in rows:
        alike = students[row.hand_in.name]
        yield row._replace(namesake=alike.setdefault(row.hand_in.student, len(alike) + 1))


def _whose_try(row: Row) -> tuple[int, int, int]:
    return row.namesake, row.hand_in.student, row.hand_in.round


def first_tries(rows: list[Row]) -> list[Row]:
    """A later try comes after the answers were shown, so it says little of what to teach again."""
    by_round = sorted(rows, key=lambda row: (row.hand_in.round, row.copy), reverse=True)
    return list({row.hand_in.student: row for row in by_round}.values())


def tally(rows: list[Row], index: int) -> Tally:
    marks = [row.marks[index] for row in rows]
    given = (row.answers[index] for row in rows if row.marks[index] is False)
    return Tally(marks.count(True), marks.count(None), Counter(filter(None, given)))
