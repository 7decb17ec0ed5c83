"""A solid written as layers, bottom first. Each is a top view in 0 and 1, such as `111/100`."""

from collections.abc import Sequence

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.text import Message, Sentences

from ..cubes import LARGEST_BOX, Box, Cubes
from ..figures import Figure
from .given_numbers import Rows, read_figure, read_list
from .typed_numbers import UNCLEAR_LAYERS, split_layers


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


def _layers_in(item: Rows, is_alone: bool) -> Sequence[Rows]:
    """Splits one item of the list, since a quoted or pasted text may hold several layers."""
    if isinstance(item, str):
        return split_layers(item, is_alone)
    rows = read_list(item)
    if any(isinstance(row, int) for row in rows):
        raise PuzzleError(UNCLEAR_LAYERS)  # It could be one row, or one column.
    return [rows]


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
