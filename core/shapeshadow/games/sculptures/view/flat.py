"""Draws the nearest layer as a flat grid, for keys and screen readers, and for anyone who likes it.

Each square has the count of the line behind it. Those of the rows and columns are in the margins.
"""

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.cubes import Cube
from shapeshadow.solids.directions import VIEWS, View
from shapeshadow.text import Sentences, Text, Verbatim, cached_per_language
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import grid_square, square_grid

from .. import words
from ..attention import CarvingUi, cube_in
from ..hints import Hint
from ..rules import Carving, Tally, tallies_of
from .marks import marks_of, tone_of

_ALONG = {"front": (1, 2), "side": (0, 2), "top": (1, 0)}
"""In each view, a row runs along the first of these axes, and a column along the other."""


def flat_layer(carving: Carving, ui: CarvingUi, hint: Hint | None) -> Markup:
    block, tallies = carving.block, tallies_of(carving)
    size, layer = block.size_of(ui.view), ui.layer_in(block.box)
    marks = marks_of(carving, ui, hint)
    cursor = block.through[ui.cursor][ui.axis].square

    def square(cell: Cell) -> Markup:
        cube = cube_in(layer, cell, block.box)
        looks = marks.tints.get(cube, "") + (" ringed" if cube in marks.ringed else "")
        three = tuple(tallies[line] for line in block.through[cube])
        content = words.content_at(carving, cube)
        return _square(cell, cube, content, three, ui.axis, looks, cell == cursor)

    def margin(axis: int, ends: list[Cell], cls: str) -> Markup:
        lines = [block.through[cube_in(layer, end, block.box)][axis] for end in ends]
        counts = (
            _count(tallies[line], end, axis, line in marks.lines)
            for line, end in zip(lines, ends, strict=True)
        )
        return el("div", counts, cls=cls, aria_hidden=True)

    across, down = _ALONG[ui.view]
    return el(
        "div.flat-layer.drawn",
        margin(down, [(0, column) for column in range(size.columns)], "column-counts"),
        margin(across, [(row, 0) for row in range(size.rows)], "row-counts"),
        square_grid(size, words.name_of_layer(layer), square),
        cls=numbers(rows=size.rows, cols=size.columns),
        data_touched=bool(ui.touched),
    )


@cached_per_language(512)
def _square(
    cell: Cell,
    cube: Cube,
    content: words.Content,
    tallies: tuple[Tally, ...],
    axis: int,
    looks: str,
    is_cursor: bool,
) -> Markup:
    label = _label(cube, content, tallies)
    cls = " ".join(f"{content} {tone_of(tallies[axis])} {looks}".split())
    return grid_square(cell, label, is_cursor, tallies[axis].wanted, cls=cls, data_secondary=True)


@cached_per_language(256)
def _label(cube: Cube, content: words.Content, tallies: tuple[Tally, ...]) -> Text:
    lines = map(_tally_in_words, VIEWS, tallies)
    return Verbatim(str(Sentences(words.place_in_words(cube, content), *lines)))


@cached_per_language(256)
def _tally_in_words(view: View, tally: Tally) -> Text:
    return Verbatim(str(words.tally_in_words(view, tally)))


@cached_per_language(128)
def _count(tally: Tally, end: Cell, axis: int, is_lit: bool) -> Markup:
    return el(
        "span",
        tally.wanted,
        cls=f"{'covered' if tally.wanted is None else tone_of(tally)} {'lit' * is_lit}".strip(),
        data_press=True,
        data_end=f"{end[0]},{end[1]}",
        data_axis=axis,
    )
