"""Dragging, two presses and the digit keys all come down to the same two actions."""

from shapeshadow.protocol import Action, KeyHelp, Reply
from shapeshadow.protocol.controls import NoUi
from shapeshadow.protocol.inputs import Drag, Input, Key, Press
from shapeshadow.text import Message

from .rules import MatchingState, pairing

PIECE_KEYS = tuple("12345")
SILHOUETTE_KEYS = tuple("67890")


def keys(_: MatchingState) -> list[KeyHelp]:
    return [
        KeyHelp(PIECE_KEYS, Message("Pick a piece")),
        KeyHelp(SILHOUETTE_KEYS, Message("Match a silhouette")),
        KeyHelp(("Tab", "Enter"), Message("Step to one and choose it")),
    ]


def reply(state: MatchingState, ui: NoUi, event: Input) -> Reply[NoUi]:
    return Reply(ui, _actions(state, event))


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
