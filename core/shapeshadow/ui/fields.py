"""Draws the fields of forms. Each reports a change as an `Edit` of its name."""

from collections.abc import Container, Mapping

from shapeshadow.kit.vocabulary import Word
from shapeshadow.text import Text

from .icons import icon
from .markup import Attribute, Child, Markup, el
from .widgets import alert


def choices(field: str, legend: Text, options: Mapping[Word, Text], chosen: Word) -> Markup:
    """Draws radio buttons. `options` maps each value to its label."""
    radios = (
        _option(label, type="radio", name=field, value=value, checked=value == chosen)
        for value, label in options.items()
    )
    return el("fieldset.choices", el("legend", legend), el("div", radios))


def ticks(legend: Text, options: Mapping[str, Child], chosen: Container[str]) -> Markup:
    """Draws check boxes. `options` maps a name to its label, and its field is `tick-<name>`."""
    boxes = (
        _option(label, type="checkbox", name=f"tick-{name}", checked=name in chosen)
        for name, label in options.items()
    )
    return el("fieldset.choices.ticks", el("legend", legend), el("div", boxes))


def _option(label: Child, **attributes: Attribute) -> Markup:
    return el("label", el("input", **attributes), el("span", label))


def menu(field: str, label: Text, options: Mapping[Word, Text], chosen: Word) -> Markup:
    """Draws a drop-down list, for more options than `choices` has room for."""
    items = (
        el("option", title, value=value, selected=value == chosen)
        for value, title in options.items()
    )
    return el(
        "div.field",
        el("label", label, for_=f"{field}-field"),
        el("select", items, id=f"{field}-field", name=field),
    )


def switch(field: str, label: Text, note: Text, on: bool) -> Markup:
    return el(
        "label.switch",
        el("span", el("strong", label), el("small", note)),
        el("input", type="checkbox", role="switch", name=field, checked=on),
    )


def text_field(field: str, label: Text, value: str, note: Text, **attributes: Attribute) -> Markup:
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


def file_button(label: Text, **attributes: Attribute) -> Markup:
    """Its files come as an `Upload`, and so do any that are dropped on its screen."""
    picker = el("input.unseen", type="file", **attributes)
    return el("label.button", icon("download"), el("span", label), picker)


def rows_field(
    field: str, label: Text, value: str, note: Text, problem: Text | None, row_end: str = "/"
) -> Markup:
    """Draws a field for rows of numbers, above any problem. A pasted line break is `row_end`."""
    box = text_field(
        field, label, value, note, aria_invalid=problem is not None, data_row_end=row_end
    )
    return el("div", box, el("div.problem", alert(problem)))
