"""Given two views, which of four figures could be the third?"""

from collections.abc import Iterator
from functools import partial
from itertools import chain, groupby
from operator import itemgetter

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, overhanging, places_in
from shapeshadow.solids.directions import VIEWS, Direction, Side, View, direction_of
from shapeshadow.solids.draw.textbook import unknown_view
from shapeshadow.solids.facts import pieces
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.free.views import FreeViews, Square
from shapeshadow.solids.six_views import squares_behind
from shapeshadow.solids.words import VIEW_CAPTIONS, joining_rule, under_name, view_caption
from shapeshadow.text import Message, Sentences, Spoken, Text
from shapeshadow.ui.ink import in_a_row

from ..example import Example, Step
from ..exhibits import Flat, SharedViews, Solid
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import NEEDS_LOOKALIKES, TRIES, four_of
from .samples import OVERHUNG, STEPPED, small_view
from .shared import JOINED_FREELY, WITH_OVERHANGS, crosses_in_words, rings_in_words, with_detail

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
        ring = min(with_yours.ruled_out(), key=lambda square: square[0] != view)
        crosses = _in_the_way(ring, with_yours)
        words = Sentences(
            Message(
                "Yours does not fit: a cube at the ring would also show at a cross, which is empty."
            ),
            _marks_in_words(ring, crosses, side_from),
        )
        marked = SharedViews(with_yours, (ring,), crosses, yours=view)
        return Explanation(words, solid, directions=(direction,), marked_given=marked)

    given = SharedViews(views.with_figure(view, None))
    form = Choice(tuple(Flat(figure, direction) for figure in figures))
    rule = JOINED_FREELY if overhanging(solid) else joining_rule(True)
    asked = Question(_QUESTIONS[direction], given, form, (answer,), solid, explain, rule)
    return asked._replace(example=_overhung_example) if overhanging(solid) else asked


def _in_the_way(square: Square, views: FreeViews) -> tuple[Square, ...]:
    """For each place behind a square that is ruled out, finds an empty square that forbids it."""
    found = set()
    for place in places_in(views.box):
        shadows = [
            (view, squares_behind(direction_of(view, views.side_from), [place], views.box)[0])
            for view in VIEWS
        ]
        if square in shadows:
            found.add(next(it for it in shadows if it[1] not in views.figures[it[0]].filled))
    return tuple(sorted(found))


def _marks_in_words(ring: Square, crosses: tuple[Square, ...], side_from: Side) -> Text:
    marks = {ring[0]: rings_in_words([ring[1]])}
    for view, squares in groupby(crosses, itemgetter(0)):
        marks[view] = crosses_in_words(cell for _, cell in squares)
    return Spoken(Sentences(*(under_name(view_caption(it, side_from), marks[it]) for it in marks)))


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


def _example(book: Textbook, solid: Cubes = STEPPED) -> Example:
    views = FreeViews.of(solid, book.side_from)
    two = SharedViews(views.with_figure("side", None))
    high = Message("The front view says how high the missing view must be.")
    wide = Message("The top view says how wide it must be: one square for each row.")
    test = Message("Then test each option: every square needs a cube that fits the other views.")
    return Example(
        _QUESTIONS[book.side_from],
        (
            Step(high, solid, two, direction="front"),
            Step(wide, solid, two, direction="top"),
            Step(test, solid, SharedViews(views), direction=book.side_from),
        ),
    )


def _overhung_example(book: Textbook) -> Example:
    return _example(book, OVERHUNG)


_SIDE_VIEW = Message("Left or right view")
_TITLE = Message("The missing view")
MISSING_VIEW = Kind(
    Name("missing-view", _TITLE),
    Message("Two views limit what the third can be."),
    (_SIDE_VIEW, Message("Any of the three"), WITH_OVERHANGS),
    lambda: in_a_row(small_view(STEPPED, "left"), unknown_view(), gap=0),
    _example,
    tuple(
        Task(
            number,
            f"missing-view/{view}",
            with_detail(_TITLE, _SIDE_VIEW if view == "side" else VIEW_CAPTIONS[view]),
            partial(_ask_own, view),
            shows_solid=False,
        )
        for number, view in enumerate(VIEWS, 9)
    ),
)
