"""Keys and taps on a sheet."""

from ...game import KeyHelp, Response
from ...kit.inputs import Cursor, Input, steer
from .rules import Sheet

GUIDE = (KeyHelp("Arrows WASD", "Move"), KeyHelp("Enter Space", "Mark or clear"))


def control(sheet: Sheet, cursor: Cursor, event: Input) -> Response:
    cursor, chosen = steer(cursor, event, sheet.size)
    return Response(cursor, (("toggle", *cursor.cell),) if chosen else ())
