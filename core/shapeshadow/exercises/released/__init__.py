"""Printed codes and links rely on all that is here, so what it gives never changes.

The rest of the exercises use only the names below.
"""

from shapeshadow.editions import Dealer

from ..question import Question
from ..textbook import Textbook
from . import first_edition, second_edition
from .own_stacks import STACK_TASKS, read_stacks

__all__ = ["STACK_TASKS", "deal_from_seed", "read_stacks"]


def deal_from_seed(dealer: Dealer, seed: int, book: Textbook) -> Question:
    kind, grade = dealer.level.split("/")
    if dealer.edition == 1:
        return first_edition.deal(kind, grade, seed, book.side_from)
    return second_edition.deal(kind, grade, seed, book.side_from, book.style)
