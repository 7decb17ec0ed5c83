"""Advice. It stays on show, at no further cost, until the player has acted on it or moved on."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from shapeshadow.text import Text

from .rules import Action
from .variables import Hint, State, Ui


class Hints(NamedTuple, Generic[State, Ui, Hint]):
    find: Callable[[State], Hint]
    """Asked only while the board can still be won."""
    actions: Callable[[State, Hint], Sequence[Action]]
    """What is left to do about a hint. Asking again plays these."""
    explain: Callable[[State, Hint], Text]
    point: Callable[[Ui, Hint], Ui] = lambda ui, _hint: ui
    """Bring what the hint is about into view."""
    veil: Callable[[Hint], Hint] | None = None
    """For hints in steps: the same hint, saying only where to look. That comes first."""
    outlasts: Callable[[Hint, Action], bool] = lambda _hint, _action: False
    """Whether the hint, as it is shown, is still true after an action. If not, it is withdrawn."""
