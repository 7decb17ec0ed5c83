"""A three-view exercise as people type it, and its full answer."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from shapeshadow.games.shadow_match.ids import fits_mode, write_id
from shapeshadow.games.shadow_match.puzzle import Clues
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.kit.words import counted
from shapeshadow.solids.contradictions import contradiction
from shapeshadow.solids.counting import census
from shapeshadow.solids.views import LARGEST_SIDE, TALLEST_STACK, Solid, Views

Numbers: TypeAlias = str | Sequence[int]
Rows: TypeAlias = str | Sequence[Numbers]

_LONGEST_TEXT = 400
_MOST_BLOCKS = LARGEST_SIDE * LARGEST_SIDE * TALLEST_STACK


class ClueError(PuzzleError):
    """Says which clue is malformed, so that a form can show the message beside it."""

    def __init__(self, message: str, clue: str = "") -> None:
        super().__init__(message)
        self.clue = clue


@contextmanager
def _reading(clue: str) -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise ClueError(str(error), clue) from None


@dataclass(frozen=True)
class Question:
    views: Views
    blocks: int | None = None

    @property
    def count(self) -> int:
        return census(self.views).count(self.blocks)

    @property
    def fewest_and_most(self) -> tuple[int, int]:
        """The range of block counts, where some solid fits."""
        possible = census(self.views).by_blocks if self.blocks is None else [self.blocks]
        return min(possible), max(possible)

    def solid(self, rank: int) -> Solid:
        """In order of block count: 0 has the fewest, and the last the most."""
        return census(self.views).nth(rank, self.blocks)

    def why_none(self) -> str:
        if reason := contradiction(self.views):
            return reason
        fewest, most = Question(self.views).fewest_and_most
        needed = (
            f"exactly {counted(most, 'block')}" if fewest == most else f"{fewest} to {most} blocks"
        )
        return f"The views need {needed}, but the block count is {self.blocks}."

    def board_id(self) -> str | None:
        """The board that asks this question, if it has just one answer."""
        views, everyone = self.views, census(self.views)
        if self.count != 1 or not any(views.front):
            return None
        if everyone.count() == 1 and fits_mode("classic", views):
            return write_id(Clues("classic", views))
        is_fewest = self.blocks == min(everyone.by_blocks) and everyone.count() > 1
        if is_fewest and fits_mode("fewest", views):
            return write_id(Clues("fewest", views))
        return write_id(Clues("custom", views, self.blocks))


def read_question(
    front: Numbers, side: Numbers, top: Rows | None, blocks: int | str | None, side_from: str
) -> Question:
    if (viewpoint := str(side_from).strip().lower()) not in {"left", "right"}:
        raise PuzzleError(f"The side view is from the left or the right, not {quoted(viewpoint)}.")
    with _reading("front"):
        columns = _bars(front, "front view")
    with _reading("side"):
        rows = _bars(side, "side view")[:: 1 if viewpoint == "left" else -1]
    with _reading("top"):
        filled = None if top is None else _top(top, Size(len(rows), len(columns)))
    with _reading("blocks"):
        return Question(Views(columns, rows, filled), _blocks(blocks))


def _text(value: object, what: str) -> str:
    if len(text := str(value)) > _LONGEST_TEXT:
        raise PuzzleError(
            f"The {what} is far too long for a plan of {LARGEST_SIDE}×{LARGEST_SIDE}."
        )
    return unicodedata.normalize("NFKC", text).strip()


def _words(text: str, what: str) -> list[str]:
    words = [word for word in re.split(r"[\s,;/|()\[\]'\"]+", text) if word]
    for word in words:
        if not re.fullmatch("[0-9]+", word):
            raise PuzzleError(
                f"The {what} has {quoted(word)}, which is not a whole number from 0 up."
            )
    return words


def _bars(value: Numbers, what: str) -> tuple[int, ...]:
    words = _words(_text(value, what), what)
    run_together = isinstance(value, str) and len(words) == 1
    bars = tuple(map(int, words[0] if run_together else words))
    if not bars:
        raise PuzzleError(f"The {what} is empty. Give its heights, such as 3 2 2.")
    if len(bars) > LARGEST_SIDE:
        raise PuzzleError(f"The {what} has {len(bars)} bars; the most is {LARGEST_SIDE}.")
    if max(bars) > TALLEST_STACK:
        raise PuzzleError(f"The {what} has a height of {max(bars)}; the most is {TALLEST_STACK}.")
    return bars


def _top(value: Rows, size: Size) -> frozenset[Cell] | None:
    text = _text(value if isinstance(value, str) else "/".join(map(str, value)), "top view")
    if not _words(text, "top view"):
        return None
    if stray := re.search("[2-9]", text):
        raise PuzzleError(f"The top view has {quoted(stray[0])}, but takes only 0 and 1.")
    rows = _top_rows(text)
    if len(rows) > 1:
        for number, row in enumerate(rows, 1):
            if len(row) != size.columns:
                raise PuzzleError(
                    f"Row {number} of the top view has {counted(len(row), 'square')}, "
                    f"but the front view has {counted(size.columns, 'column')}."
                )
    digits, cells = "".join(rows), size.cells()
    if len(digits) != len(cells):
        raise PuzzleError(
            f"The top view has {counted(len(digits), 'square')}, but the other views call for "
            f"{counted(size.rows, 'row')} of {size.columns}."
        )
    return frozenset(cell for cell, digit in zip(cells, digits, strict=True) if digit == "1")


def _top_rows(text: str) -> list[str]:
    """One row if the squares come as a plain list. Otherwise the rows, whatever parts them."""

    def split(separator: str) -> list[str]:
        rows = ("".join(_words(part, "top view")) for part in re.split(separator, text))
        return [row for row in rows if row]

    if len(rows := split(r"[/|\n]")) > 1:
        return rows
    for separator in ";, ":  # As in "1,1;1,0", "1 1, 1 0" and "1,1 1,0".
        even = split(separator)
        if len(even) > 1 and {len(row) for row in even} == {max(2, len(even[0]))}:
            return even
    words = _words(text, "top view")
    return words if any(len(word) > 1 for word in words) else rows


def _blocks(value: int | str | None) -> int | None:
    if value is None or not (text := _text(value, "block count")):
        return None
    if not re.fullmatch("[0-9]+", text) or int(text) > _MOST_BLOCKS:
        raise PuzzleError(
            f"The block count should be a whole number from 0 to {_MOST_BLOCKS}, "
            f"not {quoted(text)}."
        )
    return int(text)
