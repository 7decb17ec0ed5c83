"""Draws a board for print, as on screen: front bars above the plan, side bars to its right."""

from shapeshadow.solids.directions import View
from shapeshadow.solids.draw.bars import PITCH, bar_figure, pips
from shapeshadow.solids.figures import Figure, top_figure
from shapeshadow.solids.stacks import stack_heights
from shapeshadow.solids.views import Line
from shapeshadow.solids.words import FRONT_EDGE, VIEW_NAMES
from shapeshadow.text import Message, Plural, Text
from shapeshadow.ui.ink import UNIT, Diagram, fill, placed, stroke, write, write_in
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.paths import fill_path

from .puzzle import Clues, Mode
from .rules import Build

_BAR_LENGTH = 150
_GAP = 14
_MARGIN = 64
"""This leaves room for totals and names around the plan."""
_LETTERS = 34
_NUMERALS = 44

_TASKS: dict[Mode, Text] = {
    "fewest": Message(
        "Write the heights that cast all three views with just the number of cubes given."
    ),
    "totals": Message("Write the heights that cast all three views and add up to every total."),
}
_PLAIN_TASK = Message(
    "Write each stack’s height on the plan, so that the solid casts all three views."
)
_LEGEND = Message(
    "Front bars: each column’s tallest stack. Side bars: each row’s. Top: squares with cubes."
)


def instructions(build: Build) -> tuple[Text, ...]:
    return _TASKS.get(build.clues.mode, _PLAIN_TASK), _LEGEND


def question(build: Build) -> Diagram:
    clues = build.clues
    width, height = build.size.columns * UNIT, build.size.rows * UNIT
    beside, above = width + _GAP, -_GAP - _BAR_LENGTH
    parts = (
        stroke(fill_path(build.size.cells(), UNIT)),
        _struck_out(clues),
        (_bar(clues, line, beside, above) for line in clues.views.bars),
        el("g.numerals", (_numeral(*bar, beside, above) for bar in clues.views.bars.items())),
        fill(f"M{width - UNIT / 2} {height + _MARGIN}l22 32h-44z", cls="front-arrow"),
        write(FRONT_EDGE, width - UNIT / 2 + 30, height + _MARGIN + 30, _LETTERS),
        _figure(top_figure(clues.views), "top", beside, above),
        write(VIEW_NAMES["front"], 0, above - _GAP - _NUMERALS, _LETTERS),
        write(VIEW_NAMES["top"], beside, above - _GAP, _LETTERS),
        write(VIEW_NAMES["side"], beside, height + _LETTERS, _LETTERS),
        el("g.totals", _totals(clues), _block_count(clues, height), font_weight="bold"),
    )
    top = _MARGIN + _NUMERALS - above
    return Diagram(
        _MARGIN + beside + _BAR_LENGTH + _NUMERALS,
        top + height + _MARGIN + _NUMERALS,
        placed(_MARGIN, top, parts),
    )


def answer(build: Build) -> Diagram:
    heights = (
        write_in(cell, height) for cell, height in stack_heights(build.puzzle.answer).items()
    )
    plan = stroke(fill_path(build.size.cells(), UNIT))
    return Diagram(build.size.columns * UNIT, build.size.rows * UNIT, fragment(plan, heights))


def _bar(clues: Clues, line: Line, beside: float, above: float) -> Markup:
    figure = bar_figure(line, clues.views.bars[line], clues.tallest)
    along = line.number * UNIT + (UNIT - _BAR_LENGTH / clues.tallest) / 2
    x, y = (along, above) if line.is_column else (beside, along)
    return _figure(figure, line.view, x, y)


def _numeral(line: Line, bar: int, beside: float, above: float) -> Markup:
    """Writes a bar's height at its far end."""
    if line.is_column:
        return write_in(((above - _NUMERALS / 2) / UNIT - 0.5, line.number), bar, _LETTERS)
    return write_in(
        (line.number, (beside + _BAR_LENGTH + _NUMERALS / 2) / UNIT - 0.5), bar, _LETTERS
    )


def _figure(figure: Figure, view: View, x: float, y: float) -> Markup:
    scale = _BAR_LENGTH / max(figure.size) / PITCH
    return placed(x, y, el("g", pips(figure), cls=view), scale=scale)


def _struck_out(clues: Clues) -> Markup | None:
    """Strikes out the empty squares, except in Classic, where reading the top view is the task."""
    if clues.mode == "classic":
        return None
    empty = (cell for cell in clues.views.size.cells() if cell not in clues.views.caps)
    slashes = (f"M{(column + 1) * UNIT} {row * UNIT}l-{UNIT} {UNIT}" for row, column in empty)
    return stroke("".join(slashes), width=1.5)


def _totals(clues: Clues) -> list[Markup]:
    below = clues.views.size.rows - 0.18
    return [
        write_in((below, line.number) if line.is_column else (line.number, -0.84), total, 40)
        for line, total in clues.totals.items()
    ]


def _block_count(clues: Clues, height: int) -> Markup | None:
    if clues.blocks is None:
        return None
    return write(Plural("{count} cube", "{count} cubes", clues.blocks), 0, height + 46, 40)
