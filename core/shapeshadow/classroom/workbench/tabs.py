"""Draws the workbench's three tabs. The net has a page of its own, so its tab is a link."""

from shapeshadow.text import Label, Message
from shapeshadow.ui.fields import choices
from shapeshadow.ui.markup import Markup, el

_TABS = {
    "solid": Label("verb; a short tab", "Build"),
    "views": Label("a short tab, for solving", "From views"),
}
_ROUTES = {"solid": "#/workbench", "views": "#/workbench/views"}
_NET = Label("a short tab, for the net of a cube", "Net")


def tabs_on(source: str) -> Markup:
    return el(
        "div.tabs",
        choices("source", Message("Start from"), _TABS, source),
        el("a", _NET, href="#/net"),
    )


def tabs_beside_net() -> Markup:
    others = (el("a", title, href=_ROUTES[source]) for source, title in _TABS.items())
    return el("div.tabs", others, el("strong", _NET, aria_current="page"))
