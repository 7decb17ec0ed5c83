"""Makes the largest solids and sets that the app takes. They are seeded, and none is tuned."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import cycle, islice

from shapeshadow.classroom.mix import MIXED, Mix
from shapeshadow.classroom.sets.question_set import MOST_QUESTIONS, QuestionSet, SetQuestion
from shapeshadow.classroom.workbench.solid_text import write_address
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import PICTURINGS, OwnQuestion
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import Box, Cubes, cubes_of, in_corner, places_in
from shapeshadow.solids.layouts import FIRST_ANGLE
from shapeshadow.solids.paints import PAINTS
from shapeshadow.solids.stacks import stacks_from
from shapeshadow.solids.styles import PLAIN

TO_ASK: Box = 8, 8, 9
TO_BUILD: Box = 10, 10, 10


def scattered(box: Box, count: int, rng: Rng) -> Cubes:
    return frozenset(rng.shuffled(places_in(box))[:count])


def stacked(box: Box, lowest: int, rng: Rng) -> Cubes:
    return cubes_of(stacks_from(Size(*box[:2]), lambda _: rng.between(lowest, box[2])))


def large_solids(box: Box, rng: Rng) -> Iterator[Cubes]:
    """Gives tall stacks, ragged stacks, a block with holes, and loose cubes, over and over."""
    places = len(places_in(box))
    while True:
        yield stacked(box, box[2] - 2, rng)
        yield stacked(box, 1, rng)
        yield in_corner(scattered(box, places * 4 // 5, rng))
        yield in_corner(scattered(box, places // 5, rng))


def address_of(cubes: Cubes, box: Box, is_painted: bool = False) -> str:
    solid, rng = Solid.in_box(cubes, box), Rng(len(cubes))
    if is_painted:
        solid = solid.wearing({cube: rng.choice(list(PAINTS)) for cube in sorted(cubes)})
    return "-".join(write_address(solid, by_layers=False))


@cache
def dealt_set(seed: int = 1) -> QuestionSet:
    """Its questions are of every kind and level."""
    mix = Mix.named(EXERCISES, MIXED, MIXED)
    return QuestionSet(seed, FIRST_ANGLE, PLAIN).dealt_from(mix, MOST_QUESTIONS, Rng(seed))


@cache
def own_set(seed: int = 2) -> QuestionSet:
    """It asks, in turn, every task that suits a large solid."""
    empty, rng = QuestionSet(seed, FIRST_ANGLE, PLAIN), Rng(seed)

    def questions() -> Iterator[SetQuestion]:
        for task in cycle(TASKS.values()):
            cubes = rng.choice(list(islice(large_solids(TO_ASK, rng), 4)))
            corners = rng.choice(PICTURINGS) if task.shows_solid else ()
            question = SetQuestion(OwnQuestion(cubes, task, PLAIN.picture, corners))
            with suppress(PuzzleError):
                empty.attempt(question)
                yield question

    return empty._replace(questions=tuple(islice(questions(), MOST_QUESTIONS)))
