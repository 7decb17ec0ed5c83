"""What a player does, in terms that no longer mention the DOM.

A `Target` is an element's `data-` attributes, which the engine itself drew.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .grid import Cell, Size, step

Target: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Key:
    """A lower-case letter, a digit, or a name such as "Enter". "Shift" is a lone Shift."""

    name: str
    repeat: bool = False


@dataclass(frozen=True)
class Press:
    target: Target


@dataclass(frozen=True)
class Focus:
    """The player, not the engine, moved the focus to an element."""

    target: Target


@dataclass(frozen=True)
class Drag:
    """`source` is held over `target`, or released there. An empty target is thin air."""

    source: Target
    target: Target
    released: bool


@dataclass(frozen=True)
class Edit:
    field: str
    value: str


@dataclass(frozen=True)
class Upload:
    content: bytes


Input: TypeAlias = Key | Press | Focus | Drag | Edit | Upload


class Cursor(NamedTuple):
    """The player's attention: saved with a board, but no part of its rules or of undo."""

    row: int = 0
    column: int = 0
    held: int = 0
    """The number, from 1, of the piece in hand."""
    angle: int = 0
    """Quarter turns of a picture of the board."""
    flipped: bool = False
    """Whether a small screen shows that picture in place of the board."""

    @property
    def cell(self) -> Cell:
        return self.row, self.column

    def at(self, cell: Cell) -> "Cursor":
        return self._replace(row=cell[0], column=cell[1])

    def within(self, size: Size) -> "Cursor":
        return self.at(size.nearest(self.cell))


KEY_DIRECTIONS = {
    **{"ArrowUp": "up", "ArrowRight": "right", "ArrowDown": "down", "ArrowLeft": "left"},
    **{"w": "up", "d": "right", "s": "down", "a": "left"},
}


def command_of(event: Input) -> str:
    return event.target.get("command", "") if isinstance(event, Press) else ""


def cell_of(target: Target, size: Size) -> Cell | None:
    found = re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", target.get("cell", ""))
    cell = (int(found[1]), int(found[2])) if found else None
    return cell if cell and size.holds(cell) else None


def steer(cursor: Cursor, event: Input, size: Size) -> tuple[Cursor, bool]:
    """Move the cursor as on every grid, and tell whether the player chose its square."""
    match event:
        case Key(name) if name in KEY_DIRECTIONS:
            return cursor.at(size.nearest(step(cursor.cell, KEY_DIRECTIONS[name]))), False
        case Key("Enter" | "Space"):
            return cursor, True
        case Press(target) | Focus(target) if cell := cell_of(target, size):
            return cursor.at(cell), isinstance(event, Press)
    return cursor, False
