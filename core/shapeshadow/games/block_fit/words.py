"""What Block Fit says, hints apart."""

from shapeshadow.game import Action
from shapeshadow.kit.words import counted, place, places, sentences, with_aside

from .rules import BlockFitState
from .shapes import handle

HOW_TO_PLAY = (
    "Cover the outline exactly, using every piece. There is just one way to do it.",
    "Drag a piece in, or choose it and then a square. It is held by its numbered square, and "
    "shifts a little if that makes it fit. Choose a piece on the board to pick it up again.",
    "From medium up, pieces need turning: choose the piece again, or use Turn. They never flip.",
    "There is no move budget. A win scores 1,000, less 100 for each hint.",
)


def prompt(state: BlockFitState) -> str:
    turning = " Tap a chosen piece to turn it." if state.may_turn else ""
    return f"Drag the pieces in to cover the outline.{turning}"


def piece_label(state: BlockFitState, piece: int) -> str:
    if state.corners[piece]:
        return f"Piece {piece + 1}, placed"
    shape = state.shape(piece)
    return f"Piece {piece + 1}: {places(shape)}; held by {place(handle(shape))}"


def in_hand(state: BlockFitState, piece: int) -> str:
    return with_aside(
        f"Piece {piece + 1} is in hand. Choose a square for it.", _outline(state, piece)
    )


def _outline(state: BlockFitState, piece: int) -> str:
    return f"Its squares: {places(state.shape(piece))}."


def narrate(before: BlockFitState, action: Action, after: BlockFitState) -> str:
    piece = int(action[1])
    name = f"Piece {piece + 1}"
    if action[0] == "turn":
        turned = with_aside(f"{name} is turned.", _outline(after, piece))
        return f"{name} is the same every way up." if after is before else turned
    if action[0] == "lift":
        return f"{name} is back in the tray."
    left = after.corners.count(None)
    placed = sentences(f"{name} is in.", f"{left} to go." if left else "")
    return with_aside(placed, f"It covers {places(after.cells(piece))}.")


def describe(state: BlockFitState) -> str:
    waiting = (
        f"{piece_label(state, piece)}." for piece in state.pieces if not state.corners[piece]
    )
    return sentences(f"To cover: {places(state.space_for())}.", *waiting)


def verdict(state: BlockFitState) -> str:
    return f"{counted(len(state.looks), 'piece')}, {len(state.outline)} squares, and not a gap."
