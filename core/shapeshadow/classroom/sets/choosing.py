"""Takes the teacher's order for more questions in a set."""

from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES
from shapeshadow.exercises.kinds import KINDS
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import EASY, Level, Name
from shapeshadow.text import Label, Message, Verbatim, cached_per_language
from shapeshadow.ui.fields import text_field, ticks
from shapeshadow.ui.lasting import lasting
from shapeshadow.ui.markup import Markup, fragment

from .. import pictures
from ..folds import fold
from ..mix import Mix
from ..typed import read_count
from .question_set import MOST_QUESTIONS
from .words import beside

_KINDS = tuple(EXERCISES.boards.modes)


class Order(NamedTuple):
    """The teacher asks for so many more questions, of these kinds and levels."""

    ticked: frozenset[str] = frozenset({EASY.slug})
    """These are the slugs of both the kinds and the levels."""
    typed_count: str = "8"

    def with_tick(self, slug: str, is_on: bool) -> "Order":
        return self._replace(ticked=self.ticked | {slug} if is_on else self.ticked - {slug})

    def levels(self) -> list[Level]:
        """With no kind ticked, every kind takes its turn. Bad input raises a `PuzzleError`."""
        count = read_count(self.typed_count, most=MOST_QUESTIONS)
        if not (grades := self._among(GRADES)):
            raise PuzzleError(Message("Choose at least one level."))
        return Mix(EXERCISES, self._among(_KINDS) or _KINDS, grades).levels(count)

    def _among(self, names: tuple[Name, ...]) -> tuple[Name, ...]:
        return tuple(name for name in names if name.slug in self.ticked)

    @cached_per_language(1)
    def draw(self) -> Markup:
        legend, kinds = Message("Kinds of question"), self._among(_KINDS)
        chosen = Verbatim(len(kinds)) if kinds else Label("kinds of question", "Mixed")
        count = Message("Number of questions")
        note = Message("A set holds up to {most}.", most=MOST_QUESTIONS)
        pictured = {kind.name.slug: (pictures.of_kind(kind), kind.name.title) for kind in KINDS}
        return fragment(
            fold("kinds", beside(legend, chosen), lasting(ticks(legend, pictured, self.ticked))),
            ticks(Message("Levels"), dict(GRADES), self.ticked),
            text_field("count", count, self.typed_count, note, inputmode="numeric"),
        )
