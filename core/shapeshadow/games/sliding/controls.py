"""Arrow keys, swipes (which arrive as arrow keys) and the on-screen arrows."""

from ...game import KeyHelp, Response
from ...kit.inputs import KEY_DIRECTIONS, Cursor, Input, Key, Press
from .rules import Trip

GUIDE = (KeyHelp("Arrows WASD", "Slide"),)


def control(_: Trip, cursor: Cursor, event: Input) -> Response:
    match event:
        case Key(name) if name in KEY_DIRECTIONS:
            return Response(cursor, (("slide", KEY_DIRECTIONS[name]),))
        case Press({"command": "slide", "direction": direction}):
            return Response(cursor, (("slide", direction),))
    return Response(cursor)
