"""Finds everything in a text that is a link, or looks like a piece of one.

A hand-in's code is sealed and knows its own length, so whole ones are found first, whatever is
around them. Then the rest of the text is searched for what is left.
"""

import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from shapeshadow.kit.codes import plain_code
from shapeshadow.kit.errors import PuzzleError

from ..assignments.hand_in import HEAD_LENGTH, HandIn, code_length, read_hand_in
from ..sets.checking import checking
from ..sets.links import read_link
from .unwrapping import Unwrapped, across_lines

_DIGIT = "[0-9a-hjkmnp-z]"
_NEXT = rf"(?:\n*{_DIGIT})"
_START_OF_CODE = re.compile(
    rf"(?:(?<=/)from|from-)[\W_]*|(?={_DIGIT}{_NEXT}{{4}}\n*(?!0000)0\n*[0-3]{_NEXT}{{12}})", re.I
)
"""A code follows "from-". Without that, it is known by its length, which begins with a zero."""
_LONGEST_CODE = 100_000
_ROOM_PER_CHARACTER = 3
"""A code may be spread over this many times its length, by line breaks and the like."""
_WORD = re.compile(r"[^\W_]+")
_READ = "\0"
"""This stands for each character of a whole code, once it has been read."""

_SCHEME = rf"{across_lines('http')}\n*s?\n*:"
_BARE_ADDRESS = r"(?<![\w@./-])(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}/(?=\w)|\bwww\.(?=\w)"
"""A link may come with no scheme, as "files.example/a1" does."""

_PIECE_OF_CODE = rf"(?-i:(?=[a-z]*[0-9][a-z]*[0-9])(?=[0-9a-f]*[g-z]){_DIGIT}{{20}})"
"""It has digits and small letters, and is no hexadecimal number."""
_START_OF_PIECE = (
    rf"#/[a-z]{{3}}|(?<![\w-])(?:from-[a-z]{{0,5}}(?![a-z])|as-[0-9]{{4}}|{_PIECE_OF_CODE})"
)
_SIGN_OF_APP = re.compile(rf"[#*]/|(?:results|assignment)/(?:from|set)|{_START_OF_PIECE}", re.I)
_LINK_CHARACTER = r"[!#-'*-;=?-Z^-~]"
_PLAIN_WORD = r"(?-i:[A-Z][a-z]+)\b|\S{1,40}[:,] "
"""A line that begins so, as with "Ben:", is not the rest of a link."""
_BETWEEN_LINKS = re.compile(rf"(?={_SCHEME})|(?<={_READ})(?=[^{_READ}])", re.I)
_MAILS_SENDER = re.compile(r"^(?:From|Von|De|发件人|보낸 사람) ?: *(?:=\?\S+ )*(.+)", re.M)
"""It skips a name that a saved mail has encoded, as in "=?utf-8?q?Zo=C3=AB?=", for the address."""
_CHATS_SENDER = re.compile(r"^((?:.{2,20}\n)?.{2,40}?),?\s\[?\d\d?:\d\d(?: ?[AP]M)?\]?$", re.M)
"""It matches a name with a time after it or below it, as in "Sam 9:30" or "Sam⏎Today at 9:30"."""
_STAMPED_SENDER = re.compile(r"^\[?\d[^\n]{2,24}?(?:\] | - )([^:\n]{1,40}): ", re.M)
"""It matches a name after a date or a time, as in "[2/1/27, 9:30] Sam: "."""

_NAME_AND_COLON = re.compile(r"^([^\s\d:]+(?: [^\s:a-z][^\s:]*){0,3}):(?!\S)", re.M)
"""It matches "Sam Ruiz:" at the start of a line, but not "Here it is:"."""

_SENDER_WITHIN = 4000
CHARACTERS_A_STEP = 300_000
"""One step reads this many characters of plain text, or does other work that takes as long."""
_LINK_COST = 500
"""A link takes about as long as this many characters of plain text."""


class Found(NamedTuple):
    link: str
    """It keeps its line breaks. At a line's end, it may run on into the next line's first word."""
    hand_in: HandIn | None
    is_ours: bool
    """If false, it leads to another site."""
    line: int
    is_quoted: bool
    words: str
    """These come before it, and often say who sent it."""
    sender: str
    """A mail or a chat may name them on an earlier line instead."""


def read_sound_hand_in(code: str) -> HandIn:
    hand_in = read_hand_in(code)
    _check_set(hand_in.link)
    return hand_in


@lru_cache(maxsize=16)
def _check_set(link: str) -> None:
    read_link(link).dealing()


def find_links(unwrapped: Unwrapped, site: str) -> Generator[int, None, list[Found]]:
    """On the way, this yields about how many characters it went through."""
    text, found = unwrapped.text, list[Found]()
    hand_ins, rest = yield from _read_whole_codes(text)
    line, last_end, words, sender = 1, 0, "", ""
    for run in _runs_of_links(rest, site):
        before = text[last_end : run.start()]
        line += before.count("\n")
        words = _last_words(before, follows_link=bool(found)) or ("" if "\n" in before else words)
        is_quoted = line in unwrapped.quoted_lines
        # A message with a header goes on until the next header, whatever its own lines begin with.
        sender = _last_name(before, _MAILS_SENDER, _STAMPED_SENDER, _CHATS_SENDER) or sender
        place = line, is_quoted, words, sender or _last_name(before, _NAME_AND_COLON)
        for start, end, is_ours in _links_in(run, site):
            found.append(Found(text[start:end], hand_ins.get(end), is_ours, *place))
        line, last_end = line + text.count("\n", run.start(), run.end()), run.end()
        yield len(before) + _LINK_COST
    return found


def _read_whole_codes(text: str) -> Generator[int, None, tuple[dict[int, HandIn], str]]:
    """Gives each hand-in under the place where its code ends, and the text with those blanked."""
    hand_ins, parts, done, at, links = {}, [], 0, 0, set()
    while found := _START_OF_CODE.search(text, at):
        start, searched = found.end(), found.end() - at
        claimed = code_length(_code_at(text, start, HEAD_LENGTH))
        length = claimed if claimed <= _LONGEST_CODE else 0
        at = max(start, found.start() + 1)
        with suppress(PuzzleError):
            hand_in = read_hand_in(_code_at(text, start, length))
            if hand_in.link not in links:
                links.add(hand_in.link)
                yield from _asking_ahead(hand_in.link)
            _check_set(hand_in.link)
            at = _end_of_code(text, start, length)
            parts += [text[done : found.start()], _READ * (at - found.start())]
            hand_ins[at], done = hand_in, at
        yield searched + length + _LINK_COST
    return hand_ins, "".join([*parts, text[done:]])


def _asking_ahead(link: str) -> Iterator[int]:
    """Asks a large set's questions in steps, so that checking it is then quick."""
    ahead = checking(read_link(link))
    while ahead and ahead.progress:
        ahead.advance()
        yield CHARACTERS_A_STEP


def _code_at(text: str, start: int, length: int) -> str:
    return plain_code(text[start : start + _ROOM_PER_CHARACTER * length])[:length]


def _end_of_code(text: str, start: int, length: int) -> int:
    for word in _WORD.finditer(text, start):
        if (length := length - len(word[0])) <= 0:
            return word.end() + length
    return len(text)


def _runs_of_links(text: str, site: str) -> Iterator[re.Match[str]]:
    """A run is one link, or several with no space between. It goes on over wrapped lines."""
    home = re.escape(site.partition("//")[2])
    start = rf"{_SCHEME}|{home}|{_BARE_ADDRESS}|{_READ}|{_START_OF_PIECE}"
    fresh_line = rf"\n+(?:{_SCHEME}|{_PLAIN_WORD})|(?<![/-])\n+(?:{home}|#/|from-|{_READ})"
    more = rf"{_LINK_CHARACTER}+|{_READ}+"
    wrap = rf"(?<!{_READ})(?!{fresh_line})\n++(?={_LINK_CHARACTER}|{_READ})"
    return re.finditer(rf"(?:{start})(?:{more}|{wrap})*+", text, re.I)


def _links_in(run: re.Match[str], site: str) -> list[tuple[int, int, bool]]:
    """Gives where each link starts and ends, and whether it is the app's.

    A gateway's address, before and after one of the app's links, is left out.
    """
    links, end = [], run.start()
    for link in filter(None, _BETWEEN_LINKS.split(run[0])):
        links.append((end, end := end + len(link), _is_ours(link, site)))
    return [link for link in links if link[2]] or links[:1]


def _is_ours(link: str, site: str) -> bool:
    whole, first_line = link.replace("\n", ""), link.partition("\n")[0].lower().rstrip(".")
    is_cut_in_site = bool(first_line.partition("//")[2]) and site.lower().startswith(first_line)
    has_site = site.lower().partition("//")[2] in whole.lower()
    return _READ in link or has_site or is_cut_in_site or bool(_SIGN_OF_APP.search(whole))


def _last_words(before: str, follows_link: bool) -> str:
    """Gives the last line that has any words. The rest of an earlier link's line is not one."""
    lines = before.split("\n")
    own = lines[1:] if follows_link and len(lines) > 1 else lines
    return next((" ".join(line.split()) for line in reversed(own) if _WORD.search(line)), "")


def _last_name(before: str, *patterns: re.Pattern[str]) -> str:
    near = before[-_SENDER_WITHIN:]
    for pattern in patterns:
        if names := pattern.findall(near):
            return " ".join(names[-1].split())
    return ""
