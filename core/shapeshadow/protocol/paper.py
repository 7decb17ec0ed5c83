"""What is printed on a worksheet."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from shapeshadow.text import Text
from shapeshadow.ui.ink import Diagram

from .variables import State


class Paper(NamedTuple, Generic[State]):
    instructions: Callable[[State], tuple[Text, ...]]
    """A line or two for the top of a page of such boards."""
    question: Callable[[State], Diagram]
    answer: Callable[[State], Diagram]
