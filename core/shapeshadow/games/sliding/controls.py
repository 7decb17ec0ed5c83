"""Arrow keys, swipes (which arrive as arrow keys) and the on-screen arrows."""

from shapeshadow.game import KeyHelp, Response
from shapeshadow.kit.inputs import KEY_DIRECTIONS, Cursor, Input, Key, Press

from .rules import SlidingState

GUIDE = (KeyHelp("Arrows WASD", "Slide"),)


def control(_: SlidingState, cursor: Cursor, event: Input) -> Response:
    match event:
        case Key(name) if name in KEY_DIRECTIONS:
            return Response(cursor, (("slide", KEY_DIRECTIONS[name]),))
        case Press({"command": "slide", "direction": direction}):
            return Response(cursor, (("slide", direction),))
    return Response(cursor)
