"""How a textbook draws a solid, and which lines it draws in a view."""

from collections.abc import Container
from typing import Literal, NamedTuple, TypeAlias, get_args

from shapeshadow.text.language import language_in_use

from .directions import Corner, Side, front_corner

PictureKind: TypeAlias = Literal["isometric", "oblique"]
"""An oblique picture has one side square on."""
LineStyle: TypeAlias = Literal["grid", "outline", "hidden"]
"""A view has every grid line, or its outline and steps, or those and its hidden edges."""
Finish: TypeAlias = Literal["cubes", "block", "loose"]
"""A solid is drawn as cubes on its ground, as one block there, or as loose cubes with no ground."""

PICTURES: tuple[PictureKind, ...] = get_args(PictureKind)
LINES: tuple[LineStyle, ...] = get_args(LineStyle)

_WORD_FOR = {"oblique": "oblique", "outline": "outline", "hidden": "dashed"}
"""A link has these words. It says "dashed", because "hidden" in a link hides its answer."""
STYLE_WORDS = frozenset(_WORD_FOR.values())


class Style(NamedTuple):
    picture: PictureKind
    lines: LineStyle

    @property
    def slug(self) -> str:
        return f"{self.picture}-{self.lines}"

    @property
    def words(self) -> list[str]:
        """A link names only what differs from the plain style."""
        return [_WORD_FOR[part] for part in self if part in _WORD_FOR]


STYLES = {f"{picture}-{lines}": Style(picture, lines) for picture in PICTURES for lines in LINES}
STYLES_IN_CODE_ORDER = tuple(STYLES.values())
"""Printed codes and links hold a style's place here, so a new one must come last."""
PLAIN = STYLES["isometric-grid"]
"""A link that names no style has this one."""

_USUAL_IN_LANGUAGE = {
    "en": STYLES["isometric-outline"],
    "zh-CN": STYLES["oblique-grid"],
    "de": STYLES["oblique-grid"],
    "fr": STYLES["oblique-grid"],
}


def chosen_style(slug: str) -> Style:
    """Finds the style with this slug. With no slug, the language's schools decide."""
    if not slug:
        return _USUAL_IN_LANGUAGE.get(language_in_use().code, PLAIN)
    return STYLES.get(slug, PLAIN)


def style_of(words: Container[str]) -> Style:
    """Reads the style from among the words of a link."""
    named = [part for part, word in _WORD_FOR.items() if word in words]
    return Style(
        picture=next((part for part in named if part in PICTURES), PLAIN.picture),
        lines=next((part for part in named if part in LINES), PLAIN.lines),
    )


def usual_corner(picture: PictureKind, side_from: Side) -> Corner:
    """Textbooks slant an oblique picture to the right, whichever side view they use."""
    return "front-right" if picture == "oblique" else front_corner(side_from)
