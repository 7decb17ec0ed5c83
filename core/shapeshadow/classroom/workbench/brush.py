"""The brush holds the paint in hand, and answers the inputs that choose a paint or a tool."""

from typing import NamedTuple

from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Edit, Input, Key, Press
from shapeshadow.solids.cube_words import place_from_1
from shapeshadow.solids.cubes import Cube
from shapeshadow.solids.paints import PAINTS, Paint
from shapeshadow.text import Label, Message, Sentences, Text

SWATCHES: dict[str, Paint | None] = {**{paint: paint for paint in PAINTS}, "none": None}
"""The palette offers these, under the values of its field."""

_FIRST_PAINT: Paint = "r"


class Brush(NamedTuple):
    paint: Paint | None = None
    """A new cube takes this paint too."""
    is_chosen: bool = False
    """If true, a tap paints, whichever tool the editor has."""
    shows_palette: bool = False
    """The palette comes with the Paint tool, and stays for as long as a paint is in hand."""

    def put_down(self) -> "Brush":
        return self._replace(is_chosen=False, shows_palette=self.paint is not None)


def reply_on_brush(brush: Brush, event: Input) -> Reply[Brush] | None:
    """Gives `None` if the input is not for the brush."""
    match event:
        case Press({"command": "tool", "tool": "paint"}):
            paint = brush.paint if brush.shows_palette else _FIRST_PAINT
            say = Sentences(Message("A tap paints a cube."), paint_in_words(paint))
            return Reply(Brush(paint, is_chosen=True, shows_palette=True), say=say)
        case Edit("paint", name) if name in SWATCHES and brush.shows_palette:
            return Reply(brush._replace(paint=SWATCHES[name]))
        case Key("p") if brush.shows_palette:
            paints = list(SWATCHES.values())
            paint = paints[(paints.index(brush.paint) + 1) % len(paints)]
            return Reply(brush._replace(paint=paint), say=paint_in_words(paint))
    return None


def paint_name(paint: Paint | None) -> Text:
    return PAINTS[paint].name if paint else Label("a paint", "No paint")


def paint_in_words(paint: Paint | None) -> Text:
    return Message("Paint: {paint}.", paint=paint_name(paint)) if paint else Message("No paint.")


def painted_in_words(cube: Cube, paint: Paint | None) -> Text:
    place = place_from_1(cube)
    if paint is None:
        return Message(
            "The cube at row {row}, column {column}, layer {layer} has no paint.", **place
        )
    painted = Message("Painted the cube at row {row}, column {column}, layer {layer}.", **place)
    return Sentences(painted, paint_in_words(paint))
