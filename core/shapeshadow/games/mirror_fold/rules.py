"""The player completes a picture so that it is its own reflection."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.protocol import Action
from shapeshadow.protocol.standing import Standing, on_budget

Fold: TypeAlias = Literal["axis", "cross", "diag", "anti"]
"""These fold on the middle column, both middle lines, the top left diagonal, and the other one."""
FOLDS: tuple[Fold, ...] = get_args(Fold)


@dataclass(frozen=True)
class MirrorState:
    fold: Fold
    size: Size
    locked: frozenset[Cell]
    added: frozenset[Cell] = frozenset()
    moves: int = 0
    is_relaxed: bool = False

    @property
    def needed(self) -> frozenset[Cell]:
        """Gives the reflections that the locked marks lack."""
        return _needed(self.fold, self.size, self.locked)

    @property
    def missing(self) -> frozenset[Cell]:
        return self.needed - self.added

    @property
    def spare(self) -> frozenset[Cell]:
        return self.added - self.needed


def reflections(fold: Fold, size: Size, cell: Cell) -> frozenset[Cell]:
    """Gives a square and every square that folds onto it."""
    row, column = cell
    far_row, far_column = size.rows - 1 - row, size.columns - 1 - column
    images: dict[Fold, Iterable[Cell]] = {
        "axis": [(row, far_column)],
        "cross": [(row, far_column), (far_row, column), (far_row, far_column)],
        "diag": [(column, row)],
        "anti": [(far_column, far_row)],
    }
    return frozenset({cell, *images[fold]})


@lru_cache(maxsize=2)
def _needed(fold: Fold, size: Size, locked: frozenset[Cell]) -> frozenset[Cell]:
    return frozenset(image for mark in locked for image in reflections(fold, size, mark)) - locked


def standing(state: MirrorState) -> Standing:
    return on_budget(
        state.moves,
        par=len(state.needed),
        needed=len(state.needed ^ state.added),
        is_relaxed=state.is_relaxed,
    )


def reduce(state: MirrorState, action: Action) -> MirrorState:
    if standing(state).over:
        return state
    match action:
        case ("toggle", int(row), int(column)):
            if state.size.holds(cell := (row, column)) and cell not in state.locked:
                return replace(
                    state, added=state.added ^ {cell}, moves=state.moves + (not state.is_relaxed)
                )
    return state


def solve(state: MirrorState) -> list[Action]:
    return [("toggle", *cell) for cell in sorted(state.needed ^ state.added)]


def retrace(state: MirrorState) -> list[Action]:
    # Spare marks come first, or the route could pass through the answer and end the board early.
    return [
        ("toggle", *cell) for cell in (*sorted(state.spare), *sorted(state.added - state.spare))
    ]


def relax(state: MirrorState, on: bool) -> MirrorState:
    return replace(state, is_relaxed=on)
