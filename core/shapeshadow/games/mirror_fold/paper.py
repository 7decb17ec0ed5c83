"""Draws a sheet for print. Locked marks are square, and the answer's are round."""

from shapeshadow.kit.grid import Cell
from shapeshadow.text import Message, Text
from shapeshadow.ui.ink import BLACK, GREY, UNIT, Diagram, dot_in, fill, stroke
from shapeshadow.ui.markup import el, fragment
from shapeshadow.ui.paths import fill_path

from .rules import MirrorState
from .view import crease_path


def instructions(_: MirrorState) -> tuple[Text, ...]:
    return (Message("Shade the reflection of every dark square in each dashed line."),)


def question(state: MirrorState) -> Diagram:
    return _sheet(state, frozenset())


def answer(state: MirrorState) -> Diagram:
    return _sheet(state, state.needed)


def _sheet(state: MirrorState, added: frozenset[Cell]) -> Diagram:
    dots = (dot_in(cell, UNIT / 3) for cell in sorted(added))
    content = fragment(
        fill(fill_path(state.locked, UNIT), "#666", cls="locked"),
        stroke(fill_path(state.size.cells(), UNIT)),
        el("g", dots, fill=GREY, stroke=BLACK, stroke_width=4),
        stroke(crease_path(state, UNIT), width=9, stroke_dasharray="26 18"),
    )
    return Diagram(state.size.columns * UNIT, state.size.rows * UNIT, content)
