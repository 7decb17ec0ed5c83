"""Given two views, which of four figures could be the third?"""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from shapeshadow.kit.grid import is_connected
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, box_around, overhanging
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
    form = Choice(tuple(Flat(figure, direction_of(view, side_from)) for figure in figures))
    rule = JOINED_FREELY if overhanging(solid) else joining_rule(True)
    return Question(_QUESTIONS[direction], given, form, (answer,), solid, explain, rule)


def _ask_own(view: View, own: Solid, book: Textbook, rng: Rng) -> Question:
    solid, side_from = own.cubes, book.side_from
    views = FreeViews.of(solid, box_around(solid))
    right = views.figures[view]

    def is_ruled_out(figure: Figure) -> bool:
        with_wrong = views.with_figure(view, figure)
        return bool(with_wrong.not_cast_by(with_wrong.allowed()))

    alike = _figures_like(right, may_overhang=view == "top" or bool(overhanging(solid)), rng=rng)
    options = chain([right], filter(is_ruled_out, alike))
    if len(pieces(solid)) > 1 or not (four := four_of(options, lambda it: it, rng)):
        raise unsuited(NEEDS_LOOKALIKES)
    seen = tuple(it.mirrored() if (view, side_from) == ("side", "right") else it for it in four)
    return ask_missing_view(solid, view, seen, four.index(right), side_from)


def _figures_like(figure: Figure, may_overhang: bool, rng: Rng) -> Iterator[Figure]:
    """Gives its mirror image, and then figures of its size with a square or two changed."""
    found = [figure, figure.mirrored()]
    yield figure.mirrored()
    for _ in range(TRIES):
        changed = {rng.choice(figure.size.cells()) for _ in range(2)}
        other = Figure(figure.size, rng.choice(found).filled ^ changed)
        is_whole = (
            is_connected(other.filled) and other.filled and Figure.around(other.filled) == other
        )
        if is_whole and (may_overhang or not other.overhangs):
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
