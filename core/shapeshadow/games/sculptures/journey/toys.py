"""In the second chapter, the counts are needed too."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter

TOYS = Chapter(
    "counts",
    Label("a chapter of Sculptures", "The toy box"),
    Message("Count along each line"),
    (),
)
