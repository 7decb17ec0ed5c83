"""In the third chapter, each sculpture has a hollow that no light shows."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter

KITCHEN = Chapter(
    "hollows",
    Label("a chapter of Sculptures", "The kitchen"),
    Message("Reach into hollows"),
    (),
)
