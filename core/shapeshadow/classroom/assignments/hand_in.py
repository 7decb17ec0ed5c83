"""A hand-in is a code that holds an assignment, a student's name and their answers, and no marks.

After its seal comes its own length. So it can be read whole from a mail that has broken it over
several lines, or that runs straight on after it. It has only letters and digits.

Form 0 holds the set's whole link. Form 1 leaves out the wordings, and adds `naming` and `reworded`.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from shapeshadow.exercises.question import Entries
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.codes import (
    SEAL_LENGTH,
    Unpacker,
    mistyped,
    pack,
    plain_code,
    read_digits,
    sealed,
    unsealed,
    write_digits,
)
from shapeshadow.kit.errors import PuzzleError, TooNewError
from shapeshadow.kit.fields import LARGEST_COUNT

from ..sets.links import read_link, write_link
from ..sets.question_set import QuestionSet, SetQuestion
from ..typed import on_one_line
from .work import LONGEST_NAME, STUDENT_KEYS, StudentWork

PREFIX = "from-"
_LENGTH_DIGITS = 4
HEAD_LENGTH = SEAL_LENGTH + _LENGTH_DIGITS
_BETWEEN_PARTS = "u"
"""This is the one letter that is neither a digit of a code nor read as one."""
_FORM, _ROOM_FOR_FORMS = 1, 4

LEFT_OUT = "…"
"""In the set of a hand-in, this stands for each wording that the hand-in leaves out."""


class HandIn(NamedTuple):
    link: str
    name: str
    student: int
    """This is the student's key."""
    round: int
    answers: int
    """`unpack_answers` reads these, given the questions."""
    naming: int = 0
    """Of two hand-ins, the one with the later name has the higher number. In form 0 it is 0."""
    reworded: int = 0
    """This has a bit for each question whose wording `link` leaves out. The first is the lowest."""

    @classmethod
    def of(
        cls, question_set: QuestionSet, work: StudentWork, attempts: Iterable[Attempt]
    ) -> "HandIn":
        link, reworded = without_wordings(question_set)
        answers = pack_answers(attempts)
        return cls(
            link, work.plain_name, work.student, work.round, answers, work.namings + 1, reworded
        )

    @property
    def question_set(self) -> QuestionSet:
        bare = read_link(self.link)
        questions = (
            question._replace(wording=LEFT_OUT) if self.reworded >> index & 1 else question
            for index, question in enumerate(bare.questions)
        )
        return bare._replace(questions=tuple(questions))

    @property
    def code(self) -> str:
        numbers = (
            int.from_bytes(self.name.encode(errors="replace")),
            pack((_FORM, _ROOM_FOR_FORMS), (self.student, STUDENT_KEYS), (self.round - 1, 1)),
            self.answers,
            self.naming,
            self.reworded,
        )
        body = _BETWEEN_PARTS.join([*map(write_digits, numbers), *self.link.split("-")])
        return sealed(write_digits(len(body), _LENGTH_DIGITS) + body)

    @property
    def seal(self) -> str:
        """The first few characters of a code are enough to tell it from the others."""
        return self.code[:SEAL_LENGTH]

    @property
    def route(self) -> str:
        return f"#/results/{PREFIX}{self.code}"


def without_wordings(question_set: QuestionSet) -> tuple[str, int]:
    """Gives the `link` and the `reworded` of a hand-in."""
    bare = tuple(SetQuestion(question.source) for question in question_set.questions)
    reworded = pack(*((bool(question.wording), 2) for question in question_set.questions))
    return write_link(question_set._replace(questions=bare)), reworded


def code_length(code: str) -> int:
    """Gives the length that a plain code claims to have, if its head can be read."""
    try:
        return HEAD_LENGTH + read_digits(code[SEAL_LENGTH:HEAD_LENGTH])
    except PuzzleError:
        return HEAD_LENGTH


def read_hand_in(text: str) -> HandIn:
    """Whatever follows the code is left alone."""
    code = plain_code(text)
    match unsealed(code[: code_length(code)])[_LENGTH_DIGITS:].split(_BETWEEN_PARTS):
        case [name, who, answers, *rest]:
            form, student, round_number = _read_who(who)
            if form > _FORM:
                raise TooNewError
            match rest if form else ["0", "0", *rest]:
                case [naming, reworded, *link] if link:
                    return HandIn(
                        "-".join(link),
                        _name(name),
                        student,
                        round_number,
                        read_digits(answers),
                        min(read_digits(naming), LARGEST_COUNT),
                        read_digits(reworded),
                    )
    raise mistyped()


def likely_name(text: str) -> str:
    """The name comes early, so it can often be read from a code that is damaged further on."""
    digits, is_whole, _ = plain_code(text)[HEAD_LENGTH:].partition(_BETWEEN_PARTS)
    try:
        name = _name(digits) if is_whole else ""
    except PuzzleError:
        return ""
    return "" if "\N{REPLACEMENT CHARACTER}" in name else name


def likely_work(text: str) -> tuple[int, int, int] | None:
    """The student, the round and the answers come next, and may be readable too."""
    match plain_code(text)[HEAD_LENGTH:].split(_BETWEEN_PARTS):
        case [_, who, answers, _, *_]:
            with suppress(PuzzleError):
                _, student, round_number = _read_who(who)
                return student, round_number, read_digits(answers)
    return None


def _read_who(digits: str) -> tuple[int, int, int]:
    """Gives the form, the student and the round."""
    fields = Unpacker(read_digits(digits))
    form, student = fields.take(_ROOM_FOR_FORMS), fields.take(STUDENT_KEYS)
    return form, student, min(fields.rest, LARGEST_COUNT) + 1


def _name(digits: str) -> str:
    number = read_digits(digits)
    name = number.to_bytes((number.bit_length() + 7) // 8).decode(errors="replace")
    return on_one_line(name)[:LONGEST_NAME]


def pack_answers(attempts: Iterable[Attempt]) -> int:
    """Each question has a bit that says whether it was answered, and then its entries."""
    fields: list[tuple[int, int]] = []
    for attempt in attempts:
        allowed = attempt.question.allowed
        fields.append((attempt.is_checked, 2))
        if attempt.is_checked:
            fields += [(entry - allowed.start, len(allowed)) for entry in attempt.entries]
    return pack(*fields)


def unpack_answers(packed: int, questions: Sequence[Attempt]) -> list[Entries | None]:
    fields, answers = Unpacker(packed), list[Entries | None]()
    for question in (attempt.question for attempt in questions):
        allowed, blank = question.allowed, question.blank
        entries = tuple(fields.choose(allowed) for _ in blank) if fields.take(2) else blank
        answers.append(None if entries == blank else entries)
    return answers
