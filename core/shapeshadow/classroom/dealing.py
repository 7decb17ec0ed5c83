"""Deals the questions of a list one at a time, and never shows one solid twice."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import level_of
from shapeshadow.exercises.measured import Measured
from shapeshadow.exercises.net_exhibits import CubeCorner
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.sources import Dealt
from shapeshadow.kit.dealing import first_new
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Level, Look, Progress
from shapeshadow.solids.cubes import Cubes, QuarterTurn, mirrored, turned
from shapeshadow.text import Message

T = TypeVar("T")

_TRIES = 200
"""Even the 60th question of the smallest level is new in far fewer tries than this."""

DEALING = Message("Dealing questions…")


class Dealing(Generic[T]):
    """Takes questions one at a time, so that a page can show its progress."""

    def __init__(self, total: int, questions: Iterator[T]) -> None:
        self._total, self._to_come = total, questions
        self.questions: list[T] = []

    @property
    def progress(self) -> Progress | None:
        done = len(self.questions)
        return Progress(DEALING, done, self._total) if done < self._total else None

    def advance(self) -> None:
        self.questions.append(next(self._to_come))


def new_question(level: Level, look: Look, shown: set[object], rng: Rng) -> Attempt:
    """Deals an exercise about something that is not in `shown` yet, and adds that there."""
    return _first_new(lambda: EXERCISES.deal(level, rng, None, look), shown)


def another_like(attempt: Attempt, look: Look, shown: set[object], rng: Rng) -> Attempt:
    """Deals another of the same sort. The versions of a printed set rely on what this deals."""
    return _another(attempt, _sort_of, look, shown, rng)


def another_to_practise(missed: Attempt, look: Look, shown: set[object], rng: Rng) -> Attempt:
    """Deals another of the same sort that also has the same rule, such as to count the base."""
    # A student would know the missed solid again, however it is turned on the table.
    solid = missed.question.solid
    shown |= {_either_way(turned(solid, *[QuarterTurn(2, 1)] * n)) for n in range(1, 4)}
    return _another(missed, lambda it: (_sort_of(it), it.question.rule), look, shown, rng)


def _another(
    attempt: Attempt, sort_of: Callable[[Attempt], object], look: Look, shown: set[object], rng: Rng
) -> Attempt:
    """Deals at the same level. A teacher's own question comes back as it is."""
    source, level = attempt.source, level_of(attempt)
    edition = source.dealer.edition if isinstance(source, Dealt) else None

    def deal() -> Attempt:
        return first_new(
            lambda: EXERCISES.deal(level, rng, edition, look),
            lambda it: sort_of(it) != sort_of(attempt),
            _TRIES,
        )

    return _first_new(deal, shown) if level.dealt else attempt


def _first_new(deal: Callable[[], Attempt], shown: set[object]) -> Attempt:
    attempt = first_new(deal, lambda it: subject_of(it) in shown, _TRIES)
    shown.add(subject_of(attempt))
    return attempt


def _sort_of(attempt: Attempt) -> object:
    """One level may ask for a volume or an area, of a step or a notch, or for a cube or a net."""
    given, form = attempt.question.given, attempt.question.form
    if isinstance(given, Measured):
        return form, bool(given.guides)
    return isinstance(given, CubeCorner)


def subject_of(attempt: Attempt) -> object:
    """Gives a question's nets, or else its solid, which another layout may show mirrored."""
    question = attempt.question
    if question.folding:
        return question.given, question.form
    return _either_way(question.solid)


def _either_way(solid: Cubes) -> frozenset[Cubes]:
    return frozenset({solid, mirrored(solid)})
