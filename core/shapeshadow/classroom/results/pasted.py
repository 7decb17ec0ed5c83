"""Finds the hand-ins in a chat or in mails, however they were quoted, wrapped or punctuated."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from shapeshadow.kit.codes import plain_code
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.text import Message, Sentences, Text

from ..assignments.hand_in import HEAD_LENGTH, PREFIX, HandIn, likely_name, read_hand_in
from ..sets.links import read_link

LARGEST_PASTE_MB = 5
LARGEST_PASTE = LARGEST_PASTE_MB * 1_000_000

_BREAK = r"[\s>|=\\\x00\u00ad\u200b-\u200d\u2060]{0,40}"
"""A mail program may put these anywhere in a link, as it wraps and quotes it."""
_SLASH = f"(?:/|{_BREAK.join('%2f')}|{_BREAK.join('%252f')})"
"""A mail gateway encodes the link once or twice."""
_START_OF_CODE = re.compile(_BREAK.join([*"results", _SLASH, *PREFIX.rstrip("-")]), re.IGNORECASE)


class Pasted(NamedTuple):
    hand_ins: list[HandIn]
    """No two are the same."""
    problems: list[Text]


def read_paste(content: bytes) -> Pasted:
    if len(content) > LARGEST_PASTE:
        most = LARGEST_PASTE_MB
        return Pasted(
            [], [Message("That is over {most} MB of text. Paste it in parts.", most=most)]
        )
    text = unicodedata.normalize("NFKC", content.decode(errors="replace"))
    starts = [found.end() for found in _START_OF_CODE.finditer(text)]
    if not starts:
        return Pasted(
            [],
            [Message("There is no hand-in link in that. Students find theirs on their summary.")],
        )
    whole: dict[HandIn, str] = {}
    damaged: dict[str, Text] = {}
    line = text.count("\n", 0, starts[0]) + 1
    for start, end in pairwise([*starts, len(text)]):
        code = plain_code(text[start:end])
        try:
            whole[read_sound_hand_in(code)] = code[:HEAD_LENGTH]
        except PuzzleError as error:
            where = Message("Line {line}:", line=line)
            damaged.setdefault(code[:HEAD_LENGTH], Sentences(where, what_is_wrong(code, error)))
        line += text.count("\n", start, end)
    # A chat often shows the start of a link beside the whole of it.
    heads = set(whole.values())
    return Pasted(list(whole), [it for head, it in damaged.items() if head not in heads])


def read_sound_hand_in(code: str) -> HandIn:
    hand_in = read_hand_in(code)
    _check_assignment(hand_in.link)
    return hand_in


@lru_cache(maxsize=16)
def _check_assignment(link: str) -> None:
    read_link(link).dealing()


def what_is_wrong(code: str, error: PuzzleError) -> Text:
    if name := likely_name(code):
        which = Message("The link from {name} could not be read.", name=quoted(name))
    else:
        which = Message(
            "The link that begins {start} could not be read.", start=quoted(PREFIX + code[:8])
        )
    return Sentences(which, error.cause)
