"""Lists the exercises' levels, and deals and reads their questions as boards."""

from dataclasses import replace

from shapeshadow.editions import NEWEST_EDITION, dealer_for, modes_in
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, HARD, MEDIUM, Level, Look, Name
from shapeshadow.solids.cubes import mirrored
from shapeshadow.solids.layouts import FIRST_ANGLE, chosen_layout
from shapeshadow.solids.styles import PLAIN, chosen_style
from shapeshadow.text import Message

from .described import Described
from .ids import SLUG, read_id, write_id
from .kinds import KINDS, QUESTION_DEALERS
from .question import GRADE_SLUGS
from .rules import Attempt
from .sources import Dealt, Source, has_style

GRADES = (EASY, MEDIUM, HARD)
"""Every kind has just these three. Links have no room for a fourth."""

_DEALT = tuple(
    Level(grade, note, kind.name)
    for kind in KINDS
    for grade, note in zip(GRADES, kind.notes, strict=True)
)
_OWN_NAME = Name("own", Message("Own question"))
_OWN = Level(_OWN_NAME, _OWN_NAME.title, _OWN_NAME, dealt=False)

LEVELS = (*_DEALT, _OWN)

_PLAIN_LOOK = Look(FIRST_ANGLE.slug, PLAIN.slug)


def deal(level: Level, rng: Rng, edition: int | None, look: Look | None) -> Attempt:
    """Uses the kind's own dealer, unless it has none or the named edition deals that kind."""
    kind, look = level.mode.slug, look or _PLAIN_LOOK
    if kind in QUESTION_DEALERS and (edition is None or kind not in modes_in(SLUG, edition)):
        grade = GRADE_SLUGS[GRADES.index(level.name)]
        return _in_look(Described.deal(kind, grade, rng), look)
    dealer = dealer_for(SLUG, level.key, NEWEST_EDITION if edition is None else edition)
    return _in_look(Dealt(dealer, rng.below(dealer.seeds)), look)


def _in_look(source: Source, look: Look) -> Attempt:
    return Attempt.at(source, chosen_layout(look.layout_slug), chosen_style(look.style_slug))


def in_look(attempt: Attempt, look: Look) -> Attempt:
    """What is filled in stays, unless another side or style changes the solid or the answer."""
    moved = _in_look(attempt.source, look)
    old, new = attempt.question, moved.question
    is_same = new.answer == old.answer and (new.solid in {old.solid, mirrored(old.solid)})
    return replace(moved, entries=attempt.entries) if is_same else moved


def look_of(attempt: Attempt) -> Look:
    return Look(attempt.layout.slug, attempt.style.slug if has_style(attempt.source) else "")


def parse(text: str) -> Attempt:
    return Attempt.at(*read_id(text))


def board_id(attempt: Attempt) -> str:
    return write_id(attempt.source, attempt.layout, attempt.style)


def level_of(attempt: Attempt) -> Level:
    match attempt.source:
        case Dealt(dealer):
            key = dealer.level
        case Described(kind, grade):
            key = f"{kind}/{grade}"
        case _:
            key = _OWN.key
    return next(level for level in LEVELS if level.key == key)
