"""Reads the arguments of the public functions, and says what is wrong with a bad one."""

from collections.abc import Collection
from types import UnionType

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import slug
from shapeshadow.kit.vocabulary import Word, is_one_of
from shapeshadow.solids.layouts import Layout, chosen_layout, read_layout
from shapeshadow.solids.reading.stack_views import read_side
from shapeshadow.solids.styles import LINES, PICTURES, Style, chosen_style
from shapeshadow.text import ENGLISH, Language, Message, one_of, speaking


def find_layout(layout: str | None, side_from: str | None, language: Language = ENGLISH) -> Layout:
    """With no layout named, the language's schools decide."""
    check_types(str | None, layout=layout, side_from=side_from)
    with speaking(language):
        usual = chosen_layout("")
    chosen = usual if layout is None else read_layout(layout)
    return chosen if side_from is None else chosen._replace(side_from=read_side(side_from))


def find_style(picture: str | None, lines: str, language: Language = ENGLISH) -> Style:
    """With no picture named, the language's schools decide."""
    with speaking(language):
        picture = chosen_style("").picture if picture is None else picture
    return Style(find_choice("picture", picture, PICTURES), find_choice("lines", lines, LINES))


def find_choice(name: str, value: str, choices: Collection[Word]) -> Word:
    check_types(str, **{name: value})
    if is_one_of(word := slug(value), choices):
        return word
    raise PuzzleError(f"The {name} should be {one_of(choices)}, not {quoted(value)}.")


def check_types(wanted: type | UnionType, **arguments: object) -> None:
    for name, value in arguments.items():
        if not isinstance(value, wanted):
            raise PuzzleError(
                Message(
                    "{name} should be of type {wanted}, not {found}.",
                    name=quoted(name),
                    wanted=quoted(getattr(wanted, "__name__", wanted)),
                    found=quoted(type(value).__name__),
                )
            )
