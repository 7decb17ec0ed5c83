"""What Block Fit says, hints apart."""

from ...game import Action
from ...kit.words import counted, place, places, sentences, with_aside
from .rules import Fit
from .shapes import handle

HOW_TO_PLAY = (
    "Cover the outline exactly, using every piece. There is just one way to do it.",
    "Drag a piece in, or choose it and then a square. It is held by its numbered square, and "
    "shifts a little if that makes it fit. Choose a piece on the board to pick it up again.",
    "From medium up, pieces need turning: choose the piece again, or use Turn. They never flip.",
    "There is no move budget. A win scores 1,000, less 100 for each hint.",
)


def prompt(fit: Fit) -> str:
    turning = " Tap a chosen piece to turn it." if fit.may_turn else ""
    return f"Drag the pieces in to cover the outline.{turning}"


def piece_label(fit: Fit, piece: int) -> str:
    if fit.corners[piece]:
        return f"Piece {piece + 1}, placed"
    shape = fit.shape(piece)
    return f"Piece {piece + 1}: {places(shape)}; held by {place(handle(shape))}"


def in_hand(fit: Fit, piece: int) -> str:
    return with_aside(
        f"Piece {piece + 1} is in hand. Choose a square for it.", _outline(fit, piece)
    )


def _outline(fit: Fit, piece: int) -> str:
    return f"Its squares: {places(fit.shape(piece))}."


def narrate(before: Fit, action: Action, after: Fit) -> str:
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


def describe(fit: Fit) -> str:
    waiting = (f"{piece_label(fit, piece)}." for piece in fit.pieces if not fit.corners[piece])
    return sentences(f"To cover: {places(fit.space_for())}.", *waiting)


def verdict(fit: Fit) -> str:
    return f"{counted(len(fit.looks), 'piece')}, {len(fit.outline)} squares, and not a gap."
