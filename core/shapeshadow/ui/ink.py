"""Black-and-white diagrams for paper. They need no style sheet, so a saved page stands alone."""

from typing import NamedTuple

from .markup import Attribute, Child, Markup, el

UNIT = 100
"""The side of a square. A page scales each diagram to fit its place."""

BLACK, GREY, WHITE = "#000", "#ccc", "#fff"


class Diagram(NamedTuple):
    width: float
    height: float
    content: Markup


def stroke(path: str, width: float = 3, **attributes: Attribute) -> Markup:
    return el("path", d=path, fill="none", stroke=BLACK, stroke_width=width, **attributes)


def fill(path: str, colour: str = BLACK, **attributes: Attribute) -> Markup:
    return el("path", d=path, fill=colour, **attributes)


def write(words: Child, x: float, y: float, size: float, **attributes: Attribute) -> Markup:
    return el("text", words, x=x, y=y, font_size=size, **attributes)


def write_in(cell: tuple[float, float], words: Child, size: float = UNIT * 0.52) -> Markup:
    """Centred in the square at a row and column."""
    row, column = cell
    x, y = (column + 0.5) * UNIT, (row + 0.5) * UNIT + size * 0.35
    return write(words, x, y, size, text_anchor="middle")


def placed(x: float, y: float, *children: Child, scale: float = 1) -> Markup:
    return el("g", *children, transform=f"translate({x:.0f} {y:.0f}) scale({scale:.3f})")
