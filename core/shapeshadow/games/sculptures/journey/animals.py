"""In the fifth chapter, so much is covered that the steps make long chains."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter

ANIMALS = Chapter(
    "chains",
    Label("a chapter of Sculptures", "Animals"),
    Message("One line leads to the next"),
    (),
)
