"""A stray is a link that gave no hand-in. This says what each is, where it is, and what to do."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from shapeshadow.kit.codes import SEAL_LENGTH, plain_code
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.text import Message, Plural, Sentences, Text, all_of

from ..assignments.hand_in import PREFIX, likely_name, likely_work
from ..assignments.work import STUDENT_KEYS
from ..sets.links import read_link, write_link
from .finding import Found, read_sound_hand_in
from .stored import row_key
from .unread import Unread, checksum_of

_CODE = re.compile(r"(?:^|/)from-(.+)", re.I)
_STUDENT = re.compile(r"(?:^|/)as-([0-9]{1,12})", re.I)
_SET = re.compile(r"assignment/([a-z0-9-]+)(?![a-z0-9/-])", re.I)
_MOST_REPEATS = 40

_NOT_A_HAND_IN = Message("This link is cut short, or is not a hand-in.")
_STUDENTS_PAGE = Message("This is the address of a student’s own page, which holds no answers.")
_SETS_LINK = Message("This is the link to the questions, which holds no answers.")
_IF_FROM_STUDENT = Message("If a student sent it, ask for their own.")
_HAS_A_ROW = Message("That student sent a hand-in too.")
_OTHER_SITE = Message("This link leads to another site, and was not opened.")


class Stray(NamedTuple):
    found: Found
    file: str
    """This is the name of its file, if there are several."""

    @property
    def key(self) -> tuple[str, str]:
        """A message has the same key wherever it is quoted."""
        return self.found.link.partition("\n")[0], self.found.words

    @property
    def lead(self) -> str:
        """These words before it are the likeliest to say who sent it."""
        words, sender = self.found.words, self.found.sender
        return words if sender in words else " … ".join(filter(None, (sender, words)))


_Alike = defaultdict[tuple[Text, object], list[Stray]]
"""Strays are listed under what is said of them, and what else they must share to share a line."""


class Account(NamedTuple):
    problems: list[Unread]
    """Each of these may be a hand-in that is missing."""
    notes: list[Text]
    """These are most likely harmless, as the teacher's own link is."""


def account_for(strays: Sequence[Stray], whole: Sequence[Found]) -> Account:
    """Strays that are alike share a line, which names the place of each."""
    students = {it.hand_in.student for it in whole if it.hand_in}
    seals = {_seal(_code_in(it)) for it in whole} - {""}
    sets = [_set_in(stray.found) for stray in strays]
    teachers = _teachers_words(zip(sets, strays, strict=True))
    problems, notes = _Alike(list), _Alike(list)
    for stray, set_link in zip(strays, sets, strict=True):
        found, student = stray.found, _STUDENT.search(stray.found.link)
        seal = _seal(code := _code_in(found))
        if not found.is_ours:
            notes[_OTHER_SITE, stray.lead].append(stray)
        elif seal in seals:
            continue  # A chat often shows the start of a link beside the whole of it.
        elif code:
            problems[_NOT_A_HAND_IN, seal or (code, stray.key)].append(stray)
        elif student and int(student[1]) % STUDENT_KEYS in students:
            notes[Sentences(_STUDENTS_PAGE, _HAS_A_ROW), student[1]].append(stray)
        elif student:
            problems[_STUDENTS_PAGE, stray.key].append(stray)
        elif set_link and _is_teachers(found, teachers[set_link]):
            notes[Sentences(_SETS_LINK, _IF_FROM_STUDENT), set_link].append(stray)
        else:
            problems[_SETS_LINK if set_link else _NOT_A_HAND_IN, stray.key].append(stray)
    return Account(
        [_unread(what, alike) for (what, _), alike in problems.items()],
        [_line(what, alike) for (what, _), alike in notes.items()],
    )


def unread_code(code: str, line: Text, sender: str = "", lead: str = "") -> Unread:
    """The name in a damaged code may be wrong, and its sender may be a parent, so both are told."""
    work, names = likely_work(code), dict.fromkeys(filter(None, (sender, likely_name(code))))
    return Unread(
        line,
        " … ".join(names) or lead or _start(code),
        _seal(code) or checksum_of(code, lead),
        row_key(*work) if work else "",
    )


def _unread(what: Text, alike: Sequence[Stray]) -> Unread:
    """Where they hold a code, the fullest copy of it says better what is wrong."""
    stray = max(alike, key=lambda it: len(_code_in(it.found)))
    sender, lead = stray.found.sender, stray.lead or stray.file
    if code := _code_in(stray.found):
        return unread_code(code, _line(what_is_wrong(code), alike), sender, lead)
    return Unread(_line(what, alike), sender or lead or stray.key[0], checksum_of(*stray.key))


def what_is_wrong(text: str) -> Text:
    code, cause = plain_code(text), None
    try:
        read_sound_hand_in(code)
    except PuzzleError as error:
        cause = error.cause
    if name := likely_name(code):
        which = Message("The link from {name} could not be read.", name=quoted(name))
    else:
        which = Message(
            "The link that begins {start} could not be read.", start=quoted(_start(code))
        )
    return Sentences(which, cause)


def _code_in(found: Found) -> str:
    code = _CODE.search(found.link.replace("\n", ""))
    return code[1] if code else ""


def _seal(code: str) -> str:
    seal = plain_code(code)[:SEAL_LENGTH]
    return seal if len(seal) == SEAL_LENGTH else ""


def _start(code: str) -> str:
    return PREFIX + plain_code(code)[:8]


def _set_in(found: Found) -> str:
    """Gives the set's link that this is, if it is a whole one. It may end at any line's end."""
    for start in accumulate(found.link.split("\n")):
        with suppress(PuzzleError):
            if link := _SET.search(start):
                return write_link(read_link(link[1].lower()))
    return ""


def _teachers_words(strays: Iterable[tuple[str, Stray]]) -> dict[str, str]:
    """Of the messages with one set's link, the teacher's is the most quoted, or else the first."""
    counts = defaultdict[str, Counter[str]](Counter)
    for set_link, (found, _) in strays:
        counts[set_link][found.words] += 1 + found.is_quoted
    return {link: count.most_common(1)[0][0] for link, count in counts.items()}


def _is_teachers(found: Found, teachers_words: str) -> bool:
    """A quote may leave out the time and the name before the teacher's words."""
    has_them = found.words.endswith(teachers_words) if teachers_words else not found.words
    return found.is_quoted or has_them


def _line(what: Text, alike: Sequence[Stray]) -> Text:
    (found, file), *repeats = alike
    place = (
        Message("{file}, line {line}", file=file, line=found.line)
        if file
        else Message("Line {line}", line=found.line)
    )
    words = alike[0].lead
    where = (
        Message("{place}, after {words}:", place=place, words=quoted(words))
        if words
        else Message("{place}:", place=place)
    )
    places = dict.fromkeys(it.file or it.found.line for it in repeats)
    places.pop(file or found.line, None)
    listed = all_of([*places][:_MOST_REPEATS] + ["…"] * (len(places) > _MOST_REPEATS))
    again = (
        Message("Likewise in {files}.", files=listed)
        if file
        else Plural(
            "Likewise on line {lines}.", "Likewise on lines {lines}.", len(places), lines=listed
        )
    )
    return Sentences(where, what, again if places else None)
