"""Format 2's assignment links hold a recipe: what to deal, and a seed. Each is read into a set.

Such a link is a code for the recipe, then its title and the IDs of any own exercises.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from shapeshadow.editions import dealer_for, known_edition, modes_in
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.codes import SEEDS, Unpacker, cut_short, mistyped, read_code, read_text
from shapeshadow.kit.dealing import first_new
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Level, Look, Name
from shapeshadow.solids.layouts import FIRST_ANGLE, LAYOUTS_IN_CODE_ORDER, Layout
from shapeshadow.solids.styles import PLAIN, STYLES_IN_CODE_ORDER, Style

from ..dealing import Dealing
from ..mix import Mix
from ..sets.question_set import NUMBERS, QuestionSet, SetQuestion, read_own
from ..typed import read_title

_CHECKS = 2
_MOST_AT_ONCE = 12
_COUNTS, _LAYOUTS, _OWN_COUNTS, _EDITIONS, _STYLES = 49, 6, 13, 64, 6
"""Each field of the code can hold this many values."""


class Recipe(NamedTuple):
    mix: Mix
    dealt_count: int
    """This many questions are dealt. The teacher's own come after them."""
    seed: int
    edition: int
    layout: Layout = FIRST_ANGLE
    style: Style = PLAIN
    own: tuple[Attempt, ...] = ()
    title: str = ""

    def questions(self, versions: int) -> tuple[QuestionSet, Iterator[Attempt]]:
        """Gives the first version as a set, and then the questions of any later versions."""
        empty = self._empty_set()
        chosen = (SetQuestion(attempt.source) for attempt in self._deal(empty, versions))
        first = empty._replace(questions=tuple(islice(chosen, self.dealt_count + len(self.own))))
        return first, map(first.attempt, chosen)

    def dealing_ahead(self) -> Dealing[Attempt] | None:
        """Deals a long first version in steps, after which `questions` is quick."""
        if self.dealt_count <= _MOST_AT_ONCE:
            return None
        return Dealing(self.dealt_count, self._deal(self._empty_set(), 1))

    def _empty_set(self) -> QuestionSet:
        if not (self.dealt_count or self.own) or (self.dealt_count and not all(self.mix)):
            raise mistyped()
        length = self.dealt_count + len(self.own)
        number = Rng(f"{self.seed} {length} {self.title}").below(NUMBERS)
        style = self.style if self.edition > 1 else PLAIN
        return QuestionSet(number, self.layout, style, read_title(self.title))

    def _deal(self, empty: QuestionSet, versions: int) -> Iterator[Attempt]:
        asked: list[object] = []
        for _ in range(versions):
            dealt = (self._new(it, empty, asked) for it in self.mix.levels(self.dealt_count))
            for attempt in chain(dealt, self.own):
                asked.append(what_is_asked(attempt))
                yield attempt

    def _new(self, level: Level, empty: QuestionSet, asked: list[object]) -> Attempt:
        rng = Rng(f"{self.seed} {len(asked)}")
        dealer = dealer_for(EXERCISES.slug, level.key, self.edition)
        # The first edition looks for repeats in one look, whichever the set has.
        look = empty.look if dealer.edition > 1 else Look(FIRST_ANGLE.slug, PLAIN.slug)
        return first_new(
            lambda: _dealt(level, rng.below(dealer.seeds), self.edition, look),
            lambda it: what_is_asked(it) in asked,
        )


@lru_cache(maxsize=2 * _COUNTS)
def _dealt(level: Level, seed: int, edition: int, look: Look) -> Attempt:
    attempt: Attempt = EXERCISES.deal(level, Rng(seed), edition, look)
    return attempt


@lru_cache(maxsize=16)
def read_assignment(link: str) -> QuestionSet:
    return assignment_recipe(link).questions(1)[0]


@lru_cache(maxsize=1)
def assignment_recipe(link: str) -> Recipe:
    head, *rest = link.split("-")
    fields = Unpacker(read_code(head, _CHECKS))
    seed, dealt = fields.take(SEEDS), fields.take(_COUNTS)
    layout = LAYOUTS_IN_CODE_ORDER[fields.take(_LAYOUTS)]
    owns, titles = fields.take(_OWN_COUNTS), fields.take(2)
    grades, kinds = _ticked(fields, GRADES), _ticked(fields, kinds_in(1))
    edition = known_edition(fields.take(_EDITIONS) + 1)
    kinds += _ticked(fields, kinds_in(edition)[len(kinds_in(1)) :])
    style = STYLES_IN_CODE_ORDER[fields.take(_STYLES)]
    if fields.rest:
        raise mistyped()
    if len(rest) != titles + owns:
        raise cut_short()
    title, own = read_text(rest[0]) if titles else "", read_own(rest[titles:])
    mix = Mix(EXERCISES, kinds, grades)
    return Recipe(mix, dealt, seed, edition, layout, style, own, title)


def kinds_in(edition: int) -> tuple[Name, ...]:
    """Lists the kinds of exercise that an edition has, in the order that links rely on."""
    names = {kind.slug: kind for kind in EXERCISES.boards.modes}
    return tuple(names[kind] for kind in modes_in(EXERCISES.slug, edition))


def _ticked(fields: Unpacker, names: Sequence[Name]) -> tuple[Name, ...]:
    return tuple(name for name in names if fields.take(2))


def what_is_asked(attempt: Attempt) -> object:
    """Earlier links deal again only if both the task and what it shows have come before."""
    return attempt.question.task, attempt.question.given
