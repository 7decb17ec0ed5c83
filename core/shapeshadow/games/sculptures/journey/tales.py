"""In the sixth chapter, a layer's rows must be played against its columns."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter

TALES = Chapter(
    "layers",
    Label("a chapter of Sculptures", "Tall tales"),
    Message("Play rows against columns"),
    (),
)
