"""A hint points to a misplaced piece if there is one, or else to the tightest spot left."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.kit.polyominoes import Shape
from shapeshadow.protocol import Action

from .rules import BlockFitState, placing
from .solver import Placement, placements


class Reason(Enum):
    STRANDS_A_SQUARE = auto()
    BLOCKS_THE_REST = auto()
    FITS_NOWHERE_ELSE = auto()
    ONLY_COVER = auto()
    ONLY_COVER_THAT_LASTS = auto()


class Hint(NamedTuple):
    reason: Reason
    placement: Placement
    """The piece should go here or, if it is misplaced, lies here now."""
    cell: Cell
    """The reason is about this square."""
    ways: int = 0
    """This many placements cover that square."""

    @property
    def lifts(self) -> bool:
        return self.reason in {Reason.STRANDS_A_SQUARE, Reason.BLOCKS_THE_REST}

    @property
    def names_a_square(self) -> bool:
        return self.reason not in {Reason.BLOCKS_THE_REST, Reason.FITS_NOWHERE_ELSE}


def find(state: BlockFitState) -> Hint:
    space = state.space_for()
    options = placements(space, _in_tray(state))
    ways = {cell: sum(cell in option.cells for option in options) for cell in sorted(space)}
    tightest = min(ways, key=ways.__getitem__)
    if misplaced := _misplaced(state):
        return _lifting(state, misplaced, None if ways[tightest] else tightest)
    right = next(right for right in state.answer if tightest in right.cells)
    if ways[tightest] == 1:
        return Hint(Reason.ONLY_COVER, right, tightest, 1)
    for forced in state.answer:
        if [option for option in options if option.piece == forced.piece] == [forced]:
            return Hint(Reason.FITS_NOWHERE_ELSE, forced, forced.cells[0])
    return Hint(Reason.ONLY_COVER_THAT_LASTS, right, tightest, ways[tightest])


def actions(_: BlockFitState, hint: Hint) -> list[Action]:
    return [("lift", hint.placement.piece) if hint.lifts else placing(hint.placement)]


def outlasts(hint: Hint, action: Action) -> bool:
    """A hint to place a piece stays while that piece is turned."""
    return not hint.lifts and action[:2] == ("turn", hint.placement.piece)


def turns_needed(state: BlockFitState, hint: Hint) -> int:
    piece = hint.placement.piece
    return (hint.placement.turn - state.turns[piece]) % len(state.looks[piece])


def _misplaced(state: BlockFitState) -> list[Placement]:
    lying = (
        Placement(piece, state.turns[piece], corner, state.cells(piece))
        for piece, corner in enumerate(state.corners)
        if corner is not None
    )
    return [placement for placement in lying if placement not in state.answer]


def _lifting(state: BlockFitState, misplaced: list[Placement], stranded: Cell | None) -> Hint:
    for placement in misplaced:
        if stranded and _frees(state, placement.piece, stranded):
            return Hint(Reason.STRANDS_A_SQUARE, placement, stranded)
    return Hint(Reason.BLOCKS_THE_REST, misplaced[0], misplaced[0].cells[0])


def _frees(state: BlockFitState, piece: int, cell: Cell) -> bool:
    """Tells whether something could cover a square if this piece were lifted."""
    options = placements(state.space_for(piece), {**_in_tray(state), piece: state.looks[piece]})
    return any(cell in option.cells for option in options)


def _in_tray(state: BlockFitState) -> dict[int, Sequence[Shape]]:
    return {piece: state.looks[piece] for piece in state.in_tray}
