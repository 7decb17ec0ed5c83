"""Complete a picture so that it is its own reflection."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from ...game import Action
from ...kit.grid import Cell, Size
from ...kit.standing import Standing, on_budget

FOLDS = ("axis", "cross", "diag", "anti")
"""The middle column; that and the middle row; the diagonal from the top left; the other one."""


@dataclass(frozen=True)
class Sheet:
    fold: str
    size: Size
    locked: frozenset[Cell]
    added: frozenset[Cell] = frozenset()
    moves: int = 0

    @property
    def needed(self) -> frozenset[Cell]:
        """The reflections that the locked marks lack."""
        return _needed(self.fold, self.size, self.locked)


def reflections(fold: str, size: Size, cell: Cell) -> frozenset[Cell]:
    """A square and every square that folds onto it."""
    row, column = cell
    far_row, far_column = size.rows - 1 - row, size.columns - 1 - column
    images: dict[str, Iterable[Cell]] = {
        "axis": [(row, far_column)],
        "cross": [(row, far_column), (far_row, column), (far_row, far_column)],
        "diag": [(column, row)],
        "anti": [(far_column, far_row)],
    }
    return frozenset({cell, *images[fold]})


@lru_cache(maxsize=2)
def _needed(fold: str, size: Size, locked: frozenset[Cell]) -> frozenset[Cell]:
    return frozenset(image for mark in locked for image in reflections(fold, size, mark)) - locked


def standing(sheet: Sheet) -> Standing:
    return on_budget(sheet.added == sheet.needed, sheet.moves, par=len(sheet.needed))


def reduce(sheet: Sheet, action: Action) -> Sheet:
    if standing(sheet).over:
        return sheet
    match action:
        case ("toggle", int(row), int(column)):
            if sheet.size.holds(cell := (row, column)) and cell not in sheet.locked:
                return replace(sheet, added=sheet.added ^ {cell}, moves=sheet.moves + 1)
    return sheet


def solve(sheet: Sheet) -> list[Action]:
    return [("toggle", *cell) for cell in sorted(sheet.needed ^ sheet.added)]
