"""Moving a cursor over a grid, the same way in every game."""

import re

from shapeshadow.kit.grid import Cell, Size, step
from shapeshadow.text import Label

from .controls import KeyHelp
from .inputs import KEY_DIRECTIONS, Focus, Input, Key, Press, Target

STEERING_HELP = KeyHelp(("Arrows", "WASD"), Label("the cursor", "Move"))


def cell_of(target: Target, size: Size) -> Cell | None:
    found = re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", target.get("cell", ""))
    cell = (int(found[1]), int(found[2])) if found else None
    return cell if cell and size.holds(cell) else None


def steer(cursor: Cell, event: Input, size: Size) -> tuple[Cell, bool]:
    """Where an input leaves the cursor, and whether the player chose that square."""
    match event:
        case Key(name) if name in KEY_DIRECTIONS:
            return size.nearest(step(cursor, KEY_DIRECTIONS[name])), False
        case Key("Enter" | "Space"):
            return cursor, True
        case Press(target) | Focus(target) if cell := cell_of(target, size):
            return cell, isinstance(event, Press)
    return cursor, False
