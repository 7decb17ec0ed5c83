"""What a player's input means."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from shapeshadow.text import Text

from .inputs import Input
from .rules import Action
from .variables import State, Ui


class Reply(NamedTuple, Generic[Ui]):
    """The answer of a game or a page to one input."""

    ui: Ui
    actions: tuple[Action, ...] = ()
    say: Text | None = None
    """Said in place of what the actions did."""
    focus: str = ""
    """A CSS selector. A game needs none: the focus follows its `data-cursor`."""


class KeyHelp(NamedTuple):
    """A line of the keyboard guide. A key is a name such as "Enter", or letters such as "WASD"."""

    keys: tuple[str, ...]
    does: Text


class Controls(NamedTuple, Generic[State, Ui]):
    first_ui: Ui
    """A named tuple of whole numbers, text and booleans, so that the shell can save it."""
    reply: Callable[[State, Ui, Input], Reply[Ui]]
    keys: Callable[[State], Sequence[KeyHelp]]
    settle: Callable[[State, Ui], Ui] = lambda _state, ui: ui
    """The nearest UI state that makes sense on a board, whatever a save held."""


class NoUi(NamedTuple):
    """For a game with no cursor and nothing in hand."""
