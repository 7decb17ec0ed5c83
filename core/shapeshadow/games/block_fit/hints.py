"""Hints: a misplaced piece if there is one, or else the tightest spot left."""

from ...game import Hint
from ...kit.grid import Cell
from ...kit.words import place
from .rules import Fit, placing
from .solver import Placement, placements


def hint(fit: Fit) -> Hint:
    in_tray = {piece: fit.looks[piece] for piece in fit.pieces if fit.corners[piece] is None}
    space = fit.space_for()
    options = placements(space, in_tray)
    covering = {
        cell: [option for option in options if cell in option.cells] for cell in sorted(space)
    }
    tightest = min(covering, key=lambda cell: len(covering[cell]))
    for right in fit.answer:
        if fit.cells(right.piece) not in {(), right.cells}:
            return _misplaced(fit, right.piece, None if covering[tightest] else tightest)
    if len(covering[tightest]) > 1:
        for right in fit.answer:
            if [option for option in options if option.piece == right.piece] == [right]:
                return _place(right, right.cells[0], f"Piece {right.piece + 1} fits nowhere else.")
    right = next(right for right in fit.answer if tightest in right.cells)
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


def _misplaced(fit: Fit, piece: int, stranded: Cell | None) -> Hint:
    why = (
        f"as things lie, nothing can cover {place(stranded)}"
        if stranded
        else "with it there, the others cannot cover the rest"
    )
    cells = fit.cells(piece)
    return Hint(f"Lift piece {piece + 1}: {why}.", (("lift", piece),), cells[0], frozenset(cells))
