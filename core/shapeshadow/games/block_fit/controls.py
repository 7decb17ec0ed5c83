"""Dragging, two taps and keys. The piece in hand is the cursor's `held`, counted from 1."""

from ...game import Action, KeyHelp, Response
from ...kit.grid import Cell
from ...kit.inputs import Cursor, Drag, Input, Key, Press, Target, cell_of, steer
from .rules import Fit, standing
from .shapes import distance, handle, shifted
from .solver import placements
from .words import in_hand


def control(fit: Fit, cursor: Cursor, event: Input) -> Response:
    if standing(fit).over:
        return Response(steer(cursor, event, fit.size)[0])
    match event:
        case Key(name, repeat=False) if (piece := _numbered(fit, name)) is not None:
            return _take(fit, cursor, piece)
        case Press({"piece": number}) if (piece := _numbered(fit, number)) is not None:
            again = cursor.held == piece + 1 and fit.may_turn
            return _turn(cursor) if again else _take(fit, cursor, piece)
        case Key("r") | Press({"command": "turn"}) if fit.may_turn:
            return _turn(cursor)
        case Key("Backspace" | "Delete") if cursor.cell in fit.owners():
            return Response(cursor, (("lift", fit.owners()[cursor.cell]),))
        case Key("Escape"):
            return Response(cursor._replace(held=0))
        case Drag():
            return _drag(fit, cursor, event)
    cursor, chosen = steer(cursor, event, fit.size)
    return _choose(fit, cursor) if chosen else Response(cursor)


def settle_cursor(fit: Fit, cursor: Cursor) -> Cursor:
    in_tray = cursor.held - 1 in fit.pieces and fit.corners[cursor.held - 1] is None
    return cursor.within(fit.size)._replace(held=cursor.held if in_tray else 0)


def guide(fit: Fit) -> list[KeyHelp]:
    return [
        KeyHelp(f"1–{len(fit.looks)}", "Take a piece"),
        *([KeyHelp("R", "Turn it")] if fit.may_turn else []),
        KeyHelp("Arrows WASD", "Move"),
        KeyHelp("Enter Space", "Put down or pick up"),
    ]


def landing(fit: Fit, piece: int, grip: Cell, target: Cell) -> Cell | None:
    """The corner at which a piece, held by `grip`, comes to rest over `target`.

    Fingers are blunt, so it may shift, as long as it still covers that square.
    """
    wanted = target[0] - grip[0], target[1] - grip[1]
    options = placements(fit.space_for(piece), {piece: [fit.shape(piece)]})
    corners = [option.corner for option in options if target in option.cells]
    return min(corners, key=lambda corner: distance(corner, wanted), default=None)


def _numbered(fit: Fit, text: str) -> int | None:
    return next((piece for piece in fit.pieces if str(piece + 1) == text), None)


def _take(fit: Fit, cursor: Cursor, piece: int) -> Response:
    lift = (("lift", piece),) if fit.corners[piece] else ()
    return Response(cursor._replace(held=piece + 1), lift, in_hand(fit, piece))


def _turn(cursor: Cursor) -> Response:
    if not cursor.held:
        return Response(cursor, say="Take a piece first.")
    return Response(cursor, (("turn", cursor.held - 1),))


def _choose(fit: Fit, cursor: Cursor) -> Response:
    if (owner := fit.owners().get(cursor.cell)) is not None:
        return _take(fit, cursor, owner)
    if not cursor.held:
        return Response(cursor, say="Take a piece first.")
    return _put_down(fit, cursor, cursor.held - 1, handle(fit.shape(cursor.held - 1)))


def _put_down(fit: Fit, cursor: Cursor, piece: int, grip: Cell) -> Response:
    corner = landing(fit, piece, grip, cursor.cell)
    # A piece dragged on the board has no preview, so it must not jump far from where it was let go.
    if corner is None or (
        fit.corners[piece] and distance(shifted([grip], corner)[0], cursor.cell) > 2
    ):
        return Response(cursor, say=f"Piece {piece + 1} does not fit there.")
    action: Action = ("place", piece, fit.turns[piece], *corner)
    return Response(cursor._replace(held=0), (action,))


def _drag(fit: Fit, cursor: Cursor, drag: Drag) -> Response:
    if (grasp := _grasp(fit, drag.source)) is None:
        return Response(cursor)
    piece, grip = grasp
    if target := cell_of(drag.target, fit.size):
        cursor = cursor.at(target)._replace(held=piece + 1)
        return _put_down(fit, cursor, piece, grip) if drag.released else Response(cursor)
    returned = drag.released and "tray" in drag.target and fit.corners[piece]
    return Response(cursor._replace(held=0), (("lift", piece),) if returned else ())


def _grasp(fit: Fit, source: Target) -> tuple[int, Cell] | None:
    """The dragged piece, and which of its squares is under the pointer."""
    if (piece := _numbered(fit, source.get("piece", ""))) is not None:
        return piece, handle(fit.shape(piece))
    cell = cell_of(source, fit.size)
    if cell is None or (piece := fit.owners().get(cell)) is None:
        return None
    return piece, fit.shape(piece)[fit.cells(piece).index(cell)]
