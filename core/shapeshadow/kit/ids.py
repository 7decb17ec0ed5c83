"""Writes and reads the parts of board IDs, however people have retyped them."""

import re
from collections.abc import Collection

from shapeshadow.text import Message, Plural

from .errors import PuzzleError, quoted
from .grid import Cell, Size

LONGEST_ID = 1000


def spellings(text: str) -> list[str]:
    """Gives two readings of the text: one drops its spaces, and one takes them for hyphens."""
    plain = re.sub("[_\u2010-\u2015\u2212]", "-", text.lower()).strip()
    return [re.sub(r"\s+", "", plain), re.sub(r"[\s-]+", "-", plain)]


def slug(text: str) -> str:
    """Spells a name as routes do: "Shadow Match" becomes `shadow-match`."""
    return spellings(text)[1]


def split_id(board_id: str, parts: int, example: str) -> list[str]:
    found = board_id.split("-")
    if len(found) != parts:
        raise PuzzleError(
            Plural(
                "It should have {count} part, as in {example}, but has {found}.",
                "It should have {count} parts, as in {example}, but has {found}.",
                parts,
                example=example,
                found=len(found),
            )
        )
    return found


def write_size(size: Size) -> str:
    return f"{size.columns}x{size.rows}"


def read_size(text: str, smallest: int, largest: int) -> Size:
    if not re.fullmatch("[0-9]{1,3}x[0-9]{1,3}", text):
        raise PuzzleError(Message("{part} is not a size such as 5x5.", part=quoted(text)))
    columns, rows = map(int, text.split("x"))
    if not (smallest <= columns <= largest and smallest <= rows <= largest):
        raise PuzzleError(
            Message(
                "Its size is {size}, but each side must be {smallest} to {largest}.",
                size=text,
                smallest=smallest,
                largest=largest,
            )
        )
    return Size(rows, columns)


def write_cells(cells: Collection[Cell], size: Size) -> str:
    """Writes one bit for each square, row by row, in hexadecimal of a length fixed by the size."""
    return write_bits("".join("1" if cell in cells else "0" for cell in size.cells()))


def write_bits(bits: str) -> str:
    """Gives "05" for "00101"."""
    return f"{int(bits, 2):0{_hex_digits(Size(1, len(bits)))}x}"


def read_cells(text: str, size: Size) -> frozenset[Cell]:
    part = quoted(text)
    if stray := re.search("[^0-9a-f]", text):
        raise PuzzleError(
            Message("The part {part} has a stray {stray}.", part=part, stray=quoted(stray[0]))
        )
    if len(text) != _hex_digits(size):
        raise PuzzleError(
            Plural(
                "The part {part} should have {count} character, not {found}.",
                "The part {part} should have {count} characters, not {found}.",
                _hex_digits(size),
                part=part,
                found=len(text),
            )
        )
    cells, bits = size.cells(), int(text, 16)
    if bits >> len(cells):
        raise PuzzleError(Message("The part {part} reaches outside the board.", part=part))
    return frozenset(cell for shift, cell in enumerate(reversed(cells)) if bits >> shift & 1)


def _hex_digits(size: Size) -> int:
    return (size.rows * size.columns + 3) // 4
