"""Reading rows, heights, a figure or a count, from text or from Python's lists."""

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from operator import index
from typing import Any, TypeAlias

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Size, counted_from_1
from shapeshadow.text import Message

from ..cubes import LARGEST_BOX
from ..figures import Figure
from .typed_numbers import Table, not_whole, number_or_row, one_run, read_line_or_figure, read_table

Numbers: TypeAlias = str | Sequence[int]
Rows: TypeAlias = str | Sequence[Numbers]

_MOST_ITEMS = 400
_LONGEST_HEIGHT = 2
"""More digits than this are a row, because nobody means a stack of a hundred."""


class GapError(PuzzleError):
    """A drawn view has a square with a gap under it, so it has no heights."""


def read_count(value: Any) -> int:  # noqa: ANN401 - whatever a caller passed
    if isinstance(value, str):
        if not (digits := one_run(value)).isdecimal():
            raise not_whole(value)
        return int(digits)
    try:
        number = index(value)
    except TypeError:
        raise not_whole(value) from None
    if number < 0:
        raise not_whole(value)
    return number


def read_rows(value: Rows) -> list[list[int]]:
    """Digits that run together are a row, and so is each item of a list."""
    if isinstance(value, str):
        return _digit_rows(read_table(value))
    rows = [_row(item) for item in read_list(value)]
    while rows and not rows[-1]:
        rows.pop()
    return rows


def read_heights(value: Numbers | Rows | int) -> list[int]:
    """Reads a front or side view, given as heights or as its figure in rows of 0 and 1."""
    if not isinstance(value, str):
        items = read_list([value] if isinstance(value, int) else value)
        if any(map(_is_row, items)):
            return _heights_in(read_rows(items))
        return list(map(read_count, items))
    table = read_line_or_figure(value)
    if len(table) == 1 and len(runs := table[0]) > 1 and not any(map(_is_row, runs)):
        if set(runs) <= {"00", "01", "10", "11"}:
            raise number_or_row(runs[0])
        return list(map(int, runs))
    return _heights_in(_digit_rows(table))


def read_figure(value: Rows) -> Figure:
    """Reads any figure of squares, given as rows of 0 and 1 with the top row first."""
    rows = read_rows(value)
    if len(set(map(len, rows))) != 1 or not rows[0]:
        raise PuzzleError(Message("Give rows of 0 and 1, all of one length, as in 111/010."))
    check_zeros_and_ones([square for row in rows for square in row])
    figure = _figure_in(rows)
    if max(figure.size) > LARGEST_BOX:
        raise PuzzleError(
            Message(
                "It is {rows} by {columns}; the most is {most} by {most}.",
                **figure.size._asdict(),
                most=LARGEST_BOX,
            )
        )
    return figure


def check_zeros_and_ones(squares: list[int]) -> None:
    if max(squares) > 1:
        raise PuzzleError(
            Message("It has {value}, but takes only 0 and 1.", value=quoted(max(squares)))
        )


def _digit_rows(table: Table) -> list[list[int]]:
    runs = [run for row in table for run in row]
    rows = runs if any(len(run) > 1 for run in runs) else table
    return [list(map(int, row)) for row in rows]


def read_list(value: object) -> list[Any]:
    """Sets and dicts are refused, because their order or their keys would be misread."""
    if not isinstance(value, Iterable) or isinstance(value, Set | Mapping):
        raise PuzzleError(Message("It should be text or a list, not {value}.", value=quoted(value)))
    return list(islice(value, _MOST_ITEMS))


def _row(item: object) -> list[int]:
    if isinstance(item, int):
        item = f"{item:d}"  # It is a single square, or a row such as 101.
    if not isinstance(item, str):
        return list(map(read_count, read_list(item)))
    first, *others = read_rows(item) or [[]]
    if others:
        raise number_or_row("".join(map(str, first)))
    return first


def _is_row(item: object) -> bool:
    if isinstance(item, str):
        return len(one_run(item)) > _LONGEST_HEIGHT
    return isinstance(item, Iterable)


def _heights_in(rows: list[list[int]]) -> list[int]:
    numbers, widths = [number for row in rows for number in row], set(map(len, rows))
    is_drawn = set(numbers) <= {0, 1}
    if len(rows) < 2 or (widths == {1} and not is_drawn):
        return numbers
    if widths == {1}:
        raise PuzzleError(
            Message("It could be heights, or one column of squares. Write heights as in 3 2 2.")
        )
    if len(widths) > 1 or not is_drawn:
        raise PuzzleError(
            Message("Give one row of heights, or draw it in rows of 0 and 1, all of one length.")
        )
    figure = _figure_in(rows)
    if figure.overhangs:
        raise GapError(
            Message(
                "The square at row {row}, column {column} has nothing under it, "
                "and no cube floats.",
                **counted_from_1(figure.overhangs[0]),
            )
        )
    return list(figure.bars)


def _figure_in(rows: list[list[int]]) -> Figure:
    size = Size(len(rows), len(rows[0]))
    return Figure(size, frozenset(cell for cell in size.cells() if rows[cell[0]][cell[1]]))
