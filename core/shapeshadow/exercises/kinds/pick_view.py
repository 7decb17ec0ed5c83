"""Which of four figures is this view of the solid?"""

from functools import partial
from itertools import chain

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.six_views import figure_from
from shapeshadow.solids.words import VIEW_CAPTIONS
from shapeshadow.text import Message, Sentences, Text

from ..exhibits import Flat, Solid
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import NEEDS_LOOKALIKES, four_of, lookalikes, with_mirror_images
from .shared import DIRECTIONS_TO_ASK, WATCH_THE_VIEW, WITH_OVERHANGS, overhang_rule, with_detail

_QUESTIONS: dict[Direction, Text] = {
    "front": Message("Which figure is the view from the front?"),
    "back": Message("Which figure is the view from behind?"),
    "left": Message("Which figure is the view from the left?"),
    "right": Message("Which figure is the view from the right?"),
    "top": Message("Which figure is the view from above, with the front at the bottom?"),
}


def ask_view(
    given: Solid, direction: Direction, options: tuple[Flat, ...], answer: int
) -> Question:
    solid = given.cubes

    def explain(entries: Entries) -> Explanation:
        is_mirrored = options[entries[0]].figure == options[answer].figure.mirrored()
        words = Sentences(
            Message("Yours is the mirror image.") if is_mirrored else None, WATCH_THE_VIEW
        )
        return Explanation(words, solid, directions=(direction,))

    rule = overhang_rule(solid)
    return Question(_QUESTIONS[direction], given, Choice(options), (answer,), solid, explain, rule)


def _ask_own(direction: Direction, given: Solid, book: Textbook, rng: Rng) -> Question:
    """The wrong options are students' usual slips, and first of all the mirror images."""
    solid = given.cubes
    alike = chain(with_mirror_images(solid), lookalikes(solid, rng))
    if not (four := four_of(alike, rng, partial(figure_from, direction))):
        raise unsuited(NEEDS_LOOKALIKES)
    options = tuple(Flat.of(cubes, direction, book.style.lines) for cubes in four)
    return ask_view(given, direction, options, four.index(solid))


_TITLE = Message("Pick the view")
PICK_VIEW = Kind(
    Name("pick-view", _TITLE),
    Message("What do you see from each side, or from above?"),
    (Message("Front, side or top"), Message("From behind, and from either side"), WITH_OVERHANGS),
    tuple(
        Task(
            number, f"pick-view/{it}", with_detail(_TITLE, VIEW_CAPTIONS[it]), partial(_ask_own, it)
        )
        for number, it in enumerate(DIRECTIONS_TO_ASK, 3)
    ),
)
