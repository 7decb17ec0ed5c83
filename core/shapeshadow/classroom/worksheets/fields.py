"""Draws the fields that every page for printing has."""

from shapeshadow.text import Label, Message, Text, Verbatim
from shapeshadow.text.regions import PaperSize
from shapeshadow.ui.fields import choices
from shapeshadow.ui.markup import Markup, fragment
from shapeshadow.ui.widgets import button

from .printing import MOST_VERSIONS

VERSIONS = {str(number): Verbatim(number) for number in range(1, MOST_VERSIONS + 1)}

_PAPER_NAMES: dict[PaperSize, Text] = {
    "a4": Label("paper size", "A4"),
    "letter": Label("paper size", "Letter"),
}


def paper_fields(versions: int, paper: PaperSize) -> Markup:
    return fragment(
        choices("versions", Message("Different versions"), VERSIONS, str(versions)),
        choices("paper", Message("Paper"), _PAPER_NAMES, paper),
    )


def print_button(is_ready: bool) -> Markup:
    return button("print", Message("Print"), "print", cls="primary", disabled=not is_ready)
