"""What is said, on screen and to a screen reader."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from shapeshadow.text import Plural, Text

from .rules import Action
from .variables import State


class Wording(NamedTuple, Generic[State]):
    how_to_play: tuple[Text, ...]
    prompt: Callable[[State], Text]
    """What to do next, in a sentence."""
    narrate: Callable[[State, Action, State], Text]
    """What changed from one state to the next, or why nothing did. An undo swaps the two."""
    describe: Callable[[State], Text]
    """The whole board in words: enough to play by ear."""
    verdict: Callable[[State], Text]
    """The result card's sentence."""
    name_move: Callable[[State, Action, State], Text] | None = None
    """How to make a move of the best route, where `narrate` tells only what came of it."""


def against_par(moves: int, par: int) -> Text:
    return Plural("{count} move, par {par}.", "{count} moves, par {par}.", moves, par=par)
