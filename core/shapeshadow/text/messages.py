"""A message holds its English and its values, and is put into words only by `str`.

The build collects the English of every `Message`, `Plural` and `Label` for the translators, so it
must be a literal. Write whole sentences, with named placeholders.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from .language import Language, language_in_use

Value: TypeAlias = "int | str | Text"
"""A value is a number, a string that no language changes (such as an ID), or other text."""

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


class Text:
    """Anything that can be put into words."""

    def on_screen(self) -> "Text":
        """Leaves out the parts that are only for screen readers."""
        return self


class Message(Text):
    def __init__(self, english: str, /, **values: Value) -> None:
        self.english = english
        self.values: Mapping[str, Value] = values

    def __str__(self) -> str:
        if not self.values:
            return self._template()
        written = {name: _write(value) for name, value in self.values.items()}
        return self._template().format_map(written)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.english)

    def __repr__(self) -> str:
        return f"Message({self.english!r}, {self.values!r})"

    def _template(self) -> str:
        return language_in_use().catalogue.gettext(self.english)


class Plural(Message):
    """A message whose form depends on `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **values: Value) -> None:
        super().__init__(one, count=count, **values)
        self._many, self._count = many, count

    def _template(self) -> str:
        return language_in_use().catalogue.ngettext(self.english, self._many, self._count)


class Label(Message):
    """A word or two, with a context that tells a translator which meaning is meant."""

    def __init__(self, context: str, english: str, /, **values: Value) -> None:
        super().__init__(english, **values)
        self._context = context

    def _template(self) -> str:
        return language_in_use().catalogue.pgettext(self._context, self.english)


class FromCldr(Label):
    """A date, a list or the like, which `tools/cldr.py` translates, so no translator sees it."""

    CONTEXT = "CLDR"

    def __init__(self, english: str, /, **values: Value) -> None:
        super().__init__(self.CONTEXT, english, **values)


@dataclass(frozen=True)
class Verbatim(Text):
    """Text that needs no translation, such as a figure, an ID or a key's letter."""

    value: int | str

    def __str__(self) -> str:
        return _write(self.value)


class Spoken(Text):
    """Text that only a screen reader gets, because the board already shows the same thing."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def __str__(self) -> str:
        return str(self._text)

    def on_screen(self) -> Text:
        return Sentences()


class Remembered(Text):
    """Text that is long and often said, and so is put into words once for each language in turn."""

    def __init__(self, text: Text) -> None:
        self._text, self._hash = text, hash(text)
        self._last: tuple[Language, str] | None = None

    def __str__(self) -> str:
        if self._last is None or self._last[0] is not language_in_use():
            self._last = language_in_use(), str(self._text)
        return self._last[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Remembered) and self._text == other._text

    def __hash__(self) -> int:
        return self._hash

    def on_screen(self) -> Text:
        return self._text.on_screen()


class Sentences(Text):
    """Several texts, said one after another. A part that is `None` is left out."""

    def __init__(self, *parts: Text | None) -> None:
        self._parts = [part for part in parts if part is not None]

    def __str__(self) -> str:
        written = [words for part in self._parts if (words := str(part))]
        return reduce(_follow, written) if written else ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentences) and self._parts == other._parts

    def __hash__(self) -> int:
        return hash(tuple(self._parts))

    def on_screen(self) -> Text:
        return Sentences(*(part.on_screen() for part in self._parts))


def _follow(first: str, second: str) -> str:
    return str(Label("two sentences", "{first} {second}", first=first, second=second))


def _write(value: Value) -> str:
    if isinstance(value, Text):
        return str(value)
    if isinstance(value, int) and value >= 1000:
        return f"{value:,}".replace(",", str(FromCldr(",")))
    # A name in Arabic or Hebrew would otherwise pull the number beside it to its other side.
    if isinstance(value, str) and not value.isascii() and _RIGHT_TO_LEFT.search(value):
        return f"{_ISOLATE}{value}{_END_ISOLATE}"
    return str(value)


def without_isolates(words: object) -> str:
    """Takes out the unseen marks around right-to-left names, for words that are kept or cut."""
    return re.sub("[\u2066-\u2069]", "", str(words))
