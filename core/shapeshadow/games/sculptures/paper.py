"""Draws a board for print as upright slices of its block, each with the counts that it needs."""

from collections.abc import Callable
from math import ceil

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.draw.picture import camera_at, picture
from shapeshadow.text import Message, Text
from shapeshadow.ui.ink import (
    GREY,
    UNIT,
    Diagram,
    fill,
    in_a_column,
    in_a_row,
    placed,
    scaled,
    stroke,
    titled,
    write_in,
)
from shapeshadow.ui.markup import Child, el
from shapeshadow.ui.paths import fill_path

from .attention import cube_in
from .counts import Layer
from .rules import Carving


def instructions(_: Carving) -> tuple[Text, ...]:
    return (
        Message("Shade the cubes of a hidden object, in each slice of its block."),
        Message(
            "A bold number counts the shaded squares of its row or column. "
            "A small one counts the slices in which that square is shaded."
        ),
    )


def question(carving: Carving) -> Diagram:
    block, size = carving.block, carving.block.size_of("front")

    def counts_on(layer: Layer) -> Child:
        def count(cell: Cell, axis: int) -> int | None:
            return carving.counts.shown.get(block.through[cube_in(layer, cell, block.box)][axis])

        def bold(cell: Cell, at: tuple[float, float], axis: int) -> Child:
            number = count(cell, axis)
            return None if number is None else write_in(at, number, 60)

        rows = (bold((row, 0), (row, -0.9), 1) for row in range(size.rows))
        columns = (bold((0, column), (-0.9, column), 2) for column in range(size.columns))
        behind = (
            write_in((row - 0.2, column - 0.24), number, 40)
            for row, column in size.cells()
            if (number := count((row, column), 0)) is not None
        )
        return el("g", rows, columns, font_weight="bold"), behind

    return _slices(carving, counts_on, margin=0.9 * UNIT)


def answer(carving: Carving) -> Diagram:
    puzzle, block, size = carving.puzzle, carving.block, carving.block.size_of("front")

    def shading(layer: Layer) -> Child:
        cells = (it for it in size.cells() if cube_in(layer, it, block.box) in puzzle.answer)
        return fill(fill_path(list(cells), UNIT), GREY, cls="shaded")

    solid = picture(
        puzzle.answer, Size(*block.box[:2]), camera_at("front-left", "isometric"), "loose"
    )
    return in_a_row(
        titled(puzzle.name, solid, 110), scaled(_slices(carving, shading, margin=0), 0.8)
    )


def _slices(carving: Carving, content: Callable[[Layer], Child], margin: float) -> Diagram:
    """Sets the slices out from the front to the back, in about as many rows as suit a half page."""
    size, depth = carving.block.size_of("front"), carving.block.box[0]
    grid = stroke(fill_path(size.cells(), UNIT))
    slices = [
        titled(
            Message("Slice {number}", number=depth - row),
            Diagram(
                margin + size.columns * UNIT,
                margin + size.rows * UNIT,
                placed(margin, margin, content(Layer("front", row)), grid),
            ),
            56,
        )
        for row in reversed(range(depth))
    ]

    def set_out(across: int) -> Diagram:
        rows = (slices[start : start + across] for start in range(0, depth, across))
        return in_a_column(*(in_a_row(*row) for row in rows))

    ways = (set_out(ceil(depth / rows)) for rows in (1, 2, 3))
    return min(ways, key=lambda way: max(way.width, 1.5 * way.height))
