"""Views and number plans as textbooks draw them. On screen, a style sheet recolours them."""

from collections.abc import Collection, Mapping
from math import fsum

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.text import Text
from shapeshadow.ui.ink import (
    BLACK,
    GREY,
    UNIT,
    WHITE,
    Diagram,
    dot_in,
    fill,
    placed,
    stroke,
    titled,
    write_in,
    write_label,
)
from shapeshadow.ui.markup import Markup, el, fragment, numbers
from shapeshadow.ui.paths import fill_path

from ..directions import View
from ..figures import Figure
from ..layouts import Layout
from ..stacks import Stacks, size_of, stack_heights
from ..words import FRONT_EDGE, view_caption

_LETTERS = 46
_CAPTION_HEIGHT = 70
_CAPTION_WIDTH = 340
_GAP = 44
_ROOM_FOR_INSET = 100
_SIGNS = {"plus": "m-24 0h48m-24 -24v48", "cross": "m-18 -18l36 36m0 -36l-36 36"}


def flat(figure: Figure, on_grid: bool = False) -> Diagram:
    """Draws a figure's squares. A grid under them gives room to draw on."""
    squares = fill(
        fill_path(figure.filled, UNIT), GREY, cls="view-squares", stroke=BLACK, stroke_width=6
    )
    content = fragment(_grid(figure.size) if on_grid else None, squares)
    return Diagram(figure.size.columns * UNIT, figure.size.rows * UNIT, content)


def flat_with_doubt(always: Figure, at_most: Figure) -> Diagram:
    """Squares that may or may not be there are dashed."""
    sure, doubtful = flat(always), at_most.filled - always.filled
    outlines = fill(
        fill_path(doubtful, UNIT),
        "none",
        cls="doubtful-squares",
        stroke=BLACK,
        stroke_width=4,
        stroke_dasharray="12 13",
    )
    marks = (write_in(cell, "?") for cell in sorted(doubtful))
    return sure._replace(content=fragment(outlines, marks, sure.content))


def unknown_view() -> Diagram:
    return Diagram(2 * UNIT, 2 * UNIT, write_in((0.5, 0.5), "?", UNIT))


def number_plan(solid: Stacks) -> Diagram:
    """Draws the top view with each stack's height, and an arrow at its front."""
    size, heights = size_of(solid), stack_heights(solid)
    plan = flat(Figure(size, frozenset(heights)), on_grid=True)
    numerals = el("g.numerals", (write_in(cell, height, 62) for cell, height in heights.items()))
    return with_front_marked(plan._replace(content=fragment(plan.content, numerals)))


def with_front_marked(plan: Diagram) -> Diagram:
    middle, below = plan.width / 2, plan.height + 16
    front = fragment(
        fill(f"M{middle} {below}l24 32h-48z", cls="front-arrow"),
        write_label(FRONT_EDGE, middle, below + 78, _LETTERS, "below"),
    )
    return Diagram(plan.width, below + 90, fragment(plan.content, front))


def given_views(
    figures: Mapping[View, Figure],
    layout: Layout,
    lit: Collection[tuple[View, Cell]] = (),
    crosses: Collection[tuple[View, Cell]] = (),
    titles: Mapping[View, Text] | None = None,
) -> Diagram:
    """Sets out the two or three views that a question gives. A ring marks each lit square."""

    def marked(view: View) -> Diagram:
        ringed, crossed = ([cell for of, cell in it if of == view] for it in (lit, crosses))
        return with_signs(_with_rings(flat(figures[view]), ringed), crosses=crossed)

    drawings = {view: marked(view) for view in figures}
    drawings |= {view: titled(title, drawings[view]) for view, title in (titles or {}).items()}
    if "front" not in figures and layout.arrangement != "row":
        # The side and top views line up with the front view, so a blank holds its place.
        drawings["front"] = unknown_view()
    return three_views(drawings, layout)


def three_views(
    drawings: Mapping[View, Diagram], layout: Layout, inset: Diagram | None = None
) -> Diagram:
    """Sets out up to three views in their layout."""
    named = {
        place: (drawings[view], view_caption(view, layout.side_from))
        for view, place in layout.places.items()
        if view in drawings
    }
    return set_out(named, inset)


def set_out(named: Mapping[Cell, tuple[Diagram, Text]], inset: Diagram | None = None) -> Diagram:
    """Puts each drawing at its row and column, above its name. Empty rows and columns close up.

    An inset goes in the corner that three views leave free in first and third angle.
    """
    rows, columns = (max(2, max(axis) + 1) for axis in zip(*named, strict=True))
    widths, heights = [0.0] * columns, [0.0] * rows
    for (row, column), (drawing, _) in named.items():
        widths[column] = max(widths[column], drawing.width + _GAP, _CAPTION_WIDTH + _GAP)
        heights[row] = max(heights[row], drawing.height + _CAPTION_HEIGHT + _GAP)
    corner = None
    if inset:
        (row, column), *_ = set(Size(2, 2).cells()).difference(named)
        widths[column] += _ROOM_FOR_INSET
        scale = min((widths[column] - _GAP) / inset.width, (heights[row] - _GAP) / inset.height)
        corner = placed(fsum(widths[:column]), fsum(heights[:row]), inset.content, scale=scale)
    used = [column for column, width in enumerate(widths) if width]
    narrowest = round(min(widths[column] for column in used) / UNIT)
    parts = (
        _above_caption(
            drawing,
            caption,
            middle=fsum(widths[:column]) + (widths[column] - _GAP) / 2,
            ground=fsum(heights[: row + 1]) - _CAPTION_HEIGHT - _GAP,
            cls=numbers(x=used.index(column), cols=len(used), n=min(narrowest, 10)),
        )
        for (row, column), (drawing, caption) in named.items()
    )
    return Diagram(fsum(widths) - _GAP, fsum(heights) - _GAP, fragment(corner, parts))


def _above_caption(
    drawing: Diagram, caption: Text, middle: float, ground: float, cls: str
) -> Markup:
    return el(
        "g.view",
        placed(middle - drawing.width / 2, ground - drawing.height, drawing.content),
        write_label(caption, middle, ground + _LETTERS + 12, _LETTERS, "below"),
        cls=cls,
    )


def with_signs(
    drawing: Diagram, pluses: Collection[Cell] = (), crosses: Collection[Cell] = ()
) -> Diagram:
    """Puts a round sign in some squares. What is drawn there still shows around it."""

    def sign(cell: Cell, name: str) -> Markup:
        middle = f"M{(cell[1] + 0.5) * UNIT:.0f} {(cell[0] + 0.5) * UNIT:.0f}"
        return el("g", dot_in(cell, 38), stroke(middle + _SIGNS[name], 11), cls=name, fill=WHITE)

    signs = (
        [sign(it, "plus") for it in sorted(pluses)],
        [sign(it, "cross") for it in sorted(crosses)],
    )
    return drawing._replace(content=fragment(drawing.content, signs))


def _with_rings(drawing: Diagram, cells: list[Cell]) -> Diagram:
    if not cells:
        return drawing
    lit = fill(fill_path(cells, UNIT), WHITE, cls="lit-squares", stroke=BLACK, stroke_width=6)
    rings = (dot_in(cell, 22) for cell in cells)
    marks = el("g.rings", rings, fill="none", stroke=BLACK, stroke_width=9)
    return drawing._replace(content=fragment(drawing.content, lit, marks))


def _grid(size: Size) -> Markup:
    squares = fill_path(size.cells(), UNIT)
    return fill(squares, "none", cls="view-grid", stroke="#888", stroke_width=2)
