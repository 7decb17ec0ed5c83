"""The paints that a cube can have. Each has a letter, with which solids are written down."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.text import Label, Text

from .cubes import Cube
from .draw.stencil import Colour

Paint: TypeAlias = Literal["k", "s", "c", "w", "r", "o", "y", "g", "t", "b", "v", "p"]
Painting: TypeAlias = Mapping[Cube, Paint]

UNPAINTED: Painting = {}


class Pot(NamedTuple):
    name: Text
    colour: Colour


def _pot(name: Text, token: str, rgb: str) -> Pot:
    return Pot(name, Colour(f"painted paint-{token}", rgb))


PAINTS: dict[Paint, Pot] = {
    "k": _pot(Label("a paint", "Black"), "coal", "#38384f"),
    "s": _pot(Label("a paint", "Grey"), "slate", "#9aa0b8"),
    "c": _pot(Label("a paint", "White"), "cream", "#fff6e0"),
    "w": _pot(Label("a paint", "Brown"), "wood", "#b9824f"),
    "r": _pot(Label("a paint", "Red"), "cherry", "#e8503f"),
    "o": _pot(Label("a paint", "Orange"), "orange", "#f7963e"),
    "y": _pot(Label("a paint", "Yellow"), "gold", "#f6bd45"),
    "g": _pot(Label("a paint", "Green"), "grass", "#6fbf55"),
    "t": _pot(Label("a paint", "Teal"), "teal", "#35b5a2"),
    "b": _pot(Label("a paint", "Blue"), "sky", "#62aeee"),
    "v": _pot(Label("a paint", "Purple"), "violet", "#a08cf0"),
    "p": _pot(Label("a paint", "Pink"), "rose", "#f29bc1"),
}
"""Links number the paints in this order, so it never changes."""
