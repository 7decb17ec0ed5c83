"""A described question is its kind, its grade and the numbers that the kind's dealer chose."""

from math import prod
from typing import NamedTuple

from shapeshadow.kit.codes import Unpacker, pack
from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.errors import TooNewError
from shapeshadow.kit.rng import Rng

from .kinds import QUESTION_DEALERS
from .question import Grade, Question
from .textbook import Textbook

_ODD_FACTOR = 0x9E3779B97F4A7C15


class Described(NamedTuple):
    kind: str
    grade: Grade
    numbers: int
    """After a leading 1, its bits are the packed numbers, stirred so that none can be read off."""

    @classmethod
    def deal(cls, kind: str, grade: Grade, rng: Rng) -> "Described":
        fields = first_accepted(lambda: QUESTION_DEALERS[kind].deal(grade, rng))
        assert all(0 <= value < values for value, values in fields), "a number overflows its field"
        room = 1 << (prod(values for _, values in fields) - 1).bit_length()
        return cls(kind, grade, room + _stirred(pack(*fields), room, _ODD_FACTOR))

    def ask(self, book: Textbook) -> Question:
        room = 1 << self.numbers.bit_length() - 1
        fields = Unpacker(_stirred(self.numbers - room, room, pow(_ODD_FACTOR, -1, room)))
        question = QUESTION_DEALERS[self.kind].ask(self.grade, fields, book)
        if fields.rest:  # A later release has added a number.
            raise TooNewError
        return question


def _stirred(number: int, room: int, factor: int) -> int:
    """Shuffles the numbers below a power of two. The inverse of the odd factor undoes it."""
    number = number * factor % room
    return (number ^ number >> room.bit_length() // 2) * factor % room
