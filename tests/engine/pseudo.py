"""A made-up language, a third longer than English and with no ASCII letter in it."""

import html
import re
from functools import cache

from babel.messages.catalog import Catalog

from shapeshadow.text.messages import FromCldr
from tools import cldr
from tools.locales import collect_messages, languages

from .tab import EVERY_LEVEL

CODE = "en-XA"

_LETTERS = "áƀçðéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž"
_DISGUISE = {ord(a) + n: letter for a in "aA" for n, letter in enumerate(_LETTERS)}
# What is the same in every language: keys, IDs, links, files, and names that programs use.
_UNIVERSAL = re.compile(r"“[^”]*”|https?://\S+|[\w.-]+\.(json|wasm)|[a-z.-]*\d[\w.-]*|WASD|IJKL")
# Styles, codes, and the list of languages, each in its own name. Then the tags themselves.
_NOT_WORDS = re.compile(
    '<style>.*?</style>|<code[ >].*?</code>|<(text|g) [^>]*"monospace">.*?</\\1>'
    '|<select id="language-field".*?</select>|<[^>]*>'
)
_IDENTIFIERS = {
    *("axis", "cross", "diag", "anti", "fixed", "turn", "letter", "first", "third", "row", "mixed"),
    *("SVG", "PNG", "CSV", "cm", "BCDE", "en", "de", "es", "fr", "ko", "zh-CN"),
    *(name for game, level in EVERY_LEVEL for name in (game.slug, *level.key.split("/"))),
}


def disguise(english):
    parts = re.split(r"(\{\w+\})", english)
    disguised = "".join(part if part[:1] == "{" else part.translate(_DISGUISE) for part in parts)
    letters = sum(letter in _LETTERS for letter in disguised)
    padding = " ".join(re.findall(".{1,7}", "ø" * -(-letters // 3)))
    return f"{disguised} {padding}" if padding else disguised


@cache
def catalogue():
    translated = Catalog(locale="en", fuzzy=False)
    for message in filter(lambda message: message.id, collect_messages()):
        words = tuple(map(disguise, message.id)) if message.pluralizable else disguise(message.id)
        translated.add(message.id, words, context=message.context)
    for english in cldr.translations(translated.locale):
        translated.add(english, disguise(english), context=FromCldr.CONTEXT)
    return translated


def language():
    """With a set, `asked`, of every message that has been looked up."""
    (made,) = languages({CODE: catalogue()})
    made.catalogue.asked = asked = set()

    def spy(method, key):
        real = getattr(made.catalogue, method)
        setattr(made.catalogue, method, lambda *given: asked.add(key(*given)) or real(*given))

    spy("gettext", lambda english: (None, english))
    spy("ngettext", lambda one, many, _: (None, (one, many)))
    spy("pgettext", lambda context, english: (context, english))
    return made


def strays(text):
    words = re.findall(r"[A-Za-z][A-Za-z-]+", _UNIVERSAL.sub(" ", text))
    return set(words) - _IDENTIFIERS


def strays_in(markup):
    """In what is shown or spoken. The builder escapes text, so `<` and `"` are always its own."""
    spoken = re.findall(r'(?<!<code) (?:aria-label|title|data-text)="([^"]*)"', markup)
    codes = re.findall(r'href="#/exercises/(\w{6,7})"', markup)  # A code may have no digit.
    return strays(html.unescape(" ".join([_NOT_WORDS.sub(" ", markup), *spoken]))) - {*codes}
