"""A question comes from a seed, from its own numbers, or from a teacher's solid or views."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from shapeshadow.editions import Dealer
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.text import Message

from .described import Described
from .kinds.fewest_most import ask_range
from .own import OwnQuestion
from .question import Question
from .released.seeds import deal_from_seed
from .textbook import Textbook


class Dealt(NamedTuple):
    """A released dealer makes this question from a seed."""

    dealer: Dealer
    seed: int


Source: TypeAlias = Dealt | Described | OwnQuestion | Conditions
"""Conditions are a teacher's own views, of which the fewest and the most cubes are asked."""


def has_style(source: Source) -> bool:
    """Tells whether a question's code has room for a style. If not, it has the plain one."""
    if isinstance(source, Dealt):
        return source.dealer.edition > 1
    return not isinstance(source, Conditions)


@lru_cache(maxsize=2)
def question_from(source: Source, book: Textbook) -> Question:
    if isinstance(source, Dealt):
        return deal_from_seed(*source, book)
    if not isinstance(source, Conditions):
        return source.ask(book)
    if not (source.can_be_counted and source.solids):
        raise PuzzleError(Message("No solid fits."))
    return ask_range(source, book.side_from)
