"""Builds elements. All HTML and SVG is made here, so text is always escaped."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from shapeshadow.text import Text


class Markup(str):
    """Markup is text that is already safe to put in a page."""

    __slots__ = ()


Child: TypeAlias = "Text | str | int | Iterable[Child] | None"
Attribute: TypeAlias = Text | str | float | bool | None

_VOID_TAGS = frozenset({"br", "input", "link", "meta"})
_WORDS = (str, Text)


def el(selector: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """Builds an element, as in `el("p.note", text, data_step=2)`.

    `None` and `False` leave a child or an attribute out, except that ARIA states spell out
    "true" and "false". `cls` adds classes to those in the selector.
    """
    tag, classes = _split_selector(selector)
    if more := attributes.pop("cls", None):
        classes = f"{classes} {_escape(str(more))}".lstrip()
    opening = f'<{tag} class="{classes}"' if classes else f"<{tag}"
    for key, value in attributes.items():
        if value is None:
            continue
        name = _attribute_name(key)
        if isinstance(value, _WORDS):
            opening += f' {name}="{_escape(str(value))}"'
        elif value is not True and value is not False:
            opening += f' {name}="{round(value, 2)}"'
        elif name.startswith("aria-"):
            opening += f' {name}="{"true" if value else "false"}"'
        elif value:
            opening += f" {name}"
    if tag in _VOID_TAGS:
        return Markup(f"{opening}>")
    parts = [opening, ">"]
    _render(children, parts)
    parts.append(f"</{tag}>")
    return Markup("".join(parts))


def fragment(*children: Child) -> Markup:
    parts: list[str] = []
    _render(children, parts)
    return Markup("".join(parts))


def svg(
    view_box: str, *children: Child, label: Text | None = None, **attributes: Attribute
) -> Markup:
    """Makes a picture. Without a label it is decoration, which screen readers skip."""
    if label:
        return el("svg", *children, **attributes, viewBox=view_box, role="img", aria_label=label)
    return el("svg", *children, **attributes, viewBox=view_box, aria_hidden=True)


def numbers(**values: int) -> str:
    """Names the classes that set CSS variables: `numbers(x=3)` gives an element `--x: 3`.

    They stand in for `style` attributes, and `web/styles/value-classes.js` lists them.
    """
    return " ".join(f"{name}-{value}" for name, value in values.items())


def _render(children: Iterable[Child], parts: list[str]) -> None:
    """All the parts go into one list, because each join copies what may be megabytes."""
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif isinstance(child, _WORDS):
            parts.append(_escape(str(child)))
        elif child is None or child is False:
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _render(child, parts)


def _escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


@cache
def _split_selector(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag, " ".join(classes)


@cache
def _attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")
