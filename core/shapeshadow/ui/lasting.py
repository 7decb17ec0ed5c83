"""A lasting element is long and seldom changes, so a frame leaves it out while the page has it."""

import re
from binascii import crc32
from collections.abc import Collection

from .markup import Markup

_NAMED = re.compile(r'<(\w+) data-lasting="((\d+)-\w+)"')
_SHORTEST = 600
"""A stand-in for an element with fewer characters would save nothing."""


def lasting(element: Markup) -> Markup:
    """Names the element by its length and its checksum, as in `data-lasting="9120-5f3a09c1"`."""
    if len(element) < _SHORTEST:
        return element
    tag = element[element.rindex("</") + 2 : -1]
    rest = element[len(tag) + 1 :]
    return Markup(
        f'<{tag} data-lasting="{len(rest)}-{crc32(rest.encode(errors="surrogatepass")):x}"{rest}'
    )


def without_names(markup: Markup) -> Markup:
    """Only the page has a use for the names, so a file leaves them out."""
    return Markup(_NAMED.sub(r"<\1", markup))


def without_kept(markup: Markup, kept: Collection[str]) -> Markup:
    """Puts an empty stand-in in the place of each lasting element that has one of these names."""
    parts, at = list[str](), 0
    while kept and (found := _NAMED.search(markup, at)):
        tag, name, length = found.groups()
        end = found.end() + int(length)
        rest = f" data-stands-in></{tag}>" if name in kept else markup[found.end() : end]
        parts += markup[at : found.end()], rest
        at = end
    return Markup("".join([*parts, markup[at:]])) if parts else markup
