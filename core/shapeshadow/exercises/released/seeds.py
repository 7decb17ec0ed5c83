"""Deals the question that a code of six or seven characters names."""

from shapeshadow.editions import Dealer

from ..question import GRADE_SLUGS, Question
from ..textbook import Textbook
from . import first_edition, second_edition


def deal_from_seed(dealer: Dealer, seed: int, book: Textbook) -> Question:
    kind, grade = dealer.level.split("/")
    assert grade in GRADE_SLUGS
    if dealer.edition == 1:
        return first_edition.deal(kind, grade, seed, book.side_from)
    return second_edition.deal(kind, grade, seed, book.side_from, book.style)
