"""Turns drags, pairs of taps and keys into actions."""

from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.kit.polyominoes import distance, handle, shifted
from shapeshadow.protocol import Action, KeyHelp, Reply
from shapeshadow.protocol.inputs import (
    STEERING_HELP,
    Drag,
    Input,
    Key,
    Press,
    Target,
    cell_of,
    steer,
)
from shapeshadow.text import Message

from .rules import BlockFitState, standing
from .words import in_hand

_FURTHEST_JUMP = 2
_TAKE_FIRST = Message("Take a piece first.")


class Hand(NamedTuple):
    row: int = 0
    column: int = 0
    held: int = 0
    """The piece with this number, counted from 1, is in hand. It is 0 for an empty hand."""
    is_dragging: bool = False

    @property
    def cursor(self) -> Cell:
        return self.row, self.column

    @property
    def piece(self) -> int | None:
        return self.held - 1 if self.held else None

    def at(self, cell: Cell) -> "Hand":
        return self._replace(row=cell[0], column=cell[1])

    def holding(self, piece: int | None) -> "Hand":
        return self._replace(held=0 if piece is None else piece + 1)


def reply(state: BlockFitState, hand: Hand, event: Input) -> Reply[Hand]:
    hand = hand._replace(is_dragging=isinstance(event, Drag) and not event.released)
    cell, chosen = steer(hand.cursor, event, state.size)
    if standing(state).over:
        return Reply(hand.at(cell))
    match event:
        case Key(name, repeat=False) if (piece := _numbered(state, name)) is not None:
            return _take(state, hand, piece)
        case Press({"piece": number}) if (piece := _numbered(state, number)) is not None:
            again = hand.piece == piece and state.may_turn
            return _turn(hand) if again else _take(state, hand, piece)
        case Key("r") | Press({"command": "turn"}) if state.may_turn:
            return _turn(hand)
        case Key("Backspace" | "Delete") if cell in state.owners():
            return Reply(hand, (("lift", state.owners()[cell]),))
        case Key("Escape"):
            return Reply(hand.holding(None))
        case Drag():
            return _drag(state, hand, event)
    return _choose(state, hand.at(cell)) if chosen else Reply(hand.at(cell))


def settle(state: BlockFitState, hand: Hand) -> Hand:
    piece = hand.piece if hand.piece in state.in_tray else None
    return hand.at(state.size.nearest(hand.cursor)).holding(piece)


def keys(state: BlockFitState) -> list[KeyHelp]:
    return [
        KeyHelp((f"1–{len(state.looks)}",), Message("Take a piece")),
        *([KeyHelp(("R",), Message("Turn it"))] if state.may_turn else []),
        STEERING_HELP,
        KeyHelp(("Enter", "Space"), Message("Put down or pick up")),
    ]


def landing(state: BlockFitState, piece: int, grip: Cell, target: Cell) -> Cell | None:
    """Finds the corner at which a piece, held by `grip`, comes to rest over `target`.

    Fingers are blunt, so it may shift, as long as it still covers that square.
    """
    wanted = target[0] - grip[0], target[1] - grip[1]
    shape, space = state.shape(piece), state.space_for(piece)
    covering = sorted((target[0] - row, target[1] - column) for row, column in shape)
    corners = [corner for corner in covering if space.issuperset(shifted(shape, corner))]
    return min(corners, key=lambda corner: distance(corner, wanted), default=None)


def _numbered(state: BlockFitState, text: str) -> int | None:
    return next((piece for piece in state.pieces if str(piece + 1) == text), None)


def _take(state: BlockFitState, hand: Hand, piece: int) -> Reply[Hand]:
    lift = () if piece in state.in_tray else (("lift", piece),)
    return Reply(hand.holding(piece), lift, in_hand(state, piece))


def _turn(hand: Hand) -> Reply[Hand]:
    if hand.piece is None:
        return Reply(hand, say=_TAKE_FIRST)
    return Reply(hand, (("turn", hand.piece),))


def _choose(state: BlockFitState, hand: Hand) -> Reply[Hand]:
    if (owner := state.owners().get(hand.cursor)) is not None:
        return _take(state, hand, owner)
    if hand.piece is None:
        return Reply(hand, say=_TAKE_FIRST)
    return _put_down(state, hand, hand.piece, handle(state.shape(hand.piece)))


def _put_down(state: BlockFitState, hand: Hand, piece: int, grip: Cell) -> Reply[Hand]:
    refusal = Reply(hand, say=Message("Piece {piece} does not fit there.", piece=piece + 1))
    if (corner := landing(state, piece, grip, hand.cursor)) is None:
        return refusal
    # A piece dragged on the board has no preview, so it must not jump far from where it was let go.
    (gripped_square,) = shifted([grip], corner)
    if piece not in state.in_tray and distance(gripped_square, hand.cursor) > _FURTHEST_JUMP:
        return refusal
    action: Action = ("place", piece, state.turns[piece], *corner)
    return Reply(hand.holding(None), (action,))


def _drag(state: BlockFitState, hand: Hand, drag: Drag) -> Reply[Hand]:
    if (grasp := _grasp(state, drag.source)) is None:
        return Reply(hand)
    piece, grip = grasp
    if target := cell_of(drag.target, state.size):
        hand = hand.at(target).holding(piece)
        return _put_down(state, hand, piece, grip) if drag.released else Reply(hand)
    returned = drag.released and "tray" in drag.target and piece not in state.in_tray
    return Reply(hand.holding(None), (("lift", piece),) if returned else ())


def _grasp(state: BlockFitState, source: Target) -> tuple[int, Cell] | None:
    """Finds the dragged piece, and which of its squares is under the pointer."""
    if (piece := _numbered(state, source.get("piece", ""))) is not None:
        return piece, handle(state.shape(piece))
    cell = cell_of(source, state.size)
    if cell is None or (piece := state.owners().get(cell)) is None:
        return None
    return piece, state.shape(piece)[state.cells(piece).index(cell)]
