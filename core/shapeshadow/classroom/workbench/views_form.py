"""Draws the grids and the fields in which views are entered."""

from shapeshadow.exercises.grids import SHADES, Shading, view_grids
from shapeshadow.kit.grid import Cell
from shapeshadow.solids.directions import VIEWS, View
from shapeshadow.solids.free.answer import Misfit
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.reading.stack_views import ClueError, GapClueError
from shapeshadow.solids.words import view_caption
from shapeshadow.text import Label, Message, Text
from shapeshadow.ui.fields import rows_field, switch
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import BOARD_KEYS, button

from ..folds import fold
from .bench import Bench
from .words import GAP, TYPE_IT, short_answer

_CLEAR = Label("verb", "Clear")
_HEIGHTS = Message("Heights, as in 3 2 2")
_ROWS = Message("Heights, or rows from the top: 111/010")
_LARGEST_GRID_IN_PLACE = 5


def views_form(bench: Bench) -> Markup:
    def field(name: str, label: Text, note: Text) -> Markup:
        problem = bench.question
        fault = problem.cause if isinstance(problem, ClueError) and problem.clue == name else None
        return rows_field(name, label, bench.typed[name], note, fault)

    side_from, upright = bench.layout.side_from, _ROWS if bench.is_free else _HEIGHTS
    notes: dict[View, Text] = {
        "front": upright,
        "side": upright,
        "top": Message("Back row first: 001/101"),
    }
    grow = button("grow", Message("Larger grids"), "new", aria_disabled=not bench.tracing.can_grow)
    fields = el(
        "div.typed-views",
        (field(view, view_caption(view, side_from), note) for view, note in notes.items()),
        None if bench.is_free else field("blocks", Message("Cube count"), Message("Optional")),
    )
    is_misread = isinstance(bench.question, ClueError)
    return el(
        "div.entering",
        el(
            "div.panel",
            el("p.note", Message("Tap squares to copy two or three views.")),
            _grids(bench, el("div.grid-tools", button("clear", _CLEAR, "bin"), grow)),
        ),
        _gist(bench),
        fold("typed-views", TYPE_IT, fields, starts_open=is_misread),
        switch("joined", Message("Joined cubes"), Message("In one piece"), bench.joined),
        switch("free", Message("Free cubes"), Message("May overhang or float"), bench.is_free),
    )


def _gist(bench: Bench) -> Markup:
    """On a phone the full answer is out of sight while one taps or types, so this sums it up."""
    if bench.tracing.wants_gap or isinstance(bench.question, GapClueError):
        return el("div.gist.gap-offer", el("p", GAP), button("free", Message("Use free cubes")))
    tone = None if bench.shown or bench.is_hidden else "unanswered"
    return el("div.gist", el("p", short_answer(bench)), cls=tone)


def _square_at_fault(bench: Bench) -> tuple[View, Cell] | None:
    """Finds the square of the grids that has a gap under it, or that no free cube can cast."""
    question, misfit = bench.question, bench.free_answer
    if isinstance(question, GapClueError) and question.clue in VIEWS:
        cell = bench.tracing.over_a_gap(question.clue)
        return cell and (question.clue, cell)
    if bench.is_hidden or not (isinstance(question, FreeViews) and isinstance(misfit, Misfit)):
        return None
    view, square = misfit.square
    return view, bench.tracing.on_grid(view, question.figures[view], square)


def _grids(bench: Bench, tools: Markup) -> Markup:
    tracing, at_fault = bench.tracing, _square_at_fault(bench)

    def shading(view: View, cell: Cell) -> Shading:
        is_shaded, mark = tracing.is_shaded(view, cell), "?" if (view, cell) == at_fault else ""
        return Shading(SHADES[is_shaded], "shaded" if is_shaded else None, mark, not is_shaded)

    placing = bench.layout.slug if tracing.side <= _LARGEST_GRID_IN_PLACE else "stacked"
    views = view_grids(tracing.sizes, bench.layout, tracing.cursor, shading)
    grids = el("div", views, tools, cls=placing)
    return el("div.tracing", grids, cls=numbers(n=tracing.side), data_keys=BOARD_KEYS)
