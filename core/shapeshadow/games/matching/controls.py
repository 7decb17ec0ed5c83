"""Dragging, two presses and the digit keys all come down to the same two actions."""

from shapeshadow.game import Action, KeyHelp, Response
from shapeshadow.kit.inputs import Cursor, Drag, Input, Key, Press, command_of

from .rules import MatchingState, pairing

PIECE_KEYS = tuple("12345")
SILHOUETTE_KEYS = tuple("67890")

GUIDE = (
    KeyHelp("1 2 3 4 5", "Pick a piece"),
    KeyHelp("6 7 8 9 0", "Match a silhouette"),
    KeyHelp("Tab Enter", "Step to one and choose it"),
)


def control(state: MatchingState, cursor: Cursor, event: Input) -> Response:
    return Response(cursor, _actions(state, event), wants_new_board=command_of(event) == "shuffle")


def _actions(state: MatchingState, event: Input) -> tuple[Action, ...]:
    match event:
        case Key(name) if name in PIECE_KEYS:
            return (("select", state.pieces[PIECE_KEYS.index(name)]),)
        case Key(name) if name in SILHOUETTE_KEYS:
            return (("match", state.silhouettes[SILHOUETTE_KEYS.index(name)]),)
        case Press({"source": piece}):
            return (("select", piece),)
        case Press({"target": silhouette}):
            return (("match", silhouette),)
        case Drag({"source": piece}, {"target": silhouette}, released=True):
            if state.in_play(piece) and state.in_play(silhouette):
                return pairing(piece, silhouette)
    return ()
