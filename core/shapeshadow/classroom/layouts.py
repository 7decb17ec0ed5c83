"""Draws the fields that choose how the three views are laid out, and the style of figures."""

from shapeshadow.solids.layouts import chosen_layout
from shapeshadow.solids.styles import STYLES, chosen_style
from shapeshadow.solids.words import LAYOUT_NAMES, LINES_NAMES, PICTURE_NAMES
from shapeshadow.text import Label, Message
from shapeshadow.ui.fields import menu
from shapeshadow.ui.markup import Markup, fragment

_STYLE_NAMES = {
    slug: Label(
        "a kind of picture, and of lines",
        "{picture} · {lines}",
        picture=PICTURE_NAMES[style.picture],
        lines=LINES_NAMES[style.lines],
    )
    for slug, style in STYLES.items()
}


def layout_fields(layout_slug: str, style_slug: str) -> Markup:
    layout, style = chosen_layout(layout_slug), chosen_style(style_slug)
    return fragment(
        menu("layout", Message("Layout of the views"), LAYOUT_NAMES, layout.slug),
        menu("style", Message("Style of figures"), _STYLE_NAMES, style.slug),
    )
