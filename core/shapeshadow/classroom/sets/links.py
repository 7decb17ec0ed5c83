"""A set's link holds the whole set, so it needs no server.

It is `set-`, a sealed code for the set and its dealt questions, and then the ID of each own one.
"""

from binascii import crc32
from functools import lru_cache

from shapeshadow.editions import DEALERS
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.ids import read_id, write_id
from shapeshadow.exercises.sources import Dealt, Source
from shapeshadow.kit.codes import (
    Unpacker,
    cut_short,
    mistyped,
    pack,
    plain_code,
    read_digits,
    sealed,
    text_fields,
    unsealed,
    write_digits,
)
from shapeshadow.kit.errors import TooNewError
from shapeshadow.protocol import Moved
from shapeshadow.solids.layouts import FIRST_ANGLE, LAYOUTS_IN_CODE_ORDER
from shapeshadow.solids.styles import PLAIN, STYLES_IN_CODE_ORDER

from ..released.recipes import read_assignment
from ..typed import read_title
from ..ways import TEACH_ROUTE
from .question_set import MOST_QUESTIONS, NUMBERS, QuestionSet, SetQuestion, read_wording

PREFIX = "set-"
_ROOM_FOR_FORMS, _ROOM_FOR_LOOKS, _ROOM_FOR_QUESTIONS, _ROOM_FOR_DEALERS = 4, 16, 128, 256
"""Each field can hold this many values. A link that needs more takes the next form."""
_FORMS = (False, True)
"""The two forms so far differ only in whether a test shows its marks."""
_OWN = 0
"""A question's first field is this, or else its dealer's place in `DEALERS`, counted from 1."""


@lru_cache(maxsize=16)
def write_link(question_set: QuestionSet) -> str:
    fields = [
        (_FORMS.index(question_set.shows_marks), _ROOM_FOR_FORMS),
        (question_set.number, NUMBERS),
        (LAYOUTS_IN_CODE_ORDER.index(question_set.layout), _ROOM_FOR_LOOKS),
        (STYLES_IN_CODE_ORDER.index(question_set.style), _ROOM_FOR_LOOKS),
        (question_set.is_test, 2),
        *text_fields(question_set.title),
        (question_set.length, _ROOM_FOR_QUESTIONS),
    ]
    own = []
    for source, wording in question_set.questions:
        if isinstance(source, Dealt):
            place = DEALERS.index(source.dealer) + 1
            fields += [(place, _ROOM_FOR_DEALERS), (source.seed, source.dealer.seeds)]
        else:
            fields.append((_OWN, _ROOM_FOR_DEALERS))
            own.append(_spelled_out(source))
        fields += [(True, 2), *text_fields(wording)] if wording else [(False, 2)]
    return PREFIX + sealed("-".join([write_digits(pack(*fields)), *own]))


# Each key in the editor writes the link again, with the same questions.
@lru_cache(maxsize=MOST_QUESTIONS)
def _spelled_out(source: Source) -> str:
    return write_id(source, FIRST_ANGLE, PLAIN)


@lru_cache(maxsize=64)
def read_link(link: str) -> QuestionSet:
    if not link.startswith(PREFIX):
        return read_assignment(link)
    head, *own = unsealed(plain_link(link).removeprefix(PREFIX)).split("-")
    fields = Unpacker(read_digits(head))
    shows_marks = fields.choose(_FORMS, _ROOM_FOR_FORMS)
    number, layout = fields.take(NUMBERS), fields.choose(LAYOUTS_IN_CODE_ORDER, _ROOM_FOR_LOOKS)
    style = fields.choose(STYLES_IN_CODE_ORDER, _ROOM_FOR_LOOKS)
    is_test, title = bool(fields.take(2)), read_title(fields.take_text())
    questions = tuple(
        SetQuestion(
            _source(fields, own), read_wording(fields.take_text()) if fields.take(2) else ""
        )
        for _ in range(fields.choose(range(MOST_QUESTIONS + 1), _ROOM_FOR_QUESTIONS))
    )
    if fields.rest or own:
        raise mistyped()
    return QuestionSet(number, layout, style, title, is_test, questions, shows_marks)


def _source(fields: Unpacker, own: list[str]) -> Source:
    place = fields.take(_ROOM_FOR_DEALERS)
    if place == _OWN:
        if not own:
            raise cut_short()
        return _read_out(own.pop(0))
    if place > len(DEALERS):
        raise TooNewError
    if (dealer := DEALERS[place - 1]).game != EXERCISES.slug:
        raise mistyped()
    return Dealt(dealer, fields.take(dealer.seeds))


# Every version of a set then shares its solids, which are quick to compare only with themselves.
@lru_cache(maxsize=MOST_QUESTIONS)
def _read_out(code: str) -> Source:
    return read_id(code)[0]


def plain_link(link: str) -> str:
    """Spells a link as the app wrote it, however it was cased or misread on the way."""
    prefix = PREFIX if link.startswith(PREFIX) else ""
    return prefix + "-".join(map(plain_code, link.removeprefix(prefix).split("-")))


def whole_link(link: str) -> str:
    """Checks that a set's link is undamaged. It may still be too new to read."""
    unsealed(link.removeprefix(PREFIX))
    return link


@lru_cache(maxsize=16)
def name_of(question_set: QuestionSet) -> str:
    """A set's answers and results are stored under this name, such as "70831.9c2e41af".

    It holds the set's number and all that decides its questions, and so outlasts a mended title.
    """
    bare = question_set._replace(
        title="",
        shows_marks=False,
        layout=FIRST_ANGLE._replace(side_from=question_set.layout.side_from),
        questions=tuple(SetQuestion(question.source) for question in question_set.questions),
    )
    return f"{question_set.number}.{crc32(write_link(bare).encode()):08x}"


def set_to_show(link: str) -> QuestionSet:
    """A page that shows one set gives way to the list of them all, if its address names none."""
    if not link:
        raise Moved(TEACH_ROUTE)
    return read_link(link).checked()
