"""Turns taps on a solid, and keys in the layer editor, into actions that add and remove cubes.

An action is `("add", row, column, level)`, `("remove", row, column, level)`, or
`("stack", row, column, height)`, which replaces all the cubes over a square.
"""

from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.protocol import Action, Reply
from shapeshadow.protocol.inputs import (
    DIGITS,
    KEY_DIRECTIONS,
    Focus,
    Input,
    Key,
    Press,
    SecondaryPress,
    cell_of,
    is_held_key,
    steer,
)
from shapeshadow.solids.cube_words import layer_name, place_from_1
from shapeshadow.solids.cubes import STEPS, Box, Cube, Cubes
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.solids.words import height_at_square, under_name
from shapeshadow.text import Label, Message, Spoken, Text
from shapeshadow.ui.widgets import square_holding

from .controls import pressed_face

Tool: TypeAlias = Literal["add", "remove"]
"""A tap on the solid does this to a cube."""

_CUBE = Label("a place in a layer", "cube")
_ABOVE_A_CUBE = Label("a place in a layer", "empty, above a cube")
_EMPTY = Label("a place in a layer", "empty")
NO_CUBE = Message("There is no cube there.")
_TOOLS: dict[Tool, Text] = {
    "add": Message("A tap adds a cube."),
    "remove": Message("A tap removes a cube."),
}


class Editor(NamedTuple):
    """Holds the builder's cursor and tool. It is flat, so that a game's UI state can keep it."""

    row: int = 0
    column: int = 0
    level: int = 0
    tool: Tool = "add"
    shows_cursor: bool = False
    """The solid shows the cursor from when the layer editor is used until the solid is tapped."""

    @property
    def cell(self) -> Cell:
        return self.row, self.column

    @property
    def cursor(self) -> Cube:
        return self.row, self.column, self.level

    def at(self, cube: Cube, box: Box) -> "Editor":
        """Moves the cursor to the cube, or to the nearest place inside the box."""
        row, column, level = (max(0, min(at, side - 1)) for at, side in zip(cube, box, strict=True))
        return self._replace(row=row, column=column, level=level)


def reply_on_cubes(cubes: Cubes, box: Box, editor: Editor, event: Input) -> Reply[Editor] | None:
    """Answers an input, if it is for the editor. The cursor stays inside the box.

    A tap on an outer face may ask for a cube outside the box, which the caller allows or refuses.
    """
    match event:
        case Press({"command": "tool", "tool": tool}) if tool in _TOOLS:
            return Reply(editor._replace(tool=tool), say=_TOOLS[tool])
        case Press(target) | SecondaryPress(target) if face := pressed_face(target):
            is_removal = isinstance(event, SecondaryPress) or editor.tool == "remove"
            return _on_face(cubes, box, editor._replace(shows_cursor=False), face, is_removal)
    return _in_layers(cubes, box, editor._replace(shows_cursor=True), event)


def _on_face(cubes: Cubes, box: Box, editor: Editor, face: Face, is_removal: bool) -> Reply[Editor]:
    if is_removal:
        return _removing(cubes, editor.at(face.cube, box), face.cube)
    (row, column, level), (down, across, up) = face.cube, STEPS[face.direction]
    cube = row + down, column + across, level + up
    return Reply(editor.at(cube, box), () if cube in cubes else (("add", *cube),))


def _in_layers(cubes: Cubes, box: Box, editor: Editor, event: Input) -> Reply[Editor] | None:
    floor = Size(box[0], box[1])
    match event:
        case Key("e") | Press({"command": "layer-up"}):
            return _to_level(cubes, box, editor, editor.level + 1)
        case Key("q") | Press({"command": "layer-down"}):
            return _to_level(cubes, box, editor, editor.level - 1)
        case Key("Backspace" | "Delete", repeat=False):
            return _removing(cubes, editor, editor.cursor)
        case Key(name, repeat=False) if name in DIGITS:
            return Reply(editor, (("stack", *editor.cell, int(name)),))
        case Key(name) if name in {*KEY_DIRECTIONS, "Enter", "Space"}:
            pass
        case Press(target) | Focus(target) if cell_of(target, floor):
            pass
        case _:
            return None
    cell, is_chosen = steer(editor.cell, event, floor)
    editor = editor.at((*cell, editor.level), box)
    if not is_chosen or is_held_key(event):
        return Reply(editor)
    return Reply(editor, (("remove" if editor.cursor in cubes else "add", *editor.cursor),))


def _removing(cubes: Cubes, editor: Editor, cube: Cube) -> Reply[Editor]:
    return Reply(editor, (("remove", *cube),)) if cube in cubes else Reply(editor, say=NO_CUBE)


def _to_level(cubes: Cubes, box: Box, editor: Editor, level: int) -> Reply[Editor]:
    editor = editor.at((*editor.cell, level), box)
    return Reply(editor, say=cursor_in_words(editor, content_in_words(cubes, editor.cursor)))


def cursor_in_words(editor: Editor, content: Text) -> Text:
    return Spoken(under_name(layer_name(editor.level), square_holding(editor.cell, content)))


def changed(cubes: Cubes, action: Action) -> Cubes:
    verb, row, column, level = action[0], *map(int, action[1:])
    if verb == "stack":
        others = frozenset(cube for cube in cubes if cube[:2] != (row, column))
        return others | {(row, column, below) for below in range(level)}
    return cubes | {(row, column, level)} if verb == "add" else cubes - {(row, column, level)}


def action_in_words(verb: str, cube: Cube) -> Text:
    """For a stack, the last of the three numbers is its height."""
    if verb == "stack":
        return height_at_square(cube[:2], cube[2])
    place = place_from_1(cube)
    if verb == "add":
        return Message("Added a cube at row {row}, column {column}, layer {layer}.", **place)
    return Message("Removed the cube at row {row}, column {column}, layer {layer}.", **place)


def content_in_words(cubes: Cubes, place: Cube) -> Text:
    row, column, level = place
    if place in cubes:
        return _CUBE
    if (row, column, level - 1) in cubes:
        return _ABOVE_A_CUBE
    return _EMPTY
