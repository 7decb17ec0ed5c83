"""Prints a net as large as a page allows, with a tab for each seam, to be cut out and glued."""

from collections.abc import Iterator

from shapeshadow.kit.grid import DIRECTIONS, Cell, GridDirection, border
from shapeshadow.protocol import Services
from shapeshadow.solids.nets.drawing import SQUARE, colour_of, mark_of
from shapeshadow.solids.nets.net import Net
from shapeshadow.solids.nets.rolling import Shape, rolled, size_of
from shapeshadow.solids.nets.words import net_in_words, verdict_on
from shapeshadow.text import Message
from shapeshadow.text.regions import PaperSize
from shapeshadow.ui.ink import BLACK, FONTS, UNIT, fill, paragraph, placed, stroke
from shapeshadow.ui.markup import Markup, el, svg

from ..worksheets.fields import print_button
from ..worksheets.sheets import PAPERS

_TAB = 0.2
"""A tab is this share of a square deep. Its ends slant, so that two never meet in a corner."""
_LARGEST_SIDE = 500
_ONWARD: tuple[GridDirection, ...] = ("right", "down")
_HOW = Message("Cut along the full lines, and fold along the dashes. Glue the grey tabs inside.")


def draw(net: Net, services: Services) -> Markup:
    fields = el(
        "section.flat",
        el("p", verdict_on(net)),
        el("div.button-row", print_button(bool(net.squares))),
    )
    sheet = _sheet(net.in_corner(), services.paper) if net.squares else None
    return el("div.worksheets", fields, el("div.sheets", sheet))


def _sheet(net: Net, paper: PaperSize) -> Markup:
    """A net that is wider than high is turned, to lie along the page."""
    (width, height), (rows, columns) = PAPERS[paper], size_of(net.shape)
    words, margin = paragraph(_HOW, width, 34), 2 * _TAB + 0.05
    room, (short, long) = height - words.height - 40, sorted((rows, columns))
    side = min(_LARGEST_SIDE, width / (short + margin), room / (long + margin))
    centred = placed(-columns * side / 2, -rows * side / 2, _pattern(net), scale=side / UNIT)
    upright = el("g", centred, transform="rotate(90)" if columns > rows else None)
    page = el("g", words.content, placed(width / 2, height - room / 2, upright), font_family=FONTS)
    # It names no paper size, or Firefox would add a blank page after a single sheet.
    return svg(f"0 0 {width} {height}", page, cls="sheet", label=net_in_words(net))


def _pattern(net: Net) -> Markup:
    seams, outline = list(_seams(net.shape)), border(net.shape)
    inner = [
        (cell, side)
        for cell in sorted(net.shape)
        for side in _ONWARD
        if (cell, side) not in outline
    ]
    squares = (
        placed(
            column * UNIT,
            row * UNIT,
            fill(SQUARE, colour_of(it).rgb, cls="cut-square"),
            mark_of(it),
        )
        for (row, column), it in net.squares
    )
    tabs = (
        fill(_side(*it, depth=_TAB), "#ddd", cls="tab", stroke=BLACK, stroke_width=0.7)
        for it in seams
    )
    cuts = "".join(_side(*it) for it in sorted(outline) if it not in seams)
    folds = "".join(_side(*it) for it in (*inner, *seams))
    return el("g", squares, tabs, stroke(cuts, 0.7), stroke(folds, 0.5, stroke_dasharray="3 2"))


def _seams(shape: Shape) -> Iterator[tuple[Cell, GridDirection]]:
    """Two free sides meet at each seam of the cube, and only the first of them gets a tab."""
    lies, glued = rolled(shape), set()
    for cell, side in sorted(border(lies)):
        if (edge := frozenset({lies[cell].face, lies[cell].beyond(side).face})) not in glued:
            glued.add(edge)
            yield cell, side


def _side(cell: Cell, side: GridDirection, depth: float = 0) -> str:
    """Traces one side of a square or, given a depth, the tab that hangs on it."""
    down, across = DIRECTIONS[side]
    out = complex(across, down)
    middle, along = complex(cell[1] + 0.5, cell[0] + 0.5) + out / 2, out * 1j
    tip = [middle + depth * out + end * (0.5 - 1.2 * depth) * along for end in (-1, 1) if depth]
    corners = (UNIT * it for it in (middle - along / 2, *tip, middle + along / 2))
    return "M" + "L".join(f"{it.real:z.0f} {it.imag:z.0f}" for it in corners)
