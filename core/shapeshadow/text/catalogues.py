"""The languages that ship. The build compiles `locales/*.po` into `compiled.py`, beside this.

That holds the English once, where `.mo` files would each repeat it, and then each language as a
list in the same order. A language is unpacked only when it is first spoken.
"""

from collections.abc import Callable
from functools import cached_property
from gettext import NullTranslations, c2py
from importlib import import_module
from types import ModuleType

from .language import ENGLISH, Language

BETWEEN_MESSAGES, BETWEEN_FORMS, AFTER_CONTEXT = "\0", "\1", "\4"


class Catalogue(NullTranslations):
    def __init__(self, english: bytes, plural_rule: str, translated: bytes) -> None:
        super().__init__()
        self._english, self._plural_rule, self._translated = english, plural_rule, translated

    def gettext(self, message: str) -> str:
        return self._messages.get(message) or message

    def pgettext(self, context: str, message: str) -> str:
        return self._messages.get(context + AFTER_CONTEXT + message) or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if forms := self._messages.get(msgid1 + BETWEEN_FORMS + msgid2):
            return forms.split(BETWEEN_FORMS)[self._form_for(n)]
        return super().ngettext(msgid1, msgid2, n)

    @cached_property
    def _messages(self) -> dict[str, str]:
        lists = (
            packed.decode().split(BETWEEN_MESSAGES) for packed in (self._english, self._translated)
        )
        return dict(zip(*lists, strict=True))

    @cached_property
    def _form_for(self) -> Callable[[int], int]:
        return c2py(self._plural_rule)


try:
    COMPILED: ModuleType | None = import_module("shapeshadow.text.compiled")
except ModuleNotFoundError:
    COMPILED = None  # The checkout was never built.


def _translations() -> list[Language]:
    if COMPILED is None:
        return []
    return [
        Language(code, Catalogue(COMPILED.ENGLISH, *translation))
        for code, translation in COMPILED.TRANSLATIONS.items()
    ]


LANGUAGES = (ENGLISH, *_translations())


def closest_language(code: str) -> Language | None:
    """Finds German for "de_AT", or Simplified Chinese for "zh"."""
    wanted = code.strip().lower().replace("_", "-")
    exact = (each for each in LANGUAGES if each.code.lower() == wanted)
    related = (each for each in LANGUAGES if each.code.split("-")[0] == wanted.split("-")[0])
    return next(exact, None) or next(related, None)
