"""Controls that look and behave alike wherever they appear."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from shapeshadow.kit.grid import Cell, Size

from .icons import icon
from .markup import Attribute, Child, Markup, el, numbers

BOARD_KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Backspace"
"""For `data-keys`: the keys whose usual job, such as scrolling, a board takes over."""


@lru_cache(maxsize=128)
def button(command: str, label: str, symbol: str = "", **attributes: Attribute) -> Markup:
    return el(
        "button.button",
        icon(symbol) if symbol else None,
        el("span", label),
        type="button",
        data_command=command,
        **attributes,
    )


def icon_button(command: str, label: str, symbol: str, cls: str = "") -> Markup:
    return button(command, label, symbol, cls=f"icon-only {cls}".strip(), title=label)


def link_button(route: str, label: str, symbol: str = "", **attributes: Attribute) -> Markup:
    return el(
        "a.button", icon(symbol) if symbol else None, el("span", label), href=route, **attributes
    )


def unseen(*children: Child) -> Markup:
    """Words for screen readers alone."""
    return el("span.unseen", *children)


def alert(message: str) -> Markup | None:
    return el("p.alert", message, role="alert") if message else None


def square_grid(size: Size, label: str, square: Callable[[Cell], Markup], cls: str) -> Markup:
    rows = (
        el("div", [square((row, column)) for column in range(size.columns)], role="row")
        for row in range(size.rows)
    )
    return el(
        "div.squares",
        rows,
        cls=f"{cls} {numbers(rows=size.rows, cols=size.columns)}",
        role="grid",
        aria_label=label,
    )


def grid_square(
    cell: Cell, label: str, is_cursor: bool, *children: Child, **attributes: Attribute
) -> Markup:
    """A square that takes focus itself: a button inside it would make NVDA keep the arrows."""
    return el(
        "div.square",
        *children,
        role="gridcell",
        tabindex=0 if is_cursor else -1,
        aria_label=label,
        data_cell=f"{cell[0]},{cell[1]}",
        data_press=True,
        data_cursor=is_cursor,
        **attributes,
    )


def choices(field: str, legend: str, options: Mapping[str, str], chosen: str) -> Markup:
    """Radio buttons. `options` maps each value to its label."""
    radios = (
        el(
            "label",
            el("input", type="radio", name=field, value=value, checked=value == chosen),
            el("span", label),
        )
        for value, label in options.items()
    )
    return el("fieldset.choices", el("legend", legend), el("div", radios))


def switch(field: str, label: str, note: str, on: bool) -> Markup:
    return el(
        "label.switch",
        el("span", el("strong", label), el("small", note)),
        el("input", type="checkbox", role="switch", name=field, checked=on),
    )


def text_field(field: str, label: str, value: str, note: str, **attributes: Attribute) -> Markup:
    box = el(
        "input",
        id=f"{field}-field",
        type="text",
        name=field,
        value=value,
        autocomplete="off",
        spellcheck="false",
        aria_describedby=f"{field}-note",
        **attributes,
    )
    caption = el("label", label, for_=f"{field}-field")
    return el("div.field", caption, box, el("small", note, id=f"{field}-note"))


def figures(pairs: Iterable[tuple[str, str]]) -> Markup:
    return el("dl.figures", (el("div", el("dt", name), el("dd", value)) for name, value in pairs))
