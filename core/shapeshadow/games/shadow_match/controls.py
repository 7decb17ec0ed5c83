"""Keys and taps on a plan."""

from shapeshadow.game import Action, KeyHelp, Response
from shapeshadow.kit.inputs import Cursor, Input, Key, Press, steer

from .rules import Build, standing

_DIGITS = tuple("0123456789")
_SIDES_IN_VIEW = ("front and left", "right and front", "back and right", "left and back")


def control(build: Build, cursor: Cursor, event: Input) -> Response:
    clues = build.puzzle.clues
    match event:
        case Key("Shift" | "f") | Press({"command": "lower"}):
            return Response(cursor, (("lower", *cursor.cell),))
        case Key(name) if name in _DIGITS and not build.is_classic:
            return Response(cursor, (_set(cursor, int(name)),))
        case Key("Backspace" | "Delete") if not build.is_classic:
            return Response(cursor, (_set(cursor, 0),))
        case Key("t", repeat=False) | Press({"command": "turn-right"}):
            return _turn(cursor, 1)
        case Press({"command": "turn-left"}):
            return _turn(cursor, -1)
        case Press({"bar": "column" | "row" as kind, "line": number}) if number in _DIGITS:
            # Without this a finger could not choose a square to lower without raising it first.
            cell = (cursor.row, int(number)) if kind == "column" else (int(number), cursor.column)
            return Response(cursor.at(cell).within(clues.views.size))
        case Press({"command": "flip"}):
            return Response(cursor._replace(flipped=not cursor.flipped))
    moved, chosen = steer(cursor, event, clues.views.size)
    if chosen or moved != cursor:  # Working on the plan brings it back to the front.
        moved = moved._replace(flipped=standing(build).status == "won")
    return Response(moved, (("raise", *moved.cell),) if chosen else ())


def _set(cursor: Cursor, height: int) -> Action:
    return ("set", *cursor.cell, height)


def _turn(cursor: Cursor, quarters: int) -> Response:
    angle = (cursor.angle + quarters) % 4
    return Response(cursor._replace(angle=angle), say=f"Showing the {_SIDES_IN_VIEW[angle]} sides.")


def settle_cursor(build: Build, cursor: Cursor) -> Cursor:
    return cursor.within(build.puzzle.clues.views.size)


def shows_solid(build: Build, cursor: Cursor) -> bool:
    """On a small screen: a win turns to the solid by itself, and the button turns back."""
    return cursor.flipped != (standing(build).status == "won")


def guide(build: Build) -> list[KeyHelp]:
    digits = KeyHelp(f"0–{build.puzzle.clues.tallest}", "Set the height")
    return [
        KeyHelp("Arrows WASD", "Move"),
        KeyHelp("Enter Space", "Raise"),
        KeyHelp("Shift F", "Lower"),
        *([] if build.is_classic else [digits]),
        KeyHelp("T", "Turn the solid"),
    ]
