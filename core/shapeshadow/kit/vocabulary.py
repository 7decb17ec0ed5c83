"""A vocabulary is a closed type of words, such as `Literal["left", "right"]`."""

from collections.abc import Collection
from typing import TypeGuard, TypeVar

Word = TypeVar("Word", bound=str)


def is_one_of(text: str, words: Collection[Word]) -> TypeGuard[Word]:
    """Tells whether the text is among the words, so that mypy may take it for one of them."""
    return text in words
