"""Shade the three views of a solid."""

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around
from shapeshadow.solids.directions import VIEWS, Side, direction_of
from shapeshadow.solids.six_views import figure_from
from shapeshadow.text import Message, Sentences

from ..exhibits import Solid
from ..kind import Kind, Task
from ..question import Entries, Explanation, Grids, Question
from ..textbook import Textbook
from .shared import WATCH_THE_VIEW, WITH_OVERHANGS, overhang_rule

_LOWEST_GRID = 3


def ask_views(given: Solid, side_from: Side) -> Question:
    cubes = given.cubes
    rows, columns, levels = box_around(cubes)
    box = rows, columns, max(_LOWEST_GRID, levels)
    figures = {view: figure_from(direction_of(view, side_from), cubes, box) for view in VIEWS}
    form = Grids(tuple((view, figure.size) for view, figure in figures.items()))
    answer = tuple(int(cell in figures[view].filled) for view, cell in form.squares)

    def explain(entries: Entries) -> Explanation:
        squares = zip(form.squares, entries, answer, strict=True)
        view = next(view for (view, _), entry, right in squares if entry != right)
        words = Sentences(
            Message("A plus marks a square that you missed, and a cross one too many."),
            WATCH_THE_VIEW,
        )
        return Explanation(words, cubes, directions=(direction_of(view, side_from),))

    task = Message("Shade the three views.")
    return Question(task, given, form, answer, cubes, explain, overhang_rule(cubes))


def _ask_own(given: Solid, book: Textbook, _rng: Rng) -> Question:
    return ask_views(given, book.side_from)


_TITLE = Message("Draw the views")
DRAW_VIEWS = Kind(
    Name("draw-views", _TITLE),
    Message("Shade all three yourself."),
    (Message("A small solid"), Message("From a picture or a number plan"), WITH_OVERHANGS),
    # On a phone, the three grids leave room for only one picture.
    (Task(16, "draw-views/", _TITLE, _ask_own, most_pictures=1),),
)
