"""A kind of question has its names, its dealer, and what a teacher can ask of their own solid."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from shapeshadow.kit.codes import Unpacker
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.ui.ink import Diagram

from .example import Example
from .exhibits import Solid
from .question import Grade, Question
from .textbook import Textbook

Fields: TypeAlias = list[tuple[int, int]]
"""These are numbers, each with how many values it could take. A throw of 4 might be `(3, 6)`."""


class QuestionDealer(NamedTuple):
    """This deals a question as a few numbers, which its code spells out, and asks it from them."""

    number: int
    """Codes know the kind by this number, which is below 64 and is no other kind's."""
    deal: Callable[[Grade, Rng], Fields | None]
    """Makes one try at a question that suits every textbook. Any release may deal differently."""
    ask: Callable[[Grade, Unpacker, Textbook], Question]
    """Takes the numbers in their order, or raises `mistyped` if they make no question.

    Once it is released, what it makes of them never changes.
    """


@dataclass(frozen=True, eq=False)
class Task:
    """A teacher can ask this of their own solid.

    Its code holds only the solid, the pictures and the task's number. So what a released task makes
    of them never changes.
    """

    number: int
    """Codes know the task by this number, which is below 64 and is no other task's."""
    slug: str
    """It is like "pick-view/back", or like "count/" where a kind has nothing to choose."""
    title: Text
    ask: Callable[[Solid, Textbook, Rng], Question]
    """Makes the question, or raises `unsuited`. The generator is seeded by the task and solid."""
    shows_solid: bool = True
    """If true, the question shows the solid, in the pictures that the teacher chooses."""
    most_pictures: int = 2
    """Where no teacher chooses, the solid gets this many pictures at most."""


def unsuited(what_it_needs: Text) -> PuzzleError:
    refusal = Message("That kind of question does not suit this solid.")
    return PuzzleError(Sentences(refusal, what_it_needs))


@dataclass(frozen=True, eq=False)
class Kind:
    name: Name
    blurb: Text
    notes: tuple[Text, Text, Text]
    """There is one note for each level."""
    picture: Callable[[], Diagram]
    """Draws the small picture, with no words, by which the kind is known."""
    example: Callable[[Textbook], Example]
    tasks: tuple[Task, ...] = ()
    dealer: QuestionDealer | None = None
    """A kind needs none if `editions.py` lists it, because `released/` then deals it from seeds."""
    goals: tuple[int, int, int] = (5, 5, 5)
    """So many correct answers in a row tick each level off. The likelier a guess, the more."""
