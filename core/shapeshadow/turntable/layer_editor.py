"""Draws the controls that build a solid: the add and remove switch, and the layer editor."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.cube_words import layer_name
from shapeshadow.solids.cubes import Box, Cube, Cubes
from shapeshadow.solids.words import FRONT_EDGE
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.widgets import (
    button,
    grid_square,
    icon_button,
    square_grid,
    square_holding,
)

from .editing import Editor, content_in_words

_KEYS_IN_WORDS = Message(
    "Arrows move, and Enter adds or removes a cube. E and Q change the layer. "
    "A digit builds a stack of that height."
)


ADD_AND_REMOVE: Mapping[str, tuple[Text, str]] = {
    "add": (Label("a cube", "Add"), "new"),
    "remove": (Label("a cube", "Remove"), "dash"),
}
"""Each tool has a label and an icon."""


class Remark(NamedTuple):
    """A remark says more about a place in a layer, in words and with a class for its square."""

    words: Text
    cls: str


def tool_switch(editor: Editor) -> Markup:
    return switch_between(ADD_AND_REMOVE, editor.tool)


def switch_between(
    tools: Mapping[str, tuple[Text, str]], chosen: str, cls: str = "tool-switch"
) -> Markup:
    buttons = (
        button("tool", label, symbol, data_tool=tool, aria_pressed=tool == chosen)
        for tool, (label, symbol) in tools.items()
    )
    return el("div.strip", buttons, cls=cls, role="group", aria_label=Message("What a tap does"))


def layer_stepper(down: Markup, name: Text, up: Markup) -> Markup:
    return el("div.stepper", down, el("strong", name), up)


def layer_editor(
    cubes: Cubes,
    box: Box,
    editor: Editor,
    remarks_on: Callable[[Cube], Sequence[Remark]] = lambda _place: (),
    keys: Text | None = None,
) -> Markup:
    """Draws the cursor's layer from above. A dot marks each place that has a cube under it."""
    floor, level = Size(box[0], box[1]), editor.level

    def square(cell: Cell) -> Markup:
        place = *cell, level
        cls = "filled" if place in cubes else "supported" if (*cell, level - 1) in cubes else None
        remarks = tuple(remarks_on(place))
        return _square(cell, content_in_words(cubes, place), remarks, cell == editor.cell, cls)

    stepper = layer_stepper(
        icon_button("layer-down", Message("Layer below"), "down", aria_disabled=level == 0),
        layer_name(level),
        icon_button("layer-up", Message("Layer above"), "up", aria_disabled=level == box[2] - 1),
    )
    return el(
        "div.layer-editor",
        stepper,
        el(
            "div.squared.layer.drawn",
            square_grid(floor, layer_name(level), square),
            el("p", FRONT_EDGE, aria_hidden=True),
            cls=numbers(n=max(floor)),
        ),
        el("p.note.layer-keys.for-keys", keys or _KEYS_IN_WORDS, id="layer-keys"),
        role="group",
        aria_label=Message("Layer by layer"),
        aria_describedby="layer-keys",
    )


@cached_per_language(2048)
def _square(
    cell: Cell, content: Text, remarks: tuple[Remark, ...], is_cursor: bool, cls: str | None
) -> Markup:
    if remarks:
        content = with_details([content, *(it.words for it in remarks)])
        cls = " ".join(filter(None, [cls, *(it.cls for it in remarks)]))
    return grid_square(cell, square_holding(cell, content), is_cursor, cls=cls)
