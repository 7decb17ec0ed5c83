"""Deals the later versions that an address such as `#/print/<set>/v2` has always had.

They may show a solid twice. But their keys must still match the sheets that were printed from them.
"""

from collections.abc import Iterator
from functools import partial

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import level_of
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.sources import Dealt
from shapeshadow.kit.dealing import first_new
from shapeshadow.kit.rng import Rng

from ..sets.question_set import QuestionSet
from .recipes import what_is_asked


def as_first_printed(question_set: QuestionSet, versions: int) -> Iterator[Attempt]:
    rng, first = Rng(question_set.number), list(map(question_set.attempt, question_set.questions))
    asked = list(map(what_is_asked, first))
    for _ in range(1, versions):
        for chosen, attempt in zip(question_set.questions, first, strict=True):
            if chosen.wording or not isinstance(chosen.source, Dealt):
                yield attempt
                continue
            edition = chosen.source.dealer.edition
            deal = partial(EXERCISES.deal, level_of(attempt), rng, edition, question_set.look)
            other = first_new(deal, lambda it: what_is_asked(it) in asked)
            asked.append(what_is_asked(other))
            yield other
