"""The three types that each game chooses for itself."""

from typing import TypeVar

State = TypeVar("State")
"""A position in play, frozen. A board is simply its unplayed state."""

Ui = TypeVar("Ui")
"""Where the player's attention is, such as a cursor. It is no part of the rules or of undo."""

Hint = TypeVar("Hint")
"""A piece of advice, as data."""
