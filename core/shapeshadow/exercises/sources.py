"""A question comes from a seed, or from a teacher's own solid or views. Its code says which."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from shapeshadow.editions import Dealer
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.conventions import NUMBERED
from shapeshadow.solids.seeing.sight import is_readable
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.stacks import Stacks
from shapeshadow.solids.styles import Style
from shapeshadow.text import Message

from .exhibits import NumberPlan, Picture
from .kinds.count import ask_count
from .kinds.draw_views import ask_views
from .kinds.fewest_most import ask_range
from .kinds.surface import ask_area
from .own import OwnQuestion, ask_own
from .question import Question
from .released import first_edition, second_edition

QUESTION_DEALERS: dict[int, Callable[[str, str, int, str, Style], Question]] = {
    1: lambda kind, grade, seed, side_from, _: first_edition.deal(kind, grade, seed, side_from),
    2: second_edition.deal,
}
OWN_TASKS = ("draw-views", "count", "surface", "surface-without-base")


class Dealt(NamedTuple):
    dealer: Dealer
    seed: int


class OwnSolid(NamedTuple):
    """These stacks are pictured from a corner, or shown as a plan if that would hide one."""

    solid: Stacks
    task: str


Source: TypeAlias = Dealt | OwnQuestion | OwnSolid | Conditions


def has_style(source: Source) -> bool:
    """Tells whether a question's code has room for a style. If not, it has the plain one."""
    if isinstance(source, Dealt):
        return source.dealer.looks > len(NUMBERED)
    return isinstance(source, OwnQuestion)


@lru_cache(maxsize=2)
def question_from(source: Source, side_from: str, style: Style) -> Question:
    if isinstance(source, Dealt):
        kind, grade = source.dealer.level.split("/")
        return QUESTION_DEALERS[source.dealer.edition](kind, grade, source.seed, side_from, style)
    if isinstance(source, OwnQuestion):
        return ask_own(source, side_from, style)
    if isinstance(source, OwnSolid):
        return _about_solid(source, side_from)
    if not (source.can_be_counted and source.solids):
        raise PuzzleError(Message("No solid fits."))
    return ask_range(source)


def _about_solid(own: OwnSolid, side_from: str) -> Question:
    """Where a picture would hide a stack, the question shows the number plan."""
    given = Picture(own.solid) if is_readable(own.solid, side_from) else NumberPlan(own.solid)
    if own.task == "draw-views":
        return ask_views(given, side_from)
    if own.task == "count":
        return ask_count(given, side_from)
    return ask_area(given, with_base=own.task == "surface")
