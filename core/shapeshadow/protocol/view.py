"""What is drawn on screen."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from shapeshadow.ui.markup import Markup

from .variables import Hint, State, Ui


class Scene(NamedTuple, Generic[State, Ui, Hint]):
    """All that a view may show."""

    state: State
    ui: Ui
    before: State
    """The state before the last move, for animating it."""
    hint: Hint | None = None
    is_replay: bool = False
    """Whether the moves are the best route's, and not the player's."""


class View(NamedTuple, Generic[State, Ui, Hint]):
    cover: Callable[[], Markup]
    """The picture on the game's card."""
    board: Callable[[Scene[State, Ui, Hint]], Markup]
    tools: Callable[[Scene[State, Ui, Hint]], Sequence[Markup]] = lambda _scene: ()
    """The game's own buttons."""
