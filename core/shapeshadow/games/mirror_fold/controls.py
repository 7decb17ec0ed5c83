"""Keys and taps on a sheet."""

from shapeshadow.game import KeyHelp, Response
from shapeshadow.kit.inputs import Cursor, Input, steer

from .rules import MirrorState

GUIDE = (KeyHelp("Arrows WASD", "Move"), KeyHelp("Enter Space", "Mark or clear"))


def control(state: MirrorState, cursor: Cursor, event: Input) -> Response:
    cursor, chosen = steer(cursor, event, state.size)
    return Response(cursor, (("toggle", *cursor.cell),) if chosen else ())
