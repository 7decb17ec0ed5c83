"""Reading a three-view exercise, typed or given as numbers, and naming what is wrong with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from operator import index
from typing import Any, TypeAlias

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.text import Message, Plural, Sentences, Text

from .question import Question
from .solid import LARGEST_SIDE, TALLEST_STACK
from .typed_numbers import not_whole, plain, read_digit_rows, read_list, read_numbers
from .views import Views

Numbers: TypeAlias = str | Sequence[int]
Rows: TypeAlias = str | Sequence[Numbers]

_MOST_BLOCKS = LARGEST_SIDE * LARGEST_SIDE * TALLEST_STACK
_MOST_ITEMS = 400
_COMPLAINTS = {
    "front": Message("Check the front view."),
    "side": Message("Check the side view."),
    "top": Message("Check the top view."),
    "blocks": Message("Check the block count."),
}


class ClueError(PuzzleError):
    """Says which clue is malformed, so that a form can show the cause beside it."""

    def __init__(self, cause: Text, clue: str = "") -> None:
        super().__init__(cause)
        self.clue = clue


def read_question(
    front: Numbers, side: Numbers, top: Rows | None, blocks: int | str | None, side_from: str
) -> Question:
    viewpoint = str(side_from).strip().lower()
    if viewpoint not in {"left", "right"}:
        raise PuzzleError(
            Message(
                "The side view is from the left or the right, not {side}.", side=quoted(side_from)
            )
        )
    with _reading("front"):
        columns = _bars(front)
    with _reading("side"):
        rows = _bars(side) if viewpoint == "left" else _bars(side)[::-1]
    with _reading("top"):
        filled = None if top is None else _filled(_top_rows(top), Size(len(rows), len(columns)))
    with _reading("blocks"):
        return Question(Views(columns, rows, filled), _blocks(blocks))


@contextmanager
def _reading(clue: str) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise ClueError(Sentences(_COMPLAINTS[clue], error.cause), clue) from None


def _items(value: object) -> list[Any]:
    if not isinstance(value, Iterable):
        raise PuzzleError(Message("It should be text or a list, not {value}.", value=quoted(value)))
    return list(islice(value, _MOST_ITEMS))


def _whole(value: Any) -> int:  # noqa: ANN401 - whatever a caller passed
    try:
        number = int(plain(value)) if isinstance(value, str) else index(value)
    except (TypeError, ValueError):
        raise not_whole(value) from None
    if number < 0:
        raise not_whole(value)
    return number


def _bars(value: Numbers | int) -> tuple[int, ...]:
    if isinstance(value, str):
        bars = read_list(value)
    else:
        items = _items([value] if isinstance(value, int) else value)
        bars = [
            bar
            for item in items
            for bar in (read_numbers(item) if isinstance(item, str) else [_whole(item)])
        ]
    if not bars:
        raise PuzzleError(Message("It is empty. Give its heights, such as 3 2 2."))
    if len(bars) > LARGEST_SIDE:
        raise PuzzleError(
            Plural(
                "It has {count} bar; the most is {most}.",
                "It has {count} bars; the most is {most}.",
                len(bars),
                most=LARGEST_SIDE,
            )
        )
    if max(bars) > TALLEST_STACK:
        raise PuzzleError(
            Message(
                "It has a height of {height}; the most is {most}.",
                height=max(bars),
                most=TALLEST_STACK,
            )
        )
    return tuple(bars)


def _top_rows(value: Rows) -> list[list[int]]:
    if isinstance(value, str):
        return read_digit_rows(value)
    return [row for item in _items(value) if (row := _top_row(item))]


def _top_row(item: object) -> list[int]:
    if isinstance(item, int):
        item = f"{item:d}"  # A single square, or a row such as 101.
    if isinstance(item, str):
        return [square for row in read_digit_rows(item) for square in row]
    parts = (_top_row(part) if isinstance(part, str) else [_whole(part)] for part in _items(item))
    return [square for part in parts for square in part]


def _filled(rows: list[list[int]], size: Size) -> frozenset[Cell] | None:
    squares = [square for row in rows for square in row]
    if not squares:
        return None
    if max(squares) > 1:
        raise PuzzleError(
            Message("It has {value}, but takes only 0 and 1.", value=quoted(max(squares)))
        )
    if len(rows) > 1:
        _check_widths(rows, size.columns)
    if len(squares) != size.rows * size.columns:
        raise PuzzleError(
            Plural(
                "It has {count} square, but the other views call for {rows} by {columns}.",
                "It has {count} squares, but the other views call for {rows} by {columns}.",
                len(squares),
                **size._asdict(),
            )
        )
    return frozenset(cell for cell, square in zip(size.cells(), squares, strict=True) if square)


def _check_widths(rows: list[list[int]], columns: int) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != columns:
            raise PuzzleError(
                Plural(
                    "Row {row} of the top view has {count} square, "
                    "but the front view is {columns} wide.",
                    "Row {row} of the top view has {count} squares, "
                    "but the front view is {columns} wide.",
                    len(row),
                    row=number,
                    columns=columns,
                )
            )


def _blocks(value: int | str | None) -> int | None:
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    if (blocks := _whole(value)) > _MOST_BLOCKS:
        raise PuzzleError(Message("No plan holds more than {most} blocks.", most=_MOST_BLOCKS))
    return blocks
