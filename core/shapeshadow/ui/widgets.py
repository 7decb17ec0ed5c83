"""These controls look and behave alike wherever they appear."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from shapeshadow.kit.grid import Cell, Size, counted_from_1
from shapeshadow.text import Message, Text, cached_per_language

from .icons import icon
from .lasting import lasting
from .markup import Attribute, Child, Markup, el, numbers

BOARD_KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Backspace"
"""A board lists these in `data-keys`, to take over their usual jobs, such as scrolling."""

CURSOR = "[data-cursor]"

_STEPS = {
    *("undo", "redo", "digit", "erase", "lower", "slide", "turn", "turn-left", "turn-right"),
    *("layer-up", "layer-down", "resize", "grow", "earlier-month", "later-month"),
}
"""Each fast press of these commands counts. On any other button, a double click acts once."""


@cached_per_language(128)
def button(command: str, label: Text, symbol: str = "", **attributes: Attribute) -> Markup:
    return el(
        "button.button",
        icon(symbol) if symbol else None,
        el("span", label),
        type=attributes.pop("type", "button"),
        data_command=command,
        data_repeats=attributes.pop("data_repeats", command in _STEPS),
        **attributes,
    )


def submit_button(command: str, label: Text, symbol: str = "", **attributes: Attribute) -> Markup:
    """Enter in a field presses the first of these in its form."""
    return button(command, label, symbol, type="submit", **attributes)


def icon_button(
    command: str, label: Text, symbol: str, cls: str = "", **attributes: Attribute
) -> Markup:
    return button(command, label, symbol, cls=f"icon-only {cls}".strip(), title=label, **attributes)


def link_button(route: str, label: Text, symbol: str = "", **attributes: Attribute) -> Markup:
    return el(
        "a.button", icon(symbol) if symbol else None, el("span", label), href=route, **attributes
    )


def icon_link(route: str, label: Text, symbol: str) -> Markup:
    return link_button(route, label, symbol, cls="icon-only", title=label)


def link_card(route: str, symbol: str, title: Text, note: Text, cls: str | None = None) -> Markup:
    """Draws an item for a `ul.link-cards`."""
    words = el("span", el("strong", title), el("small", note))
    return el("li", el("a", icon(symbol), words, href=route), cls=cls)


def unseen(*children: Child) -> Markup:
    """Holds words that only a screen reader gives."""
    return el("span.unseen", *children)


def alert(problem: Text | None) -> Markup | None:
    return el("p.alert", problem, role="alert") if problem else None


def figures(pairs: Iterable[tuple[Text, Text]]) -> Markup:
    return el("dl.figures", (el("div", el("dt", name), el("dd", value)) for name, value in pairs))


def square_grid(size: Size, label: Text, square: Callable[[Cell], Markup], cls: str = "") -> Markup:
    rows = (
        _row(*[square((row, column)) for column in range(size.columns)]) for row in range(size.rows)
    )
    return el(
        "div.squares",
        rows,
        cls=f"{cls} {numbers(rows=size.rows, cols=size.columns)}",
        role="grid",
        aria_label=label,
    )


@lru_cache(maxsize=32)
def _row(*squares: Markup) -> Markup:
    return lasting(el("div", squares, role="row"))


def square_holding(cell: Cell, content: Text) -> Text:
    return Message("Row {row}, column {column}: {content}", content=content, **counted_from_1(cell))


def grid_square(
    cell: Cell, label: Text, is_cursor: bool, *children: Child, **attributes: Attribute
) -> Markup:
    """Draws a square that takes focus itself, as a button in it would make NVDA keep the arrows."""
    return el(
        "div.square",
        *children,
        role="gridcell",
        tabindex=attributes.pop("tabindex", 0 if is_cursor else -1),
        aria_label=label,
        data_cell=f"{cell[0]},{cell[1]}",
        data_press=True,
        data_cursor=is_cursor,
        **attributes,
    )
