"""Which of four figures is this view of the solid?"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from shapeshadow.kit.grid import Cell
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, box_around, overhanging
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.layouts import FIRST_ANGLE
from shapeshadow.solids.six_views import figure_from
from shapeshadow.solids.words import VIEW_CAPTIONS
from shapeshadow.text import Message, Sentences, Spoken, Text, places

from ..example import Example, Step
from ..exhibits import Flat, Solid
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import NEEDS_LOOKALIKES, four_of, lookalikes, with_mirror_images
from .samples import OVERHUNG, STEPPED, small_view
from .shared import (
    DIRECTIONS_TO_ASK,
    NO_CUBE_AT_A_CROSS,
    WITH_OVERHANGS,
    crosses_in_words,
    cubes_behind,
    overhang_rule,
    with_detail,
)

_QUESTIONS: dict[Direction, Text] = {
    "front": Message("Which figure is the view from the front?"),
    "back": Message("Which figure is the view from behind?"),
    "left": Message("Which figure is the view from the left?"),
    "right": Message("Which figure is the view from the right?"),
    "top": Message("Which figure is the view from above, with the front at the bottom?"),
}
_LACKS_A_SQUARE = Message("At a plus, yours lacks a square, which is lit on the solid.")


def ask_view(
    given: Solid, direction: Direction, options: tuple[Flat, ...], answer: int
) -> Question:
    solid = given.cubes

    def explain(entries: Entries) -> Explanation:
        (chosen,) = entries
        yours, right = options[chosen], options[answer]
        if words := _differs_as_a_whole(yours, right):
            return Explanation(words, solid, directions=(direction,))
        missed = right.figure.filled - yours.figure.filled
        extra = yours.figure.filled - right.figure.filled
        words = Sentences(
            Sentences(_LACKS_A_SQUARE, _pluses_in_words(missed)) if missed else None,
            Sentences(NO_CUBE_AT_A_CROSS, crosses_in_words(extra)) if extra else None,
        )
        lit = cubes_behind(missed, direction, solid, box_around(solid))
        marked = {chosen: replace(yours, pluses=missed, crosses=extra)}
        return Explanation(words, solid, lit, directions=(direction,), marked_options=marked)

    rule = overhang_rule(solid)
    asked = Question(_QUESTIONS[direction], given, Choice(options), (answer,), solid, explain, rule)
    return asked._replace(example=_overhung_example) if overhanging(solid) else asked


def _differs_as_a_whole(yours: Flat, right: Flat) -> Text | None:
    """Names a mistake that marks on single squares would not explain."""
    (rows, columns), (right_rows, right_columns) = yours.figure.size, right.figure.size
    if columns != right_columns:
        return Message(
            "Yours has a width of {yours}, not {right}.", yours=columns, right=right_columns
        )
    if rows != right_rows:
        return Message("Yours has a height of {yours}, not {right}.", yours=rows, right=right_rows)
    if yours.mirrored().draw(FIRST_ANGLE) == right.draw(FIRST_ANGLE):
        return Message("Yours is the mirror image. Its left and right are swapped.")
    return None


def _pluses_in_words(cells: Iterable[Cell]) -> Text:
    return Spoken(Message("With a plus, from the top row: {squares}.", squares=places(cells)))


def _ask_own(direction: Direction, given: Solid, book: Textbook, rng: Rng) -> Question:
    """The wrong options are students' usual slips, and first of all the mirror images."""
    solid = given.cubes
    alike = chain(with_mirror_images(solid), lookalikes(solid, rng))
    if not (four := four_of(alike, rng, partial(figure_from, direction))):
        raise unsuited(NEEDS_LOOKALIKES)
    options = tuple(Flat.of(cubes, direction, book.style.lines) for cubes in four)
    return ask_view(given, direction, options, four.index(solid))


def _example(book: Textbook, solid: Cubes = STEPPED) -> Example:
    lines = book.style.lines
    front = Flat.of(solid, "front", lines)
    stand = Message("Stand where the question says, here at the arrow.")
    flat, heights = Message("From there, each column rises to its top cube."), "2, 3, 1"
    if overhanging(solid):
        flat = Message(
            "From there, each column rises to its top cube, and overhangs may leave gaps."
        )
        heights = "2, 3, 3"
    inner = Sentences(
        Message("A line inside marks a change of depth: the lit cubes are nearer."),
        Message("Dashes mark a hidden edge.") if lines == "hidden" else None,
    )
    lit = frozenset(cube for cube in solid if cube[0] == 1)
    if lines == "grid":
        inner = Sentences(Message("Each lit cube gives one square, however far back it stands."))
        lit = frozenset(cube for cube in solid if (cube[0] + 1, *cube[1:]) not in solid)
    return Example(
        _QUESTIONS["front"],
        (
            Step(stand, solid),
            Step(flat, solid, front, direction="front", working=heights),
            Step(inner, solid, front, lit),
        ),
    )


def _overhung_example(book: Textbook) -> Example:
    return _example(book, OVERHUNG)


_TITLE = Message("Pick the view")
PICK_VIEW = Kind(
    Name("pick-view", _TITLE),
    Message("What do you see from each side, or from above?"),
    (
        Message("Front, top, and left or right"),
        Message("From behind, and from either side"),
        WITH_OVERHANGS,
    ),
    lambda: small_view(STEPPED, "front"),
    _example,
    tuple(
        Task(
            number, f"pick-view/{it}", with_detail(_TITLE, VIEW_CAPTIONS[it]), partial(_ask_own, it)
        )
        for number, it in enumerate(DIRECTIONS_TO_ASK, 3)
    ),
)
