"""Several kinds of question state the same rules, and explain the same mistakes."""

from collections import Counter
from collections.abc import Iterable

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.conventions import direction_of
from shapeshadow.solids.cubes import Cubes, overhanging
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.words import view_caption
from shapeshadow.text import Message, Sentences, Spoken, Text, places

from ..exhibits import YOURS, SharedViews
from ..question import Explanation

WITH_OVERHANGS = Message("With overhangs")
JOINED_FREELY = Message("The cubes are joined face to face, and may overhang.")
WATCH_THE_VIEW = Message("Watch the solid turn to that view.")


def overhang_rule(*solids: Cubes) -> Text | None:
    if any(map(overhanging, solids)):
        return Message("Some cubes overhang, and none is hidden.")
    return None


def cubes_over_squares(cubes: Cubes) -> Counter[Cell]:
    return Counter((row, column) for row, column, _ in sorted(cubes))


def rings_in_words(cells: Iterable[Cell]) -> Text:
    return Spoken(Message("Ringed, from the top row: {squares}.", squares=places(set(cells))))


def find_misfit(cubes: Cubes, views: FreeViews) -> Explanation | None:
    """Explains the first view that a student's solid does not cast, if there is one."""
    uncast = views.not_cast_by(cubes)
    for view in views.figures:
        name, direction = view_caption(view, views.side_from), direction_of(view, views.side_from)
        shown = Explanation(name, cubes, directions=(direction,), caption=YOURS)
        if lit := views.sticking_out(view, cubes):
            surplus = Message("{view}: what is lit on your solid sticks out.", view=name)
            return shown._replace(words=surplus, lit=lit)
        if squares := tuple(square for square in uncast if square[0] == view):
            missing = Message("{view}: your solid has no cube where a ring is.", view=name)
            words = Sentences(missing, rings_in_words(cell for _, cell in squares))
            return shown._replace(words=words, marked_given=SharedViews(views, squares))
    return None
