"""The pieces that board IDs are spelled from, and the spellings that people send back."""

import re
from collections.abc import Collection

from .errors import PuzzleError, quoted
from .grid import Cell, Size

LONGEST_ID = 200


def spellings(text: str) -> list[str]:
    """What someone may have meant: a space is either stray or stands for a hyphen."""
    plain = re.sub("[_\u2010-\u2015\u2212]", "-", text.lower()).strip()
    return [re.sub(r"\s+", "", plain), re.sub(r"[\s-]+", "-", plain)]


def slug(text: str) -> str:
    """A name as the registry spells it: "Shadow Match" is `shadow-match`."""
    return spellings(text)[1]


def split_id(board_id: str, parts: int, example: str) -> list[str]:
    found = board_id.split("-")
    if len(found) != parts:
        raise PuzzleError(f"It should have {parts} parts, as in {example}, but has {len(found)}.")
    return found


def write_size(size: Size) -> str:
    return f"{size.columns}x{size.rows}"


def read_size(text: str, smallest: int, largest: int) -> Size:
    if not re.fullmatch("[0-9]{1,3}x[0-9]{1,3}", text):
        raise PuzzleError(f"{quoted(text)} is not a size such as 5x5.")
    columns, rows = map(int, text.split("x"))
    if not (smallest <= columns <= largest and smallest <= rows <= largest):
        raise PuzzleError(f"Its size is {text}, but each side must be {smallest} to {largest}.")
    return Size(rows, columns)


def write_cells(cells: Collection[Cell], size: Size) -> str:
    """One bit a square, row by row, in hexadecimal of a length that the size fixes."""
    bits = "".join("1" if cell in cells else "0" for cell in size.cells())
    return f"{int(bits, 2):0{_hex_digits(size)}x}"


def read_cells(text: str, size: Size, what: str) -> frozenset[Cell]:
    if stray := re.search("[^0-9a-f]", text):
        raise PuzzleError(f"The part for {what} has a stray {quoted(stray[0])}.")
    if len(text) != _hex_digits(size):
        raise PuzzleError(
            f"The part for {what} should have {_hex_digits(size)} characters, not {len(text)}."
        )
    cells, bits = size.cells(), int(text, 16)
    if bits >> len(cells):
        raise PuzzleError(f"The part for {what} reaches outside the board.")
    return frozenset(cell for shift, cell in enumerate(reversed(cells)) if bits >> shift & 1)


def _hex_digits(size: Size) -> int:
    return (size.rows * size.columns + 3) // 4
