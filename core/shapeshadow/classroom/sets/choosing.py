"""Deals new questions for a set, and avoids those that it has already."""

from collections.abc import Container
from typing import NamedTuple

from shapeshadow.editions import NEWEST_EDITION
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES, level_of
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.sources import Dealt
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, Level, Look, Name
from shapeshadow.text import Message
from shapeshadow.ui.fields import text_field, ticks
from shapeshadow.ui.markup import Markup, fragment

from ..dealing import TRIES_FOR_A_NEW_QUESTION, what_is_asked
from ..recipe import Recipe, read_count
from .question_set import MOST_QUESTIONS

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
        recipe = Recipe(EXERCISES, self._among(_KINDS) or _KINDS, self._among(GRADES)).checked(1)
        return list(map(recipe._replace(dealt_count=count).level_at, range(count)))

    def _among(self, names: tuple[Name, ...]) -> tuple[Name, ...]:
        return tuple(name for name in names if name.slug in self.ticked)

    def draw(self) -> Markup:
        count, note = (
            Message("Number of questions"),
            Message("With no kind ticked, they are mixed."),
        )
        return fragment(
            ticks(Message("Kinds of question"), dict(_KINDS), self.ticked),
            ticks(Message("Levels"), dict(GRADES), self.ticked),
            text_field("count", count, self.typed_count, note, inputmode="numeric"),
        )


def new_question(
    level: Level, look: Look, asked: Container[object], rng: Rng, edition: int = NEWEST_EDITION
) -> Attempt:
    """No question in `asked` comes again, unless the level runs out."""
    for _ in range(TRIES_FOR_A_NEW_QUESTION):
        attempt = EXERCISES.deal(level, rng, edition, look)
        if what_is_asked(attempt) not in asked:
            break
    return attempt


def another_like(attempt: Attempt, look: Look, asked: Container[object], rng: Rng) -> Attempt:
    """Asks the same dealer, so that a later release deals the same. An own question comes back."""
    if not isinstance(attempt.source, Dealt):
        return attempt
    return new_question(level_of(attempt), look, asked, rng, attempt.source.dealer.edition)
