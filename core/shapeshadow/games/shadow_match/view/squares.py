"""Draws one square of the plan."""

from typing import NamedTuple

from shapeshadow.kit.grid import Cell, counted_from_1
from shapeshadow.text import Message, Text, all_of, cached_per_language
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import grid_square

from .clues import Verdict, mark


class Callout(NamedTuple):
    """The lesson points at a square with these words."""

    cell: Cell
    words: Text


class Square(NamedTuple):
    cell: Cell
    built: int
    answer: int | None
    in_top_view: bool | None
    is_classic: bool
    is_cursor: bool
    is_hinted: bool
    is_spoken_of: bool
    """If true, a hint's reason or the best route's caption speaks of this stack."""
    notes: tuple[int, ...]
    callout: Text | None


# A move changes a few squares, so remembering them makes a redraw several times quicker.
@cached_per_language(256)
def draw_square(square: Square) -> Markup:
    shown = square.built if square.answer is None else square.answer
    classes = {
        "lit": square.is_hinted,
        "spoken-of": square.is_spoken_of,
        "vacant": square.in_top_view is False,
        "wanted": bool(square.in_top_view),
    }
    notes = "".join(map(str, square.notes))
    return grid_square(
        square.cell,
        _label(square),
        square.is_cursor,
        el("span.stack", shown or None, aria_hidden=True),
        mark(_verdict(square, shown)),
        bool(notes and not shown)
        and el("small.notes", data_notes=" ".join(notes), aria_hidden=True),
        shown != square.built and el("small.yours", data_built=square.built, aria_hidden=True),
        square.callout and el("span.callout", data_words=square.callout, aria_hidden=True),
        cls=" ".join([numbers(n=shown), *(name for name in classes if classes[name])]),
        data_height=shown,
        data_secondary=True,
    )


def _verdict(square: Square, shown: int) -> Verdict:
    if square.in_top_view in {None, bool(shown)}:
        return "none"
    if square.is_classic:
        return "differs"
    return "broken" if shown else "none"


def _label(square: Square) -> Text:
    values = {"height": square.built, **counted_from_1(square.cell)}
    details = [Message("Row {row}, column {column}: height {height}", **values)]
    if square.in_top_view is not None:
        details.append(
            Message("top view filled") if square.in_top_view else Message("top view empty")
        )
    if square.notes and not square.built:
        details.append(Message("pencilled {heights}", heights=all_of(square.notes)))
    if square.answer is not None:
        details.append(Message("answer {height}", height=square.answer))
    return with_details(details)
