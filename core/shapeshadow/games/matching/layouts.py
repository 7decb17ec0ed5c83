"""Where the shapes stand: layout IDs and shuffling."""

from collections.abc import Sequence

from ...kit.dealing import first_accepted
from ...kit.errors import PuzzleError, quoted
from ...kit.ids import split_id
from ...kit.rng import Rng
from .rules import Table

DEFAULT_ID = "12345-35214"


def parse(shapes: Sequence[str], board_id: str) -> Table:
    pieces, silhouettes = split_id(DEFAULT_ID if board_id == "default" else board_id, 2, DEFAULT_ID)
    return Table(_column(shapes, pieces, "pieces"), _column(shapes, silhouettes, "silhouettes"))


def _column(shapes: Sequence[str], digits: str, what: str) -> tuple[str, ...]:
    if sorted(digits) != list("12345"):
        raise PuzzleError(f"The {what}, {quoted(digits)}, must use each of 1 to 5 exactly once.")
    return tuple(shapes[int(digit) - 1] for digit in digits)


def layout_id(shapes: Sequence[str], table: Table) -> str:
    return "-".join(
        "".join(str(shapes.index(shape) + 1) for shape in column)
        for column in (table.pieces, table.silhouettes)
    )


def shuffle(table: Table, rng: Rng) -> Table:
    """Permute both columns into a fresh, unplayed layout.

    A finished board stays as it is, even when this is called from code.
    """
    if table.status != "playing":
        return table
    return Table(rng.shuffled(table.pieces), rng.shuffled(table.silhouettes))


def deal(shapes: tuple[str, ...], rng: Rng) -> Table:
    def attempt() -> Table | None:
        table = shuffle(Table(shapes, shapes), rng)
        return None if table.pieces == table.silhouettes else table

    return first_accepted(attempt)
