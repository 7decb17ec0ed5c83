"""A dealer is given a request, and gives back a function that makes one try at it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...question import Grade, Question
from ...textbook import Textbook

Try: TypeAlias = Callable[[], Question | None]
"""A dealer first chooses its task, so that the one that is easiest to deal crowds out no other.
It then gives this function, which is called until it gives a question."""


@dataclass(frozen=True)
class Request(Textbook):
    """This asks for a question at a grade, such as "easy", that suits a textbook."""

    grade: Grade
