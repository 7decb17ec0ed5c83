"""Draws black-and-white diagrams for paper. They need no styles, so a saved page stands alone."""

import re
from binascii import crc32
from functools import lru_cache
from math import fsum
from typing import Literal, NamedTuple, TypeAlias
from unicodedata import category

from shapeshadow.text import Text

from .lasting import without_names
from .markup import Attribute, Child, Markup, el, fragment, svg
from .sums import SUM

UNIT = 100
"""A square's side is this long. A page scales each diagram to fit its place."""

BLACK, GREY, WHITE = "#000", "#ccc", "#fff"
FONTS = "Helvetica, Arial, sans-serif"

_MARGIN = 30
_BOLD = 1.25
_EVERYWHERE = "M-9999 -9999H9999V9999H-9999z"
_FIRST_SYMBOL = "\u2000"
_FIRST_WIDE_LETTER = "\u2e80"
_FIRST_EMOJI = "\U0001f000"
_BREAKABLE = re.compile(
    f"\n|(?:[\u4e00-\u9fff]|(?:{SUM}|[^ \n\u4e00-\u9fff])+)[\u3001\u3002\uff01-\uff1f]* *"
)
"""Matches a line's end, or a sum, a word or a Chinese character with its punctuation and spaces."""

_Pair: TypeAlias = tuple[float, float]
_Side: TypeAlias = Literal["above", "below"]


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


def write_label(
    words: Text, x: float, y: float, size: float, side: _Side, **attributes: Attribute
) -> Markup:
    """Names what it stands above or below. On screen it has a size of its own."""
    return write(words, x, y, size, cls=f"label {side}", text_anchor="middle", **attributes)


def write_in(cell: tuple[float, float], words: Child, size: float = UNIT * 0.52) -> Markup:
    """Writes words in the middle of the square at a row and column."""
    row, column = cell
    x, y = (column + 0.5) * UNIT, (row + 0.5) * UNIT + size * 0.35
    return write(words, x, y, size, text_anchor="middle")


def dot_in(cell: tuple[float, float], radius: float) -> Markup:
    """Draws a circle in the middle of the square at a row and column."""
    row, column = cell
    return el("circle", cx=(column + 0.5) * UNIT, cy=(row + 0.5) * UNIT, r=radius)


def paragraph(words: Text | str, width: float, size: float) -> Diagram:
    """SVG does not wrap text, so this does, from a generous guess at each letter's width."""
    lines = [""]
    for word in _BREAKABLE.findall(str(words)):
        if word == "\n":
            lines.append("")
            continue
        # Thai has no spaces, and nor has a web address, so a word may be longer than a line.
        for piece in word if text_width(word.rstrip(), size) > width else (word,):
            if piece.strip() and lines[-1] and text_width(lines[-1] + piece.rstrip(), size) > width:
                lines.append("")
            lines[-1] += piece
    written = (write(line, 0, size * (1 + 1.25 * n), size) for n, line in enumerate(lines))
    return Diagram(width, size * 1.25 * len(lines), el("g.words", written))


def text_width(words: str, size: float, is_bold: bool = False) -> float:
    """Bold letters are wider, apart from the square ones of Chinese and Korean."""
    widths = (it * _BOLD if is_bold and it < 1 else it for it in map(_letter_width, words))
    # Python's versions differ in how `sum` rounds, and `fsum` is the same in all of them.
    return size * fsum(widths)


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    """Guesses for a size of 1. An accent or a vowel mark has none, so it stays with its letter."""
    if category(letter) == "Mn":
        return 0
    if letter >= _FIRST_WIDE_LETTER:
        return 1.3 if letter >= _FIRST_EMOJI else 1
    if letter >= _FIRST_SYMBOL or letter in "MWmw@%":
        return 0.95
    if letter in " !',./:;Ifijlrt":
        return 0.32
    if letter.isascii():
        return 0.75 if letter.isupper() else 0.56
    return 0.8 if letter.isupper() else 0.64


def placed(x: float, y: float, *children: Child, scale: float = 1) -> Markup:
    return el("g", *children, transform=f"translate({x:.0f} {y:.0f}) scale({scale:.3f})")


def laid_flat(
    origin: _Pair, across: _Pair, down: _Pair, *content: Child, **attributes: Attribute
) -> Markup:
    """Lays a drawing on a slanting plane, where a square's sides become `across` and `down`."""
    (a, b), (c, d), (x, y) = across, down, origin
    axes = f"{a / UNIT:z.4f} {b / UNIT:z.4f} {c / UNIT:z.4f} {d / UNIT:z.4f}"
    return el("g", *content, **attributes, transform=f"matrix({axes} {x:z.1f} {y:z.1f})")


def with_hole(content: Markup, outline: str) -> Markup:
    """Cuts a hole in a drawing. Holes that differ get different IDs, so a page may have many."""
    name = f"hole-{crc32(outline.encode()):x}"
    all_but_hole = el("path", d=f"{_EVERYWHERE}{outline}", clip_rule="evenodd")
    return el("g", el("clipPath", all_but_hole, id=name), content, clip_path=f"url(#{name})")


def in_a_row(*diagrams: Diagram, gap: float = UNIT * 0.7) -> Diagram:
    height, x, parts = max(each.height for each in diagrams), 0.0, []
    for each in diagrams:
        parts.append(placed(x, (height - each.height) / 2, each.content))
        x += each.width + gap
    return Diagram(x - gap, height, fragment(parts))


def in_a_column(*diagrams: Diagram, gap: float = UNIT * 0.5) -> Diagram:
    width, y, parts = max(each.width for each in diagrams), 0.0, []
    for each in diagrams:
        parts.append(placed((width - each.width) / 2, y, each.content))
        y += each.height + gap
    return Diagram(width, y - gap, fragment(parts))


def titled(title: Text, diagram: Diagram, size: float = 64) -> Diagram:
    # The title is centred, so a rough width will do. Released pictures are pinned with this one.
    width = size * fsum(1 if letter >= _FIRST_WIDE_LETTER else 0.53 for letter in str(title))
    words = write_label(title, width / 2, size, size, "above", font_weight="bold")
    return in_a_column(Diagram(width, size, words), diagram, gap=size / 2)


def scaled(diagram: Diagram, scale: float) -> Diagram:
    content = placed(0, 0, diagram.content, scale=scale)
    return Diagram(diagram.width * scale, diagram.height * scale, content)


def padded(diagram: Diagram, width: float, height: float) -> Diagram:
    """Centres a diagram in at least this much room, so that several come out at one scale."""
    width, height = max(width, diagram.width), max(height, diagram.height)
    x, y = (width - diagram.width) / 2, (height - diagram.height) / 2
    return Diagram(width, height, placed(x, y, diagram.content))


def on_screen(diagram: Diagram, label: Text | None) -> Markup:
    view_box = f"-6 -6 {diagram.width + 12:.0f} {diagram.height + 12:.0f}"
    return svg(view_box, diagram.content, cls="drawing drawn", label=label)


def as_file(diagram: Diagram, label: Text | None = None) -> str:
    """Gives a diagram as the text of an SVG file that stands alone. Its label is not drawn."""
    width, height = round(diagram.width + 2 * _MARGIN), round(diagram.height + 2 * _MARGIN)
    return el(
        "svg",
        el("title", label) if label else None,
        fill(f"M0 0h{width}v{height}H0z", WHITE),
        without_names(placed(_MARGIN, _MARGIN, diagram.content)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family=FONTS,
        role="img" if label else None,
    )
