"""In the fourth chapter, some squares are covered."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter

TRAVEL = Chapter(
    "covers",
    Label("a chapter of Sculptures", "On the move"),
    Message("Some squares are covered"),
    (),
)
