"""Draws the row of buttons that peels layers off, and that turns to the flat layer and back."""

from shapeshadow.solids.directions import View
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.turntable.layer_editor import layer_stepper
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, icon_button

_SIDES: dict[View, Text] = {
    "front": Label("where layers are peeled from", "From front"),
    "side": Label("where layers are peeled from", "From side"),
    "top": Label("where layers are peeled from", "From top"),
}
_TO_FLAT = Label("one layer, seen square on", "Flat"), "plan"
_TO_BLOCK = Label("the whole block, seen from a corner", "Block"), "cube"


@cached_per_language(16)
def peeling_row(view: View, peeled: int, layers: int, is_flat: bool) -> Markup:
    fewer, more = Message("Put a layer back"), Message("Peel a layer off")
    return el(
        "div.peeling",
        button("peel-side", _SIDES[view], "layers", cls="quiet", data_repeats=True),
        layer_stepper(
            icon_button("layer-up", fewer, "dash", aria_disabled=peeled == 0),
            Label("how many layers are off", "Peeled: {number}", number=peeled),
            icon_button("layer-down", more, "new", aria_disabled=peeled == layers - 1),
        ),
        button("flip", *(_TO_BLOCK if is_flat else _TO_FLAT), cls="quiet"),
        cls="is-peeled" if peeled else None,
        role="group",
        aria_label=Label("a group of buttons", "Peeling"),
    )
