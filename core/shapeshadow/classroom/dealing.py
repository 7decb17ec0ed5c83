"""Deals a recipe's questions. Links hold only a seed, so how it is used here can never change."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from shapeshadow.editions import dealer_for
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Level, Progress
from shapeshadow.text import Message

from .recipe import BEFORE_CODES, Recipe

T = TypeVar("T")

DEALING = Message("Dealing questions…")
TRIES_FOR_A_NEW_QUESTION = 10


class DealtQuestion(NamedTuple):
    board: Any
    code: str
    route: str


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


def deal_questions(wanted: Recipe) -> Iterator[DealtQuestion]:
    """Deals version after version. No dealt question comes twice, unless its level runs out."""
    return _before_codes(wanted) if wanted.edition == BEFORE_CODES else _with_codes(wanted)


def _with_codes(wanted: Recipe) -> Iterator[DealtQuestion]:
    asked: list[object] = []
    for _ in range(wanted.versions):
        for index in range(wanted.dealt_count):
            yield _new_question(wanted, wanted.level_at(index), asked)
        for exercise in wanted.own:
            asked.append(what_is_asked(exercise))
            yield _exercise(exercise, wanted)


def _new_question(wanted: Recipe, level: Level, asked: list[object]) -> DealtQuestion:
    """Deals one that is not in `asked` yet, and adds it there."""
    game, rng = wanted.game, Rng(f"{wanted.seed} {len(asked)}")
    dealer = dealer_for(game.slug, level.key, wanted.edition)
    # The first edition looks for repeats in one look, whichever the set has.
    look = wanted.look if dealer.edition > 1 else None
    for _ in range(TRIES_FOR_A_NEW_QUESTION):
        board = game.deal(level, Rng(seed := rng.below(dealer.seeds)), wanted.edition, look)
        if what_is_asked(board) not in asked:
            break
    asked.append(what_is_asked(board))
    if isinstance(board, Attempt):
        return _exercise(board, wanted)
    return DealtQuestion(board, dealer.code(seed), f"#/code/{dealer.code(seed)}")


def _before_codes(wanted: Recipe) -> Iterator[DealtQuestion]:
    """All these boards come from one stream of numbers, so none has a seed to print."""
    game, rng, boards = wanted.game, Rng(wanted.seed), list[object]()
    for _ in range(wanted.dealt_count * wanted.versions):
        for _ in range(TRIES_FOR_A_NEW_QUESTION):
            if (board := game.deal(wanted.level_at(0), rng, BEFORE_CODES)) not in boards:
                break
        boards.append(board)
        yield DealtQuestion(board, "", f"#/{game.slug}/{game.boards.id_of(board)}")


def _exercise(exercise: Attempt, wanted: Recipe) -> DealtQuestion:
    exercise = EXERCISES.boards.in_look(exercise, wanted.look)
    code = EXERCISES.boards.id_of(exercise)
    return DealtQuestion(exercise, code, f"#/{EXERCISES.slug}/{code}")


def what_is_asked(board: object) -> object:
    """Two exercises with different codes may still ask the same."""
    return (board.question.task, board.question.given) if isinstance(board, Attempt) else board
