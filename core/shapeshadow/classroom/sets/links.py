"""A set's link holds the whole set, so it needs no server.

It is `set-`, a sealed code for the set and its dealt questions, and then the ID of each own one.
A link with no `set-` is from release 2, and holds a recipe.
"""

from functools import lru_cache
from typing import TypeAlias

from shapeshadow.editions import DEALERS
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.ids import read_id, write_id
from shapeshadow.exercises.rules import Attempt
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
from shapeshadow.solids.conventions import FIRST_ANGLE, NUMBERED
from shapeshadow.solids.styles import NUMBERED_STYLES, PLAIN

from ..dealing import Dealing, deal_questions
from ..recipe import Recipe, read_title
from .question_set import MOST_QUESTIONS, NUMBERS, QuestionSet, SetQuestion, read_wording
from .recipe_links import read_recipe, write_recipe

Linked: TypeAlias = QuestionSet | Recipe

_PREFIX = "set-"
_ROOM_FOR_FORMS, _ROOM_FOR_LOOKS, _ROOM_FOR_QUESTIONS, _ROOM_FOR_DEALERS = 4, 16, 128, 256
"""Each field can hold this many values. A link that needs more takes the next form."""
_OWN = 0
"""A question's first field is this, or else its dealer's place in `DEALERS`, counted from 1."""


@lru_cache(maxsize=16)
def write_link(linked: Linked) -> str:
    if isinstance(linked, Recipe):
        return write_recipe(linked)
    fields = [
        (0, _ROOM_FOR_FORMS),
        (linked.number, NUMBERS),
        (NUMBERED.index(linked.convention), _ROOM_FOR_LOOKS),
        (NUMBERED_STYLES.index(linked.style), _ROOM_FOR_LOOKS),
        (linked.is_test, 2),
        *text_fields(linked.title),
        (linked.length, _ROOM_FOR_QUESTIONS),
    ]
    own = []
    for source, wording in linked.questions:
        if isinstance(source, Dealt):
            place = DEALERS.index(source.dealer) + 1
            fields += [(place, _ROOM_FOR_DEALERS), (source.seed, source.dealer.seeds)]
        else:
            fields.append((_OWN, _ROOM_FOR_DEALERS))
            own.append(write_id(source, FIRST_ANGLE, PLAIN))
        fields += [(True, 2), *text_fields(wording)] if wording else [(False, 2)]
    return _PREFIX + sealed("-".join([write_digits(pack(*fields)), *own]))


def read_link(link: str) -> Linked:
    return read_set(link) if link.startswith(_PREFIX) else read_recipe(link)


def read_set(link: str) -> QuestionSet:
    code = "-".join(map(plain_code, link.removeprefix(_PREFIX).split("-")))
    head, *own = unsealed(code).split("-")
    fields = Unpacker(read_digits(head))
    if fields.take(_ROOM_FOR_FORMS):
        raise TooNewError
    number, convention = fields.take(NUMBERS), fields.choose(NUMBERED, _ROOM_FOR_LOOKS)
    style = fields.choose(NUMBERED_STYLES, _ROOM_FOR_LOOKS)
    is_test, title = bool(fields.take(2)), read_title(fields.take_text())
    questions = tuple(
        SetQuestion(
            _source(fields, own), read_wording(fields.take_text()) if fields.take(2) else ""
        )
        for _ in range(fields.choose(range(MOST_QUESTIONS + 1), _ROOM_FOR_QUESTIONS))
    )
    if fields.rest or own:
        raise mistyped()
    return QuestionSet(number, convention, style, title, is_test, questions)


def _source(fields: Unpacker, own: list[str]) -> Source:
    place = fields.take(_ROOM_FOR_DEALERS)
    if place == _OWN:
        if not own:
            raise cut_short()
        return read_id(own.pop(0))[0]
    if place > len(DEALERS):
        raise TooNewError
    if (dealer := DEALERS[place - 1]).game != EXERCISES.slug:
        raise mistyped()
    return Dealt(dealer, fields.take(dealer.seeds))


def start_dealing(linked: Linked) -> Dealing[Attempt]:
    if isinstance(linked, Recipe):
        return Dealing(linked.length, (question.board for question in deal_questions(linked)))
    return Dealing(linked.length, map(linked.checked().attempt, linked.questions))
