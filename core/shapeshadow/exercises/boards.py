"""Lists the exercises' levels, and deals and reads their questions as boards."""

from dataclasses import replace
from functools import partial

from shapeshadow.editions import dealer_for
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, HARD, MEDIUM, Level, Look, Name
from shapeshadow.solids.conventions import FIRST_ANGLE, chosen_or_usual
from shapeshadow.solids.cubes import mirrored
from shapeshadow.solids.styles import PLAIN, chosen_style
from shapeshadow.text import Message

from .ids import SLUG, read_id, write_id
from .kinds import KINDS
from .rules import Attempt
from .sources import Dealt, Source, has_style

GRADES = (EASY, MEDIUM, HARD)
"""Every kind has just these three. Links have no room for a fourth."""

_DEALT = tuple(
    Level(grade, note, kind.name)
    for kind in KINDS
    for grade, note in zip(GRADES, kind.notes, strict=True)
)
_OWN_NAME = Name("own", Message("Own exercise"))
_OWN = Level(_OWN_NAME, _OWN_NAME.title, _OWN_NAME, dealt=False)

LEVELS = (*_DEALT, _OWN)


_PLAIN_LOOK = Look(FIRST_ANGLE.slug, PLAIN.slug)


def deal(level: Level, rng: Rng, edition: int, look: Look = _PLAIN_LOOK) -> Attempt:
    dealer = dealer_for(SLUG, level.key, edition)
    return _in_look(Dealt(dealer, rng.below(dealer.seeds)), look)


BOARD_DEALERS = {edition: partial(deal, edition=edition) for edition in (1, 2)}


def _in_look(source: Source, look: Look) -> Attempt:
    return Attempt.at(source, chosen_or_usual(look.layout), chosen_style(look.style))


def in_look(attempt: Attempt, look: Look) -> Attempt:
    """What is filled in stays, unless another side or style changes the solid or the answer."""
    moved = _in_look(attempt.source, look)
    old, new = attempt.question, moved.question
    is_same = new.answer == old.answer and (new.solid in {old.solid, mirrored(old.solid)})
    return replace(moved, entries=attempt.entries) if is_same else moved


def look_of(attempt: Attempt) -> Look:
    return Look(attempt.convention.slug, attempt.style.slug if has_style(attempt.source) else "")


def parse(text: str) -> Attempt:
    return Attempt.at(*read_id(text))


def board_id(attempt: Attempt) -> str:
    return write_id(attempt.source, attempt.convention, attempt.style)


def level_of(attempt: Attempt) -> Level:
    source = attempt.source
    key = source.dealer.level if isinstance(source, Dealt) else _OWN.key
    return next(level for level in LEVELS if level.key == key)
