"""Cover the outline exactly, with every piece."""

from dataclasses import dataclass, replace

from ...game import Action
from ...kit.errors import PuzzleError
from ...kit.grid import Cell, Size
from ...kit.standing import Standing, at_leisure
from .shapes import Shape, shifted, turnings
from .solver import Placement, coverings


@dataclass(frozen=True)
class Fit:
    size: Size
    outline: frozenset[Cell]
    may_turn: bool
    looks: tuple[tuple[Shape, ...], ...]
    """For each piece, its shape at each turn."""
    answer: tuple[Placement, ...]
    turns: tuple[int, ...]
    corners: tuple[Cell | None, ...]
    """Where each piece lies. `None` is the tray."""

    @property
    def pieces(self) -> range:
        return range(len(self.looks))

    def shape(self, piece: int) -> Shape:
        return self.looks[piece][self.turns[piece]]

    def cells(self, piece: int) -> tuple[Cell, ...]:
        corner = self.corners[piece]
        return () if corner is None else shifted(self.shape(piece), corner)

    def owners(self) -> dict[Cell, int]:
        return {cell: piece for piece in self.pieces for cell in self.cells(piece)}

    def space_for(self, piece: int | None = None) -> frozenset[Cell]:
        """The bare squares, and those that `piece` would leave bare if it moved."""
        return self.outline.difference(c for c, owner in self.owners().items() if owner != piece)


def lay_out(size: Size, outline: frozenset[Cell], shapes: list[Shape], may_turn: bool) -> Fit:
    """An unplayed board, once it is proved to have exactly one covering."""
    if (area := sum(map(len, shapes))) != len(outline):
        raise PuzzleError(f"Its pieces have {area} squares, but its outline has {len(outline)}.")
    looks = tuple(turnings(shape) if may_turn else (shape,) for shape in shapes)
    found = coverings(outline, dict(enumerate(looks)), limit=2)
    if len(found) != 1:
        raise PuzzleError(f"It has {'several coverings' if found else 'no covering'}.")
    return Fit(size, outline, may_turn, looks, found[0], (0,) * len(looks), (None,) * len(looks))


def standing(fit: Fit) -> Standing:
    return at_leisure(None not in fit.corners)


def reduce(fit: Fit, action: Action) -> Fit:
    if standing(fit).over:
        return fit
    match action:
        case ("place", int(piece), int(turn), int(row), int(column)) if piece in fit.pieces:
            looks, corner = fit.looks[piece], (row, column)
            if 0 <= turn < len(looks) and fit.space_for(piece).issuperset(
                shifted(looks[turn], corner)
            ):
                return _moved(fit, piece, turn, corner)
        case ("lift", int(piece)) if piece in fit.pieces:
            return _moved(fit, piece, fit.turns[piece], None)
        case ("turn", int(piece)) if piece in fit.pieces and fit.corners[piece] is None:
            return _moved(fit, piece, (fit.turns[piece] + 1) % len(fit.looks[piece]), None)
    return fit


def _moved(fit: Fit, piece: int, turn: int, corner: Cell | None) -> Fit:
    if (turn, corner) == (fit.turns[piece], fit.corners[piece]):
        return fit
    turns = (*fit.turns[:piece], turn, *fit.turns[piece + 1 :])
    return replace(
        fit, turns=turns, corners=(*fit.corners[:piece], corner, *fit.corners[piece + 1 :])
    )


def placing(placement: Placement) -> Action:
    return ("place", placement.piece, placement.turn, *placement.corner)


def solve(fit: Fit) -> list[Action]:
    return list(map(placing, fit.answer))


def retrace(fit: Fit) -> list[Action]:
    route: list[Action] = []
    for piece, turn, corner in zip(fit.pieces, fit.turns, fit.corners, strict=True):
        route += [("turn", piece)] * turn if corner is None else [("place", piece, turn, *corner)]
    return route
