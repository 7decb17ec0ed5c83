"""A lasting element is long and seldom changes, so a frame leaves it out while the page has it."""

import re
from binascii import crc32
from collections.abc import Collection

from .markup import Markup

_NAMED = re.compile(r'<(\w+) data-lasting="((\d+)-\w+)"')


def lasting(element: Markup) -> Markup:
    """Names the element by its length and its checksum, as in `data-lasting="9120-5f3a09c1"`."""
    tag = element[element.rindex("</") + 2 : -1]
    rest = element[len(tag) + 1 :]
    return Markup(f'<{tag} data-lasting="{len(rest)}-{crc32(ascii(rest).encode()):x}"{rest}')


def without_kept(markup: Markup, kept: Collection[str]) -> Markup:
    """Puts an empty stand-in in the place of each lasting element that has one of these names."""
    parts, at = [], 0
    while kept and (found := _NAMED.search(markup, at)):
        tag, name, length = found.groups()
        parts.append(markup[at : found.end()])
        at = found.end()
        if name in kept:
            parts.append(f" data-stands-in></{tag}>")
            at += int(length)
    return Markup("".join([*parts, markup[at:]])) if parts else markup
