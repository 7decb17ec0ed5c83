"""Given two views, which of four figures could be the third?"""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, overhanging
from shapeshadow.solids.directions import VIEWS, Direction, Side, View, direction_of
from shapeshadow.solids.facts import pieces
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.words import VIEW_NAMES, joining_rule, view_caption
from shapeshadow.text import Message, Sentences, Text

from ..exhibits import Flat, SharedViews, Solid
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import NEEDS_LOOKALIKES, TRIES, four_of
from .shared import JOINED_FREELY, WITH_OVERHANGS, rings_in_words, with_detail

_QUESTIONS: dict[Direction, Text] = {
    "front": Message("Which figure could be the view from the front?"),
    "left": Message("Which figure could be the view from the left?"),
    "right": Message("Which figure could be the view from the right?"),
    "top": Message("Which figure could be the view from above?"),
}


def ask_missing_view(
    solid: Cubes, view: View, figures: tuple[Figure, ...], answer: int, side_from: Side
) -> Question:
    """The figures are all of one size. Those of a side view are given as seen from the left."""
    views, direction = FreeViews.of(solid, side_from=side_from), direction_of(view, side_from)
    if direction == "right":
        figures = tuple(figure.mirrored() for figure in figures)

    def explain(entries: Entries) -> Explanation:
        with_yours = views.with_figure(view, figures[entries[0]])
        square = with_yours.ruled_out()[0]
        reason = Message(
            "{view}: with yours, no cube can be at the ring without changing another view.",
            view=view_caption(square[0], side_from),
        )
        marked = SharedViews(with_yours, (square,), yours=view)
        words = Sentences(reason, rings_in_words([square[1]]))
        return Explanation(words, solid, directions=(direction,), marked_given=marked)

    given = SharedViews(views.with_figure(view, None))
    form = Choice(tuple(Flat(figure, direction) for figure in figures))
    rule = JOINED_FREELY if overhanging(solid) else joining_rule(True)
    return Question(_QUESTIONS[direction], given, form, (answer,), solid, explain, rule)


def _ask_own(view: View, own: Solid, book: Textbook, rng: Rng) -> Question:
    solid, views = own.cubes, FreeViews.of(own.cubes)
    right = views.figures[view]
    alike = _figures_like(right, may_overhang=view == "top" or bool(overhanging(solid)), rng=rng)
    options = chain([right], (it for it in alike if views.with_figure(view, it).ruled_out()))
    if len(pieces(solid)) > 1 or not (four := four_of(options, rng)):
        raise unsuited(NEEDS_LOOKALIKES)
    return ask_missing_view(solid, view, four, four.index(right), book.side_from)


def _figures_like(figure: Figure, may_overhang: bool, rng: Rng) -> Iterator[Figure]:
    """Gives its mirror image, and then figures of its size with a square or two changed."""
    found = [figure, figure.mirrored()]
    yield figure.mirrored()
    for _ in range(TRIES):
        changed = {rng.choice(figure.size.cells()) for _ in range(2)}
        other = Figure(figure.size, rng.choice(found).filled ^ changed)
        if other.is_whole and (may_overhang or not other.overhangs):
            found.append(other)
            yield other


_TITLE = Message("The missing view")
MISSING_VIEW = Kind(
    Name("missing-view", _TITLE),
    Message("Two views limit what the third can be."),
    (Message("The side view"), Message("Any of the three"), WITH_OVERHANGS),
    tuple(
        Task(
            number,
            f"missing-view/{view}",
            with_detail(_TITLE, VIEW_NAMES[view]),
            partial(_ask_own, view),
            shows_solid=False,
        )
        for number, view in enumerate(VIEWS, 9)
    ),
)
