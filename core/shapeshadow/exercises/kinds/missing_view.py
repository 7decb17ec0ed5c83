"""Given two views, which of four figures could be the third?"""

from shapeshadow.protocol import Name
from shapeshadow.solids.conventions import direction_of
from shapeshadow.solids.cubes import Cubes, box_around, overhanging
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.words import joining_rule, view_caption
from shapeshadow.text import Message, Sentences

from ..exhibits import Flat, SharedViews
from ..question import Choice, Entries, Explanation, Kind, Question
from .shared import JOINED_FREELY, WITH_OVERHANGS, rings_in_words

_TASKS = {
    "front": Message("Which figure could be the view from the front?"),
    "left": Message("Which figure could be the view from the left?"),
    "right": Message("Which figure could be the view from the right?"),
    "top": Message("Which figure could be the view from above?"),
}


def ask_missing_view(
    solid: Cubes, view: str, figures: tuple[Figure, ...], answer: int, side_from: str
) -> Question:
    """The figures are as they are seen, and all of the same size."""
    views, direction = (
        FreeViews.of(solid, box_around(solid), side_from),
        direction_of(view, side_from),
    )

    def explain(entries: Entries) -> Explanation:
        with_yours = views.with_figure(view, figures[entries[0]])
        square = with_yours.not_cast_by(with_yours.allowed())[0]
        reason = Message(
            "{view}: with yours, no cube can be at the ring without changing another view.",
            view=view_caption(square[0], side_from),
        )
        marked = SharedViews(with_yours, (square,), yours=view)
        words = Sentences(reason, rings_in_words([square[1]]))
        return Explanation(words, solid, directions=(direction,), marked_given=marked)

    given = SharedViews(views.with_figure(view, None))
    form = Choice(tuple(Flat(figure, view) for figure in figures))
    rule = JOINED_FREELY if overhanging(solid) else joining_rule(True)
    return Question(_TASKS[direction], given, form, (answer,), solid, explain, rule)


MISSING_VIEW = Kind(
    Name("missing-view", Message("The missing view")),
    Message("Two views limit what the third can be."),
    (Message("The side view"), Message("Any of the three"), WITH_OVERHANGS),
)
