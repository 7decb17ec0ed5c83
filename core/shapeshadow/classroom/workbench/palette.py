"""Draws the palette, in which the paint in hand has a tick, and its name beside the swatches."""

from shapeshadow.solids.paints import PAINTS, Paint
from shapeshadow.text import Label, cached_per_language
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el

from .brush import SWATCHES, paint_name


@cached_per_language(2)
def draw_palette(in_hand: Paint | None) -> Markup:
    def swatch(value: str, paint: Paint | None) -> Markup:
        name, is_in_hand = paint_name(paint), paint == in_hand
        return el(
            "label",
            el(
                "input",
                type="radio",
                name="paint",
                value=value,
                checked=is_in_hand,
                aria_label=name,
            ),
            el(
                "span", icon("tick") if is_in_hand else None, cls=paint and PAINTS[paint].colour.cls
            ),
            title=name,
        )

    return el(
        "div.palette",
        (swatch(value, paint) for value, paint in SWATCHES.items()),
        el("strong", paint_name(in_hand), aria_hidden=True),
        role="radiogroup",
        aria_label=Label("noun; the colours to choose from", "Paint"),
    )
