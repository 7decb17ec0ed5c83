"""The builder holds a solid and its history, and applies each change to it."""

from typing import NamedTuple

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.protocol import Action, Reply
from shapeshadow.protocol.inputs import Edit, Input, Key, Press
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cube_words import cube_count
from shapeshadow.solids.cubes import LARGEST_BOX, Box, Cube
from shapeshadow.solids.reading.stack_views import TOO_LARGE
from shapeshadow.solids.reading.typed_numbers import is_blank
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.text.phrases import with_details
from shapeshadow.turntable import pressed_face
from shapeshadow.turntable.editing import (
    NO_CUBE,
    Editor,
    action_in_words,
    changed,
    content_in_words,
    cursor_in_words,
    reply_on_cubes,
)
from shapeshadow.ui.widgets import CURSOR

from .brush import Brush, paint_in_words, paint_name, painted_in_words, reply_on_brush
from .solid_text import READERS

MOST_UNDOS = 200

_UNDER_FLOOR = Message("No cube can go under the floor.")
_RESIZES = {
    "more-rows": (1, 0),
    "fewer-rows": (-1, 0),
    "more-columns": (0, 1),
    "fewer-columns": (0, -1),
}


class Typed(NamedTuple):
    """This is the text in one of the solid's fields, and why it cannot be read, if it cannot."""

    field: str
    text: str
    problem: Text | None
    has_step: bool
    """One Undo takes back a whole run of typing. This is true once the run is in the history."""


class Builder(NamedTuple):
    solid: Solid
    editor: Editor = Editor()
    brush: Brush = Brush()
    past: tuple[Solid, ...] = ()
    future: tuple[Solid, ...] = ()
    typed: Typed | None = None
    refusal: Text | None = None
    """This says why the last input added no cube."""

    @property
    def space(self) -> Box:
        """The cursor can go anywhere in this box."""
        return *self.solid.floor, LARGEST_BOX

    def showing(self, solid: Solid) -> "Builder":
        builder = self._replace(solid=solid, typed=None)
        return builder._replace(editor=self.editor.at(self.editor.cursor, builder.space))

    def after_step(self, solid: Solid) -> "Builder":
        """Changes the solid in a way that can be undone."""
        if solid == self.solid:
            return self.showing(solid)
        return self.showing(solid)._replace(past=(*self.past, self.solid)[-MOST_UNDOS:], future=())


def reply_on_builder(builder: Builder, event: Input, tells_count: bool) -> Reply[Builder]:
    reply = _reply(builder._replace(refusal=None), event)
    if not tells_count or reply.ui.solid.cubes == builder.solid.cubes:
        return reply
    return reply._replace(say=Sentences(reply.say, cube_count(reply.ui.solid.cubes)))


def _reply(builder: Builder, event: Input) -> Reply[Builder]:
    if taken := reply_on_brush(builder.brush, event):
        # Nothing is painted while Remove is chosen, so choosing a paint then takes up the brush.
        brush = taken.ui._replace(is_chosen=taken.ui.is_chosen or builder.editor.tool == "remove")
        return Reply(builder._replace(brush=brush), say=taken.say)
    match event:
        case Press({"command": "tool", "tool": "add" | "remove"}):
            builder = builder._replace(brush=builder.brush.put_down())
        case Press(target) if builder.brush.is_chosen and (face := pressed_face(target)):
            editor = builder.editor.at(face.cube, builder.space)._replace(shows_cursor=False)
            return _paint(builder._replace(editor=editor), face.cube)
        case Key("u", repeat=False) | Press({"command": "undo"}):
            return _undo(builder)
        case Key("y", repeat=False) | Press({"command": "redo"}):
            return _redo(builder)
        case Press({"command": "clear"}):
            cleared = builder.after_step(Solid(frozenset(), builder.solid.floor))
            editor = cleared.editor._replace(level=0, tool="add")
            cleared = cleared._replace(editor=editor, brush=builder.brush.put_down())
            return Reply(cleared, say=Message("The floor is clear."))
        case Press({"command": "resize", "change": change}) if change in _RESIZES:
            return _resize(builder, *_RESIZES[change])
        case Edit(field, text) if field in READERS:
            return _type(builder, field, text)
    edit = reply_on_cubes(builder.solid.cubes, builder.space, builder.editor, event)
    if edit is None:
        return Reply(builder)
    is_new_layer = edit.ui.level != builder.editor.level
    builder = builder._replace(editor=edit.ui)
    if not edit.actions:
        reply = Reply(builder, say=_in_new_layer(builder, edit.say) if is_new_layer else edit.say)
    elif builder.brush.is_chosen and edit.actions[0][0] == "remove" and _is_choosing(event):
        reply = _paint(builder, builder.editor.cursor)
    else:
        reply = _act(builder, *edit.actions)
    return reply._replace(focus=CURSOR if isinstance(event, Key) else "")


def _is_choosing(event: Input) -> bool:
    """Tells a tap or Enter on a square of the layer from the inputs that always remove a cube."""
    return isinstance(event, Press) or (isinstance(event, Key) and event.name in {"Enter", "Space"})


def _in_new_layer(builder: Builder, say: Text | None) -> Text | None:
    """The editor names what the cursor finds in a new layer, but knows nothing of paints."""
    solid, editor = builder.solid, builder.editor
    if (paint := solid.painting.get(editor.cursor)) is None:
        return say
    content = with_details([content_in_words(solid.cubes, editor.cursor), paint_name(paint)])
    return cursor_in_words(editor, content)


def _paint(builder: Builder, cube: Cube) -> Reply[Builder]:
    solid, paint = builder.solid, builder.brush.paint
    if cube not in solid.cubes:
        return Reply(builder, say=NO_CUBE)
    painted = solid.wearing({**solid.painting, cube: paint})
    return Reply(builder.after_step(painted), say=painted_in_words(cube, paint))


def _act(builder: Builder, action: Action) -> Reply[Builder]:
    verb, row, column, level = str(action[0]), *map(int, action[1:])
    paint = builder.brush.paint
    solid = builder.solid.holding(changed(builder.solid.cubes, action), paint)
    if solid is None:
        refusal = _UNDER_FLOOR if level < 0 else TOO_LARGE
        return Reply(builder._replace(refusal=refusal), say=refusal)
    place = max(0, row), max(0, column), level  # The floor may have grown at its back or left.
    say = action_in_words(verb, place)
    if paint and len(solid.paints) > len(builder.solid.paints):
        say = Sentences(say, paint_in_words(paint))
    builder = builder.after_step(solid)
    if verb != "stack":
        builder = builder._replace(editor=builder.editor.at(place, builder.space))
    return Reply(builder, say=say)


def _undo(builder: Builder) -> Reply[Builder]:
    if not builder.past:
        return Reply(builder, say=Message("Nothing to undo."))
    past, future = builder.past[:-1], (builder.solid, *builder.future)
    undone = builder.showing(builder.past[-1])._replace(past=past, future=future)
    return Reply(undone, say=Sentences(Message("Undone."), _difference(builder, undone)))


def _redo(builder: Builder) -> Reply[Builder]:
    if not builder.future:
        return Reply(builder, say=Message("Nothing to redo."))
    past, future = (*builder.past, builder.solid), builder.future[1:]
    redone = builder.showing(builder.future[0])._replace(past=past, future=future)
    return Reply(redone, say=Sentences(Message("Redone."), _difference(builder, redone)))


def _difference(before: Builder, after: Builder) -> Text | None:
    """Names the new floor, or else the cube that came, went or changed, if there is just one."""
    if before.solid.floor != after.solid.floor:
        return _floor_in_words(after.solid.floor)
    if before.solid.cubes == after.solid.cubes:
        repainted = {cube for cube, _ in before.solid.paints ^ after.solid.paints}
        if len(repainted) == 1:
            return painted_in_words(cube := repainted.pop(), after.solid.painting.get(cube))
    if len(differing := before.solid.cubes ^ after.solid.cubes) != 1:
        return None
    (cube,) = differing
    return action_in_words("add" if cube in after.solid.cubes else "remove", cube)


def _resize(builder: Builder, rows: int, columns: int) -> Reply[Builder]:
    floor = Size(builder.solid.floor.rows + rows, builder.solid.floor.columns + columns)
    if min(floor) >= 1 and max(floor) <= LARGEST_BOX:
        builder = builder.after_step(builder.solid.on_floor(floor))
    return Reply(builder, say=_floor_in_words(builder.solid.floor))


def _floor_in_words(floor: Size) -> Text:
    return Message("Rows: {rows}. Columns: {columns}.", **floor._asdict())


def _type(builder: Builder, field: str, text: str) -> Reply[Builder]:
    """Text that cannot be read yet leaves the solid as it is."""
    solid, problem = builder.solid, None
    has_step = builder.typed is not None and builder.typed.has_step
    # The paints are those from before the typing, so that a cube which is retyped keeps its own.
    before = builder.past[-1] if has_step else solid
    try:
        if not is_blank(text):
            solid = READERS[field](text)
            new_cubes = dict.fromkeys(solid.cubes - before.cubes, builder.brush.paint)
            solid = solid.wearing({**before.painting, **new_cubes})
    except PuzzleError as error:
        problem = error.cause
    typed = Typed(field, text, problem, has_step or solid != builder.solid)
    builder = builder.showing(solid) if has_step else builder.after_step(solid)
    return Reply(builder._replace(typed=typed))
