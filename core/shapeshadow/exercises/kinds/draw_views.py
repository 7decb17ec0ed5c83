"""Shade the three views of a solid."""

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, box_around, overhanging
from shapeshadow.solids.directions import VIEWS, Direction, Side, direction_of
from shapeshadow.solids.six_views import figure_from
from shapeshadow.solids.words import VIEW_CAPTIONS
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.ui.ink import Diagram, in_a_column, in_a_row

from ..example import Example, Step
from ..exhibits import Flat, Solid
from ..kind import Kind, Task
from ..question import Entries, Explanation, Grids, Question
from ..textbook import Textbook
from .samples import OVERHUNG, STEPPED, small_view
from .shared import NO_CUBE_AT_A_CROSS, WITH_OVERHANGS, cubes_behind, overhang_rule

_SHADE = Message("Shade the three views.")
_LOWEST_GRID = 3


def ask_views(given: Solid, side_from: Side) -> Question:
    cubes = given.cubes
    rows, columns, levels = box_around(cubes)
    box = rows, columns, max(_LOWEST_GRID, levels)
    figures = {view: figure_from(direction_of(view, side_from), cubes, box) for view in VIEWS}
    form = Grids(tuple((view, figure.size) for view, figure in figures.items()))
    answer = tuple(int(cell in figures[view].filled) for view, cell in form.squares)

    def explain(entries: Entries) -> Explanation:
        squares = list(zip(form.squares, entries, answer, strict=True))
        missed = [square for square, entry, right in squares if entry < right]
        extra = [square for square, entry, right in squares if entry > right]
        view, _ = (missed or extra)[0]
        direction = direction_of(view, side_from)
        lit = cubes_behind({cell for of, cell in missed if of == view}, direction, cubes, box)
        where = Message("{view}: what you missed there is lit.", view=VIEW_CAPTIONS[direction])
        words = Sentences(
            Message("A plus marks a square that you missed.") if missed else None,
            NO_CUBE_AT_A_CROSS if extra else None,
            where if lit else None,
        )
        return Explanation(words, cubes, lit, directions=(direction,))

    asked = Question(_SHADE, given, form, answer, cubes, explain, overhang_rule(cubes))
    return asked._replace(example=_overhung_example) if overhanging(cubes) else asked


def _ask_own(given: Solid, book: Textbook, _rng: Rng) -> Question:
    return ask_views(given, book.side_from)


def _example(book: Textbook, solid: Cubes = STEPPED) -> Example:
    def seen_from(direction: Direction, words: Text) -> Step:
        return Step(words, solid, Flat.of(solid, direction, "grid"), direction=direction)

    front = Message("From the front, shade each square that has a cube anywhere behind it.")
    side = Message("From the left or the right, do the same.")
    top = Message("From above, shade each square that has a cube, with the front at the bottom.")
    steps = seen_from("front", front), seen_from(book.side_from, side), seen_from("top", top)
    return Example(_SHADE, steps)


def _overhung_example(book: Textbook) -> Example:
    return _example(book, OVERHUNG)


def _picture() -> Diagram:
    front, left, top = (small_view(STEPPED, direction_of(it, "left")) for it in VIEWS)
    return in_a_column(in_a_row(front, left), top)


_TITLE = Message("Draw the views")
DRAW_VIEWS = Kind(
    Name("draw-views", _TITLE),
    Message("Shade all three yourself."),
    (Message("A small solid"), Message("From a picture or a number plan"), WITH_OVERHANGS),
    # On a phone, the three grids leave room for only one picture.
    _picture,
    _example,
    (Task(16, "draw-views/", _TITLE, _ask_own, most_pictures=1),),
    goals=(3, 3, 3),
)
