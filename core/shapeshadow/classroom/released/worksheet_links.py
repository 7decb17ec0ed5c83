"""Formats 2 and 3 have worksheet links that hold a recipe of exercises. Each is read into a set.

An example is `exercises-plan.count-easy-6-a4-c123/v2/third-right/oblique-grid/own-<ID>-<ID>`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.codes import cut_short
from shapeshadow.solids.layouts import read_layout
from shapeshadow.solids.styles import STYLES
from shapeshadow.text.regions import PaperSize

from ..mix import MIXED, Mix
from ..sets.question_set import QuestionSet, read_own
from ..typed import read_count
from ..worksheets.links import read_parts
from .recipes import Recipe, kinds_in

PREFIX = f"{EXERCISES.slug}-"


class LinkedSheets(NamedTuple):
    question_set: QuestionSet
    later_versions: Iterator[Attempt]
    versions: int
    paper: PaperSize


def read_worksheet(link: str) -> LinkedSheets:
    parts = read_parts(link)
    questions = worksheet_recipe(link).questions(parts.versions)
    return LinkedSheets(*questions, parts.versions, parts.paper)


@lru_cache(maxsize=1)
def worksheet_recipe(link: str) -> Recipe:
    parts = read_parts(link)
    kinds, _, grades = parts.what.removeprefix(PREFIX).rpartition("-")
    if not kinds:
        raise cut_short()
    mix = Mix.named(EXERCISES, kinds, grades)
    order = kinds_in(parts.edition if kinds == MIXED else 2)
    mix = mix._replace(modes=tuple(kind for kind in order if kind in mix.modes))
    recipe = Recipe(mix, 0, parts.seed, parts.edition, title=parts.title)
    for part in parts.others:
        if part.startswith("own-"):
            recipe = recipe._replace(own=read_own(part.split("-")[1:]))
        elif part in STYLES:
            recipe = recipe._replace(style=STYLES[part])
        else:
            recipe = recipe._replace(layout=read_layout(part))
    return recipe._replace(dealt_count=read_count(parts.typed_count, 0 if recipe.own else 1))
