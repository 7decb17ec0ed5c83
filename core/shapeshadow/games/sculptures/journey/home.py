"""In the first chapter, the squares of light are enough."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

HOME = Chapter(
    "light",
    Label("a chapter of Sculptures", "At home"),
    Message("Let the light through"),
    (
        Sculpture(
            "chair",
            Label("a sculpture", "Chair"),
            """
            ... ... www
            ... ... w.w
            rrr rrr www
            w.w ... w.w
            w.w ... w.w
            """,
        ),
    ),
)
