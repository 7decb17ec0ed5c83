"""Both sliding games give these tips, each in its own artwork."""

from shapeshadow.kit.grid import Size
from shapeshadow.protocol import Tip
from shapeshadow.text import Message
from shapeshadow.ui.markup import el

from .maze import Maze
from .view import Art, sketch
from .words import Phrases

_SIZE = Size(3, 3)
_OPEN = Maze(_SIZE, frozenset(_SIZE.cells()), (1, 1), frozenset({(0, 0), (2, 2)}))
_T = Maze(_SIZE, frozenset({(0, 0), (0, 1), (0, 2), (1, 1), (2, 1)}), (1, 1), frozenset({(2, 1)}))
"""From either end of the T's bar, no slide stops above its stem."""


def steering(art: Art) -> Tip:
    words = Message(
        "Swipe, press an arrow key or use the arrows on screen. Pushing against a wall is free."
    )
    ways = el("path.ways", d="M25 13l5-5 5 5M47 25l5 5-5 5M25 47l5 5 5-5M13 25l-5 5 5 5")
    return Tip(words, sketch(art, _OPEN, (), ways))


def trap(phrases: Phrases, art: Art) -> Tip:
    return Tip(phrases.trap, sketch(art, _T, ("up", "left")))
