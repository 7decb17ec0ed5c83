"""Dragging, two taps and keys. The piece in hand is the cursor's `held`, counted from 1."""

from shapeshadow.game import Action, KeyHelp, Response
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.inputs import Cursor, Drag, Input, Key, Press, Target, cell_of, steer

from .rules import BlockFitState, standing
from .shapes import distance, handle, shifted
from .solver import placements
from .words import in_hand


def control(state: BlockFitState, cursor: Cursor, event: Input) -> Response:
    if standing(state).over:
        return Response(steer(cursor, event, state.size)[0])
    match event:
        case Key(name, repeat=False) if (piece := _numbered(state, name)) is not None:
            return _take(state, cursor, piece)
        case Press({"piece": number}) if (piece := _numbered(state, number)) is not None:
            again = cursor.held == piece + 1 and state.may_turn
            return _turn(cursor) if again else _take(state, cursor, piece)
        case Key("r") | Press({"command": "turn"}) if state.may_turn:
            return _turn(cursor)
        case Key("Backspace" | "Delete") if cursor.cell in state.owners():
            return Response(cursor, (("lift", state.owners()[cursor.cell]),))
        case Key("Escape"):
            return Response(cursor._replace(held=0))
        case Drag():
            return _drag(state, cursor, event)
    cursor, chosen = steer(cursor, event, state.size)
    return _choose(state, cursor) if chosen else Response(cursor)


def settle_cursor(state: BlockFitState, cursor: Cursor) -> Cursor:
    in_tray = cursor.held - 1 in state.pieces and state.corners[cursor.held - 1] is None
    return cursor.within(state.size)._replace(held=cursor.held if in_tray else 0)


def guide(state: BlockFitState) -> list[KeyHelp]:
    return [
        KeyHelp(f"1–{len(state.looks)}", "Take a piece"),
        *([KeyHelp("R", "Turn it")] if state.may_turn else []),
        KeyHelp("Arrows WASD", "Move"),
        KeyHelp("Enter Space", "Put down or pick up"),
    ]


def landing(state: BlockFitState, piece: int, grip: Cell, target: Cell) -> Cell | None:
    """The corner at which a piece, held by `grip`, comes to rest over `target`.

    Fingers are blunt, so it may shift, as long as it still covers that square.
    """
    wanted = target[0] - grip[0], target[1] - grip[1]
    options = placements(state.space_for(piece), {piece: [state.shape(piece)]})
    corners = [option.corner for option in options if target in option.cells]
    return min(corners, key=lambda corner: distance(corner, wanted), default=None)


def _numbered(state: BlockFitState, text: str) -> int | None:
    return next((piece for piece in state.pieces if str(piece + 1) == text), None)


def _take(state: BlockFitState, cursor: Cursor, piece: int) -> Response:
    lift = (("lift", piece),) if state.corners[piece] else ()
    return Response(cursor._replace(held=piece + 1), lift, in_hand(state, piece))


def _turn(cursor: Cursor) -> Response:
    if not cursor.held:
        return Response(cursor, say="Take a piece first.")
    return Response(cursor, (("turn", cursor.held - 1),))


def _choose(state: BlockFitState, cursor: Cursor) -> Response:
    if (owner := state.owners().get(cursor.cell)) is not None:
        return _take(state, cursor, owner)
    if not cursor.held:
        return Response(cursor, say="Take a piece first.")
    return _put_down(state, cursor, cursor.held - 1, handle(state.shape(cursor.held - 1)))


def _put_down(state: BlockFitState, cursor: Cursor, piece: int, grip: Cell) -> Response:
    corner = landing(state, piece, grip, cursor.cell)
    # A piece dragged on the board has no preview, so it must not jump far from where it was let go.
    if corner is None or (
        state.corners[piece] and distance(shifted([grip], corner)[0], cursor.cell) > 2
    ):
        return Response(cursor, say=f"Piece {piece + 1} does not fit there.")
    action: Action = ("place", piece, state.turns[piece], *corner)
    return Response(cursor._replace(held=0), (action,))


def _drag(state: BlockFitState, cursor: Cursor, drag: Drag) -> Response:
    if (grasp := _grasp(state, drag.source)) is None:
        return Response(cursor)
    piece, grip = grasp
    if target := cell_of(drag.target, state.size):
        cursor = cursor.at(target)._replace(held=piece + 1)
        return _put_down(state, cursor, piece, grip) if drag.released else Response(cursor)
    returned = drag.released and "tray" in drag.target and state.corners[piece]
    return Response(cursor._replace(held=0), (("lift", piece),) if returned else ())


def _grasp(state: BlockFitState, source: Target) -> tuple[int, Cell] | None:
    """The dragged piece, and which of its squares is under the pointer."""
    if (piece := _numbered(state, source.get("piece", ""))) is not None:
        return piece, handle(state.shape(piece))
    cell = cell_of(source, state.size)
    if cell is None or (piece := state.owners().get(cell)) is None:
        return None
    return piece, state.shape(piece)[state.cells(piece).index(cell)]
