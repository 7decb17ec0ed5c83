"""Reading a three-view exercise, typed or given as numbers, and naming what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.text import Message, Plural, Sentences, Text

from ..cubes import LARGEST_BOX
from ..directions import SIDES, Side, View
from ..figures import side_as_seen
from ..solving.conditions import Conditions
from ..solving.joined import MOST_SQUARES
from ..stacks import LARGEST_SIDE, TALLEST_STACK, Stacks
from ..views import Views
from ..words import SIDE_VIEW
from .given_numbers import (
    GapError,
    Numbers,
    Rows,
    check_zeros_and_ones,
    read_count,
    read_heights,
    read_rows,
)
from .typed_numbers import is_blank

Clue: TypeAlias = View | Literal["blocks"]

TOO_FEW_VIEWS = Message("Give at least two of the three views.")
TOO_LARGE = Message("A solid has at most {most} rows, columns and layers.", most=LARGEST_BOX)

_MOST_BLOCKS = LARGEST_SIDE * LARGEST_SIDE * TALLEST_STACK
_COMPLAINTS: dict[Clue, Text] = {
    "front": Message("Check the front view."),
    "top": Message("Check the top view."),
    "blocks": Message("Check the cube count."),
}


class ClueError(PuzzleError):
    """It says which clue is malformed, so that a form can show the cause beside it."""

    def __init__(self, cause: Text, clue: Clue) -> None:
        super().__init__(cause)
        self.clue = clue


class GapClueError(ClueError):
    """A view has a square with a gap under it, which only free cubes can cast."""


def read_question(
    front: Numbers | Rows | None,
    side: Numbers | Rows | None,
    top: Rows | None,
    blocks: int | str | None,
    side_from: str,
    joined: bool = False,
    side_view: Text = SIDE_VIEW,
) -> Conditions:
    """Reads an exercise. Any one of the views may be None."""
    views = _views(front, side, top, read_side(side_from), side_view)
    with reading_clue("blocks"):
        question = Conditions(views, _blocks(blocks), joined)
    if not question.can_be_counted:
        raise PuzzleError(
            Message(
                "With no top view, joined cubes are counted on at most {most} squares, such as "
                "4 by 4. Add the top view, or let the stacks stand apart.",
                most=MOST_SQUARES,
            )
        )
    return question


def read_side(text: str) -> Side:
    if (side_from := str(text).strip().lower()) not in SIDES:
        raise PuzzleError(
            Message("The side view is from the left or the right, not {side}.", side=quoted(text))
        )
    return side_from


def read_solid(value: Rows) -> Stacks:
    """Reads a number plan, which is rows of heights with the back row first."""
    return check_plan(read_rows(value))


def check_plan(rows: list[list[int]]) -> Stacks:
    """A plan may be as wide and deep as layers, and has one digit for each square."""
    if len({len(row) for row in rows}) != 1 or not rows[0]:
        raise PuzzleError(Message("A solid is rows of digits, all of one length."))
    if max(len(rows), len(rows[0])) > LARGEST_BOX:
        raise PuzzleError(TOO_LARGE)
    _check_height(max(map(max, rows)))
    return tuple(map(tuple, rows))


def _views(
    front: Numbers | Rows | None,
    side: Numbers | Rows | None,
    top: Rows | None,
    side_from: Side,
    side_view: Text,
) -> Views:
    with reading_clue("front"):
        columns = () if front is None else read_bars(front)
    with reading_clue("side", side_view):
        rows = () if side is None else side_as_seen(read_bars(side), side_from)
    with reading_clue("top"):
        squares = [] if top is None else read_rows(top)
    if sum(map(bool, (columns, rows, squares))) < 2:
        raise PuzzleError(TOO_FEW_VIEWS)
    with reading_clue("top"):
        size = _plan_size(squares, len(rows), len(columns))
        filled = _filled(squares, size)
    if not rows:
        return Views(columns, (0,) * size.rows, filled).without("side")
    if not columns:
        return Views((0,) * size.columns, rows, filled).without("front")
    return Views(columns, rows, filled)


def _plan_size(top: list[list[int]], rows: int, columns: int) -> Size:
    """Works out the plan's size. Where `rows` or `columns` is 0, the top view decides it."""
    squares = sum(map(len, top))
    if len(top) > 1:
        size = Size(rows or len(top), columns or max(map(len, top)))
    else:
        size = Size(rows or max(1, squares // columns), columns or max(1, squares // rows))
    _check_size(size)
    return size


def _check_size(size: Size) -> None:
    if max(size) > LARGEST_SIDE:
        raise PuzzleError(Message("A plan has 1 to {most} rows and columns.", most=LARGEST_SIDE))


@contextmanager
def reading_clue(clue: Clue, side_view: Text = SIDE_VIEW) -> Iterator[None]:
    """Adds the clue's name to any error in reading it."""
    try:
        yield
    except PuzzleError as error:
        kind = GapClueError if isinstance(error, GapError) else ClueError
        complaint = _COMPLAINTS.get(clue) or Message("Check the {side_view}.", side_view=side_view)
        raise kind(Sentences(complaint, error.cause), clue) from None


def read_bars(value: Numbers | Rows | int) -> tuple[int, ...]:
    bars = read_heights(value)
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
    _check_height(max(bars))
    return tuple(bars)


def _check_height(height: int) -> None:
    if height > TALLEST_STACK:
        raise PuzzleError(
            Message(
                "It has a height of {height}; the most is {most}.",
                height=height,
                most=TALLEST_STACK,
            )
        )


def _filled(rows: list[list[int]], size: Size) -> frozenset[Cell] | None:
    squares = [square for row in rows for square in row]
    if not squares:
        return None
    check_zeros_and_ones(squares)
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
                    "Row {row} of the top view has {count} square, but should have {columns}.",
                    "Row {row} of the top view has {count} squares, but should have {columns}.",
                    len(row),
                    row=number,
                    columns=columns,
                )
            )


def _blocks(value: int | str | None) -> int | None:
    if value is None or (isinstance(value, str) and is_blank(value)):
        return None
    if (blocks := read_count(value)) > _MOST_BLOCKS:
        raise PuzzleError(Message("No plan holds more than {most} cubes.", most=_MOST_BLOCKS))
    return blocks
