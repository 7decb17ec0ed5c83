"""How a textbook draws a solid, and which lines it draws in a view."""

from collections.abc import Container
from typing import NamedTuple

from shapeshadow.text.language import language_in_use

PICTURES = ("isometric", "oblique")
LINES = ("grid", "outline", "hidden")
CORNERS = ("front-left", "front-right", "back-right", "back-left")

_WORD_FOR = {"oblique": "oblique", "outline": "outline", "hidden": "dashed"}
"""A link has these words. It cannot say "hidden" here, because that hides its answer."""
STYLE_WORDS = frozenset(_WORD_FOR.values())


class Style(NamedTuple):
    picture: str
    """It is `isometric`, or `oblique` with one side square on."""
    lines: str
    """A view has every `grid` line, its `outline` and steps, or those and its `hidden` edges."""

    @property
    def slug(self) -> str:
        return f"{self.picture}-{self.lines}"

    @property
    def words(self) -> list[str]:
        """A link names only what differs from the plain style."""
        return [_WORD_FOR[part] for part in self if part in _WORD_FOR]


STYLES = {f"{picture}-{lines}": Style(picture, lines) for picture in PICTURES for lines in LINES}
STYLES_IN_CODE_ORDER = tuple(STYLES.values())
"""Printed codes and links depend on this order."""
PLAIN = STYLES["isometric-grid"]
"""A link that names no style has this one, and so do settings from before there were styles."""

_USUAL_IN_LANGUAGE = {
    "en": STYLES["isometric-outline"],
    "zh-CN": STYLES["oblique-grid"],
    "de": STYLES["oblique-grid"],
    "fr": STYLES["oblique-grid"],
}


def chosen_style(name: str) -> Style:
    """Finds the style that the settings name. With no name, the language's schools decide."""
    if not name:
        return _USUAL_IN_LANGUAGE.get(language_in_use().code, PLAIN)
    return STYLES.get(name, PLAIN)


def style_of(words: Container[str]) -> Style:
    """Reads the style from among the words of a link."""
    named = [part for part, word in _WORD_FOR.items() if word in words]
    return Style(
        picture=next((part for part in named if part in PICTURES), PLAIN.picture),
        lines=next((part for part in named if part in LINES), PLAIN.lines),
    )


def usual_corner(picture: str, side_from: str) -> str:
    """Textbooks slant an oblique picture to the right, whichever side view they use."""
    return "front-right" if picture == "oblique" else f"front-{side_from}"
