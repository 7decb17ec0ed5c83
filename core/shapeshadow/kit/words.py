"""Bits of English that many sentences share."""

from collections.abc import Iterable

from .grid import Cell
from .standing import Standing


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *rest, last = [str(item) for item in items] or ["none"]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def place(cell: Cell) -> str:
    """A square as players count it, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def places(cells: Iterable[Cell]) -> str:
    """Many squares, row by row, as briefly as a listener can follow."""
    rows: dict[int, list[int]] = {}
    for row, column in sorted(cells):
        rows.setdefault(row + 1, []).append(column + 1)
    spoken = (
        f"row {row}, {'columns' if len(columns) > 1 else 'column'} {listed(columns)}"
        for row, columns in rows.items()
    )
    return "; ".join(spoken) or "none"


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def against_par(moves: int, par: int) -> str:
    return f"{counted(moves, 'move')}, par {par}."


def with_aside(shown: str, spoken: str) -> str:
    """A message whose second part is for screen readers alone, as the eye has the board."""
    return f"{shown}\n{spoken}"


def shown_part(message: str) -> str:
    return message.partition("\n")[0]


def beyond_budget(standing: Standing, needed: int) -> str:
    """A warning, if the shortest finish is longer than the moves that are left."""
    left = standing.moves_left
    if not 0 < left < needed:
        return ""
    return f"This board can no longer be finished: it needs {needed} moves, and you have {left}."
