"""Holds all that Block Fit says."""

from shapeshadow.kit.grid import Cell, counted_from_1
from shapeshadow.kit.polyominoes import Shape, handle
from shapeshadow.protocol import Action
from shapeshadow.text import Message, Plural, Sentences, Spoken, Text, cached_per_language, places

from .hints import Hint, Reason, turns_needed
from .rules import BlockFitState


def prompt(state: BlockFitState) -> Text:
    turning = Message("Tap a chosen piece to turn it.") if state.may_turn else None
    return Sentences(Message("Drag the pieces onto the green squares."), turning)


# Lists are slow to put into words, and the same few are wanted for every move.
@cached_per_language(64)
def _places(cells: Shape | frozenset[Cell]) -> str:
    return str(places(cells))


def piece_label(state: BlockFitState, piece: int) -> Text:
    if piece not in state.in_tray:
        return Message("Piece {piece}, placed.", piece=piece + 1)
    return Message(
        "Piece {piece}: {squares}; held by row {row}, column {column}.",
        piece=piece + 1,
        squares=_places(state.shape(piece)),
        **counted_from_1(handle(state.shape(piece))),
    )


def in_hand(state: BlockFitState, piece: int) -> Text:
    taken = Message("Piece {piece} is in hand. Choose a square for it.", piece=piece + 1)
    return Spoken(Sentences(taken, _outline(state, piece)))


def _outline(state: BlockFitState, piece: int) -> Text:
    return Message("Its squares: {squares}.", squares=_places(state.shape(piece)))


def _covers(cells: tuple[tuple[int, int], ...]) -> Text:
    return Spoken(Message("It covers these squares: {squares}.", squares=_places(cells)))


def narrate(before: BlockFitState, action: Action, after: BlockFitState) -> Text:
    piece = int(action[1])
    if piece not in after.in_tray:
        left = len(after.in_tray)
        placed = Message("Piece {piece} is in.", piece=piece + 1)
        to_go = Plural("{count} piece to go.", "{count} pieces to go.", left) if left else None
        return Spoken(Sentences(placed, to_go, _covers(after.cells(piece))))
    if piece not in before.in_tray:
        return Spoken(Message("Piece {piece} is back in the tray.", piece=piece + 1))
    if after is before:
        return Message("Piece {piece} is the same every way up.", piece=piece + 1)
    turned = Message("Piece {piece} is turned.", piece=piece + 1)
    return Spoken(Sentences(turned, _outline(after, piece)))


def describe(state: BlockFitState) -> Text:
    waiting = (piece_label(state, piece) for piece in state.in_tray)
    return Sentences(Message("To cover: {squares}.", squares=_places(state.space_for())), *waiting)


def verdict(state: BlockFitState) -> Text:
    return Plural(
        "{count} square covered, and not a gap.",
        "{count} squares covered, and not a gap.",
        len(state.outline),
    )


def explain_hint(state: BlockFitState, hint: Hint) -> Text:
    numbers = {"piece": hint.placement.piece + 1, **counted_from_1(hint.cell)}
    reasons = {
        Reason.STRANDS_A_SQUARE: Message(
            "Lift piece {piece}: as things lie, nothing can cover row {row}, column {column}.",
            **numbers,
        ),
        Reason.BLOCKS_THE_REST: Message(
            "Lift piece {piece}: with it there, the others cannot cover the rest.", **numbers
        ),
        Reason.FITS_NOWHERE_ELSE: Message("Piece {piece} fits only where shown.", **numbers),
        Reason.ONLY_COVER: Message(
            "Only piece {piece} can cover row {row}, column {column}, and in just one way.",
            **numbers,
        ),
        Reason.ONLY_COVER_THAT_LASTS: Message(
            "Of the {ways} ways to cover row {row}, column {column}, only piece {piece}, as shown, "
            "leaves room for the rest.",
            ways=hint.ways,
            **numbers,
        ),
    }
    if hint.lifts:
        return reasons[hint.reason]
    turns = turns_needed(state, hint)
    turning = Plural("It needs {count} turn first.", "It needs {count} turns first.", turns)
    return Sentences(
        reasons[hint.reason], turning if turns else None, _covers(hint.placement.cells)
    )
