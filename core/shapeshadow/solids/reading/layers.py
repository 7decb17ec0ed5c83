"""A solid written as layers, bottom first. Each is a top view in 0 and 1, such as `111/100`."""

import re
from collections.abc import Sequence

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.text import Message, Sentences

from ..cubes import Box, Cubes, cubes_of
from ..figures import Figure
from ..stacks import Stacks, stacks_from
from .given_numbers import LARGEST_FIGURE, Rows, read_figure, read_list
from .typed_numbers import plain

LARGEST_BOX = LARGEST_FIGURE

_LONGEST_TEXT = 8000
_COMPACT_LAYER = re.compile(r"\d+(?:/\d+)+|\d\d+(?:\.\d\d+)+")
_ONLY_MARKS = re.compile(r'[\s,;|\[\]"-]*')
_BETWEEN_BLOCKS = re.compile(r"\n *\n|(?<=\])\s*,?\s*\]\s*,\s*(?=\[\s*\[)")
"""It matches a blank line, or the comma between two lists of lists."""

_UNCLEAR = Message(
    "It is not clear where a layer ends. Put / between rows and a space between layers, "
    "as in 111/100 100/000."
)


def read_layers(layers: str | Sequence[Rows]) -> tuple[Cubes, Box]:
    """Reads a list of layers, or one text that holds them all."""
    given = [layers] if isinstance(layers, str) else read_list(layers)
    parts = [part for item in given for part in _layers_in(item, is_alone=len(given) == 1)]
    if not 1 <= len(parts) <= LARGEST_BOX:
        raise PuzzleError(Message("A solid has 1 to {most} layers.", most=LARGEST_BOX))
    figures: list[Figure] = []
    for number, part in enumerate(parts, 1):
        try:
            figures.append(read_figure(part))
            _check_size(figures[-1].size, figures[0].size)
        except PuzzleError as error:
            which = Message("Check layer {number}.", number=number)
            raise PuzzleError(Sentences(which, error.cause)) from None
    cubes = ((*cell, level) for level, figure in enumerate(figures) for cell in figure.filled)
    return frozenset(cubes), (*figures[0].size, len(figures))


def layer_figures(cubes: Cubes, box: Box) -> list[Figure]:
    """Gives the top view of each of the box's layers, bottom first."""
    rows, columns, levels = box
    return [
        Figure(Size(rows, columns), frozenset(cube[:2] for cube in cubes if cube[2] == level))
        for level in range(levels)
    ]


def spell_layers(cubes: Cubes, box: Box) -> tuple[str, ...]:
    """Writes the layers as `read_layers` reads them."""
    return tuple("/".join(figure.spelled) for figure in layer_figures(cubes, box))


def stacks_of(cubes: Cubes, box: Box) -> Stacks | None:
    """Gives the cubes as stacks, or `None` if any cube has a gap under it."""
    rows, columns, levels = box
    stacks = stacks_from(
        Size(rows, columns), lambda cell: sum((*cell, level) in cubes for level in range(levels))
    )
    return stacks if cubes_of(stacks) == cubes else None


def _layers_in(item: Rows, is_alone: bool) -> list[Rows]:
    """Splits one item of the list, since a quoted or pasted text may hold several layers."""
    if not isinstance(item, str):
        rows = read_list(item)
        if any(isinstance(row, int) for row in rows):
            raise PuzzleError(_UNCLEAR)  # It could be one row, or one column.
        return [rows]
    text = re.sub(" */ *", "/", plain(item, _LONGEST_TEXT)).strip(" \n").rstrip(",;|")
    compact = _COMPACT_LAYER.findall(text)
    if compact and _ONLY_MARKS.fullmatch(_COMPACT_LAYER.sub("", text)):
        return list(compact)
    lines = [line for line in text.split("\n") if line.strip(" ")]
    if len(lines) > 1 and all("/" in line.strip("/") for line in lines):
        return list(lines)
    blocks = [block.strip(" \n") for block in _BETWEEN_BLOCKS.split(text) if block.strip(" \n")]
    if len(blocks) > 1:
        if not any(re.search(r"[\n\[]", block) for block in blocks):
            raise PuzzleError(_UNCLEAR)  # Each line could be a row, or a layer of one row.
        return list(blocks)
    if re.fullmatch("[^/]*/", text) or (is_alone and _may_be_several(text)):
        raise PuzzleError(_UNCLEAR)
    return [text]


def _may_be_several(text: str) -> bool:
    """Tells whether a space, or a spreadsheet's blank row, could part either rows or layers."""
    has_blank_row = re.search(r"\n[\t ]+\n", text) is not None
    return has_blank_row or re.fullmatch(r"[^/\n]*\d\d[^\d/\n]+\d\d[^/\n]*", text) is not None


def _check_size(size: Size, first: Size) -> None:
    if size != first:
        raise PuzzleError(
            Message(
                "It is {rows} by {columns}, but layer 1 is {first_rows} by {first_columns}. "
                "Write 0 for each empty place.",
                **size._asdict(),
                first_rows=first.rows,
                first_columns=first.columns,
            )
        )
