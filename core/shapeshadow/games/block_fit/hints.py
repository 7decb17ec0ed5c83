"""Hints: a misplaced piece if there is one, or else the tightest spot left."""

from collections.abc import Sequence

from shapeshadow.game import Hint
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.words import place

from .rules import BlockFitState, placing
from .shapes import Shape
from .solver import Placement, placements


def hint(state: BlockFitState) -> Hint:
    space = state.space_for()
    options = placements(space, _in_tray(state))
    covering = {
        cell: [option for option in options if cell in option.cells] for cell in sorted(space)
    }
    tightest = min(covering, key=lambda cell: len(covering[cell]))
    wrong = [
        right.piece for right in state.answer if state.cells(right.piece) not in {(), right.cells}
    ]
    if wrong:
        return _misplaced(state, wrong, None if covering[tightest] else tightest)
    if len(covering[tightest]) > 1:
        for right in state.answer:
            if [option for option in options if option.piece == right.piece] == [right]:
                return _place(right, right.cells[0], f"Piece {right.piece + 1} fits nowhere else.")
    right = next(right for right in state.answer if tightest in right.cells)
    if (ways := len(covering[tightest])) == 1:
        why = f"Only piece {right.piece + 1} can cover {place(tightest)}, and in just one way."
    else:
        why = (
            f"Of the {ways} ways to cover {place(tightest)}, only piece {right.piece + 1}, as "
            "shown, leaves room for the rest."
        )
    return _place(right, tightest, why)


def _place(placement: Placement, cell: Cell, why: str) -> Hint:
    return Hint(why, (placing(placement),), cell, frozenset(placement.cells))


def _misplaced(state: BlockFitState, wrong: list[int], stranded: Cell | None) -> Hint:
    for piece in wrong:
        if stranded and _frees(state, piece, stranded):
            return _lift(state, piece, f"as things lie, nothing can cover {place(stranded)}")
    return _lift(state, wrong[0], "with it there, the others cannot cover the rest")


def _frees(state: BlockFitState, piece: int, cell: Cell) -> bool:
    """Whether something could cover a square if this piece were lifted."""
    options = placements(state.space_for(piece), {**_in_tray(state), piece: state.looks[piece]})
    return any(cell in option.cells for option in options)


def _lift(state: BlockFitState, piece: int, why: str) -> Hint:
    cells = state.cells(piece)
    return Hint(f"Lift piece {piece + 1}: {why}.", (("lift", piece),), cells[0], frozenset(cells))


def _in_tray(state: BlockFitState) -> dict[int, Sequence[Shape]]:
    return {piece: state.looks[piece] for piece in state.pieces if state.corners[piece] is None}
