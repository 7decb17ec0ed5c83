"""Holds what a teacher chooses for a set's sheets, and spells it in their address."""

from typing import NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.text import Message

from ..sets.links import write_link
from ..sets.question_set import QuestionSet
from .printing import read_versions
from .sheets import PARTS, Part

_EXAMPLES, _BARE = "examples", "bare"


class SheetOptions(NamedTuple):
    versions: int = 1
    has_examples: bool = False
    has_codes: bool = True
    only: Part | None = None

    @classmethod
    def read(cls, words: str) -> "SheetOptions":
        """Reads what follows the set's link, such as "2-examples-bare"."""
        number, *rest = (words or "1").split("-")
        if not {_EXAMPLES, _BARE, *PARTS}.issuperset(rest):
            raise PuzzleError(Message("There is nothing at {link}.", link=quoted(words)))
        parts = [part for part in PARTS if part in rest]
        only = parts[0] if len(parts) == 1 else None
        return cls(read_versions(number), _EXAMPLES in rest, _BARE not in rest, only)

    def address(self, question_set: QuestionSet) -> str:
        words = [
            str(self.versions),
            *[_EXAMPLES] * self.has_examples,
            *[_BARE] * (not self.has_codes),
            *filter(None, [self.only]),
        ]
        link = write_link(question_set)
        return link if self == SheetOptions() else f"{link}/{'-'.join(words)}"
