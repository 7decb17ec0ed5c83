"""A table marks the hand-ins for one assignment. It trusts only their answers."""

import unicodedata
from collections import Counter
from functools import cache
from typing import NamedTuple

from shapeshadow.exercises.question import Entries
from shapeshadow.protocol import Progress, Services
from shapeshadow.text import Message

from ..assignments.hand_in import HandIn, unpack_answers
from ..sets.links import plain_link, read_link
from .stored import received_for

_MARKING = Message("Marking…")
_ROWS_A_STEP = 40
_QUESTIONS_A_STEP = 4


class Row(NamedTuple):
    entry: str
    """The hand-in is stored under this name."""
    hand_in: HandIn
    answers: list[Entries | None]
    marks: list[bool | None]
    """A question with no answer has `None` in both lists."""

    @property
    def right(self) -> int:
        return self.marks.count(True)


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

    def __init__(self, link: str, services: Services) -> None:
        self.question_set = read_link(link)
        self.link, self._services = plain_link(link), services
        self._dealing = self.question_set.dealing()
        self.questions = self._dealing.questions
        self._marked: dict[HandIn, Row] = {}
        self._is_right = cache(
            lambda index, entries: self.questions[index].question.accepts(entries)
        )

    @property
    def progress(self) -> Progress | None:
        if self._dealing.progress:
            return self._dealing.progress
        hand_ins = self._hand_ins().values()
        done = sum(hand_in in self._marked for hand_in in hand_ins)
        return Progress(_MARKING, done, len(hand_ins)) if done < len(hand_ins) else None

    def advance(self) -> None:
        if self._dealing.progress:
            for _ in range(min(_QUESTIONS_A_STEP, self.question_set.length - len(self.questions))):
                self._dealing.advance()
            return
        waiting = [each for each in self._hand_ins().items() if each[1] not in self._marked]
        for entry, hand_in in waiting[:_ROWS_A_STEP]:
            answers = unpack_answers(hand_in.answers, self.questions)
            marks = [self._is_right(n, it) if it else None for n, it in enumerate(answers)]
            self._marked[hand_in] = Row(entry, hand_in, answers, marks)

    def rows(self) -> list[Row]:
        """Lists the rows that are marked, by name, with each student's tries in order."""
        rows = (self._marked[it] for it in self._hand_ins().values() if it in self._marked)
        return sorted(rows, key=lambda row: _order(row.hand_in))

    def _hand_ins(self) -> dict[str, HandIn]:
        received = received_for(self.link, self._services)
        return {entry: each.hand_in for entry, each in received.items()}


def _order(hand_in: HandIn) -> tuple[object, ...]:
    """A letter with an accent sorts with its plain one, and the nameless come last."""
    name = unicodedata.normalize("NFKD", hand_in.name.casefold())
    return not name, name, hand_in.student, hand_in.round


def first_tries(rows: list[Row]) -> list[Row]:
    """A later try comes after the answers were shown, so it says little of what to teach again."""
    by_round = sorted(rows, key=lambda row: row.hand_in.round, reverse=True)
    return list({row.hand_in.student: row for row in by_round}.values())


def tally(rows: list[Row], index: int) -> Tally:
    marks = [row.marks[index] for row in rows]
    given = (row.answers[index] for row in rows if row.marks[index] is False)
    return Tally(marks.count(True), marks.count(None), Counter(filter(None, given)))
