"""Reads a paste, or some files. Each link there ends as a hand-in, or as a line that names it."""

import re
from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.protocol.inputs import File
from shapeshadow.text import Message, Text

from ..assignments.hand_in import HandIn
from .finding import Found, find_links, read_sound_hand_in
from .strays import Stray, account_for, unread_code, what_is_wrong
from .unread import Unread, checksum_of
from .unwrapping import unwrap

LARGEST_PASTE_MB = 5
LARGEST_PASTE = LARGEST_PASTE_MB * 1_000_000

_TOO_LARGE = Message("That is over {most} MB of text. Paste it in parts.", most=LARGEST_PASTE_MB)
_NO_LINK = Message("There is no hand-in link in that. Students find theirs on their summary.")
_SHORTENED = re.compile(r"(?:\w+://)?(.+?)\.\.\.")


class Pasted(NamedTuple):
    hand_ins: Sequence[HandIn] = ()
    """No two are the same."""
    unread: Sequence[Unread] = ()
    notes: Sequence[Text] = ()
    refusal: Text | None = None


def read_address(code: str) -> Pasted:
    try:
        return Pasted([read_sound_hand_in(code)])
    except PuzzleError:
        return Pasted(unread=[unread_code(code, what_is_wrong(code))])


def read_paste(files: Sequence[File], site: str) -> Generator[int, None, Pasted]:
    """On the way, this yields about how many characters it went through."""
    if sum(len(file.content) for file in files) > LARGEST_PASTE:
        return Pasted(refusal=_TOO_LARGE)
    whole, strays, empty = list[Found](), list[Stray](), list[Unread]()
    shortened = set[tuple[str, str]]()
    for name, content in files:
        links = yield from find_links((yield from unwrap(content)), site)
        whole += (link for link in links if link.hand_in)
        shortened |= {Stray(link, name).key for link in _shortened_copies(links)}
        new = [Stray(link, name if len(files) > 1 else "") for link in links if not link.hand_in]
        # A paste comes as plain text and again as HTML, which alone has the links behind words.
        known = set() if name else {stray.key for stray in strays}
        strays += (stray for stray in new if stray.key not in known)
        if name and not any(
            link.hand_in or (link.is_ours and not link.is_quoted) for link in links
        ):
            empty.append(Unread(_nothing_in(name), name, checksum_of(name)))
    problems, notes = account_for([it for it in strays if it.key not in shortened], whole)
    hand_ins = list(dict.fromkeys(link.hand_in for link in whole if link.hand_in))
    refusal = None if hand_ins or problems or empty else _NO_LINK
    return Pasted(hand_ins, [*empty, *problems], notes, refusal)


def _shortened_copies(links: Sequence[Found]) -> list[Found]:
    """A chat may show "example.org/#/res…" as the words of a link that is whole."""
    neighbours = (*pairwise(links), *pairwise(reversed(links)))
    return [
        copy
        for copy, link in neighbours
        if link.hand_in and (copy.line, copy.words) == (link.line, link.words)
        if (shown := _SHORTENED.match(copy.link)) and shown[1] in link.link
    ]


def _nothing_in(file: str) -> Text:
    return Message(
        "{file} has no hand-in link. If it is a zip file, unzip it and choose the text inside.",
        file=quoted(file),
    )
