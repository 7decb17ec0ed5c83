"""Holds the ready lessons. Each has a set of questions, which is the same for every teacher."""

from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.kind import Kind
from shapeshadow.exercises.kinds import KINDS
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Services
from shapeshadow.text import Message, Text

from ..layouts import look_in_settings
from ..mix import Mix
from ..sets.question_set import NUMBERS, QuestionSet
from ..typed import cut_to_a_title

_QUESTIONS = 8
"""With up to three worked examples, so many fit on the two sides of one sheet."""


class ReadyLesson(NamedTuple):
    slug: str
    title: Text
    aim: Text
    ages: tuple[int, int]
    kind_slugs: str
    """The lesson has the picture of the first of these kinds, as in "count,plan"."""
    grade_slugs: str = "easy,medium"

    @property
    def kinds(self) -> list[Kind]:
        by_slug = {kind.name.slug: kind for kind in KINDS}
        return [by_slug[slug] for slug in self.kind_slugs.split(",")]

    @property
    def for_whom(self) -> Text:
        return Message("Ages {youngest} to {oldest}", youngest=self.ages[0], oldest=self.ages[1])

    def question_set(self, services: Services) -> QuestionSet:
        """Its number is fixed too, so that links given on different days fill one table."""
        rng, mix = Rng(self.slug), Mix.named(EXERCISES, self.kind_slugs, self.grade_slugs)
        empty = QuestionSet(
            rng.below(NUMBERS), *look_in_settings(services), cut_to_a_title(self.title)
        )
        return empty.dealt_from(mix, _QUESTIONS, rng)


LESSONS = (
    ReadyLesson(
        "hidden-cubes",
        Message("Hidden cubes"),
        Message("Count a solid’s cubes by its stacks, and know it again when it is turned."),
        (8, 11),
        "count,plan,turned",
    ),
    ReadyLesson(
        "to-views",
        Message("From a solid to its views"),
        Message("Pick and draw what is seen from the front, from above, and from left or right."),
        (9, 13),
        "draw-views,pick-view",
    ),
    ReadyLesson(
        "from-views",
        Message("From views to a solid"),
        Message("Read three views together, and find or build the solid that has them."),
        (10, 14),
        "build,pick-solid,missing-view",
    ),
    ReadyLesson(
        "many-solids",
        Message("One set of views, many solids"),
        Message("Find the fewest and the most cubes that make the same views."),
        (11, 14),
        "fewest-most",
    ),
    ReadyLesson(
        "nets",
        Message("Nets of a cube"),
        Message("Tell which shapes fold into a cube, and which faces end up opposite."),
        (9, 13),
        "nets,fold",
    ),
    ReadyLesson(
        "volume",
        Message("Volume"),
        Message("Go from counting centimetre cubes to the volume and surface area of cuboids."),
        (10, 13),
        "volume",
        "easy,medium,hard",
    ),
    ReadyLesson(
        "surface-area",
        Message("Surface area"),
        Message("Count a solid’s outer faces, with its base and without."),
        (10, 14),
        "surface",
    ),
    ReadyLesson(
        "edges",
        Message("From squares to edges"),
        Message("Draw a part’s visible and hidden edges, as in a technical drawing."),
        (12, 16),
        "lines",
        "easy,medium,hard",
    ),
)
