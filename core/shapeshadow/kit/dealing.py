"""Every game deals by making boards until one is accepted, with a limit on the tries."""

from collections.abc import Callable
from typing import TypeVar

from shapeshadow.text import Message

from .errors import PuzzleError

T = TypeVar("T")

# Every level accepts more than one try in 100, so running out has odds below 1 in 10**17.
MOST_TRIES = 4000
_TRIES_FOR_A_NEW_BOARD = 10
"""Worksheets' links rely on this number."""


def first_accepted(attempt: Callable[[], T | None]) -> T:
    for _ in range(MOST_TRIES):
        if (board := attempt()) is not None:
            return board
    raise PuzzleError(Message("No board turned up for this seed. Try another."))


def first_new(
    deal: Callable[[], T], is_known: Callable[[T], bool], tries: int = _TRIES_FOR_A_NEW_BOARD
) -> T:
    """Deals again while the board is a known one. A level that has run out repeats itself."""
    for _ in range(tries):
        if not is_known(board := deal()):
            break
    return board
