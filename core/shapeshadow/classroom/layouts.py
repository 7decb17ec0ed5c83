"""A layout and a style are chosen in Settings. A link or a set may have its own."""

from shapeshadow.protocol import Services
from shapeshadow.solids.layouts import Layout, chosen_layout
from shapeshadow.solids.styles import STYLES, Style, chosen_style
from shapeshadow.solids.words import LAYOUT_NAMES, LINES_NAMES, PICTURE_NAMES
from shapeshadow.text import Label, Message
from shapeshadow.ui.fields import menu
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button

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


def look_in_settings(services: Services) -> tuple[Layout, Style]:
    layout_slug, style_slug = services.look
    return chosen_layout(layout_slug), chosen_style(style_slug)


def offer_to_match(layout: Layout, style: Style, services: Services) -> Markup | None:
    """Names what differs from Settings, beside a button with the command `match-settings`."""
    usual_layout, usual_style = look_in_settings(services)
    if (layout, style) == (usual_layout, usual_style):
        return None
    return el(
        "div.own-look",
        el(
            "p.note",
            el("strong", Message("This has its own look")),
            el("span", LAYOUT_NAMES[layout.slug]) if layout != usual_layout else None,
            el("span", _STYLE_NAMES[style.slug]) if style != usual_style else None,
        ),
        button("match-settings", Message("Match Settings")),
    )
